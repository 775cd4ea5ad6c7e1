<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Awards</name>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Shoved %n witch out of the way.</numerusform>
            <numerusform>Shoved %n witches out of the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Rolled %n six.</numerusform>
            <numerusform>Rolled %n sixes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Scored %n point as the Master.</numerusform>
            <numerusform>Scored %n points as the Master.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Made the cauldron roar %n time.</numerusform>
            <numerusform>Made the cauldron roar %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Asked the cauldron %n time.</numerusform>
            <numerusform>Asked the cauldron %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Got shoved once, and kept dancing.</numerusform>
            <numerusform>Got shoved %n times, and kept dancing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Got %n witch home for somebody else.</numerusform>
            <numerusform>Got %n witches home for somebody else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Peeked at %n witch.</numerusform>
            <numerusform>Peeked at %n witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Made a clump of %n magnet.</numerusform>
            <numerusform>Made a clump of %n magnets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Placed %n magnet without a clump.</numerusform>
            <numerusform>Placed %n magnets in a row without a clump.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Picked up %n magnet.</numerusform>
            <numerusform>Picked up %n magnets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Placed %n magnet safely.</numerusform>
            <numerusform>Placed %n magnets safely.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Guessed right once.</numerusform>
            <numerusform>Guessed right %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Made %n guess.</numerusform>
            <numerusform>Made %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Asked %n question in secret.</numerusform>
            <numerusform>Asked %n questions in secret.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Danced %n space.</numerusform>
            <numerusform>Danced %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Found room for one more among %n magnet.</numerusform>
            <numerusform>Found room for one more among %n magnets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dance</name>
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
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>Get %n witch home to win.</numerusform>
            <numerusform>Get %n witches home to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>%n reminder</numerusform>
            <numerusform>%n reminders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>%n witch is waiting.</numerusform>
            <numerusform>%n witches are waiting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>Get your witch to the cliff with your symbol. Remember which one she is!</numerusform>
            <numerusform>Get %n witches to the cliff with your symbol. Remember which are yours!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Shove! The witch goes back %n space.</numerusform>
            <numerusform>Shove! The witch goes back %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation>
            <numerusform>Dawn is %n step away at the start.</numerusform>
            <numerusform>Dawn is %n steps away at the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>You get %n reminder that shows which witches are yours. A reminder doesn&apos;t use up your turn.</numerusform>
            <numerusform>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>This witch showed she was blue %n turn ago.</numerusform>
            <numerusform>This witch showed she was blue %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>This witch showed she was light blue %n turn ago.</numerusform>
            <numerusform>This witch showed she was light blue %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>This witch showed she was red %n turn ago.</numerusform>
            <numerusform>This witch showed she was red %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>This witch showed she was green %n turn ago.</numerusform>
            <numerusform>This witch showed she was green %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>This witch showed she was yellow %n turn ago.</numerusform>
            <numerusform>This witch showed she was yellow %n turns ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>This witch showed she was pink %n turn ago.</numerusform>
            <numerusform>This witch showed she was pink %n turns ago.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>The JSON is nested more than %n level deep.</numerusform>
            <numerusform>The JSON is nested more than %n levels deep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>The record has more than %n move.</numerusform>
            <numerusform>The record has more than %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>More than %n move has no &quot;rest&quot;.</numerusform>
            <numerusform>More than %n moves have no &quot;rest&quot;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation>
            <numerusform>{fewest} to %n player</numerusform>
            <numerusform>{fewest} to %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>%n left today</numerusform>
            <numerusform>%n left today</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>%n sticker</numerusform>
            <numerusform>%n stickers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>You get a new avatar at %n star!</numerusform>
            <numerusform>You get a new avatar at %n stars!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>You&apos;ve collected %n star, so this avatar is yours!</numerusform>
            <numerusform>You&apos;ve collected %n stars, so this avatar is yours!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>Solved! You have %n star for this puzzle.</numerusform>
            <numerusform>Solved! You have %n stars for this puzzle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>Solve %n more puzzle first.</numerusform>
            <numerusform>Solve %n more puzzles first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>%n of you hasn&apos;t played {game} yet.</numerusform>
            <numerusform>%n of you haven&apos;t played {game} yet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Clack! {name} picks up %n.</numerusform>
            <numerusform>Clack! {name} picks up %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Clack! %n candle left.</numerusform>
            <numerusform>Clack! %n candles left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} starts with %n magnet.</numerusform>
            <numerusform>{name} starts with %n magnets.</numerusform>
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
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>%n candle is still burning.</numerusform>
            <numerusform>%n candles are still burning.</numerusform>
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
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>Clack! {name} picks up %n magnet.</numerusform>
            <numerusform>Clack! {name} picks up %n magnets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>A candle goes out, and %n magnet goes back to the pile.</numerusform>
            <numerusform>A candle goes out, and %n magnets go back to the pile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>%n magnet left</numerusform>
            <numerusform>%n magnets left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>Each player starts with %n magnet.</numerusform>
            <numerusform>Each player starts with %n magnets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>If you take more than %n second, you lose your turn and pick up the last magnet placed.</numerusform>
            <numerusform>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>Fit %n magnet inside a long string.</numerusform>
            <numerusform>Fit %n magnets inside a long string.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>Fit %n magnet inside a shorter string.</numerusform>
            <numerusform>Fit %n magnets inside a shorter string.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>Fit %n magnet inside a very short string.</numerusform>
            <numerusform>Fit %n magnets inside a very short string.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>You have %n second per turn.</numerusform>
            <numerusform>You have %n seconds per turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>%n magnet placed</numerusform>
            <numerusform>%n magnets placed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>You placed %n magnet.</numerusform>
            <numerusform>You placed %n magnets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name} picks up %n magnet.</numerusform>
            <numerusform>{name} picks up %n magnets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>%n fewer magnet</numerusform>
            <numerusform>%n fewer magnets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>You got as far as %n magnet out of {goal}.</numerusform>
            <numerusform>You got as far as %n magnets out of {goal}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>The clock starts when you move your magnet, or after %n second.</numerusform>
            <numerusform>The clock starts when you move your magnet, or after %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>You had just %n magnet to go.</numerusform>
            <numerusform>You had just %n magnets to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>%n magnet left to place</numerusform>
            <numerusform>%n magnets left to place</numerusform>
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
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>A game night can have up to %n game.</numerusform>
            <numerusform>A game night can have up to %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>You get 1 point for every player you beat. The winner gets %n extra point.</numerusform>
            <numerusform>You get 1 point for every player you beat. The winner gets %n extra points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>Earn %n star to get this avatar. Play together, or solve puzzles.</numerusform>
            <numerusform>Earn %n stars to get this avatar. Play together, or solve puzzles.</numerusform>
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
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>There is %n secret witch.</numerusform>
            <numerusform>There are %n secret witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>Pick the %n witch that fits every clue.</numerusform>
            <numerusform>Pick the %n witches that fit every clue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>You picked %n witch of the wrong colour.</numerusform>
            <numerusform>You picked %n witches of the wrong colour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>Exactly %n of the lit-up witches is a secret witch.</numerusform>
            <numerusform>Exactly %n of the lit-up witches are secret witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>Find both secret witches. You can play up to %n card.</numerusform>
            <numerusform>Find both secret witches. You can play up to %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>You&apos;re out of cards, and %n pair of witches still fits the clues.</numerusform>
            <numerusform>You&apos;re out of cards, and %n pairs of witches still fit the clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>%n pair of witches fits the clues.</numerusform>
            <numerusform>%n pairs of witches fit the clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>Get %n more witch home before the rolls run out. Don&apos;t let a rival win first!</numerusform>
            <numerusform>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>This game is for {fewest} to %n player, not {count}.</numerusform>
            <numerusform>This game is for {fewest} to %n players, not {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>A game can have up to %n player, not {count}.</numerusform>
            <numerusform>A game can have up to %n players, not {count}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message numerus="yes">
        <source>%n min</source>
        <extracomment>Minutes.</extracomment>
        <translation>
            <numerusform>%n min</numerusform>
            <numerusform>%n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>The Master gets no cards, and every other player gets %n card.</numerusform>
            <numerusform>The Master gets no cards, and every other player gets %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>Pick exactly %n different witch.</numerusform>
            <numerusform>Pick exactly %n different witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} plays the {card}, and gets a WAZ! %n guess still fits the clues.</numerusform>
            <numerusform>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} plays the {card}, and gets no WAZ. %n guess still fits the clues.</numerusform>
            <numerusform>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>It was too early to guess. There was still %n possible guess.</numerusform>
            <numerusform>It was too early to guess. There were still %n possible guesses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>Your cone moves round the circle as you score. The first player to get %n point wins.</numerusform>
            <numerusform>Your cone moves round the circle as you score. The first player to get %n points wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>Everybody but the Master holds %n card.</numerusform>
            <numerusform>Everybody but the Master holds %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>The Master picks %n secret witch out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</numerusform>
            <numerusform>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>The flag is at %n point. If your team&apos;s cone gets there before Old Baraz does, you all win.</numerusform>
            <numerusform>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, you&apos;re the Master! Pick %n secret witch.</numerusform>
            <numerusform>{name}, you&apos;re the Master! Pick %n secret witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, pick %n secret witch.</numerusform>
            <numerusform>{name}, pick %n secret witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>Only %n point from winning!</numerusform>
            <numerusform>Only %n points from winning!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>Old Baraz picks %n secret witch.</numerusform>
            <numerusform>Old Baraz picks %n secret witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>You needed %n more right guess.</numerusform>
            <numerusform>You needed %n more right guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>Find the %n secret witch. Your card asks about the witches it jumps over.</numerusform>
            <numerusform>Find the %n secret witches. Your card asks about the witches it jumps over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name} gets %n point, and now has {total}.</numerusform>
            <numerusform>{name} gets %n points, and now has {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>The team gets %n point, and now has {total}.</numerusform>
            <numerusform>The team gets %n points, and now has {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}, pick %n witch for your guess.</numerusform>
            <numerusform>{name}, pick %n witches for your guess.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>Pick %n witch. Guess wrong, and you lose!</numerusform>
            <numerusform>Pick %n witches. Guess wrong, and you lose!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>Card {number}. You have %n of these.</numerusform>
            <numerusform>Card {number}. You have %n of these.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>Old Baraz was %n point from the flag.</numerusform>
            <numerusform>Old Baraz was %n points from the flag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>WAZ! Exactly %n of these witches is a secret witch.</numerusform>
            <numerusform>WAZ! Exactly %n of these witches are secret witches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>Old Baraz starts %n point ahead.</numerusform>
            <numerusform>Old Baraz starts %n points ahead.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>%n possible guess</numerusform>
            <numerusform>%n possible guesses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>That&apos;s %n secret witch.</numerusform>
            <numerusform>That&apos;s %n secret witches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>Load the first %n move</numerusform>
            <numerusform>Load the first %n moves</numerusform>
        </translation>
    </message>
</context>
</TS>
