<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. An unofficial edition of three table games, with original art and sound. It is built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences of the parts that others made</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>For your eyes only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only {name} may look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A screen reader will speak the secret aloud. Use headphones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Magic Dance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your witch is waiting, so she must join the dance first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 6 brings in a neutral witch, and this one suits you best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She is one of yours and can reach your strip: let her fly!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She matches that neutral strip, so she will count for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step helps much just now, so use the 6 to make sure of her.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shoves your own witch back over her exit, which saves her a whole lap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shoves a rival&apos;s witch further from her exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She is a rival&apos;s: walk her past her exit, and she must go round again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This brings your witch within one roll of your strip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She is one of yours, and this brings her nearer to your strip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This brings a neutral witch nearer to her strip, where you may fly her.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is good just now, and this one does the least harm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She is not yours: moving her is a bluff, and your own witches keep their places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right takeoffs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolled a {die}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolled a {die}, enough for a takeoff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolled a {die}, too little for a takeoff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolled a {die}, enough to walk {witch} past her exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} brought {witch} into the dance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} moved {witch} on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} walked {witch} past her exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shoved {witch} back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} flew a witch home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} flew the winning witch home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} flew the wrong witch, a gift to {other}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} peeked at {witch}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every witch was shown once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{owner}&apos;s witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their own witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a neutral witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die has already been rolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own witch must come in from her start area first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a 6, a waiting neutral witch must come in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no witch of that colour to bring in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No witch stands on that space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot take off from that strip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roll is too low for her to reach that strip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a 6 allows a peek.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players need &quot;neutrals&quot;: two different colours that neither plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken! 7 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home for {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oops! A gift for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolled {die}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose witch is she?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk the marked witch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose a neutral witch to bring in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose any witch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, is she yours? Then take off!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, is she {colour}? Then take off!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, choose a witch to peek at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all witches once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}, can take off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring in a witch of {colour}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is the oldest, and starts?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count}, as usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}&apos;s witches show their colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Witches each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A longer look at each revealed witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two players, four neutral witches join the dance to muddle you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral colour picked by {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the first to fly all your witches onto your takeoff strip. The catch: every witch looks the same, so you must remember which are yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll and enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest player starts. Roll the die. While you have a witch in your start area, you must bring one in: the stone at your arrow is her first step. A 6 gives no second roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once your start area is empty, move any witch clockwise by the die, yours or not. Walk a rival&apos;s witch past her exit, and she has to go all the way round again. Nobody may pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land exactly on another witch, and she shows her colour to all and goes back 7 stones. If that stone is taken she goes back 7 more, until she finds a free one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the roll takes a witch beyond your exit, you may fly her onto your strip. She is revealed. If she is somebody else&apos;s, she flies to that player&apos;s strip instead: a gift that can win the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a 6 you may look at one witch&apos;s colour in secret instead of moving. The others see which witch, but not her colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6 you must bring one in while any waits. You may take off from your own strip or a neutral one: a witch of that strip&apos;s colour counts for you, and any other for your opponent. Four witches win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>• A witch who is entering never takes off.
• Taking off is never compulsory.
• You may peek only once your start area is empty.
• You pick which neutral colour comes in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral: {colour}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}&apos;s witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a witch of {colour}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entrance of {colour}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit of {colour}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Start area of {colour}. %n witches are waiting.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A witch of {colour} enters and lands on stone {to}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} moves a witch from stone {start} to stone {to}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The witch who stood there is {colour}. She is shoved back to stone {to}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The witch from stone {start} takes off. She is {colour}, and counts for {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} peeks at the witch on stone {at}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! You are Yellow. Get your two witches to this cliff, and you win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the die. Your first witch hops into the dance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now it is the others&apos; turn. Here come their witches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the witches look the same! This one is yours. Keep an eye on her.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll again. All your witches must come in before you can do anything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody is dancing. Now the fun begins. Roll!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 4! Press your witch. She will land right on top of another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That witch would not bump into anybody. Try the one at the arrow!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bump! A shoved witch shows her colour and tumbles back 7 stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round and round they go. Let us skip ahead a few turns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll, and hope for a 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press “Peek instead”, then the witch near your cliff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First find out who is near your cliff. Press “Peek instead”, then that witch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She is yours! And only you saw it. Hush…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She is 3 hops from your cliff. Roll a 3 or more!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is enough. Press her, then your cliff, and she takes off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not miss your chance to fly! Press the witch at the arrow, then your cliff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One witch is home! Now watch what Pink does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This witch is Pink&apos;s, and she is nearly at Pink&apos;s cliff. Time for a trick!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may move any witch, not just your own. Roll!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Pink&apos;s witch, and walk her right past her cliff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then Pink could fly home. Walk the witch at the arrow past her cliff!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hee-hee! Now she has to dance all the way round again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink is in a muddle, and thinks that this witch is pink too. Is she?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink takes off with her…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>She was yours! A wrong witch flies to her own cliff, as a gift to her owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coming in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both your witches are home. You are ready for a real game!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DanceTruth</name>
    <message>
        <source>Lost track</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Unseen for %n turns</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only just seen!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} took a witch for {thought}, but she was {colour}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} could have won, but left the right witch standing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} walked on with a witch who could have flown home.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Hoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{file}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}: {cause} It is left as it is, and changes will not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} was damaged, so its last good copy is used. The damaged file is kept as {kept}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is damaged and has no good copy. It is kept as {kept}. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} is not Unicode text. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than {depth} levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; stands twice in one object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} is not a usable number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds half a Unicode character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not hold a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record has more than {limit} moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than {limit} moves lack their &quot;rest&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{field}&quot; cannot be {value}. {expected}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object in curly brackets must stand here, not {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be one of: {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a list in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length must be at most {max_length}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be text in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be an object in curly brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be more than {gt}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be at least {ge}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be less than {lt}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be at most {le}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length must be at least {min_length}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Finish a game, and its players will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins by game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins by strongest opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games yet. They will gather here as you play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games {first} to {last} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this game for good? It will leave the statistics too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be deleted: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Magic Dance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{fewest} to {most} players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three games for one table. Pick a box!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>At every table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose, or skip an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go over every place on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry the stone; with Shift, finely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to lower the stone, let go to lay it down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the stone down at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the stone again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a stone of another size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the cord, or the stone again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a screen reader say where the stone is</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Part {number} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a lesson, the seats stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Next when you are ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not that one just now. Follow the arrow!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Oops, too close! I have put the stones back. Try the middle of the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly! I have given you the stone back. Lay it inside the white ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time we want a clump of two. Lay your stone right on the one in the ring!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ring lies {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hoo-hoo! These stones are yours. Lay them all inside the string, and you win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry a stone to the white ring and click. Or steer with the arrow keys and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well laid! Now it is Pink&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stones are magnets! Go to the ring, then hold the mouse button or Space down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gently! Go to the middle of the ring. Hold the button or Space down, and keep holding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See Pink&apos;s stone tremble? It warns you not to come any closer. Now let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if you do come too close? Let us find out. Lay your stone right on Pink&apos;s!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clack! Stones that clump go into your dish. Now you have more to get rid of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink has only one stone left, and is in a hurry…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clack! Pink has to pick them up. This is your chance!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for lots of room. The white ring is a good place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just one stone to go!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay your last stone wherever you like. Keep well away from the others!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tremble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your dish is empty. A real game has more stones, so it gets much tighter!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Clumps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message>
        <source>Magnetic Chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay down your stones. Hold your breath.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned like this, a stone should disturb its neighbours least here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned like this, a stone should be safe here, and it spoils the most room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned like this, a stone should be safe here, and it leaves the most room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the calmest spot for your last stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is tight, but turned like this a stone should just hold here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nowhere looks safe, and here you should pick up the fewest stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} laid a stone safely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} laid their last stone safely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} had to pick a stone back up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} had to pick up {count} stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} ran out of time and lost the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bell rang on {name}&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stone must lie wholly inside the string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no stone of that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody may pass in a game with no turn limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time cannot run out in a game with no clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists stones that cannot be on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a stone that is not wholly inside the string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the stones that were on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cord may not be pulled in this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cord must keep its length, stay on the table and not cross itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cord may not be pulled over a stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solo game has exactly one seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fair finish is for three players or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your own: lay as many stones as you can before the first clump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed: {minutes} min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is played out, and players who are level play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With so many players, the plain race favours those who start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a waist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape of the string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of the string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cord may be pulled before placing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed stones: small, standard and large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field lens (a learning aid)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stones fewer</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head start for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get rid of your stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty magnetic stones are shared out equally. In your turn, lay one wholly inside the string. The first player to end a turn with none left wins the race.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mind the clump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones that come too near each other leap together, and a clump drags in more. You pick up every stone that clumps in your turn. A stone trembles when it is about to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press to lower your stone, and let go to lay it down. To lift it again, right click or slide out of the string. The wheel, two fingers or the Turn button turns it, and Shift makes every motion finer. A lowered stone can turn its neighbours and push them aside.

