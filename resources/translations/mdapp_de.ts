<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It&apos;s built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Version {version}. Dies ist eine inoffizielle Ausgabe von drei Gesellschaftsspielen, mit eigenen Bildern und Klängen. Sie nutzt Qt und PySide6 unter der GNU LGPL, Version 3.</translation>
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation>Open-Source-Lizenzen</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Fair Play</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Bis zum Schluss dabei.</translation>
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Gute Laune</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Mit dir macht es mehr Spaß.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ein Talent</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Könnte nächstes Mal gewinnen.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Löwenherz</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Hat alles gegeben.</translation>
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Star von morgen</translation>
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Wird mit jedem Spiel besser.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ehrengast</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ohne dich wäre es nur halb so schön.</translation>
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Adlerauge</translation>
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Immer mit der richtigen Hexe abgeflogen.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Spitze Ellbogen</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n Hexe aus dem Weg geschubst.</numerusform>
            <numerusform>%n Hexen aus dem Weg geschubst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Hart im Nehmen</translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n-mal geschubst worden und weitergetanzt.</numerusform>
            <numerusform>%n-mal geschubst worden und weitergetanzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Gutes Herz</translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n Hexe für andere ins Ziel gebracht.</numerusform>
            <numerusform>%n Hexen für andere ins Ziel gebracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Glückspilz</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n Sechs gewürfelt.</numerusform>
            <numerusform>%n Sechsen gewürfelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Naseweis</translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Bei %n Hexe gespickt.</numerusform>
            <numerusform>Bei %n Hexen gespickt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Flinke Füße</translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n Feld weit getanzt.</numerusform>
            <numerusform>%n Felder weit getanzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Größter Klumpen</translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Einen Klumpen aus %n Magneten gemacht.</numerusform>
            <numerusform>Einen Klumpen aus %n Magneten gemacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Nerven aus Stahl</translation>
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Keinen einzigen Klumpen gemacht.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Maßarbeit</translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Neben %n Magneten Platz gefunden.</numerusform>
            <numerusform>Zwischen %n Magneten Platz gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Längste Serie</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n Magneten ohne Klumpen gelegt.</numerusform>
            <numerusform>%n Magnete nacheinander ohne Klumpen gelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Hamster</translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n Magneten eingesammelt.</numerusform>
            <numerusform>%n Magnete eingesammelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Gutes Auge</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n Magneten sicher gelegt.</numerusform>
            <numerusform>%n Magnete sicher gelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Nie reingefallen</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Immer richtig geraten.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Meisterlich schlau</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Als Meister %n Punkt geholt.</numerusform>
            <numerusform>Als Meister %n Punkte geholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Spürnase</translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n-mal richtig geraten.</numerusform>
            <numerusform>%n-mal richtig geraten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Lautester Kessel</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Den Kessel %n-mal zum Brüllen gebracht.</numerusform>
            <numerusform>Den Kessel %n-mal zum Brüllen gebracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Wagemut</translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n-mal geraten.</numerusform>
            <numerusform>%n-mal geraten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ganz leise</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n Frage heimlich gestellt.</numerusform>
            <numerusform>%n Fragen heimlich gestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Fragen über Fragen</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Den Kessel %n-mal gefragt.</numerusform>
            <numerusform>Den Kessel %n-mal gefragt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You&apos;ve earned this badge.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Dieses Abzeichen hast du schon.</translation>
    </message>
    <message>
        <source>You haven&apos;t earned this badge yet.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Dieses Abzeichen fehlt dir noch.</translation>
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Abzeichen: {earned} von {count}</translation>
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Abzeichen zum Sammeln</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge&apos;s title. A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Neues Abzeichen: {badge}</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gut gemerkt</translation>
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Bring in einem Spiel vier Hexen ins Ziel, ohne falschen Abflug.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Bahn frei!</translation>
    </message>
    <message>
        <source>Shove other players&apos; witches five times in one game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Schubs in einem Spiel fünfmal fremde Hexen.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ruhige Hand</translation>
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Leg acht Magnete nacheinander ohne Klumpen.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Klack, klack!</translation>
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Mach einen Klumpen aus fünf Magneten.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Hellsehen</translation>
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Errate die Geheimhexen in den ersten acht Spielzügen einer Runde.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Schlaufuchs</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Hol als Meister acht Punkte in einer Runde.</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Wandervogel</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Sammle 25 Sterne.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Sternenregen</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Sammle 120 Sterne.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Auf dem Gipfel</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Besiege die Gegnerin auf dem Brocken.</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gewinne ein Spiel.</translation>
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Spiel ein Spiel zu sechst zu Ende.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Multitalent</translation>
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gewinne jedes der drei Spiele.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Hattrick</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gewinne drei Spiele hintereinander.</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gewinne einen Spieleabend.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Riesenschreck</translation>
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Besiege einen Computer der Stufe Profi.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{page} von {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Nächste Seite</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Hellblau</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Pink</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Done</source>
        <extracomment>Closes the controller&apos;s keyboard.</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Your secret is safe. Tell the others they can look again.</source>
        <translation>Dein Geheimnis ist sicher. Sag den anderen, dass sie wieder gucken dürfen.</translation>
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation>Alle dürfen wieder gucken!</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>Nur für deine Augen</translation>
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation>Nur {name} darf gucken</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Alle anderen bitte weggucken.</translation>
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
        <source>Nobody else is looking</source>
        <translation>Sonst guckt niemand</translation>
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller&apos;s buttons.</extracomment>
        <translation>Halte zum Ansehen {select} gedrückt. Drück dann {back}.</translation>
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation>Halte zum Ansehen das Auge gedrückt. Drück dann auf den Haken.</translation>
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation>Dein Screenreader liest das Geheimnis laut vor. Nimm Kopfhörer.</translation>
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation>Geheim! Nur {name} darf gucken.</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Wie wäre es mit diesem Zug?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation>Deine Hexe wartet. Bring sie erst ins Spiel.</translation>
    </message>
    <message>
        <source>When you roll a 6, a neutral witch comes in. This colour is best for you.</source>
        <translation>Bei einer 6 kommt eine neutrale Hexe ins Spiel. Diese Farbe ist für dich am besten.</translation>
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation>Das ist deine Hexe, und sie schafft es zu deiner Klippe!</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff. Take off there, and she counts for you.</source>
        <translation>Diese Hexe passt zu der Klippe. Flieg dort ab, dann zählt sie für dich.</translation>
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation>Gerade bringt kein Zug viel. Spick lieber bei dieser Hexe.</translation>
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation>So schubst du deine eigene Hexe zurück, bis kurz vor deine Klippe.</translation>
    </message>
    <message>
        <source>This move shoves a rival&apos;s witch away from her cliff.</source>
        <translation>So schubst du eine gegnerische Hexe von ihrer Klippe weg.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her past her cliff, so she has to go all the way round again!</source>
        <translation>Das ist nicht deine Hexe. Zieh sie an ihrer Klippe vorbei, dann muss sie noch mal ganz herum!</translation>
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation>Das ist deine Hexe. Vielleicht kann sie nächstes Mal abfliegen.</translation>
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation>Das ist deine Hexe. Zieh sie näher an deine Klippe.</translation>
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation>Diese Hexe ist neutral. Sie kann von ihrer eigenen Klippe abfliegen.</translation>
    </message>
    <message>
        <source>There&apos;s no good move right now. This move does the least harm.</source>
        <translation>Gerade ist kein Zug gut. Dieser schadet am wenigsten.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her, so your own witches can stay on good spaces.</source>
        <translation>Das ist nicht deine Hexe. Zieh sie, dann bleiben deine eigenen auf guten Feldern.</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she&apos;ll get home.</source>
        <translation>Diese Hexe passt zu der Klippe, also kommt sie ins Ziel.</translation>
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. Taking off is worth the risk.</source>
        <translation>Diese Hexe könnte zu der Klippe passen. Der Abflug ist das Risiko wert.</translation>
    </message>
    <message>
        <source>A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps.</source>
        <translation>Spicken bringt den Sonnenaufgang einen Schritt näher, ein falscher Abflug gleich vier.</translation>
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation>So schubst du eine Hexe zurück, bis kurz vor ihre Klippe.</translation>
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation>Diese Hexe schafft es vielleicht nächstes Mal zu ihrer Klippe.</translation>
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation>Dieser Wurf bringt die Hexe ein gutes Stück näher an ihre Klippe.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>Diese Hexe will tanzen!</translation>
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation>Diese Hexe kann abfliegen!</translation>
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation>Diese Hexe kommt dem Ziel näher!</translation>
    </message>
    <message>
        <source>Let&apos;s peek at this witch!</source>
        <translation>Spicken wir bei dieser Hexe!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Die anderen Hexen können warten.</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>Alle Hexen sehen gleich aus. Welche sind deine?</translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} würfelt eine {die}.</translation>
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation>{name} bringt eine Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} zieht eine Hexe.</translation>
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation>Eine Hexe zieht an ihrer Klippe vorbei.</translation>
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation>{name} schubst eine Hexe zurück.</translation>
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation>{name} bringt eine Hexe ins Ziel!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation>{name} bringt die letzte Hexe ins Ziel und gewinnt!</translation>
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets that witch as a gift!</source>
        <translation>{name} fliegt mit der falschen Hexe ab. {other} bekommt die Hexe geschenkt!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation>{name} bringt die letzte Hexe vor Sonnenaufgang ins Ziel!</translation>
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation>Eine Hexe fliegt an der falschen Klippe ab. Der Sonnenaufgang rückt näher.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} spickt bei einer Hexe.</translation>
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation>{name} nimmt eine Merkhilfe.</translation>
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation>Alle Hexen zeigen ihre Farbe.</translation>
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation>{name} zieht eine eigene Hexe.</translation>
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation>{name} zieht eine eigene Hexe an ihrer Klippe vorbei.</translation>
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation>{name} schubst eine eigene Hexe zurück.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch.</source>
        <translation>{name} zieht eine gegnerische Hexe.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch past her cliff.</source>
        <translation>{name} zieht eine gegnerische Hexe an ihrer Klippe vorbei.</translation>
    </message>
    <message>
        <source>{name} shoves a rival&apos;s witch back.</source>
        <translation>{name} schubst eine gegnerische Hexe zurück.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation>{name} zieht eine neutrale Hexe.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation>{name} zieht eine neutrale Hexe an ihrer Klippe vorbei.</translation>
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation>{name} schubst eine neutrale Hexe zurück.</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Du musst erst würfeln.</translation>
    </message>
    <message>
        <source>You&apos;ve already rolled.</source>
        <translation>Du hast schon gewürfelt.</translation>
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation>Bring erst deine eigene Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation>Du hast eine 6. Bring eine neutrale Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>You can&apos;t bring in a witch of that colour.</source>
        <translation>Eine Hexe dieser Farbe kannst du nicht ins Spiel bringen.</translation>
    </message>
    <message>
        <source>There&apos;s no witch on that space.</source>
        <translation>Auf diesem Feld steht keine Hexe.</translation>
    </message>
    <message>
        <source>You can&apos;t take off from that cliff.</source>
        <translation>Von dieser Klippe darfst du nicht abfliegen.</translation>
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation>Dein Wurf reicht nicht bis zu dieser Klippe.</translation>
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation>Spicken darfst du nur bei einer 6.</translation>
    </message>
    <message>
        <source>That witch is on her shield, so you can&apos;t move her.</source>
        <translation>Diese Hexe steht auf ihrem Schutzschild. Du darfst sie nicht ziehen.</translation>
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation>Abfliegen geht erst, wenn alle zweimal dran waren.</translation>
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation>{count} (klassisch)</translation>
    </message>
    <message>
        <source>Witches per player</source>
        <translation>Hexen pro Spieler</translation>
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation>So musst du dir weniger Hexen merken.</translation>
    </message>
    <message>
        <source>Show each witch&apos;s colour for longer</source>
        <translation>Farbe der Hexen länger zeigen</translation>
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation>Eine Hexe zeigt ihre Farbe vier Sekunden lang.</translation>
    </message>
    <message>
        <source>A game for two needs &quot;neutrals&quot;: two different colours that nobody is playing.</source>
        <translation>Ein Spiel zu zweit braucht &quot;neutrals&quot;: zwei verschiedene Farben, die niemand spielt.</translation>
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation>Du hast keine Merkhilfen mehr.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>&quot;neutrals&quot; gibt es nur im Spiel zu zweit.</translation>
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation>Richtige Abflüge</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>Pass auf, wo deine Hexen landen!</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player&apos;s cliff.</extracomment>
        <translation>{home} von {goal} im Ziel</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Im Nebel zieht eine Hexe.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don&apos;t take off.</extracomment>
        <translation>Weiterziehen</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>A button and a rule&apos;s title: see a witch&apos;s colour instead of moving.</extracomment>
        <translation>Spicken</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Flieg mit der markierten Hexe ab.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Spick bei der markierten Hexe.</translation>
    </message>
    <message>
        <source>Move the marked witch.</source>
        <translation>Zieh die markierte Hexe.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation>Alle Hexen ins Spiel</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, würfle!</translation>
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation>{name}, würfle! Alle Hexen müssen vor Sonnenaufgang ins Ziel.</translation>
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation>{name}, bring eine neutrale Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation>{name}, bring eine Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation>{name}, zieh mit einer beliebigen Hexe.</translation>
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation>{name}, zieh eine Hexe oder spick.</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation>Abfliegen</translation>
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as &quot;Is she red?&quot;</extracomment>
        <translation>Dann flieg ab.</translation>
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation>Abfliegen oder weiterziehen?</translation>
    </message>
    <message>
        <source>She&apos;s the wrong colour. Move on instead?</source>
        <translation>Falsche Farbe. Weiterziehen?</translation>
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation>Bei welcher Hexe willst du spicken?</translation>
    </message>
    <message>
        <source>Show all colours once</source>
        <translation>Einmal alle Farben zeigen</translation>
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation>Merkhilfe ({count})</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>Der Würfel zeigt eine {die}</translation>
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation>eine Hexe</translation>
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation>kann abfliegen</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>Sie kann abfliegen!</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>So gewinnst du</translation>
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation>Wer zuerst alle eigenen Hexen auf die eigene Klippe bringt, gewinnt. Aber alle Hexen sehen gleich aus. Merk dir also gut, welche deine sind!</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Zieh, wen du willst</translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. She doesn&apos;t have to be yours. Move a rival&apos;s witch past her cliff, and she has to go all the way round again. You can&apos;t skip your turn.</source>
        <translation>Sind alle deine Hexen im Spiel, würfelst du und ziehst irgendeine Hexe im Uhrzeigersinn, auch eine fremde. Ziehst du eine gegnerische Hexe an ihrer Klippe vorbei, muss sie noch mal ganz herum. Aussetzen darfst du nicht.</translation>
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she belongs to another player, she goes to that player&apos;s cliff instead. Your gift could win that player the game!</source>
        <translation>Käme eine Hexe mit deinem Wurf am braunen Pfeil deiner Klippe vorbei, darfst du mit ihr abfliegen. Sie zeigt ihre Farbe. Gehört sie jemand anderem, landet sie auf dessen Klippe. So kannst du sogar den Sieg verschenken!</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch&apos;s colour instead of moving. The other players see which witch you pick, but not her colour.</source>
        <translation>Bei einer 6 darfst du spicken, statt zu ziehen: Du siehst die Farbe einer Hexe. Die anderen sehen nur, welche Hexe du wählst, aber nicht ihre Farbe.</translation>
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation>Abfliegen im Team</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>• A witch can&apos;t take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation>• Eine Hexe kann nicht in dem Zug abfliegen, in dem sie ins Spiel kommt.
• Du musst nie abfliegen.
• Spicken darfst du erst, wenn alle deine Hexen im Spiel sind.
• Du wählst, welche neutrale Farbe ins Spiel kommt.</translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation>
            <numerusform>Die Nacht dauert %n Schritt.</numerusform>
            <numerusform>Die Nacht dauert %n Schritte.</numerusform>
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
        <source>Once all your witches are in, roll the die and move any witch clockwise. Don&apos;t move her past her cliff! Here&apos;s a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation>Sind alle deine Hexen im Spiel, würfelst du und ziehst irgendeine Hexe im Uhrzeigersinn. Aber nicht an ihrer Klippe vorbei! Eine Abkürzung: Schubs eine Hexe, die gerade ins Spiel kam. So kommt sie rückwärts näher an ihre Klippe.</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation>Bei einer 6 darfst du bei einer Hexe spicken, statt zu ziehen. Alle sehen ihre Farbe.</translation>
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation>Bring deine Hexen ins Spiel</translation>
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Start counting on the space at your coloured arrow. A 6 doesn&apos;t give you another roll.</source>
        <translation>Würfle. Warten noch Hexen von dir, musst du eine ins Spiel bringen. Das Feld am Pfeil in deiner Farbe zählt als 1. Nach einer 6 würfelst du nicht noch mal.</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Schubsen</translation>
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she keeps going back 7 spaces until she lands on a free space.</source>
        <translation>Landest du auf einer anderen Hexe, schubst du sie. Sie zeigt allen ihre Farbe und muss 7 Felder zurück. Ist das Feld besetzt, geht sie noch mal 7 zurück, bis sie ein freies findet.</translation>
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn&apos;t in the printed rules.</source>
        <translation>Bringt alle Hexen vor Sonnenaufgang ins Ziel, dann gewinnt ihr gemeinsam. Mit jedem Spielzug rückt der Sonnenaufgang einen Schritt näher. Auch im letzten Schritt könnt ihr noch gewinnen. Diese Spielart steht nicht in der gedruckten Anleitung.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation>Vor Sonnenaufgang</translation>
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she&apos;s home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation>Ihr dürft an jeder Klippe abfliegen, die ihr erreicht. Passt die Hexe zur Klippe, ist sie im Ziel. Sonst zeigt sie ihre Farbe und muss 7 Felder zurück. Und der Sonnenaufgang rückt 3 Schritte extra näher.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. When one of these witches is on a shield, only the little one can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation>Die Hexen eines Kükens tragen keine Masken. Steht eine davon auf einem Schutzschild, darf nur das Küken sie ziehen. Schubsen ist aber erlaubt. Abfliegen geht erst, wenn alle zweimal dran waren.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Das Küken</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation>Zwei neutrale Farben sind dabei, jede mit zwei Hexen. Wartet noch eine neutrale Hexe, musst du sie bei einer 6 ins Spiel bringen. Abfliegen darfst du an deiner Klippe oder einer neutralen. Passt die Hexe zur Klippe, zählt sie für dich, sonst für deinen Gegner.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Zu zweit</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>Wer %n Hexe ins Ziel bringt, gewinnt.</numerusform>
            <numerusform>Wer %n Hexen ins Ziel bringt, gewinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation>Neutrale Farben: {colours}</translation>
    </message>
    <message>
        <source>You can&apos;t see the computer&apos;s moves in the fog. Watch the die!</source>
        <translation>Im Nebel siehst du die Züge des Computers nicht. Achte auf den Würfel!</translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>Du hast %n Merkhilfe, die dir deine Hexen zeigt. Sie kostet keinen Spielzug.</numerusform>
            <numerusform>Du hast %n Merkhilfen, die dir deine Hexen zeigen. Sie kosten keinen Spielzug.</numerusform>
        </translation>
    </message>
    <message>
        <source>These witches wear no masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation>Ohne Masken: {colours}</translation>
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation>Ist das deine Hexe?</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Farbe ansehen</translation>
    </message>
    <message>
        <source>Press and hold to see the witch&apos;s colour.</source>
        <translation>Halte gedrückt, dann siehst du ihre Farbe.</translation>
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation>Das sind deine Hexen!</translation>
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation>Keine dieser Hexen gehört dir.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>Welche Hexen sind deine?</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Gedächtnisbonus</translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>%n Merkhilfe</numerusform>
            <numerusform>%n Merkhilfen</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player&apos;s witches always show their colour.</extracomment>
        <translation>Ohne Masken</translation>
    </message>
    <message>
        <source>A reminder shows which witches are yours. If your witches wear no masks, everybody can see their colour.</source>
        <translation>Eine Merkhilfe zeigt dir deine Hexen. Ohne Masken sehen alle, welche dir gehören.</translation>
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation>Bring deine Hexen ins Ziel.</translation>
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation>Bringt gemeinsam alle Hexen ins Ziel.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Ein Tipp wählt eine Hexe für dich und sagt dir, warum.</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Wer fängt an?</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>Allein spielst du drei Farben.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Ihr gewinnt oder verliert gemeinsam.</translation>
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks. Nobody else can move those witches off the shields.</source>
        <translation>Bonus für {names}: Die eigenen Hexen tragen keine Masken. Niemand sonst darf sie von den Schutzschilden ziehen.</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation>Zu zweit sorgen vier neutrale Hexen für Durcheinander.</translation>
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation>{name} wählt eine neutrale Farbe</translation>
    </message>
    <message>
        <source>Two witches of this colour join in. They don&apos;t belong to anybody.</source>
        <translation>Zwei Hexen dieser Farbe tanzen mit. Sie gehören niemandem.</translation>
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation>Hoppla! Ein Geschenk für {name}!</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>Hoppla! Falsche Klippe!</translation>
    </message>
    <message>
        <source>A neutral witch</source>
        <translation>Eine neutrale Hexe</translation>
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation>Gehört {name}</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation>Feld {number}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation>leer</translation>
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one&apos;s witch is safe.</extracomment>
        <translation>ein Schutzschild</translation>
    </message>
    <message>
        <source>The sun is up.</source>
        <translation>Die Sonne ist aufgegangen.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>Noch %n Schritt bis Sonnenaufgang.</numerusform>
            <numerusform>Noch %n Schritte bis Sonnenaufgang.</numerusform>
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
        <source>The sun came up too soon.</source>
        <translation>Die Sonne war schneller.</translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>Im allerletzten Schritt geschafft!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>Geschafft! %n Schritt war noch übrig.</numerusform>
            <numerusform>Geschafft! %n Schritte waren noch übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>Alle rechtzeitig im Ziel!</translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>%n Hexe wartet.</numerusform>
            <numerusform>%n Hexen warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation>Bringt jede Hexe vor Sonnenaufgang zu ihrer Klippe.</translation>
    </message>
    <message>
        <source>Talk about which witch is which! Taking off at the wrong cliff brings dawn 3 extra steps closer.</source>
        <translation>Besprecht, welche Hexe welche Farbe hat! Ein Abflug an der falschen Klippe bringt den Sonnenaufgang 3 Schritte extra näher.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>Bring %n Hexe zur Klippe mit deinem Symbol. Merk dir, welche deine ist!</numerusform>
            <numerusform>Bring %n Hexen zur Klippe mit deinem Symbol. Merk dir, welche deine sind!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation>Eine neutrale Hexe zählt für dich, wenn du mit ihr an ihrer Klippe abfliegst.</translation>
    </message>
    <message>
        <source>Only a little one can move their own witch off a shield.</source>
        <translation>Nur das Küken darf seine Hexe vom Schutzschild ziehen.</translation>
    </message>
    <message>
        <source>You can move any witch. If you roll a 6, you can peek instead.</source>
        <translation>Du darfst jede Hexe ziehen. Bei einer 6 darfst du stattdessen spicken.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} würfelt…</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name} fliegt ab!</translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Schubs! Die Hexe muss %n Feld zurück.</numerusform>
            <numerusform>Schubs! Die Hexe muss %n Felder zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation>Der Sonnenaufgang rückt näher!</translation>
    </message>
    <message>
        <source>Everybody, have a good look at the witches!</source>
        <translation>Schaut alle genau hin!</translation>
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation>Hoppla, falsche Hexe! {name} bekommt sie.</translation>
    </message>
    <message>
        <source>She&apos;s home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation>Sie ist im Ziel!</translation>
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation>Eine Hexe kommt ins Spiel und landet auf Feld {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation>{name} zieht eine Hexe von Feld {start} auf Feld {to}.</translation>
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation>Die Hexe, die dort stand, wird auf Feld {to} zurückgeschubst.</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation>Falsche Klippe! Die Hexe von Feld {start} muss zurück auf Feld {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation>Die Hexe von Feld {start} fliegt ab.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation>{name} spickt bei der Hexe auf Feld {at}.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Spielzug war zu sehen: Diese Hexe ist blau.</numerusform>
            <numerusform>Vor %n Spielzügen war zu sehen: Diese Hexe ist blau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Spielzug war zu sehen: Diese Hexe ist hellblau.</numerusform>
            <numerusform>Vor %n Spielzügen war zu sehen: Diese Hexe ist hellblau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Spielzug war zu sehen: Diese Hexe ist rot.</numerusform>
            <numerusform>Vor %n Spielzügen war zu sehen: Diese Hexe ist rot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Spielzug war zu sehen: Diese Hexe ist grün.</numerusform>
            <numerusform>Vor %n Spielzügen war zu sehen: Diese Hexe ist grün.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Spielzug war zu sehen: Diese Hexe ist gelb.</numerusform>
            <numerusform>Vor %n Spielzügen war zu sehen: Diese Hexe ist gelb.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>Vor %n Spielzug war zu sehen: Diese Hexe ist pink.</numerusform>
            <numerusform>Vor %n Spielzügen war zu sehen: Diese Hexe ist pink.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Die Farbe dieser Hexe passte nicht zur Klippe.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Eine Hexe hätte abfliegen und das Spiel gewinnen können.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Eine Hexe hätte abfliegen können.</translation>
    </message>
    <message>
        <source>This witch went past her cliff, and had to go all the way round again.</source>
        <translation>Diese Hexe hat ihre Klippe verpasst und musste noch mal ganz herum.</translation>
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped that rival.</source>
        <translation>Ein Gegner stand kurz vor dem Sieg. Ein anderer Zug hätte ihn gestoppt.</translation>
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation>Nach diesem Zug konnte ein Gegner mit einem Wurf abfliegen.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Dieser Zug hat deine eigene Hexe zurückgeschubst.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Dieser Zug hat eine Hexe weiter von ihrer Klippe weggeschubst.</translation>
    </message>
    <message>
        <source>A different move would have sent a rival&apos;s witch a long way back.</source>
        <translation>Ein anderer Zug hätte eine gegnerische Hexe weit zurückgeworfen.</translation>
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation>Ein Schubs hätte eine Hexe kurz vor ihre Klippe gebracht.</translation>
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation>Ein anderer Zug hätte eine Hexe kurz vor ihre Klippe gebracht.</translation>
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation>Dieser Zug hat einem Gegner mehr geholfen als dir.</translation>
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation>Ein anderer Zug hätte die Hexen schneller ins Ziel gebracht.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>Die richtige Hexe an der richtigen Klippe.</translation>
    </message>
    <message>
        <source>This move stops a rival who was about to win.</source>
        <translation>Das stoppt einen Gegner kurz vor dem Sieg.</translation>
    </message>
    <message>
        <source>This move sends a rival&apos;s witch a long way back.</source>
        <translation>Das wirft eine gegnerische Hexe weit zurück.</translation>
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation>Dieser Schubs bringt eine Hexe kurz vor ihre Klippe.</translation>
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation>Jetzt kann diese Hexe ihre Klippe mit einem Wurf erreichen.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>Genau die richtige Hexe! So kommt sie ihrer Klippe näher.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation>Huhu! Du hast Gelb. Bring zwei Hexen zur Klippe mit den gelben Sternen, dann gewinnst du.</translation>
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation>Drück auf den Würfel. Dann tanzt deine erste Hexe los.</translation>
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation>Jetzt ist {rival} dran. Da kommt eine pinke Hexe.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one&apos;s yours. Keep an eye on her.</source>
        <translation>Alle Hexen sehen gleich aus! Das hier ist deine. Behalte sie im Auge.</translation>
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in before you can move any.</source>
        <translation>Würfle noch mal. Ziehen darfst du erst, wenn alle deine Hexen im Spiel sind.</translation>
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation>Deine beiden Hexen tanzen. Jetzt wird es lustig. Würfle!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She&apos;ll land right on another witch.</source>
        <translation>Eine 4! Drück auf deine Hexe. Sie landet genau auf einer anderen.</translation>
    </message>
    <message>
        <source>That witch wouldn&apos;t shove anybody. Press the witch at the big arrow!</source>
        <translation>Diese Hexe würde niemanden schubsen. Drück auf die Hexe am großen Pfeil!</translation>
    </message>
    <message>
        <source>That&apos;s a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation>Geschubst! Eine geschubste Hexe zeigt ihre Farbe und muss 7 Felder zurück.</translation>
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don&apos;t belong to anybody.</source>
        <translation>Im Spiel zu zweit tanzen neutrale Hexen mit. Sie gehören niemandem.</translation>
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation>Würfelt jemand eine 6, kommt eine neutrale Hexe ins Spiel. Schau!</translation>
    </message>
    <message>
        <source>It&apos;s your turn. Roll the die!</source>
        <translation>Du bist dran. Würfle!</translation>
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation>Eine 6! Drück auf den hellblauen Teppich. So kommt eine neutrale Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>In a real game, you can pick either neutral colour. This time, press the light blue rug.</source>
        <translation>Im richtigen Spiel wählst du die neutrale Farbe selbst. Drück diesmal auf den hellblauen Teppich.</translation>
    </message>
    <message>
        <source>Round and round the witches go. Let&apos;s skip ahead a few turns…</source>
        <translation>Immer im Kreis herum. Springen wir ein paar Spielzüge vor…</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation>Oje, welche Hexen sind jetzt deine? Würfle und hoff auf eine 6.</translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Bei einer 6 darfst du spicken! Drück auf das Auge, dann auf die Hexe am großen Pfeil.</translation>
    </message>
    <message>
        <source>Who&apos;s that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Wer steht da vor deiner Klippe? Drück auf das Auge, dann auf die Hexe am großen Pfeil.</translation>
    </message>
    <message>
        <source>That witch is yours! And only you saw her colour. Shh…</source>
        <translation>Das ist deine! Und nur du hast ihre Farbe gesehen. Psst…</translation>
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation>Noch 3 Felder bis zu deiner Klippe. Würfle mindestens eine 3!</translation>
    </message>
    <message>
        <source>You rolled enough to take off! Press your witch. Then press your cliff.</source>
        <translation>Das reicht zum Abfliegen! Drück auf deine Hexe, dann auf deine Klippe.</translation>
    </message>
    <message>
        <source>Don&apos;t miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation>Nutz deine Chance! Drück auf die Hexe am großen Pfeil, dann auf deine Klippe.</translation>
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation>Eine Hexe ist im Ziel! Jetzt fliegt {rival} mit einer neutralen Hexe an der roten Klippe ab.</translation>
    </message>
    <message>
        <source>That witch was red, like the cliff, so she counts for {rival}. You can take off with neutral witches too!</source>
        <translation>Die Hexe war rot wie die Klippe, also zählt sie für {rival}. Auch du darfst mit neutralen Hexen abfliegen!</translation>
    </message>
    <message>
        <source>This is a pink witch, and she&apos;s nearly at the pink cliff. Time for a trick!</source>
        <translation>Diese Hexe ist pink und fast an der pinken Klippe. Zeit für einen Trick!</translation>
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation>Du darfst jede Hexe ziehen, nicht nur deine. Würfle!</translation>
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation>Eine 5! Welche Hexe musst du ziehen, damit {rival} nicht abfliegt?</translation>
    </message>
    <message>
        <source>That move won&apos;t stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation>So kann {rival} trotzdem abfliegen. Zieh die pinke Hexe an ihrer Klippe vorbei!</translation>
    </message>
    <message>
        <source>Hee-hee! Now the pink witch has to dance all the way round again.</source>
        <translation>Hihi! Jetzt muss die pinke Hexe noch mal ganz herumtanzen.</translation>
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation>{rival} ist durcheinander und hält auch diese Hexe für pink. Ob das stimmt?</translation>
    </message>
    <message>
        <source>{rival} takes off with that witch…</source>
        <translation>{rival} fliegt mit ihr ab…</translation>
    </message>
    <message>
        <source>Wrong witch! You get her as a gift. With three or more players, her owner would get her.</source>
        <translation>Falsche Hexe! Du bekommst sie geschenkt. Ab drei Spielern bekommt sie der, dem sie gehört.</translation>
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation>Ab ins Spiel</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Schubsen</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Neutrale Hexen</translation>
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Spicken</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Abfliegen</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>Ein fieser Trick</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>Die falsche Hexe</translation>
    </message>
    <message>
        <source>Both your witches are home. You&apos;re ready for a real game!</source>
        <translation>Deine beiden Hexen sind im Ziel. Auf ins richtige Spiel!</translation>
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Achte auf deine Hexe!</translation>
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Da kommt eine neutrale Hexe.</translation>
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Schubs!</translation>
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Sie fliegt ab!</translation>
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Nur du darfst deine Hexen von den Schutzschilden ziehen.</translation>
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück auf den Würfel.</translation>
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück zum Würfeln {button}.</translation>
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, würfle!</translation>
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück auf einen leuchtenden Teppich. Dann kommt eine Hexe.</translation>
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Bring eine Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück auf eine Hexe, dann zieht sie.</translation>
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wähle eine Hexe und drück {button}.</translation>
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wähle eine Hexe.</translation>
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Zieh eine Hexe oder drück zum Spicken auf das Auge.</translation>
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Zieh eine Hexe oder drück zum Spicken {button}.</translation>
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Zieh eine Hexe oder spick.</translation>
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück zum Abfliegen auf die Klippe, zum Weiterziehen auf das leuchtende Feld.</translation>
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wähle die Klippe oder das leuchtende Feld und drück {button}.</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Mädchen</translation>
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Junge</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Hexe</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Oma</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Förster</translation>
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Fee</translation>
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Elf</translation>
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Königin</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Pirate</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Pirat</translation>
    </message>
    <message>
        <source>Gnome</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Wichtel</translation>
    </message>
    <message>
        <source>Ghost</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Kürbis</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Teufelchen</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Mond</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Gertie</source>
        <extracomment>A goose, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Gerti</translation>
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o&apos;-the-wisp. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Irrlicht</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Zählmann</translation>
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Buddel</translation>
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Flüster</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Walpurga</translation>
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Schuhu</translation>
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Klecks</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Zimt</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Pfütze</translation>
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Mohnchen</translation>
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Flatter</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn&apos;t exist.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {cause}.</source>
        <translation>Die Datei lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>Die Datei ist größer als {megabytes} MB.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation>{file} war beschädigt, daher wird die Sicherung verwendet. Die beschädigte Datei bleibt als {kept} erhalten.</translation>
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation>{file} fehlte, daher wird die Sicherung verwendet.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file&apos;s name, and a sentence about what is wrong with it.</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won&apos;t be saved.</source>
        <translation>{file}: {cause} Die Datei bleibt, wie sie ist. Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}</source>
        <translation>{file} ist beschädigt und hat keine Sicherung. Die Datei bleibt als {kept} erhalten. {cause}</translation>
    </message>
    <message>
        <source>The list of players in this file can&apos;t be read.</source>
        <translation>Die Spielerliste in dieser Datei lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation>{file} fehlte oder war beschädigt, daher wird die Sicherung verwendet.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation>{file} ist beschädigt und hat keine Sicherung. {cause}</translation>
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
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Die Spieler sind gespeichert, aber eine Sicherung ist gerade nicht möglich: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation>{file} fehlt und hat keine Sicherung. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation>Spieler und Siege werden aus euren gespeicherten Spielen wiederhergestellt.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>Ein anderes Programm verwendet die Datei</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>Der Speicher ist voll</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This isn&apos;t Unicode text. If it&apos;s a game, save it as UTF-8.</source>
        <translation>Das ist kein Unicode-Text. Falls es ein Spiel ist, speichere es als UTF-8.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>Das JSON ist in Zeile {line}, Spalte {column} fehlerhaft.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>Die Datei bricht in Zeile {line} ab.</translation>
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>Das JSON ist mehr als %n Ebene tief verschachtelt.</numerusform>
            <numerusform>Das JSON ist mehr als %n Ebenen tief verschachtelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>Die Datei enthält zu viele Werte oder zu viel Text.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; appears twice in one object.</source>
        <translation>Der Schlüssel &quot;{key}&quot; kommt in einem Objekt doppelt vor.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>Eine Zahl hat zu viele Ziffern.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; isn&apos;t a usable number.</source>
        <translation>&quot;{field}&quot; ist keine gültige Zahl.</translation>
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation>Der Text enthält ein fehlerhaftes Unicode-Zeichen.</translation>
    </message>
    <message>
        <source>The file doesn&apos;t hold a JSON object.</source>
        <translation>Die Datei enthält kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation>Zug {number}: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep &quot;options&quot;, which is the name of a field.</extracomment>
        <translation>options: {cause}</translation>
    </message>
    <message>
        <source>The value must be one of these: {expected}.</source>
        <translation>Erlaubt sind: {expected}.</translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>Die Aufzeichnung hat mehr als %n Zug.</numerusform>
            <numerusform>Die Aufzeichnung hat mehr als %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>Bei mehr als %n Zug fehlt &quot;rest&quot;.</numerusform>
            <numerusform>Bei mehr als %n Zügen fehlt &quot;rest&quot;.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s longer than a saved game can be.</source>
        <translation>Das ist zu lang für ein gespeichertes Spiel.</translation>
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
        <source>&quot;{field}&quot; can&apos;t be {value}. {expected}</source>
        <translation>&quot;{field}&quot; darf nicht {value} sein. {expected}</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>&quot;{field}&quot; ist zu lang.</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation>Hier muss ein Objekt in geschweiften Klammern stehen, nicht {value}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller&apos;s main button does.</extracomment>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ</translation>
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller&apos;s keyboard.</extracomment>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation>Ein Controller wurde getrennt. Verbinde ihn neu oder spiel ohne ihn weiter.</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation>{name}: {news}</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is low. Charge it, or use another controller.</source>
        <translation>Ein Controller-Akku ist fast leer. Lade ihn auf oder nimm einen anderen Controller.</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Noch mal vorlesen</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Ein Controller ist verbunden.</translation>
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller&apos;s sticks.</extracomment>
        <translation>Stick-Tempo</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Sticks tauschen</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller&apos;s vibration.</extracomment>
        <translation>Vibration</translation>
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation>„Auswählen“ und „Zurück“ tauschen</translation>
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} hat einen Controller</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Computer hinzufügen</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Lower</source>
        <extracomment>What the trigger does with the magnet.</extracomment>
        <translation>Senken</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>Lets go of the magnet.</extracomment>
        <translation>Legen</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>Takes the magnet up again.</extracomment>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Next button</source>
        <extracomment>What a controller&apos;s button does: it moves the focus on.</extracomment>
        <translation>Nächster Knopf</translation>
    </message>
    <message>
        <source>Only {name} can press that button.</source>
        <translation>Das darf nur {name} drücken.</translation>
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation>Jetzt ist {name} dran.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation>Vorspringen</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller&apos;s stick points at a witch.</extracomment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller&apos;s button, such as &quot;A&quot; or &quot;the top button&quot;.</extracomment>
        <translation>Drück {button}.</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>Viereck</translation>
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>die untere Taste</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>die rechte Taste</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>die linke Taste</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>die obere Taste</translation>
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation>{name}, halte deinen Controller fest. Brummt er viermal schnell, heißt das Ja.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation>Brummt er zweimal langsam, heißt das Nein.</translation>
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation>Schnelles Brummen heißt Ja.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Noch mal fühlen</translation>
    </message>
    <message>
        <source>Show me instead</source>
        <translation>Lieber anzeigen</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation>Neuere</translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation>Ältere</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{number} von {count}</translation>
    </message>
    <message>
        <source>No games yet. Play one, and you&apos;ll find it here.</source>
        <translation>Noch keine Spiele. Sobald du eins spielst, findest du es hier.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Wähle ein Spiel</translation>
    </message>
    <message>
        <source>The game couldn&apos;t be deleted: {cause}.</source>
        <translation>Das Spiel ließ sich nicht löschen: {cause}.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family&apos;s saved games.</extracomment>
        <translation>Unsere Spiele</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened.</source>
        <translation>Dieses Spiel lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Delete this game for good? It won&apos;t count in the stats any more.</source>
        <translation>Dieses Spiel für immer löschen? Es zählt dann nicht mehr für die Statistik.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count in the stats.</source>
        <translation>Dieses Spiel zählt nicht für die Statistik.</translation>
    </message>
    <message>
        <source>{name} plays next</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation>Solospiel</translation>
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation>Siege: {won} von {played}</translation>
    </message>
    <message>
        <source>Loading your games…</source>
        <translation>Eure Spiele werden geladen…</translation>
    </message>
    <message>
        <source>Only people</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation>Nur Menschen</translation>
    </message>
    <message>
        <source>Wins by opponent</source>
        <translation>Siege nach Gegner</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>{won} von {played}</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Gestern</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Continue</source>
        <extracomment>Goes on with a saved game.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation>{game} weiterspielen</translation>
    </message>
    <message>
        <source>Game progress</source>
        <extracomment>A bar that shows how far a saved game has got.</extracomment>
        <translation>Spielfortschritt</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch.</extracomment>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The app&apos;s name. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the app.</extracomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation>Vollbild</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation>
            <numerusform>{fewest} bis %n Spieler</numerusform>
            <numerusform>{fewest} bis %n Spieler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won&apos;t earn any stars if somebody else takes over.</source>
        <translation>Wenn jemand für dich übernimmt, bekommst du keine Sterne.</translation>
    </message>
    <message>
        <source>You won&apos;t earn any stars if you take a move back.</source>
        <translation>Wenn du einen Zug zurücknimmst, bekommst du keine Sterne.</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>In diesem Spiel kostet ein Tipp einen Stern.</translation>
    </message>
    <message>
        <source>See your new avatar</source>
        <translation>Neue Figur ansehen</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>Der Trick: {idea}</translation>
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle&apos;s first star.</extracomment>
        <translation>Löse das Rätsel</translation>
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation>Löse es auf Anhieb, ohne Tipps</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>Hol dir morgen den letzten Stern!</translation>
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Lösung (kostet 1 Stern)</translation>
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation>Noch ein Tipp</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Tipp (kostet 1 Stern)</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>Folge dem Pfeil!</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation>Deine Sterne sind gespeichert. Lass dir Zeit.</translation>
    </message>
    <message>
        <source>That&apos;s how it&apos;s done. Now you try!</source>
        <translation>So geht das. Jetzt du!</translation>
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation>Jetzt ich</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal leider nicht.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation>Tagesrätsel</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>Heute noch %n</numerusform>
            <numerusform>Heute noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today&apos;s puzzles are solved.</extracomment>
        <translation>Alle gelöst!</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>Sticker</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today&apos;s puzzles.</extracomment>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation>Gelöst: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Ein Spiel gegen {name}</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>Of a puzzle that is not open yet.</extracomment>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation>Löse erst eins der offenen Rätsel.</translation>
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation>Spiel erst gegen den vorigen Gegner.</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation>Spieler wechseln</translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>Bei %n Stern gibt es eine neue Figur!</numerusform>
            <numerusform>Bei %n Sternen gibt es eine neue Figur!</numerusform>
        </translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation>Überspringen</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>Du hast %n Stern gesammelt. Diese Figur gehört jetzt dir!</numerusform>
            <numerusform>Du hast %n Sterne gesammelt. Diese Figur gehört jetzt dir!</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation>Die nehme ich</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>Steht dir gut!</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>You solved all three puzzles! Here&apos;s your sticker.</source>
        <translation>Alle drei gelöst! Hier ist dein Sticker.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation>Löse alle drei Tagesrätsel, dann gibt es einen Sticker.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>%n Sticker</numerusform>
            <numerusform>%n Sticker</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival&apos;s.</extracomment>
        <translation>Besiege {name}</translation>
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation>Ohne Tipps</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Neue Figur: {avatar}</translation>
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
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
        <source>The whispering crags</source>
        <translation>Die Flüsterfelsen</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation>Der Brocken</translation>
    </message>
    <message>
        <source>Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.</source>
        <translation>Leg abwechselnd mit Gerti einen Magneten. Machst du einen Klumpen, musst du ihn nehmen. Wer zuerst alle Magnete legt, gewinnt.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>Schnatter! Ich bin Gerti. Hier haben die Schnüre lustige Formen. Löse unsere Rätsel, dann spiel gegen mich!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>Nicht so schnell, Schätzchen! Ohne ein Spiel verlässt keiner das Dorf. Die Schnur habe ich extra geknüpft.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation>Na, so was! In meinem eigenen Spiel besiegt!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>Schnatter! Das sind sechzig Jahre Übung, Schätzchen.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>Nun lauf, und hol dir keine nassen Füße. Trau keinem Lichtlein im Moor!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with the wrong witch, Wisp scores. In fog, watch the die!</source>
        <translation>Bring deine Hexen zuerst ins Ziel. Fliegst du mit der falschen Hexe ab, zählt sie für Irrlicht. Achte im Nebel auf den Würfel!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>Hihi! Ich bin Irrlicht, und das ist mein Nebel. Die Hexen siehst du darin nicht. Aber du kannst zählen!</translation>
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
        <source>Follow my light. No tricks this time! The forest is just ahead.</source>
        <translation>Folge meinem Licht, diesmal ganz ehrlich. Gleich da vorn ist der Wald.</translation>
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation>Rätst du richtig, bekommst du 5 Punkte. Der Alte Baraz punktet, wenn jemand falsch rät oder eine Karte Start erreicht.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Du bist Gast Nummer 412. Ich bin Frau Zählmann. Mein Kessel kann zählen, darum hat hier jeder Hinweis eine Zahl.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who finds the secret witches first.</source>
        <translation>Ich habe deine Sterne gezählt: Es stimmt alles. Mal sehen, wer die Geheimhexen zuerst findet.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>Ich habe dreimal nachgerechnet. Du hast wirklich gewonnen.</translation>
    </message>
    <message>
        <source>One win for me, none for you. Count again!</source>
        <translation>Eins zu null für mich. Zähl noch mal!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>Bis zur Mine sind es 2000 Schritte. Halt alles fest, was aus Eisen ist!</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. Place your giant magnet early, while there&apos;s still room!</source>
        <translation>Wer zuerst alle Magnete legt, gewinnt. Leg deinen Riesenmagneten früh, solange noch Platz ist!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>Kopf einziehen! Ich bin Buddel. Hier unten habe ich Riesenmagnete ausgegraben. Die ziehen andere schon von Weitem an.</translation>
    </message>
    <message>
        <source>A giant magnet for you, and one for me. Don&apos;t save yours for last!</source>
        <translation>Ein Riesenmagnet für dich, einer für mich. Heb deinen nicht bis zuletzt auf!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>Ach du dicker Kiesel! Du hast ja echte Bergmannspfoten.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant magnet.</source>
        <translation>Klack! Dreh einem Riesen nie den Rücken zu.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Rauf mit dir, die Leiter hoch! Sprich oben auf den Felsen leise. Da lauscht immer jemand.</translation>
    </message>
    <message>
        <source>Land on Start to ask about a witch. If Hush asks a question but doesn&apos;t guess, that&apos;s a clue.</source>
        <translation>Lande auf Start, dann darfst du nach einer Hexe fragen. Wenn Flüster fragt und danach nicht rät, ist das ein Hinweis.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Psst. Ich bin Flüster. Hier oben fragen wir den Kessel ganz leise. Doch auch ein Flüstern verrät etwas.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Suchen wir Hexen. Wenn ich flüstere, hörst du die Antwort nicht. Aber pass auf, was ich dann tue.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>MÄÄH! Verzeihung. Mich hat noch nie jemand durchschaut.</translation>
    </message>
    <message>
        <source>Shh. I knew the secret witches three cards ago.</source>
        <translation>Psst. Ich kannte die Geheimhexen schon drei Karten früher.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Ein Geheimnis schenke ich dir: Der Gipfel liegt gleich hinter dem Felsen da.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember which witches belong to Walpurga, and move them past her cliff.</source>
        <translation>Bring deine Hexen vor Walpurga ins Ziel. Merk dir auch ihre Hexen und zieh sie an Walpurgas Klippe vorbei.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>Den ganzen Weg zu Fuß? Ich bin Walpurga, die Königin des Tanzes. Hier oben musst du deinen Gegner aufhalten.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Ein Tanz, mein Herzchen, und der goldene Besen ist dein. Aber kannst du mich aufhalten?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>Besiegt, nach dreihundert Jahren! Was für eine Nacht!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Schön getanzt, mein Herzchen. Komm wieder, wann immer du magst.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Alle anderen sind hergeflogen. Du bist geklettert und hast mit mir getanzt. Der goldene Besen gehört dir!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>Es ist Walpurgisnacht! Alle Hexen fliegen zum großen Tanz auf den Brocken.</translation>
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation>Nur du nicht, {name}. Dein Besen ist zerbrochen! Da hat die Eule eine Idee.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Wer zu Fuß auf den Gipfel steigt, bekommt einen goldenen Besen. Auf geht’s!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>Und wer führt heute Nacht den Tanz an? {name}, auf dem goldenen Besen!</translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>Gelöst! Du hast %n Stern für dieses Rätsel.</numerusform>
            <numerusform>Gelöst! Du hast %n Sterne für dieses Rätsel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>Löse zuerst noch %n Rätsel.</numerusform>
            <numerusform>Löse zuerst noch %n Rätsel.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can try for the other stars tomorrow!</source>
        <translation>Die anderen Sterne kannst du dir morgen holen!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>In jedem Spiel</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation>Pfeile, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>Zur nächsten Auswahl</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation>Leertaste, Enter</translation>
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation>Auswählen oder Animation überspringen</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation>Zurück oder Pause</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation>Umschalt + Pfeile</translation>
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation>Das ganze Brett erkunden</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Ein Spielzeug auf dem Brett anstupsen</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app&apos;s menus.</extracomment>
        <translation>Menüs</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation>Magnet bewegen (langsam mit Umschalt)</translation>
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation>Q (oder A) und E</translation>
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation>Magnet drehen</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Magnet wenden</translation>
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation>Halten senkt den Magneten, Loslassen legt ihn ab</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation>Magnet sofort legen</translation>
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation>Magnet wieder anheben</translation>
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation>Andere Magnetgröße wählen</translation>
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation>Zwischen Schnur und Magnet wechseln</translation>
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation>Hören, wo der Magnet ist (Screenreader)</translation>
    </message>
    <message>
        <source>Cmd</source>
        <extracomment>The key with ⌘ on a Mac.</extracomment>
        <translation>Cmd</translation>
    </message>
    <message>
        <source>Control</source>
        <extracomment>The key with ⌃ on a Mac.</extracomment>
        <translation>Control</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>You can&apos;t change players in a lesson.</source>
        <translation>Im Übungsspiel kannst du keine Spieler wechseln.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Übungsspiel verlassen</translation>
    </message>
    <message>
        <source>If you leave, you&apos;ll start the lesson again next time.</source>
        <translation>Wenn du jetzt gehst, beginnt das Übungsspiel nächstes Mal von vorn.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Echtes Spiel</translation>
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Teil {number} von {count}</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Spiel lernen</translation>
    </message>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>%n von euch kennt {game} noch nicht.</numerusform>
            <numerusform>%n von euch kennen {game} noch nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, you haven&apos;t played {game} yet.</source>
        <translation>{name}, du kennst {game} noch nicht.</translation>
    </message>
    <message>
        <source>{name} and {other}, you haven&apos;t played {game} yet.</source>
        <translation>{name} und {other}, ihr kennt {game} noch nicht.</translation>
    </message>
    <message>
        <source>Let&apos;s try something else this time. Follow the arrow!</source>
        <translation>Diesmal nicht. Folge dem Pfeil!</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computer: Zufall</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computer: leicht</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computer: mittel</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computer: schwer</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computer: Profi</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Profi</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation>Das war zu nah an einem anderen Magneten. Woanders war mehr Platz.</translation>
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation>Das war etwas zu nah an einem anderen Magneten.</translation>
    </message>
    <message>
        <source>There was room here, but the magnet was pointing the wrong way.</source>
        <translation>Hier war Platz, aber du hättest den Magneten drehen müssen.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Hier war nur Platz für einen kleineren Magneten.</translation>
    </message>
    <message>
        <source>On the way to its spot, this magnet came too close to another magnet.</source>
        <translation>Der Magnet kam unterwegs einem anderen zu nah.</translation>
    </message>
    <message>
        <source>There weren&apos;t many safe spots, but this magnet found one.</source>
        <translation>Es gab nur wenige sichere Stellen, und das war eine davon.</translation>
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation>Diese Stelle ist weit genug von allen anderen Magneten weg.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point your magnet&apos;s red end left. Then place your magnet in the middle of the white circle.</source>
        <translation>Noch mal! Das rote Ende muss nach links. Leg den Magneten dann mitten in den weißen Kreis.</translation>
    </message>
    <message>
        <source>Oops, too close! I&apos;ve put the magnets back. Try the middle of the white circle.</source>
        <translation>Hoppla, zu nah! Ich habe die Magnete zurückgelegt. Versuch es mitten im weißen Kreis.</translation>
    </message>
    <message>
        <source>Nearly! Here&apos;s your magnet back. Place it inside the white circle.</source>
        <translation>Fast! Hier ist dein Magnet wieder. Leg ihn in den weißen Kreis.</translation>
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation>Diesmal wollen wir einen Klumpen. Leg deinen Magneten genau auf den anderen im weißen Kreis!</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation>Beweg deinen Magneten zum weißen Kreis und klick. Oder nimm die Pfeiltasten und Enter.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation>Magnete ziehen sich an! Beweg deinen zum weißen Kreis. Halte dann die Maustaste oder Leertaste gedrückt.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation>Vorsichtig! Beweg deinen Magneten in die Mitte des weißen Kreises. Halte die Maustaste oder Leertaste weiter gedrückt.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end left. Press the button with the magnet on it, or press F.</source>
        <translation>Das rote Ende soll nach links zeigen. Drück den Knopf mit dem Magneten oder die Taste F.</translation>
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation>Noch nicht! Drück erst den Knopf mit dem Magneten.</translation>
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation>Noch nicht! Wende erst deinen Magneten.</translation>
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place your magnet.</source>
        <translation>Beweg deinen Magneten mit dem Stick zum weißen Kreis. Leg ihn dann ab.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation>Magnete ziehen sich an! Beweg deinen zum weißen Kreis. Drück dann den Trigger, und du spürst die Anziehung.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation>Vorsichtig! Beweg deinen Magneten in die Mitte des weißen Kreises. Halte den Trigger weiter gedrückt.</translation>
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation>Wende deinen Magneten, damit das rote Ende nach links zeigt.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation>Huhu! Das sind deine Magnete. Leg sie alle in den Ring aus Schnur, dann gewinnst du.</translation>
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation>Gut gemacht! Jetzt ist {rival} dran.</translation>
    </message>
    <message>
        <source>See that magnet rattle? The rattle means &quot;Don&apos;t come any closer!&quot; Now let go.</source>
        <translation>Siehst du, wie der Magnet klappert? Das heißt: „Komm nicht näher!“ Lass jetzt los.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>Puh! Das war knapp.</translation>
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation>Und wenn du zu nah kommst? Leg deinen Magneten genau auf den anderen im weißen Kreis!</translation>
    </message>
    <message>
        <source>That&apos;s a clump! You have to pick it up, so now you have more magnets to place.</source>
        <translation>Ein Klumpen! Diese Magnete musst du nehmen. Jetzt hast du mehr als vorher.</translation>
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation>{rival} hat nur noch einen Magneten und hat es eilig…</translation>
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation>Jetzt hat {rival} mehr Magnete als vorher. Das ist deine Chance!</translation>
    </message>
    <message>
        <source>There&apos;s lots of room in the white circle. Place your magnet there.</source>
        <translation>Im weißen Kreis ist viel Platz. Leg deinen Magneten dorthin.</translation>
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation>Nur noch ein Magnet!</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull together. Two blue ends push apart!</source>
        <translation>Jeder Magnet hat ein rotes und ein blaues Ende. Rot zieht Blau an, aber Blau stößt Blau ab!</translation>
    </message>
    <message>
        <source>Now the blue ends face each other. Place your magnet in the white circle to push the other magnet away!</source>
        <translation>Jetzt zeigt Blau auf Blau. Leg deinen Magneten in den weißen Kreis. Er stößt den anderen weg!</translation>
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation>Magnete legen</translation>
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation>Das Klappern</translation>
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Der Klumpen</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rot und Blau</translation>
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Das Abstoßen</translation>
    </message>
    <message>
        <source>You&apos;ve placed all your magnets! A real game has more of them, so there&apos;s much less room.</source>
        <translation>Du hast alle deine Magnete gelegt! Im richtigen Spiel gibt es mehr davon. Da wird es viel enger.</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation>Beweg deinen Magneten zum weißen Kreis.</translation>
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
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Klack! {name} nimmt %n.</numerusform>
            <numerusform>Klack! {name} nimmt %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Klack! Noch %n Kerze.</numerusform>
            <numerusform>Klack! Noch %n Kerzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück auf eine Stelle im Ring, weit weg von den Magneten.</translation>
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Beweg deinen Magneten mit dem Stick. Drück zum Legen {button}.</translation>
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Zieh deinen Magneten in den Ring und lass los.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Du bist dran, {name}.</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>%n Magnet weniger</numerusform>
            <numerusform>%n Magnete weniger</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>Wie wäre es hier?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>Das ist wohl die größte Lücke.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this, so it doesn&apos;t pull the other magnets as hard.</source>
        <translation>Dreh deinen Magneten so. Dann zieht er die anderen weniger an.</translation>
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation>Diese Stelle lässt Platz für die anderen Magnete.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>Hier ist Platz!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>Das wird eng. Schön langsam!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation>Dreh deinen Magneten so. Dann haben deine Gegner weniger Platz.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next magnets.</source>
        <translation>Dreh deinen Magneten so. Dann bleibt Platz für deine nächsten Magnete.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the other magnets.</source>
        <translation>Dreh deinen Magneten so. Dann bleibt Platz für den Rest.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation>Dreh deinen Magneten so. Hier ist die Anziehung am schwächsten.</translation>
    </message>
    <message>
        <source>There isn&apos;t much room! Rotate your magnet just like this, and go slowly.</source>
        <translation>Das wird eng! Dreh deinen Magneten genau so und mach langsam.</translation>
    </message>
    <message>
        <source>Nowhere is safe. You&apos;ll probably pick up the fewest magnets here.</source>
        <translation>Keine Stelle ist sicher. Hier musst du wohl die wenigsten Magnete nehmen.</translation>
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation>Keine Stelle sieht sicher aus. Hier wird der Klumpen wohl am kleinsten.</translation>
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Place your magnets. Don&apos;t let them snap together!</source>
        <translation>Leg deine Magnete. Lass sie nicht zusammenschnappen!</translation>
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation>{name} legt einen Magneten sicher ab.</translation>
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation>{name} legt den letzten Magneten sicher ab.</translation>
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation>{name} muss einen Magneten wieder nehmen.</translation>
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>Klack! {name} nimmt %n Magneten.</numerusform>
            <numerusform>Klack! {name} nimmt %n Magnete.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation>{name} macht einen Klumpen, aber der Glücksklee hilft.</translation>
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation>{name} bringt einen Magneten unter.</translation>
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation>{name} bringt den allerletzten Magneten unter.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>Eine Kerze geht aus, und %n Magnet kommt zurück in den Vorrat.</numerusform>
            <numerusform>Eine Kerze geht aus, und %n Magnete kommen zurück in den Vorrat.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation>{name} braucht zu lange und setzt aus.</translation>
    </message>
    <message>
        <source>Time&apos;s up before {name} can place a magnet.</source>
        <translation>Die Zeit ist um, bevor {name} einen Magneten legen kann.</translation>
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation>Der Magnet muss ganz innerhalb der Schnur liegen.</translation>
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation>Du hast keinen Magneten in dieser Größe.</translation>
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation>Aussetzen geht nur mit Zeitlimit pro Spielzug.</translation>
    </message>
    <message>
        <source>Time can&apos;t run out in a game with no clock.</source>
        <translation>In einem Spiel ohne Uhr kann die Zeit nicht ablaufen.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists magnets that can&apos;t be on the table.</source>
        <translation>&quot;rest&quot; nennt Magnete, die nicht auf dem Tisch liegen können.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a magnet that isn&apos;t fully inside the string.</source>
        <translation>&quot;rest&quot; nennt einen Magneten, der nicht ganz innerhalb der Schnur liegt.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the magnets that were on the table.</source>
        <translation>&quot;nudged&quot; und &quot;caught&quot; müssen die Magnete beschreiben, die auf dem Tisch lagen.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string in this game.</source>
        <translation>In diesem Spiel darfst du nicht an der Schnur ziehen.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>Die Schnur muss gleich lang und auf dem Tisch bleiben. Sie darf sich nicht kreuzen.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string over a magnet.</source>
        <translation>Du darfst die Schnur nicht über einen Magneten ziehen.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Everybody gets the same number of turns. Players who tie get one more magnet each.</source>
        <translation>Alle sind gleich oft dran. Bei Gleichstand gibt es je einen Magneten mehr.</translation>
    </message>
    <message>
        <source>Steer your magnet between the other magnets, close to the table. Only a rattle warns you when you&apos;re too close.</source>
        <translation>Lenk deinen Magneten dicht über dem Tisch an den anderen vorbei. Kommst du zu nah, warnt dich nur ein Klappern.</translation>
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation>Sonst ist bei so vielen Spielern klar im Vorteil, wer anfängt.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation>Ohne Limit</translation>
    </message>
    <message>
        <source>Time per turn</source>
        <translation>Zeit pro Spielzug</translation>
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Form der Schnur</translation>
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Oval</translation>
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation>Erdnuss</translation>
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation>Schmale Formen lassen weniger Platz.</translation>
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation>Einmal pro Spielzug an der Schnur ziehen</translation>
    </message>
    <message>
        <source>Drag the string outwards to make room for your magnet.</source>
        <translation>Zieh die Schnur nach außen, dann hat dein Magnet mehr Platz.</translation>
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation>Kleine, normale und große Magnete</translation>
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation>Große Magnete ziehen andere schon von Weitem an.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Ruhige Hand</translation>
    </message>
    <message>
        <source>Show the magnets&apos; pull</source>
        <translation>Anziehung zeigen</translation>
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation>Linien auf dem Tisch zeigen, wie sich die Magnete anziehen.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Faires Ende</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Faires Ende (empfohlen)</translation>
    </message>
    <message>
        <source>A solo game has exactly one player.</source>
        <translation>Ein Solospiel hat genau einen Spieler.</translation>
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation>Ein faires Ende braucht mindestens drei Spieler.</translation>
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation>Ein langes Spiel braucht mindestens drei Spieler.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a magnet.</source>
        <translation>&quot;handicap&quot; braucht eine Zahl pro Spieler und muss allen einen Magneten lassen.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; muss einem Küken mindestens drei Magnete lassen.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; can&apos;t be used with &quot;solo&quot;.</source>
        <translation>Die Option &quot;little_ones&quot; geht nicht zusammen mit &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>You can&apos;t use Steady hand and show the magnets&apos; pull in the same game.</source>
        <translation>„Ruhige Hand“ und „Anziehung zeigen“ gehen nicht im selben Spiel.</translation>
    </message>
    <message>
        <source>The string has no room for a magnet. Make &quot;string_mm&quot; larger.</source>
        <translation>Innerhalb der Schnur ist kein Platz für einen Magneten. Vergrößere &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation>Größter Klumpen</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation>Zu langsam!</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation>Stechen!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! You each get one more magnet.</source>
        <translation>Gleichstand! Noch je ein Magnet.</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Restzeit: {time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>Spielzug: {seconds} s</translation>
    </message>
    <message>
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation>übrig</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet&apos;s red and blue ends.</extracomment>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Die Linien zeigen, wie sich die Magnete anziehen.</translation>
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation>Meide die lila Flächen, sonst rutscht ein anderer Magnet.</translation>
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation>{name} senkt einen Magneten…</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Luft anhalten…</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>Das war knapp! Gut gelegt, {name}.</translation>
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation>{name} stellt eine Falle, und sie schnappt zu!</translation>
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation>Im Stechen</translation>
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation>Ausgeschieden</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>Noch %n Magnet</numerusform>
            <numerusform>Noch %n Magnete</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Folge dem Pfeil.</translation>
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation>Leg den Riesenmagneten in den weißen Kreis.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Leg deinen Magneten in den weißen Kreis.</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Schnur ziehen</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation>{name}, zieh die Schnur in eine neue Form.</translation>
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation>Zum Magneten</translation>
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation>{name}, beweg deinen Magneten und leg ihn ab.</translation>
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation>Es zieht an deinem Magneten! Leg ihn ab oder heb ihn an.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Esc cancels.</source>
        <translation>Loslassen legt den Magneten ab. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Right-click cancels.</source>
        <translation>Loslassen legt den Magneten ab. Rechtsklick bricht ab.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}, leg den allerletzten Magneten!</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>Letzte Kerze! {name}, leg einen Magneten.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, hol einen Magneten aus dem Vorrat.</translation>
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation>Klumpen löschen Kerzen! {name}, leg einen Magneten.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>Letzte Runde! {name}, leg einen Magneten.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, hol einen Magneten aus deiner Schale.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, leg einen Magneten.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation>{name}, leg einen Magneten in den Ring.</translation>
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation>Beweg deinen Magneten erst mit dem Stick in den Ring.</translation>
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation>Beweg deinen Magneten erst mit Maus oder Pfeiltasten in den Ring.</translation>
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation>Beweg den Magneten zum Tauschen aus dem Ring.</translation>
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation>{name}, beweg die Maus, dann geht es los.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Nimm hier deinen Magneten.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end this way.</source>
        <translation>Richte das rote Ende so aus wie gezeigt.</translation>
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation>Leg alle deine Magnete</translation>
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation>Alle bekommen gleich viele Magnete. Bist du dran, legst du einen in den Ring aus Schnur. Wer zuerst keinen mehr hat, gewinnt.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Bloß kein Klumpen</translation>
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it&apos;s about to move.</source>
        <translation>Kommen sich Magnete zu nah, schnappen sie zu einem Klumpen zusammen. Passiert das in deinem Spielzug, musst du den ganzen Klumpen nehmen. Ein Magnet klappert, kurz bevor er rutscht.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed over the string while you&apos;re still holding your magnet, your turn ends.</source>
        <translation>• Übrige Magnete bleiben in der Schachtel.
