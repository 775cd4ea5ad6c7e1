<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Awards</name>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <translation>
            <numerusform>Shoved %n witch out of the way.</numerusform>
            <numerusform>Shoved %n witches out of the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was shoved %n times, and danced on.</source>
        <translation>
            <numerusform>Was shoved %n time, and danced on.</numerusform>
            <numerusform>Was shoved %n times, and danced on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flew %n witches home for somebody else.</source>
        <translation>
            <numerusform>Flew %n witch home for somebody else.</numerusform>
            <numerusform>Flew %n witches home for somebody else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <translation>
            <numerusform>Rolled %n six.</numerusform>
            <numerusform>Rolled %n sixes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Peeked under %n hats.</source>
        <translation>
            <numerusform>Peeked under %n hat.</numerusform>
            <numerusform>Peeked under %n hats.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Danced over %n stones.</source>
        <translation>
            <numerusform>Danced over %n stone.</numerusform>
            <numerusform>Danced over %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set off %n stones at once.</source>
        <translation>
            <numerusform>Set off %n stone at once.</numerusform>
            <numerusform>Set off %n stones at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found room among %n stones.</source>
        <translation>
            <numerusform>Found room beside %n stone.</numerusform>
            <numerusform>Found room among %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones in a row.</source>
        <translation>
            <numerusform>Laid %n stone in a row.</numerusform>
            <numerusform>Laid %n stones in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gathered up %n stones.</source>
        <translation>
            <numerusform>Gathered up %n stone.</numerusform>
            <numerusform>Gathered up %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones safely.</source>
        <translation>
            <numerusform>Laid %n stone safely.</numerusform>
            <numerusform>Laid %n stones safely.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <translation>
            <numerusform>Scored %n point as the Master.</numerusform>
            <numerusform>Scored %n points as the Master.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved %n rounds.</source>
        <translation>
            <numerusform>Solved %n round.</numerusform>
            <numerusform>Solved %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <translation>
            <numerusform>Made the cauldron roar %n time.</numerusform>
            <numerusform>Made the cauldron roar %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dared %n guesses.</source>
        <translation>
            <numerusform>Dared %n guess.</numerusform>
            <numerusform>Dared %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in private.</source>
        <translation>
            <numerusform>Asked %n question in private.</numerusform>
            <numerusform>Asked %n questions in private.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <translation>
            <numerusform>Asked the cauldron %n time.</numerusform>
            <numerusform>Asked the cauldron %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message numerus="yes">
        <source>Start area of {colour}. %n witches are waiting.</source>
        <translation>
            <numerusform>Start area of {colour}. %n witch is waiting.</numerusform>
            <numerusform>Start area of {colour}. %n witches are waiting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches at home win.</source>
        <translation>
            <numerusform>%n witch at home wins.</numerusform>
            <numerusform>%n witches at home win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{colour} has %n private looks at their own witches, which cost no turn.</source>
        <translation>
            <numerusform>{colour} has %n private look at their own witches, which costs no turn.</numerusform>
            <numerusform>{colour} has %n private looks at their own witches, which cost no turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n private looks</source>
        <translation>
            <numerusform>%n private look</numerusform>
            <numerusform>%n private looks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fly %n witches to the cliff with your sign. Remember which are yours!</source>
        <translation>
            <numerusform>Fly %n witch to the cliff with your sign. Remember which is yours!</numerusform>
            <numerusform>Fly %n witches to the cliff with your sign. Remember which are yours!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shoved! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Shoved! The witch goes back %n space.</numerusform>
            <numerusform>Shoved! The witch goes back %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The night has %n steps.</source>
        <translation>
            <numerusform>The night has %n step.</numerusform>
            <numerusform>The night has %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>Each colour has %n witch.</numerusform>
            <numerusform>Each colour has %n witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>%n step until dawn.</numerusform>
            <numerusform>%n steps until dawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>Just %n witch was still on the way home.</numerusform>
            <numerusform>%n witches were still on the way home.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>You made it with %n step to spare.</numerusform>
            <numerusform>You made it with %n steps to spare.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch was shown to be blue %n turns ago.</source>
        <translation>
            <numerusform>This witch was shown to be blue %n turn ago.</numerusform>
            <numerusform>This witch was shown to be blue %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be light blue %n turns ago.</source>
        <translation>
            <numerusform>This witch was shown to be light blue %n turn ago.</numerusform>
            <numerusform>This witch was shown to be light blue %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be red %n turns ago.</source>
        <translation>
            <numerusform>This witch was shown to be red %n turn ago.</numerusform>
            <numerusform>This witch was shown to be red %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be green %n turns ago.</source>
        <translation>
            <numerusform>This witch was shown to be green %n turn ago.</numerusform>
            <numerusform>This witch was shown to be green %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be yellow %n turns ago.</source>
        <translation>
            <numerusform>This witch was shown to be yellow %n turn ago.</numerusform>
            <numerusform>This witch was shown to be yellow %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be pink %n turns ago.</source>
        <translation>
            <numerusform>This witch was shown to be pink %n turn ago.</numerusform>
            <numerusform>This witch was shown to be pink %n turns ago.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <translation>
            <numerusform>%n left today</numerusform>
            <numerusform>%n left today</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve earned it with %n stars.</source>
        <translation>
            <numerusform>You&apos;ve earned it with %n star.</numerusform>
            <numerusform>You&apos;ve earned it with %n stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <translation>
            <numerusform>%n sticker</numerusform>
            <numerusform>%n stickers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n stones fewer</source>
        <translation>
            <numerusform>%n stone fewer</numerusform>
            <numerusform>%n stones fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stones laid</source>
        <translation>
            <numerusform>%n stone laid</numerusform>
            <numerusform>%n stones laid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stones left</source>
        <translation>
            <numerusform>%n stone left</numerusform>
            <numerusform>%n stones left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n stones.</source>
        <translation>
            <numerusform>{name} picks up %n stone.</numerusform>
            <numerusform>{name} picks up %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n stones, in a string of {width} mm.</source>
        <translation>
            <numerusform>Each player starts with %n stone, in a string of {width} mm.</numerusform>
            <numerusform>Each player starts with %n stones, in a string of {width} mm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} starts with %n magnet.</numerusform>
            <numerusform>{name} starts with %n magnets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds for a turn.</source>
        <translation>
            <numerusform>You have %n second for a turn.</numerusform>
            <numerusform>You have %n seconds for a turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move, or after %n seconds.</source>
        <translation>
            <numerusform>The clock starts when you move, or after %n second.</numerusform>
            <numerusform>The clock starts when you move, or after %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>The pile has %n magnet.</numerusform>
            <numerusform>The pile has %n magnets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n magnets still to fit</source>
        <translation>
            <numerusform>%n magnet still to fit</numerusform>
            <numerusform>%n magnets still to fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>%n candle is still burning.</numerusform>
            <numerusform>%n candles are still burning.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At your best, you had only %n magnets to go.</source>
        <translation>
            <numerusform>At your best, you had only %n magnet to go.</numerusform>
            <numerusform>At your best, you had only %n magnets to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At your best, you fitted %n magnets of {goal}.</source>
        <translation>
            <numerusform>At your best, you fitted %n magnet of {goal}.</numerusform>
            <numerusform>At your best, you fitted %n magnets of {goal}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>A candle goes out. You have %n candle left.</numerusform>
            <numerusform>A candle goes out. You have %n candles left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a wide string.</source>
        <translation>
            <numerusform>Fit %n magnet in a wide string.</numerusform>
            <numerusform>Fit %n magnets in a wide string.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a smaller string.</source>
        <translation>
            <numerusform>Fit %n magnet in a smaller string.</numerusform>
            <numerusform>Fit %n magnets in a smaller string.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a tight string.</source>
        <translation>
            <numerusform>Fit %n magnet in a tight string.</numerusform>
            <numerusform>Fit %n magnets in a tight string.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A candle went out, and %n magnets went back.</source>
        <translation>
            <numerusform>A candle went out, and %n magnet went back.</numerusform>
            <numerusform>A candle went out, and %n magnets went back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} had to pick up %n magnets.</source>
        <translation>
            <numerusform>{name} had to pick up %n magnet.</numerusform>
            <numerusform>{name} had to pick up %n magnets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>The winner of this game gets %n extra point.</numerusform>
            <numerusform>The winner of this game gets %n extra points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>Climbed %n place.</numerusform>
            <numerusform>Climbed %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>Won %n game.</numerusform>
            <numerusform>Won %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>Came second in %n game.</numerusform>
            <numerusform>Came second in %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>Played %n game with the whole team.</numerusform>
            <numerusform>Played %n games with the whole team.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Follow your witch through the dance.</numerusform>
            <numerusform>Follow your %n witches through the dance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of another colour.</source>
        <translation>
            <numerusform>You picked %n witch of another colour.</numerusform>
            <numerusform>You picked %n witches of another colour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Use just %n card</numerusform>
            <numerusform>Use just %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Pick your witch.</numerusform>
            <numerusform>Pick your %n witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Place %n magnet without a clump.</numerusform>
            <numerusform>Place %n magnets without a clump.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit witches are secret witches.</source>
        <translation>
            <numerusform>Exactly %n of the lit witches is a secret witch.</numerusform>
            <numerusform>Exactly %n of the lit witches are secret witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>There is %n secret witch.</numerusform>
            <numerusform>There are %n secret witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play at most %n cards, so that only one pair can be the secret witches.</source>
        <translation>
            <numerusform>Play at most %n card, so that only one pair can be the secret witches.</numerusform>
            <numerusform>Play at most %n cards, so that only one pair can be the secret witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your cards are used up, and %n pairs still fit the clues.</source>
        <translation>
            <numerusform>Your cards are used up, and %n pair still fits the clues.</numerusform>
            <numerusform>Your cards are used up, and %n pairs still fit the clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs fit the clues.</source>
        <translation>
            <numerusform>%n pair fits the clues.</numerusform>
            <numerusform>%n pairs fit the clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out.</source>
        <translation>
            <numerusform>Get %n more witch home before the rolls run out.</numerusform>
            <numerusform>Get %n more witches home before the rolls run out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message numerus="yes">
        <source>It was too early to guess: %n answers still fitted the clues.</source>
        <translation>
            <numerusform>It was too early to guess: %n answer still fitted the clues.</numerusform>
            <numerusform>It was too early to guess: %n answers still fitted the clues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message numerus="yes">
        <source>Each player but the Master holds %n cards.</source>
        <translation>
            <numerusform>Each player but the Master holds %n card.</numerusform>
            <numerusform>Each player but the Master holds %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message numerus="yes">
        <source>{name} scores %n points and now has {total}.</source>
        <translation>
            <numerusform>{name} scores %n point and now has {total}.</numerusform>
            <numerusform>{name} scores %n points and now has {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points from winning!</source>
        <translation>
            <numerusform>%n point from winning!</numerusform>
            <numerusform>%n points from winning!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Master hides %n witches. A card asks about the witches that it jumps over.</source>
        <translation>
            <numerusform>The Master hides %n witch. A card asks about the witches that it jumps over.</numerusform>
            <numerusform>The Master hides %n witches. A card asks about the witches that it jumps over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>He needs only %n more points!</source>
        <translation>
            <numerusform>He needs only %n more point!</numerusform>
            <numerusform>He needs only %n more points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz hides %n witches.</source>
        <translation>
            <numerusform>Old Baraz hides %n witch.</numerusform>
            <numerusform>Old Baraz hides %n witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>He starts %n points ahead.</source>
        <translation>
            <numerusform>He starts %n point ahead.</numerusform>
            <numerusform>He starts %n points ahead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>He was %n points from the flag.</source>
        <translation>
            <numerusform>He was only %n point from the flag.</numerusform>
            <numerusform>He was %n points from the flag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were %n right guesses from the flag.</source>
        <translation>
            <numerusform>You were just %n right guess from the flag.</numerusform>
            <numerusform>You were %n right guesses from the flag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team scores %n points and now has {total}.</source>
        <translation>
            <numerusform>The team scores %n point and now has {total}.</numerusform>
            <numerusform>The team scores %n points and now has {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n secret witches are among {span}.</source>
        <translation>
            <numerusform>WAZ! Exactly %n secret witch is among {span}.</numerusform>
            <numerusform>WAZ! Exactly %n secret witches are among {span}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message numerus="yes">
        <source>%n answers left</source>
        <translation>
            <numerusform>%n answer left</numerusform>
            <numerusform>%n answers left</numerusform>
        </translation>
    </message>
</context>
</TS>