With keys: the arrows move, Q and E turn, Space lowers, Enter lays and Esc lifts. S takes another size, C takes the cord, and W has a screen reader say where you are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North and south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden mark is a stone&apos;s north. Stones that lie head to tail pull from furthest away. Side by side they can lie closer, and head to head they push apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a timed game one clock runs for the whole table. When it rings, the fewest stones in hand wins. An empty hand still wins at once, and a stone let go before the bell counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up offers other strings, a cord that may be pulled before placing (never over a stone), mixed stones, a head start, and a lens that shows the field. With a fair finish the round is played out, and players who are level get one more stone each until one is ahead. On your own, lay as many as you can before the first clump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>• Stones left over after sharing stay in the box.
• The string is 240 mm across for two players, 200 for three, 180 for four and 160 for five or six.
• You also pick up any stone that is no longer wholly inside the string.
• If stones clump or leave the string while yours is still in your hand, your turn ends.
• At the bell, equal counts share the win.
• In a timed game, whoever takes over 15 seconds loses the turn and picks up the stone laid last. Set-up can change that limit or switch it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field lens: a learning aid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level! One more stone each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once more, slowly…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stones laid</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new best: {count}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You laid {count}. Your best is {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stones left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Out of the play-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the ring, {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} lowers a stone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull the cord</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, drag the cord into a new shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go to lay it down. Right click or Esc lifts it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, lay a stone inside the string. Hold to lower it slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} pulls the cord into a new shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} came too close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} lays a stone {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n stones.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} took too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} are level, and play on with one more stone each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{distance} mm from the middle, toward {hour} o&apos;clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{stone} {place}, with its north at {hour} o&apos;clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest stone is {distance} mm away, toward {hour} o&apos;clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, Q or E: turn the stone
Shift: fine control
Arrows and Space: play by keys