• Du nimmst auch jeden Magneten, der über die Schnur gestoßen wird.
• Gibt es einen Klumpen oder rutscht ein Magnet hinaus, während du deinen noch hältst, endet dein Spielzug.</translation>
    </message>
    <message>
        <source>Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. Start near the string, and leave room for the other magnets. Talk it over!</source>
        <translation>Magnete, die zusammenstoßen oder über die Schnur rutschen, kommen zurück in den Vorrat, und eine Kerze geht aus. Fangt am Rand an und lasst Platz für den Rest. Sprecht euch ab!</translation>
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit every magnet inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn&apos;t in the printed rules.</source>
        <translation>Legt reihum einen Magneten aus dem Vorrat. Passen alle in den Ring aus Schnur, gewinnt ihr gemeinsam. Jeder Klumpen löscht eine Kerze. Sind alle drei aus, habt ihr verloren. Diese Spielart steht nicht in der gedruckten Anleitung.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Alle müssen rein</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. Their clumps go in the box, and they pick up nothing. But in a long game, or with only one or two magnets left, a little one picks up one magnet from the clump.</source>
        <translation>Ein Küken hat Glücksklee. Macht es einen Klumpen, kommt der in die Schachtel, und das Küken muss nichts nehmen. Hat es aber nur noch ein oder zwei Magnete oder spielt ihr das lange Spiel, nimmt es einen Magneten aus dem Klumpen.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Das Küken</translation>
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You&apos;ll find all the keys under Help &gt; Keyboard.</source>
        <translation>Halte gedrückt, um deinen Magneten zu senken. Lass los, um ihn abzulegen. Zum Anheben mach einen Rechtsklick oder schieb ihn aus dem Ring. „Wenden“ tauscht Rot und Blau. Dreh den Magneten mit dem Mausrad oder zwei Fingern. Mit der Umschalttaste geht es langsamer.

