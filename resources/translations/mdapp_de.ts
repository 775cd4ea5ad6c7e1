<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. An unofficial edition of three table games, with original art and sound. It is built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Version {version}. Eine inoffizielle Ausgabe dreier Gesellschaftsspiele mit eigenen Bildern und Klängen. Sie baut auf Qt und PySide6 auf, die unter der GNU LGPL, Version 3, verwendet werden.</translation>
    </message>
    <message>
        <source>Licences of the parts that others made</source>
        <translation>Lizenzen fremder Bestandteile</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <translation>Fair gespielt</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <translation>Bis zum Schluss dabei.</translation>
    </message>
    <message>
        <source>Never lost a witch</source>
        <translation>Keine Hexe verloren</translation>
    </message>
    <message>
        <source>Every takeoff was the right witch.</source>
        <translation>Jeder Abflug war die richtige Hexe.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <translation>Spitze Ellbogen</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <translation>
            <numerusform>Hat %n Hexe weggeschubst.</numerusform>
            <numerusform>Hat %n Hexen weggeschubst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never gave up</source>
        <translation>Nie aufgegeben</translation>
    </message>
    <message numerus="yes">
        <source>Was shoved %n times, and danced on.</source>
        <translation>
            <numerusform>Wurde %n-mal geschubst und tanzte weiter.</numerusform>
            <numerusform>Wurde %n-mal geschubst und tanzte weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <translation>Gutes Herz</translation>
    </message>
    <message numerus="yes">
        <source>Flew %n witches home for somebody else.</source>
        <translation>
            <numerusform>Hat %n Hexe für andere heimgeflogen.</numerusform>
            <numerusform>Hat %n Hexen für andere heimgeflogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Luckiest hand</source>
        <translation>Glückshand</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <translation>
            <numerusform>Hat %n Sechs gewürfelt.</numerusform>
            <numerusform>Hat %n Sechsen gewürfelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <translation>Spürnase</translation>
    </message>
    <message numerus="yes">
        <source>Peeked under %n hats.</source>
        <translation>
            <numerusform>Hat unter %n Hut gespickt.</numerusform>
            <numerusform>Hat unter %n Hüte gespickt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <translation>Leichte Füße</translation>
    </message>
    <message numerus="yes">
        <source>Danced over %n stones.</source>
        <translation>
            <numerusform>Ist über %n Stein getanzt.</numerusform>
            <numerusform>Ist über %n Steine getanzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <translation>Der größte Klumpen</translation>
    </message>
    <message numerus="yes">
        <source>Set off %n stones at once.</source>
        <translation>
            <numerusform>Hat %n Stein auf einmal ausgelöst.</numerusform>
            <numerusform>Hat %n Steine auf einmal ausgelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nerven aus Stahl</translation>
    </message>
    <message>
        <source>Never had to pick up a stone.</source>
        <translation>Musste nie einen Stein aufnehmen.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <translation>Engste Lücke</translation>
    </message>
    <message numerus="yes">
        <source>Found room among %n stones.</source>
        <translation>
            <numerusform>Fand Platz neben %n Stein.</numerusform>
            <numerusform>Fand Platz zwischen %n Steinen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Längste Serie</translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones in a row.</source>
        <translation>
            <numerusform>Hat %n Stein in Folge gelegt.</numerusform>
            <numerusform>Hat %n Steine in Folge gelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stone collector</source>
        <translation>Steinesammlung</translation>
    </message>
    <message numerus="yes">
        <source>Gathered up %n stones.</source>
        <translation>
            <numerusform>Hat %n Stein eingesammelt.</numerusform>
            <numerusform>Hat %n Steine eingesammelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle fingers</source>
        <translation>Sanfte Finger</translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones safely.</source>
        <translation>
            <numerusform>Hat %n Stein sicher gelegt.</numerusform>
            <numerusform>Hat %n Steine sicher gelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <translation>Nie getäuscht</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <translation>Jedes Mal richtig geraten.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <translation>Listigster Meister</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <translation>
            <numerusform>Hat als Meister %n Punkt geholt.</numerusform>
            <numerusform>Hat als Meister %n Punkte geholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <translation>Hexen entdeckt</translation>
    </message>
    <message numerus="yes">
        <source>Solved %n rounds.</source>
        <translation>
            <numerusform>Hat %n Runde gelöst.</numerusform>
            <numerusform>Hat %n Runden gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <translation>Lautester Kessel</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <translation>
            <numerusform>Ließ den Kessel %n-mal brüllen.</numerusform>
            <numerusform>Ließ den Kessel %n-mal brüllen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <translation>Am mutigsten</translation>
    </message>
    <message numerus="yes">
        <source>Dared %n guesses.</source>
        <translation>
            <numerusform>Hat %n-mal geraten.</numerusform>
            <numerusform>Hat %n-mal geraten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <translation>Flüsterstimme</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in private.</source>
        <translation>
            <numerusform>Hat %n geheime Frage gestellt.</numerusform>
            <numerusform>Hat %n geheime Fragen gestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <translation>Voller Fragen</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <translation>
            <numerusform>Hat den Kessel %n-mal gefragt.</numerusform>
            <numerusform>Hat den Kessel %n-mal gefragt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Great company</source>
        <translation>Gute Gesellschaft</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <translation>Hat für mehr Spaß gesorgt.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <translation>Geheimtipp</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <translation>Gewinnt vielleicht das nächste Spiel.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Mutiges Herz</translation>
    </message>
    <message>
        <source>Rising star</source>
        <translation>Neuer Stern</translation>
    </message>
    <message>
        <source>Has one more game&apos;s practice now.</source>
        <translation>Hat jetzt ein Spiel mehr Übung.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <translation>Ehrengast</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <translation>Ohne dich wäre es nur halb so schön.</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <translation>Hat sich richtig Mühe gegeben.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>Badges: {earned} of {count}</source>
        <translation>Abzeichen: {earned} von {count}</translation>
    </message>
    <message>
        <source>Next to try for</source>
        <translation>Deine nächsten Ziele</translation>
    </message>
    <message>
        <source>Earned.</source>
        <translation>Verdient.</translation>
    </message>
    <message>
        <source>Not yet earned.</source>
        <translation>Noch nicht verdient.</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <translation>Gutes Gedächtnis</translation>
    </message>
    <message>
        <source>Fly four witches home in one dance, and never the wrong one.</source>
        <translation>Fliege in einem Tanz vier Hexen heim, und nie die falsche.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <translation>Platz da!</translation>
    </message>
    <message>
        <source>Shove other people&apos;s witches five times in one dance.</source>
        <translation>Schubse in einem Tanz fünfmal fremde Hexen.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Ruhige Hand</translation>
    </message>
    <message>
        <source>Lay eight stones in a row without a clump.</source>
        <translation>Lege acht Steine in Folge ohne Klumpen.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <translation>Klack!</translation>
    </message>
    <message>
        <source>Set off a clump of five stones.</source>
        <translation>Löse einen Klumpen aus fünf Steinen aus.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Gedanken lesen</translation>
    </message>
    <message>
        <source>Name the Master&apos;s witches within eight turns of a round.</source>
        <translation>Nenne die Hexen des Meisters in den ersten acht Zügen einer Runde.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <translation>Listiger Meister</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <translation>Hole als Meister acht Punkte in einer Runde.</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <translation>Gewinne ein Spiel.</translation>
    </message>
    <message>
        <source>Full table</source>
        <translation>Voller Tisch</translation>
    </message>
    <message>
        <source>Finish a game of six players.</source>
        <translation>Beende ein Spiel zu sechst.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Multitalent</translation>
    </message>
    <message>
        <source>Win each of the games.</source>
        <translation>Gewinne jedes der Spiele.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>Hattrick</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <translation>Gewinne drei Spiele in Folge.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <translation>Gewinne einen Spieleabend.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <translation>Riesen besiegt</translation>
    </message>
    <message>
        <source>Beat an expert computer player.</source>
        <translation>Besiege einen Computer der Stufe Profi.</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <translation>Neues Abzeichen: {badge}</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <translation>Wanderer</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <translation>Sammle 25 Sterne.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Sterngucker</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <translation>Sammle 120 Sterne.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <translation>Auf dem Gipfel</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <translation>Besiege den Rivalen auf dem Brocken.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <translation>{page} von {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <translation>Hellblau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pink</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>For your eyes only</source>
        <translation>Nur für deine Augen</translation>
    </message>
    <message>
        <source>Only {name} may look</source>
        <translation>Nur {name} darf hinsehen</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Alle anderen schauen bitte weg.</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Zeigen oder verbergen</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Zum Ansehen halten</translation>
    </message>
    <message>
        <source>A screen reader will speak the secret aloud. Use headphones.</source>
        <translation>Ein Screenreader liest das Geheimnis laut vor. Nimm Kopfhörer.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Sonst schaut niemand zu</translation>
    </message>
    <message>
        <source>Everybody may look again</source>
        <translation>Alle dürfen wieder hinsehen</translation>
    </message>
    <message>
        <source>You may look again!</source>
        <translation>Ihr dürft wieder schauen!</translation>
    </message>
    <message>
        <source>Secret! Only {name} may look.</source>
        <translation>Geheim! Nur {name} darf schauen.</translation>
    </message>
    <message>
        <source>Your secret is hidden. Call the others back, and press once they are looking.</source>
        <translation>Dein Geheimnis ist versteckt. Ruf die anderen zurück und drück, wenn sie hinschauen.</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Magic Dance</source>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>Alle Hexen sehen gleich aus. Welche sind deine?</translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation>Wie wäre es mit dieser?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so she must join the dance first.</source>
        <translation>Deine Hexe wartet, also muss sie zuerst in den Tanz.</translation>
    </message>
    <message>
        <source>A 6 brings in a neutral witch, and this one suits you best.</source>
        <translation>Eine 6 bringt eine neutrale Hexe herein, und diese passt dir am besten.</translation>
    </message>
    <message>
        <source>No move is good just now, and this one does the least harm.</source>
        <translation>Kein Zug ist gerade gut, und dieser schadet am wenigsten.</translation>
    </message>
    <message>
        <source>Right takeoffs</source>
        <translation>Richtige Abflüge</translation>
    </message>
    <message>
        <source>{name} rolled a {die}.</source>
        <translation>{name} hat eine {die} gewürfelt.</translation>
    </message>
    <message>
        <source>{name} brought {witch} into the dance.</source>
        <translation>{name} hat {witch} in den Tanz gebracht.</translation>
    </message>
    <message>
        <source>{name} moved {witch} on.</source>
        <translation>{name} hat {witch} weitergezogen.</translation>
    </message>
    <message>
        <source>{name} walked {witch} past her exit.</source>
        <translation>{name} hat {witch} am Ausgang vorbeigezogen.</translation>
    </message>
    <message>
        <source>{name} shoved {witch} back.</source>
        <translation>{name} hat {witch} zurückgeschubst.</translation>
    </message>
    <message>
        <source>{name} flew a witch home.</source>
        <translation>{name} hat eine Hexe ins Ziel gebracht.</translation>
    </message>
    <message>
        <source>{name} flew the winning witch home.</source>
        <translation>{name} hat die entscheidende Hexe ins Ziel gebracht.</translation>
    </message>
    <message>
        <source>{name} flew the wrong witch, a gift to {other}.</source>
        <translation>{name} hat die falsche Hexe fliegen lassen: ein Geschenk für {other}.</translation>
    </message>
    <message>
        <source>{name} peeked at {witch}.</source>
        <translation>{name} hat sich {witch} heimlich angesehen.</translation>
    </message>
    <message>
        <source>Every witch was shown once.</source>
        <translation>Alle Hexen wurden einmal gezeigt.</translation>
    </message>
    <message>
        <source>{owner}&apos;s witch</source>
        <translation>eine Hexe von {owner}</translation>
    </message>
    <message>
        <source>their own witch</source>
        <translation>eine eigene Hexe</translation>
    </message>
    <message>
        <source>a neutral witch</source>
        <translation>eine neutrale Hexe</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Würfle zuerst.</translation>
    </message>
    <message>
        <source>The die has already been rolled.</source>
        <translation>Es wurde schon gewürfelt.</translation>
    </message>
    <message>
        <source>Your own witch must come in from her start area first.</source>
        <translation>Zuerst muss deine eigene Hexe von ihrem Warteplatz herein.</translation>
    </message>
    <message>
        <source>On a 6, a waiting neutral witch must come in.</source>
        <translation>Bei einer 6 muss eine wartende neutrale Hexe herein.</translation>
    </message>
    <message>
        <source>You have no witch of that colour to bring in.</source>
        <translation>Du hast keine Hexe dieser Farbe, die herein könnte.</translation>
    </message>
    <message>
        <source>No witch stands on that space.</source>
        <translation>Auf diesem Stein steht keine Hexe.</translation>
    </message>
    <message>
        <source>You cannot take off from that strip.</source>
        <translation>Von dieser Startbahn darfst du nicht abheben.</translation>
    </message>
    <message>
        <source>The roll is too low for her to reach that strip.</source>
        <translation>Der Wurf reicht nicht bis zu dieser Startbahn.</translation>
    </message>
    <message>
        <source>Only a 6 allows a peek.</source>
        <translation>Spicken darfst du nur bei einer 6.</translation>
    </message>
    <message>
        <source>Two players need &quot;neutrals&quot;: two different colours that neither plays.</source>
        <translation>Ein Spiel zu zweit braucht &quot;neutrals&quot;: zwei verschiedene Farben, die niemand spielt.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>Nur ein Spiel zu zweit hat &quot;neutrals&quot;.</translation>
    </message>
    <message>
        <source>Home for {name}!</source>
        <translation>Im Ziel für {name}!</translation>
    </message>
    <message>
        <source>Oops! A gift for {name}</source>
        <translation>Hoppla! Ein Geschenk für {name}</translation>
    </message>
    <message>
        <source>{name} rolled {die}.</source>
        <translation>{name} würfelt eine {die}.</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <translation>{home} von {goal} im Ziel</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Lass die markierte Hexe abheben.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Spicke bei der markierten Hexe.</translation>
    </message>
    <message>
        <source>Walk the marked witch.</source>
        <translation>Zieh die markierte Hexe weiter.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, bitte würfeln.</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose a neutral witch to bring in.</source>
        <translation>{name}, du hast eine {die}. Welche neutrale Hexe soll herein?</translation>
    </message>
    <message>
        <source>Peek instead</source>
        <translation>Lieber spicken</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose any witch.</source>
        <translation>{name}, du hast eine {die}. Wähle irgendeine Hexe.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>Weiterziehen</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>{name}, choose a witch to peek at.</source>
        <translation>{name}, bei welcher Hexe willst du spicken?</translation>
    </message>
    <message>
        <source>Show all witches once</source>
        <translation>Alle Hexen einmal zeigen</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>Der Würfel zeigt {die}</translation>
    </message>
    <message>
        <source>{place}, can take off</source>
        <translation>{place}, kann abheben</translation>
    </message>
    <message>
        <source>Bring in a witch of {colour}.</source>
        <translation>Eine Hexe von {colour} hereinbringen.</translation>
    </message>
    <message>
        <source>Who is the oldest, and starts?</source>
        <translation>Wer ist am ältesten?</translation>
    </message>
    <message>
        <source>{count}, as usual</source>
        <translation>{count}, wie üblich</translation>
    </message>
    <message>
        <source>Witches each</source>
        <translation>Hexen pro Person</translation>
    </message>
    <message>
        <source>A longer look at each revealed witch</source>
        <translation>Aufgedeckte Hexen länger zeigen</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join the dance to muddle you.</source>
        <translation>Zu zweit tanzen vier neutrale Hexen mit, um euch zu verwirren.</translation>
    </message>
    <message>
        <source>Neutral colour picked by {name}</source>
        <translation>Neutrale Farbe von {name}</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Roll and enter</source>
        <translation>Würfeln und hereinkommen</translation>
    </message>
    <message>
        <source>The oldest player starts. Roll the die. While you have a witch in your start area, you must bring one in: the stone at your arrow is her first step. A 6 gives no second roll.</source>
        <translation>Wer am ältesten ist, beginnt. Würfle. Solange Hexen auf deinem Warteplatz stehen, musst du eine hereinbringen: Der Stein an deinem Pfeil ist ihr erster Schritt. Nach einer 6 wird nicht noch einmal gewürfelt.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Zieh jede Hexe</translation>
    </message>
    <message>
        <source>Once your start area is empty, move any witch clockwise by the die, yours or not. Walk a rival&apos;s witch past her exit, and she has to go all the way round again. Nobody may pass.</source>
        <translation>Ist dein Warteplatz leer, ziehst du irgendeine Hexe um die Augenzahl im Uhrzeigersinn, ob deine oder nicht. Ziehst du eine fremde Hexe an ihrem Ausgang vorbei, muss sie noch einmal ganz herum. Passen darf niemand.</translation>
    </message>
    <message>
        <source>Shove</source>
        <translation>Schubsen</translation>
    </message>
    <message>
        <source>Land exactly on another witch, and she shows her colour to all and goes back 7 stones. If that stone is taken she goes back 7 more, until she finds a free one.</source>
        <translation>Landest du genau auf einer anderen Hexe, zeigt sie allen ihre Farbe und geht 7 Steine zurück. Ist der Stein besetzt, geht sie weitere 7 zurück, bis sie einen freien findet.</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Spicken</translation>
    </message>
    <message>
        <source>On a 6 you may look at one witch&apos;s colour in secret instead of moving. The others see which witch, but not her colour.</source>
        <translation>Bei einer 6 darfst du dir heimlich die Farbe einer Hexe ansehen, statt zu ziehen. Die anderen sehen, welche Hexe es ist, aber nicht ihre Farbe.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>So gilt es in dieser Ausgabe</translation>
    </message>
    <message>
        <source>• A witch who is entering never takes off.
• Taking off is never compulsory.
• You may peek only once your start area is empty.
• You pick which neutral colour comes in.</source>
        <translation>• Eine Hexe, die gerade hereinkommt, hebt nie ab.
• Abheben ist nie Pflicht.
• Spicken darfst du erst, wenn dein Warteplatz leer ist.
• Du wählst, welche neutrale Farbe hereinkommt.</translation>
    </message>
    <message>
        <source>Neutral: {colour}</source>
        <translation>Neutral: {colour}</translation>
    </message>
    <message>
        <source>{name}&apos;s witch</source>
        <translation>Hexe von {name}</translation>
    </message>
    <message>
        <source>Stone {number}</source>
        <translation>Stein {number}</translation>
    </message>
    <message>
        <source>a witch of {colour}</source>
        <translation>eine Hexe von {colour}</translation>
    </message>
    <message>
        <source>a witch</source>
        <translation>eine Hexe</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>entrance of {colour}</source>
        <translation>Eingang von {colour}</translation>
    </message>
    <message>
        <source>exit of {colour}</source>
        <translation>Ausgang von {colour}</translation>
    </message>
    <message numerus="yes">
        <source>Start area of {colour}. %n witches are waiting.</source>
        <translation>
            <numerusform>Warteplatz von {colour}. %n Hexe wartet.</numerusform>
            <numerusform>Warteplatz von {colour}. %n Hexen warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} würfelt eine {die}.</translation>
    </message>
    <message>
        <source>A witch of {colour} enters and lands on stone {to}.</source>
        <translation>Eine Hexe von {colour} kommt herein und landet auf Stein {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from stone {start} to stone {to}.</source>
        <translation>{name} zieht eine Hexe von Stein {start} auf Stein {to}.</translation>
    </message>
    <message>
        <source>The witch who stood there is {colour}. She is shoved back to stone {to}.</source>
        <translation>Die Hexe, die dort stand, gehört zu {colour}. Sie wird auf Stein {to} zurückgeschubst.</translation>
    </message>
    <message>
        <source>The witch from stone {start} takes off. She is {colour}, and counts for {name}.</source>
        <translation>Die Hexe von Stein {start} hebt ab. Sie gehört zu {colour} und zählt für {name}.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on stone {at}.</source>
        <translation>{name} spickt bei der Hexe auf Stein {at}.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} würfelt…</translation>
    </message>
    <message>
        <source>{name} brings a witch into the dance.</source>
        <translation>{name} bringt eine Hexe in den Tanz.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} zieht eine Hexe.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} spickt bei einer Hexe.</translation>
    </message>
    <message>
        <source>Everybody, have a good look!</source>
        <translation>Schaut alle gut hin!</translation>
    </message>
    <message>
        <source>Fly all your witches home.</source>
        <translation>Fliege alle deine Hexen heim.</translation>
    </message>
    <message>
        <source>Fewer witches to remember.</source>
        <translation>Weniger Hexen zum Merken.</translation>
    </message>
    <message>
        <source>She shows her colour for four seconds.</source>
        <translation>Sie zeigt ihre Farbe vier Sekunden lang.</translation>
    </message>
    <message>
        <source>Two witches of this colour dance for nobody.</source>
        <translation>Zwei Hexen dieser Farbe tanzen für niemanden.</translation>
    </message>
    <message>
        <source>She is yours, and she can reach your cliff. Let her fly!</source>
        <translation>Sie gehört dir und erreicht deine Klippe. Lass sie fliegen!</translation>
    </message>
    <message>
        <source>She has the colour of that cliff, so she will count for you.</source>
        <translation>Sie hat die Farbe dieser Klippe und zählt also für dich.</translation>
    </message>
    <message>
        <source>No step helps much just now, so find out who she is.</source>
        <translation>Gerade hilft kein Zug viel, also finde heraus, wer sie ist.</translation>
    </message>
    <message>
        <source>She bumps your own witch back, to where she can soon fly home.</source>
        <translation>Sie schubst deine Hexe dorthin zurück, wo sie bald heimfliegen kann.</translation>
    </message>
    <message>
        <source>She bumps somebody else&apos;s witch away from her cliff.</source>
        <translation>Sie schubst eine fremde Hexe von ihrer Klippe weg.</translation>
    </message>
    <message>
        <source>She is not yours. She will miss her cliff, and must go all the way round!</source>
        <translation>Sie gehört nicht dir. Sie verpasst ihre Klippe und muss noch einmal ganz herum!</translation>
    </message>
    <message>
        <source>She is yours, and next time she may fly home.</source>
        <translation>Sie gehört dir und kann nächstes Mal vielleicht heimfliegen.</translation>
    </message>
    <message>
        <source>She is yours, and she gets closer to your cliff.</source>
        <translation>Sie gehört dir und kommt deiner Klippe näher.</translation>
    </message>
    <message>
        <source>She is neutral, and gets closer to her cliff. You can fly her from there.</source>
        <translation>Sie ist neutral und kommt ihrer Klippe näher. Dort kannst du sie fliegen lassen.</translation>
    </message>
    <message>
        <source>She is not yours. Move her to fool the others, while yours wait in good places.</source>
        <translation>Sie gehört nicht dir. Täusch damit die anderen, während deine gut stehen bleiben.</translation>
    </message>
    <message>
        <source>{name} took a private look.</source>
        <translation>{name} hat heimlich nachgeschaut.</translation>
    </message>
    <message>
        <source>You have no private look left.</source>
        <translation>Du hast keinen geheimen Blick mehr.</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>Pass auf, wo deine Hexen landen!</translation>
    </message>
    <message>
        <source>The witch who stood there is shoved back to stone {to}.</source>
        <translation>Die Hexe, die dort stand, wird auf Stein {to} zurückgeschubst.</translation>
    </message>
    <message>
        <source>Roll everybody in</source>
        <translation>Alle einwürfeln</translation>
    </message>
    <message>
        <source>Which are mine? ({count})</source>
        <translation>Meine Hexen ({count})</translation>
    </message>
    <message>
        <source>Be the first to fly all your witches to your cliff. The catch: every witch looks the same, so you must remember which are yours.</source>
        <translation>Flieg zuerst alle deine Hexen zu deiner Klippe. Der Haken: Alle Hexen sehen gleich aus, du musst dir also merken, welche deine sind.</translation>
    </message>
    <message>
        <source>If the roll takes a witch beyond your exit, you may fly her to your cliff. She is revealed. If she is somebody else&apos;s, she flies to that player&apos;s cliff instead: a gift that can win the game.</source>
        <translation>Führt der Wurf eine Hexe über deinen Ausgang hinaus, darfst du sie zu deiner Klippe fliegen. Sie wird aufgedeckt. Gehört sie jemand anderem, fliegt sie zu dessen Klippe: ein Geschenk, das das Spiel entscheiden kann.</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6 you must bring one in while any waits. You may take off from your own cliff or a neutral one: a witch of that cliff&apos;s colour counts for you, and any other for your opponent.</source>
        <translation>Zwei neutrale Farben machen mit je zwei Hexen mit. Bei einer 6 musst du eine einsetzen, solange eine wartet. Du darfst von deiner oder einer neutralen Klippe abheben: Eine Hexe in der Farbe der Klippe zählt für dich, jede andere für deinen Gegner.</translation>
    </message>
    <message numerus="yes">
        <source>%n witches at home win.</source>
        <translation>
            <numerusform>%n Hexe daheim gewinnt.</numerusform>
            <numerusform>%n Hexen daheim gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The neutral colours are {colours}.</source>
        <translation>Die neutralen Farben sind {colours}.</translation>
    </message>
    <message numerus="yes">
        <source>{colour} has %n private looks at their own witches, which cost no turn.</source>
        <translation>
            <numerusform>{colour} hat %n geheimen Blick auf die eigenen Hexen, der keinen Zug kostet.</numerusform>
            <numerusform>{colour} hat %n geheime Blicke auf die eigenen Hexen, die keinen Zug kosten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The witches of {colours} wear no masks.</source>
        <translation>Die Hexen von {colours} tragen keine Masken.</translation>
    </message>
    <message>
        <source>Hold her down to see whose she is.</source>
        <translation>Halte sie gedrückt, um zu sehen, wem sie gehört.</translation>
    </message>
    <message>
        <source>These are yours!</source>
        <translation>Das sind deine!</translation>
    </message>
    <message>
        <source>None is yours.</source>
        <translation>Keine ist deine.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>Welche Hexen sind deine?</translation>
    </message>
    <message numerus="yes">
        <source>%n private looks</source>
        <translation>
            <numerusform>%n geheimer Blick</numerusform>
            <numerusform>%n geheime Blicke</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <translation>Ohne Masken</translation>
    </message>
    <message>
        <source>A look shows you your own witches. Without masks, everybody sees them.</source>
        <translation>Ein Blick zeigt dir deine Hexen. Ohne Masken sehen sie alle.</translation>
    </message>
    <message>
        <source>Help with memory</source>
        <translation>Hilfe beim Merken</translation>
    </message>
    <message numerus="yes">
        <source>Fly %n witches to the cliff with your sign. Remember which are yours!</source>
        <translation>
            <numerusform>Flieg %n Hexe zur Klippe mit deinem Zeichen. Merk dir, welche deine ist!</numerusform>
            <numerusform>Flieg %n Hexen zur Klippe mit deinem Zeichen. Merk dir, welche deine sind!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you too, if you fly her from her own cliff.</source>
        <translation>Auch eine neutrale Hexe zählt für dich, wenn du sie von ihrer Klippe fliegen lässt.</translation>
    </message>
    <message>
        <source>You may move any witch. On a 6 you may peek instead.</source>
        <translation>Du darfst jede Hexe ziehen. Bei einer 6 darfst du stattdessen spicken.</translation>
    </message>
    <message>
        <source>{name} takes a private look.</source>
        <translation>{name} schaut heimlich nach.</translation>
    </message>
    <message>
        <source>Is she yours?</source>
        <translation>Ist sie deine?</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>Sie kann abheben!</translation>
    </message>
    <message>
        <source>A witch enters and lands on stone {to}.</source>
        <translation>Eine Hexe kommt herein und landet auf Stein {to}.</translation>
    </message>
    <message>
        <source>The witch from stone {start} takes off.</source>
        <translation>Die Hexe von Stein {start} hebt ab.</translation>
    </message>
    <message>
        <source>Bump! She is {colour}.</source>
        <translation>Rums! Ihre Farbe ist {colour}.</translation>
    </message>
    <message>
        <source>She is {colour}, and counts for {name}.</source>
        <translation>Ihre Farbe ist {colour}, und sie zählt für {name}.</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Farbe ansehen</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose any witch, or peek instead.</source>
        <translation>{name}, du hast eine {die}. Wähle irgendeine Hexe oder spicke.</translation>
    </message>
    <message>
        <source>{name}, is she yours? Then take off. If not, move on.</source>
        <translation>{name}, ist es deine? Dann heb ab. Wenn nicht, zieh weiter.</translation>
    </message>
    <message>
        <source>{name}, is she a neutral {colour}? Then take off. If not, move on.</source>
        <translation>{name}, ist sie eine neutrale von {colour}? Dann heb ab. Wenn nicht, zieh weiter.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Ein Tipp wählt eine Hexe für dich und sagt, warum.</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name} hebt ab!</translation>
    </message>
    <message numerus="yes">
        <source>Shoved! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Geschubst! Die Hexe muss %n Feld zurück.</numerusform>
            <numerusform>Geschubst! Die Hexe muss %n Felder zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch has that cliff&apos;s colour, so she can go home.</source>
        <translation>Diese Hexe hat die Farbe der Klippe und kann heimfliegen.</translation>
    </message>
    <message>
        <source>This witch may have that cliff&apos;s colour. It&apos;s worth the risk.</source>
        <translation>Diese Hexe könnte die Farbe der Klippe haben. Das Risiko lohnt sich.</translation>
    </message>
    <message>
        <source>A peek costs one step, and a wrong takeoff costs four.</source>
        <translation>Spicken kostet einen Schritt, falsches Abheben vier.</translation>
    </message>
    <message>
        <source>This shoves a witch back to where her cliff is near.</source>
        <translation>Das schubst eine Hexe zurück in die Nähe ihrer Klippe.</translation>
    </message>
    <message>
        <source>Next turn, this witch may reach her cliff.</source>
        <translation>Im nächsten Zug kann diese Hexe ihre Klippe erreichen.</translation>
    </message>
    <message>
        <source>This roll takes her well on the way to her cliff.</source>
        <translation>Dieser Wurf bringt sie ihrer Klippe ein gutes Stück näher.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>Diese Hexe will tanzen!</translation>
    </message>
    <message>
        <source>She can go home!</source>
        <translation>Sie kann heimfliegen!</translation>
    </message>
    <message>
        <source>She gets closer to home!</source>
        <translation>Sie kommt näher nach Hause!</translation>
    </message>
    <message>
        <source>Let&apos;s see her colour!</source>
        <translation>Schauen wir nach ihrer Farbe!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Die anderen Hexen können warten.</translation>
    </message>
    <message>
        <source>{name} got {witch} home.</source>
        <translation>{name} hat {witch} heimgebracht.</translation>
    </message>
    <message>
        <source>{name} got the last witch home before dawn.</source>
        <translation>{name} hat die letzte Hexe vor dem Morgen heimgebracht.</translation>
    </message>
    <message>
        <source>That witch is safe on her shield.</source>
        <translation>Diese Hexe ist auf ihrem Schild sicher.</translation>
    </message>
    <message>
        <source>Nobody takes off until everybody has had two turns.</source>
        <translation>Niemand hebt ab, bevor alle zweimal dran waren.</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Bring in a witch.</source>
        <translation>{name}, du hast eine {die}. Bring eine Hexe herein.</translation>
    </message>
    <message>
        <source>Taking off before dawn</source>
        <translation>Abheben vor dem Morgen</translation>
    </message>
    <message numerus="yes">
        <source>The night has %n steps.</source>
        <translation>
            <numerusform>Die Nacht hat %n Schritt.</numerusform>
            <numerusform>Die Nacht hat %n Schritte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>Jede Farbe hat %n Hexe.</numerusform>
            <numerusform>Jede Farbe hat %n Hexen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once your start area is empty, move any witch clockwise by the die. Don&apos;t move her past her cliff! A witch who has just come in can be shoved back to it: that&apos;s a short cut.</source>
        <translation>Ist dein Warteplatz leer, zieh eine beliebige Hexe im Uhrzeigersinn. Aber nicht an ihrer Klippe vorbei! Eine Hexe, die gerade hereinkam, kann dorthin zurückgeschubst werden: eine Abkürzung.</translation>
    </message>
    <message>
        <source>On a 6 you may peek at one witch instead of moving. Everybody sees her colour.</source>
        <translation>Bei einer 6 darfst du bei einer Hexe spicken, statt zu ziehen. Alle sehen ihre Farbe.</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own. Get all the witches home before the sun rises, and you all win. Every turn brings the dawn one step nearer. The last step still counts.</source>
        <translation>Diese Spielart gibt es nur in dieser Ausgabe. Bringt alle Hexen vor Sonnenaufgang heim, dann gewinnt ihr alle. Mit jedem Zug kommt der Morgen einen Schritt näher. Der letzte Schritt zählt noch.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <translation>Vor dem Morgen</translation>
    </message>
    <message>
        <source>Anybody may take off at any cliff that the roll reaches. A witch of that colour is home. Any other shows her colour and goes back 7 spaces, and the dawn comes 3 more steps nearer.</source>
        <translation>Alle dürfen an jeder Klippe abheben, die der Wurf erreicht. Eine Hexe dieser Farbe ist daheim. Jede andere zeigt ihre Farbe und geht 7 Felder zurück, und der Morgen kommt 3 weitere Schritte näher.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. On the shields before their cliff, nobody else may move them, but they can still be shoved. Nobody takes off until everybody has had two turns.</source>
        <translation>Die Hexen der Kleinen tragen keine Masken. Auf den Schilden vor ihrer Klippe darf sie sonst niemand ziehen, aber schubsen schon. Niemand hebt ab, bevor alle zweimal dran waren.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Das kleine Kind</translation>
    </message>
    <message>
        <source>Get all the witches home, together.</source>
        <translation>Bringt zusammen alle Hexen heim.</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>Allein spielst du drei Farben.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Ihr gewinnt oder verliert zusammen.</translation>
    </message>
    <message>
        <source>For {names}: the witches wear no masks, and are safe near their cliff.</source>
        <translation>Für {names}: Die Hexen tragen keine Masken und sind nahe ihrer Klippe sicher.</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>Hoppla! Falsche Klippe!</translation>
    </message>
    <message>
        <source>Is this a blue witch?</source>
        <translation>Ist das eine blaue Hexe?</translation>
    </message>
    <message>
        <source>Is this a light blue witch?</source>
        <translation>Ist das eine hellblaue Hexe?</translation>
    </message>
    <message>
        <source>Is this a red witch?</source>
        <translation>Ist das eine rote Hexe?</translation>
    </message>
    <message>
        <source>Is this a green witch?</source>
        <translation>Ist das eine grüne Hexe?</translation>
    </message>
    <message>
        <source>Is this a yellow witch?</source>
        <translation>Ist das eine gelbe Hexe?</translation>
    </message>
    <message>
        <source>Is this a pink witch?</source>
        <translation>Ist das eine rosa Hexe?</translation>
    </message>
    <message>
        <source>The witch is {colour}, and she&apos;s home!</source>
        <translation>Ihre Farbe ist {colour}, und sie ist daheim!</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch is {colour}.</source>
        <translation>Falsche Klippe! Ihre Farbe ist {colour}.</translation>
    </message>
    <message>
        <source>The witch is {colour}.</source>
        <translation>Ihre Farbe ist {colour}.</translation>
    </message>
    <message>
        <source>a shield</source>
        <translation>ein Schild</translation>
    </message>
    <message>
        <source>Dawn is here.</source>
        <translation>Der Morgen ist da.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>Noch %n Schritt bis zum Morgen.</numerusform>
            <numerusform>Noch %n Schritte bis zum Morgen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>%n Hexe war noch unterwegs.</numerusform>
            <numerusform>%n Hexen waren noch unterwegs.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>Geschafft, im allerletzten Schritt!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>Geschafft, und %n Schritt war noch übrig.</numerusform>
            <numerusform>Geschafft, und %n Schritte waren noch übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>Alle vor dem Morgen daheim!</translation>
    </message>
    <message>
        <source>Get every witch to the cliff of her colour before the sun rises.</source>
        <translation>Bringt jede Hexe vor Sonnenaufgang zur Klippe ihrer Farbe.</translation>
    </message>
    <message>
        <source>Talk about who is who! A wrong takeoff costs 3 more steps.</source>
        <translation>Besprecht, wer wer ist! Falsches Abheben kostet 3 Schritte mehr.</translation>
    </message>
    <message>
        <source>Nobody else may move a little one&apos;s witch off her shields.</source>
        <translation>Niemand sonst darf eine Hexe der Kleinen von ihren Schilden ziehen.</translation>
    </message>
    <message>
        <source>The dawn jumps nearer!</source>
        <translation>Der Morgen springt näher!</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} is {colour}, and goes back to space {to}.</source>
        <translation>Falsche Klippe! Die Hexe von Feld {start} hat die Farbe {colour} und geht zurück auf Feld {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} goes back to space {to}.</source>
        <translation>Die Hexe von Feld {start} geht zurück auf Feld {to}.</translation>
    </message>
    <message>
        <source>Then take off. If not, move on.</source>
        <translation>Dann flieg los. Sonst geh weiter.</translation>
    </message>
    <message>
        <source>Get everybody home before dawn! {name}, roll the die.</source>
        <translation>Alle müssen vor Sonnenaufgang heim! {name}, bitte würfeln.</translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>Die Sonne war schneller.</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Eine Hexe zieht im Nebel.</translation>
    </message>
    <message>
        <source>The fog hides what the computer does in it. Watch the die!</source>
        <translation>Der Nebel verbirgt, was der Computer darin tut. Achte auf den Würfel!</translation>
    </message>
    <message>
        <source>A witch went past her cliff.</source>
        <translation>Eine Hexe ist an ihrer Klippe vorbeigezogen.</translation>
    </message>
    <message>
        <source>A witch took off at the wrong cliff, and the dawn jumped nearer.</source>
        <translation>Eine Hexe hob an der falschen Klippe ab, und der Morgen sprang näher.</translation>
    </message>
    <message>
        <source>{name}, take off or move on?</source>
        <translation>{name}, abheben oder weiterziehen?</translation>
    </message>
    <message>
        <source>{name}, move on? A takeoff here would score for a rival.</source>
        <translation>{name}, weiterziehen? Abheben würde hier für einen Gegner zählen.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch was shown to be blue %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Zug war zu sehen, dass diese Hexe blau ist.</numerusform>
            <numerusform>Vor %n Zügen war zu sehen, dass diese Hexe blau ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be light blue %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Zug war zu sehen, dass diese Hexe hellblau ist.</numerusform>
            <numerusform>Vor %n Zügen war zu sehen, dass diese Hexe hellblau ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be red %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Zug war zu sehen, dass diese Hexe rot ist.</numerusform>
            <numerusform>Vor %n Zügen war zu sehen, dass diese Hexe rot ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be green %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Zug war zu sehen, dass diese Hexe grün ist.</numerusform>
            <numerusform>Vor %n Zügen war zu sehen, dass diese Hexe grün ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be yellow %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Zug war zu sehen, dass diese Hexe gelb ist.</numerusform>
            <numerusform>Vor %n Zügen war zu sehen, dass diese Hexe gelb ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be pink %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Zug war zu sehen, dass diese Hexe rosa ist.</numerusform>
            <numerusform>Vor %n Zügen war zu sehen, dass diese Hexe rosa ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Die Farbe dieser Hexe passte nicht zur Klippe.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Eine Hexe hätte abheben und das Spiel gewinnen können.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Eine Hexe hätte abheben können.</translation>
    </message>
    <message>
        <source>This witch missed her cliff, and had to go all the way round.</source>
        <translation>Diese Hexe verpasste ihre Klippe und musste ganz herum.</translation>
    </message>
    <message>
        <source>A rival was about to win, and could have been stopped.</source>
        <translation>Ein Gegner stand vor dem Sieg und war noch zu stoppen.</translation>
    </message>
    <message>
        <source>This move left a rival one roll from taking off.</source>
        <translation>Nach diesem Zug fehlte einem Gegner nur ein Wurf zum Abheben.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Dieser Zug schubste deine eigene Hexe zurück.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Dieser Zug schubste eine Hexe von ihrer Klippe weg.</translation>
    </message>
    <message>
        <source>A rival could have been sent a long way back.</source>
        <translation>Ein Gegner hätte weit zurückgeworfen werden können.</translation>
    </message>
    <message>
        <source>A shove would have put a witch just before her cliff.</source>
        <translation>Ein Schubs hätte eine Hexe direkt vor ihre Klippe gebracht.</translation>
    </message>
    <message>
        <source>A witch could have come one roll from her cliff.</source>
        <translation>Eine Hexe hätte bis auf einen Wurf an ihre Klippe kommen können.</translation>
    </message>
    <message>
        <source>This move helped a rival, and not you.</source>
        <translation>Dieser Zug half einem Gegner, nicht dir.</translation>
    </message>
    <message>
        <source>Another move would have brought the witches home sooner.</source>
        <translation>Ein anderer Zug hätte die Hexen früher heimgebracht.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>Die richtige Hexe an der richtigen Klippe.</translation>
    </message>
    <message>
        <source>This stops a rival who was about to win.</source>
        <translation>Das stoppt einen Gegner kurz vor dem Sieg.</translation>
    </message>
    <message>
        <source>This sends a rival a long way back.</source>
        <translation>Das wirft einen Gegner weit zurück.</translation>
    </message>
    <message>
        <source>This shove puts a witch just before her cliff.</source>
        <translation>Dieser Schubs bringt eine Hexe direkt vor ihre Klippe.</translation>
    </message>
    <message>
        <source>This puts a witch one roll from her cliff.</source>
        <translation>So fehlt einer Hexe nur ein Wurf zur Klippe.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>Das ist die richtige Hexe für den Weg zur Klippe.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Press the die. Your first witch hops into the dance.</source>
        <translation>Drück auf den Würfel. Deine erste Hexe hüpft in den Tanz.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one is yours. Keep an eye on her.</source>
        <translation>Alle Hexen sehen gleich aus! Diese ist deine. Behalte sie im Auge.</translation>
    </message>
    <message>
        <source>Roll again. All your witches must come in before you can do anything else.</source>
        <translation>Würfle noch mal. Erst müssen alle deine Hexen herein, vorher geht nichts anderes.</translation>
    </message>
    <message>
        <source>Everybody is dancing. Now the fun begins. Roll!</source>
        <translation>Alle tanzen. Jetzt geht der Spaß los. Würfle!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She will land right on top of another one.</source>
        <translation>Eine 4! Drück auf deine Hexe. Sie landet genau auf einer anderen.</translation>
    </message>
    <message>
        <source>That witch would not bump into anybody. Try the one at the arrow!</source>
        <translation>Diese Hexe würde niemanden schubsen. Nimm die am Pfeil!</translation>
    </message>
    <message>
        <source>Bump! A shoved witch shows her colour and tumbles back 7 stones.</source>
        <translation>Rums! Eine geschubste Hexe zeigt ihre Farbe und purzelt 7 Steine zurück.</translation>
    </message>
    <message>
        <source>Round and round they go. Let us skip ahead a few turns…</source>
        <translation>Und immer rundherum. Springen wir ein paar Züge weiter…</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll, and hope for a 6.</source>
        <translation>Oje, welche Hexen sind jetzt deine? Würfle und hoffe auf eine 6.</translation>
    </message>
    <message>
        <source>First find out who is near your cliff. Press “Peek instead”, then that witch.</source>
        <translation>Sieh erst nach, wer nahe deiner Klippe steht. Drück „Lieber spicken“, dann auf diese Hexe.</translation>
    </message>
    <message>
        <source>She is yours! And only you saw it. Hush…</source>
        <translation>Es ist deine! Und nur du hast es gesehen. Psst…</translation>
    </message>
    <message>
        <source>She is 3 hops from your cliff. Roll a 3 or more!</source>
        <translation>Noch 3 Hüpfer bis zu deiner Klippe. Würfle eine 3 oder mehr!</translation>
    </message>
    <message>
        <source>That is enough. Press her, then your cliff, and she takes off.</source>
        <translation>Das reicht. Drück auf sie, dann auf deine Klippe, und sie hebt ab.</translation>
    </message>
    <message>
        <source>Do not miss your chance to fly! Press the witch at the arrow, then your cliff.</source>
        <translation>Verpass den Abflug nicht! Drück auf die Hexe am Pfeil, dann auf deine Klippe.</translation>
    </message>
    <message>
        <source>This witch is Pink&apos;s, and she is nearly at Pink&apos;s cliff. Time for a trick!</source>
        <translation>Diese Hexe gehört Pink und ist fast an ihrer Klippe. Zeit für einen Streich!</translation>
    </message>
    <message>
        <source>You may move any witch, not just your own. Roll!</source>
        <translation>Du darfst jede Hexe ziehen, nicht nur deine. Würfle!</translation>
    </message>
    <message>
        <source>Hee-hee! Now she has to dance all the way round again.</source>
        <translation>Hihi! Jetzt muss sie noch einmal ganz herumtanzen.</translation>
    </message>
    <message>
        <source>Pink is in a muddle, and thinks that this witch is pink too. Is she?</source>
        <translation>Pink ist ganz durcheinander und hält auch diese Hexe für pink. Ob das stimmt?</translation>
    </message>
    <message>
        <source>Pink takes off with her…</source>
        <translation>Pink hebt mit ihr ab…</translation>
    </message>
    <message>
        <source>Coming in</source>
        <translation>Herein!</translation>
    </message>
    <message>
        <source>The shove</source>
        <translation>Der Schubs</translation>
    </message>
    <message>
        <source>The peek</source>
        <translation>Das Spicken</translation>
    </message>
    <message>
        <source>Taking off</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>Ein fieser Streich</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>Die falsche Hexe</translation>
    </message>
    <message>
        <source>Both your witches are home. You are ready for a real game!</source>
        <translation>Deine beiden Hexen sind im Ziel. Du bist bereit für ein echtes Spiel!</translation>
    </message>
    <message>
        <source>Now it is Pink&apos;s turn. Here comes a pink witch.</source>
        <translation>Jetzt ist Rosa dran. Da kommt eine rosa Hexe.</translation>
    </message>
    <message>
        <source>When just two play, neutral witches join in. They belong to nobody.</source>
        <translation>Zu zweit machen neutrale Hexen mit. Sie gehören niemandem.</translation>
    </message>
    <message>
        <source>On a 6, one of them must come in. Watch Pink!</source>
        <translation>Bei einer 6 muss eine von ihnen ins Spiel. Schau, was Rosa macht!</translation>
    </message>
    <message>
        <source>Your turn. Roll!</source>
        <translation>Du bist dran. Würfle!</translation>
    </message>
    <message>
        <source>No neutral witch waits, so a 6 lets you peek. Press “Peek instead”, then her.</source>
        <translation>Keine neutrale Hexe wartet, also darfst du bei einer 6 spicken. Drück den Knopf, dann die Hexe.</translation>
    </message>
    <message>
        <source>One witch is home! Now Pink tries a neutral witch, at the red cliff.</source>
        <translation>Eine Hexe ist daheim! Jetzt versucht es Rosa mit einer neutralen, an der roten Klippe.</translation>
    </message>
    <message>
        <source>A red witch from the red cliff counts for whoever flew her. You may do that too!</source>
        <translation>Eine rote Hexe von der roten Klippe zählt für den, der sie fliegt. Das darfst du auch!</translation>
    </message>
    <message>
        <source>Wrong witch! She is a gift for you. With more players, she goes to her owner.</source>
        <translation>Falsche Hexe! Sie ist ein Geschenk für dich. Bei mehr Spielern geht sie an ihren Besitzer.</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <translation>Neutrale Hexen</translation>
    </message>
    <message>
        <source>A 6! Bring in a light blue witch, and remember her.</source>
        <translation>Eine 6! Setz eine hellblaue Hexe ein und merk sie dir.</translation>
    </message>
    <message>
        <source>In a real game you may pick either. Just now, take a light blue one.</source>
        <translation>Im echten Spiel darfst du wählen. Nimm jetzt eine hellblaue.</translation>
    </message>
    <message>
        <source>Hoo-hoo! You are Yellow. Get two witches to the cliff with the yellow stars, and you win.</source>
        <translation>Huhu! Du bist Gelb. Bring zwei Hexen zur Klippe mit den gelben Sternen, dann gewinnst du.</translation>
    </message>
    <message>
        <source>A 5! You decide: which move stops Pink from taking off?</source>
        <translation>Eine 5! Du entscheidest: Welcher Zug hindert Rosa am Abheben?</translation>
    </message>
    <message>
        <source>Then Pink could still take off. Move Pink&apos;s witch right past her cliff!</source>
        <translation>Dann könnte Rosa noch abheben. Zieh die rosa Hexe an ihrer Klippe vorbei!</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <translation>Mädchen</translation>
    </message>
    <message>
        <source>Boy</source>
        <translation>Junge</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Hexe</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Granny</source>
        <translation>Oma</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <translation>Förster</translation>
    </message>
    <message>
        <source>Fairy</source>
        <translation>Fee</translation>
    </message>
    <message>
        <source>Elf</source>
        <translation>Elf</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Königin</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirat</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Wichtel</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Kürbis</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Troll</source>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Teufelchen</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Hoot</source>
        <translation>Schuhu</translation>
    </message>
    <message>
        <source>Inky</source>
        <translation>Klecks</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Zimt</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Pfütze</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Mohnchen</translation>
    </message>
    <message>
        <source>Flit</source>
        <translation>Flatter</translation>
    </message>
    <message>
        <source>Gertie</source>
        <translation>Gerti</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Irrlicht</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Zählmann</translation>
    </message>
    <message>
        <source>Digby</source>
        <translation>Buddel</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Flüster</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <translation>Walpurga</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} It is left as it is, and changes will not be kept.</source>
        <translation>{file}: {cause} Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>Die Datei lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>Die Datei ist größer als {megabytes}&#xa0;MB.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its last good copy is used. The damaged file is kept as {kept}.</source>
        <translation>{file} war beschädigt, daher wird die letzte heile Kopie verwendet. Die beschädigte Datei bleibt als {kept} erhalten.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no good copy. It is kept as {kept}. {cause}</source>
        <translation>{file} ist beschädigt, und es gibt keine heile Kopie. Die Datei bleibt als {kept} erhalten. {cause}</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>Das JSON ist in Zeile {line}, Spalte {column} fehlerhaft.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>Die Datei bricht in Zeile {line} ab.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {depth} levels deep.</source>
        <translation>Das JSON ist mehr als {depth} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; stands twice in one object.</source>
        <translation>Der Schlüssel &quot;{key}&quot; steht zweimal im selben Objekt.</translation>
    </message>
    <message>
        <source>The text holds half a Unicode character.</source>
        <translation>Der Text enthält ein halbes Unicode-Zeichen.</translation>
    </message>
    <message>
        <source>The file does not hold a JSON object.</source>
        <translation>Die Datei enthält kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>Zug {number}: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <translation>Optionen: {cause}</translation>
    </message>
    <message>
        <source>The record has more than {limit} moves.</source>
        <translation>Die Aufzeichnung hat mehr als {limit} Züge.</translation>
    </message>
    <message>
        <source>More than {limit} moves lack their &quot;rest&quot;.</source>
        <translation>Bei mehr als {limit} Zügen fehlt &quot;rest&quot;.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>Die Datei hat das Format {format} und braucht eine neuere Version der App.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>&quot;{field}&quot; fehlt.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; cannot be {value}. {expected}</source>
        <translation>&quot;{field}&quot; darf nicht {value} sein. {expected}</translation>
    </message>
    <message>
        <source>An object in curly brackets must stand here, not {value}.</source>
        <translation>Hier muss ein Objekt in geschweiften Klammern stehen, nicht {value}.</translation>
    </message>
    <message>
        <source>It must be one of: {expected}.</source>
        <translation>Erlaubt sind: {expected}.</translation>
    </message>
    <message>
        <source>The game is longer than a saved game can be.</source>
        <translation>Das Spiel ist länger, als ein gespeichertes Spiel sein darf.</translation>
    </message>
    <message>
        <source>This is not Unicode text. If it is a game, save it as UTF-8.</source>
        <translation>Das ist kein Unicode-Text. Wenn es ein Spiel ist, speichere es als UTF-8.</translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>Die Datei enthält zu viele Werte oder zu viel Text.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>Eine Zahl hat zu viele Ziffern.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is not a usable number.</source>
        <translation>&quot;{field}&quot; ist keine brauchbare Zahl.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>&quot;{field}&quot; ist zu lang.</translation>
    </message>
    <message>
        <source>{file} was missing, so its last good copy is used.</source>
        <translation>{file} hat gefehlt, darum wird die letzte gute Kopie verwendet.</translation>
    </message>
    <message>
        <source>It cannot be read as a list of players.</source>
        <translation>Die Datei lässt sich nicht als Spielerliste lesen.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its last good copy is used.</source>
        <translation>{file} hat gefehlt oder war beschädigt, darum wird die letzte gute Kopie verwendet.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no good copy. {cause}</source>
        <translation>{file} ist beschädigt, und es gibt keine gute Kopie. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Die Spieler in {file} lassen sich gerade nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Änderungen an Spielern und Sternen lassen sich gerade nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no good copy. {remedy}</source>
        <translation>{file} fehlt, und es gibt keine gute Kopie. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are read again from the saved games.</source>
        <translation>Spieler und Siege werden neu aus den gespeicherten Partien gelesen.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <translation>ein anderes Programm verwendet die Datei</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Speicher ist voll</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Die Spieler sind gespeichert, aber eine Sicherungskopie geht gerade nicht: {cause}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜẞÉ</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>A controller has gone. Connect it again, or play on without it.</source>
        <translation>Ein Controller fehlt. Verbinde ihn wieder oder spiel ohne ihn weiter.</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is nearly empty. Charge it, or take another.</source>
        <translation>Der Akku eines Controllers ist fast leer. Lade ihn oder nimm einen anderen.</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibration</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Speed of the sticks</source>
        <translation>Tempo der Sticks</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Sticks tauschen</translation>
    </message>
    <message>
        <source>Swap the buttons for Choose and Back</source>
        <translation>Tasten für Wählen und Zurück tauschen</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} hat einen Controller</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Tragen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Senken</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Loslassen</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Heben</translation>
    </message>
    <message>
        <source>That is for {name} to press.</source>
        <translation>Das darf nur {name} drücken.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn.</source>
        <translation>{name} ist dran.</translation>
    </message>
    <message>
        <source>{name}, first try the two signs. Four quick buzzes mean yes.</source>
        <translation>{name}, probiere erst die zwei Zeichen. Viermal kurz heißt Ja.</translation>
    </message>
    <message>
        <source>{name}, feel the answer. {question} Quick buzzes: yes. Slow ones: no.</source>
        <translation>{name}, fühle die Antwort. {question} Kurz: Ja. Lang: Nein.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Look instead</source>
        <translation>Lieber ansehen</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <translation>{name}: {news}</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Ein Controller ist verbunden.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no. Next comes the answer, while the others buzz to hide it.</source>
        <translation>Zweimal lang heißt Nein. Dann kommt die Antwort, und die anderen brummen zur Tarnung.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Reading the games</source>
        <translation>Spiele werden gelesen</translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation>{won} von {played} gewonnen</translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Nur Menschen</translation>
    </message>
    <message>
        <source>Wins by strongest opponent</source>
        <translation>Siege nach stärkstem Gegner</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} von {played}</translation>
    </message>
    <message>
        <source>{name} is to move</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>No games yet. They will gather here as you play.</source>
        <translation>Noch keine Spiele. Sie sammeln sich hier, wenn ihr spielt.</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Neuere</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Ältere</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete this game for good? It will leave the statistics too.</source>
        <translation>Dieses Spiel endgültig löschen? Es verschwindet auch aus der Statistik.</translation>
    </message>
    <message>
        <source>The game could not be deleted: {cause}.</source>
        <translation>Das Spiel ließ sich nicht löschen: {cause}.</translation>
    </message>
    <message>
        <source>Played alone</source>
        <translation>Allein gespielt</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Unsere Spiele</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count.</source>
        <translation>Diese Partie zählt nicht.</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} von {count}</translation>
    </message>
    <message>
        <source>This game can&apos;t be read.</source>
        <translation>Dieses Spiel lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Magic Dance</source>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>{game} fortsetzen</translation>
    </message>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>{fewest} bis {most} Personen</translation>
    </message>
    <message>
        <source>How far the leader has come</source>
        <translation>Wie weit die Spitze ist</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>The village</source>
        <translation>Das Dorf</translation>
    </message>
    <message>
        <source>The misty marsh</source>
        <translation>Das Nebelmoor</translation>
    </message>
    <message>
        <source>The deep forest</source>
        <translation>Der tiefe Wald</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <translation>Die Silbermine</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <translation>Der Brocken</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Löse es</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>Folge dem Pfeil!</translation>
    </message>
    <message>
        <source>The puzzle waits for you. Your stars are saved.</source>
        <translation>Das Rätsel wartet auf dich. Deine Sterne sind gespeichert.</translation>
    </message>
    <message>
        <source>My turn</source>
        <translation>Ich bin dran</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal nicht.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Solved! {stars}.</source>
        <translation>Gelöst! {stars}.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <translation>Gelöst: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Ein Spiel gegen {name}</translation>
    </message>
    <message>
        <source>not open yet</source>
        <translation>noch nicht offen</translation>
    </message>
    <message>
        <source>Solve a stop with an orange ring first.</source>
        <translation>Löse erst eine Station mit orangem Ring.</translation>
    </message>
    <message>
        <source>A new face at {count}!</source>
        <translation>Bei {count} gibt es ein neues Gesicht!</translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <translation>Besiege {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>You get no stars if somebody else takes over.</source>
        <translation>Wenn jemand anderes übernimmt, gibt es keine Sterne.</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Spieler wechseln</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>You get no stars if you take a move back.</source>
        <translation>Wenn du einen Zug zurücknimmst, gibt es keine Sterne.</translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Neuer Avatar: {avatar}</translation>
    </message>
    <message>
        <source>Try it on</source>
        <translation>Anprobieren</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Keine Tipps</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Lösung (kostet einen Stern)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Noch ein Tipp</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Tipp (kostet einen Stern)</translation>
    </message>
    <message>
        <source>That&apos;s how it goes. Now you!</source>
        <translation>So geht das. Jetzt du!</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <translation>
            <numerusform>Heute noch %n</numerusform>
            <numerusform>Heute noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <translation>Alles gelöst!</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>Sticker</translation>
    </message>
    <message>
        <source>Play the rival of the place before this one first.</source>
        <translation>Spiel zuerst gegen den Gegner am Ort davor.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve earned it with %n stars.</source>
        <translation>
            <numerusform>Du hast ihn dir mit %n Stern verdient.</numerusform>
            <numerusform>Du hast ihn dir mit %n Sternen verdient.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Tragen</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>Steht dir gut!</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Der Monat davor</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Der Monat danach</translation>
    </message>
    <message>
        <source>All three solved! Here&apos;s your sticker.</source>
        <translation>Alle drei gelöst! Hier ist dein Sticker.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Solve a day&apos;s three puzzles for a sticker.</source>
        <translation>Für alle drei Rätsel eines Tages gibt es einen Sticker.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <translation>
            <numerusform>%n Sticker</numerusform>
            <numerusform>%n Sticker</numerusform>
        </translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>Die Flüsterfelsen</translation>
    </message>
    <message>
        <source>Take turns to place a magnet. You pick up any that clump. The first with none left wins.</source>
        <translation>Legt abwechselnd einen Magneten. Was klumpt, nimmst du auf. Wer zuerst keinen mehr hat, gewinnt.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>Schnatter! Ich bin Gerti. Wir legen unsere Schnüre hier in lustige Formen. Löse unsere Rätsel und spiel dann gegen mich!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>Nicht so schnell, Schätzchen! Ohne ein Spiel verlässt niemand das Dorf. Ich habe die Schnur extra gelegt.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten in my own string!</source>
        <translation>Na, so was! In meiner eigenen Schnur besiegt!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>Schnatter! Das sind sechzig Jahre Übung, Schätzchen.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>Ab mit dir, und halt die Füße trocken. Trau keinem Lichtlein im Moor!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with a wrong witch, she counts for Wisp. Watch the die when the fog comes!</source>
        <translation>Bring deine Hexen zuerst heim. Hebst du mit einer falschen ab, zählt sie für Irrlicht. Achte auf den Würfel, wenn der Nebel kommt!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>Hihi! Ich bin Irrlicht, und das ist mein Nebel. Du siehst die Hexen darin nicht. Aber du kannst zählen!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>Du hast mich gefunden! Tanzen wir. Immer wenn ich ziehe, kommt der Nebel.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>Oh! Du hast meinen Nebel durchschaut.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>Hihi! Im Nebel abgehängt!</translation>
    </message>
    <message>
        <source>Follow my light, and this time I mean it. The forest is just ahead.</source>
        <translation>Folge meinem Licht, diesmal ganz ehrlich. Der Wald ist gleich da vorn.</translation>
    </message>
    <message>
        <source>A right guess scores 5 points. A wrong guess, or passing Start, scores for Old Baraz. Every clue has a number.</source>
        <translation>Richtig raten bringt 5 Punkte. Falsch raten oder über Start ziehen zählt für den Alten Baraz. Jeder Hinweis hat eine Zahl.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Du bist Gast 412. Ich bin Zählmann. Unser Kessel hat von mir zählen gelernt, also hat jeder Hinweis eine Zahl.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who counts the witches first.</source>
        <translation>Ich habe deine Sterne gezählt, sie stimmen. Mal sehen, wer die Hexen zuerst ausrechnet.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>Ich habe dreimal nachgerechnet. Du hast wirklich gewonnen.</translation>
    </message>
    <message>
        <source>One for me, none for you. Count again!</source>
        <translation>Eins für mich, keins für dich. Zähl noch mal!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>Bis zur Mine sind es 2000 Schritte. Halt alles fest, was aus Eisen ist!</translation>
    </message>
    <message>
        <source>The first with no magnets left wins. One of yours is a giant. Place it while there&apos;s room!</source>
        <translation>Wer zuerst keine Magnete mehr hat, gewinnt. Einer von deinen ist ein Riese. Leg ihn, solange Platz ist!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>Kopf einziehen! Ich bin Buddel. Ich habe hier Riesenmagnete ausgegraben, und die ziehen von ganz weit her.</translation>
    </message>
    <message>
        <source>A giant for you, and a giant for me. I wouldn&apos;t save it for last!</source>
        <translation>Ein Riese für dich, ein Riese für mich. Ich würde ihn nicht bis zuletzt aufheben!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>Da verschütt mich doch! Du hast echte Bergmannspfoten.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant.</source>
        <translation>Klack! Dreh einem Riesen nie den Rücken zu.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Rauf die Leiter mit dir. Sprich leise auf den Felsen. Da hört immer jemand zu.</translation>
    </message>
    <message>
        <source>A right guess scores 5 points. Land on Start to ask in secret. If Hush asks and doesn&apos;t guess, that&apos;s a clue too.</source>
        <translation>Richtig raten bringt 5 Punkte. Lande auf Start, um heimlich zu fragen. Fragt Flüster und rät dann nicht, ist auch das ein Hinweis.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Pst. Ich bin Flüster. Hier oben fragen wir den Kessel ganz leise. Doch auch Flüstern verrät etwas.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Suchen wir Hexen. Wenn ich flüstere, hörst du die Antwort nicht. Aber schau, was ich danach tue.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>MÄH! Verzeihung. Mich hat noch nie jemand durchschaut.</translation>
    </message>
    <message>
        <source>Shh. I knew it three cards ago.</source>
        <translation>Pst. Ich wusste es schon vor drei Karten.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Ein Geheimnis schenke ich dir. Der Gipfel ist gleich hinter dem Felsen da.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember Walpurga&apos;s witches too, and move them past her cliff.</source>
        <translation>Bring deine Hexen zuerst heim. Merk dir auch Walpurgas Hexen und zieh sie an ihrer Klippe vorbei.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>Den ganzen Weg zu Fuß? Ich bin Walpurga, die Königin des Tanzes. Hier oben musst du deinen Gegner am Siegen hindern.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Ein Tanz, mein Kind, und der goldene Besen gehört dir. Aber kannst du meinen Sieg verhindern?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>Besiegt, nach dreihundert Jahren! Was für eine Nacht!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Gut getanzt, mein Kind. Fordere mich wieder heraus, wann du willst.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Alle anderen sind geflogen. Du bist geklettert und hast mit mir getanzt. Der goldene Besen gehört dir!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>Es ist Walpurgisnacht! Alle Hexen fliegen zum großen Tanz auf den Brocken.</translation>
    </message>
    <message>
        <source>Everybody but you, {name}. Your broom has snapped. Then the owl has an idea.</source>
        <translation>Alle außer dir, {name}. Dein Besen ist zerbrochen. Da hat die Eule eine Idee.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Wer zu Fuß auf den Gipfel steigt, bekommt einen goldenen Besen. Los geht’s!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>Und wer führt heute Nacht den Tanz an? {name}, auf dem goldenen Besen!</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>Der Trick: {idea}</translation>
    </message>
    <message>
        <source>First try, no hints</source>
        <translation>Erster Versuch, ohne Tipps</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>In diesem Spiel kostet ein Tipp einen Stern.</translation>
    </message>
    <message>
        <source>More stars need a first try. You get a new one tomorrow!</source>
        <translation>Mehr Sterne gibt es nur im ersten Versuch. Morgen hast du einen neuen!</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>Hol dir morgen den letzten Stern!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>At every table</source>
        <translation>An jedem Tisch</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <translation>Pfeiltasten, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>Zur nächsten Auswahl</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Leertaste, Enter</translation>
    </message>
    <message>
        <source>Choose, or skip an animation</source>
        <translation>Wählen oder Animation überspringen</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Umschalt + Pfeiltasten</translation>
    </message>
    <message>
        <source>Go over every place on the board</source>
        <translation>Alle Plätze auf dem Brett durchgehen</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menüs</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Carry the stone; with Shift, finely</source>
        <translation>Stein bewegen; mit Umschalt ganz fein</translation>
    </message>
    <message>
        <source>Turn the stone</source>
        <translation>Stein drehen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Hold to lower the stone, let go to lay it down</source>
        <translation>Halten senkt den Stein, Loslassen legt ihn ab</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Lay the stone down at once</source>
        <translation>Stein sofort ablegen</translation>
    </message>
    <message>
        <source>Lift the stone again</source>
        <translation>Stein wieder anheben</translation>
    </message>
    <message>
        <source>Take a stone of another size</source>
        <translation>Stein anderer Größe nehmen</translation>
    </message>
    <message>
        <source>Have a screen reader say where the stone is</source>
        <translation>Vom Screenreader hören, wo der Stein ist</translation>
    </message>
    <message>
        <source>Q or A, and E</source>
        <translation>Q oder A, und E</translation>
    </message>
    <message>
        <source>Take the string, or the stone again</source>
        <translation>Die Schnur nehmen, oder wieder den Stein</translation>
    </message>
    <message>
        <source>Cmd</source>
        <extracomment>The key with ⌘ on a Mac.</extracomment>
        <translation>Cmd</translation>
    </message>
    <message>
        <source>Control</source>
        <extracomment>The key with ⌃ on a Mac.</extracomment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Go back a step, or pause</source>
        <translation>Einen Schritt zurück oder Pause</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Ein Spielzeug auf dem Brett anstupsen</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Den Magneten wenden</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Teil {number} von {count}</translation>
    </message>
    <message>
        <source>In a lesson, the seats stay as they are.</source>
        <translation>In einer Lektion bleiben die Plätze, wie sie sind.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Press Next when you are ready.</source>
        <translation>Drück „Weiter“, wenn du so weit bist.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Richtig spielen</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Not that one just now. Follow the arrow!</source>
        <translation>Das gerade nicht. Folge dem Pfeil!</translation>
    </message>
    <message>
        <source>The lesson waits for you. It is not saved if you leave it.</source>
        <translation>Die Lektion wartet auf dich. Wenn du sie verlässt, wird sie nicht gespeichert.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>{game} is new to {names}.</source>
        <translation>{game} ist neu für {names}.</translation>
    </message>
    <message>
        <source>{game} is new to {count} of you.</source>
        <translation>{game} ist neu für {count} von euch.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <translation>Computer: Zufall</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Computer: leicht</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation>Computer: mittel</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation>Computer: schwer</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Computer: Profi</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This was too close to another magnet, and there was room elsewhere.</source>
        <translation>Das war zu nah an einem Magneten, und anderswo war Platz.</translation>
    </message>
    <message>
        <source>This was just too close to another magnet.</source>
        <translation>Das war knapp zu nah an einem Magneten.</translation>
    </message>
    <message>
        <source>There was room here, but only with the magnet rotated.</source>
        <translation>Hier war Platz, aber nur mit gedrehtem Magneten.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Platz war nur für einen kleineren Magneten.</translation>
    </message>
    <message>
        <source>The magnet came too close to another on its way.</source>
        <translation>Der Magnet kam unterwegs einem anderen zu nah.</translation>
    </message>
    <message>
        <source>This place is far enough from every other magnet.</source>
        <translation>Diese Stelle ist weit genug von allen Magneten weg.</translation>
    </message>
    <message>
        <source>Few places were safe, and this is one of them.</source>
        <translation>Nur wenige Stellen waren sicher, und das ist eine davon.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Oops, too close! I have put the stones back. Try the middle of the ring.</source>
        <translation>Hoppla, zu nah! Ich habe die Steine zurückgelegt. Versuch es in der Mitte des Rings.</translation>
    </message>
    <message>
        <source>Nearly! I have given you the stone back. Lay it inside the white ring.</source>
        <translation>Fast! Hier hast du den Stein zurück. Leg ihn in den weißen Ring.</translation>
    </message>
    <message>
        <source>This time we want a clump of two. Lay your stone right on the one in the ring!</source>
        <translation>Diesmal wollen wir einen Zweierklumpen. Leg deinen Stein genau auf den im Ring!</translation>
    </message>
    <message>
        <source>The ring lies {place}.</source>
        <translation>Der Ring liegt {place}.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These stones are yours. Lay them all inside the string, and you win.</source>
        <translation>Schuhu! Diese Steine sind deine. Leg sie alle in den Schnurkreis, dann gewinnst du.</translation>
    </message>
    <message>
        <source>Carry a stone to the white ring and click. Or steer with the arrow keys and press Enter.</source>
        <translation>Trag einen Stein zum weißen Ring und klicke. Oder lenke mit den Pfeiltasten und drück Enter.</translation>
    </message>
    <message>
        <source>Well laid! Now it is Pink&apos;s turn.</source>
        <translation>Gut gelegt! Jetzt ist Pink dran.</translation>
    </message>
    <message>
        <source>The stones are magnets! Go to the ring, then hold the mouse button or Space down.</source>
        <translation>Die Steine sind Magnete! Geh zum Ring und halte die Maustaste oder die Leertaste gedrückt.</translation>
    </message>
    <message>
        <source>Gently! Go to the middle of the ring. Hold the button or Space down, and keep holding.</source>
        <translation>Sachte! Geh in die Mitte des Rings. Halte die Maustaste oder Leertaste und lass nicht los.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>Puh! Das war knapp.</translation>
    </message>
    <message>
        <source>What if you do come too close? Let us find out. Lay your stone right on Pink&apos;s!</source>
        <translation>Und wenn du doch zu nah kommst? Probieren wir es aus. Leg deinen Stein genau auf den von Pink!</translation>
    </message>
    <message>
        <source>Clack! Stones that clump go into your dish. Now you have more to get rid of.</source>
        <translation>Klack! Steine, die klumpen, kommen in deine Schale. Jetzt musst du mehr loswerden.</translation>
    </message>
    <message>
        <source>Pink has only one stone left, and is in a hurry…</source>
        <translation>Pink hat nur noch einen Stein und hat es eilig…</translation>
    </message>
    <message>
        <source>Clack! Pink has to pick them up. This is your chance!</source>
        <translation>Klack! Pink muss sie nehmen. Das ist deine Chance!</translation>
    </message>
    <message>
        <source>Just one stone to go!</source>
        <translation>Nur noch ein Stein!</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Deine Steine</translation>
    </message>
    <message>
        <source>The clump</source>
        <translation>Der Klumpen</translation>
    </message>
    <message>
        <source>Your dish is empty. A real game has more stones, so it gets much tighter!</source>
        <translation>Deine Schale ist leer. Im echten Spiel gibt es mehr Steine, da wird es viel enger!</translation>
    </message>
    <message>
        <source>Once more! Turn the red end to the left, and lay it in the middle of the ring.</source>
        <translation>Noch einmal! Dreh das rote Ende nach links und leg ihn mitten in den Ring.</translation>
    </message>
    <message>
        <source>See Pink&apos;s stone rattle? It warns you not to come any closer. Now let go.</source>
        <translation>Siehst du Rosas Stein wackeln? Er warnt dich: nicht näher! Jetzt lass los.</translation>
    </message>
    <message>
        <source>Every stone has a red end and a blue end. Red pulls blue, but blue pushes blue away!</source>
        <translation>Jeder Stein hat ein rotes und ein blaues Ende. Rot zieht Blau an, aber Blau stößt Blau ab!</translation>
    </message>
    <message>
        <source>Not yet! First turn your stone, until its red end points left.</source>
        <translation>Noch nicht! Dreh erst deinen Stein, bis das rote Ende nach links zeigt.</translation>
    </message>
    <message>
        <source>Now blue faces blue. Lay it in the middle of the ring, and push Pink&apos;s stone aside!</source>
        <translation>Jetzt zeigt Blau auf Blau. Leg ihn mitten in den Ring und schieb Rosas Stein weg!</translation>
    </message>
    <message>
        <source>The rattle</source>
        <translation>Das Wackeln</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rot und Blau</translation>
    </message>
    <message>
        <source>The push</source>
        <translation>Das Schieben</translation>
    </message>
    <message>
        <source>There is lots of room in the white ring. Lay your stone there.</source>
        <translation>Im weißen Ring ist viel Platz. Leg deinen Stein dorthin.</translation>
    </message>
    <message>
        <source>Carry a stone to the white ring with the stick, and let go.</source>
        <translation>Trag einen Stein mit dem Stick zum weißen Ring und lass ihn los.</translation>
    </message>
    <message>
        <source>The stones are magnets! Go to the ring, then squeeze the trigger, and feel them pull.</source>
        <translation>Die Steine sind Magnete! Geh zum Ring, drück den Trigger und fühle, wie sie ziehen.</translation>
    </message>
    <message>
        <source>Gently! Go to the middle of the ring, and keep the trigger down.</source>
        <translation>Sachte! Geh in die Mitte des Rings und halte den Trigger gedrückt.</translation>
    </message>
    <message>
        <source>Make your magnet&apos;s red end point left. Press Flip, right click or press F.</source>
        <translation>Das rote Ende deines Magneten soll nach links zeigen. Nimm „Wenden“, Rechtsklick oder F.</translation>
    </message>
    <message>
        <source>Flip your magnet, so that its red end points left.</source>
        <translation>Wende deinen Magneten, damit sein rotes Ende nach links zeigt.</translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation>Jeder Kreis zeigt, wo ein Magnet lag.</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message>
        <source>Magnetic Chess</source>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Lay down your stones. Hold your breath.</source>
        <translation>Leg deine Steine. Halt den Atem an.</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>Wie wäre es hier?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>Das sieht nach der größten Lücke aus.</translation>
    </message>
    <message>
        <source>Turned like this, a stone should disturb its neighbours least here.</source>
        <translation>So gedreht dürfte ein Stein seine Nachbarn hier am wenigsten stören.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <translation>Größter Klumpen</translation>
    </message>
    <message>
        <source>{name} ran out of time and lost the turn.</source>
        <translation>{name} hat zu lange gebraucht und den Zug verloren.</translation>
    </message>
    <message>
        <source>The stone must lie wholly inside the string.</source>
        <translation>Der Stein muss ganz innerhalb der Schnur liegen.</translation>
    </message>
    <message>
        <source>You have no stone of that size.</source>
        <translation>Du hast keinen Stein dieser Größe.</translation>
    </message>
    <message>
        <source>Nobody may pass in a game with no turn limit.</source>
        <translation>In einem Spiel ohne Zugzeit darf niemand passen.</translation>
    </message>
    <message>
        <source>Time cannot run out in a game with no clock.</source>
        <translation>In einem Spiel ohne Uhr kann die Zeit nicht ablaufen.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists stones that cannot be on the table.</source>
        <translation>&quot;rest&quot; nennt Steine, die nicht auf dem Tisch liegen können.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a stone that is not wholly inside the string.</source>
        <translation>&quot;rest&quot; nennt einen Stein, der nicht ganz innerhalb der Schnur liegt.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the stones that were on the table.</source>
        <translation>&quot;nudged&quot; und &quot;caught&quot; müssen die Steine beschreiben, die auf dem Tisch lagen.</translation>
    </message>
    <message>
        <source>A solo game has exactly one seat.</source>
        <translation>Ein Solospiel hat genau einen Platz.</translation>
    </message>
    <message>
        <source>A fair finish is for three players or more.</source>
        <translation>Ein faires Ende gibt es erst ab drei Personen.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a stone.</source>
        <translation>&quot;handicap&quot; braucht für jeden Platz eine Zahl und muss allen einen Stein lassen.</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Restzeit: {time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>Dieser Zug: {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Zeit pro Zug</translation>
    </message>
    <message>
        <source>The round is played out, and players who are level play on.</source>
        <translation>Die Runde wird zu Ende gespielt, bei Gleichstand geht es ins Stechen.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <translation>Faires Ende</translation>
    </message>
    <message>
        <source>With so many players, the plain race favours those who start.</source>
        <translation>Bei so vielen ist im einfachen Wettlauf im Vorteil, wer beginnt.</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Faires Ende (empfohlen)</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Oval</translation>
    </message>
    <message>
        <source>With a waist</source>
        <translation>Mit Taille</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Shape of the string</source>
        <translation>Form der Schnur</translation>
    </message>
    <message>
        <source>Length of the string</source>
        <translation>Länge der Schnur</translation>
    </message>
    <message>
        <source>Mixed stones: small, standard and large</source>
        <translation>Gemischte Steine: klein, normal und groß</translation>
    </message>
    <message>
        <source>Field lens (a learning aid)</source>
        <translation>Magnetlupe (eine Lernhilfe)</translation>
    </message>
    <message numerus="yes">
        <source>%n stones fewer</source>
        <translation>
            <numerusform>%n Stein weniger</numerusform>
            <numerusform>%n Steine weniger</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Get rid of your stones</source>
        <translation>Werde deine Steine los</translation>
    </message>
    <message>
        <source>Mind the clump</source>
        <translation>Vorsicht, Klumpen</translation>
    </message>
    <message>
        <source>North and south</source>
        <translation>Nord und Süd</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Gegen die Uhr</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>So gilt es in dieser Ausgabe</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Zu langsam!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Level! One more stone each.</source>
        <translation>Gleichstand! Je ein Stein mehr.</translation>
    </message>
    <message numerus="yes">
        <source>%n stones laid</source>
        <translation>
            <numerusform>%n Stein gelegt</numerusform>
            <numerusform>%n Steine gelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <translation>Dein Rekord: {count}</translation>
    </message>
    <message>
        <source>A new best: {count}!</source>
        <translation>Neuer Rekord: {count}!</translation>
    </message>
    <message>
        <source>You laid {count}. Your best is {best}.</source>
        <translation>Du hast {count} gelegt. Dein Rekord ist {best}.</translation>
    </message>
    <message numerus="yes">
        <source>%n stones left</source>
        <translation>
            <numerusform>%n Stein übrig</numerusform>
            <numerusform>%n Steine übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of the play-off</source>
        <translation>Nicht im Stechen</translation>
    </message>
    <message>
        <source>{name} lowers a stone…</source>
        <translation>{name} senkt einen Stein…</translation>
    </message>
    <message>
        <source>Back to the stone</source>
        <translation>Zurück zum Stein</translation>
    </message>
    <message>
        <source>Let go to lay it down. Right click or Esc lifts it again.</source>
        <translation>Loslassen legt ihn ab. Rechtsklick oder Esc hebt ihn wieder an.</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Atem anhalten…</translation>
    </message>
    <message>
        <source>{name} came too close.</source>
        <translation>{name} kam zu nah.</translation>
    </message>
    <message>
        <source>{name} lays a stone {place}.</source>
        <translation>{name} legt einen Stein ab: {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n stones.</source>
        <translation>
            <numerusform>{name} nimmt %n Stein.</numerusform>
            <numerusform>{name} nimmt %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} took too long.</source>
        <translation>{name} hat zu lange gebraucht.</translation>
    </message>
    <message>
        <source>{names} are level, and play on with one more stone each.</source>
        <translation>{names} liegen gleichauf und spielen mit je einem Stein weiter.</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>{distance} mm from the middle, toward {hour} o&apos;clock</source>
        <translation>{distance}&#xa0;mm von der Mitte, Richtung {hour} Uhr</translation>
    </message>
    <message>
        <source>{stone} {place}, with its north at {hour} o&apos;clock.</source>
        <translation>{stone} {place}, mit dem Nordpol auf {hour} Uhr.</translation>
    </message>
    <message>
        <source>The nearest stone is {distance} mm away, toward {hour} o&apos;clock.</source>
        <translation>Der nächste Stein ist {distance}&#xa0;mm entfernt, Richtung {hour} Uhr.</translation>
    </message>
    <message>
        <source>Standard stone</source>
        <translation>Normaler Stein</translation>
    </message>
    <message>
        <source>Small stone</source>
        <translation>Kleiner Stein</translation>
    </message>
    <message>
        <source>Large stone</source>
        <translation>Großer Stein</translation>
    </message>
    <message>
        <source>The string has no room for a stone. Make &quot;string_mm&quot; larger.</source>
        <translation>In der Schnur ist kein Platz für einen Stein. Mache &quot;string_mm&quot; größer.</translation>
    </message>
    <message>
        <source>Stones laid: {count}. Only a game without help can set a best.</source>
        <translation>Gelegte Steine: {count}. Ein Rekord zählt nur ohne Hilfe.</translation>
    </message>
    <message>
        <source>Stones laid: {count}.</source>
        <translation>Gelegte Steine: {count}.</translation>
    </message>
    <message>
        <source>{name}, move the hand to begin your turn.</source>
        <translation>{name}, bewege die Hand, um deinen Zug zu beginnen.</translation>
    </message>
    <message>
        <source>First carry the stone inside the string, by mouse or with the arrow keys.</source>
        <translation>Trage den Stein erst in die Schnur, mit der Maus oder den Pfeiltasten.</translation>
    </message>
    <message>
        <source>The first with no stones left wins.</source>
        <translation>Wer zuerst keine Steine hat, gewinnt.</translation>
    </message>
    <message>
        <source>Fewer stones, in a smaller loop.</source>
        <translation>Weniger Steine, kleinere Schlinge.</translation>
    </message>
    <message>
        <source>Hold the fewest stones at the bell.</source>
        <translation>Habe beim Gong die wenigsten Steine.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Lay all you can before the first clump.</source>
        <translation>Lege viele, bis es klumpt.</translation>
    </message>
    <message>
        <source>The bell rings after</source>
        <translation>Der Gong kommt nach</translation>
    </message>
    <message>
        <source>Narrow places leave less room.</source>
        <translation>An engen Stellen ist weniger Platz.</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>Eine lange Schnur ist leichter.</translation>
    </message>
    <message>
        <source>Drag it outward to make room for your stone.</source>
        <translation>Ziehe sie nach außen, um Platz zu schaffen.</translation>
    </message>
    <message>
        <source>The pull of the stones shows on the table.</source>
        <translation>Die Anziehung ist auf dem Tisch zu sehen.</translation>
    </message>
    <message>
        <source>You laid {count}. Can you lay more?</source>
        <translation>Du hast {count} gelegt. Schaffst du mehr?</translation>
    </message>
    <message>
        <source>Turn your stone like this. It leaves the others the least room.</source>
        <translation>Dreh deinen Stein so. Das lässt den anderen am wenigsten Platz.</translation>
    </message>
    <message>
        <source>Turn your stone like this. It leaves room for your next ones.</source>
        <translation>Dreh deinen Stein so. Das lässt Platz für deine nächsten.</translation>
    </message>
    <message>
        <source>Turn your last stone like this. The others pull least here.</source>
        <translation>Dreh deinen letzten Stein so. Hier ziehen die anderen am wenigsten.</translation>
    </message>
    <message>
        <source>It is tight, so turn your stone just like this, and hold your breath!</source>
        <translation>Es ist eng, also dreh deinen Stein genau so und halt die Luft an!</translation>
    </message>
    <message>
        <source>There is no room left. Here you should pick up the fewest stones.</source>
        <translation>Es ist kein Platz mehr. Hier musst du wohl die wenigsten Steine nehmen.</translation>
    </message>
    <message>
        <source>The string may not be pulled in this game.</source>
        <translation>In diesem Spiel darf die Schnur nicht gezogen werden.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>Die Schnur muss ihre Länge behalten, auf dem Tisch bleiben und darf sich nicht kreuzen.</translation>
    </message>
    <message>
        <source>The string may not be pulled over a stone.</source>
        <translation>Die Schnur darf nicht über einen Stein gezogen werden.</translation>
    </message>
    <message>
        <source>A long game is for three players or more.</source>
        <translation>Ein langes Spiel ist für drei oder mehr Spieler.</translation>
    </message>
    <message>
        <source>Play-off!</source>
        <translation>Stechen!</translation>
    </message>
    <message>
        <source>In the play-off</source>
        <translation>Im Stechen</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Schnur ziehen</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape. You have one pull.</source>
        <translation>{name}, zieh die Schnur in eine neue Form. Du darfst einmal ziehen.</translation>
    </message>
    <message>
        <source>The magnetic stones are shared out equally. In your turn, lay one wholly inside the string. The first player to end a turn with none left wins the race.</source>
        <translation>Die Magnetsteine werden gleichmäßig verteilt. Bist du dran, leg einen ganz in die Schnur. Wer zuerst einen Zug ohne Steine beendet, gewinnt das Rennen.</translation>
    </message>
    <message>
        <source>Stones that come too near each other leap together, and a clump drags in more. You pick up every stone that clumps in your turn. A stone rattles when it is about to move.</source>
        <translation>Steine, die sich zu nahe kommen, springen zusammen, und ein Klumpen zieht weitere an. Du nimmst jeden Stein, der in deinem Zug verklumpt. Ein Stein wackelt, bevor er sich bewegt.</translation>
    </message>
    <message>
        <source>Red is a stone&apos;s north, and blue its south. Red and blue pull from furthest away. Side by side, stones can lie closer, and ends of one colour push apart.</source>
        <translation>Rot ist der Norden eines Steins, Blau sein Süden. Rot und Blau ziehen sich am weitesten an. Seite an Seite können Steine enger liegen, und gleichfarbige Enden stoßen sich ab.</translation>
    </message>
    <message>
        <source>• Stones left over after sharing stay in the box.
• You also pick up any stone that is no longer wholly inside the string.
• If stones clump or leave the string while yours is still in your hand, your turn ends.</source>
        <translation>• Beim Verteilen übrige Steine bleiben in der Schachtel.
• Du nimmst auch jeden Stein, der nicht mehr ganz in der Schnur liegt.
• Verklumpen Steine oder verlassen sie die Schnur, während du deinen noch hältst, endet dein Zug.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n stones, in a string of {width} mm.</source>
        <translation>
            <numerusform>Alle beginnen mit %n Stein, in einer Schnur von {width} mm.</numerusform>
            <numerusform>Alle beginnen mit %n Steinen, in einer Schnur von {width} mm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whoever takes over {seconds} s loses the turn, and picks up the newest stone.</source>
        <translation>Wer länger als {seconds} s braucht, verliert den Zug und nimmt den neuesten Stein.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer.</source>
        <translation>Wer einen Vorsprung hat, bekommt weniger.</translation>
    </message>
    <message>
        <source>Before you lay your stone you may pull the string once, never over a stone.</source>
        <translation>Vor dem Legen darfst du einmal an der Schnur ziehen, nie über einen Stein.</translation>
    </message>
    <message>
        <source>Large stones pull from farther away.</source>
        <translation>Große Steine ziehen von weiter weg.</translation>
    </message>
    <message>
        <source>In a timed game one clock runs for the whole table. When it rings, the fewest stones in hand wins, and equal counts share the win. An empty hand still wins at once, and a stone let go before the bell counts.</source>
        <translation>Im Spiel auf Zeit läuft eine Uhr für alle. Wenn sie klingelt, gewinnt, wer die wenigsten Steine hat; bei Gleichstand wird der Sieg geteilt. Eine leere Hand gewinnt weiterhin sofort, und ein vor der Glocke losgelassener Stein zählt.</translation>
    </message>
    <message>
        <source>Set-up offers other strings, mixed stones, a lens that shows the field, and a long game for three or more. That has a fair finish: the round is played out, and players who are level get one more stone each until one is ahead.</source>
        <translation>Vor dem Spiel gibt es andere Schnüre, gemischte Steine, eine Lupe für das Feld und ab drei ein langes Spiel. Es hat ein faires Ende: Die Runde wird ausgespielt, und wer gleichauf liegt, bekommt je einen weiteren Stein, bis einer vorn ist.</translation>
    </message>
    <message>
        <source>Long game</source>
        <translation>Langes Spiel</translation>
    </message>
    <message>
        <source>More stones, and fair to every seat.</source>
        <translation>Mehr Steine, und fair für alle.</translation>
    </message>
    <message>
        <source>With so much time for a turn, a win over a computer is not counted.</source>
        <translation>Mit so viel Zeit pro Zug zählt ein Sieg über einen Computer nicht.</translation>
    </message>
    <message>
        <source>The string may be pulled once in a turn</source>
        <translation>Einmal pro Zug an der Schnur ziehen</translation>
    </message>
    <message>
        <source>{name} pulls the string into a new shape.</source>
        <translation>{name} zieht die Schnur in eine neue Form.</translation>
    </message>
    <message>
        <source>Get rid of your stones. Those that clump come back to you!</source>
        <translation>Werde deine Steine los. Was verklumpt, kommt zu dir zurück!</translation>
    </message>
    <message>
        <source>A stone that rattles is about to move.</source>
        <translation>Ein Stein, der wackelt, bewegt sich gleich.</translation>
    </message>
    <message>
        <source>Feel the pull. Let go here, or lift it and try another place.</source>
        <translation>Fühle den Zug. Lass hier los oder heb ihn und versuch es woanders.</translation>
    </message>
    <message>
        <source>First carry the stone inside the string, with the stick.</source>
        <translation>Trag den Stein erst mit dem Stick in die Schnur.</translation>
    </message>
    <message>
        <source>Red pulls blue, and like colours push.</source>
        <translation>Rot zieht Blau an, gleiche Farben stoßen sich ab.</translation>
    </message>
    <message>
        <source>Let go to lay it down. Escape lifts it again.</source>
        <translation>Lass los, um ihn abzulegen. Escape hebt ihn wieder.</translation>
    </message>
    <message>
        <source>{name} lays a stone.</source>
        <translation>{name} legt einen Stein.</translation>
    </message>
    <message>
        <source>{name}, move a magnet in with the stick.</source>
        <translation>{name}, beweg einen Magneten mit dem Stick hinein.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>Letzte Runde! {name}, leg einen Magneten.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, leg einen Magneten.</translation>
    </message>
    <message>
        <source>A hint shows a good place for your magnet.</source>
        <translation>Ein Tipp zeigt eine gute Stelle für deinen Magneten.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} beginnt mit %n Magneten.</numerusform>
            <numerusform>{name} beginnt mit %n Magneten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds for a turn.</source>
        <translation>
            <numerusform>Du hast %n Sekunde pro Zug.</numerusform>
            <numerusform>Du hast %n Sekunden pro Zug.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move, or after %n seconds.</source>
        <translation>
            <numerusform>Die Uhr läuft, sobald du loslegst, oder nach %n Sekunde.</numerusform>
            <numerusform>Die Uhr läuft, sobald du loslegst, oder nach %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>Klack! Der Magnet ist auf einem anderen gelandet.</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>Zu nah! Ein Magnet ist hochgesprungen.</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>Ein Magnet wurde über die Schnur geschoben.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>Klack! Die Magnete sind zusammengeschnappt.</translation>
    </message>
    <message>
        <source>The first magnet to move was {place}.</source>
        <translation>Der Magnet, der sich zuerst bewegt hat, lag {place}.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string. Hold to lower it slowly.</source>
        <translation>{name}, leg einen Magneten in den Schnurkreis. Gedrückt halten senkt ihn langsam.</translation>
    </message>
    <message>
        <source>Carry your magnet in low, between the others. No arrows or glow warn you.</source>
        <translation>Trag deinen Magneten tief zwischen den anderen hindurch. Kein Pfeil und kein Leuchten warnt dich.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Ruhige Hand</translation>
    </message>
    <message>
        <source>Steady hand allows no warnings, so it can&apos;t have the field lens.</source>
        <translation>„Ruhige Hand“ erlaubt keine Warnungen, also auch keine Magnetlupe.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>Das war knapp! Gut gelegt, {name}.</translation>
    </message>
    <message>
        <source>{name} set that trap!</source>
        <translation>{name} hat diese Falle gestellt!</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, trag einen Magneten aus deiner Schale hinein.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Nimm deinen Magneten hier auf.</translation>
    </message>
    <message>
        <source>Press to lower your magnet, and let go to place it. To lift it, right click or slide out of the string. Flip swaps its ends. The wheel or two fingers rotate it, and Shift makes every motion finer. A lowered magnet can push its neighbours aside.

Keys: the arrows move, F flips, Q (or A) and E rotate, Space lowers, Enter places and Esc lifts. S takes another size, C takes the string, and W tells a screen reader where you are.</source>
        <translation>Drück, um den Magneten zu senken, und lass los, um ihn zu legen. Ein Rechtsklick oder Hinausgleiten aus der Schnur hebt ihn. „Wenden“ tauscht seine Enden. Das Rad oder zwei Finger drehen ihn, Umschalt macht alles feiner. Ein gesenkter Magnet kann Nachbarn wegschieben.

Tasten: Pfeile bewegen, F wendet, Q (oder A) und E drehen, Leertaste senkt, Eingabe legt, Esc hebt. S nimmt eine andere Größe, C die Schnur, und W sagt dem Screenreader, wo du bist.</translation>
    </message>
    <message>
        <source>With Steady hand, the way in matters too.</source>
        <translation>Bei „Ruhige Hand“ zählt auch der Weg hinein.</translation>
    </message>
    <message>
        <source>Flip your magnet with a right click or F. Rotate it with the wheel, or Q and E.</source>
        <translation>Wende deinen Magneten mit Rechtsklick oder F. Dreh ihn mit dem Rad oder mit Q und E.</translation>
    </message>
    <message>
        <source>Swap your magnet outside the string.</source>
        <translation>Tausch deinen Magneten außerhalb der Schnur.</translation>
    </message>
    <message>
        <source>This place leaves room for the other magnets.</source>
        <translation>Diese Stelle lässt Platz für die anderen Magnete.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>Hier ist Platz!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>Es ist eng. Schön langsam!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. It leaves room for the rest.</source>
        <translation>Drehe deinen Magneten so. Dann bleibt Platz für den Rest.</translation>
    </message>
    <message>
        <source>No place looks safe. This one should lose the fewest magnets.</source>
        <translation>Keine Stelle sieht sicher aus. Hier gehen wohl die wenigsten Magnete verloren.</translation>
    </message>
    <message>
        <source>{name} made a clump, but the lucky clover helped.</source>
        <translation>Bei {name} gab es einen Klumpen, aber der Glücksklee half.</translation>
    </message>
    <message>
        <source>{name} fitted a magnet in.</source>
        <translation>{name} hat einen Magneten untergebracht.</translation>
    </message>
    <message>
        <source>{name} fitted the very last magnet in.</source>
        <translation>{name} hat den allerletzten Magneten untergebracht.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; muss einem kleinen Kind mindestens drei Magnete lassen.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; cannot be used with &quot;solo&quot;.</source>
        <translation>Die Option &quot;little_ones&quot; geht nicht mit &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>to go</source>
        <translation>noch übrig</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Folge dem Pfeil.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}, lege den allerletzten Magneten!</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>Letzte Kerze! {name}, lege einen Magneten.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, trage einen Magneten vom Haufen hinein.</translation>
    </message>
    <message>
        <source>Magnets that clump or leave the string go back to the pile. That puts out one candle, however many there are. Start at the edge, and leave room for the rest. Talk it over!</source>
        <translation>Magnete, die verklumpen oder die Schnur verlassen, kommen zurück auf den Haufen. Das löscht eine Kerze, egal wie viele es sind. Fangt am Rand an und lasst Platz für den Rest. Sprecht euch ab!</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own. Take turns to place a magnet from the pile. Fit them all inside the string, and you all win. Each clump puts out a candle, and the third ends the game.</source>
        <translation>Diese Spielweise gibt es nur in dieser Ausgabe. Legt reihum einen Magneten vom Haufen. Passen alle in die Schnur, gewinnt ihr alle. Jeder Klumpen löscht eine Kerze, und der dritte beendet das Spiel.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Alle hinein</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. After a clump they pick up nothing, and the magnets go in the box. With only one or two magnets left, they pick up one. In a long game they always pick up one.</source>
        <translation>Ein kleines Kind hat einen Glücksklee. Nach einem Klumpen nimmt es nichts auf, und die Magnete kommen in die Schachtel. Hat es nur noch einen oder zwei Magnete, nimmt es einen auf. Im langen Spiel nimmt es immer einen auf.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Das kleine Kind</translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>Auf dem Haufen liegt %n Magnet.</numerusform>
            <numerusform>Auf dem Haufen liegen %n Magnete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit every magnet in, together.</source>
        <translation>Bringt gemeinsam alle Magnete unter.</translation>
    </message>
    <message>
        <source>For {names}: a lucky clover helps after a clump.</source>
        <translation>Für {names}: Ein Glücksklee hilft nach einem Klumpen.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets still to fit</source>
        <translation>
            <numerusform>Noch %n Magnet unterzubringen</numerusform>
            <numerusform>Noch %n Magnete unterzubringen</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>Die letzte Kerze ist aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>%n Kerze brennt noch.</numerusform>
            <numerusform>%n Kerzen brennen noch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets in the string: {count} of {goal}</source>
        <translation>Magnete in der Schnur: {count} von {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Alle passen hinein!</translation>
    </message>
    <message numerus="yes">
        <source>At your best, you had only %n magnets to go.</source>
        <translation>
            <numerusform>Im besten Moment fehlte euch nur %n Magnet.</numerusform>
            <numerusform>Im besten Moment fehlten euch nur %n Magnete.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>So knapp!</translation>
    </message>
    <message numerus="yes">
        <source>At your best, you fitted %n magnets of {goal}.</source>
        <translation>
            <numerusform>Im besten Moment lag %n Magnet von {goal}.</numerusform>
            <numerusform>Im besten Moment lagen %n Magnete von {goal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Guter Versuch!</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>Eine Kerze geht aus. Ihr habt noch %n Kerze.</numerusform>
            <numerusform>Eine Kerze geht aus. Ihr habt noch %n Kerzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>Glücksklee! {name} nimmt nichts auf.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one.</source>
        <translation>Glücksklee! {name} nimmt nur einen auf.</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Bringt den ganzen Haufen in der Schnur unter. Jeder Klumpen löscht eine Kerze.</translation>
    </message>
    <message>
        <source>Start at the edge, and leave room for the rest.</source>
        <translation>Fangt am Rand an und lasst Platz für den Rest.</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a wide string.</source>
        <translation>
            <numerusform>Bringt %n Magneten in einer weiten Schnur unter.</numerusform>
            <numerusform>Bringt %n Magnete in einer weiten Schnur unter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a smaller string.</source>
        <translation>
            <numerusform>Bringt %n Magneten in einer kleineren Schnur unter.</numerusform>
            <numerusform>Bringt %n Magnete in einer kleineren Schnur unter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a tight string.</source>
        <translation>
            <numerusform>Bringt %n Magneten in einer engen Schnur unter.</numerusform>
            <numerusform>Bringt %n Magnete in einer engen Schnur unter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A candle went out, and %n magnets went back.</source>
        <translation>
            <numerusform>Eine Kerze ging aus, und %n Magnet kam zurück.</numerusform>
            <numerusform>Eine Kerze ging aus, und %n Magnete kamen zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit the whole pile in! {name}, start near the string.</source>
        <translation>Alle müssen hinein! {name}, fang nah an der Schnur an.</translation>
    </message>
    <message>
        <source>A clump puts out a candle. {name}, place a magnet.</source>
        <translation>Ein Klumpen löscht eine Kerze. {name}, lege einen Magneten.</translation>
    </message>
    <message>
        <source>Everybody has one giant, which pulls from much further away.</source>
        <translation>Alle haben einen Riesen, der von viel weiter her zieht.</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <translation>Riesenmagnet</translation>
    </message>
    <message>
        <source>Take a small one</source>
        <translation>Kleinen nehmen</translation>
    </message>
    <message>
        <source>Take the giant</source>
        <translation>Riesen nehmen</translation>
    </message>
    <message>
        <source>{name} placed a magnet safely.</source>
        <translation>{name} hat einen Magneten sicher gelegt.</translation>
    </message>
    <message>
        <source>{name} placed the last magnet safely.</source>
        <translation>{name} hat den letzten Magneten sicher gelegt.</translation>
    </message>
    <message>
        <source>{name} had to pick a magnet back up.</source>
        <translation>{name} musste einen Magneten wieder aufnehmen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had to pick up %n magnets.</source>
        <translation>
            <numerusform>{name} musste %n Magneten aufnehmen.</numerusform>
            <numerusform>{name} musste %n Magnete aufnehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out on {name}&apos;s turn.</source>
        <translation>{name} war am Zug, als die Zeit ablief.</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Die Linien zeigen, wie die Magnete ziehen.</translation>
    </message>
    <message>
        <source>In the purple, your magnet would move another.</source>
        <translation>Im Lila würde dein Magnet einen anderen bewegen.</translation>
    </message>
    <message>
        <source>Place your giant in the white circle.</source>
        <translation>Leg deinen Riesen in den weißen Kreis.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Leg deinen Magneten in den weißen Kreis.</translation>
    </message>
    <message>
        <source>Point its red end as shown.</source>
        <translation>Richte das rote Ende aus wie gezeigt.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <translation>Spiele&amp;abend</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <translation>&amp;Regeln dieses Spiels</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Regeln von {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation>{game} lernen</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Tastatur</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <translation>&amp;Protokoll öffnen</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <translation>Über &amp;Magic Dance</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <translation>Uns&amp;ere Spiele</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <translation>Letzten &amp;Zug noch einmal zeigen</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <translation>&amp;Die Reise</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <translation>No&amp;ch einmal sagen</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <translation>Pun&amp;ktestand sagen</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <translation>Tagesr&amp;ätsel</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <translation>Fami&amp;lie</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <translation>Zu&amp;rücknehmen</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Begin the night</source>
        <translation>Abend beginnen</translation>
    </message>
    <message>
        <source>Each game gives you a point for every player you beat, and {bonus} more for the win.</source>
        <translation>Jedes Spiel bringt dir einen Punkt pro Person, die du schlägst, und {bonus} extra für den Sieg.</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>Welche Spiele?</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Spiel {number} entfernen, {game}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>{game} spielen</translation>
    </message>
    <message>
        <source>Another night</source>
        <translation>Neuer Abend</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>Als Nächstes: Spiel {number} von {count}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} ist Champion!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names} sind die Champions!</translation>
    </message>
    <message>
        <source>To the standings</source>
        <translation>Zum Punktestand</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <translation>{game} anhängen: {way}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <translation>Heute Abend: etwa {length}</translation>
    </message>
    <message>
        <source>A night has room for {count} games.</source>
        <translation>Ein Abend hat Platz für {count} Spiele.</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Spiel {number} von {count}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Spiel hinzufügen</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <translation>{game} hinzufügen</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>Zum Finale</translation>
    </message>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>Hallo, {name},
unser Champion!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <translation>Hallo,
Champions!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <translation>Preisverleihung!</translation>
    </message>
    <message>
        <source>Last game night won by {names}</source>
        <translation>Letzter Spieleabend gewonnen von {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Unsere Spieleabende</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Spielt einen Spieleabend zu Ende, dann findet ihr ihn hier.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>Und Champion ist …</translation>
    </message>
    <message>
        <source>Next prize</source>
        <translation>Nächster Preis</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Es gibt für alle einen Preis.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>Ein Preis für {name}!</translation>
    </message>
    <message>
        <source>Place {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>Ihr seid alle Champions!</translation>
    </message>
    <message>
        <source>Won together!</source>
        <translation>Zusammen gewonnen!</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>The points are a secret until the finale!</source>
        <translation>Die Punkte bleiben bis zum Finale geheim!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>Spielt als Team! Alle bekommen gleich viele Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Wer dieses Spiel gewinnt, bekommt %n Extrapunkt.</numerusform>
            <numerusform>Wer dieses Spiel gewinnt, bekommt %n Extrapunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name} kann den Abend noch gewinnen!</translation>
    </message>
    <message>
        <source>{name} can still share the crown!</source>
        <translation>{name} kann noch gleichziehen!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Spiel {number} ändern, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>Dieses Spiel bleibt gespeichert. Ihr könnt es ein andermal beenden.</translation>
    </message>
    <message>
        <source>No game is over yet. End the night with no champion?</source>
        <translation>Noch kein Spiel ist zu Ende. Den Abend ohne Champion beenden?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Beste Aufholjagd</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>%n Platz aufgeholt.</numerusform>
            <numerusform>%n Plätze aufgeholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Die meisten Siege</translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>%n Spiel gewonnen.</numerusform>
            <numerusform>%n Spiele gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <translation>Starker Schluss</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>Das letzte Spiel gewonnen.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Blitzstart</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>Das erste Spiel gewonnen.</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>Star in {game}</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>Eine Partie {game} gewonnen.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Ganz knapp</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>In %n Spiel auf Platz zwei.</numerusform>
            <numerusform>In %n Spielen auf Platz zwei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <translation>Starkes Duo</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>Hat zu zweit gespielt.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Überraschungsgast</translation>
    </message>
    <message>
        <source>Came later and joined right in.</source>
        <translation>Kam später und war gleich dabei.</translation>
    </message>
    <message>
        <source>Team player</source>
        <translation>Teamgeist</translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>%n Spiel mit dem ganzen Team gespielt.</numerusform>
            <numerusform>%n Spiele mit dem ganzen Team gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <translation>Nachteule</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>War in jedem Spiel dabei.</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>Hat den Abend lustiger gemacht.</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>Einzigartig: {name}</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>Niemand ist so wie du.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <translation>{game}: {deed}</translation>
    </message>
    <message>
        <source>Newcomers start level with the last. Nobody loses points by leaving.</source>
        <translation>Wer neu dazukommt, startet gleichauf mit dem Letzten. Wer geht, behält seine Punkte.</translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>Ein Kopf-an-Kopf-Rennen!</translation>
    </message>
    <message>
        <source>Finish the night now, and see who won?</source>
        <translation>Den Abend jetzt beenden und sehen, wer gewonnen hat?</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>Pick a face, and this shelf will fill with your badges.</source>
        <translation>Wähle ein Gesicht, dann füllt sich dieses Regal mit deinen Abzeichen.</translation>
    </message>
    <message>
        <source>Pick a face</source>
        <translation>Gesicht wählen</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Vereinen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Help in every game</source>
        <translation>Hilfe in jedem Spiel</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <translation>Das bin ich!</translation>
    </message>
    <message>
        <source>Somebody is called {name} already. Choose another name.</source>
        <translation>Es heißt schon jemand {name}. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Help with memory</source>
        <translation>Hilfe beim Merken</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>On your turn, you can ask for a good move.</source>
        <translation>Wenn du dran bist, kannst du nach einem guten Zug fragen.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neu dabei</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>{name} ändern</translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever sits down first gets it.</source>
        <translation>{name} mag diese Farbe auch. Wer sich zuerst setzt, bekommt sie.</translation>
    </message>
    <message>
        <source>A few private looks at your witches, and the cauldron&apos;s answers stay in sight.</source>
        <translation>Ein paar geheime Blicke auf deine Hexen, und die Antworten des Kessels bleiben sichtbar.</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <translation>Zurückholen…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (vereint mit {stays})</translation>
    </message>
    <message>
        <source>Who plays instead of {name}?</source>
        <translation>Wer spielt statt {name}?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>{name} keeps all games and stars. For somebody else, add a new player.</source>
        <translation>{name} behält alle Partien und Sterne. Für jemand anderen leg einen neuen Spieler an.</translation>
    </message>
    <message>
        <source>{problem} You can play on. The app keeps trying.</source>
        <translation>{problem} Du kannst weiterspielen. Die App versucht es weiter.</translation>
    </message>
    <message>
        <source>People who have played together can&apos;t be merged.</source>
        <translation>Wer zusammen gespielt hat, lässt sich nicht vereinen.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars of {goes}. You can undo this later.</source>
        <translation>{stays} bekommt alle Partien und Sterne von {goes}. Das kannst du später rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>{name} entfernen? Du kannst den Spieler später zurückholen, mit allen Partien und Sternen.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>{name} zurückholen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Was möchtest du tun?</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Wer ist dieselbe Person wie {name}?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be one person.</source>
        <translation>{one} und {other} haben zusammen gespielt, können also nicht dieselbe Person sein.</translation>
    </message>
    <message>
        <source>Who is coming back?</source>
        <translation>Wer kommt zurück?</translation>
    </message>
    <message>
        <source>We have another {name} now, so this is {new_name}.</source>
        <translation>Der Name {name} ist schon vergeben, also ist das jetzt {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Whose badges shall we look at?</source>
        <translation>Wessen Abzeichen sehen wir uns an?</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Gib deinen Namen ein</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <translation>Vorteile</translation>
    </message>
    <message>
        <source>Or just pick a picture, and be called {name}.</source>
        <translation>Oder wähl einfach ein Bild, dann heißt du {name}.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Win {count} stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>Für diesen Avatar brauchst du {count} Sterne. Spielt zusammen oder löse Rätsel.</translation>
    </message>
    <message>
        <source>Their turns are read aloud, and every game is easier for them.</source>
        <translation>Ihre Züge werden vorgelesen, und jedes Spiel ist für sie leichter.</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Kleines Kind</translation>
    </message>
    <message>
        <source>Somebody coming or going? Press a player.</source>
        <translation>Kommt oder geht jemand? Drück auf die Figur.</translation>
    </message>
    <message>
        <source>Or somebody at the table:</source>
        <translation>Oder jemand am Tisch:</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>{name} leaves</source>
        <translation>{name} geht</translation>
    </message>
    <message>
        <source>Who plays with {name}?</source>
        <translation>Wer spielt mit {name}?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Wie gut soll der Computer spielen?</translation>
    </message>
    <message>
        <source>{name} leaves.</source>
        <translation>{name} geht.</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one} &amp; {other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>Team {names}</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{name} übernimmt von {other}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} spielt jetzt mit {other}.</translation>
    </message>
    <message>
        <source>For Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Für Magnetic Chess. Ein kleines Kind bekommt stattdessen einen Glücksklee.</translation>
    </message>
    <message>
        <source>{name} can leave, and still gets this game&apos;s result.</source>
        <translation>{name} kann gehen und bekommt trotzdem das Ergebnis dieses Spiels.</translation>
    </message>
    <message>
        <source>Press whoever is joining in.</source>
        <translation>Wähle, wer dazukommt.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <translation>Masken auf</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Follow yours with your eyes.</source>
        <translation>Mit Maske sehen alle Hexen gleich aus. Folge deinen mit den Augen.</translation>
    </message>
    <message>
        <source>The shove</source>
        <translation>Der Schubs</translation>
    </message>
    <message>
        <source>Land on another witch, and she goes back 7 spaces. If that space is taken, she goes back 7 more.</source>
        <translation>Landest du auf einer Hexe, geht sie 7 Felder zurück. Ist das Feld besetzt, noch einmal 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <translation>Der Nebel</translation>
    </message>
    <message>
        <source>Taking off</source>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Zieh jede Hexe</translation>
    </message>
    <message>
        <source>You may move any witch, not just yours. So may everybody else!</source>
        <translation>Du darfst jede Hexe ziehen, nicht nur deine. Die anderen auch!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <translation>Neutrale Hexen</translation>
    </message>
    <message>
        <source>Spoil the takeoff</source>
        <translation>Verdirb den Abflug</translation>
    </message>
    <message>
        <source>Your rival wins with their own witch or a neutral one. Move or shove her out of reach of her cliff.</source>
        <translation>Dein Gegner gewinnt mit einer eigenen oder einer neutralen Hexe. Zieh oder schubs sie von ihrer Klippe weg.</translation>
    </message>
    <message>
        <source>Mind the clump</source>
        <translation>Vorsicht, Klumpen</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rot und Blau</translation>
    </message>
    <message>
        <source>The giant</source>
        <translation>Der Riese</translation>
    </message>
    <message>
        <source>A giant pulls from much further away, and hardest at its two ends.</source>
        <translation>Ein Riese zieht von viel weiter her, am stärksten an seinen Enden.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Perlen und Kreuze</translation>
    </message>
    <message>
        <source>A few of the witches are secret witches. Each row of beads holds at least one. A crossed-out witch isn&apos;t one.</source>
        <translation>Ein paar Hexen sind geheime Hexen. Jede Perlenkette enthält mindestens eine. Durchgestrichene sind es nicht.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Springen und fragen</translation>
    </message>
    <message>
        <source>A free question</source>
        <translation>Eine Gratisfrage</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Hinweise mit Zahlen</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches it holds.</source>
        <translation>Die Zahl auf einer Perlenkette sagt, wie viele geheime Hexen genau darin sind.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <translation>Das Flüstern</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch. You don&apos;t hear the answer, only whether it was enough.</source>
        <translation>Flüster sieht dieselben Perlen wie du und irrt sich nie. Er fragt nach einer Hexe. Du hörst nicht die Antwort, nur ob sie gereicht hat.</translation>
    </message>
    <message>
        <source>Red pulls blue. A new magnet also swings its neighbours round, so mind which way it points. Rotate it with the wheel, or Q and E.</source>
        <translation>Rot zieht Blau an. Ein neuer Magnet dreht auch seine Nachbarn, also achte auf seine Richtung. Dreh ihn mit dem Rad oder Q und E.</translation>
    </message>
    <message>
        <source>You can&apos;t see who moves in the fog. The rolls come in order, and each moves one witch clockwise. Nobody lands on a taken space.</source>
        <translation>Im Nebel siehst du nicht, wer zieht. Die Würfe kommen der Reihe nach, jeder bewegt eine Hexe im Uhrzeigersinn. Keine landet auf einem besetzten Feld.</translation>
    </message>
    <message>
        <source>A card jumps on from the green frame. The cauldron roars WAZ if it jumps over a secret witch, but not if it lands on her. You pick up the old card.</source>
        <translation>Eine Karte springt vom grünen Rahmen aus weiter. Der Kessel brüllt WAZ, wenn sie eine geheime Hexe überspringt, aber nicht, wenn sie auf ihr landet. Die alte Karte nimmst du auf.</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your roll takes your witch past the brown arrow at your cliff, she may take off. The dice by the fire are the rolls to come.</source>
        <translation>Hexen ziehen im Uhrzeigersinn. Kommt deine Hexe am braunen Pfeil deiner Klippe vorbei, darf sie abheben. Die Würfel am Feuer sind die nächsten Würfe.</translation>
    </message>
    <message>
        <source>Some colours have no player. You may take off at their cliffs too. A witch of that cliff&apos;s colour counts for you, and any other for your rival.</source>
        <translation>Manche Farben gehören niemandem. Auch an ihren Klippen darfst du abheben. Eine Hexe in der Farbe der Klippe zählt für dich, jede andere für deinen Gegner.</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that come too close snap together. The closer you come, the harder they rattle.</source>
        <translation>Leg deinen Magneten in die Schnur. Zu nahe Magnete schnappen zusammen. Je näher du kommst, desto stärker klappern sie.</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on it, and you may also ask about any one witch.</source>
        <translation>Start zählt als Feld. Landest du genau darauf, darfst du auch nach einer Hexe fragen.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Follow the witches</source>
        <translation>Folge den Hexen</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Folge deiner Hexe (%n) durch den Tanz.</numerusform>
            <numerusform>Folge deinen %n Hexen durch den Tanz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the fast dance</source>
        <translation>Folge dem schnellen Tanz</translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of another colour.</source>
        <translation>
            <numerusform>Du hast %n Hexe einer anderen Farbe gewählt.</numerusform>
            <numerusform>Du hast %n Hexen einer anderen Farbe gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Gewinne den Tanz</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in the way. Shove her out of it.</source>
        <translation>Eine fremde Hexe steht im Weg. Schubs sie weg.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>Niemand konnte dich aufhalten!</translation>
    </message>
    <message>
        <source>{name} got home first.</source>
        <translation>{name} war zuerst daheim.</translation>
    </message>
    <message>
        <source>{name} shoved your witch back, and the rolls ran out.</source>
        <translation>{name} hat deine Hexe zurückgeschubst, und die Würfe gingen aus.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Die Würfe gingen aus, bevor deine Hexen daheim waren.</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Pass sie ein</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Alle passen hinein!</translation>
    </message>
    <message>
        <source>Make no wrong guess</source>
        <translation>Rate nie falsch</translation>
    </message>
    <message>
        <source>Corner the cauldron</source>
        <translation>Überliste den Kessel</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Plan deine Sprünge so, dass eine spätere Karte genau auf Start landet.</translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Mit nur %n Karte</numerusform>
            <numerusform>Mit nur %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>They fit every clue!</source>
        <translation>Sie passen zu jedem Hinweis!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <translation>Schneller Tanz</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>You are {colour}. Have a good look, and press “Ready”.</source>
        <translation>Du bist {colour}. Schau gut hin, und drück „Bereit“.</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <translation>Masken ab…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <translation>Schau genau hin!</translation>
    </message>
    <message>
        <source>Have a good look first.</source>
        <translation>Schau erst gut hin.</translation>
    </message>
    <message>
        <source>A marked witch is yours.</source>
        <translation>Eine markierte Hexe ist deine.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Masken ab!</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Wähl deine %n Hexe.</numerusform>
            <numerusform>Wähl deine %n Hexen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rolls to come: {rolls}</source>
        <translation>Kommende Würfe: {rolls}</translation>
    </message>
    <message>
        <source>{name}, pick the {count} witches that fit every clue.</source>
        <translation>{name}, wähl die {count} Hexen, die zu jedem Hinweis passen.</translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Karten: {count} von {most}</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Gut aufgepasst!</translation>
    </message>
    <message>
        <source>Never take off with a wrong witch</source>
        <translation>Heb nie mit einer falschen Hexe ab</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Zieh eine gegnerische Hexe an ihrer Klippe vorbei</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>Im Nebel verirrt</translation>
    </message>
    <message>
        <source>Count back from each witch by a roll. Do you land where a witch began?</source>
        <translation>Zähl von jeder Hexe einen Wurf zurück. Landest du, wo eine Hexe begann?</translation>
    </message>
    <message>
        <source>The witches didn&apos;t stay in the same order. Count back by the rolls.</source>
        <translation>Die Reihenfolge der Hexen hat sich geändert. Zähl die Würfe zurück.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Eine Hexe ist zweimal gezogen. Zähl zwei Würfe zusammen.</translation>
    </message>
    <message>
        <source>A witch stands where yours began. Is it really the same witch?</source>
        <translation>Eine Hexe steht, wo deine begann. Ist es wirklich dieselbe?</translation>
    </message>
    <message>
        <source>Did your witch move at all? See if the others can use up every roll.</source>
        <translation>Ist deine Hexe überhaupt gezogen? Vielleicht brauchen die anderen alle Würfe.</translation>
    </message>
    <message>
        <source>Keep a finger on your witch. Move it only when she moves.</source>
        <translation>Halt einen Finger auf deine Hexe. Beweg ihn nur, wenn sie zieht.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the rest.</source>
        <translation>Eine deiner Hexen zieht nie. Merk dir ihr Feld und beobachte die anderen.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Hüpft eine Hexe über eine andere, tauschen sie die Reihenfolge.</translation>
    </message>
    <message>
        <source>Your witch gets shoved. Follow her back, not the witch who shoved her.</source>
        <translation>Deine Hexe wird geschubst. Folge ihr zurück, nicht der Schubserin.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other one tumbles back.</source>
        <translation>Wer schubst, bleibt auf dem Feld. Die andere purzelt zurück.</translation>
    </message>
    <message>
        <source>A shoved witch bounces off a taken space. Wait until she has landed.</source>
        <translation>Eine geschubste Hexe prallt von besetzten Feldern ab. Warte, bis sie gelandet ist.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>Am Ende stehen die Hexen dicht beisammen. Zähl von vorn.</translation>
    </message>
    <message>
        <source>One of your witches runs far. Don&apos;t forget the ones she leaves behind.</source>
        <translation>Eine deiner Hexen läuft weit. Vergiss die anderen nicht.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Zwei deiner Hexen landen nebeneinander. Merk sie dir als Paar.</translation>
    </message>
    <message>
        <source>Stop the win</source>
        <translation>Verhindere den Sieg</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>Welche Hexe könnte gleich abheben? Zieh sie an ihrer Klippe vorbei.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can spoil both.</source>
        <translation>Zwei Hexen könnten gleich abheben. Ein Zug stoppt beide.</translation>
    </message>
    <message>
        <source>Move the dangerous witch closer now. Then your next roll takes her past.</source>
        <translation>Zieh die gefährliche Hexe jetzt näher heran. Dein nächster Wurf bringt sie vorbei.</translation>
    </message>
    <message>
        <source>You stopped the win!</source>
        <translation>Du hast den Sieg verhindert!</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Zähl die Felder bis zu deiner Klippe und sieh dir deinen nächsten Wurf an.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which one can wait?</source>
        <translation>Zwei Hexen könnten abheben. Welche kann warten?</translation>
    </message>
    <message>
        <source>A witch could take off right now, but something else can&apos;t wait.</source>
        <translation>Eine Hexe könnte sofort abheben, aber etwas anderes eilt mehr.</translation>
    </message>
    <message>
        <source>A shoved witch bounces 7 more from a taken space. Where would she land?</source>
        <translation>Von einem besetzten Feld prallt eine geschubste Hexe 7 weiter. Wo würde sie landen?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Eine gegnerische Hexe hebt gleich ab. Zieh sie zuerst an ihrer Klippe vorbei.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>Welche Hexe könnte deine schubsen? Zieh zuerst diese.</translation>
    </message>
    <message>
        <source>{name} moved your witch past your cliff.</source>
        <translation>{name} hat deine Hexe an deiner Klippe vorbeigezogen.</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Die Würfe waren {rolls}. Am Anfang: {witches}</translation>
    </message>
    <message>
        <source>Pick up three magnets at most</source>
        <translation>Nimm höchstens drei Magnete auf</translation>
    </message>
    <message>
        <source>Place your giant without a clump</source>
        <translation>Leg deinen Riesen ohne Klumpen</translation>
    </message>
    <message>
        <source>Look for the place that is furthest from every magnet.</source>
        <translation>Such die Stelle, die am weitesten von allen Magneten weg ist.</translation>
    </message>
    <message>
        <source>Right by the string, a magnet has neighbours on one side only.</source>
        <translation>Direkt an der Schnur hat ein Magnet nur auf einer Seite Nachbarn.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>Diesmal ist in der Mitte mehr Platz als am Rand.</translation>
    </message>
    <message>
        <source>Rotate your magnet. It only fits if it points the right way.</source>
        <translation>Dreh deinen Magneten. Er passt nur in der richtigen Richtung.</translation>
    </message>
    <message>
        <source>Side by side, magnets can lie much closer than end to end.</source>
        <translation>Seite an Seite können Magnete viel näher liegen als Ende an Ende.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets, if the first keeps to its edge.</source>
        <translation>In eine Lücke passen zwei Magnete, wenn der erste am Rand bleibt.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant. Save it for the giant!</source>
        <translation>Nur eine Lücke ist groß genug für deinen Riesen. Heb sie für ihn auf!</translation>
    </message>
    <message>
        <source>A giant pulls hardest at its two ends. Try right beside it.</source>
        <translation>Ein Riese zieht an den Enden am stärksten. Versuch es direkt neben ihm.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Lege %n Magneten ohne Klumpen.</numerusform>
            <numerusform>Lege %n Magnete ohne Klumpen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Push no other magnet</source>
        <translation>Verschieb keinen anderen Magneten</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches who are left.</source>
        <translation>Die beste Karte überspringt etwa die Hälfte der übrigen Hexen.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Use that to split neighbours.</source>
        <translation>Nach der Hexe, auf der sie landet, fragt eine Karte nicht. So trennst du Nachbarinnen.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get a free question.</source>
        <translation>Lande genau auf Start, dann bekommst du eine Gratisfrage.</translation>
    </message>
    <message>
        <source>Your first card needn&apos;t tell you anything. It only has to land well.</source>
        <translation>Deine erste Karte muss nichts verraten. Sie muss nur gut landen.</translation>
    </message>
    <message>
        <source>The card that tells you most lands in a bad place. Think one card ahead.</source>
        <translation>Die Karte, die am meisten verrät, landet schlecht. Denk eine Karte voraus.</translation>
    </message>
    <message>
        <source>You take the card in the green frame into your hand. You&apos;ll need it!</source>
        <translation>Die Karte im grünen Rahmen nimmst du auf die Hand. Du wirst sie brauchen!</translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Zähl die Hexen</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Beginne mit dem Hinweis mit der größten Zahl.</translation>
    </message>
    <message>
        <source>Once a clue has its number of witches, all its other witches are out.</source>
        <translation>Hat ein Hinweis seine Zahl erreicht, scheiden seine anderen Hexen aus.</translation>
    </message>
    <message>
        <source>Two clues are nearly the same, but their numbers aren&apos;t. Why?</source>
        <translation>Zwei Hinweise sind fast gleich, ihre Zahlen aber nicht. Warum?</translation>
    </message>
    <message>
        <source>Each row of beads holds exactly its number of secret witches.</source>
        <translation>Jede Perlenkette enthält genau so viele geheime Hexen, wie ihre Zahl sagt.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit witches are secret witches.</source>
        <translation>
            <numerusform>Genau %n der leuchtenden Hexen ist geheim.</numerusform>
            <numerusform>Genau %n der leuchtenden Hexen sind geheim.</numerusform>
        </translation>
    </message>
    <message>
        <source>Land on Start and ask in secret</source>
        <translation>Lande auf Start und frag heimlich</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Errate die Hexen</translation>
    </message>
    <message>
        <source>Look for a clue in which only one witch isn&apos;t crossed out.</source>
        <translation>Such einen Hinweis, in dem nur eine Hexe nicht durchgestrichen ist.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Es gibt mehr Hinweise als geheime Hexen. Schau, wo sich zwei überlappen.</translation>
    </message>
    <message>
        <source>The secret witches may well be neighbours.</source>
        <translation>Die geheimen Hexen können auch Nachbarinnen sein.</translation>
    </message>
    <message>
        <source>One clue runs on past Start. Look at both of its ends.</source>
        <translation>Ein Hinweis geht über Start hinaus. Sieh dir beide Enden an.</translation>
    </message>
    <message>
        <source>Every secret witch has to be in two clues at once.</source>
        <translation>Jede geheime Hexe muss in zwei Hinweisen zugleich stecken.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches left.</source>
        <translation>Beginne mit dem Hinweis mit den wenigsten übrigen Hexen.</translation>
    </message>
    <message>
        <source>Find clues that don&apos;t overlap. Each needs a secret witch of its own.</source>
        <translation>Such Hinweise, die sich nicht überlappen. Jeder braucht eine eigene geheime Hexe.</translation>
    </message>
    <message>
        <source>The witch in the most clues is a trap. Start with clues that don&apos;t overlap.</source>
        <translation>Die Hexe in den meisten Hinweisen ist eine Falle. Beginne mit Hinweisen, die sich nicht überlappen.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>Jede Perlenkette enthält mindestens eine geheime Hexe.</translation>
    </message>
    <message>
        <source>A secret witch is among the lit ones, but you picked none of them.</source>
        <translation>Unter den leuchtenden ist eine geheime Hexe, aber du hast keine davon gewählt.</translation>
    </message>
    <message>
        <source>You picked a witch who is crossed out.</source>
        <translation>Du hast eine durchgestrichene Hexe gewählt.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <translation>Das Flüstern</translation>
    </message>
    <message>
        <source>The beads aren&apos;t enough. What does the whisper give away?</source>
        <translation>Die Perlen reichen nicht. Was verrät das Flüstern?</translation>
    </message>
    <message>
        <source>Those fit the beads, but not what was said after the whisper.</source>
        <translation>Die passen zu den Perlen, aber nicht zu dem, was nach dem Flüstern gesagt wurde.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Es gibt %n geheime Hexe.</numerusform>
            <numerusform>Es gibt %n geheime Hexen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about {witch}, and says: “Now I know both!”</source>
        <translation>Flüster fragt nach {witch} und sagt: „Jetzt kenne ich beide!“</translation>
    </message>
    <message>
        <source>Hush asks about {witch}, and says: “I still don&apos;t know both.”</source>
        <translation>Flüster fragt nach {witch} und sagt: „Ich kenne noch nicht beide.“</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Erster Versuch</translation>
    </message>
    <message>
        <source>A takeoff with the wrong witch is a gift. But it also gets her out of your way!</source>
        <translation>Mit der falschen Hexe abheben ist ein Geschenk. Aber dann ist sie dir aus dem Weg!</translation>
    </message>
    <message>
        <source>Your magnet stayed put, but it set the others off. Number 1 moved first.</source>
        <translation>Dein Magnet blieb liegen, hat aber die anderen angestoßen. Nummer 1 bewegte sich zuerst.</translation>
    </message>
    <message>
        <source>Too close! Number 1 moved first. Try another place, or rotate your magnet.</source>
        <translation>Zu nah! Nummer 1 bewegte sich zuerst. Such eine andere Stelle oder dreh deinen Magneten.</translation>
    </message>
    <message numerus="yes">
        <source>Play at most %n cards, so that only one pair can be the secret witches.</source>
        <translation>
            <numerusform>Spiel höchstens %n Karte, bis nur noch ein Paar die geheimen Hexen sein kann.</numerusform>
            <numerusform>Spiel höchstens %n Karten, bis nur noch ein Paar die geheimen Hexen sein kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>A no would have left Hush unsure. So the answer was yes.</source>
        <translation>Ein Nein hätte Flüster nicht gereicht. Die Antwort war also Ja.</translation>
    </message>
    <message>
        <source>A yes would have left Hush unsure. So the answer was no.</source>
        <translation>Ein Ja hätte Flüster nicht gereicht. Die Antwort war also Nein.</translation>
    </message>
    <message>
        <source>Take the rolls in order. A witch can&apos;t land on a space that&apos;s still taken.</source>
        <translation>Nimm die Würfe der Reihe nach. Keine Hexe landet auf einem noch besetzten Feld.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches begin. Where does yours end up?</source>
        <translation>Die bunten Felder zeigen, wo die Hexen beginnen. Wo landet deine?</translation>
    </message>
    <message>
        <source>{number}.</source>
        <translation>{number}.</translation>
    </message>
    <message>
        <source>Cornered! Only these witches fit the clues.</source>
        <translation>Überlistet! Nur diese Hexen passen zu den Hinweisen.</translation>
    </message>
    <message numerus="yes">
        <source>Your cards are used up, and %n pairs still fit the clues.</source>
        <translation>
            <numerusform>Deine Karten sind verbraucht, und noch %n Paar passt.</numerusform>
            <numerusform>Deine Karten sind verbraucht, und noch %n Paare passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try a yes and a no for each question. Only one way makes Hush say just that.</source>
        <translation>Probier für jede Frage ein Ja und ein Nein. Nur auf eine Weise sagt Flüster genau das.</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs fit the clues.</source>
        <translation>
            <numerusform>%n Paar passt zu den Hinweisen.</numerusform>
            <numerusform>%n Paare passen zu den Hinweisen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A secret witch can be outside every row of beads.</source>
        <translation>Eine geheime Hexe kann außerhalb aller Perlenketten stehen.</translation>
    </message>
    <message>
        <source>A shove can put a dangerous witch out of reach of her cliff.</source>
        <translation>Ein Schubs kann eine gefährliche Hexe von ihrer Klippe wegbringen.</translation>
    </message>
    <message>
        <source>Your rival needs one more witch. Hold out until the rolls run out.</source>
        <translation>Deinem Gegner fehlt noch eine Hexe. Halte durch, bis die Würfe ausgehen.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Ein Schubs schickt eine Hexe 7 Felder zurück. Schau, wo sie landen würde!</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>Manchmal ist der beste Zug der, der nicht schadet.</translation>
    </message>
    <message>
        <source>Think of the neutral witches too. One near her cliff is a second way to win.</source>
        <translation>Denk auch an die neutralen Hexen. Eine nah an ihrer Klippe ist ein zweiter Weg zum Sieg.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out.</source>
        <translation>
            <numerusform>Bring noch %n Hexe heim, bevor die Würfe ausgehen.</numerusform>
            <numerusform>Bring noch %n Hexen heim, bevor die Würfe ausgehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fast dance earns an extra star.</source>
        <translation>Der schnelle Tanz bringt einen Stern mehr.</translation>
    </message>
    <message>
        <source>Room isn&apos;t everything. Try each gap, and rotate your magnet to suit its neighbours.</source>
        <translation>Platz ist nicht alles. Probier jede Lücke und dreh deinen Magneten passend zu seinen Nachbarn.</translation>
    </message>
    <message>
        <source>A giant pulls from far away. Keep clear of it, and rotate your magnet to suit its neighbours.</source>
        <translation>Ein Riese zieht von weit her. Halt Abstand und dreh deinen Magneten passend zu seinen Nachbarn.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Previous turn</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Space plays and pauses. Left and Right step by a turn, Up and Down by a single move, and Page Up and Page Down go from mark to mark.</source>
        <translation>Die Leertaste spielt ab und hält an. Links und Rechts gehen einen Zug weiter, Oben und Unten einen einzelnen Schritt, Bild auf und Bild ab von Marke zu Marke.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Zug {turn} von {turns}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>This game is not over yet. Looking back now would be taking notes.</source>
        <translation>Dieses Spiel ist noch nicht vorbei. Jetzt zurückzuschauen wäre wie Mitschreiben.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Das Spiel wird durchgesehen…</translation>
    </message>
    <message>
        <source>Show the chances</source>
        <translation>Chancen zeigen</translation>
    </message>
    <message>
        <source>Pick a moment of the story, or press Play.</source>
        <translation>Wähle einen Moment oder spiele alles ab.</translation>
    </message>
    <message>
        <source>Previous moment</source>
        <translation>Voriger Moment</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Nächster Moment</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>If you play on from here, that game won&apos;t count in the stats.</source>
        <translation>Wenn du ab hier spielst, zählt das neue Spiel nicht für die Statistik.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <translation>Chance: {chance}</translation>
    </message>
    <message>
        <source>A mistake by the team</source>
        <translation>Ein Fehler des Teams</translation>
    </message>
    <message>
        <source>A mistake by {name}</source>
        <translation>Ein Fehler von {name}</translation>
    </message>
    <message>
        <source>The best move by {name}</source>
        <translation>Der beste Zug von {name}</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>Niemand hat einen Fehler gemacht!</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>Du hast keinen Fehler gemacht!</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Noch mal probieren</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Findest du einen besseren Zug?</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>Schau!</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Das ist der bessere Zug.</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>Ja, das ist ein guter Zug!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal nicht.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>Fast!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Zur Wiederholung</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <translation>Schuhu! War ich das?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <translation>Und das ohne Brille!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <translation>Hurra! Was spielen wir gerade?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <translation>Ach, du liebe Feder!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <translation>Meine Brille saß verkehrt herum!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <translation>Huch. Ist das nicht Bingo?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <translation>Schuhu! Habe ich Geburtstag?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <translation>Brauchst du meine Brille?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <translation>Macht nichts. Schon vergessen!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <translation>Krah! Wie ich es vorhersagte.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <translation>Das kommt in mein Buch. Zweimal.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <translation>Bestaunt meinen prächtigen Schnabel!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <translation>Meine Kristallkugel muss in die Wäsche.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <translation>Diese Seite esse ich auf.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <translation>Krah! Ich sitze im Tintenfass!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <translation>Mein Haferbrei hat es mir verraten.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <translation>Ich sehe ein Hoppla kommen. Zu spät!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <translation>Ähem. Wie schreibt man Hoppala?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <translation>Kluge Nase! Hier, ein Keks.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <translation>Schnell, erzählt es den Hasen!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <translation>Sogar meine Ohren klatschen!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <translation>Sagt es nicht den Hasen!</translation>
    </message>
    <message>
        <source>Achoo! My nose is broken!</source>
        <translation>Hatschi! Meine Nase ist kaputt!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <translation>Meine Pfoten waren schuld.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <translation>Schnüff, schnüff. Es riecht nach Hoppla!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <translation>Ich? Ich bürste nur mein Fell.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <translation>Mmm! Das riecht besser als Würstchen.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <translation>Plopp! Zeit für ein Nickerchen.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everyone!</source>
        <translation>Juhu. Matschkuchen für alle!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <translation>Gleich rülpse ich vor Glück.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <translation>Oh. Platsch.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <translation>Ich will meine Matschdecke.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <translation>Huch. Da war eine Fliege.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <translation>Quak. Ich saß nur so da.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <translation>Einmal glitschig drücken?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <translation>Gähn. Hat da was geploppt?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <translation>Schnurr. Ihr dürft mich jetzt streicheln.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <translation>Leicht. Eine Pfote hat gereicht.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <translation>Bringt mir meinen Fisch!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <translation>Miau! Das war Absicht.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <translation>Das ist schlimmer als Baden!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <translation>Ich bin dann in meinem Karton.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <translation>Reizend. Gibt es auch Sahne?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <translation>Ich grinse nicht. Das sind die Schnurrhaare.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <translation>Schnurr. Auch Katzen fallen vom Sofa.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <translation>Iiek! Noch mal, noch mal, noch mal!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <translation>Und das kopfüber!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <translation>Flatter, flatter, flatter! Huiii!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <translation>Iiek! Meine Ohren sind verknotet!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <translation>Ups, ups, upsi!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <translation>Kopfüber sah es toll aus!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <translation>Gehört, gehört, gehört!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <translation>Hihi! Das kitzelt in den Ohren!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <translation>Versuch es mal kopfüber!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <translation>Schnatter! Das kommt ins Dorfblatt!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <translation>Na, so was! Meine Haube!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <translation>Ts, ts. Wenn das die Enten hören.</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <translation>Hihi! Jetzt siehst du mich!</translation>
    </message>
    <message>
        <source>Oh! I nearly went out.</source>
        <translation>Oh! Fast wäre ich ausgegangen.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <translation>Verirrt? Folge meinem Licht!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <translation>Das geht schön auf.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <translation>Mist. Den Übertrag vergessen.</translation>
    </message>
    <message>
        <source>I counted that. It makes one oops.</source>
        <translation>Mitgezählt. Macht ein Hoppla.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <translation>Auf Silber gestoßen!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <translation>Uff. Wer hat das da hingelegt?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <translation>Das hört man bis unter Tage.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <translation>Pst. Ich juble innerlich.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <translation>Mäh! Hoppla. Ich meine: pst.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <translation>Ich sag’s keinem.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <translation>Dreihundert Jahre, und ich tanze noch!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <translation>Fledermaus und Besenstiel!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <translation>Achte auf deine Füße, mein Kind.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>Das Spiel ist schon vorbei.</translation>
    </message>
    <message>
        <source>That move cannot be taken back.</source>
        <translation>Dieser Zug lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>Two seats have the same colour.</source>
        <translation>Zwei Plätze haben dieselbe Farbe.</translation>
    </message>
    <message>
        <source>This game is for {fewest} to {most} players, not {count}.</source>
        <translation>Dieses Spiel ist für {fewest} bis {most} Personen, nicht für {count}.</translation>
    </message>
    <message>
        <source>A game has at most {most} seats, not {count}.</source>
        <translation>Ein Spiel hat höchstens {most} Plätze, nicht {count}.</translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>A secret has been shown, so that move has to stay.</source>
        <translation>Ein Geheimnis wurde gezeigt, also bleibt dieser Zug.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; cannot be used with &quot;together&quot;.</source>
        <translation>Die Option &quot;{name}&quot; passt nicht zu &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot; nennt eine Farbe, die niemand spielt: {colour}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Sehr schnell</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time to see a revealed witch</source>
        <translation>Aufgedeckte Hexe zeigen für</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>A tone that rises with the pull on a held magnet</source>
        <translation>Ein Ton, der steigt, je stärker es am Magneten zieht</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Press once to see a secret and again to hide it</source>
        <translation>Einmal drücken zeigt ein Geheimnis, noch mal verbirgt es</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Protokoll öffnen</translation>
    </message>
    <message>
        <source>Computers wait for a press before their turn</source>
        <translation>Computer warten vor ihrem Zug auf einen Druck</translation>
    </message>
    <message>
        <source>Volume of the effects</source>
        <translation>Lautstärke der Geräusche</translation>
    </message>
    <message>
        <source>Volume of the music</source>
        <translation>Lautstärke der Musik</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <translation>Lautstärke der Stimme</translation>
    </message>
    <message>
        <source>Wait for a screen reader at this speed</source>
        <translation>Bei diesem Tempo auf den Screenreader warten</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Sehen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Spiel lernen</translation>
    </message>
    <message>
        <source>How shall we play?</source>
        <translation>Wie wollen wir spielen?</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Wer beginnt?</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Tipps für alle</translation>
    </message>
    <message>
        <source>House rules: {count} on</source>
        <translation>Hausregeln: {count} an</translation>
    </message>
    <message>
        <source>Somebody else must sit down first: a person or a computer.</source>
        <translation>Erst muss sich noch jemand setzen: ein Mensch oder ein Computer.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Wie gedruckt</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kurzes Spiel</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} Min.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>In diesem Spiel</translation>
    </message>
    <message>
        <source>With house rules. Tap to turn them off.</source>
        <translation>Mit Hausregeln. Tippe, um sie auszuschalten.</translation>
    </message>
    <message>
        <source>{question}: {answer}</source>
        <translation>{question}: {answer}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>Ohne {name} spielen</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Who else?</source>
        <translation>Wer noch?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>How well does {name} play?</source>
        <translation>Wie gut spielt {name}?</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>The table is full. Pair up, or take a player out.</source>
        <translation>Der Tisch ist voll. Spielt zu zweit oder nimm jemanden heraus.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Add one in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Füge in Windows eine hinzu: Einstellungen &gt; Zeit und Sprache &gt; Spracherkennung.</translation>
    </message>
    <message>
        <source>Add one under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Füge eine hinzu: Systemeinstellungen &gt; Bedienungshilfen &gt; Gesprochene Inhalte.</translation>
    </message>
    <message>
        <source>Install speech-dispatcher and espeak-ng.</source>
        <translation>Installiere speech-dispatcher und espeak-ng.</translation>
    </message>
    <message>
        <source>This computer has no voice for reading aloud in this language.</source>
        <translation>Dieser Computer hat keine Stimme zum Vorlesen in dieser Sprache.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I will read it to you.</source>
        <translation>Hallo! Zeig auf etwas, und ich lese es dir vor.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} überlegt…</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>Ein Tipp ist bereit.</translation>
    </message>
    <message>
        <source>The lot falls on {name}!</source>
        <translation>Das Los fällt auf {name}!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielbrett</translation>
    </message>
    <message>
        <source>Who starts? The lot decides.</source>
        <translation>Wer beginnt? Das Los entscheidet.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>Well tried!</source>
        <translation>Gut versucht!</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <translation>Siege: {tally}</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Gleich ist {name} dran.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>{name} plays when the bar runs out. Anything to do first?</source>
        <translation>{name} spielt, wenn der Balken abläuft. Vorher noch etwas?</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Niemand gewinnt.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>Die Uhr steht. Bereit, {name}?</translation>
    </message>
    <message>
        <source>This game is from a file. It doesn&apos;t count for anybody here.</source>
        <translation>Diese Partie kommt aus einer Datei. Sie zählt hier für niemanden.</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>{name} ({colour}), {level}</source>
        <translation>{name} ({colour}), {level}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Zum Ende springen</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>Deinen letzten Zug zurücknehmen, {name}?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>Darf {name} den Zug zurücknehmen? Alle müssen einverstanden sein.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>Das Spiel zählt trotzdem, bringt aber keine Sterne.</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Leapfrog</source>
        <translation>Bockspringen</translation>
    </message>
    <message>
        <source>Make way!</source>
        <translation>Platz da!</translation>
    </message>
    <message>
        <source>Two by two</source>
        <translation>Zwei und zwei</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <translation>Boing, boing</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <translation>Spitze Ellbogen</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <translation>Die Zielgerade</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <translation>Nicht so schnell!</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <translation>Ein lieber Schubs</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <translation>Aus dem Weg</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <translation>Der geliehene Besen</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Der Umweg</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <translation>Der letzte Walzer</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <translation>Einer geht noch</translation>
    </message>
    <message>
        <source>A little twist</source>
        <translation>Ein kleiner Dreh</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <translation>Der Riese schläft</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <translation>Der Seiltanz</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation>Zu schön, um wahr zu sein</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <translation>Zwischen Felsen</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <translation>Luft anhalten</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <translation>Die letzte Hexe</translation>
    </message>
    <message>
        <source>Hardly a cross</source>
        <translation>Kaum ein Kreuz</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <translation>Der Hexenknoten</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <translation>Die Glitzerkarte</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <translation>Katzengold</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <translation>Erst wägen, dann wagen</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <translation>Der lange Anlauf</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <translation>Des Kessels letzte List</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <translation>In den Nebel</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <translation>Schiffe in der Nacht</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <translation>Bist du das?</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <translation>Von wegen!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <translation>Rauch vom Feuer</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <translation>Die falsche Lichtung</translation>
    </message>
    <message>
        <source>A giant of your own</source>
        <translation>Dein eigener Riese</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <translation>Um die Kurve</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <translation>Drei im Dunkeln</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <translation>Jetzt weiß ich’s!</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <translation>Ich weiß es noch nicht</translation>
    </message>
    <message>
        <source>The last secret</source>
        <translation>Das letzte Geheimnis</translation>
    </message>
    <message>
        <source>The final count</source>
        <translation>Die letzte Zählung</translation>
    </message>
    <message>
        <source>Light feet</source>
        <translation>Leichte Füße</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <translation>Auf Zehenspitzen</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <translation>Kopf in den Wolken</translation>
    </message>
    <message>
        <source>The busybody</source>
        <translation>Die Wichtigtuerin</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <translation>Ein Gewirr von Zweigen</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <translation>Flüster weiß es</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <translation>Frösche in Reih und Glied</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <translation>Über die Wurzeln</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <translation>Den Schacht hinab</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Dünne Luft</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <translation>Walpurgisnacht</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>Knapp daneben</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <translation>Schilf und Binsen</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <translation>Irrlichter</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Eicheln</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <translation>Zählmanns Liebling</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <translation>Drei Silberklumpen</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>Nächste Stufe: Mittel</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>Nächste Stufe: Schwer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>Ein Stern fürs Mitspielen</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>Zwei Sterne für den Sieg</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>Wie schwer?</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Waz Baraz</source>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>The Master has chosen in secret. Can you work out whom?</source>
        <translation>Der Meister hat heimlich gewählt. Findest du heraus, wen?</translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation>Wie wäre es damit?</translation>
    </message>
    <message>
        <source>Witches picked by chance are the hardest to guess.</source>
        <translation>Zufällig gewählte Hexen sind am schwersten zu erraten.</translation>
    </message>
    <message>
        <source>Turns to a right guess</source>
        <translation>Züge bis zur Lösung</translation>
    </message>
    <message>
        <source>The cards were dealt.</source>
        <translation>Die Karten wurden verteilt.</translation>
    </message>
    <message>
        <source>{name} chose the witches.</source>
        <translation>{name} hat die Hexen gewählt.</translation>
    </message>
    <message>
        <source>{name} played the {card} and learnt nothing new.</source>
        <translation>{name} hat die {card} gespielt und nichts Neues erfahren.</translation>
    </message>
    <message>
        <source>{name} completed a lap, and its point won {master} the game.</source>
        <translation>{name} hat eine Runde vollendet, und mit diesem Punkt hat {master} gewonnen.</translation>
    </message>
    <message>
        <source>{name} asked in private about witch {witch}.</source>
        <translation>{name} hat heimlich nach Hexe {witch} gefragt.</translation>
    </message>
    <message>
        <source>{name} asked no question.</source>
        <translation>{name} hat keine Frage gestellt.</translation>
    </message>
    <message>
        <source>{name} guessed right and scored 5 points.</source>
        <translation>{name} hat richtig geraten und 5 Punkte bekommen.</translation>
    </message>
    <message>
        <source>{name} guessed wrong, which gave {master} 2 points.</source>
        <translation>{name} hat falsch geraten: 2 Punkte für {master}.</translation>
    </message>
    <message>
        <source>{name} did not risk a guess.</source>
        <translation>{name} hat lieber nicht geraten.</translation>
    </message>
    <message>
        <source>The cards must be dealt first.</source>
        <translation>Zuerst müssen die Karten verteilt werden.</translation>
    </message>
    <message>
        <source>The Master must choose the witches first.</source>
        <translation>Zuerst muss der Meister die Hexen wählen.</translation>
    </message>
    <message>
        <source>A card must be played first.</source>
        <translation>Zuerst muss eine Karte gespielt werden.</translation>
    </message>
    <message>
        <source>The card lies on the start: ask about a witch, or decline.</source>
        <translation>Die Karte liegt auf Start: Frag nach einer Hexe oder verzichte.</translation>
    </message>
    <message>
        <source>The card has been played: guess, or end the turn.</source>
        <translation>Die Karte ist gespielt: Rate oder beende den Zug.</translation>
    </message>
    <message>
        <source>The Master is dealt no cards, and each other seat {count}.</source>
        <translation>Der Meister bekommt keine Karten, alle anderen je {count}.</translation>
    </message>
    <message>
        <source>The deal has more cards of one number than the box does.</source>
        <translation>Von einer Zahl wurden mehr Karten verteilt, als in der Schachtel sind.</translation>
    </message>
    <message>
        <source>Name exactly {count} different witches.</source>
        <translation>Nenne genau {count} verschiedene Hexen.</translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation>Diese Karte ist nicht auf der Hand.</translation>
    </message>
    <message>
        <source>Only one guess is allowed in a turn.</source>
        <translation>Pro Zug darf nur einmal geraten werden.</translation>
    </message>
    <message>
        <source>After a wrong guess, you must wait for the next lap.</source>
        <translation>Wer falsch geraten hat, muss bis zur nächsten Runde warten.</translation>
    </message>
    <message>
        <source>{name} played the {card} and heard WAZ! Answers still possible: {count}.</source>
        <translation>{name} spielte die {card} und hörte WAZ! Noch mögliche Lösungen: {count}.</translation>
    </message>
    <message>
        <source>{name} played the {card} and met silence. Answers still possible: {count}.</source>
        <translation>{name} spielte die {card}, und es blieb still. Noch mögliche Lösungen: {count}.</translation>
    </message>
    <message>
        <source>Yes or no, her answer helps you most, and only you will see it.</source>
        <translation>Ob Ja oder Nein, diese Antwort hilft dir am meisten, und nur du siehst sie.</translation>
    </message>
    <message>
        <source>You have heard enough to know the witches already.</source>
        <translation>Du hast schon genug gehört, um die Hexen zu kennen.</translation>
    </message>
    <message>
        <source>Only these witches fit every answer so far.</source>
        <translation>Nur diese Hexen passen zu allen Antworten.</translation>
    </message>
    <message>
        <source>It could be others, but these fit every answer so far. Be brave!</source>
        <translation>Es könnten andere sein, aber diese passen zu allen Antworten. Trau dich!</translation>
    </message>
    <message>
        <source>It could still be too many others, and a wrong guess helps the Master.</source>
        <translation>Es kommen noch zu viele infrage, und falsches Raten hilft dem Meister.</translation>
    </message>
    <message>
        <source>It lands on Start, so you get an extra question, just for you.</source>
        <translation>Sie landet auf Start, also bekommst du eine Extrafrage nur für dich.</translation>
    </message>
    <message>
        <source>WAZ or silence, this card will tell you the most.</source>
        <translation>Ob WAZ oder Stille, diese Karte verrät dir am meisten.</translation>
    </message>
    <message>
        <source>Another card would tell more, but it would help the others too.</source>
        <translation>Eine andere Karte verriete mehr, würde aber auch den anderen helfen.</translation>
    </message>
    <message>
        <source>No card can tell you anything new, and this one does the least harm.</source>
        <translation>Keine Karte verrät etwas Neues, und diese schadet am wenigsten.</translation>
    </message>
    <message>
        <source>It lands on Start, so the team gets an extra question.</source>
        <translation>Sie landet auf Start, also bekommt das Team eine Extrafrage.</translation>
    </message>
    <message>
        <source>Yes or no, this answer helps the team most.</source>
        <translation>Ob Ja oder Nein, diese Antwort hilft dem Team am meisten.</translation>
    </message>
    <message>
        <source>Another card would tell more now, but this one is better for later.</source>
        <translation>Eine andere Karte verriete jetzt mehr, aber diese ist für später besser.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Mit jeder Karte würde der Meister gewinnen. Rate jetzt!</translation>
    </message>
    <message>
        <source>The next player can guess first.</source>
        <translation>Wer als Nächstes dran ist, darf zuerst raten.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>Es müssen diese Hexen sein!</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>Letzte Chance! Nur Mut!</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>Wir wissen genug!</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>Finden wir mehr heraus!</translation>
    </message>
    <message>
        <source>Let&apos;s move on!</source>
        <translation>Weiter geht’s!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Wir sind noch nicht sicher.</translation>
    </message>
    <message>
        <source>{name} asked about witch {witch}, and everybody heard yes.</source>
        <translation>{name} hat nach Hexe {witch} gefragt, und alle hörten Ja.</translation>
    </message>
    <message>
        <source>{name} asked about witch {witch}, and everybody heard no.</source>
        <translation>{name} hat nach Hexe {witch} gefragt, und alle hörten Nein.</translation>
    </message>
    <message>
        <source>{name} guessed right, and the team scored 5 points.</source>
        <translation>{name} hat richtig geraten, und das Team bekam 5 Punkte.</translation>
    </message>
    <message>
        <source>{name} guessed right, but it was too early to win.</source>
        <translation>{name} hat richtig geraten, aber zum Gewinnen war es zu früh.</translation>
    </message>
    <message>
        <source>{name} heard WAZ, and that point won the game.</source>
        <translation>{name} hörte WAZ, und dieser Punkt entschied das Spiel.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Steht &quot;together&quot; auf &quot;{level}&quot;, kann die Option &quot;{name}&quot; nur {value} sein.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; cannot name a permanent Master, who plays no cards.</source>
        <translation>&quot;little_ones&quot; kann keinen ständigen Meister nennen, denn er spielt keine Karten.</translation>
    </message>
    <message>
        <source>{name} had a hunch, and let the next player guess first.</source>
        <translation>{name} hatte eine Ahnung und ließ dem Nächsten den Vortritt.</translation>
    </message>
    <message>
        <source>The guess was wrong, which gave {master} 2 points.</source>
        <translation>Falsch geraten, also 2 Punkte für {master}.</translation>
    </message>
    <message>
        <source>The card reached Start, and that point won {master} the game.</source>
        <translation>Die Karte erreichte Start, und mit diesem Punkt gewann {master}.</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>This guess had already been tried.</source>
        <translation>Das war schon geraten worden.</translation>
    </message>
    <message>
        <source>One of these witches had already been ruled out.</source>
        <translation>Eine dieser Hexen war schon ausgeschlossen.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Diese Hexen passten nicht zu allen Hinweisen.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess: %n answers still fitted the clues.</source>
        <translation>
            <numerusform>Zum Raten war es zu früh: Noch %n Antwort passte zu den Hinweisen.</numerusform>
            <numerusform>Zum Raten war es zu früh: Noch %n Antworten passten zu den Hinweisen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess risked losing the game to the Master.</source>
        <translation>Dieses Raten hätte dem Meister den Sieg schenken können.</translation>
    </message>
    <message>
        <source>It was time to guess: only one answer fitted the clues.</source>
        <translation>Es war Zeit zu raten: Nur eine Antwort passte zu den Hinweisen.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Diese Karte erreicht Start, also gewinnt der Meister.</translation>
    </message>
    <message>
        <source>This card could tell almost nothing new.</source>
        <translation>Diese Karte konnte kaum Neues verraten.</translation>
    </message>
    <message>
        <source>Another card would have told more.</source>
        <translation>Eine andere Karte hätte mehr verraten.</translation>
    </message>
    <message>
        <source>A free question would have told something new.</source>
        <translation>Eine Gratisfrage hätte etwas Neues verraten.</translation>
    </message>
    <message>
        <source>This question could tell almost nothing new.</source>
        <translation>Diese Frage konnte kaum Neues verraten.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Nur diese Hexen passen zu allen Hinweisen.</translation>
    </message>
    <message>
        <source>This card tells the most, WAZ or not.</source>
        <translation>Diese Karte verrät am meisten, ob WAZ oder nicht.</translation>
    </message>
    <message>
        <source>This card tells a lot, WAZ or not.</source>
        <translation>Diese Karte verrät viel, ob WAZ oder nicht.</translation>
    </message>
    <message>
        <source>This card lands on Start, and earns a free question.</source>
        <translation>Diese Karte landet auf Start und bringt eine Gratisfrage.</translation>
    </message>
    <message>
        <source>This question tells the most, yes or no.</source>
        <translation>Diese Frage verrät am meisten, ob Ja oder Nein.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>Hoo-hoo! You are Yellow. Here come your cards.</source>
        <translation>Schuhu! Du bist Gelb. Hier kommen deine Karten.</translation>
    </message>
    <message>
        <source>The Master has picked 2 of these 20 witches in secret. Can you find out which?</source>
        <translation>Der Meister hat heimlich 2 dieser 20 Hexen gewählt. Findest du heraus, welche?</translation>
    </message>
    <message>
        <source>A card jumps round the circle, and asks about the witches it jumps over. Play your 3.</source>
        <translation>Eine Karte springt im Kreis und fragt nach den Hexen, die sie überspringt. Spiel deine 3.</translation>
    </message>
    <message>
        <source>Let us start with a small jump, over just two witches. Play your 3.</source>
        <translation>Fangen wir mit einem kleinen Sprung an, über nur zwei Hexen. Spiel deine 3.</translation>
    </message>
    <message>
        <source>WAZ! That means yes: a secret witch is among those you jumped over, 1 and 2.</source>
        <translation>WAZ! Das heißt ja: Unter den übersprungenen Hexen 1 und 2 ist eine geheime.</translation>
    </message>
    <message>
        <source>Pink jumps on from your card. Listen to the answer!</source>
        <translation>Pink springt von deiner Karte aus weiter. Hör auf die Antwort!</translation>
    </message>
    <message>
        <source>No WAZ, only bubbles. So no secret witch is among 4 to 10.</source>
        <translation>Kein WAZ, nur Geblubber. Unter 4 bis 10 ist also keine geheime Hexe.</translation>
    </message>
    <message>
        <source>Silence again: 12 to 20 are out. But each lap gives the Master a point, so be quick!</source>
        <translation>Wieder still: 12 bis 20 scheiden aus. Aber jede Runde bringt dem Meister einen Punkt, also flott!</translation>
    </message>
    <message>
        <source>Landing on Start lets you ask about one witch in secret. Was it 1 or 2? Ask about 1.</source>
        <translation>Auf Start darfst du heimlich nach einer Hexe fragen. War es 1 oder 2? Frag nach der 1.</translation>
    </message>
    <message>
        <source>The WAZ came from 1 or 2, so that is the best thing to ask. Press witch 1.</source>
        <translation>Das WAZ kam von 1 oder 2, also fragst du am besten danach. Drück auf Hexe 1.</translation>
    </message>
    <message>
        <source>No card has jumped over 3 or 11. One of those two is the other secret witch.</source>
        <translation>Keine Karte ist über 3 oder 11 gesprungen. Eine der beiden ist die zweite geheime Hexe.</translation>
    </message>
    <message>
        <source>Pink plays a card, and dares to guess…</source>
        <translation>Pink spielt eine Karte und wagt zu raten…</translation>
    </message>
    <message>
        <source>Right! You score 5. In a real game you would be the next Master, and 21 points win.</source>
        <translation>Richtig! 5 Punkte für dich. Im echten Spiel wärst du jetzt Meister, und wer 21 hat, gewinnt.</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>Das Geheimnis</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Springen und fragen</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Stille</translation>
    </message>
    <message>
        <source>The lap</source>
        <translation>Die Runde</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Die Frage</translation>
    </message>
    <message>
        <source>The guess</source>
        <translation>Das Raten</translation>
    </message>
    <message>
        <source>You found both witches. You are ready for a real game!</source>
        <translation>Du hast beide Hexen gefunden. Du bist bereit für ein echtes Spiel!</translation>
    </message>
    <message>
        <source>It is too soon to guess: you do not know enough yet. Press “Back”.</source>
        <translation>Zum Raten ist es zu früh: Du weißt noch nicht genug. Drück „Zurück“.</translation>
    </message>
    <message>
        <source>You may guess until the next card is played. But which is it? Better wait.</source>
        <translation>Du darfst raten, bis die nächste Karte gespielt wird. Aber welche ist es? Warte lieber.</translation>
    </message>
    <message>
        <source>There&apos;s a treat for landing right on Start. Which of your cards does that?</source>
        <translation>Wer genau auf Start landet, bekommt etwas. Welche deiner Karten schafft das?</translation>
    </message>
    <message>
        <source>That one stops short. Count the spaces from the last card to Start.</source>
        <translation>Die reicht nicht. Zähl die Felder von der letzten Karte bis Start.</translation>
    </message>
    <message>
        <source>It isn&apos;t 1. So who made the cauldron roar? Keep her in mind!</source>
        <translation>Die 1 ist es nicht. Wegen wem hat der Kessel also gebrüllt? Merk sie dir!</translation>
    </message>
    <message>
        <source>2 and 3 is wrong, so the Master gets 2 points. That&apos;s a clue for you, too.</source>
        <translation>2 und 3 ist falsch, also bekommt der Meister 2 Punkte. Das ist auch für dich ein Hinweis.</translation>
    </message>
    <message>
        <source>Now you can work it out! Press “Guess”, and pick both secret witches.</source>
        <translation>Jetzt kommst du drauf! Drück „Raten“ und wähle beide geheimen Hexen.</translation>
    </message>
    <message>
        <source>In the classic game, only the latest clue stays on the table. You have to remember the others!</source>
        <translation>Im klassischen Spiel bleibt nur der neueste Hinweis auf dem Tisch. Die anderen musst du dir merken!</translation>
    </message>
    <message>
        <source>Think again. Your first card jumped over Agnes and who else? Her partner is Cinder or Kora, and Pink tried Cinder.</source>
        <translation>Denk noch mal nach. Deine erste Karte sprang über Agnes und wen noch? Die zweite ist Cinder oder Kora, und Rosa hat Cinder probiert.</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the Master&apos;s witches</source>
        <translation>Finde die Hexen des Meisters</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Eine Karte spielen</translation>
    </message>
    <message>
        <source>Your card is laid that many spaces on from the marker, the card played last. It asks about the witches between the two: from 4, a 4 lands on 8 and asks about 5, 6 and 7. You take the old marker into your hand.</source>
        <translation>Die zuletzt gespielte Karte ist die Marke. Deine Karte springt von dort so viele Felder weiter, wie sie zeigt, und fragt nach den Hexen dazwischen: Von Feld 4 aus landet eine 4 auf Feld 8 und fragt nach 5, 6 und 7. Die alte Marke nimmst du auf die Hand.</translation>
    </message>
    <message>
        <source>WAZ, or silence</source>
        <translation>WAZ oder Stille</translation>
    </message>
    <message>
        <source>The start card</source>
        <translation>Die Startkarte</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master scores 1 point. If yours lands exactly on it, you may also ask about any one witch. Everybody hears which, but only you see the answer.</source>
        <translation>Immer wenn eine Karte Start erreicht oder überspringt, bekommt der Meister 1 Punkt. Landet deine genau darauf, darfst du außerdem nach einer beliebigen Hexe fragen. Alle hören, nach welcher, aber nur du siehst die Antwort.</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>So gilt es in dieser Ausgabe</translation>
    </message>
    <message>
        <source>The witches lie clockwise in the order of their numbers.</source>
        <translation>Die Hexen liegen im Uhrzeigersinn nach ihren Nummern geordnet.</translation>
    </message>
    <message>
        <source>There are three movement cards each of 6 and 7, and two each of 3, 4, 5, 8, 9 and 10.</source>
        <translation>Es gibt je drei Zahlenkarten mit 6 und 7 und je zwei mit 3, 4, 5, 8, 9 und 10.</translation>
    </message>
    <message>
        <source>The witch of a private question is named aloud, and the answer is yes or no.</source>
        <translation>Bei einer geheimen Frage wird die Hexe laut genannt, und die Antwort ist Ja oder Nein.</translation>
    </message>
    <message>
        <source>You may guess before your card or after it. After a wrong guess before it, you still play.</source>
        <translation>Du darfst vor oder nach deiner Karte raten. Rätst du vorher falsch, spielst du sie trotzdem.</translation>
    </message>
    <message>
        <source>The Master secretly chooses {count} of the twenty witches. The others take turns to work out which. The Master has no turns: he only answers.</source>
        <translation>Der Meister wählt heimlich {count} der zwanzig Hexen. Die anderen finden reihum heraus, welche. Der Meister ist nie am Zug: Er antwortet nur.</translation>
    </message>
    <message>
        <source>If at least one chosen witch is among them, the cauldron roars WAZ! If none is, it only bubbles.</source>
        <translation>Ist mindestens eine gewählte Hexe darunter, brüllt der Kessel WAZ! Sonst blubbert er nur.</translation>
    </message>
    <message>
        <source>Once in your turn, before your card or until the next player moves, you may name all the chosen witches. If you are right, you score 5 points and a new round begins. If not, the Master scores 2, and nobody learns which part was wrong.</source>
        <translation>Einmal pro Zug, vor deiner Karte oder bis der Nächste zieht, darfst du alle gewählten Hexen nennen. Stimmt es, bekommst du 5 Punkte und eine neue Runde beginnt. Sonst bekommt der Meister 2, und niemand erfährt, was falsch war.</translation>
    </message>
    <message>
        <source>The cones count points round the circle. The first to reach {count} wins at once.</source>
        <translation>Die Kegel zählen die Punkte rund um den Kreis. Wer zuerst {count} erreicht, gewinnt sofort.</translation>
    </message>
    <message numerus="yes">
        <source>Each player but the Master holds %n cards.</source>
        <translation>
            <numerusform>Alle außer dem Meister haben %n Karte.</numerusform>
            <numerusform>Alle außer dem Meister haben %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz stays the Master all game. Beat him to the finish!</source>
        <translation>Der alte Baraz bleibt das ganze Spiel Meister. Sei vor ihm im Ziel!</translation>
    </message>
    <message>
        <source>Remember well: only the latest answer stays on the table.</source>
        <translation>Merk dir alles gut: Nur die letzte Antwort bleibt auf dem Tisch.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives his cards to the old one. The marker goes back to Start, and the player on his left begins.</source>
        <translation>Wer richtig rät, wird Meister und gibt seine Karten dem alten. Die Marke geht zurück auf Start, und der Spieler links von ihm beginnt.</translation>
    </message>
    <message>
        <source>After a right guess, the marker goes back to Start.</source>
        <translation>Nach richtigem Raten geht die Marke zurück auf Start.</translation>
    </message>
    <message>
        <source>Hands are open: everybody&apos;s cards are under their name.</source>
        <translation>Gespielt wird offen: Unter jedem Namen liegen die Karten.</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own, and isn&apos;t in the printed rules. Old Baraz is the Master. You share one cone, and win or lose together. Talk it over!</source>
        <translation>Diese Spielart steht nicht in der Anleitung, es gibt sie nur hier. Der alte Baraz ist der Meister. Ihr teilt euch einen Kegel und gewinnt oder verliert zusammen. Besprecht euch!</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz scores 1 point. If yours lands exactly on it, you may also ask about any one witch. Everybody sees the answer.</source>
        <translation>Erreicht oder passiert eine Karte Start, bekommt der alte Baraz 1 Punkt. Landet deine genau dort, darfst du auch nach einer Hexe fragen. Alle sehen die Antwort.</translation>
    </message>
    <message>
        <source>Once in your turn, you may guess all the secret witches. If you&apos;re right, the team scores 5 points and Old Baraz hides new witches. If not, he scores 2.</source>
        <translation>Einmal pro Zug darfst du alle geheimen Hexen raten. Stimmt es, bekommt das Team 5 Punkte, und der alte Baraz versteckt neue Hexen. Sonst bekommt er 2.</translation>
    </message>
    <message>
        <source>The flag stands at {count}. If your cone gets there before Old Baraz&apos;s, you all win.</source>
        <translation>Die Fahne steht bei {count}. Ist euer Kegel vor dem des alten Baraz dort, gewinnt ihr alle.</translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. It moves 1 point for each WAZ that their card gets.</source>
        <translation>Der Kegel der Kleinen hat einen Stern. Er rückt für jedes WAZ auf ihre Karte 1 Punkt vor.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Die Kleinen gewinnen erst, wenn alle anderen zweimal dran waren.</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches it holds.</source>
        <translation>Jeder Hinweis sagt genau, wie viele geheime Hexen er enthält.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message>
        <source>Two witches</source>
        <translation>Zwei Hexen</translation>
    </message>
    <message>
        <source>Three witches (hard)</source>
        <translation>Drei Hexen (schwer)</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>The Master hides</source>
        <translation>Der Meister versteckt</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Spielziel</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Kein wildes Raten</translation>
    </message>
    <message>
        <source>After a wrong guess, you may not guess again until the next lap.</source>
        <translation>Wer falsch rät, darf erst in der nächsten Runde wieder raten.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <translation>Alter Baraz</translation>
    </message>
    <message>
        <source>Who is the first Master?</source>
        <translation>Erster Meister</translation>
    </message>
    <message>
        <source>The app will be the Master all game: beat it to the finish.</source>
        <translation>Die App ist das ganze Spiel über der Meister: Sei vor ihr im Ziel.</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Der Meister wechselt.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Wer zuerst 10 Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>A flag marks the finish.</source>
        <translation>Eine Fahne zeigt das Ziel.</translation>
    </message>
    <message>
        <source>The round&apos;s answers are drawn on the circle, and you can mark cards.</source>
        <translation>Die Antworten der Runde werden in den Kreis gezeichnet, und du kannst Karten markieren.</translation>
    </message>
    <message>
        <source>A hint remembers every clue, and picks a card or a guess.</source>
        <translation>Ein Tipp merkt sich jeden Hinweis und sagt, was du spielen oder raten kannst.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Alle gegen Baraz</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Ein Kegel für alle: Ihr seid ein Team.</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>Wrong!</source>
        <translation>Falsch!</translation>
    </message>
    <message>
        <source>Play card {number}.</source>
        <translation>Spiel die {number}.</translation>
    </message>
    <message>
        <source>Pick {witches}.</source>
        <translation>Wähle {witches}.</translation>
    </message>
    <message>
        <source>Ask about {witch}.</source>
        <translation>Frag nach {witch}.</translation>
    </message>
    <message>
        <source>Ask nothing.</source>
        <translation>Frag nichts.</translation>
    </message>
    <message>
        <source>Is a chosen witch among {span}?</source>
        <translation>Ist unter {span} eine gewählte Hexe?</translation>
    </message>
    <message>
        <source>Is {witch} one of the chosen?</source>
        <translation>Gehört {witch} zu den Gewählten?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, drück auf den Kessel!</translation>
    </message>
    <message>
        <source>The cauldron. Press to answer.</source>
        <translation>Der Kessel. Zum Antworten drücken.</translation>
    </message>
    <message>
        <source>The cards are shuffled.</source>
        <translation>Die Karten werden gemischt.</translation>
    </message>
    <message>
        <source>{name}, you landed on Start! Ask in private about any one witch.</source>
        <translation>{name}, du bist auf Start! Frag heimlich nach einer Hexe.</translation>
    </message>
    <message>
        <source>Ask nothing</source>
        <translation>Nichts fragen</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>To name witches, press “Guess” first.</source>
        <translation>Um Hexen zu nennen, drück zuerst „Raten“.</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>{score} von {goal} Punkten</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Name them</source>
        <translation>Nennen</translation>
    </message>
    <message>
        <source>The Master is about to choose the witches.</source>
        <translation>Gleich wählt der Meister die Hexen.</translation>
    </message>
    <message>
        <source>{name}, you are the Master. Choose {count} witches.</source>
        <translation>{name}, du bist Meister. Wähle {count} Hexen.</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Choose in secret”.</source>
        <translation>Alle können zusehen! Drück „Heimlich wählen“.</translation>
    </message>
    <message>
        <source>Choose in secret</source>
        <translation>Heimlich wählen</translation>
    </message>
    <message>
        <source>Let the cauldron choose</source>
        <translation>Den Kessel wählen lassen</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Verstecken</translation>
    </message>
    <message>
        <source>{name}, pick {count} witches. A wrong guess gives the Master 2 points.</source>
        <translation>{name}, wähle {count} Hexen. Rätst du falsch, bekommt der Meister 2 Punkte.</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Stille</translation>
    </message>
    <message>
        <source>A lap!</source>
        <translation>Eine Runde!</translation>
    </message>
    <message>
        <source>Card {number}, {count} in hand.</source>
        <translation>Karte {number}, {count} auf der Hand.</translation>
    </message>
    <message>
        <source>{witch}, picked</source>
        <translation>{witch}, ausgewählt</translation>
    </message>
    <message>
        <source>{space}. The marker, card {number}, lies here.</source>
        <translation>{space}. Hier liegt die Marke, Karte {number}.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} bis {last}</translation>
    </message>
    <message>
        <source>WAZ! A chosen witch is among {span}.</source>
        <translation>WAZ! Unter {span} ist eine gewählte Hexe.</translation>
    </message>
    <message>
        <source>Silence. No chosen witch is among {span}.</source>
        <translation>Stille. Unter {span} ist keine gewählte Hexe.</translation>
    </message>
    <message>
        <source>Asks about {span}.</source>
        <translation>Fragt nach {span}.</translation>
    </message>
    <message>
        <source>A lap: 1 point for the Master.</source>
        <translation>Eine Runde: 1 Punkt für den Meister.</translation>
    </message>
    <message>
        <source>Lands on Start: a private question for you!</source>
        <translation>Landet auf Start: eine geheime Frage für dich!</translation>
    </message>
    <message>
        <source>Right: 5 points for you.</source>
        <translation>Richtig: 5 Punkte für dich.</translation>
    </message>
    <message>
        <source>Wrong: 2 points for the Master.</source>
        <translation>Falsch: 2 Punkte für den Meister.</translation>
    </message>
    <message>
        <source>WAZ: {list}</source>
        <translation>WAZ: {list}</translation>
    </message>
    <message>
        <source>{name} names {witches}.</source>
        <translation>{name} nennt {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Die Karten sind verteilt.</translation>
    </message>
    <message>
        <source>The witches are chosen. The hunt begins!</source>
        <translation>Die Hexen sind gewählt. Die Suche beginnt!</translation>
    </message>
    <message>
        <source>{name} plays {card} and asks about {span}.</source>
        <translation>{name} spielt die {card} und fragt nach {span}.</translation>
    </message>
    <message>
        <source>A lap is complete.</source>
        <translation>Eine Runde ist vollendet.</translation>
    </message>
    <message numerus="yes">
        <source>{name} scores %n points and now has {total}.</source>
        <translation>
            <numerusform>{name} bekommt %n Punkt und hat jetzt {total}.</numerusform>
            <numerusform>{name} bekommt %n Punkte und hat jetzt {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} asks in private about {witch}.</source>
        <translation>{name} fragt heimlich nach {witch}.</translation>
    </message>
    <message>
        <source>Right! It was {witches}.</source>
        <translation>Richtig! Es waren {witches}.</translation>
    </message>
    <message>
        <source>Wrong! At least one of {witches} was not chosen.</source>
        <translation>Falsch! Von {witches} wurde mindestens eine nicht gewählt.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and {old} takes the cards.</source>
        <translation>{name} ist jetzt Meister, und {old} übernimmt die Karten.</translation>
    </message>
    <message>
        <source>Nobody found…</source>
        <translation>Unentdeckt blieben…</translation>
    </message>
    <message>
        <source>Master&apos;s witches</source>
        <translation>Meisterhexen</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Your hidden witches.</source>
        <translation>Deine versteckten Hexen.</translation>
    </message>
    <message>
        <source>Show the answers once</source>
        <translation>Antworten zeigen</translation>
    </message>
    <message>
        <source>Have a good look! Each string of beads is a WAZ, and crossed witches are out.</source>
        <translation>Schaut gut hin! Jede Perlenkette ist ein WAZ, durchgestrichene Hexen sind raus.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, mit Stern markiert</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, mit Kreuz markiert</translation>
    </message>
    <message>
        <source>{name}, secretly pick the {count} witches that the others must find.</source>
        <translation>{name}, wähl heimlich die {count} Hexen, die die anderen finden müssen.</translation>
    </message>
    <message>
        <source>{name}, pick {count} witches. If you are wrong, the Master wins!</source>
        <translation>{name}, wähl {count} Hexen. Liegst du falsch, gewinnt der Meister!</translation>
    </message>
    <message>
        <source>Do not guess yet.</source>
        <translation>Rate noch nicht.</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <translation>{name}: raten</translation>
    </message>
    <message>
        <source>No guess until the lap</source>
        <translation>Rät erst nach der Runde</translation>
    </message>
    <message>
        <source>A lap: the Master wins!</source>
        <translation>Einmal herum: Der Meister gewinnt!</translation>
    </message>
    <message>
        <source>Right: you win!</source>
        <translation>Richtig: Du gewinnst!</translation>
    </message>
    <message>
        <source>Wrong: the Master wins!</source>
        <translation>Falsch: Der Meister gewinnt!</translation>
    </message>
    <message numerus="yes">
        <source>%n points from winning!</source>
        <translation>
            <numerusform>Noch %n Punkt zum Sieg!</numerusform>
            <numerusform>Noch %n Punkte zum Sieg!</numerusform>
        </translation>
    </message>
    <message>
        <source>You guessed wrong: no guessing until the next lap.</source>
        <translation>Du hast falsch geraten: Warte, bis der Start passiert ist.</translation>
    </message>
    <message>
        <source>You have had your guess for this turn.</source>
        <translation>In diesem Zug hast du schon geraten.</translation>
    </message>
    <message>
        <source>WAZ! means that at least one of them is chosen.</source>
        <translation>WAZ! heißt: Mindestens eine davon ist gewählt.</translation>
    </message>
    <message>
        <source>Not chosen: {list}</source>
        <translation>Nicht gewählt: {list}</translation>
    </message>
    <message>
        <source>Chosen: {list}</source>
        <translation>Gewählt: {list}</translation>
    </message>
    <message numerus="yes">
        <source>The Master hides %n witches. A card asks about the witches that it jumps over.</source>
        <translation>
            <numerusform>Der Meister versteckt %n Hexe. Eine Karte fragt nach den Hexen, die sie überspringt.</numerusform>
            <numerusform>Der Meister versteckt %n Hexen. Eine Karte fragt nach den Hexen, die sie überspringt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each string of beads is a WAZ. Press a witch for a star or a cross of your own.</source>
        <translation>Jede Perlenkette ist ein WAZ. Drück eine Hexe für einen eigenen Stern oder ein Kreuz.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, spiel eine Karte.</translation>
    </message>
    <message>
        <source>Wrong pairs: {list}</source>
        <translation>Falsche Paare: {list}</translation>
    </message>
    <message>
        <source>Wrong trios: {list}</source>
        <translation>Falsche Trios: {list}</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>Letzte Chance, {name}! Rate jetzt.</translation>
    </message>
    <message>
        <source>{name}, ask about any one witch!</source>
        <translation>{name}, frag nach einer Hexe!</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, willst du raten?</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 für ein WAZ</translation>
    </message>
    <message>
        <source>Lands on Start: an extra question!</source>
        <translation>Landet auf Start: eine Extrafrage!</translation>
    </message>
    <message>
        <source>Right: 5 points for the team.</source>
        <translation>Richtig: 5 Punkte fürs Team.</translation>
    </message>
    <message numerus="yes">
        <source>He needs only %n more points!</source>
        <translation>
            <numerusform>Ihm fehlt nur noch %n Punkt!</numerusform>
            <numerusform>Ihm fehlen nur noch %n Punkte!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} scores 1 point for each card that gets a WAZ.</source>
        <translation>{name} bekommt 1 Punkt für jede Karte mit WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz hides %n witches.</source>
        <translation>
            <numerusform>Der alte Baraz versteckt %n Hexe.</numerusform>
            <numerusform>Der alte Baraz versteckt %n Hexen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>He starts %n points ahead.</source>
        <translation>
            <numerusform>Er hat %n Punkt Vorsprung.</numerusform>
            <numerusform>Er hat %n Punkte Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Die Hinweise bleiben sichtbar.</translation>
    </message>
    <message>
        <source>You must remember the clues.</source>
        <translation>Ihr müsst euch die Hinweise merken.</translation>
    </message>
    <message numerus="yes">
        <source>He was %n points from the flag.</source>
        <translation>
            <numerusform>Ihm fehlte %n Punkt bis zur Fahne.</numerusform>
            <numerusform>Ihm fehlten %n Punkte bis zur Fahne.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>Der alte Baraz ist besiegt!</translation>
    </message>
    <message numerus="yes">
        <source>You were %n right guesses from the flag.</source>
        <translation>
            <numerusform>Ihr hättet noch %n-mal richtig raten müssen.</numerusform>
            <numerusform>Ihr hättet noch %n-mal richtig raten müssen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz got there first this time.</source>
        <translation>Diesmal war der alte Baraz schneller.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>Besprecht euch! Bringt euren Kegel vor dem alten Baraz zur Fahne.</translation>
    </message>
    <message numerus="yes">
        <source>The team scores %n points and now has {total}.</source>
        <translation>
            <numerusform>Das Team bekommt %n Punkt und hat jetzt {total}.</numerusform>
            <numerusform>Das Team bekommt %n Punkte und hat jetzt {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} waits until everybody has had two turns.</source>
        <translation>{name} wartet, bis alle zweimal dran waren.</translation>
    </message>
    <message>
        <source>Yes! {witch} is a secret witch.</source>
        <translation>Ja! {witch} ist eine geheime Hexe.</translation>
    </message>
    <message>
        <source>No, {witch} isn&apos;t a secret witch.</source>
        <translation>Nein, {witch} ist keine geheime Hexe.</translation>
    </message>
    <message>
        <source>{friend} has a hunch. {name}, guess or play a card.</source>
        <translation>{friend} hat eine Ahnung. {name}, rate oder spiele eine Karte.</translation>
    </message>
    <message>
        <source>{name}, guess or play a card.</source>
        <translation>{name}, rate oder spiele eine Karte.</translation>
    </message>
    <message>
        <source>Show the hunch</source>
        <translation>Ahnung zeigen</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <translation>{count} WAZ!</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n secret witches are among {span}.</source>
        <translation>
            <numerusform>WAZ! Genau %n geheime Hexe ist unter {span}.</numerusform>
            <numerusform>WAZ! Genau %n geheime Hexen sind unter {span}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} chose {witches}.</source>
        <translation>{name} hat {witches} gewählt.</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, ausgeschlossen</translation>
    </message>
    <message>
        <source>{witch}, chosen</source>
        <translation>{witch}, gewählt</translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told yes.</source>
        <translation>{name} hat heimlich nach {witch} gefragt. Die Antwort: Ja.</translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told no.</source>
        <translation>{name} hat heimlich nach {witch} gefragt. Die Antwort: Nein.</translation>
    </message>
    <message numerus="yes">
        <source>%n answers left</source>
        <translation>
            <numerusform>noch %n Lösung</numerusform>
            <numerusform>noch %n Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No question</source>
        <translation>Keine Frage</translation>
    </message>
    <message>
        <source>No guess</source>
        <translation>Nicht raten</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ein Spiel öffnen</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Eine Kopie des Spiels speichern</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Gespeicherte Spiele</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}.</source>
        <translation>{file} ließ sich nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>{file} cannot be opened.</source>
        <translation>{file} lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Open it up to move {number}</source>
        <translation>Bis Zug {number} öffnen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Jeder Zug ist gespeichert. Lass dir Zeit.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. Play on, or use Save As to keep it elsewhere.</source>
        <translation>Dieses Spiel wird nicht gespeichert: {cause}. Spiel weiter oder sichere es mit „Speichern unter“ woanders.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>See what happened</source>
        <translation>Rückblick ansehen</translation>
    </message>
    <message>
        <source>No program opened the log. It is at {path}</source>
        <translation>Kein Programm hat das Protokoll geöffnet. Es liegt unter {path}</translation>
    </message>
    <message>
        <source>The latest moves could not be saved: {cause}.</source>
        <translation>Die letzten Züge ließen sich nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Leave without them</source>
        <translation>Ohne sie verlassen</translation>
    </message>
    <message>
        <source>Sorry, something went wrong in the app. The log in the Help menu has the details.</source>
        <translation>Entschuldigung, in der App ist etwas schiefgegangen. Näheres steht im Protokoll im Menü „Hilfe“.</translation>
    </message>
    <message>
        <source>The settings could not be saved: {cause}.</source>
        <translation>Die Einstellungen ließen sich nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>{file} exists already. Replace it?</source>
        <translation>{file} gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>That game has been taken up in another window, or deleted.</source>
        <translation>Dieses Spiel wird in einem anderen Fenster fortgesetzt oder wurde gelöscht.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes to players and stars are lost.</source>
        <translation>Wenn du jetzt beendest, gehen die letzten Änderungen an Spielern und Sternen verloren.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
</TS>