A stone that trembles is about to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large stone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;layers and History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Moods</name>
    <message>
        <source>Just as I planned!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splendid!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abracadabra!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toads and turnips!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oh, bother.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How kind of you!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hee hee!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a pity!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>The game night could not be saved: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin the night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each game gives you a point for every player you beat, and {bonus} more for the win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of games, and one champion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginning another night ends this one, and its standings with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan another night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the standings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>{name}&apos;s chance of winning: {chance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{before} → {after} for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space plays and pauses. Left and Right step by a turn, Up and Down by a single move, and Page Up and Page Down go from mark to mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every secret is showing. Press Play, or drag along the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is not over yet. Looking back now would be taking notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new game, which does not count in the statistics.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move cannot be taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two seats have the same colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is for {fewest} to {most} players, not {count}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>{percent}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to see a revealed witch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cauldron answers without the Master&apos;s press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tone that rises with the pull on a held magnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeing and reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press once to see a secret and again to hide it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Name of player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour: {colour}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How shall we play?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint remembers everything for you, like taking notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{name} is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thank you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lot falls on {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} ({colour}), {level}. Press to change who plays this seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who starts? The lot decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Waz Baraz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Master has chosen in secret. Can you work out whom?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Witches picked by chance are the hardest to guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking about witch {witch} tells you the most, and only you see the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one set fits the answers, so there is nothing left to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this set fits all the answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sets that still fit number {count}: a guess is worth the risk now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sets that still fit number {count}: a guess is not worth the Master&apos;s 2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} lands on the start, which earns you a private question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} is your most telling card: it splits the sets that fit {yes} to {no}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} tells you less than another card would, but leaves you better placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card can tell you anything new, and the {card} leaves you best placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns to a right guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards were dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} chose the witches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} played the {card} and heard WAZ!, which cut the sets that fit to {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} played the {card} and met silence, which cut the sets that fit to {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} played the {card} and learnt nothing new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} completed a lap, and its point won {master} the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asked in private about witch {witch}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asked no question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} guessed right and scored 5 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} guessed wrong, which gave {master} 2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} did not risk a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards must be dealt first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Master must choose the witches first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card must be played first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card lies on the start: ask about a witch, or decline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card has been played: guess, or end the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Master is dealt no cards, and each other seat {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deal has more cards of one number than the box does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name exactly {count} different witches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one guess is allowed in a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a wrong guess, you must wait for the next lap.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It is too soon to guess: you do not know enough yet. Press “End turn”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hoo-hoo! You are Yellow. Here come your cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Master has picked 2 of these 20 witches in secret. Can you find out which?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card jumps round the circle, and asks about the witches it jumps over. Play your 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let us start with a small jump, over just two witches. Play your 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WAZ! That means yes: a secret witch is among those you jumped over, 1 and 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember that! Now end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink jumps on from your card. Listen to the answer!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No WAZ, only bubbles. So no secret witch is among 4 to 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your 10 would land right on Start. Play it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only your 10 lands right on Start, and that earns you a treat. Play the 10!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silence again: 12 to 20 are out. But each lap gives the Master a point, so be quick!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landing on Start lets you ask about one witch in secret. Was it 1 or 2? Ask about 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The WAZ came from 1 or 2, so that is the best thing to ask. Press witch 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not 1. So witch 2 must be one of them!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card has jumped over 3 or 11. One of those two is the other secret witch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But which? Do not risk it yet. End your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink plays a card, and dares to guess…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 and 3 is wrong, and that gives the Master 2 points. But now you know!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press “Guess”, pick witches 2 and 11, and name them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can win right now! It is not 1 or 3, so press “Guess” and name 2 and 11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! You score 5. In a real game you would be the next Master, and 21 points win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You found both witches. You are ready for a real game!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the Master&apos;s witches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One player is the Master, and secretly chooses two of the twenty witches (three in the hard game). The others take turns to work out which. The Master has no turns: he only answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your card is laid that many spaces on from the marker, the card played last. It asks about the witches between the two: from 4, a 4 lands on 8 and asks about 5, 6 and 7. You take the old marker into your hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WAZ, or silence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If at least one chosen witch is among them, the Master presses the cauldron and it roars WAZ! If none is, it only bubbles. Remember well: only the latest answer stays on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master scores 1 point. If yours lands exactly on it, you may also ask about any one witch. Everybody hears which, but only you see the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once in your turn, before or after your card, you may name all the chosen witches. If you are right, you score 5 points and become the Master. If not, the Master scores 2, and nobody learns which part was wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cones count points round the circle. The first to go all the way round, with 21 points, wins at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The witches lie clockwise in the order of their numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are three movement cards each of 6 and 7, and two each of 3, 4, 5, 8, 9 and 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands are open: the panel shows everybody&apos;s cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The witch of a private question is named aloud, and the answer is yes or no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may guess before your card or after it. After a wrong guess before it, you still play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new Master gives his cards to the old one, the marker goes back to Start, and the player on his left begins.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message>
        <source>Two witches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three witches (hard)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The Master hides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a wrong guess, you may not guess again until the next lap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers and wrong guesses of the round stay in sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The app is always the Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is the first Master?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The app will be the Master all game: beat it to the finish.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>Wrong!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play card {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick {witches}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about {witch}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a chosen witch among {span}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is {witch} one of the chosen?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cauldron. Press to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always answer for me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards are shuffled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, play a card to ask about some witches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, you landed on Start! Ask in private about any one witch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, make a guess or end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To name witches, press “Guess” first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Master is about to choose the witches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, you are the Master. Choose {count} witches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody can see! Press “Choose in secret”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose in secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the cauldron choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, pick the {count} witches that the others must find.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, pick {count} witches. A wrong guess gives the Master 2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WAZ!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lap!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card {number}, {count} in hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{witch}, picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{space}. The marker, card {number}, lies here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WAZ! A chosen witch is among {span}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silence. No chosen witch is among {span}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks about {span}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lap: 1 point for the Master.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lands on Start: a private question for you!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: 5 points for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong: 2 points for the Master.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WAZ: {list}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silence: {list}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong: {list}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notebook is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} names {witches}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The witches are chosen. The hunt begins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} plays {card} and asks about {span}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lap is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} scores %n points and now has {total}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} asks in private about {witch}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! It was {witches}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong! At least one of {witches} was not chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is the new Master, and {old} takes the cards.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>Who could have known?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} chose {witches}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{witch}, chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here on, everybody could have known: {witches}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here on, {names} could have known: {witches}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} could not know yet, and guessed right: 1 in {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n sets fit</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it up to move {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. Play on, or use Save As to keep it elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program opened the log. It is at {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest moves could not be saved: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave without them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorry, something went wrong in the app. The log in the Help menu has the details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be saved: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