Auch die Pfeiltasten bewegen ihn, Enter legt ihn ab. Alle Tasten stehen unter Hilfe &gt; Tastatur.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rot und Blau</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Magnets fit closer together side by side than end to end.</source>
        <translation>Jeder Magnet hat ein rotes und ein blaues Ende. Rot und Blau ziehen sich schon von Weitem an. Gleiche Farben stoßen sich ab. Seite an Seite können Magnete enger liegen als Ende an Ende.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>Alle starten mit %n Magneten.</numerusform>
            <numerusform>Alle starten mit %n Magneten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>Im Vorrat liegt %n Magnet.</numerusform>
            <numerusform>Im Vorrat liegen %n Magnete.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>Brauchst du länger als %n Sekunde, setzt du aus und nimmst den zuletzt gelegten Magneten.</numerusform>
            <numerusform>Brauchst du länger als %n Sekunden, setzt du aus und nimmst den zuletzt gelegten Magneten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can drag the string into a new shape once. You can&apos;t drag the string over a magnet.</source>
        <translation>Vor dem Legen darfst du einmal an der Schnur ziehen. Sie darf dabei nicht über einen Magneten rutschen.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation>Wer einen Vorsprung hat, bekommt weniger Magnete.</translation>
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation>Leg so viele Magnete wie möglich ohne Klumpen.</translation>
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation>Alle haben einen Riesenmagneten. Er zieht andere schon von viel weiter weg an.</translation>
    </message>
    <message>
        <source>One clock runs for everybody. When time&apos;s up, whoever has the fewest magnets left wins. If it&apos;s a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation>Eine Uhr läuft für alle. Ist die Zeit um, gewinnt, wer die wenigsten Magnete hat. Bei Gleichstand teilt ihr euch den Sieg. Legst du vorher alle deine Magnete, gewinnst du sofort.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Gegen die Uhr</translation>
    </message>
    <message>
        <source>You can change the string&apos;s shape, mix magnet sizes or show the magnets&apos; pull. Three or more players can play a long game, where everybody gets the same number of turns. Players who tie get one more magnet each until somebody wins.</source>
        <translation>Ihr könnt die Form der Schnur ändern, Magnetgrößen mischen oder die Anziehung zeigen. Ab drei Spielern gibt es das lange Spiel, in dem alle gleich oft dran sind. Bei Gleichstand gibt es noch je einen Magneten, bis jemand gewinnt.</translation>
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation>Bei „Ruhige Hand“ führst du deinen Magneten dicht über dem Tisch zwischen den anderen hindurch.</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation>Hausregeln</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>Legt %n Magneten in einen großen Ring.</numerusform>
            <numerusform>Legt %n Magnete in einen großen Ring.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>Legt %n Magneten in einen kleineren Ring.</numerusform>
            <numerusform>Legt %n Magnete in einen kleineren Ring.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>Legt %n Magneten in einen ganz kleinen Ring.</numerusform>
            <numerusform>Legt %n Magnete in einen ganz kleinen Ring.</numerusform>
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Länge der Schnur</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Lang</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>Eine lange Schnur macht es leichter.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation>Wer zuerst alle Magnete legt, siegt.</translation>
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation>Bringt im Team alle Magnete unter.</translation>
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation>Spiel mit weniger Magneten.</translation>
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Langes Spiel</translation>
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation>Mehr Magnete. Alle sind gleich oft dran.</translation>
    </message>
    <message>
        <source>Have the fewest magnets when time&apos;s up.</source>
        <translation>Hab am Ende die wenigsten Magnete.</translation>
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation>Solo</translation>
    </message>
    <message>
        <source>How many magnets can you place?</source>
        <translation>Wie viele schaffst du?</translation>
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation>Ein Tipp zeigt eine gute Stelle für deinen Magneten.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} startet mit %n Magneten.</numerusform>
            <numerusform>{name} startet mit %n Magneten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>Du hast %n Sekunde pro Spielzug.</numerusform>
            <numerusform>Du hast %n Sekunden pro Spielzug.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>Die Uhr startet mit deiner ersten Bewegung oder nach %n Sekunde.</numerusform>
            <numerusform>Die Uhr startet mit deiner ersten Bewegung oder nach %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn&apos;t count as a win.</source>
        <translation>Mit so viel Zeit pro Spielzug zählt ein Sieg gegen den Computer nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>%n Magnet gelegt</numerusform>
            <numerusform>%n Magnete gelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation>Dein Rekord: {count}</translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>Du hast %n Magneten gelegt.</numerusform>
            <numerusform>Du hast %n Magnete gelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don&apos;t count towards your best score.</source>
        <translation>Spiele mit Tipps oder Bonus zählen nicht für deinen Rekord.</translation>
    </message>
    <message>
        <source>Can you place more?</source>
        <translation>Schaffst du noch mehr?</translation>
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation>Dein Rekord liegt bei {best}.</translation>
    </message>
    <message>
        <source>That&apos;s your best score yet!</source>
        <translation>Das ist dein neuer Rekord!</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>Noch %n Magnet zu legen</numerusform>
            <numerusform>Noch %n Magnete zu legen</numerusform>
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
        <source>Magnets placed: {count} of {goal}</source>
        <translation>Magnete gelegt: {count} von {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Alle passen rein!</translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>Es fehlte nur noch %n Magnet.</numerusform>
            <numerusform>Es fehlten nur noch %n Magnete.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation>So knapp!</translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>Ihr habt %n von {goal} Magneten geschafft.</numerusform>
            <numerusform>Ihr habt %n von {goal} Magneten geschafft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation>Gut gekämpft!</translation>
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation>{name} legt einen Magneten.</translation>
    </message>
    <message>
        <source>{name} drags the string into a new shape.</source>
        <translation>{name} zieht die Schnur in eine neue Form.</translation>
    </message>
    <message>
        <source>{name} moves a magnet too close to another magnet.</source>
        <translation>{name} kommt mit dem Magneten zu nah an einen anderen.</translation>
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
        <translation>Glücksklee! {name} muss nichts nehmen.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation>Glücksklee! {name} nimmt nur einen Magneten.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name} nimmt %n Magneten.</numerusform>
            <numerusform>{name} nimmt %n Magnete.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation>{name} braucht zu lange.</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} get one more magnet each.</source>
        <translation>Gleichstand! {names} bekommen noch je einen Magneten.</translation>
    </message>
    <message>
        <source>That&apos;s in the middle.</source>
        <translation>Das ist in der Mitte.</translation>
    </message>
    <message>
        <source>That&apos;s {distance} mm from the middle, towards {hour} o&apos;clock.</source>
        <translation>Das ist {distance} mm von der Mitte entfernt, Richtung {hour} Uhr.</translation>
    </message>
    <message>
        <source>Its red end points to {hour} o&apos;clock.</source>
        <translation>Das rote Ende zeigt auf {hour} Uhr.</translation>
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o&apos;clock.</source>
        <translation>Der nächste Magnet ist {distance} mm entfernt, Richtung {hour} Uhr.</translation>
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
        <translation>Ein Magnet wurde über die Schnur gestoßen.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>Klack! Die Magnete sind zusammengeschnappt.</translation>
    </message>
    <message>
        <source>One magnet set off all the others.</source>
        <translation>Ein Magnet hat alle anderen ins Rutschen gebracht.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. If you make a clump, you pick it up!</source>
        <translation>Wer zuerst alle Magnete legt, gewinnt. Machst du einen Klumpen, musst du ihn nehmen!</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Legt den ganzen Vorrat in den Ring aus Schnur. Jeder Klumpen löscht eine Kerze.</translation>
    </message>
    <message>
        <source>Start near the string, and leave room for the other magnets.</source>
        <translation>Fangt am Rand an und lasst Platz für den Rest.</translation>
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation>Rot zieht Blau an. Gleiche Farben stoßen sich ab.</translation>
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation>Wende deinen Magneten per Rechtsklick oder mit F. Dreh ihn mit dem Mausrad oder mit Q und E.</translation>
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation>Klappert ein Magnet, rutscht er gleich los.</translation>
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Normaler Magnet</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Riesenmagnet</translation>
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Kleiner Magnet</translation>
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Großer Magnet</translation>
    </message>
    <message>
        <source>Use a small one</source>
        <translation>Kleinen nehmen</translation>
    </message>
    <message>
        <source>Use the giant</source>
        <translation>Riesen nehmen</translation>
    </message>
    <message>
        <source>Fit every magnet in, together! {name}, you start.</source>
        <translation>Bringt zusammen alle Magnete unter! {name}, fang an.</translation>
    </message>
    <message>
        <source>Lucky clover for {names}: a clump costs one magnet at most.</source>
        <translation>Glücksklee für {names}: Nach einem Klumpen muss man höchstens einen Magneten nehmen.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Regeln für {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>{game} lernen</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Zurücknehmen</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Letzten Zug noch mal zeigen</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Noch mal &amp;vorlesen</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Spielstand &amp;ansagen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Spieleabend</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Die &amp;Reise</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Ta&amp;gesrätsel</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Fa&amp;milie</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Uns&amp;ere Spiele</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Hauptmenü</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Vollbil&amp;d</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>T&amp;on aus</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Regeln für dieses Spiel</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Tastatur</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Protokoll öffnen</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Über &amp;Magic Dance</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Save &amp;a Copy…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Kopie speichern…</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>Hallo, {name},
unser Champion!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation>Hallo,
ihr Champions!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation>Es gibt Preise!</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation>Letzter Spieleabend: {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Unsere Spieleabende</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation>Album</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Spielt einen Spieleabend zu Ende, dann findet ihr ihn hier.</translation>
    </message>
    <message>
        <source>New game night</source>
        <translation>Neuer Spieleabend</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>Und unser Champion ist…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation>Nächster Preis</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Alle bekommen einen Preis.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>Ein Preis für {name}!</translation>
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation>Platz {number}</translation>
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>Ein Spieleabend hat höchstens %n Spiel.</numerusform>
            <numerusform>Ein Spieleabend hat höchstens %n Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as &quot;Classic&quot;.</extracomment>
        <translation>{game} hinzufügen: {way}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} ist unser Champion!</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>Ihr seid alle Champions!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names} sind unsere Champions!</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>Gemeinsam gewonnen!</translation>
    </message>
    <message>
        <source>Start game night</source>
        <translation>Spieleabend starten</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation>{game} hinzufügen</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Spiel hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>Für jeden, den du besiegst, gibt es 1 Punkt. Wer gewinnt, bekommt %n Punkt extra.</numerusform>
            <numerusform>Für jeden, den du besiegst, gibt es 1 Punkt. Wer gewinnt, bekommt %n Punkte extra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Spiel {number} entfernen: {game}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as &quot;45 min&quot;.</extracomment>
        <translation>Heute: etwa {length}</translation>
    </message>
    <message>
        <source>Pick tonight&apos;s games.</source>
        <translation>Wählt die Spiele für heute.</translation>
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation>Wer dazukommt, startet mit so vielen Punkten wie der Letzte. Wer geht, behält seine Punkte.</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>Jetzt kommt Spiel {number} von {count}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game&apos;s title.</extracomment>
        <translation>{game} spielen</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Abend beenden</translation>
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation>Die Punkte bleiben bis zum Schluss geheim!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>Spielt als Team! Alle bekommen gleich viele Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Wer dieses Spiel gewinnt, bekommt %n Punkt extra.</numerusform>
            <numerusform>Wer dieses Spiel gewinnt, bekommt %n Punkte extra.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>Kopf an Kopf!</translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name} kann den Abend noch gewinnen!</translation>
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation>{name} kann noch mit an die Spitze kommen!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Spiel {number} ändern: {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Vorziehen</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>Das Spiel bleibt gespeichert. Ihr könnt es ein andermal zu Ende spielen.</translation>
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation>Den Abend jetzt beenden und sehen, wer gewonnen hat?</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a game yet. End the night with no champion?</source>
        <translation>Ihr habt noch kein Spiel zu Ende gespielt. Den Abend ohne Champion beenden?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Toll aufgeholt</translation>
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
        <extracomment>A prize&apos;s title.</extracomment>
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
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Starker Endspurt</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>Das letzte Spiel gewonnen.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Blitzstart</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>Das erste Spiel gewonnen.</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>Star bei {game}</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>Bei {game} gewonnen.</translation>
    </message>
    <message>
        <source>So close</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Ganz nah dran</translation>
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
        <extracomment>A prize&apos;s title, for two who shared a colour.</extracomment>
        <translation>Starkes Duo</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>Seite an Seite gespielt.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Später Gast</translation>
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation>Später gekommen und gleich mitgespielt.</translation>
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize&apos;s title.</extracomment>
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
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Nachteule</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>Bei jedem Spiel dabei.</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>Hat den Abend lustiger gemacht.</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>Einmalig: {name}</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>Dich gibt es nur einmal.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game&apos;s title, and what a player did in it.</extracomment>
        <translation>{game}: {deed}</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Spiel {number} von {count}</translation>
    </message>
    <message>
        <source>Team game</source>
        <extracomment>Everybody wins or loses together.</extracomment>
        <translation>Teamspiel</translation>
    </message>
    <message>
        <source>See the prizes</source>
        <translation>Zu den Preisen</translation>
    </message>
    <message>
        <source>In a team game, everybody gets the same points.</source>
        <translation>Im Teamspiel bekommen alle gleich viele Punkte.</translation>
    </message>
    <message>
        <source>Press a game to play it as a team, or in another way.</source>
        <translation>Drück auf ein Spiel, um es im Team oder anders zu spielen.</translation>
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you&apos;re blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, du hast Blau.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, du hast Hellblau.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, du hast Rot.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, du hast Grün.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, du hast Gelb.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, du hast Pink.</translation>
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wähle ein Spiel!</translation>
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Schreib deinen Namen oder wähle ein Bild. Drück dann den orangen Knopf.</translation>
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller&apos;s button. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück {button}, dann spielt ein Computer mit.</translation>
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück zum Mitspielen auf das Plus.</translation>
    </message>
    <message>
        <source>To add a computer player, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Soll der Computer mitspielen? Drück auf das Tier neben dem Plus.</translation>
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück zum Starten den großen roten Knopf.</translation>
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück für einen Tipp auf die Laterne.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try to save again.</source>
        <translation>{problem} Du kannst weiterspielen. Die App versucht später noch mal zu speichern.</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nie gespielt</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Vereinen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation>Zurückholen…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Was möchtest du tun?</translation>
    </message>
    <message>
        <source>Players who have been in a game together can&apos;t be merged.</source>
        <translation>Spieler, die schon miteinander gespielt haben, lassen sich nicht vereinen.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Wer ist dieselbe Person wie {name}?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be the same person.</source>
        <translation>{one} und {other} haben miteinander gespielt, können also nicht dieselbe Person sein.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars that belong to {goes}. You can undo this later.</source>
        <translation>Alle Spiele und Sterne wandern von {goes} zu {stays}. Du kannst das später rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>{name} entfernen? Du kannst die Person später zurückholen, mit allen Spielen und Sternen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation>Wen möchtest du zurückholen?</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (vereint mit {stays})</translation>
    </message>
    <message>
        <source>There&apos;s another {name} now, so this player is called {new_name}.</source>
        <translation>Der Name {name} ist inzwischen vergeben. Diese Person heißt jetzt {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Wähle jemanden aus</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players&apos; stats together.</extracomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation>Wessen Abzeichen möchtest du sehen?</translation>
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation>Füge jemanden hinzu, dann erscheinen hier die Abzeichen.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player&apos;s name.</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation>Bonus für jedes Spiel</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation>Das bin ich!</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>Sammle %n Stern für diese Figur. Spiel mit anderen oder löse Rätsel.</numerusform>
            <numerusform>Sammle %n Sterne für diese Figur. Spiel mit anderen oder löse Rätsel.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins a game first gets the colour.</source>
        <translation>{name} mag diese Farbe auch. Wer zuerst ins Spiel kommt, bekommt sie.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>{name} zurückholen</translation>
    </message>
    <message>
        <source>There&apos;s already a player called {name}. Pick another name.</source>
        <translation>Den Namen {name} gibt es schon. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>Or just pick an avatar, and we&apos;ll call you {name}.</source>
        <translation>Oder wähle nur eine Figur. Dann heißt du {name}.</translation>
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation>{name} behält alle Spiele und Sterne. Ist das jemand anderes? Dann füge lieber einen neuen Spieler hinzu.</translation>
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation>Wenn du dran bist, wird dir vorgelesen. Und jedes Spiel ist leichter für dich.</translation>
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation>Küken</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Gedächtnisbonus</translation>
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron&apos;s clues stay on the table.</source>
        <translation>Du bekommst Merkhilfen für deine Hexen, und die Hinweise des Kessels bleiben liegen.</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation>Wenn du dran bist, kannst du dir einen guten Zug zeigen lassen.</translation>
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Du startest bei Magnetic Chess mit weniger Magneten. Ein Küken bekommt stattdessen Glücksklee.</translation>
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation>Kommt oder geht jemand? Wähle einen Spieler.</translation>
    </message>
    <message>
        <source>Or pick somebody who&apos;s already playing:</source>
        <translation>Oder wähle jemanden, der schon mitspielt:</translation>
    </message>
    <message>
        <source>Who&apos;s joining in?</source>
        <translation>Wer kommt dazu?</translation>
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation>Das Spiel zählt auch dann für {name}, wenn jemand anderes weiterspielt.</translation>
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player&apos;s place.</extracomment>
        <translation>Auswechseln</translation>
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer&apos;s place.</extracomment>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation>{name} entfernen</translation>
    </message>
    <message>
        <source>Who&apos;s sharing a colour with {name}?</source>
        <translation>Wer teilt sich eine Farbe mit {name}?</translation>
    </message>
    <message>
        <source>Who&apos;s playing instead of {name}?</source>
        <translation>Wer spielt für {name} weiter?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Wie gut soll der Computer spielen?</translation>
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation>{name} verlässt das Spiel.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>{name} bearbeiten</translation>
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
        <translation>{name} übernimmt für {other}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} spielt jetzt mit {other} zusammen.</translation>
    </message>
    <message>
        <source>Two players with one colour play as one, and win together.</source>
        <translation>Zwei Spieler mit derselben Farbe spielen als Paar und gewinnen zusammen.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Masken auf</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Watch your own witches closely.</source>
        <translation>Mit Maske sehen alle Hexen gleich aus. Behalte deine im Auge.</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Schubsen</translation>
    </message>
    <message>
        <source>Land on another witch to shove her back 7 spaces. Is that space taken? She goes back 7 more spaces.</source>
        <translation>Landest du auf einer anderen Hexe, muss sie 7 Felder zurück. Ist das Feld besetzt, noch mal 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Der Nebel</translation>
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each roll moves one witch clockwise. No witch lands on another.</source>
        <translation>Im Nebel siehst du nicht, welche Hexe zieht. Der Reihe nach bewegt jeder Wurf eine Hexe im Uhrzeigersinn. Keine landet auf einer anderen.</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Abfliegen</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation>Hexen ziehen im Uhrzeigersinn. Käme deine Hexe am braunen Pfeil deiner Klippe vorbei, darf sie abfliegen. Die Würfel am Feuer zeigen die nächsten Würfe.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Zieh, wen du willst</translation>
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation>Du darfst jede Hexe ziehen, nicht nur deine. Die anderen aber auch!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Neutrale Hexen</translation>
    </message>
    <message>
        <source>Neutral witches belong to nobody. Take off with a neutral witch at her own cliff, and she counts for you. If a witch doesn&apos;t match the cliff, she counts for your rival.</source>
        <translation>Neutrale Hexen gehören niemandem. Fliegst du mit einer an ihrer Klippe ab, zählt sie für dich. Passt eine Hexe nicht zur Klippe, zählt sie für deinen Gegner.</translation>
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation>Stopp den Abflug</translation>
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can&apos;t reach her cliff.</source>
        <translation>Dein Gegner kann mit einer eigenen oder einer neutralen Hexe gewinnen. Zieh oder schubs diese Hexe so, dass sie ihre Klippe nicht erreicht.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Bloß kein Klumpen</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation>Leg deinen Magneten in den Ring aus Schnur. Kommen sich Magnete zu nah, schnappen sie zusammen. Je näher sie sich kommen, desto stärker klappern sie.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rot und Blau</translation>
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation>Rot zieht Blau an. Es kommt also darauf an, wohin dein Magnet zeigt. Dreh ihn mit dem Mausrad oder mit Q und E.</translation>
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation>Der Riese</translation>
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation>Ein Riesenmagnet zieht andere schon von viel weiter weg an. An seinen beiden Enden ist er am stärksten.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Perlen und Kreuze</translation>
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one secret witch. Crossed-out witches can&apos;t be secret witches.</source>
        <translation>Finde die Geheimhexen! In jeder Perlenreihe steckt mindestens eine. Eine Hexe mit Kreuz kann keine Geheimhexe sein.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Springen und fragen</translation>
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If your card jumps over a secret witch, the cauldron roars WAZ! The witch your card lands on doesn&apos;t count. You pick up the card you jumped from.</source>
        <translation>Deine Karte springt vom grünen Rahmen aus los. Springt sie über eine Geheimhexe, brüllt der Kessel WAZ! Die Hexe, bei der deine Karte landet, zählt nicht. Du bekommst die Karte, die im Rahmen lag.</translation>
    </message>
    <message>
        <source>An extra question</source>
        <translation>Eine Extrafrage</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on Start, and you get an extra question about one witch.</source>
        <translation>Start zählt als Feld. Landest du genau darauf, bekommst du eine Extrafrage zu einer Hexe.</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Hinweise mit Zahlen</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation>Die Zahl an einer Perlenreihe sagt genau, wie viele Geheimhexen darin stecken.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Die Flüsterfrage</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don&apos;t hear the answer. Then he says whether he knows both secret witches.</source>
        <translation>Flüster sieht dieselben Perlen wie du und irrt sich nie. Er fragt nach einer Hexe. Die Antwort hörst du nicht. Aber er sagt, ob er jetzt beide Geheimhexen kennt.</translation>
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>{label}.</source>
        <extracomment>Ends a label that is read as a sentence.</extracomment>
        <translation>{label}.</translation>
    </message>
    <message>
        <source>{one} {other}</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>{one} {other}</translation>
    </message>
    <message>
        <source>{one}, {other}</source>
        <extracomment>Two items of a list.</extracomment>
        <translation>{one}, {other}</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <extracomment>Such as a player&apos;s name and their score.</extracomment>
        <translation>{label}: {value}</translation>
    </message>
    <message>
        <source>{name} {number}</source>
        <extracomment>A player and their wins or their roll, as an item of a list.</extracomment>
        <translation>{name} {number}</translation>
    </message>
    <message>
        <source>{number}. {label}</source>
        <extracomment>An item of a numbered list, or a player after their rank.</extracomment>
        <translation>{number}. {label}</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Solve it first time</source>
        <translation>Löse es auf Anhieb</translation>
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation>Flieg nie mit der falschen Hexe ab</translation>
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
        <source>Pick a roll. Count back that many spaces from each witch. Do you reach a space where a witch started?</source>
        <translation>Wähle einen Wurf. Zähl von jeder Hexe so viele Felder zurück. Stand dort am Anfang eine Hexe?</translation>
    </message>
    <message>
        <source>The witches have changed order. Use the rolls to count back to where each witch started.</source>
        <translation>Die Reihenfolge der Hexen ist jetzt anders. Zähl mit den Würfen rückwärts: Wo stand jede am Anfang?</translation>
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can&apos;t land on another witch.</source>
        <translation>Nimm die Würfe der Reihe nach. In diesem Rätsel landet keine Hexe auf einer anderen.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Eine Hexe wurde zweimal gezogen. Zähl mal zwei Würfe zusammen.</translation>
    </message>
    <message>
        <source>A witch is standing where your witch started. Is she yours, or a different witch?</source>
        <translation>Wo deine Hexe am Anfang stand, steht jetzt auch eine. Ist das wirklich deine?</translation>
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation>Hat sich deine Hexe überhaupt bewegt? Vielleicht haben die anderen alle Würfe verbraucht.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation>Die bunten Felder zeigen, wo die Hexen starten. Wo steht deine am Ende?</translation>
    </message>
    <message>
        <source>Follow the witches</source>
        <translation>Folge den Hexen</translation>
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation>Zeig auf deine Hexe. Beweg den Finger nur, wenn sie zieht.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the other witches.</source>
        <translation>Eine deiner Hexen bewegt sich gar nicht. Merk dir ihr Feld und achte auf die anderen.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Hüpft eine Hexe über eine andere, tauschen sie die Plätze in der Reihe.</translation>
    </message>
    <message>
        <source>Your witch gets shoved back. Follow your witch, not the witch who shoved her.</source>
        <translation>Deine Hexe wird zurückgeschubst. Folge ihr, nicht der Hexe, die geschubst hat.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation>Die Hexe, die schubst, bleibt auf dem Feld. Die andere muss zurück.</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back again. Wait until she stops.</source>
        <translation>Landet eine geschubste Hexe auf einer anderen, muss sie weiter zurück. Warte, bis sie steht.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>Am Ende stehen die Hexen dicht beieinander. Zähl die Reihe von vorn ab.</translation>
    </message>
    <message>
        <source>One of your witches moves a long way. Don&apos;t forget where your other witches are.</source>
        <translation>Eine deiner Hexen zieht weit. Vergiss nicht, wo deine anderen Hexen stehen.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Zwei deiner Hexen stehen am Ende zusammen. Merk sie dir als Paar.</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Behalte deine %n Hexe beim Tanz im Auge.</numerusform>
            <numerusform>Behalte deine %n Hexen beim Tanz im Auge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>Du hast %n Hexe in der falschen Farbe gewählt.</numerusform>
            <numerusform>Du hast %n Hexen in der falschen Farbe gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation>Gut aufgepasst!</translation>
    </message>
    <message>
        <source>Stop your rival</source>
        <translation>Stopp den Gegner</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>Welche Hexe könnte gleich abfliegen? Zieh sie an ihrer Klippe vorbei.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation>Zwei Hexen könnten gleich abfliegen. Ein Zug kann beide stoppen.</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation>Zieh die gegnerische Hexe erst näher an ihre Klippe. Mit dem nächsten Wurf ziehst du sie dann daran vorbei.</translation>
    </message>
    <message>
        <source>Shove your rival&apos;s witch, so that she can&apos;t reach her cliff.</source>
        <translation>Schubs die gegnerische Hexe, damit sie ihre Klippe nicht erreicht.</translation>
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Stop your rival taking off until the rolls run out.</source>
        <translation>Deinem Gegner fehlt nur noch eine Hexe. Halt ihn auf, bis alle Würfe verbraucht sind.</translation>
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation>Du hast deinen Gegner gestoppt!</translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Gewinne den Tanz</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Zähl die Felder bis zu deiner Klippe und schau auf deinen nächsten Wurf.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which witch can wait until later?</source>
        <translation>Zwei Hexen könnten abfliegen. Welche kann warten?</translation>
    </message>
    <message>
        <source>You could take off now, but you need to make another move first.</source>
        <translation>Du könntest jetzt abfliegen, aber vorher gibt es noch etwas zu tun.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Ein Schubs wirft eine Hexe 7 Felder zurück. Schau, wo sie landen würde!</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?</source>
        <translation>Landet eine geschubste Hexe auf einer anderen, muss sie noch mal 7 Felder zurück. Wo bleibt sie stehen?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Eine gegnerische Hexe fliegt gleich ab. Zieh sie vorher an ihrer Klippe vorbei.</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in your way. Shove her back.</source>
        <translation>Eine fremde Hexe steht dir im Weg. Schubs sie zurück.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>Welche Hexe könnte deine schubsen? Zieh zuerst diese Hexe weg.</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>Manchmal ist der beste Zug der, der nicht schadet.</translation>
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But then that witch is out of your way!</source>
        <translation>Fliegst du mit der falschen Hexe ab, hilft das deinem Gegner. Aber dann ist diese Hexe aus dem Weg!</translation>
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation>Denk an die neutralen Hexen. Auch mit ihnen kannst du abfliegen.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>Niemand konnte dich stoppen!</translation>
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation>{name} ist schneller und bringt eine Hexe ins Ziel.</translation>
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation>{name} schubst deine Hexe zurück, und die Würfe gehen aus.</translation>
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation>{name} zieht deine Hexe an deiner Klippe vorbei.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Die Würfe waren verbraucht, bevor deine Hexen im Ziel waren.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Have a good look at the witches first.</source>
        <translation>Schau erst genau hin.</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation>Masken ab…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation>Pass gut auf!</translation>
    </message>
    <message>
        <source>Any witch with a mark is yours.</source>
        <translation>Markierte Hexen gehören dir.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation>Masken ab!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation>Schneller Tanz</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Wähle deine %n Hexe.</numerusform>
            <numerusform>Wähle deine %n Hexen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation>{number}.</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Die Würfe: {rolls}. Am Anfang: {witches}</translation>
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation>Nächste Würfe: {rolls}</translation>
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation>Nimm höchstens drei Magnete auf</translation>
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation>Leg deinen Riesenmagneten ohne Klumpen</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Finde die Lücke</translation>
    </message>
    <message>
        <source>Look for the spot that&apos;s furthest from all the magnets.</source>
        <translation>Such die Stelle, die am weitesten von allen Magneten weg ist.</translation>
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside the string to pull your magnet.</source>
        <translation>Versuch es nah an der Schnur. Außerhalb liegen keine Magnete, die deinen anziehen.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>Diesmal ist in der Mitte mehr Platz als am Rand.</translation>
    </message>
    <message>
        <source>Magnets can lie close together when they&apos;re side by side. They need much more room end to end.</source>
        <translation>Seite an Seite können Magnete viel enger liegen als Ende an Ende.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets. Place your first magnet at the edge of that gap.</source>
        <translation>In eine der Lücken passen zwei Magnete. Leg den ersten an den Rand dieser Lücke.</translation>
    </message>
    <message>
        <source>A giant magnet pulls from far away. Leave lots of room around it, and rotate your magnet to fit.</source>
        <translation>Ein Riesenmagnet zieht andere schon von Weitem an. Halte viel Abstand und dreh deinen Magneten passend.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation>Nur eine Lücke ist groß genug für deinen Riesenmagneten. Lass sie frei!</translation>
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet&apos;s side instead.</source>
        <translation>Ein Riesenmagnet ist an seinen Enden am stärksten. Leg deinen Magneten lieber seitlich daneben.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Leg %n Magneten ohne Klumpen.</numerusform>
            <numerusform>Leg %n Magnete ohne Klumpen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t push any other magnets</source>
        <translation>Verschieb keinen anderen Magneten</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Alle passen rein!</translation>
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the other magnets together. The magnet marked 1 moved first.</source>
        <translation>Dein Magnet blieb liegen, aber durch ihn sind andere zusammengeschnappt. Der Magnet mit der 1 ist zuerst gerutscht.</translation>
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation>Zu nah! Der Magnet mit der 1 ist zuerst gerutscht. Versuch es woanders oder dreh deinen Magneten.</translation>
    </message>
    <message>
        <source>Narrow it down</source>
        <translation>Kreise sie ein</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren&apos;t crossed out.</source>
        <translation>Die beste Karte springt über etwa die Hälfte der Hexen ohne Kreuz.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Jump over one possible secret witch, and land on another.</source>
        <translation>Eine Karte fragt nicht nach der Hexe, bei der sie landet. Spring über eine mögliche Geheimhexe und lande bei einer anderen.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation>Landest du genau auf Start, bekommst du eine Extrafrage.</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Plane deine Sprünge so, dass eine spätere Karte genau auf Start landet.</translation>
    </message>
    <message>
        <source>Your first card doesn&apos;t have to tell you anything. It just has to land in a good place.</source>
        <translation>Deine erste Karte muss dir nichts verraten. Sie muss nur gut landen.</translation>
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Plan your next card too.</source>
        <translation>Die Karte, die am meisten verrät, landet ungünstig. Denk eine Karte voraus.</translation>
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You&apos;ll need that card later!</source>
        <translation>Nach deinem Sprung bekommst du die Karte im grünen Rahmen. Du wirst sie brauchen!</translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>Finde beide Geheimhexen. Du darfst höchstens %n Karte spielen.</numerusform>
            <numerusform>Finde beide Geheimhexen. Du darfst höchstens %n Karten spielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Spiel nur %n Karte</numerusform>
            <numerusform>Spiel nur %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the secret witches! No other pair fits the clues.</source>
        <translation>Erwischt! Nur diese Hexen passen zu den Hinweisen.</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>Du hast keine Karten mehr, und es passt noch %n Paar zu den Hinweisen.</numerusform>
            <numerusform>Du hast keine Karten mehr, und es passen noch %n Paare zu den Hinweisen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Zähl die Hexen</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Fang bei dem Hinweis mit der größten Zahl an.</translation>
    </message>
    <message>
        <source>Have you found all the secret witches in a row of beads? Then rule out that row&apos;s other witches.</source>
        <translation>Alle Geheimhexen einer Perlenreihe gefunden? Dann kannst du den Rest dieser Reihe ausschließen.</translation>
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation>Zwei Hinweise gelten für fast dieselben Hexen, haben aber verschiedene Zahlen. Warum?</translation>
    </message>
    <message>
        <source>A secret witch doesn&apos;t have to be in a row of beads.</source>
        <translation>Eine Geheimhexe muss nicht in einer Perlenreihe sein.</translation>
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation>Die Zahl an jeder Perlenreihe sagt, wie viele Geheimhexen darin stecken.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>Unter den leuchtenden Hexen ist genau %n Geheimhexe.</numerusform>
            <numerusform>Unter den leuchtenden Hexen sind genau %n Geheimhexen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation>Rate nie falsch</translation>
    </message>
    <message>
        <source>Land on Start and ask an extra question</source>
        <translation>Lande auf Start, stell die Extrafrage</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Errate die Hexen</translation>
    </message>
    <message>
        <source>Look for a clue with all its witches crossed out except one.</source>
        <translation>Such einen Hinweis, bei dem nur eine Hexe kein Kreuz hat.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Es gibt mehr Hinweise als Geheimhexen. Schau, wo sich zwei Hinweise überlappen.</translation>
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation>Die Geheimhexen könnten Nachbarinnen sein.</translation>
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation>Ein Hinweis geht über Start hinaus. Schau auf beide Seiten von Start.</translation>
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation>Jede Geheimhexe muss in zwei Perlenreihen zugleich stecken.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches who aren&apos;t crossed out.</source>
        <translation>Fang bei dem Hinweis an, der die wenigsten Hexen ohne Kreuz hat.</translation>
    </message>
    <message>
        <source>Find rows of beads that share no witches. Each of those rows has its own secret witch.</source>
        <translation>Such Perlenreihen, die keine Hexe gemeinsam haben. In jeder dieser Reihen steckt eine eigene Geheimhexe.</translation>
    </message>
    <message>
        <source>The witch who&apos;s in the most clues may not be a secret witch. Start with clues that don&apos;t overlap.</source>
        <translation>Die Hexe, die in den meisten Hinweisen steckt, ist vielleicht gar keine Geheimhexe. Fang mit Hinweisen an, die sich nicht überlappen.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>In jeder Perlenreihe steckt mindestens eine Geheimhexe.</translation>
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation>Diese Hexen passen zu allen Hinweisen!</translation>
    </message>
    <message>
        <source>You didn&apos;t pick any of the lit-up witches. At least one is a secret witch.</source>
        <translation>Unter den leuchtenden Hexen ist mindestens eine Geheimhexe. Du hast keine von ihnen gewählt.</translation>
    </message>
    <message>
        <source>You picked a witch who&apos;s crossed out.</source>
        <translation>Du hast eine Hexe mit Kreuz gewählt.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation>Die Flüsterfrage</translation>
    </message>
    <message>
        <source>After a no, Hush still wouldn&apos;t know both secret witches. So the answer he heard was yes.</source>
        <translation>Nach einem Nein würde Flüster noch nicht beide Geheimhexen kennen. Also war die Antwort Ja.</translation>
    </message>
    <message>
        <source>After a yes, Hush still wouldn&apos;t know both secret witches. So the answer he heard was no.</source>
        <translation>Nach einem Ja würde Flüster noch nicht beide Geheimhexen kennen. Also war die Antwort Nein.</translation>
    </message>
    <message>
        <source>Did Hush hear yes or no each time? Try both answers, and see which fits what he says.</source>
        <translation>War die Antwort jeweils Ja oder Nein? Probier beides. Was passt zu Flüsters Worten?</translation>
    </message>
    <message>
        <source>The beads alone aren&apos;t enough. What do you learn from what Hush says?</source>
        <translation>Die Perlen reichen nicht. Was verraten Flüsters Worte?</translation>
    </message>
    <message>
        <source>These witches fit the beads, but they don&apos;t fit what Hush said.</source>
        <translation>Diese Hexen passen zu den Perlen, aber nicht zu Flüsters Worten.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Es gibt %n Geheimhexe.</numerusform>
            <numerusform>Es gibt %n Geheimhexen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>Wähle %n Hexe, die zu allen Hinweisen passt.</numerusform>
            <numerusform>Wähle die %n Hexen, die zu allen Hinweisen passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both secret witches!”</source>
        <translation>Flüster fragt nach Hexe {witch} und sagt: „Jetzt kenne ich beide Geheimhexen!“</translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don&apos;t know the whole pair.”</source>
        <translation>Flüster fragt nach Hexe {witch} und sagt: „Ich kenne noch nicht beide Geheimhexen.“</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>%n Paar passt zu den Hinweisen.</numerusform>
            <numerusform>%n Paare passen zu den Hinweisen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Karten gespielt: {count} von {most}</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>Bring noch %n Hexe ins Ziel, bevor die Würfe ausgehen. Lass keinen Gegner vor dir gewinnen!</numerusform>
            <numerusform>Bring noch %n Hexen ins Ziel, bevor die Würfe ausgehen. Lass keinen Gegner vor dir gewinnen!</numerusform>
        </translation>
    </message>
    <message>
        <source>Try rotating your magnet. It needs less room when it points the right way.</source>
        <translation>Dreh mal deinen Magneten. Wenn die Richtung stimmt, braucht er weniger Platz.</translation>
    </message>
    <message>
        <source>The biggest gap isn&apos;t always best. Try the smaller gaps too. You may need to rotate your magnet.</source>
        <translation>Die größte Lücke ist nicht immer die beste. Probier auch die kleineren. Vielleicht musst du deinen Magneten drehen.</translation>
    </message>
    <message>
        <source>Solve it first time, with Fast dance</source>
        <translation>Löse es auf Anhieb im schnellen Tanz</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation>Schau hin!</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Das Spiel wird ausgewertet…</translation>
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Spielzug {turn} von {turns}</translation>
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation>Drück „Abspielen“ oder wähle unten eine Szene.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation>Das Team macht einen Fehler</translation>
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation>{name} macht einen Fehler</translation>
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation>{name} findet einen tollen Zug</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>Niemand hat einen Fehler gemacht!</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>Kein einziger Fehler!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Voriger Spielzug</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Nächster Spielzug</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Vorige Szene</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Nächste Szene</translation>
    </message>
    <message>
        <source>Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and down arrow keys skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation>Mit der Leertaste startest und stoppst du den Rückblick. Mit den Pfeiltasten links und rechts springst du einen ganzen Spielzug, mit hoch und runter einen einzelnen Zug. „Bild auf“ und „Bild ab“ führen zu den markierten Szenen.</translation>
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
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
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation>Siegchancen zeigen</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>If you play from here, the new game won&apos;t count in the stats.</source>
        <translation>Wenn du ab hier spielst, zählt das neue Spiel nicht für die Statistik.</translation>
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation>{chance} Siegchance</translation>
    </message>
    <message>
        <source>Try this turn again</source>
        <translation>Noch mal versuchen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Findest du einen besseren Zug?</translation>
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
        <translation>Diesmal leider nicht.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation>Fast!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Zum Rückblick</translation>
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation>Spiel erst zu Ende. Der Rückblick würde Geheimnisse verraten.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Huhu! War ich das?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Und das ohne Brille!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hurra! Was spielen wir?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ach, du liebe Feder!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Meine Brille saß verkehrt!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Huch. Ist das nicht Bingo?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Huhu! Hab ich Geburtstag?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Willst du meine Brille?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Macht nichts. Schon vergessen!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Krah! Wie vorhergesagt.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Das kommt in mein Buch. Zweimal.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Bestaunt meinen Prachtschnabel!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Meine Glaskugel ist wohl staubig.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Diese Seite fress ich auf.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Krah! Ich sitz in der Tinte!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Das stand im Kaffeesatz.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ich sehe ein Hoppla. Zu spät!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ähem. Wie schreibt man Upsi?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Brave Nase! Hier, ein Keks.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Schnell, erzählt das den Hasen!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Sogar mein Schwanz klatscht!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Sagt das bloß nicht den Hasen!</translation>
    </message>
    <message>
        <source>Achoo! My sniffer&apos;s not working!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hatschi! Mein Riecher streikt!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mein Schwanz war schuld.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Schnüff. Es riecht nach Hoppla!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ich? Ich bürste nur mein Fell.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mmh! Das duftet besser als Wurst.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Plopp! Zeit für ein Nickerchen.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Juhu. Matschkuchen für alle!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ich könnte rülpsen vor Glück.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oh. Platsch.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ich will meine Matschdecke.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ups. Da war eine Fliege.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Quak. Ich saß nur so da.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Einmal glitschig knuddeln?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Gähn. Hat da was geploppt?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Schnurr. Du darfst mich kraulen.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Das mach ich mit einer Pfote.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Bringt mir meinen Fisch!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Miau! Das war Absicht.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Schlimmer als Baden!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ich bin dann im Karton.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Reizend. Gibt es auch Sahne?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ich grinse nicht. Das ist mein Bart.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Schnurr. Auch Katzen fallen vom Sofa.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Iiek! Noch mal, noch mal!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Und das kopfüber!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Flatter, flatter! Huiii!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Iiek! Ein Knoten in den Ohren!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ups, ups, upsi!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Kopfüber sah das toll aus!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Gehört, gehört, gehört!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hihi! Das kitzelt in den Ohren!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Versuch’s mal kopfüber!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Schnatter! Das muss ins Dorfblatt!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Na, so was! Meine Haube!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ts, ts. Wenn das die Enten hören.</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hihi! Kuckuck, hier bin ich!</translation>
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oh! Fast ging mein Licht aus.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Verirrt? Folge meinem Licht!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Die Rechnung geht auf.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mist. Da hab ich mich verzählt.</translation>
    </message>
    <message>
        <source>I&apos;m counting. That makes one oops.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mitgezählt. Macht ein Hoppla.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Auf Silber gestoßen!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Uff. Wer hat das da hingelegt?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Das hört man bis unter die Erde.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Psst. Ich juble innerlich.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Määh! Ups. Ich meine: psst.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ich sag’s keinem weiter.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Dreihundert Jahre, und ich tanze noch!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Krötendreck und Besenstiel!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Nicht stolpern, mein Herzchen.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>Das Spiel ist schon vorbei.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back.</source>
        <translation>Diesen Zug kannst du nicht zurücknehmen.</translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>Ein Spiel hat höchstens %n Spieler, nicht {count}.</numerusform>
            <numerusform>Ein Spiel hat höchstens %n Spieler, nicht {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation>Zwei Spieler haben dieselbe Farbe.</translation>
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>Dieses Spiel ist für {fewest} bis %n Spieler, nicht für {count}.</numerusform>
            <numerusform>Dieses Spiel ist für {fewest} bis %n Spieler, nicht für {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back, because it gave away a secret.</source>
        <translation>Diesen Zug kannst du nicht zurücknehmen. Er hat ein Geheimnis verraten.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; can&apos;t be used with the option &quot;together&quot;.</source>
        <translation>Die Option &quot;{name}&quot; geht nicht zusammen mit &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot; nennt eine Farbe, die niemand spielt: {colour}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <extracomment>The title of the sheet, and its button.</extracomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The language of the computer.</extracomment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>About this app.</extracomment>
        <translation>Über die App</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Protokoll öffnen</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A speed.</extracomment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A speed.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Rasant</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation>Spieltempo</translation>
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation>Computer warten, bis du „Weiter“ drückst</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation>Vorlesestimme</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation>Geheimnisse ohne Gedrückthalten zeigen</translation>
    </message>
    <message>
        <source>Your screen reader&apos;s speed</source>
        <translation>Tempo deines Screenreaders</translation>
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation>So lange zeigt eine Hexe ihre Farbe</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation>{percent} %</translation>
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation>Höherer Ton bei stärkerer Anziehung</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation>Wie wollt ihr spielen?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation>Hausregeln ({count})</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game&apos;s rules.</extracomment>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translation>Füge erst einen Spieler hinzu.</translation>
    </message>
    <message>
        <source>House rules are on. Press here to turn them off.</source>
        <translation>Hausregeln sind an. Zum Ausschalten drücken.</translation>
    </message>
    <message>
        <source>Add another person or a computer player first.</source>
        <translation>Es fehlt noch ein Spieler: ein Mensch oder ein Computer.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation>Münze werfen</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Tipps für alle</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Spiel lernen</translation>
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation>Farbe teilen</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation>Wer noch?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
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
        <extracomment>On an empty place at the table.</extracomment>
        <translation>Ich auch</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation>Alle Plätze sind besetzt. Teilt euch eine Farbe oder entfernt jemanden.</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>Mit dabei: {names}</translation>
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation>Wie gut soll {name} spielen?</translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <extracomment>Minutes.</extracomment>
        <translation>
            <numerusform>%n Min.</numerusform>
            <numerusform>%n Min.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>In diesem Spiel</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Kurzes Spiel</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Wer fängt an?</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation>An</translation>
    </message>
    <message>
        <source>To add a voice, install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Installiere dafür die Pakete speech-dispatcher und espeak-ng.</translation>
    </message>
    <message>
        <source>Add a voice under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Füge eine hinzu unter Systemeinstellungen &gt; Bedienungshilfen &gt; Gesprochene Inhalte.</translation>
    </message>
    <message>
        <source>Add a voice in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Füge in Windows eine hinzu unter Einstellungen &gt; Zeit und Sprache &gt; Spracherkennung.</translation>
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation>Drück den orangen Knopf.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so it can&apos;t read aloud.</source>
        <translation>Dieser Computer kann in dieser Sprache nicht vorlesen. Ihm fehlt eine Stimme.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I&apos;ll read it to you.</source>
        <translation>Hallo! Zeig auf etwas, dann lese ich es dir vor.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation>Gut gekämpft!</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as &quot;Mia: 2, Leo: 1&quot;.</extracomment>
        <translation>Siege: {tally}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Zum Ende springen</translation>
    </message>
    <message>
        <source>This game was opened from a file, so it doesn&apos;t count in the stats.</source>
        <translation>Dieses Spiel stammt aus einer Datei und zählt nicht für die Statistik.</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>Willst du deinen letzten Zug zurücknehmen, {name}?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>Darf {name} den Zug zurücknehmen? Alle müssen einverstanden sein.</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>Das Spiel zählt trotzdem, bringt aber keine Sterne.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer&apos;s last move again.</extracomment>
        <translation>Noch mal zeigen</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation>Los!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>Die Uhr steht. Bereit, {name}?</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} überlegt…</translation>
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation>Gleich ist {name} dran. Weiter?</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Gleich ist {name} dran.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>Ein Tipp ist da.</translation>
    </message>
    <message>
        <source>Who goes first? Let&apos;s toss a coin!</source>
        <translation>Wer fängt an? Werfen wir eine Münze!</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Niemand gewinnt.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} win.</source>
        <translation>Gleichstand! {names} gewinnen.</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation>Spielbrett</translation>
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation>{name} fängt an!</translation>
    </message>
    <message>
        <source>{name} ({colour}), {level}</source>
        <extracomment>A player, as a screen reader names them. The level is &quot;Person&quot; or such as &quot;Computer: easy&quot;.</extracomment>
        <translation>{name} ({colour}), {level}</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Leapfrog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Bockspringen</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Die Zielgerade</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Bahn frei!</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nicht so schnell!</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Hinein in den Nebel</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Spitze Ellbogen</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ein netter Schubs</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Bei Nacht und Nebel</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Froschparade</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Der geliehene Besen</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Bist du das?</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Aus dem Weg</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Boing, boing</translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Flinke Füße</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Über Stock und Stein</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ab in den Schacht</translation>
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Immer zu zweit</translation>
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Der große Umweg</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Auf Zehenspitzen</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Kopf in den Wolken</translation>
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Dünne Luft</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nichts da!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Feuer und Rauch</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Der letzte Walzer</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Walpurgisnacht</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Einer geht noch</translation>
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Der richtige Dreh</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Zu schön, um wahr zu sein</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Die falsche Lichtung</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Der schlafende Riese</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Zwischen Felsbrocken</translation>
    </message>
    <message>
        <source>Your own giant magnet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Dein eigener Riese</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Luft anhalten</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Eine bleibt übrig</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Knapp daneben</translation>
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Überall dabei</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Schilf und Binsen</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Licht im Moor</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Von Stein zu Stein</translation>
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Eicheln</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Drei im Dunkeln</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Katzengold</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Im Dickicht</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Zählmanns Liebling</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Die Glitzerkarte</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Drei Silberbrocken</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Um die Ecke</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Jetzt weiß ich’s!</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Erst gucken, dann springen</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Flüster weiß Bescheid</translation>
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Kaum Kreuze</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Der Seiltanz</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Der lange Anlauf</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Immer noch ratlos</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Der Hexenknoten</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Das letzte Blubbern</translation>
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Das letzte Geheimnis</translation>
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Die letzte Zählung</translation>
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
        <extracomment>A button, after a team has lost.</extracomment>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>Ein Stern fürs gemeinsame Spielen</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>Zwei Sterne für den Sieg</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation>Wie schwer?</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Wie wäre es damit?</translation>
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation>Zufällig gewählte Hexen sind am schwersten zu erraten.</translation>
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation>Diese Frage verrät dir am meisten, und nur du siehst die Antwort.</translation>
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation>Deine Hinweise reichen, um die Geheimhexen zu finden.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Nur diese Hexen passen zu allen Hinweisen.</translation>
    </message>
    <message>
        <source>These witches fit all the clues, but so do other witches. Take a chance!</source>
        <translation>Diese Hexen passen zu allen Hinweisen, andere aber auch. Nur Mut!</translation>
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation>Du brauchst mehr Hinweise. Falsch raten hilft dem Meister.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Diese Karte landet auf Start. Du bekommst eine Extrafrage.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Ob WAZ oder nicht: Diese Karte verrät dir am meisten.</translation>
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation>Eine andere Karte würde dir mehr verraten, deinen Gegnern aber auch.</translation>
    </message>
    <message>
        <source>No card tells you anything new. This card is the safest.</source>
        <translation>Keine Karte verrät dir etwas Neues. Diese ist am sichersten.</translation>
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation>Diese Karte landet auf Start. Das Team bekommt eine Extrafrage.</translation>
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation>Diese Frage verrät dem Team am meisten.</translation>
    </message>
    <message>
        <source>Another card would tell you more now, but playing this card will help you later.</source>
        <translation>Eine andere Karte würde jetzt mehr verraten. Spiel trotzdem diese, das hilft dir später.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Mit jeder Karte würde der Meister gewinnen. Rate jetzt!</translation>
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation>Lass zuerst den nächsten Spieler raten.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>Diese Hexen müssen es sein!</translation>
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
        <source>Let&apos;s keep going!</source>
        <translation>Weiter geht’s!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Wir sind noch nicht sicher.</translation>
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>Follow the clues, and find the Master&apos;s secret witches!</source>
        <translation>Folge den Hinweisen und finde die Geheimhexen des Meisters!</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Die Karten sind verteilt.</translation>
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation>{name} wählt die Geheimhexen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} spielt die {card}: WAZ! Es bleibt %n Möglichkeit.</numerusform>
            <numerusform>{name} spielt die {card}: WAZ! Es bleiben %n Möglichkeiten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} spielt die {card}: kein WAZ. Es bleibt %n Möglichkeit.</numerusform>
            <numerusform>{name} spielt die {card}: kein WAZ. Es bleiben %n Möglichkeiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation>{name} spielt die {card} und erfährt nichts Neues.</translation>
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation>{name} kommt über Start, also gewinnt {master}!</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} fragt heimlich nach Hexe {witch}.</translation>
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation>{name} lässt die Frage aus.</translation>
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation>{name} rät richtig und bekommt 5 Punkte.</translation>
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation>{name} rät falsch, also bekommt {master} 2 Punkte.</translation>
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation>Falsch geraten, also bekommt {master} 2 Punkte.</translation>
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation>Die Karte erreicht Start, also gewinnt {master}!</translation>
    </message>
    <message>
        <source>{name} doesn&apos;t guess.</source>
        <translation>{name} rät nicht.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation>{name} fragt nach Hexe {witch}. Die Antwort ist Ja.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation>{name} fragt nach Hexe {witch}. Die Antwort ist Nein.</translation>
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation>{name} rät richtig, und das Team bekommt 5 Punkte.</translation>
    </message>
    <message>
        <source>{name} guesses right, but it&apos;s too early to win.</source>
        <translation>{name} rät richtig, aber zum Gewinnen ist es zu früh.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for a WAZ, and wins the game!</source>
        <translation>{name} bekommt ein WAZ und gewinnt mit diesem Punkt!</translation>
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation>{name} hat eine Idee und lässt den nächsten Spieler raten.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Steht &quot;together&quot; auf &quot;{level}&quot;, kann die Option &quot;{name}&quot; nur {value} sein.</translation>
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation>Erst müssen die Karten verteilt werden.</translation>
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation>Erst muss der Meister die Geheimhexen wählen.</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>Spiel erst eine Karte.</translation>
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation>Deine Karte liegt auf Start. Frag nach einer Hexe oder lass die Frage aus.</translation>
    </message>
    <message>
        <source>You&apos;ve played your card. Guess, or end your turn.</source>
        <translation>Du hast deine Karte gespielt. Rate oder beende deinen Spielzug.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; can&apos;t include a permanent Master, because the Master plays no cards.</source>
        <translation>&quot;little_ones&quot; darf keinen festen Meister nennen, denn er spielt keine Karten.</translation>
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>Der Meister bekommt keine Karten, alle anderen je %n Karte.</numerusform>
            <numerusform>Der Meister bekommt keine Karten, alle anderen je %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation>Es wurden zu viele Karten mit derselben Zahl verteilt.</translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>Wähle genau %n Hexe.</numerusform>
            <numerusform>Wähle genau %n verschiedene Hexen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You don&apos;t have that card.</source>
        <translation>Diese Karte hast du nicht.</translation>
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation>Du darfst nur einmal pro Spielzug raten.</translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Du darfst erst wieder raten, wenn eine Karte Start erreicht.</translation>
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation>Spielzüge pro Treffer</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation>Das hatte schon jemand geraten.</translation>
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation>Ein Hinweis hatte eine dieser Hexen schon ausgeschlossen.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Diese Hexen passten nicht zu allen Hinweisen.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>Zum Raten war es zu früh. Es gab noch %n Möglichkeit.</numerusform>
            <numerusform>Zum Raten war es zu früh. Es gab noch %n Möglichkeiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation>Wer hier falsch rät, lässt den Meister gewinnen.</translation>
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation>Es war Zeit zu raten. Nur eine Möglichkeit passte zu den Hinweisen.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Diese Karte erreicht Start, also gewinnt der Meister.</translation>
    </message>
    <message>
        <source>This card couldn&apos;t tell you much that was new.</source>
        <translation>Diese Karte konnte dir kaum Neues verraten.</translation>
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation>Eine andere Karte hätte dir mehr verraten.</translation>
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation>Eine Extrafrage hätte dir etwas Neues verraten.</translation>
    </message>
    <message>
        <source>This question couldn&apos;t tell you much that was new.</source>
        <translation>Diese Frage konnte dir kaum Neues verraten.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Nur diese Hexen passen zu allen Hinweisen.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Ob WAZ oder nicht: Diese Karte verrät dir am meisten.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you a lot.</source>
        <translation>Ob WAZ oder nicht: Diese Karte verrät dir viel.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Diese Karte landet auf Start. Du bekommst eine Extrafrage.</translation>
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation>Diese Frage verrät dir am meisten.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It&apos;s too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation>Zum Raten ist es zu früh. Du brauchst mehr Hinweise. Drück den Knopf mit dem Zurück-Pfeil.</translation>
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation>Huhu! Du hast Gelb. Hier kommen deine Karten.</translation>
    </message>
    <message>
        <source>The fox is the Master. He&apos;s picked 2 secret witches out of these 20. Can you find them?</source>
        <translation>Der Fuchs ist der Meister. Er hat 2 dieser 20 Hexen als Geheimhexen gewählt. Findest du sie?</translation>
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation>Karten springen im Kreis und fragen: „Bin ich über eine Geheimhexe gesprungen?“ Spiel deine 3.</translation>
    </message>
    <message>
        <source>Let&apos;s start with a small jump, over just two witches. Play your 3.</source>
        <translation>Fangen wir mit einem kleinen Sprung an, über nur zwei Hexen. Spiel deine 3.</translation>
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She&apos;s witch 1 or witch 2.</source>
        <translation>WAZ heißt Ja! Du bist über eine Geheimhexe gesprungen. Es ist Hexe 1 oder Hexe 2.</translation>
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!</source>
        <translation>Die Karte von {rival} springt von deiner aus weiter. Hör auf den Kessel!</translation>
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren&apos;t secret witches.</source>
        <translation>Kein WAZ, nur Blubbern. Die Hexen 4 bis 10 sind also keine Geheimhexen.</translation>
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation>Im klassischen Spiel bleibt nur der neueste Hinweis liegen. Die anderen musst du dir merken!</translation>
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon space. Which of your cards lands there?</source>
        <translation>Landest du genau auf Start, dem Mondfeld, gibt es eine Belohnung. Welche deiner Karten schafft das?</translation>
    </message>
    <message>
        <source>That card doesn&apos;t reach Start. Count the spaces from the last card played to Start.</source>
        <translation>Diese Karte kommt nicht bis zum Start. Zähl die Felder von der zuletzt gespielten Karte bis zum Start.</translation>
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren&apos;t secret witches. But reaching Start gives the Master a point!</source>
        <translation>Kein WAZ: Die Hexen 12 bis 20 sind keine Geheimhexen. Aber wer Start erreicht, schenkt dem Meister einen Punkt!</translation>
    </message>
    <message>
        <source>Here&apos;s your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.</source>
        <translation>Deine Belohnung: eine Extrafrage! Ist es Hexe 1 oder Hexe 2? Drück auf Hexe 1.</translation>
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation>Das WAZ kam von Hexe 1 oder 2. Frag also nach einer der beiden. Drück auf Hexe 1.</translation>
    </message>
    <message>
        <source>It isn&apos;t witch 1. So the WAZ came from witch 2. She&apos;s a secret witch!</source>
        <translation>Hexe 1 ist es nicht. Also kam das WAZ von Hexe 2. Sie ist eine Geheimhexe!</translation>
    </message>
    <message>
        <source>Who&apos;s the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation>Wer ist die andere Geheimhexe? Über Hexe 3 ist noch keine Karte gesprungen.</translation>
    </message>
    <message>
        <source>No card has jumped over witch 11, either. Witch 3 or 11 is a secret witch. Wait for another clue.</source>
        <translation>Auch über Hexe 11 ist keine Karte gesprungen. Hexe 3 oder 11 ist also eine Geheimhexe. Warte auf den nächsten Hinweis.</translation>
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation>{rival} spielt eine Karte und rät…</translation>
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too.</source>
        <translation>Hexe 2 und 3? Falsch! Der Meister bekommt 2 Punkte. Das ist auch ein Hinweis für dich.</translation>
    </message>
    <message>
        <source>Now you know enough to guess! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation>Jetzt kommst du drauf! Drück unten auf das Fragezeichen. Wähle dann beide Geheimhexen.</translation>
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation>Überleg noch mal. Eine Geheimhexe ist die 2. Die andere ist 3 oder 11, und 3 war falsch.</translation>
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation>Du bekommst 5 Punkte, und dein Kegel erreicht die Fahne! Im richtigen Spiel steht sie weiter weg.</translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Geheimhexen</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Springen und fragen</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Kein WAZ</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Über Start</translation>
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Die Extrafrage</translation>
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Raten</translation>
    </message>
    <message>
        <source>You found both witches. You&apos;re ready for a real game!</source>
        <translation>Du hast beide Hexen gefunden. Auf ins richtige Spiel!</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation>Finde die Geheimhexen</translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>Der Meister wählt %n der 20 Hexen als Geheimhexe. Die anderen Spieler suchen reihum nach ihr. Der Meister spielt keine Karten, sondern gibt Hinweise.</numerusform>
            <numerusform>Der Meister wählt %n der 20 Hexen als Geheimhexen. Die anderen Spieler suchen reihum nach ihnen. Der Meister spielt keine Karten, sondern gibt Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Spiel eine Karte</translation>
    </message>
    <message>
        <source>Your card&apos;s number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation>Die Zahl sagt, wie weit deine Karte von der letzten aus springt. Die Karte fragt nach den Hexen dazwischen. Eine 4 springt also von Hexe 4 zu Hexe 8 und fragt nach 5, 6 und 7. Dann nimmst du die alte Karte.</translation>
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation>WAZ oder kein WAZ</translation>
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation>Springt deine Karte über mindestens eine Geheimhexe, brüllt der Kessel WAZ! Sonst blubbert er nur.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Über Start</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation>Kommt eine Karte auf oder über Start, bekommt der Meister 1 Punkt. Landet deine Karte genau auf Start, hast du eine Extrafrage zu einer Hexe. Alle hören die Frage, aber nur du siehst die Antwort.</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Raten</translation>
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you&apos;re right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn&apos;t say which witch was wrong.</source>
        <translation>Pro Spielzug darfst du einmal raten, solange der Nächste noch keine Karte gespielt hat. Wähle alle Geheimhexen. Stimmt es, bekommst du 5 Punkte, und eine neue Runde beginnt. Sonst bekommt der Meister 2 Punkte. Er verrät nicht, welche Hexe falsch war.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>So gewinnst du</translation>
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>Mit jedem Punkt rückt dein Kegel im Kreis vor. Wer zuerst %n Punkt hat, gewinnt.</numerusform>
            <numerusform>Mit jedem Punkt rückt dein Kegel im Kreis vor. Wer zuerst %n Punkte hat, gewinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you&apos;re all one team. You share one cone, and win or lose together. Talk it over! This way to play isn&apos;t in the printed rules.</source>
        <translation>Der Alte Baraz ist der Meister, und ihr seid ein Team. Ihr teilt euch einen Kegel und gewinnt oder verliert gemeinsam. Sprecht euch ab! Diese Spielart steht nicht in der gedruckten Anleitung.</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody sees the answer.</source>
        <translation>Kommt eine Karte auf oder über Start, bekommt der Alte Baraz 1 Punkt. Landet deine Karte genau auf Start, hast du eine Extrafrage zu einer Hexe. Alle sehen die Antwort.</translation>
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you&apos;re right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation>Pro Spielzug darfst du einmal raten. Wähle alle Geheimhexen. Stimmt es, bekommt das Team 5 Punkte, und der Alte Baraz wählt neue Hexen. Sonst bekommt er 2 Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>Die Fahne steht bei %n Punkt. Ist euer Kegel vor dem Alten Baraz dort, gewinnt ihr alle.</numerusform>
            <numerusform>Die Fahne steht bei %n Punkten. Ist euer Kegel vor dem Alten Baraz dort, gewinnt ihr alle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>Alle außer dem Meister haben %n Karte.</numerusform>
            <numerusform>Alle außer dem Meister haben %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation>Der Kegel eines Kükens trägt einen Stern. Ein Küken bekommt 1 Punkt, wenn seine Karte ein WAZ auslöst.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Ein Küken kann erst gewinnen, wenn alle anderen zweimal dran waren.</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Der Alte Baraz bleibt das ganze Spiel Meister. Sei vor ihm an der Fahne!</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation>Jeder Hinweis sagt genau, über wie viele Geheimhexen die Karte gesprungen ist.</translation>
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation>Nur der neueste Hinweis bleibt liegen. Merk dir die anderen!</translation>
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation>Die Hexen liegen im Uhrzeigersinn von 1 bis 20.</translation>
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.</source>
        <translation>Die Karten gehen von 3 bis 10. Die 6 und die 7 gibt es dreimal, alle anderen zweimal.</translation>
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation>Alle sehen deine Karten unter deinem Namen.</translation>
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation>Die Antwort auf eine Extrafrage ist Ja oder Nein.</translation>
    </message>
    <message>
        <source>You can guess before or after you play your card. If you guess first and you&apos;re wrong, you still play your card.</source>
        <translation>Du darfst raten, bevor oder nachdem du deine Karte spielst. Rätst du vorher falsch, spielst du sie trotzdem noch.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player&apos;s card jumps from Start.</source>
        <translation>Wer richtig rät, wird Meister und gibt seine Karten dem alten Meister. Die nächste Karte springt von Start aus los.</translation>
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation>Wurde richtig geraten, springt die nächste Karte von Start aus los.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation>Geheimhexen</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Drei (schwer)</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Punkte zum Sieg</translation>
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation>Die Fahne zeigt, wie weit dein Kegel zum Sieg kommen muss.</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Kein wildes Raten</translation>
    </message>
    <message>
        <source>After a wrong guess, you can&apos;t guess until a card reaches Start.</source>
        <translation>Rätst du falsch, darfst du erst wieder raten, wenn eine Karte Start erreicht.</translation>
    </message>
    <message>
        <source>Show all clues</source>
        <translation>Alle Hinweise zeigen</translation>
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation>Alle Hinweise bleiben liegen, und du kannst Hexen markieren.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Alle gegen Baraz</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Wechselt euch als Meister ab.</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Ein Kegel: Ihr siegt oder verliert als Team.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Wer zuerst 10 Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation>Ein Tipp nutzt alle Hinweise und sagt dir, was du spielen oder raten kannst.</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation>Alter Baraz</translation>
    </message>
    <message>
        <source>Who&apos;s the first Master?</source>
        <translation>Wer ist zuerst Meister?</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Der Alte Baraz bleibt das ganze Spiel Meister. Sei vor ihm an der Fahne!</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation>{witch}, gewählt</translation>
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation>Start erreicht!</translation>
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation>Diese Hexen hat niemand gefunden!</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Falsch!</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron&apos;s roar for yes. Keep it.</extracomment>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron&apos;s no. Keep &quot;WAZ&quot;.</extracomment>
        <translation>Kein WAZ</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep &quot;WAZ&quot;.</extracomment>
        <translation>{count} WAZ!</translation>
    </message>
    <message>
        <source>See your secret witches</source>
        <translation>Geheimhexen ansehen</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers&apos; turns.</extracomment>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation>Drück zum Antworten auf den Kessel.</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, drück auf den Kessel!</translation>
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation>Das sind deine Geheimhexen.</translation>
    </message>
    <message>
        <source>Show all clues once</source>
        <translation>Einmal alle Hinweise zeigen</translation>
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation>Perlen bedeuten WAZ, Kreuze kein WAZ.</translation>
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
        <source>The Master is picking the secret witches.</source>
        <translation>Der Meister wählt die Geheimhexen.</translation>
    </message>
    <message>
        <source>Pick in secret</source>
        <translation>Heimlich wählen</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation>Alle können zusehen! Drück erst „Heimlich wählen“.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, du bist Meister! Wähle %n Geheimhexe.</numerusform>
            <numerusform>{name}, du bist Meister! Wähle %n Geheimhexen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Wähl für mich</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, wähle %n Geheimhexe.</numerusform>
            <numerusform>{name}, wähle %n Geheimhexen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master&apos;s secret witches.</extracomment>
        <translation>Fertig</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}, rate: Wähle %n Hexe.</numerusform>
            <numerusform>{name}, rate: Wähle %n Hexen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>Wähle %n Hexe. Rätst du falsch, ist das Spiel verloren!</numerusform>
            <numerusform>Wähle %n Hexen. Rätst du falsch, ist das Spiel verloren!</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>That&apos;s my guess</source>
        <translation>Die sind es!</translation>
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation>Spiel die {number}.</translation>
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation>Wähle die Hexen {witches}.</translation>
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation>Frag nach Hexe {witch}.</translation>
    </message>
    <message>
        <source>Skip the question.</source>
        <translation>Lass die Frage aus.</translation>
    </message>
    <message>
        <source>Don&apos;t guess yet.</source>
        <translation>Rate noch nicht.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation>Ist die Karte über eine Geheimhexe gesprungen?</translation>
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation>Die Karten werden gemischt…</translation>
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation>Drück zum Raten unten auf das Fragezeichen.</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>Letzte Chance, {name}! Rate jetzt.</translation>
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation>{friend} hat eine Idee. {name}, rate oder spiel eine Karte.</translation>
    </message>
    <message>
        <source>Show the idea</source>
        <translation>Idee zeigen</translation>
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation>{name}, frag heimlich nach einer Hexe.</translation>
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation>{name}, frag nach einer Hexe.</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, willst du raten?</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Raten</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation>{name} rät</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>Punkte: {score} von {goal}</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 pro WAZ</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Can&apos;t guess yet</source>
        <translation>Raten gesperrt</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn&apos;t want to guess yet.</extracomment>
        <translation>Noch nicht</translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>Karte {number}. Davon hast du %n.</numerusform>
            <numerusform>Karte {number}. Davon hast du %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>{space}. The last card played is here. Its number is {number}.</source>
        <translation>{space}. Hier liegt die zuletzt gespielte Karte, eine {number}.</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} spielt die {card}.</translation>
    </message>
    <message>
        <source>{witch} ({number})</source>
        <extracomment>A witch&apos;s card, as a screen reader names it.</extracomment>
        <translation>{witch} ({number})</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The space where the circle begins.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <extracomment>A label for a run of witches, by their numbers.</extracomment>
        <translation>{first} bis {last}</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation>{first} über Start bis {last}</translation>
    </message>
    <message>
        <source>The card asks about witches {first} to {last}.</source>
        <translation>Die Karte fragt nach den Hexen {first} bis {last}.</translation>
    </message>
    <message>
        <source>The card asks about witch {first}.</source>
        <translation>Die Karte fragt nach Hexe {first}.</translation>
    </message>
    <message>
        <source>The card asks about witches {first} round to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation>Die Karte fragt nach den Hexen von {first} über Start bis {last}.</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>WAZ! Darunter ist genau %n Geheimhexe.</numerusform>
            <numerusform>WAZ! Darunter sind genau %n Geheimhexen.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ! The card jumped over at least one secret witch.</source>
        <translation>WAZ! Darunter ist mindestens eine Geheimhexe.</translation>
    </message>
    <message>
        <source>No WAZ. The card didn&apos;t jump over a secret witch.</source>
        <translation>Kein WAZ. Darunter ist keine Geheimhexe.</translation>
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation>{name}, spiel eine Karte oder rate.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, spiel eine Karte.</translation>
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation>Ist Hexe {witch} eine Geheimhexe?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Nein</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation>Die Karte erreicht Start, also gewinnt der Meister!</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation>Die Karte erreicht Start, also bekommt der Meister 1 Punkt.</translation>
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation>Du landest auf Start und bekommst eine Extrafrage!</translation>
    </message>
    <message>
        <source>If you&apos;re right, you get 5 points.</source>
        <translation>Stimmt es, bekommst du 5 Punkte.</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master gets 2 points.</source>
        <translation>Ist es falsch, bekommt der Meister 2 Punkte.</translation>
    </message>
    <message>
        <source>If you&apos;re right, the team gets 5 points.</source>
        <translation>Stimmt es, bekommt das Team 5 Punkte.</translation>
    </message>
    <message>
        <source>If you&apos;re right, you win!</source>
        <translation>Stimmt es, gewinnst du!</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master wins!</source>
        <translation>Ist es falsch, gewinnt der Meister!</translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>Nur noch %n Punkt bis zum Sieg!</numerusform>
            <numerusform>Nur noch %n Punkte bis zum Sieg!</numerusform>
        </translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Du darfst erst wieder raten, wenn eine Karte Start erreicht.</translation>
    </message>
    <message>
        <source>You&apos;ve already guessed this turn.</source>
        <translation>Du hast in diesem Spielzug schon geraten.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation>{name} bekommt für jedes WAZ 1 Punkt.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>Der Alte Baraz wählt %n Geheimhexe.</numerusform>
            <numerusform>Der Alte Baraz wählt %n Geheimhexen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>Er hat %n Punkt Vorsprung.</numerusform>
            <numerusform>Er hat %n Punkte Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Die Hinweise bleiben liegen.</translation>
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation>Ihr müsst euch die Hinweise merken.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>Dem Alten Baraz fehlte %n Punkt bis zur Fahne.</numerusform>
            <numerusform>Dem Alten Baraz fehlten %n Punkte bis zur Fahne.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>Der Alte Baraz ist besiegt!</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>Ihr hättet noch %n-mal richtig raten müssen.</numerusform>
            <numerusform>Ihr hättet noch %n-mal richtig raten müssen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation>Diesmal war der Alte Baraz zuerst an der Fahne.</translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>Finde %n Geheimhexe. Deine Karte fragt nach den Hexen, über die sie springt.</numerusform>
            <numerusform>Finde die %n Geheimhexen. Deine Karte fragt nach den Hexen, über die sie springt.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation>WAZ heißt: Deine Karte ist über mindestens eine Geheimhexe gesprungen.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>Sprecht euch ab! Bringt euren Kegel vor dem Alten Baraz zur Fahne.</translation>
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation>Jede Perlenreihe zeigt, wo es ein WAZ gab. Drück auf eine Hexe, um sie mit Stern oder Kreuz zu markieren.</translation>
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Ausgeschlossen: {list}</translation>
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Geheimhexen: {list}</translation>
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as &quot;2 &amp; 3, 5 &amp; 9&quot;.</extracomment>
        <translation>Falsch geraten: {list}</translation>
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as &quot;2 and 11&quot;.</extracomment>
        <translation>{name} rät {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Die Karten sind verteilt.</translation>
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation>Der Meister hat die Geheimhexen gewählt!</translation>
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation>Die Karte erreicht Start.</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name} bekommt %n Punkt und hat jetzt {total}.</numerusform>
            <numerusform>{name} bekommt %n Punkte und hat jetzt {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>Das Team bekommt %n Punkt und hat jetzt {total}.</numerusform>
            <numerusform>Das Team bekommt %n Punkte und hat jetzt {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can&apos;t win until everybody else has had two turns.</source>
        <translation>{name} kann erst gewinnen, wenn alle anderen zweimal dran waren.</translation>
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation>Ja! Hexe {witch} ist eine Geheimhexe.</translation>
    </message>
    <message>
        <source>No, witch {witch} isn&apos;t a secret witch.</source>
        <translation>Nein, Hexe {witch} ist keine Geheimhexe.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} fragt heimlich nach Hexe {witch}.</translation>
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation>Richtig! Die Geheimhexen sind {witches}.</translation>
    </message>
    <message>
        <source>No, {witches} is the wrong guess.</source>
        <translation>Nein, {witches} ist nicht die Lösung.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation>{name} ist jetzt Meister und gibt die Karten an {old}.</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation>{name} wählt die Hexen {witches}.</translation>
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation>Keine Frage</translation>
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation>Nicht raten</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, ausgeschlossen</translation>
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation>{witch}, eine Geheimhexe</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation>{name} fragt heimlich nach Hexe {witch}. Die Antwort ist Ja.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation>{name} fragt heimlich nach Hexe {witch}. Die Antwort ist Nein.</translation>
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>%n Möglichkeit</numerusform>
            <numerusform>%n Möglichkeiten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} punktet!</translation>
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Euer Team punktet!</translation>
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Die Suche beginnt!</translation>
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Ist es Hexe {witch}?</translation>
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} ist jetzt Meister.</translation>
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} ist Meister.</translation>
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master&apos;s cone.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Rätst du richtig, rückt dein Kegel zur Fahne vor. Rätst du falsch, zieht der Kegel des Meisters.</translation>
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch&apos;s card is pointed at. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Hexe {number}</translation>
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück auf eine deiner Karten in der Mitte.</translation>
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wähle eine Karte und drück {button}.</translation>
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, spiel oder rate.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Du bist dran, {name}.</translation>
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Willst du raten?</translation>
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück dann den orangen Knopf.</translation>
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück dann {button}.</translation>
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Drück zum Raten {button}.</translation>
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Hexe {first}… WAZ!</translation>
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Hexe {first}… kein WAZ.</translation>
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first} bis {last}… WAZ!</translation>
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first} bis {last}… kein WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Darunter ist %n Geheimhexe.</numerusform>
            <numerusform>Darunter sind %n Geheimhexen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Jeder Zug wird gespeichert. Lass dir Zeit.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Rückblick ansehen</translation>
    </message>
    <message>
        <source>The last moves couldn&apos;t be saved: {cause}.</source>
        <translation>Die letzten Züge ließen sich nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Ohne Speichern verlassen</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation>Das Spiel ist in einem anderen Fenster geöffnet oder wurde gelöscht.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened.</source>
        <translation>{file} lässt sich nicht öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>Nur %n Zug laden</numerusform>
            <numerusform>Die ersten %n Züge laden</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be saved: {cause}.</source>
        <translation>{file} ließ sich nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Kopie des Spiels speichern</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Gespeicherte Spiele</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Sorry, something went wrong. You&apos;ll find the details under Help &gt; Open the Log.</source>
        <translation>Da ist leider etwas schiefgegangen. Mehr steht unter Hilfe &gt; Protokoll öffnen.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>If you quit now, you&apos;ll lose the latest changes to players and stars.</source>
        <translation>Wenn du die App jetzt beendest, gehen die letzten Änderungen an Spielern und Sternen verloren.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>The log couldn&apos;t be opened. You&apos;ll find it at {path}</source>
        <translation>Das Protokoll ließ sich nicht öffnen. Du findest es unter {path}</translation>
    </message>
    <message>
        <source>The settings couldn&apos;t be saved: {cause}.</source>
        <translation>Die Einstellungen ließen sich nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>This game can&apos;t be saved: {cause}. You can keep playing, or pause and save a copy somewhere else.</source>
        <translation>Dieses Spiel lässt sich nicht speichern: {cause}. Du kannst weiterspielen oder „Pause“ drücken und woanders eine Kopie speichern.</translation>
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She&apos;s blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Eine blaue Hexe.</translation>
    </message>
    <message>
        <source>She&apos;s light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Eine hellblaue Hexe.</translation>
    </message>
    <message>
        <source>She&apos;s red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Eine rote Hexe.</translation>
    </message>
    <message>
        <source>She&apos;s green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Eine grüne Hexe.</translation>
    </message>
    <message>
        <source>She&apos;s yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Eine gelbe Hexe.</translation>
    </message>
    <message>
        <source>She&apos;s pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Eine pinke Hexe.</translation>
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ist das eine blaue Hexe?</translation>
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ist das eine hellblaue Hexe?</translation>
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ist das eine rote Hexe?</translation>
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ist das eine grüne Hexe?</translation>
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ist das eine gelbe Hexe?</translation>
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ist das eine pinke Hexe?</translation>
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Bring eine blaue Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Bring eine hellblaue Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Bring eine rote Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Bring eine grüne Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Bring eine gelbe Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Bring eine pinke Hexe ins Spiel.</translation>
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>eine blaue Hexe</translation>
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>eine hellblaue Hexe</translation>
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>eine rote Hexe</translation>
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>eine grüne Hexe</translation>
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>eine gelbe Hexe</translation>
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>eine pinke Hexe</translation>
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>hier kommen blaue Hexen ins Spiel</translation>
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>hier kommen hellblaue Hexen ins Spiel</translation>
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>hier kommen rote Hexen ins Spiel</translation>
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>hier kommen grüne Hexen ins Spiel</translation>
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>hier kommen gelbe Hexen ins Spiel</translation>
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>hier kommen pinke Hexen ins Spiel</translation>
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>die blaue Klippe</translation>
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>die hellblaue Klippe</translation>
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>die rote Klippe</translation>
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>die grüne Klippe</translation>
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>die gelbe Klippe</translation>
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>die pinke Klippe</translation>
    </message>
    <message>
        <source>This is the blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Das ist der blaue Teppich.</translation>
    </message>
    <message>
        <source>This is the light blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Das ist der hellblaue Teppich.</translation>
    </message>
    <message>
        <source>This is the red rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Das ist der rote Teppich.</translation>
    </message>
    <message>
        <source>This is the green rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Das ist der grüne Teppich.</translation>
    </message>
    <message>
        <source>This is the yellow rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Das ist der gelbe Teppich.</translation>
    </message>
    <message>
        <source>This is the pink rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Das ist der pinke Teppich.</translation>
    </message>
</context>
</TS>
