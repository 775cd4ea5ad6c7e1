<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_BR">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It's built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It wouldn't be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Found room among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You've earned this badge.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You haven't earned this badge yet.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge's title. A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shove other players' witches five times in one game.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge's playful title, or what to do to earn it.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>Of a book.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next page</source>
        <extracomment>Of a book.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <extracomment>A colour on its own, as a label. It's also the name of a player who has none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Light Blue</source>
        <extracomment>A colour on its own, as a label. It's also the name of a player who has none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It's also the name of a player who has none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It's also the name of a player who has none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It's also the name of a player who has none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pink</source>
        <extracomment>A colour on its own, as a label. It's also the name of a player who has none.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Done</source>
        <extracomment>Closes the controller's keyboard.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your secret is safe. Tell the others they can look again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For your eyes only</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show or hide</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hold to see</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller's buttons.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this one?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A 6 brings in a neutral witch. This one's best for you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she counts for you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This move shoves a rival's witch away from her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch isn't yours. Make her go all the way round again!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No move is good now. This one does the least harm.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch isn't yours. Move her, so yours can stay on good spaces.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she'll get home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. It's worth the risk.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A peek brings dawn one step closer. A wrong takeoff brings it four steps closer.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let's peek at this witch!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game's title. Keep it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets her!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} moves a rival's witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} moves a rival's witch past her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} shoves a rival's witch back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You've already rolled.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can't bring in a witch of that colour.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There's no witch on that space.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can't take off from that cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That witch is safe on her shield.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Witches per player</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show each witch's colour for longer</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A game for two needs "neutrals": two different colours that nobody is playing.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only a game for two has "neutrals".</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player's cliff.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don't take off.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Peek</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move the marked witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Roll the die</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as "Is she red?"</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She's the wrong colour. Move on instead?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show all colours once</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She can take off!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How to win</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move any witch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Once all your witches are in, roll and move any witch clockwise, yours or not. Move a rival's witch past her cliff, and she has to go all the way round again. You can't skip your turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she's somebody else's, she goes to their cliff instead. That gift can win them the game!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On a 6, you can peek at a witch's colour instead of moving. The others see which witch you pick, but not her colour.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Good to know</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>• A witch can't take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Once all your witches are in, roll and move any witch clockwise. Don't move her past her cliff! Here's a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Count the space at your coloured arrow as 1. A 6 doesn't give you another roll.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she goes back 7 more, until she finds a free one.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn't in the printed rules.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she's home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A little one's witches wear no masks. When one of these witches is on a shield, nobody else can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The little one</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral one. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can't see the computer's moves in the fog. Watch the die!</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. They don't use up a turn.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>No masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>See her colour</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press and hold to see her colour.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player's witches always show their colour.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A reminder shows which witches are yours. With no masks, everybody can see which are yours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who goes first?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks and are safe on their shields.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two witches of this colour join in. They don't belong to anybody.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A neutral witch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one's witch is safe.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The sun is up.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Talk about which witch is which! A wrong takeoff brings dawn 3 extra steps closer.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>When a little one's witch is on a shield, nobody else can move her.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can move any witch. On a 6, you can peek instead.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody, have a good look!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She's home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>This witch's colour didn't match the cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This witch missed her cliff, and had to go all the way round.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped them.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A different move would have sent a rival's witch a long way back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's the right witch, at the right cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This stops a rival who was about to win.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This sends a rival's witch a long way back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's the right witch to move towards her cliff.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All the witches look the same! This one's yours. Keep an eye on her.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A 4! Press your witch. She'll land right on another witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That witch wouldn't shove anybody. Press the witch at the big arrow!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don't belong to anybody.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It's your turn. Roll the die!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In a real game you can pick either colour. This time, pick light blue.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Round and round they go. Let's skip ahead a few turns…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who's that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She's yours! And only you saw her colour. Shh…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's enough to take off! Press your witch. Then press your cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Don't miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That witch was red, just like the cliff, so she counts for {rival}. You can do that too!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is a pink witch, and she's nearly at the pink cliff. Time for a trick!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That won't stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hee-hee! Now she has to dance all the way round again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{rival} takes off with her…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wrong witch! So you get her as a gift. With three or more players, she'd go to her owner.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A wicked trick</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The wrong witch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Both your witches are home. You're ready for a real game!</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pirate</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gnome</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ghost</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pumpkin</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Moon</source>
        <extracomment>An avatar. It's also the name of a player who has typed none.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Gertie</source>
        <extracomment>A goose, female. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o'-the-wisp. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character's name. Make up one that suits your language.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn't exist.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The file can't be read: {cause}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file's name, and a sentence about what is wrong with it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won't be saved.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file} is damaged and has no backup. It's kept as {kept}. {cause}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The list of players in this file can't be read.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The players in {file} can't be read right now: {cause}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Changes to players and stars can't be saved right now: {cause}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This isn't Unicode text. If it's a game, save it as UTF-8.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The key "{key}" appears twice in one object.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"{field}" isn't a usable number.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The file doesn't hold a JSON object.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep "options", which is the name of a field.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It must be one of: {expected}.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no "rest".</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>It's longer than a saved game can be.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"{field}" is missing.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"{field}" can't be {value}. {expected}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"{field}" is too long.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller's main button does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller's keyboard.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A controller's battery is low. Charge it, or use another controller.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Say it again</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller's sticks.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller's vibration.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add a computer</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lower</source>
        <extracomment>What the trigger does with the magnet.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place</source>
        <extracomment>Lets go of the magnet.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lift</source>
        <extracomment>Takes the magnet up again.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next button</source>
        <extracomment>What a controller's button does: it moves the focus on.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only {name} can press that.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller's stick points at a witch.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller's button, such as "A" or "the top button".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows "Press".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows "Press".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows "Press".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows "Press".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the bottom button</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the right button</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the left button</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the top button</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Feel it again</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show me instead</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No games yet. Play one, and you'll find it here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game couldn't be deleted: {cause}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family's saved games.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This game can't be opened.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Delete this game for good? It won't count in the stats any more.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This game doesn't count in the stats.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} plays next</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Loading your games…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No computers</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wins against computers</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Continue</source>
        <extracomment>Goes on with a saved game.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>See who won</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Game progress</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The app's name. Keep it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the app.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won't earn any stars if somebody else takes over.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You won't earn any stars if you take a move back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>See your new avatar</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle's first star.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Come back tomorrow! Solve it first time to earn the other stars.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's how it's done. Now you try!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not this time.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today's puzzles are unsolved.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today's puzzles are solved.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day's three puzzles earn one.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today's puzzles.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A game against {name}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Who's playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You've earned it with %n stars.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It suits you!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All three solved! Here's your sticker.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day's three puzzles earn one.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival's.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The misty marsh</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The deep forest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The silver mine</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The whispering crags</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take turns placing a magnet. If magnets clump, pick them up. The first to place all their magnets wins.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Honk! I'm Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I've tied the string specially.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Honk! That's sixty years of practice, dearie.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don't trust any little lights in the marsh!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Be the first to get your witches home. The wrong witch counts for Wisp. When it's foggy, watch the die!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tee-hee! I'm Wisp, and this is my fog. You can't see the witches in it. But you can count!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You found me! Let's dance. Whenever I move, the fog rolls in.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Follow my light, and this time I mean it. The forest is just ahead.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You're visitor 412. I'm Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I've counted your stars, and they add up. Now let's see who counts the witches first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I've checked it three times. You really did win.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One for me, none for you. Count again!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It's 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Be the first to place all your magnets. One is a giant, so place it while there's room!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mind your head! I'm Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A giant for you, and a giant for me. I wouldn't save it for last!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Well, bury me in gravel! You've got a miner's paws.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Clack! Never turn your back on a giant.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Land your card on Start to ask about a witch. If Hush asks but doesn't guess, that's a clue.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shh. I'm Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let's hunt witches. When I whisper, you won't hear the answer. But watch what I do next.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shh. I knew it three cards ago.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I'll tell you one secret for free. The top is just round that rock.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Be the first to get your witches home. Remember Walpurga's witches too, and move them past her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You walked all this way? I'm Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It's Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let's go!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In every game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app's menus.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cmd</source>
        <extracomment>The key with ⌘ on a Mac.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Control</source>
        <extracomment>The key with ⌃ on a Mac.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>You can't change players in a lesson.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If you leave, you'll start the lesson again next time.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play a real game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show me how</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n of you haven't played {game} yet.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>{name}, you haven't played {game} yet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} and {other}, you haven't played {game} yet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not that one this time. Follow the arrow!</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Computer: random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There was room here, but the magnet needed rotating.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The magnet came too close to another one on its way in.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There weren't many safe spots, but this was one of them.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point the red end left. Then place your magnet in the middle of the white circle.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oops, too close! I've put the magnets back. Try the middle of the white circle.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nearly! Here's your magnet back. Place it inside the white circle.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gently! Move to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Point your magnet's red end left. Press the button with the magnet on it, or press F.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gently! Move to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>See that magnet rattle? That means "Don't come any closer!" Now let go.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's a clump! You have to pick those magnets up, so now you have more.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There's lots of room in the white circle. Place your magnet there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red pulls blue, but blue pushes blue away!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now blue faces blue. Place your magnet in the white circle. It'll push the other one away!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Red and blue</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You've placed all your magnets! A real game has more of them, so there's much less room.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Why not try here?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rotate your magnet like this, so it pulls the others less.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There's room here!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It's tight. Go slowly!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next ones.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the rest.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It's tight! Rotate your magnet just like this, and go slowly.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nowhere is safe. You'll probably pick up the fewest magnets here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game's title. Keep it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place your magnets. Don't let them snap together!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Time's up before {name} can place a magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Time can't run out in a game with no clock.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"rest" lists magnets that can't be on the table.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"rest" lists a magnet that isn't fully inside the string.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"nudged" and "caught" must describe the magnets that were on the table.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can't pull the string in this game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can't pull the string over a magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody gets the same number of turns. If it's a tie, you play a tiebreak.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Steer your magnet between the others, close to the table. You get no warnings.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Time per turn</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Drag it outwards to make room for your magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show the magnets' pull</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fair finish</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A solo game has exactly one player.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"handicap" needs a number for each seat, and must leave everybody a magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"handicap" must leave a little one at least three magnets.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The option "little_ones" can't be used with "solo".</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can't use Steady hand and show the magnets' pull in the same game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The string has no room for a magnet. Make "string_mm" larger.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Time's up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It's a tie! One more magnet each.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet's red and blue ends.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pull the string</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let go to place. Press Esc to lift.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let go to place. Right-click to lift.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, place a magnet near the string.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Point your magnet's red end as shown.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Don't make a clump</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it's about to move.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Good to know</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed out while you're still holding yours, your turn ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magnets that clump or get pushed out go back to the pile, and one candle goes out. Start at the edge, and leave room for the rest. Talk it over!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit them all inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn't in the printed rules.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fit them all</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A little one has a lucky clover. If they make a clump, it goes in the box and they pick up nothing. But if they have only one or two magnets left, or it's a long game, they pick up one magnet from the clump.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The little one</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You'll find all the keys under Help &gt; Keyboard.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Red and blue</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Side by side, magnets can lie closer.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can pull the string once. You can't pull it over a magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One clock runs for everybody. When time's up, whoever has the fewest magnets left wins. If it's a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Against the clock</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can change the string's shape, mix magnet sizes or show the magnets' pull. Three or more can play a long game, where everybody gets the same number of turns. If it's a tie, you get one more magnet each until somebody wins.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Have the fewest magnets when time's up.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How many can you place?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Boost for {names}: a lucky clover helps after a clump.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn't count as a win.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don't count towards your best score.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Can you place more?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's your best score yet!</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n magnets still to fit</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Magnets placed: {count} of {goal}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>They all fit!</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} pulls the string into a new shape.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} gets too close to another magnet.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It's a tie! {names} get one more magnet each.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's in the middle.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's {distance} mm from the middle, towards {hour} o'clock.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Its red end points to {hour} o'clock.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o'clock.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It all started with one magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Be the first to place all your magnets. If they clump, you pick them up!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start at the edge, and leave room for the rest.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Use a small one</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Use the giant</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Save &amp;As…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>See who won</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>See the scores</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Our game nights</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Finish a game night, and you'll find it here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>New game night</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>And the champion is…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There's a prize for everybody.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as "Classic".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You're all champions!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You won together!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start game night</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add a game</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as "45 min".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick tonight's games.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game's title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>End the night</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>It's neck and neck!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play it next</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You haven't finished a game yet. End the night with no champion?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize's title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <extracomment>A prize's title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <extracomment>A prize's title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Won the last game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize's title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Won the first game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Star of {game}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>So close</source>
        <extracomment>A prize's title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <extracomment>A prize's title, for two who shared a colour.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize's title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize's title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <extracomment>A prize's title.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Played in every game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There's nobody else like you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game's title, and what a player did in it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you're blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, you're light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, you're red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, you're green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, you're yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, you're pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller's button. Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To add a computer, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not played yet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Players who have been in a game together can't be merged.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{one} and {other} have played together, so they can't be the same person.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All games and stars move from {goes} to {stays}. You can undo this later.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There's another {name} now, so this player is called {new_name}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player's name, avatar or boosts.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a player</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players' stats together.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player's name.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Type your name</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What's your name?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins first gets it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There's already a player called {name}. Pick another name.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Or just pick an avatar, and we'll call you {name}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron's clues stay on the table.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Or pick somebody who's already playing:</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who's joining in?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player's place.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer's place.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who's sharing a colour with {name}?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who's playing instead of {name}?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player's name, avatar or boosts.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>With their masks on, all witches look the same. Keep your eyes on yours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Land on another witch, and she goes back 7 spaces. If that space is taken, she goes back 7 more.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each moves one witch clockwise. No witch lands on another.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move any witch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Neutral colours belong to nobody. You can take off at their cliffs too. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can't reach her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Don't make a clump</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Red and blue</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one. A crossed-out witch can't be a secret witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Jump and ask</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If it jumps over a secret witch, the cauldron roars WAZ! The witch it lands on doesn't count. You pick up the card you jumped from.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>An extra question</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start counts as a space. Land right on it, and you can also ask about one witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don't hear the answer. Then he says whether he knows both secret witches.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>{label}.</source>
        <extracomment>Ends a label that is read as a sentence.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{one} {other}</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{one}, {other}</source>
        <extracomment>Two items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{label}: {value}</source>
        <extracomment>Such as a player's name and their score.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} {number}</source>
        <extracomment>A player and their wins or their roll, as an item of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{number}. {label}</source>
        <extracomment>An item of a numbered list, or a player after their rank.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Solve it first time</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move your rival's witch past her cliff</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a roll. Count back that many spaces from each witch. Did a witch start there?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The witches are in a different order now. Use the rolls to count back to where each one started.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can't land on another witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A witch is standing where yours started. Is she really your witch?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Follow the witches</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the rest.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your witch gets shoved back. Follow her, not the witch who shoved her.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If a shoved witch lands on another witch, she goes back again. Wait until she stops.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One of your witches moves a long way. Don't forget the ones she leaves behind.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Solve it with the dance sped up</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stop your rival</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move your rival's witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shove your rival's witch, so that she can't reach her cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Keep stopping them until the rolls run out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Win the dance</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two witches could take off. Which one can wait?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You could take off now, but there's something to do first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If a shoved witch lands on another witch, she goes back 7 more. Where would she stop?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rival's witch is about to take off. Move her past her cliff first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Somebody else's witch is in your way. Shove her back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But it gets that witch out of your way!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Have a good look first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A marked witch is yours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fit them in</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Look for the spot that's furthest from all the magnets.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside it to pull yours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This time there's more room in the middle than at the edge.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rotate your magnet. It only fits if it points the right way.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magnets can lie much closer together side by side than end to end.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The biggest gap isn't always best. Try each gap, and rotate your magnet to fit.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One gap has room for two magnets, if you place the first at its edge.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A giant magnet pulls from far away. Keep clear of it, and rotate your magnet to fit.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet beside it instead.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Don't push any other magnets</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>They all fit!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the others together. The one marked 1 moved first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Narrow it down</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren't crossed out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A card doesn't ask about the witch it lands on. Jump over one witch, and land on the next.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your first card doesn't have to tell you anything. It just has to land in a good place.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Think one card ahead.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You'll need it!</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Got them! Only these witches fit the clues.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You're out of cards, and %n pairs still fit the clues.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Found all the secret witches in a row of beads? Then rule out the other witches in that row.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A secret witch doesn't have to be in a row of beads.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Land on Start and ask in secret</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Guess the witches</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Look for a clue where only one witch isn't crossed out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start with the clue that has the fewest witches left.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Find clues that don't overlap. Each needs a secret witch of its own.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Don't be fooled by the witch in the most clues. Start with clues that don't overlap.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There's a secret witch among the lit-up witches. You didn't pick any of them.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You picked a witch who's crossed out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If the answer had been no, Hush still wouldn't know both witches. So it was yes.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If the answer had been yes, Hush still wouldn't know both witches. So it was no.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Was each answer yes or no? Try both, and see what fits Hush's words.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The beads alone aren't enough. What do you learn from what Hush says?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>These witches fit the beads, but not what Hush said.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both!”</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don't know both.”</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n pairs fit the clues.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player's turn.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player's turn.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Previous moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press Space to play or pause. Left and Right skip one turn. Up and Down skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If you play from here, the new game won't count in the stats.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Try this turn again</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's the better move.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yes, that's a good move!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not this time.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back to the replay</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oops. Isn't this bingo?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Never mind. I've forgotten already!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Don't tell the rabbits!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Achoo! My sniffer's not working!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That was my tail's idea.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Me? I'm just brushing my tail.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ribbit. I didn't even move.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I'll be in my box.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I'm not smiling. It's my whiskers.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I counted that. It makes one oops.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shh. I'm cheering inside.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I won't tell a soul.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can't take that move back.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>There's no move to take back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can't take that move back, because it gave away a secret.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The option "{name}" can't be used with the option "together".</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"little_ones" names a colour that nobody plays: {colour}.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <extracomment>The title of the sheet, and its button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The language of the computer.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>About</source>
        <extracomment>About this app.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open the log</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A speed.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A speed.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>A speed.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your screen reader's speed</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game's rules.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add a player first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>House rules are on. Press to turn them off.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add another player first: a person or a computer.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play without {name}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add a player</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Join in</source>
        <extracomment>On an empty place at the table.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who's playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <extracomment>Minutes.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>In this game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who goes first?</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To add one, install the packages speech-dispatcher and espeak-ng.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add one under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add one in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This computer has no voice for this language, so it can't read aloud.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hello! Point at anything, and I'll read it to you.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as "Mia: 2, Leo: 1".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Skip to the end</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This game was opened from a file, so it doesn't count in the stats.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game still counts, but it won't earn any stars.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take it back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who's playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer's last move again.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is next.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who goes first? Let's toss a coin!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It's a tie! {names} win.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} ({colour}), {level}</source>
        <extracomment>A player, as a screen reader names them. The level is "Person" or such as "Computer: easy".</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Leapfrog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oh no, you don't!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A giant of your own</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Will-o'-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fool's gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tally's favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>I still don't know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The witches' knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The cauldron's last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button, after a team has lost.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A star for playing together</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a team's game is.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team's game is.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team's game is.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this one?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>These witches fit all the clues, but so do others. Take a chance!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>WAZ or no WAZ, this card tells you the most.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No card tells you anything new. This one is the safest.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Another card would tell you more now, but this one's better for later.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>We know enough!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let's find out more!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let's keep going!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>We're not sure yet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game's title. Keep it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Follow the clues, and find the Master's secret witches!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} doesn't guess.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} guesses right, but it's too early to win.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} gets a WAZ, and that point wins the game!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>With "together" at "{level}", the option "{name}" can only be {value}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play a card first.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You've played your card. Guess, or end your turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>"little_ones" can't name a permanent Master, who plays no cards.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>You don't have that card.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can't guess again until a card reaches Start.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>These witches didn't fit all the clues.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This card couldn't tell you much that was new.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This question couldn't tell you much that was new.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>WAZ or no WAZ, this card tells you the most.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>WAZ or no WAZ, this card tells you a lot.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It's too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The fox is the Master. He's picked 2 secret witches out of these 20. Can you find them?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let's start with a small jump, over just two witches. Play your 3.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She's witch 1 or witch 2.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps on from yours. Listen to the cauldron!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren't secret witches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon card. Which of your cards does that?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That card stops short. Count the spaces from the last card to Start.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren't secret witches. But reaching Start gives the Master a point!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Here's your treat: an extra question! Is it witch 1 or witch 2? Press witch 1.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It isn't witch 1. So the WAZ came from witch 2. She's a secret witch!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who's the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No card has jumped over witch 11, either. So it's 3 or 11. Let's wait for another clue.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. That's a clue for you, too.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now you can work it out! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Jump and ask</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You found both witches. You're ready for a real game!</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find them. The Master gives clues instead of playing cards.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your card's number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Good to know</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you can also ask about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you're right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn't say which witch was wrong.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How to win</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you're all one team. You share one cone, and win or lose together. Talk it over! This way to play isn't in the printed rules.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you can also ask about one witch. Everybody sees the answer.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you're right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. Get your cone there before Old Baraz does, and you all win.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>A little one's cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A little one can't win until everybody else has had two turns.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two of each of the others.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can guess before or after you play your card. After a wrong guess, you still play your card if you haven't yet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player's card jumps from Start.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Points to win</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No wild guessing</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>After a wrong guess, you can't guess until a card reaches Start.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show all clues</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who's the first Master?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron's roar for yes. Keep it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron's no. Keep "WAZ".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep "WAZ".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>See your secret witches</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers' turns.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show all clues once</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Master is picking the secret witches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick in secret</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>{name}, you're the Master! Pick %n secret witches.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master's secret witches.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That's my guess</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Skip the question.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Don't guess yet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show the idea</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Can't guess yet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn't want to guess yet.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>{space}. The last card played, a {number}, is here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{witch} ({number})</source>
        <extracomment>A witch's card, as a screen reader names it.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start</source>
        <extracomment>The space where the circle begins.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{first} to {last}</source>
        <extracomment>A label for a run of witches, by their numbers.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It asks about witches {first} to {last}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It asks about witch {first}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It asks about the witches from {first}, past Start, to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these are secret witches.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>WAZ! There's a secret witch among them.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No WAZ. None of these is a secret witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If you're right, you get 5 points.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If you're wrong, the Master gets 2 points.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If you're right, the team gets 5 points.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If you're right, you win!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If you're wrong, the Master wins!</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz needs only %n more points!</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>You can't guess again until a card reaches Start.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You've already guessed this turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>He starts %n points ahead.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches' numbers.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches' numbers.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as "2 &amp; 3, 5 &amp; 9".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as "2 and 11".</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>{name} can't win until everybody else has had two turns.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No, witch {witch} isn't a secret witch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No, the secret witches aren't {witches}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master's cone.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch's card is pointed at. Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>That's %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can't read. Use as few words as you can.</extracomment>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This game can't be saved: {cause}. You can keep playing, or use Save As to save it somewhere else.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Watch the replay</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The last moves couldn't be saved: {cause}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leave without saving</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file} can't be opened.</source>
        <translation type="unfinished" />
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation type="unfinished">
            <numerusform />
            <numerusform />
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open a game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file} couldn't be saved: {cause}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sorry, something went wrong. You'll find the details under Help &gt; Open the Log.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If you quit now, you'll lose the latest changes to players and stars.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The log couldn't be opened. You'll find it at {path}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The settings couldn't be saved: {cause}.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She's blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She's light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She's red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She's green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She's yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>She's pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is the blue start area.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is the light blue start area.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is the red start area.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is the green start area.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is the yellow start area.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is the pink start area.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation type="unfinished" />
    </message>
</context>
</TS>