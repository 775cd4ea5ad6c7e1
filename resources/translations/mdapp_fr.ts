<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It&apos;s built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Version {version}. Édition non officielle de trois jeux de société, avec ses propres images et sons. Elle repose sur Qt et PySide6, utilisés sous licence GNU LGPL, version 3.</translation>
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation>Licences open source</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Fair-play</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>A joué jusqu’au bout.</translation>
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Boute-en-train</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>A mis de l’ambiance.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Talent à suivre</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pourrait gagner la prochaine fois.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Cœur vaillant</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>A fait de son mieux.</translation>
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Étoile montante</translation>
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Progresse à chaque partie.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Place d’honneur</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Sans toi, ce ne serait pas pareil.</translation>
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Œil de lynx</translation>
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>A toujours fait décoller la bonne sorcière.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pousse-toi&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A bousculé %n sorcière.</numerusform>
            <numerusform>A bousculé %n sorcières.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Même pas mal</translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A subi %n bousculade sans cesser de danser.</numerusform>
            <numerusform>A subi %n bousculades sans cesser de danser.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Cœur d’or</translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A ramené %n sorcière pour les autres.</numerusform>
            <numerusform>A ramené %n sorcières pour les autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Main heureuse</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A fait un six %n fois.</numerusform>
            <numerusform>A fait un six %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Petite fouine</translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A espionné %n sorcière.</numerusform>
            <numerusform>A espionné %n sorcières.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pieds légers</translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A dansé sur %n case.</numerusform>
            <numerusform>A dansé sur %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Le plus gros paquet</translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A fait un paquet de %n aimant.</numerusform>
            <numerusform>A fait un paquet de %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Sang-froid</translation>
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>N’a fait aucun paquet.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Trou de souris</translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A trouvé une place près de %n aimant.</numerusform>
            <numerusform>A trouvé une place entre %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Plus longue série</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A posé %n aimant sans paquet.</numerusform>
            <numerusform>A posé %n aimants de suite sans paquet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Collection d’aimants</translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A ramassé %n aimant.</numerusform>
            <numerusform>A ramassé %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Compas dans l’œil</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A posé %n aimant sans souci.</numerusform>
            <numerusform>A posé %n aimants sans souci.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Infaillible</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>A toujours deviné juste.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Coup de Maître</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A marqué %n point comme Maître.</numerusform>
            <numerusform>A marqué %n points comme Maître.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Détective</translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A deviné juste %n fois.</numerusform>
            <numerusform>A deviné juste %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Chaudron rugissant</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A fait rugir le chaudron %n fois.</numerusform>
            <numerusform>A fait rugir le chaudron %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Intrépide</translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A fait %n proposition.</numerusform>
            <numerusform>A fait %n propositions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Messes basses</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A posé %n question en secret.</numerusform>
            <numerusform>A posé %n questions en secret.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Moulin à questions</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>A interrogé le chaudron %n fois.</numerusform>
            <numerusform>A interrogé le chaudron %n fois.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You&apos;ve earned this badge.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Tu as gagné ce badge.</translation>
    </message>
    <message>
        <source>You haven&apos;t earned this badge yet.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Tu n’as pas encore gagné ce badge.</translation>
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Badges&#xa0;: {earned} sur {count}</translation>
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Badges à gagner</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge&apos;s title. A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Nouveau badge&#xa0;: {badge}</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Mémoire d’éléphant</translation>
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ramène quatre sorcières en une partie, sans mauvais décollage.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Place, place&#xa0;!</translation>
    </message>
    <message>
        <source>Shove other players&apos; witches five times in one game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Bouscule cinq fois les sorcières des autres en une partie.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Main sûre</translation>
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Pose huit aimants de suite sans faire de paquet.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Quel clac&#xa0;!</translation>
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Fais un paquet de cinq aimants.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Télépathe</translation>
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Devine les sorcières secrètes dans les huit premiers tours d’une manche.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ruse de Maître</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Marque huit points comme Maître en une manche.</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>En vadrouille</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gagne 25 étoiles.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Astronome</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gagne 120 étoiles.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Bats l’adversaire du Brocken.</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Première victoire</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gagne une partie.</translation>
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Grande tablée</translation>
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Finis une partie à six joueurs.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Touche-à-tout</translation>
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gagne à chacun des trois jeux.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Coup du chapeau</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gagne trois parties de suite.</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Numéro 1</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gagne une soirée jeux.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Terreur des géants</translation>
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Bats un ordi de niveau Expert.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{page} sur {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Page suivante</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Bleu clair</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Rose</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Done</source>
        <extracomment>Closes the controller&apos;s keyboard.</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your secret is safe. Tell the others they can look again.</source>
        <translation>Ton secret est bien gardé. Dis aux autres qu’ils peuvent regarder.</translation>
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation>Tout le monde peut regarder&#xa0;!</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>Rien que pour toi</translation>
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation>Rien que pour {name}</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Les autres, regardez ailleurs.</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Montrer ou cacher</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Maintiens pour voir</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Personne d’autre ne regarde</translation>
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller&apos;s buttons.</extracomment>
        <translation>Maintiens {select} pour voir. Puis appuie sur {back}.</translation>
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation>Pour voir, appuie sur l’œil sans lâcher. Puis appuie sur la coche.</translation>
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation>Ton lecteur d’écran va dire le secret tout haut. Mets un casque.</translation>
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation>Secret&#xa0;! Rien que pour {name}.</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Et si tu essayais ce coup&#xa0;?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation>Ta sorcière attend. Fais-la d’abord entrer.</translation>
    </message>
    <message>
        <source>When you roll a 6, a neutral witch comes in. This colour is best for you.</source>
        <translation>Un 6 fait entrer une sorcière neutre. Cette couleur est la meilleure pour toi.</translation>
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation>Cette sorcière est à toi, et elle peut atteindre ta falaise&#xa0;!</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff. Take off there, and she counts for you.</source>
        <translation>Cette sorcière a la couleur de cette falaise. Si elle décolle de là, elle compte pour toi.</translation>
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation>Aucun coup n’aide vraiment. Espionne donc cette sorcière.</translation>
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation>Ce coup bouscule ta sorcière&#xa0;: elle recule et arrive près de ta falaise.</translation>
    </message>
    <message>
        <source>This move shoves a rival&apos;s witch away from her cliff.</source>
        <translation>Ce coup bouscule une sorcière adverse et l’éloigne de sa falaise.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her past her cliff, so she has to go all the way round again!</source>
        <translation>Cette sorcière n’est pas à toi. Fais-lui dépasser sa falaise&#xa0;: elle devra refaire tout le tour&#xa0;!</translation>
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation>Cette sorcière est à toi, et elle pourrait décoller au prochain tour.</translation>
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation>Cette sorcière est à toi. Rapproche-la de ta falaise.</translation>
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation>Cette sorcière est neutre. Elle peut décoller de sa propre falaise.</translation>
    </message>
    <message>
        <source>There&apos;s no good move right now. This move does the least harm.</source>
        <translation>Aucun coup n’est bon. Celui-ci est le moins mauvais.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her, so your own witches can stay on good spaces.</source>
        <translation>Cette sorcière n’est pas à toi. Avance-la pour que les tiennes restent bien placées.</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she&apos;ll get home.</source>
        <translation>Cette sorcière a la couleur de la falaise&#xa0;: elle va rentrer à la maison.</translation>
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. Taking off is worth the risk.</source>
        <translation>Cette sorcière a peut-être la couleur de la falaise. Ça vaut la peine de tenter le décollage&#xa0;!</translation>
    </message>
    <message>
        <source>A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps.</source>
        <translation>Espionner rapproche l’aube d’un pas. Un mauvais décollage la rapproche de quatre pas.</translation>
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation>Ce coup bouscule une sorcière&#xa0;: elle recule et arrive près de sa falaise.</translation>
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation>Cette sorcière pourrait atteindre sa falaise au prochain tour.</translation>
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation>Ce lancer rapproche beaucoup cette sorcière de sa falaise.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>Cette sorcière veut danser&#xa0;!</translation>
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation>Cette sorcière peut décoller&#xa0;!</translation>
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation>Cette sorcière se rapproche de la maison&#xa0;!</translation>
    </message>
    <message>
        <source>Let&apos;s peek at this witch!</source>
        <translation>Espionnons cette sorcière&#xa0;!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Les autres peuvent attendre.</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>Les sorcières se ressemblent toutes. Où sont les tiennes&#xa0;?</translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} fait {die}.</translation>
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation>{name} fait entrer une sorcière.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} avance une sorcière.</translation>
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation>Une sorcière rate sa falaise.</translation>
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation>{name} bouscule une sorcière.</translation>
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation>{name} ramène une sorcière&#xa0;!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation>{name} ramène la dernière sorcière et gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets that witch as a gift!</source>
        <translation>{name} fait décoller la mauvaise sorcière. C’est un cadeau pour {other}&#xa0;!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation>{name} ramène la dernière sorcière avant l’aube&#xa0;!</translation>
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation>Une sorcière décolle de la mauvaise falaise&#xa0;: l’aube approche.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} espionne une sorcière.</translation>
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation>{name} utilise un rappel.</translation>
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation>Toutes les sorcières montrent leur couleur.</translation>
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation>{name} avance sa propre sorcière.</translation>
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation>{name} avance sa propre sorcière, qui rate sa falaise.</translation>
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation>{name} bouscule sa propre sorcière.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch.</source>
        <translation>{name} avance une sorcière adverse.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch past her cliff.</source>
        <translation>{name} avance une sorcière adverse, qui rate sa falaise.</translation>
    </message>
    <message>
        <source>{name} shoves a rival&apos;s witch back.</source>
        <translation>{name} bouscule une sorcière adverse.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation>{name} avance une sorcière neutre.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation>{name} avance une sorcière neutre, qui rate sa falaise.</translation>
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation>{name} bouscule une sorcière neutre.</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Lance d’abord le dé.</translation>
    </message>
    <message>
        <source>You&apos;ve already rolled.</source>
        <translation>Tu as déjà lancé le dé.</translation>
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation>Fais d’abord entrer ta sorcière.</translation>
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation>Tu as fait 6&#xa0;: fais entrer une sorcière neutre.</translation>
    </message>
    <message>
        <source>You can&apos;t bring in a witch of that colour.</source>
        <translation>Tu ne peux pas faire entrer une sorcière de cette couleur.</translation>
    </message>
    <message>
        <source>There&apos;s no witch on that space.</source>
        <translation>Il n’y a pas de sorcière sur cette case.</translation>
    </message>
    <message>
        <source>You can&apos;t take off from that cliff.</source>
        <translation>Tu ne peux pas décoller de cette falaise.</translation>
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation>Ton lancer ne suffit pas pour atteindre cette falaise.</translation>
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation>Il faut un 6 pour espionner.</translation>
    </message>
    <message>
        <source>That witch is on her shield, so you can&apos;t move her.</source>
        <translation>Cette sorcière est sur son bouclier&#xa0;: tu ne peux pas l’avancer.</translation>
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation>Pas de décollage avant que tout le monde ait joué deux tours.</translation>
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation>{count} (classique)</translation>
    </message>
    <message>
        <source>Witches per player</source>
        <translation>Sorcières par joueur</translation>
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation>Moins de sorcières à suivre.</translation>
    </message>
    <message>
        <source>Show each witch&apos;s colour for longer</source>
        <translation>Montrer les couleurs plus longtemps</translation>
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation>Une sorcière montre sa couleur pendant quatre secondes.</translation>
    </message>
    <message>
        <source>A game for two needs &quot;neutrals&quot;: two different colours that nobody is playing.</source>
        <translation>Une partie à deux exige &quot;neutrals&quot;&#xa0;: deux couleurs différentes que personne ne joue.</translation>
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation>Tu n’as plus de rappel.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>Seule une partie à deux a des &quot;neutrals&quot;.</translation>
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation>Bons décollages</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>Regarde bien où vont tes sorcières&#xa0;!</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player&apos;s cliff.</extracomment>
        <translation>{home} sur {goal} à la maison</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Une sorcière avance dans la brume.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don&apos;t take off.</extracomment>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>A button and a rule&apos;s title: see a witch&apos;s colour instead of moving.</extracomment>
        <translation>Espionner</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Fais décoller la sorcière marquée.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Espionne la sorcière marquée.</translation>
    </message>
    <message>
        <source>Move the marked witch.</source>
        <translation>Avance la sorcière marquée.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Lancer le dé</translation>
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation>Toutes en piste</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, lance le dé.</translation>
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation>{name}, lance. Toutes à la maison avant l’aube&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation>{name}, fais entrer une sorcière neutre.</translation>
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation>{name}, fais entrer une sorcière.</translation>
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation>{name}, avance la sorcière de ton choix.</translation>
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation>{name}, avance une sorcière ou espionne.</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation>Décoller</translation>
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as &quot;Is she red?&quot;</extracomment>
        <translation>Si oui, décolle.</translation>
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation>Décoller ou avancer&#xa0;?</translation>
    </message>
    <message>
        <source>She&apos;s the wrong colour. Move on instead?</source>
        <translation>Ce n’est pas la bonne couleur. Avancer&#xa0;?</translation>
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation>Choisis une sorcière à espionner.</translation>
    </message>
    <message>
        <source>Show all colours once</source>
        <translation>Voir les couleurs une fois</translation>
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation>Rappel ({count})</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>Le dé montre {die}</translation>
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation>une sorcière</translation>
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation>peut décoller</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>Elle peut décoller&#xa0;!</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation>Ramène toutes tes sorcières à ta falaise avant les autres. Mais elles sont toutes pareilles&#xa0;: à toi de retenir où sont les tiennes&#xa0;!</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Avance qui tu veux</translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. She doesn&apos;t have to be yours. Move a rival&apos;s witch past her cliff, and she has to go all the way round again. You can&apos;t skip your turn.</source>
        <translation>Une fois tes sorcières entrées, lance le dé et avance une sorcière, à toi ou non, dans le sens des aiguilles d’une montre. Fais rater sa falaise à une sorcière adverse&#xa0;: elle devra refaire toute la ronde. Tu ne peux pas passer ton tour.</translation>
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she belongs to another player, she goes to that player&apos;s cliff instead. Your gift could win that player the game!</source>
        <translation>Si ton lancer permet à une sorcière de dépasser la flèche marron de ta falaise, tu peux la faire décoller. Elle montre sa couleur. Si elle est à un autre joueur, elle va sur la falaise de ce joueur. Ton cadeau peut le faire gagner&#xa0;!</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch&apos;s colour instead of moving. The other players see which witch you pick, but not her colour.</source>
        <translation>Avec un 6, tu peux espionner une sorcière au lieu d’avancer. Les autres voient laquelle tu choisis, mais pas sa couleur.</translation>
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation>Décoller en équipe</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Bon à savoir</translation>
    </message>
    <message>
        <source>• A witch can&apos;t take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation>• Une sorcière ne peut pas décoller en entrant.
• Décoller n’est jamais obligatoire.
• Pour espionner, toutes tes sorcières doivent être entrées.
• Tu choisis quelle couleur neutre entre.</translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation>
            <numerusform>La nuit dure %n pas.</numerusform>
            <numerusform>La nuit dure %n pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>Chaque couleur a %n sorcière.</numerusform>
            <numerusform>Chaque couleur a %n sorcières.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. Don&apos;t move her past her cliff! Here&apos;s a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation>Une fois tes sorcières entrées, lance le dé et avance n’importe quelle sorcière dans le sens de la ronde. Ne lui fais pas rater sa falaise&#xa0;! Un raccourci&#xa0;: bouscule une sorcière qui vient d’entrer, elle reculera vers sa falaise.</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation>Avec un 6, tu peux espionner une sorcière au lieu d’avancer. Tout le monde voit sa couleur.</translation>
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation>Fais entrer tes sorcières</translation>
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Start counting on the space at your coloured arrow. A 6 doesn&apos;t give you another roll.</source>
        <translation>Lance le dé. Si tu as des sorcières qui attendent, tu dois en faire entrer une. Compte 1 sur la case où pointe la flèche de ta couleur. Un 6 ne fait pas rejouer.</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Bousculer</translation>
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she keeps going back 7 spaces until she lands on a free space.</source>
        <translation>Tombe sur une sorcière pour la bousculer. Elle montre sa couleur à tous et recule de 7 cases. Si la case est prise, elle recule encore de 7, jusqu’à une case libre.</translation>
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn&apos;t in the printed rules.</source>
        <translation>Ramenez toutes les sorcières avant l’aube pour gagner ensemble. Chaque tour rapproche l’aube d’un pas. Vous pouvez encore gagner au dernier pas. Ce mode n’est pas dans les règles d’origine.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation>Avant l’aube</translation>
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she&apos;s home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation>Chacun peut décoller de n’importe quelle falaise à sa portée. Si la sorcière est de la même couleur, elle est à la maison. Sinon, elle montre sa couleur et recule de 7 cases. Et l’aube fait 3 pas de plus.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. When one of these witches is on a shield, only the little one can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation>Les sorcières d’un bout de chou n’ont pas de masque. Quand elles sont sur un bouclier, personne d’autre ne peut les avancer, mais on peut les bousculer. Pas de décollage avant que tout le monde ait joué deux tours.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Le bout de chou</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation>Deux couleurs neutres s’ajoutent, avec deux sorcières chacune. Avec un 6, tu dois faire entrer une sorcière neutre s’il en reste. Tu peux décoller de ta falaise ou d’une falaise neutre. Si la sorcière a la couleur de la falaise, elle compte pour toi. Sinon, pour ton adversaire.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>À deux joueurs</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>Ramène %n sorcière pour gagner.</numerusform>
            <numerusform>Ramène %n sorcières pour gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation>Couleurs neutres&#xa0;: {colours}</translation>
    </message>
    <message>
        <source>You can&apos;t see the computer&apos;s moves in the fog. Watch the die!</source>
        <translation>La brume cache les coups de l’ordi. Regarde le dé&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>Tu as %n rappel pour voir tes sorcières, sans perdre ton tour.</numerusform>
            <numerusform>Tu as %n rappels pour voir tes sorcières, sans perdre ton tour.</numerusform>
        </translation>
    </message>
    <message>
        <source>These witches wear no masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation>Sans masque&#xa0;: {colours}</translation>
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation>Cette sorcière est-elle à toi&#xa0;?</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Voir sa couleur</translation>
    </message>
    <message>
        <source>Press and hold to see the witch&apos;s colour.</source>
        <translation>Garde appuyé pour voir sa couleur.</translation>
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation>Ces sorcières sont à toi&#xa0;!</translation>
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation>Aucune de ces sorcières n’est à toi.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>Où sont tes sorcières&#xa0;?</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Aide-mémoire</translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>%n rappel</numerusform>
            <numerusform>%n rappels</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player&apos;s witches always show their colour.</extracomment>
        <translation>Sans masque</translation>
    </message>
    <message>
        <source>A reminder shows which witches are yours. If your witches wear no masks, everybody can see their colour.</source>
        <translation>Un rappel te montre tes sorcières. Sans masque, tout le monde voit leur couleur.</translation>
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation>Ramène tes sorcières.</translation>
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation>Ensemble, ramenez toutes les sorcières.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Un conseil choisit une sorcière pour toi et dit pourquoi.</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Qui commence&#xa0;?</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>En solo, tu joues trois couleurs.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Vous gagnez ou perdez ensemble.</translation>
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks. Nobody else can move those witches off the shields.</source>
        <translation>Coup de pouce pour {names}&#xa0;: des sorcières sans masque. Sur les boucliers, personne d’autre ne peut les avancer.</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation>À deux, quatre sorcières neutres viennent semer la pagaille.</translation>
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation>{name} choisit une couleur neutre</translation>
    </message>
    <message>
        <source>Two witches of this colour join in. They don&apos;t belong to anybody.</source>
        <translation>Deux sorcières de cette couleur s’ajoutent. Elles ne sont à personne.</translation>
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation>Oups&#xa0;! Un cadeau pour {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>Oups&#xa0;! Mauvaise falaise&#xa0;!</translation>
    </message>
    <message>
        <source>A neutral witch</source>
        <translation>Une sorcière neutre</translation>
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation>Elle est à {name}</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation>Case {number}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation>vide</translation>
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one&apos;s witch is safe.</extracomment>
        <translation>un bouclier</translation>
    </message>
    <message>
        <source>The sun is up.</source>
        <translation>Le soleil est levé.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>Encore %n pas avant l’aube.</numerusform>
            <numerusform>Encore %n pas avant l’aube.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>%n sorcière était encore en chemin.</numerusform>
            <numerusform>%n sorcières étaient encore en chemin.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>Le soleil s’est levé trop tôt.</translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>Réussi au tout dernier pas&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>Réussi avec %n pas d’avance.</numerusform>
            <numerusform>Réussi avec %n pas d’avance.</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>Toutes à la maison avant l’aube&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>%n sorcière attend.</numerusform>
            <numerusform>%n sorcières attendent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation>Ramenez chaque sorcière à sa falaise avant l’aube.</translation>
    </message>
    <message>
        <source>Talk about which witch is which! Taking off at the wrong cliff brings dawn 3 extra steps closer.</source>
        <translation>Qui est qui&#xa0;? Discutez-en&#xa0;! Après un mauvais décollage, l’aube fait 3 pas de plus.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>Ramène %n sorcière à la falaise qui a ton symbole. Retiens où est la tienne&#xa0;!</numerusform>
            <numerusform>Ramène %n sorcières à la falaise qui a ton symbole. Retiens où sont les tiennes&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation>Une sorcière neutre compte pour toi si tu la fais décoller de sa propre falaise.</translation>
    </message>
    <message>
        <source>Only a little one can move their own witch off a shield.</source>
        <translation>Sur un bouclier, la sorcière d’un bout de chou ne peut pas être avancée par les autres.</translation>
    </message>
    <message>
        <source>You can move any witch. If you roll a 6, you can peek instead.</source>
        <translation>Avance la sorcière que tu veux. Avec un 6, tu peux espionner à la place.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} lance le dé…</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name} décolle&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Bousculade&#xa0;! La sorcière recule de %n case.</numerusform>
            <numerusform>Bousculade&#xa0;! La sorcière recule de %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation>L’aube approche&#xa0;!</translation>
    </message>
    <message>
        <source>Everybody, have a good look at the witches!</source>
        <translation>Regardez tous bien les sorcières&#xa0;!</translation>
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation>Oups, mauvaise sorcière&#xa0;! Elle est pour {name}.</translation>
    </message>
    <message>
        <source>She&apos;s home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation>Elle est à la maison&#xa0;!</translation>
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation>Une sorcière entre et arrive sur la case {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation>{name} avance une sorcière de la case {start} à la case {to}.</translation>
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation>La sorcière qui y était est bousculée jusqu’à la case {to}.</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation>Mauvaise falaise&#xa0;! La sorcière de la case {start} recule à la case {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation>La sorcière de la case {start} décolle.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation>{name} espionne la sorcière de la case {at}.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>Il y a %n tour, on a vu que cette sorcière était bleue.</numerusform>
            <numerusform>Il y a %n tours, on a vu que cette sorcière était bleue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>Il y a %n tour, on a vu que cette sorcière était bleu clair.</numerusform>
            <numerusform>Il y a %n tours, on a vu que cette sorcière était bleu clair.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>Il y a %n tour, on a vu que cette sorcière était rouge.</numerusform>
            <numerusform>Il y a %n tours, on a vu que cette sorcière était rouge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>Il y a %n tour, on a vu que cette sorcière était verte.</numerusform>
            <numerusform>Il y a %n tours, on a vu que cette sorcière était verte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>Il y a %n tour, on a vu que cette sorcière était jaune.</numerusform>
            <numerusform>Il y a %n tours, on a vu que cette sorcière était jaune.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>Il y a %n tour, on a vu que cette sorcière était rose.</numerusform>
            <numerusform>Il y a %n tours, on a vu que cette sorcière était rose.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Cette sorcière n’avait pas la couleur de la falaise.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Une sorcière pouvait décoller et gagner la partie.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Une sorcière était prête à décoller.</translation>
    </message>
    <message>
        <source>This witch went past her cliff, and had to go all the way round again.</source>
        <translation>Cette sorcière a raté sa falaise et a dû refaire toute la ronde.</translation>
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped that rival.</source>
        <translation>Un adversaire allait gagner. Un autre coup l’en aurait empêché.</translation>
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation>Après ce coup, un adversaire pouvait décoller en un seul lancer.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Ce coup a bousculé ta propre sorcière.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Ce coup a bousculé une sorcière et l’a éloignée de sa falaise.</translation>
    </message>
    <message>
        <source>A different move would have sent a rival&apos;s witch a long way back.</source>
        <translation>Un autre coup aurait fait beaucoup reculer une sorcière adverse.</translation>
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation>Une bousculade aurait mis une sorcière près de sa falaise.</translation>
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation>Un autre coup aurait mis une sorcière près de sa falaise.</translation>
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation>Ce coup a aidé un adversaire plus que toi.</translation>
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation>Un autre coup aurait ramené les sorcières plus vite.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>La bonne sorcière, à la bonne falaise.</translation>
    </message>
    <message>
        <source>This move stops a rival who was about to win.</source>
        <translation>Ce coup arrête un adversaire qui allait gagner.</translation>
    </message>
    <message>
        <source>This move sends a rival&apos;s witch a long way back.</source>
        <translation>Ce coup fait beaucoup reculer une sorcière adverse.</translation>
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation>Cette bousculade met une sorcière près de sa falaise.</translation>
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation>Maintenant, cette sorcière peut atteindre sa falaise en un seul lancer.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>C’est la bonne sorcière à avancer vers sa falaise.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation>Hou-hou&#xa0;! Tu as le jaune. Pour gagner, ramène deux sorcières à la falaise aux étoiles jaunes.</translation>
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation>Appuie sur le dé pour le lancer. Ta première sorcière va entrer dans la danse.</translation>
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation>C’est à {rival} de jouer. Voici une sorcière rose.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one&apos;s yours. Keep an eye on her.</source>
        <translation>Les sorcières sont toutes pareilles&#xa0;! Celle-ci est à toi. Garde-la à l’œil.</translation>
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in before you can move any.</source>
        <translation>Relance le dé. Avant d’avancer une sorcière, il faut faire entrer toutes les tiennes.</translation>
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation>Tes deux sorcières dansent. On va s’amuser&#xa0;! Lance le dé.</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She&apos;ll land right on another witch.</source>
        <translation>Un 4&#xa0;! Appuie sur ta sorcière. Elle va tomber pile sur une autre.</translation>
    </message>
    <message>
        <source>That witch wouldn&apos;t shove anybody. Press the witch at the big arrow!</source>
        <translation>Celle-là ne bousculerait personne. Appuie sur celle que montre la grosse flèche&#xa0;!</translation>
    </message>
    <message>
        <source>That&apos;s a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation>Bousculade&#xa0;! Une sorcière bousculée montre sa couleur et recule de 7 cases.</translation>
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don&apos;t belong to anybody.</source>
        <translation>À deux joueurs, des sorcières neutres dansent aussi. Elles ne sont à personne.</translation>
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation>Quand quelqu’un fait 6, une sorcière neutre entre. Regarde&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s your turn. Roll the die!</source>
        <translation>À toi. Lance le dé&#xa0;!</translation>
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation>Un 6&#xa0;! Appuie sur le tapis bleu clair pour faire entrer une sorcière neutre.</translation>
    </message>
    <message>
        <source>In a real game, you can pick either neutral colour. This time, press the light blue rug.</source>
        <translation>Dans une vraie partie, tu choisis la couleur neutre. Cette fois, appuie sur le tapis bleu clair.</translation>
    </message>
    <message>
        <source>Round and round the witches go. Let&apos;s skip ahead a few turns…</source>
        <translation>Et tourne, tourne la ronde… Sautons quelques tours.</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation>Oh là là, où sont tes sorcières&#xa0;? Lance le dé, et espère un 6.</translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Un 6 permet d’espionner&#xa0;! Appuie sur l’œil, puis sur la sorcière que montre la grosse flèche.</translation>
    </message>
    <message>
        <source>Who&apos;s that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Qui est là, près de ta falaise&#xa0;? Appuie sur l’œil, puis sur la sorcière que montre la grosse flèche.</translation>
    </message>
    <message>
        <source>That witch is yours! And only you saw her colour. Shh…</source>
        <translation>Elle est à toi&#xa0;! Et personne d’autre n’a vu sa couleur. Chut…</translation>
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation>Ta sorcière est à 3 cases de ta falaise. Fais 3 ou plus&#xa0;!</translation>
    </message>
    <message>
        <source>You rolled enough to take off! Press your witch. Then press your cliff.</source>
        <translation>C’est assez pour décoller&#xa0;! Appuie sur ta sorcière, puis sur ta falaise.</translation>
    </message>
    <message>
        <source>Don&apos;t miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation>Saisis ta chance&#xa0;! Appuie sur la sorcière que montre la grosse flèche, puis sur ta falaise.</translation>
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation>Une sorcière à la maison&#xa0;! Maintenant, à la falaise rouge, {rival} fait décoller une sorcière neutre.</translation>
    </message>
    <message>
        <source>That witch was red, like the cliff, so she counts for {rival}. You can take off with neutral witches too!</source>
        <translation>Sorcière rouge, falaise rouge&#xa0;: elle compte pour {rival}. Toi aussi, tu peux faire décoller les sorcières neutres&#xa0;!</translation>
    </message>
    <message>
        <source>This is a pink witch, and she&apos;s nearly at the pink cliff. Time for a trick!</source>
        <translation>Cette sorcière rose est presque à la falaise rose. Il va falloir ruser&#xa0;!</translation>
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation>Tu peux avancer n’importe quelle sorcière, pas seulement les tiennes. Lance le dé&#xa0;!</translation>
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation>Un 5&#xa0;! Quelle sorcière avancer pour empêcher {rival} de décoller&#xa0;?</translation>
    </message>
    <message>
        <source>That move won&apos;t stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation>Ça n’empêchera pas {rival} de décoller. Fais rater sa falaise à la sorcière rose&#xa0;!</translation>
    </message>
    <message>
        <source>Hee-hee! Now the pink witch has to dance all the way round again.</source>
        <translation>Hi hi&#xa0;! La sorcière rose doit refaire toute la ronde.</translation>
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation>{rival} s’embrouille et croit que cette sorcière est rose aussi. Vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>{rival} takes off with that witch…</source>
        <translation>{rival} la fait décoller…</translation>
    </message>
    <message>
        <source>Wrong witch! You get her as a gift. With three or more players, her owner would get her.</source>
        <translation>Mauvaise sorcière&#xa0;! Tu la reçois en cadeau. À trois ou plus, elle irait à son propriétaire.</translation>
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation>L’entrée</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation>La bousculade</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Sorcières neutres</translation>
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Espionner</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Le décollage</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>Un vilain tour</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>La mauvaise sorcière</translation>
    </message>
    <message>
        <source>Both your witches are home. You&apos;re ready for a real game!</source>
        <translation>Tes deux sorcières sont à la maison. Tu peux jouer pour de vrai&#xa0;!</translation>
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Regarde ta sorcière&#xa0;!</translation>
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Voici une sorcière neutre.</translation>
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Bousculade&#xa0;!</translation>
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Elle décolle&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Sur les boucliers, personne d’autre ne peut avancer tes sorcières.</translation>
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur le dé.</translation>
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur {button} pour lancer.</translation>
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, lance&#xa0;!</translation>
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur un tapis qui brille pour faire entrer une sorcière.</translation>
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Fais entrer une sorcière.</translation>
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur une sorcière pour l’avancer.</translation>
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Choisis une sorcière et appuie sur {button}.</translation>
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Choisis une sorcière.</translation>
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Avance une sorcière, ou appuie sur l’œil pour espionner.</translation>
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Avance une sorcière, ou appuie sur {button} pour espionner.</translation>
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Avance une sorcière, ou espionne.</translation>
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur la falaise pour décoller, ou sur la case qui brille pour avancer.</translation>
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Choisis la falaise ou la case qui brille, et appuie sur {button}.</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Fille</translation>
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Garçon</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Sorcière</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Mamie</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Bûcheron</translation>
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Fée</translation>
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Elfe</translation>
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Reine</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Chevalier</translation>
    </message>
    <message>
        <source>Pirate</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Pirate</translation>
    </message>
    <message>
        <source>Gnome</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Lutin</translation>
    </message>
    <message>
        <source>Ghost</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Citrouille</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Hérisson</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Diablotin</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Licorne</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Lune</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Gertie</source>
        <extracomment>A goose, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Gertrude</translation>
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o&apos;-the-wisp. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Follet</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Boulier</translation>
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Chut</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Walpurga</translation>
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Chouquette</translation>
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Réglisse</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Rouquin</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Gadoue</translation>
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Voltige</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn&apos;t exist.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {cause}.</source>
        <translation>Impossible de lire le fichier&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>Le fichier dépasse {megabytes} Mo.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation>{file} était abîmé&#xa0;: sa copie de secours est utilisée. Le fichier abîmé est gardé sous le nom {kept}.</translation>
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation>{file} était introuvable&#xa0;: sa copie de secours est utilisée.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file&apos;s name, and a sentence about what is wrong with it.</extracomment>
        <translation>{file}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won&apos;t be saved.</source>
        <translation>{file}&#xa0;: {cause} Le fichier reste tel quel, et les changements ne seront pas enregistrés.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}</source>
        <translation>{file} est abîmé et n’a pas de copie de secours. Il est gardé sous le nom {kept}. {cause}</translation>
    </message>
    <message>
        <source>The list of players in this file can&apos;t be read.</source>
        <translation>Impossible de lire la liste des joueurs de ce fichier.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation>{file} était introuvable ou abîmé&#xa0;: sa copie de secours est utilisée.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation>{file} est abîmé et n’a pas de copie de secours. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Impossible de lire les joueurs dans {file} pour le moment&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Impossible d’enregistrer les modifications des joueurs et des étoiles pour le moment&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Les joueurs sont enregistrés, mais sans copie de secours pour le moment&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation>{file} est introuvable et n’a pas de copie de secours. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation>Les joueurs et les victoires sont récupérés dans tes parties enregistrées.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>un autre programme utilise le fichier</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This isn&apos;t Unicode text. If it&apos;s a game, save it as UTF-8.</source>
        <translation>Ce n’est pas du texte Unicode. Si c’est une partie, enregistre-la en UTF-8.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>Le JSON est incorrect ligne {line}, colonne {column}.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>Le fichier est coupé à la ligne {line}.</translation>
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>Le JSON est imbriqué sur plus de %n niveau.</numerusform>
            <numerusform>Le JSON est imbriqué sur plus de %n niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>Le fichier contient trop de valeurs ou trop de texte.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; appears twice in one object.</source>
        <translation>La clé &quot;{key}&quot; figure deux fois dans un même objet.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>Un nombre a trop de chiffres.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; isn&apos;t a usable number.</source>
        <translation>&quot;{field}&quot; n’est pas un nombre utilisable.</translation>
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation>Le texte contient un caractère Unicode incorrect.</translation>
    </message>
    <message>
        <source>The file doesn&apos;t hold a JSON object.</source>
        <translation>Le fichier ne contient pas d’objet JSON.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation>coup {number}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep &quot;options&quot;, which is the name of a field.</extracomment>
        <translation>options&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The value must be one of these: {expected}.</source>
        <translation>Valeurs possibles&#xa0;: {expected}.</translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>La partie compte plus de %n coup.</numerusform>
            <numerusform>La partie compte plus de %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>Plus de %n coup n’a pas de &quot;rest&quot;.</numerusform>
            <numerusform>Plus de %n coups n’ont pas de &quot;rest&quot;.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s longer than a saved game can be.</source>
        <translation>C’est trop long pour une partie enregistrée.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>Le fichier est au format {format} et demande une version plus récente de l’appli.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>Il manque &quot;{field}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; can&apos;t be {value}. {expected}</source>
        <translation>&quot;{field}&quot; ne peut pas valoir {value}. {expected}</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>&quot;{field}&quot; est trop long.</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation>Il faut un objet entre accolades, pas {value}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller&apos;s main button does.</extracomment>
        <translation>Valider</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZÀÂÇÉÈÊËÎÏÔÙÛ</translation>
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller&apos;s keyboard.</extracomment>
        <translation>Maj</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation>Non</translation>
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation>Une manette s’est déconnectée. Reconnecte-la, ou continue sans elle.</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation>{name}&#xa0;: {news}</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is low. Charge it, or use another controller.</source>
        <translation>Une manette n’a presque plus de batterie. Recharge-la, ou prends-en une autre.</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Une manette est connectée.</translation>
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller&apos;s sticks.</extracomment>
        <translation>Vitesse des sticks</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Échanger les sticks</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller&apos;s vibration.</extracomment>
        <translation>Vibrations</translation>
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation>Échanger les boutons Valider et Retour</translation>
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation>Manettes</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation>Je joue</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} a une manette</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Ajouter un ordi</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Lower</source>
        <extracomment>What the trigger does with the magnet.</extracomment>
        <translation>Baisser</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>Lets go of the magnet.</extracomment>
        <translation>Poser</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>Takes the magnet up again.</extracomment>
        <translation>Relever</translation>
    </message>
    <message>
        <source>Next button</source>
        <extracomment>What a controller&apos;s button does: it moves the focus on.</extracomment>
        <translation>Bouton suivant</translation>
    </message>
    <message>
        <source>Only {name} can press that button.</source>
        <translation>Ce bouton est réservé à {name}.</translation>
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation>C’est à {name} de jouer.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller&apos;s stick points at a witch.</extracomment>
        <translation>Viser</translation>
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller&apos;s button, such as &quot;A&quot; or &quot;the top button&quot;.</extracomment>
        <translation>Appuie sur {button}.</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>la croix</translation>
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>le rond</translation>
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>le carré</translation>
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>le triangle</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>le bouton du bas</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>le bouton de droite</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>le bouton de gauche</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>le bouton du haut</translation>
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation>{name}, tiens ta manette. Quatre vibrations rapides, c’est oui.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation>Deux vibrations lentes, c’est non.</translation>
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation>Des vibrations rapides, c’est oui.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Vibrer encore</translation>
    </message>
    <message>
        <source>Show me instead</source>
        <translation>Montre-moi plutôt</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation>Récentes</translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation>Anciennes</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{number} sur {count}</translation>
    </message>
    <message>
        <source>No games yet. Play one, and you&apos;ll find it here.</source>
        <translation>Pas encore de partie. Joues-en une, tu la retrouveras ici.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Choisis une partie</translation>
    </message>
    <message>
        <source>The game couldn&apos;t be deleted: {cause}.</source>
        <translation>Impossible de supprimer la partie&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family&apos;s saved games.</extracomment>
        <translation>Nos parties</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened.</source>
        <translation>Impossible d’ouvrir cette partie.</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Delete this game for good? It won&apos;t count in the stats any more.</source>
        <translation>Supprimer cette partie pour de bon&#xa0;? Elle ne comptera plus dans les stats.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count in the stats.</source>
        <translation>Cette partie ne compte pas dans les stats.</translation>
    </message>
    <message>
        <source>{name} plays next</source>
        <translation>C’est à {name} de jouer</translation>
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation>Partie solo</translation>
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation>Victoires&#xa0;: {won} sur {played}</translation>
    </message>
    <message>
        <source>Loading your games…</source>
        <translation>Chargement des parties…</translation>
    </message>
    <message>
        <source>Only people</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation>Entre humains</translation>
    </message>
    <message>
        <source>Wins by opponent</source>
        <translation>Victoires par adversaire</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>{won} sur {played}</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Hier</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Continue</source>
        <extracomment>Goes on with a saved game.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Qui a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation>Continuer {game}</translation>
    </message>
    <message>
        <source>Game progress</source>
        <extracomment>A bar that shows how far a saved game has got.</extracomment>
        <translation>Avancée de la partie</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch.</extracomment>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The app&apos;s name. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the app.</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation>Plein écran</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation>
            <numerusform>{fewest} à %n joueur</numerusform>
            <numerusform>{fewest} à %n joueurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won&apos;t earn any stars if somebody else takes over.</source>
        <translation>Si quelqu’un prend ta place, tu ne gagneras pas d’étoile.</translation>
    </message>
    <message>
        <source>You won&apos;t earn any stars if you take a move back.</source>
        <translation>Si tu annules un coup, tu ne gagneras pas d’étoile.</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>Dans cette partie, un conseil coûte une étoile.</translation>
    </message>
    <message>
        <source>See your new avatar</source>
        <translation>Voir ton nouvel avatar</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>L’astuce&#xa0;: {idea}</translation>
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle&apos;s first star.</extracomment>
        <translation>Trouve la solution</translation>
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation>Réussis du premier coup, sans conseil</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>Tente la dernière étoile demain&#xa0;!</translation>
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Solution (coûte 1 étoile)</translation>
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation>Autre conseil</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Conseil (coûte 1 étoile)</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>Suis la flèche&#xa0;!</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation>Tes étoiles sont enregistrées. Prends ton temps.</translation>
    </message>
    <message>
        <source>That&apos;s how it&apos;s done. Now you try!</source>
        <translation>Voilà comment on fait. À toi&#xa0;!</translation>
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation>À moi</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation>Énigmes du jour</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>Encore %n</numerusform>
            <numerusform>Encore %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today&apos;s puzzles are solved.</extracomment>
        <translation>Tout est fini&#xa0;!</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>Autocollants</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today&apos;s puzzles.</extracomment>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation>Résolues&#xa0;: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Une partie contre {name}</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>Of a puzzle that is not open yet.</extracomment>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation>Résous d’abord une des énigmes ouvertes.</translation>
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation>Joue d’abord contre l’adversaire d’avant.</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation>Changer de joueur</translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>Nouvel avatar à %n étoile&#xa0;!</numerusform>
            <numerusform>Nouvel avatar à %n étoiles&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation>Passer</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>Tu l’as gagné avec %n étoile.</numerusform>
            <numerusform>Tu l’as gagné avec %n étoiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation>Je le prends</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>Il te va bien&#xa0;!</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>You solved all three puzzles! Here&apos;s your sticker.</source>
        <translation>Trois sur trois&#xa0;! Voici ton autocollant.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation>Résous les trois énigmes du jour pour gagner un autocollant.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>%n autocollant</numerusform>
            <numerusform>%n autocollants</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival&apos;s.</extracomment>
        <translation>Bats {name}</translation>
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation>Sans conseil</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Nouvel avatar&#xa0;: {avatar}</translation>
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
        <translation>Le village</translation>
    </message>
    <message>
        <source>The misty marsh</source>
        <translation>Le marais brumeux</translation>
    </message>
    <message>
        <source>The deep forest</source>
        <translation>La forêt profonde</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <translation>La mine d’argent</translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>Les pics aux murmures</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation>Le Brocken</translation>
    </message>
    <message>
        <source>Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.</source>
        <translation>Chacun pose un aimant à son tour. Si tu fais un paquet, tu le ramasses. Le premier qui a posé tous ses aimants gagne.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>Couac&#xa0;! Je suis Gertrude. Ici, nos ficelles ont de drôles de formes. Résous nos énigmes, puis viens me défier&#xa0;!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>Pas si vite, mon chou&#xa0;! On ne quitte pas le village sans jouer. J’ai noué la ficelle exprès.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation>Ça alors&#xa0;! Battue à mon propre jeu&#xa0;!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>Couac&#xa0;! Soixante ans d’entraînement, mon chou.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>File, et garde les pieds au sec. Méfie-toi des petites lumières du marais&#xa0;!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with the wrong witch, Wisp scores. In fog, watch the die!</source>
        <translation>Ramène tes sorcières avant Follet. Si tu fais décoller la mauvaise, elle compte pour lui. Dans la brume, regarde le dé&#xa0;!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>Hi hi&#xa0;! Je suis Follet, et voici ma brume. On n’y voit pas les sorcières. Mais tu sais compter&#xa0;!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>Tu m’as trouvé&#xa0;! Dansons. Dès que je joue, la brume tombe.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>Oh&#xa0;! Tu as vu clair dans ma brume.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>Hi hi&#xa0;! Ma brume t’a bien fait tourner en rond&#xa0;!</translation>
    </message>
    <message>
        <source>Follow my light. No tricks this time! The forest is just ahead.</source>
        <translation>Suis ma lumière, pour de vrai cette fois. La forêt est juste là.</translation>
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation>Deviner juste rapporte 5 points. Le Vieux Baraz marque à chaque erreur, et quand une carte atteint le Départ.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Visite numéro 412&#xa0;! Je suis Boulier. J’ai appris à compter à notre chaudron&#xa0;: ici, chaque indice a un nombre.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who finds the secret witches first.</source>
        <translation>J’ai compté tes étoiles, le compte est bon. Voyons qui trouvera les sorcières secrètes en premier.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>J’ai vérifié trois fois. Tu as vraiment gagné.</translation>
    </message>
    <message>
        <source>One win for me, none for you. Count again!</source>
        <translation>Une victoire pour moi, zéro pour toi. Recompte&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>La mine est à 2&#xa0;000 pas. Tiens bien tout ce qui est en fer&#xa0;!</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. Place your giant magnet early, while there&apos;s still room!</source>
        <translation>Pour gagner, pose tous tes aimants avant Pioche. Pose ton aimant géant tant qu’il y a de la place&#xa0;!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>Gare à ta tête&#xa0;! Je suis Pioche. J’ai déterré des aimants géants, et ils attirent de très, très loin.</translation>
    </message>
    <message>
        <source>A giant magnet for you, and one for me. Don&apos;t save yours for last!</source>
        <translation>Un géant pour toi, un géant pour moi. Ne le garde pas pour la fin&#xa0;!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>Nom d’un caillou&#xa0;! Tu as de vraies pattes de taupe.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant magnet.</source>
        <translation>Clac&#xa0;! Ne tourne jamais le dos à un géant.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Allez, grimpe à l’échelle. Parle tout bas sur les pics. Il y a toujours quelqu’un qui écoute.</translation>
    </message>
    <message>
        <source>Land on Start to ask about a witch. If Hush asks a question but doesn&apos;t guess, that&apos;s a clue.</source>
        <translation>Tombe sur le Départ pour poser une question bonus. Si Chut en pose une sans deviner ensuite, c’est un indice.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Pssst. Je suis Chut. Ici, on murmure ses questions au chaudron. Mais même un murmure en dit long.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Cherchons les sorcières. Quand je murmure, tu n’entends pas la réponse. Mais regarde ce que je fais ensuite.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>BÊÊÊ&#xa0;! Pardon. Personne ne m’avait jamais percé à jour.</translation>
    </message>
    <message>
        <source>Shh. I knew the secret witches three cards ago.</source>
        <translation>Pssst. Je connaissais les sorcières secrètes depuis trois cartes.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Je t’offre un secret. Le sommet est juste derrière ce rocher.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember which witches belong to Walpurga, and move them past her cliff.</source>
        <translation>Ramène tes sorcières avant Walpurga. Retiens aussi où sont les siennes, et fais-leur rater leur falaise.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>Tout ce chemin à pied&#xa0;? Je suis Walpurga, reine de la danse. Ici, il faut empêcher l’adversaire de gagner.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Une danse, mon trésor, et le balai d’or est à toi. Mais sauras-tu m’empêcher de gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>Battue, après trois cents ans&#xa0;! Quelle nuit&#xa0;!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Bien dansé, mon trésor. Reviens me défier quand tu veux.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Les autres ont volé jusqu’ici. Toi, tu as grimpé, et dansé avec moi. Le balai d’or est à toi&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>C’est la nuit de Walpurgis&#xa0;! Toutes les sorcières volent vers le grand bal du Brocken.</translation>
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation>Mais pas toi, {name}. Ton balai s’est cassé&#xa0;! Alors la chouette a une idée.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Un balai d’or attend celui ou celle qui grimpera à pied jusqu’au sommet. En route&#xa0;!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>Et qui mène la danse ce soir&#xa0;? {name}, sur le balai d’or&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>Réussi&#xa0;! Tu as %n étoile pour cette énigme.</numerusform>
            <numerusform>Réussi&#xa0;! Tu as %n étoiles pour cette énigme.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>Résous d’abord %n énigme de plus.</numerusform>
            <numerusform>Résous d’abord %n énigmes de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can try for the other stars tomorrow!</source>
        <translation>Tu pourras tenter les autres étoiles demain&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>Dans tous les jeux</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation>Flèches, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>Aller au choix suivant</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation>Espace, Entrée</translation>
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation>Valider, ou passer une animation</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation>Revenir, ou mettre en pause</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation>Maj + flèches</translation>
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation>Explorer tout le plateau</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Taquiner un jouet du plateau</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app&apos;s menus.</extracomment>
        <translation>Menus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation>Déplacer l’aimant (Maj pour ralentir)</translation>
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation>A (ou Q) et E</translation>
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation>Tourner l’aimant</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Inverser l’aimant</translation>
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation>Maintenir pour baisser l’aimant, lâcher pour le poser</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation>Poser l’aimant tout de suite</translation>
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation>Relever l’aimant</translation>
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation>Changer de taille d’aimant</translation>
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation>Passer de la ficelle à l’aimant</translation>
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation>Entendre où est l’aimant (lecteurs d’écran)</translation>
    </message>
    <message>
        <source>Cmd</source>
        <extracomment>The key with ⌘ on a Mac.</extracomment>
        <translation>Cmd</translation>
    </message>
    <message>
        <source>Control</source>
        <extracomment>The key with ⌃ on a Mac.</extracomment>
        <translation>Contrôle</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>You can&apos;t change players in a lesson.</source>
        <translation>On ne change pas de joueurs pendant une leçon.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>If you leave, you&apos;ll start the lesson again next time.</source>
        <translation>Si tu quittes, la leçon reprendra du début la prochaine fois.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jouer pour de vrai</translation>
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Montre-moi</translation>
    </message>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>%n d’entre vous n’a jamais joué à {game}.</numerusform>
            <numerusform>%n d’entre vous n’ont jamais joué à {game}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, you haven&apos;t played {game} yet.</source>
        <translation>{name}, tu n’as jamais joué à {game}.</translation>
    </message>
    <message>
        <source>{name} and {other}, you haven&apos;t played {game} yet.</source>
        <translation>{name} et {other}, vous n’avez jamais joué à {game}.</translation>
    </message>
    <message>
        <source>Let&apos;s try something else this time. Follow the arrow!</source>
        <translation>Pas ça, cette fois. Suis la flèche&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Personne réelle</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordi&#xa0;: au hasard</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordi&#xa0;: facile</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordi&#xa0;: moyen</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordi&#xa0;: difficile</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordi&#xa0;: expert</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Expert</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation>C’était trop près d’un autre aimant. Il y avait plus de place ailleurs.</translation>
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation>C’était un peu trop près d’un autre aimant.</translation>
    </message>
    <message>
        <source>There was room here, but the magnet was pointing the wrong way.</source>
        <translation>Il y avait de la place ici, mais il fallait tourner l’aimant.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Il n’y avait de place que pour un aimant plus petit.</translation>
    </message>
    <message>
        <source>On the way to its spot, this magnet came too close to another magnet.</source>
        <translation>En chemin, l’aimant est passé trop près d’un autre.</translation>
    </message>
    <message>
        <source>There weren&apos;t many safe spots, but this magnet found one.</source>
        <translation>Il y avait peu d’endroits sûrs, et c’en était un.</translation>
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation>Cet endroit est assez loin de tous les autres aimants.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point your magnet&apos;s red end left. Then place your magnet in the middle of the white circle.</source>
        <translation>Réessaie&#xa0;! Mets le bout rouge à gauche. Puis pose ton aimant au milieu du cercle blanc.</translation>
    </message>
    <message>
        <source>Oops, too close! I&apos;ve put the magnets back. Try the middle of the white circle.</source>
        <translation>Oups, trop près&#xa0;! J’ai remis les aimants. Vise le milieu du cercle blanc.</translation>
    </message>
    <message>
        <source>Nearly! Here&apos;s your magnet back. Place it inside the white circle.</source>
        <translation>Presque&#xa0;! Reprends ton aimant. Pose-le dans le cercle blanc.</translation>
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation>Cette fois, on veut un paquet. Pose ton aimant pile sur celui qui est dans le cercle blanc&#xa0;!</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation>Amène ton aimant au cercle blanc et clique. Ou utilise les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation>Les aimants s’attirent&#xa0;! Va au cercle blanc. Puis maintiens le clic ou la barre d’espace.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation>Doucement&#xa0;! Amène ton aimant au milieu du cercle blanc, sans lâcher le bouton de la souris ou la barre d’espace.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end left. Press the button with the magnet on it, or press F.</source>
        <translation>Mets le bout rouge de ton aimant à gauche. Appuie sur le bouton avec l’aimant, ou sur F.</translation>
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation>Pas encore&#xa0;! Appuie d’abord sur le bouton avec l’aimant.</translation>
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation>Pas encore&#xa0;! Inverse d’abord ton aimant.</translation>
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place your magnet.</source>
        <translation>Amène ton aimant au cercle blanc avec le stick. Puis pose-le.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation>Les aimants s’attirent&#xa0;! Va au cercle blanc. Puis presse la gâchette pour sentir leur force.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation>Doucement&#xa0;! Va au milieu du cercle blanc, sans lâcher la gâchette.</translation>
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation>Inverse ton aimant pour mettre le bout rouge à gauche.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation>Hou-hou&#xa0;! Ces aimants sont à toi. Pour gagner, pose-les tous à l’intérieur de la ficelle.</translation>
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation>Bravo&#xa0;! C’est à {rival} de jouer.</translation>
    </message>
    <message>
        <source>See that magnet rattle? The rattle means &quot;Don&apos;t come any closer!&quot; Now let go.</source>
        <translation>Tu vois cet aimant trembler&#xa0;? Ça veut dire&#xa0;: «&#xa0;Pas plus près&#xa0;!&#xa0;» Maintenant, lâche.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>Ouf&#xa0;! C’était moins une.</translation>
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation>Et si tu t’approches trop&#xa0;? Pose ton aimant pile sur celui qui est dans le cercle blanc&#xa0;!</translation>
    </message>
    <message>
        <source>That&apos;s a clump! You have to pick it up, so now you have more magnets to place.</source>
        <translation>Voilà un paquet&#xa0;! Tu dois ramasser ces aimants&#xa0;: ça t’en fait plus qu’avant.</translation>
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation>{rival} n’a plus qu’un aimant, et se dépêche…</translation>
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation>{rival} a maintenant plus d’aimants qu’avant. C’est ta chance&#xa0;!</translation>
    </message>
    <message>
        <source>There&apos;s lots of room in the white circle. Place your magnet there.</source>
        <translation>Il y a plein de place dans le cercle blanc. Poses-y ton aimant.</translation>
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation>Plus qu’un aimant&#xa0;!</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull together. Two blue ends push apart!</source>
        <translation>Chaque aimant a un bout rouge et un bleu. Le rouge attire le bleu, mais deux bleus se repoussent&#xa0;!</translation>
    </message>
    <message>
        <source>Now the blue ends face each other. Place your magnet in the white circle to push the other magnet away!</source>
        <translation>Les deux bleus se font face. Pose ton aimant dans le cercle blanc. Il va repousser l’autre&#xa0;!</translation>
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation>Poser un aimant</translation>
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation>Ça tremble</translation>
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Le paquet</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rouge et bleu</translation>
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Ça pousse</translation>
    </message>
    <message>
        <source>You&apos;ve placed all your magnets! A real game has more of them, so there&apos;s much less room.</source>
        <translation>Tu les as tous posés&#xa0;! Dans une vraie partie, il y a davantage d’aimants, alors c’est bien plus serré.</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation>Amène ton aimant au cercle blanc.</translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation>Chaque cercle montre où était un aimant.</translation>
    </message>
</context>
<context>
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Clac&#xa0;! {name} en ramasse %n.</numerusform>
            <numerusform>Clac&#xa0;! {name} en ramasse %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Clac&#xa0;! Il reste %n bougie.</numerusform>
            <numerusform>Clac&#xa0;! Il reste %n bougies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie à l’intérieur de la ficelle, loin des autres aimants.</translation>
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Déplace ton aimant avec le stick. Appuie sur {button} pour le poser.</translation>
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Glisse ton aimant à l’intérieur de la ficelle, et lâche.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>À toi, {name}.</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>%n aimant de moins</numerusform>
            <numerusform>%n aimants de moins</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>Et si tu essayais ici&#xa0;?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>On dirait le plus grand espace.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this, so it doesn&apos;t pull the other magnets as hard.</source>
        <translation>Tourne ton aimant comme ça&#xa0;: il attirera moins les autres.</translation>
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation>Ici, tu laisses de la place aux autres aimants.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>Il y a de la place ici&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>C’est serré. Doucement&#xa0;!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation>Tourne ton aimant comme ça pour laisser moins de place à tes adversaires.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next magnets.</source>
        <translation>Tourne ton aimant comme ça pour garder de la place pour tes prochains aimants.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the other magnets.</source>
        <translation>Tourne ton aimant comme ça pour laisser de la place aux autres aimants.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation>Tourne ton aimant comme ça. C’est ici que ça attire le moins.</translation>
    </message>
    <message>
        <source>There isn&apos;t much room! Rotate your magnet just like this, and go slowly.</source>
        <translation>C’est serré&#xa0;! Tourne ton aimant juste comme ça, et va doucement.</translation>
    </message>
    <message>
        <source>Nowhere is safe. You&apos;ll probably pick up the fewest magnets here.</source>
        <translation>Aucun endroit n’est sûr. C’est sans doute ici que tu ramasseras le moins d’aimants.</translation>
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation>Aucun endroit n’a l’air sûr. Ici, le paquet devrait être le plus petit.</translation>
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Place your magnets. Don&apos;t let them snap together!</source>
        <translation>Pose tes aimants sans qu’ils se collent&#xa0;!</translation>
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation>{name} pose un aimant sans souci.</translation>
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation>{name} pose le dernier aimant sans souci.</translation>
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation>{name} doit reprendre un aimant.</translation>
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>Clac&#xa0;! {name} ramasse %n aimant.</numerusform>
            <numerusform>Clac&#xa0;! {name} ramasse %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation>{name} fait un paquet, mais le trèfle lui porte chance.</translation>
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation>{name} réussit à poser un aimant.</translation>
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation>{name} fait tenir le tout dernier aimant.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>Une bougie s’éteint, et %n aimant retourne dans le tas.</numerusform>
            <numerusform>Une bougie s’éteint, et %n aimants retournent dans le tas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation>{name} n’a plus de temps et perd son tour.</translation>
    </message>
    <message>
        <source>Time&apos;s up before {name} can place a magnet.</source>
        <translation>Temps écoulé&#xa0;! {name} ne peut plus poser son aimant.</translation>
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation>Pose l’aimant tout entier à l’intérieur de la ficelle.</translation>
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation>Tu n’as pas d’aimant de cette taille.</translation>
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation>On ne peut passer son tour que si les tours sont chronométrés.</translation>
    </message>
    <message>
        <source>Time can&apos;t run out in a game with no clock.</source>
        <translation>Sans chrono, le temps ne peut pas être écoulé.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists magnets that can&apos;t be on the table.</source>
        <translation>&quot;rest&quot; contient des aimants qui ne peuvent pas être sur la table.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a magnet that isn&apos;t fully inside the string.</source>
        <translation>&quot;rest&quot; contient un aimant qui dépasse de la ficelle.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the magnets that were on the table.</source>
        <translation>&quot;nudged&quot; et &quot;caught&quot; doivent décrire les aimants qui étaient sur la table.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string in this game.</source>
        <translation>Tu ne peux pas tirer la ficelle dans cette partie.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>La ficelle doit garder sa longueur, rester sur la table et ne pas se croiser.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string over a magnet.</source>
        <translation>Tu ne peux pas tirer la ficelle par-dessus un aimant.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation>Durée de la partie</translation>
    </message>
    <message>
        <source>Everybody gets the same number of turns. Players who tie get one more magnet each.</source>
        <translation>Chacun joue le même nombre de tours. En cas d’égalité, les ex æquo reçoivent un aimant de plus.</translation>
    </message>
    <message>
        <source>Steer your magnet between the other magnets, close to the table. Only a rattle warns you when you&apos;re too close.</source>
        <translation>Guide ton aimant entre les autres, au ras de la table. Si tu passes trop près, seul leur tremblement te prévient.</translation>
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation>Avec autant de joueurs, commencer est un gros avantage.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation>Illimité</translation>
    </message>
    <message>
        <source>Time per turn</source>
        <translation>Temps par tour</translation>
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Forme de la ficelle</translation>
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Ovale</translation>
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation>Cacahuète</translation>
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation>Les formes étroites laissent moins de place.</translation>
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation>Tirer la ficelle une fois par tour</translation>
    </message>
    <message>
        <source>Drag the string outwards to make room for your magnet.</source>
        <translation>Tire-la vers l’extérieur pour faire de la place.</translation>
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation>Aimants petits, moyens et grands</translation>
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation>Les grands aimants attirent de plus loin.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Main sûre</translation>
    </message>
    <message>
        <source>Show the magnets&apos; pull</source>
        <translation>Montrer la force des aimants</translation>
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation>Des lignes montrent comment les aimants s’attirent.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Fin équitable</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Fin équitable (conseillé)</translation>
    </message>
    <message>
        <source>A solo game has exactly one player.</source>
        <translation>Une partie solo n’a qu’un joueur.</translation>
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation>Une fin équitable demande au moins trois joueurs.</translation>
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation>Une partie longue demande au moins trois joueurs.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a magnet.</source>
        <translation>&quot;handicap&quot; exige un nombre par joueur, et doit laisser un aimant à chacun.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; doit laisser au moins trois aimants à un bout de chou.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; can&apos;t be used with &quot;solo&quot;.</source>
        <translation>L’option &quot;little_ones&quot; est incompatible avec &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>You can&apos;t use Steady hand and show the magnets&apos; pull in the same game.</source>
        <translation>On ne peut pas choisir «&#xa0;Main sûre&#xa0;» et montrer la force des aimants dans la même partie.</translation>
    </message>
    <message>
        <source>The string has no room for a magnet. Make &quot;string_mm&quot; larger.</source>
        <translation>Aucun aimant ne tient dans la ficelle. Augmente &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation>Plus gros paquet</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation>Trop tard&#xa0;!</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation>Prolongation&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! You each get one more magnet.</source>
        <translation>Égalité&#xa0;! Encore un aimant chacun.</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Il reste {time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>Ce tour&#xa0;: {seconds} s</translation>
    </message>
    <message>
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation>à poser</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet&apos;s red and blue ends.</extracomment>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Les lignes montrent la force des aimants.</translation>
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation>Évite le violet, sinon un autre aimant bougera.</translation>
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation>{name} baisse un aimant…</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Retenez votre souffle…</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>De justesse&#xa0;! Bien joué, {name}.</translation>
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation>{name} tend un piège, et ça marche&#xa0;!</translation>
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation>En prolongation</translation>
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation>Hors prolongation</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>Reste %n aimant</numerusform>
            <numerusform>Reste %n aimants</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Suis la flèche.</translation>
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation>Pose ton géant dans le cercle blanc.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Pose ton aimant dans le cercle blanc.</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Tirer la ficelle</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation>{name}, tire la ficelle pour changer sa forme.</translation>
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation>Retour à l’aimant</translation>
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation>{name}, déplace ton aimant, puis pose-le.</translation>
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation>Ça attire&#xa0;! Pose ou relève ton aimant.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Esc cancels.</source>
        <translation>Lâche pour poser. Échap pour relever.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Right-click cancels.</source>
        <translation>Lâche pour poser. Clic droit pour relever.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}, pose le tout dernier aimant&#xa0;!</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>Dernière bougie&#xa0;! {name}, pose un aimant.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, prends un aimant dans le tas.</translation>
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation>Un paquet éteint une bougie&#xa0;! {name}, à toi.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>Dernière manche&#xa0;! {name}, pose un aimant.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, prends un aimant dans ta coupelle.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, pose un aimant.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation>{name}, pose un aimant à l’intérieur de la ficelle.</translation>
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation>Amène d’abord ton aimant à l’intérieur de la ficelle avec le stick.</translation>
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation>Amène d’abord ton aimant à l’intérieur de la ficelle, avec la souris ou les flèches.</translation>
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation>Sors de la ficelle pour changer d’aimant.</translation>
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation>{name}, bouge la souris pour commencer.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Prends ton aimant ici.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end this way.</source>
        <translation>Oriente le bout rouge comme sur le modèle.</translation>
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation>Pose tous tes aimants</translation>
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation>Chacun reçoit le même nombre d’aimants. À ton tour, poses-en un à l’intérieur de la ficelle. Le premier qui n’en a plus gagne.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Évite les paquets</translation>
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it&apos;s about to move.</source>
        <translation>Des aimants trop proches se collent en paquet. Si ça arrive pendant ton tour, tu ramasses tout le paquet. Un aimant tremble quand il va bouger.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Bon à savoir</translation>
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed over the string while you&apos;re still holding your magnet, your turn ends.</source>
        <translation>• Les aimants en trop restent dans la boîte.
• Tu ramasses aussi tout aimant poussé hors de la ficelle.
• Si des aimants se collent ou sortent pendant que tu tiens le tien, ton tour est fini.</translation>
    </message>
    <message>
        <source>Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. Start near the string, and leave room for the other magnets. Talk it over!</source>
        <translation>Les aimants collés ou sortis retournent dans le tas, et une bougie s’éteint. Commencez par le bord, et laissez de la place pour la suite. Discutez ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit every magnet inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn&apos;t in the printed rules.</source>
        <translation>À tour de rôle, posez un aimant du tas. S’ils tiennent tous à l’intérieur de la ficelle, vous gagnez. Chaque paquet éteint une bougie. Si les trois s’éteignent, c’est perdu. Ce mode n’est pas dans les règles d’origine.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Tous dedans</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. Their clumps go in the box, and they pick up nothing. But in a long game, or with only one or two magnets left, a little one picks up one magnet from the clump.</source>
        <translation>Un bout de chou a un trèfle porte-bonheur. Ses paquets vont dans la boîte, et il ne ramasse rien. Mais s’il n’a plus qu’un ou deux aimants, ou si c’est une partie longue, il ramasse un aimant du paquet.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Le bout de chou</translation>
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You&apos;ll find all the keys under Help &gt; Keyboard.</source>
        <translation>Garde appuyé pour baisser ton aimant, lâche pour le poser. Pour le relever, fais un clic droit ou sors-le de la ficelle. Le bouton Inverser échange ses bouts rouge et bleu. Tourne l’aimant à la molette ou à deux doigts. Maintiens Maj pour ralentir.

Au clavier, les flèches le déplacent et Entrée le pose. Toutes les touches sont dans Aide &gt; Clavier.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rouge et bleu</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Magnets fit closer together side by side than end to end.</source>
        <translation>Chaque aimant a un bout rouge et un bout bleu. Le rouge et le bleu s’attirent de loin. Deux bouts de même couleur se repoussent. Côte à côte, les aimants peuvent être plus proches que bout à bout.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>Chaque joueur commence avec %n aimant.</numerusform>
            <numerusform>Chaque joueur commence avec %n aimants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>Le tas compte %n aimant.</numerusform>
            <numerusform>Le tas compte %n aimants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>Si tu mets plus de %n seconde, tu perds ton tour et tu ramasses le dernier aimant posé.</numerusform>
            <numerusform>Si tu mets plus de %n secondes, tu perds ton tour et tu ramasses le dernier aimant posé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can drag the string into a new shape once. You can&apos;t drag the string over a magnet.</source>
        <translation>Avant de poser ton aimant, tu peux tirer la ficelle une fois, mais pas par-dessus un aimant.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation>Un joueur qui a le coup de pouce «&#xa0;Avance&#xa0;» reçoit moins d’aimants.</translation>
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation>Pose le plus d’aimants possible sans faire de paquet.</translation>
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation>Chacun a un aimant géant, qui attire de bien plus loin.</translation>
    </message>
    <message>
        <source>One clock runs for everybody. When time&apos;s up, whoever has the fewest magnets left wins. If it&apos;s a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation>Un seul chrono tourne pour tous. À la fin, celui qui a le moins d’aimants gagne. En cas d’égalité, la victoire est partagée. Si tu poses tous tes aimants avant, tu gagnes tout de suite.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>You can change the string&apos;s shape, mix magnet sizes or show the magnets&apos; pull. Three or more players can play a long game, where everybody gets the same number of turns. Players who tie get one more magnet each until somebody wins.</source>
        <translation>Vous pouvez changer la forme de la ficelle, mélanger les tailles d’aimants ou montrer leur force. À trois ou plus, vous pouvez faire une partie longue, où chacun joue le même nombre de tours. Les ex æquo reçoivent un aimant de plus, jusqu’à ce que quelqu’un gagne.</translation>
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation>Avec Main sûre, tu guides ton aimant entre les autres, au ras de la table.</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation>Variantes</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>%n aimant à poser, ficelle longue.</numerusform>
            <numerusform>%n aimants à poser, ficelle longue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>%n aimant à poser, ficelle plus courte.</numerusform>
            <numerusform>%n aimants à poser, ficelle plus courte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>%n aimant à poser, ficelle très courte.</numerusform>
            <numerusform>%n aimants à poser, ficelle très courte.</numerusform>
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Longueur de ficelle</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Courte</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Longue</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>Une ficelle longue, c’est plus facile.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation>Pose tout avant les autres.</translation>
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation>Posez tout en équipe.</translation>
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation>Joue avec moins d’aimants.</translation>
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Partie longue</translation>
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation>Aimants en plus, autant de tours chacun.</translation>
    </message>
    <message>
        <source>Have the fewest magnets when time&apos;s up.</source>
        <translation>Finis avec le moins d’aimants.</translation>
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation>Solo</translation>
    </message>
    <message>
        <source>How many magnets can you place?</source>
        <translation>Combien en poseras-tu&#xa0;?</translation>
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation>Un conseil montre un bon endroit pour ton aimant.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} commence avec %n aimant.</numerusform>
            <numerusform>{name} commence avec %n aimants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>Tu as %n seconde par tour.</numerusform>
            <numerusform>Tu as %n secondes par tour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>Le chrono part quand tu bouges ton aimant, ou après %n seconde.</numerusform>
            <numerusform>Le chrono part quand tu bouges ton aimant, ou après %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn&apos;t count as a win.</source>
        <translation>Avec autant de temps par tour, battre l’ordi ne compte pas comme une victoire.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>%n aimant posé</numerusform>
            <numerusform>%n aimants posés</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation>Ton record&#xa0;: {count}</translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>Tu as posé %n aimant.</numerusform>
            <numerusform>Tu as posé %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don&apos;t count towards your best score.</source>
        <translation>Avec des conseils ou des coups de pouce, la partie ne compte pas pour ton record.</translation>
    </message>
    <message>
        <source>Can you place more?</source>
        <translation>Peux-tu en poser plus&#xa0;?</translation>
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation>Ton record est de {best}.</translation>
    </message>
    <message>
        <source>That&apos;s your best score yet!</source>
        <translation>C’est ton nouveau record&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>Encore %n aimant à poser</numerusform>
            <numerusform>Encore %n aimants à poser</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>La dernière bougie est éteinte.</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>%n bougie brûle encore.</numerusform>
            <numerusform>%n bougies brûlent encore.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets placed: {count} of {goal}</source>
        <translation>Aimants posés&#xa0;: {count} sur {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Ils tiennent tous&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>Il ne restait plus que %n aimant.</numerusform>
            <numerusform>Il ne restait plus que %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation>Presque&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>Votre score&#xa0;: %n aimant sur {goal}.</numerusform>
            <numerusform>Votre score&#xa0;: %n aimants sur {goal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation>Bien essayé&#xa0;!</translation>
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation>{name} pose un aimant.</translation>
    </message>
    <message>
        <source>{name} drags the string into a new shape.</source>
        <translation>{name} change la forme de la ficelle.</translation>
    </message>
    <message>
        <source>{name} moves a magnet too close to another magnet.</source>
        <translation>{name} passe trop près d’un autre aimant.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>Une bougie s’éteint. Il reste %n bougie.</numerusform>
            <numerusform>Une bougie s’éteint. Il reste %n bougies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>Merci le trèfle&#xa0;! {name} ne ramasse rien.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation>Merci le trèfle&#xa0;! {name} ne ramasse qu’un aimant.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name} ramasse %n aimant.</numerusform>
            <numerusform>{name} ramasse %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation>{name} n’a plus de temps.</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} get one more magnet each.</source>
        <translation>Égalité&#xa0;! {names} reçoivent chacun un aimant de plus.</translation>
    </message>
    <message>
        <source>That&apos;s in the middle.</source>
        <translation>C’est au milieu.</translation>
    </message>
    <message>
        <source>That&apos;s {distance} mm from the middle, towards {hour} o&apos;clock.</source>
        <translation>C’est à {distance} mm du milieu, direction {hour} h.</translation>
    </message>
    <message>
        <source>Its red end points to {hour} o&apos;clock.</source>
        <translation>Son bout rouge pointe vers {hour} h.</translation>
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o&apos;clock.</source>
        <translation>L’aimant le plus proche est à {distance} mm, direction {hour} h.</translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>Clac&#xa0;! L’aimant est tombé sur un autre.</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>Trop près&#xa0;! Un aimant a sauté.</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>Un aimant a été poussé hors de la ficelle.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>Clac&#xa0;! Les aimants se sont collés.</translation>
    </message>
    <message>
        <source>One magnet set off all the others.</source>
        <translation>Un aimant a entraîné tous les autres.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. If you make a clump, you pick it up!</source>
        <translation>Pose tous tes aimants avant les autres joueurs. Si tu fais un paquet, tu le ramasses&#xa0;!</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Faites tenir tous les aimants à l’intérieur de la ficelle. Chaque paquet éteint une bougie.</translation>
    </message>
    <message>
        <source>Start near the string, and leave room for the other magnets.</source>
        <translation>Commencez par le bord, et laissez de la place pour la suite.</translation>
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation>Le rouge attire le bleu. Deux bouts de même couleur se repoussent.</translation>
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation>Clic droit ou F pour inverser ton aimant. Tourne-le avec la molette, ou A et E.</translation>
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation>Un aimant qui tremble va bientôt bouger.</translation>
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Aimant moyen</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Aimant géant</translation>
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Petit aimant</translation>
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Grand aimant</translation>
    </message>
    <message>
        <source>Use a small one</source>
        <translation>Prendre un petit</translation>
    </message>
    <message>
        <source>Use the giant</source>
        <translation>Prendre le géant</translation>
    </message>
    <message>
        <source>Fit every magnet in, together! {name}, you start.</source>
        <translation>Posez tous les aimants, ensemble&#xa0;! {name} commence.</translation>
    </message>
    <message>
        <source>Lucky clover for {names}: a clump costs one magnet at most.</source>
        <translation>Trèfle porte-bonheur pour {names}&#xa0;: en cas de paquet, pas plus d’un aimant à ramasser.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Règles de {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Apprendre {game}</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Annuler le coup</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Revoir le dernier coup</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Répé&amp;ter</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Dire les scores</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Soirée &amp;jeux</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Le &amp;voyage</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Éni&amp;gmes du jour</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Famille</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Nos part&amp;ies</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Menu principal</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>P&amp;lein écran</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Co&amp;uper le son</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Réglag&amp;es…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Règles de ce jeu</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Clavier</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Ouvrir le &amp;journal</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>À &amp;propos de Magic Dance</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Save &amp;a Copy…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Enregi&amp;strer une copie…</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>Salut, {name},
notre numéro 1&#xa0;!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation>Salut,
les champions&#xa0;!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation>Place aux prix&#xa0;!</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation>Soirée jeux</translation>
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation>Dernière soirée jeux&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Nos soirées jeux</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation>Album</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Termine une soirée jeux, tu la retrouveras ici.</translation>
    </message>
    <message>
        <source>New game night</source>
        <translation>Nouvelle soirée jeux</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>Et la coupe revient à…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation>Prix suivant</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Il y a un prix pour tout le monde.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>Un prix pour {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation>Place {number}</translation>
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>Une soirée jeux compte %n partie au plus.</numerusform>
            <numerusform>Une soirée jeux compte %n parties au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as &quot;Classic&quot;.</extracomment>
        <translation>Ajouter {game}&#xa0;: {way}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} remporte la coupe&#xa0;!</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>La coupe est à tout le monde&#xa0;!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names} remportent la coupe&#xa0;!</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>Vous avez gagné ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>Start game night</source>
        <translation>Lancer la soirée jeux</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation>Ajouter {game}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Ajouter un jeu</translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>Tu marques 1 point par joueur battu. La victoire donne %n point en plus.</numerusform>
            <numerusform>Tu marques 1 point par joueur battu. La victoire donne %n points en plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Retirer la partie {number}, {game}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as &quot;45 min&quot;.</extracomment>
        <translation>Ce soir&#xa0;: environ {length}</translation>
    </message>
    <message>
        <source>Pick tonight&apos;s games.</source>
        <translation>Choisissez les jeux de ce soir.</translation>
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation>Qui arrive en cours de soirée reçoit autant de points que le dernier. Qui s’en va garde ses points.</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>À suivre&#xa0;: partie {number} sur {count}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game&apos;s title.</extracomment>
        <translation>Jouer à {game}</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Finir la soirée</translation>
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation>Les points restent secrets jusqu’à la fin&#xa0;!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>Jouez en équipe&#xa0;! Mêmes points pour tout le monde.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Gagner cette partie donne %n point en plus.</numerusform>
            <numerusform>Gagner cette partie donne %n points en plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>Ça se joue au coude à coude&#xa0;!</translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name} peut encore gagner la soirée&#xa0;!</translation>
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation>{name} peut encore finir en tête, à égalité&#xa0;!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Changer la partie {number}, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Y jouer ensuite</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>Cette partie reste enregistrée. Vous pourrez la finir un autre jour.</translation>
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation>Finir la soirée maintenant et voir qui a gagné&#xa0;?</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a game yet. End the night with no champion?</source>
        <translation>Vous n’avez fini aucune partie. Finir la soirée sans vainqueur&#xa0;?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Belle remontée</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>A gagné %n place.</numerusform>
            <numerusform>A gagné %n places.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Record de victoires</translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>A gagné %n partie.</numerusform>
            <numerusform>A gagné %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Bouquet final</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>A gagné la dernière partie.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Départ canon</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>A gagné la première partie.</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>Star de {game}</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>A gagné une partie de {game}.</translation>
    </message>
    <message>
        <source>So close</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>À un cheveu</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>A fini deuxième %n fois.</numerusform>
            <numerusform>A fini deuxième %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <extracomment>A prize&apos;s title, for two who shared a colour.</extracomment>
        <translation>Duo de choc</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>A joué en duo.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Visite surprise</translation>
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation>A rejoint la soirée en cours de route.</translation>
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Esprit d’équipe</translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>A joué %n partie avec toute l’équipe.</numerusform>
            <numerusform>A joué %n parties avec toute l’équipe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Oiseau de nuit</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>A joué toutes les parties.</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>A égayé la soirée.</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>{name}, unique au monde</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>Il n’y en a pas deux comme toi.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game&apos;s title, and what a player did in it.</extracomment>
        <translation>{game}&#xa0;: {deed}</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Partie {number} sur {count}</translation>
    </message>
    <message>
        <source>Team game</source>
        <extracomment>Everybody wins or loses together.</extracomment>
        <translation>En équipe</translation>
    </message>
    <message>
        <source>See the prizes</source>
        <translation>Voir les prix</translation>
    </message>
    <message>
        <source>In a team game, everybody gets the same points.</source>
        <translation>En équipe, tout le monde marque les mêmes points.</translation>
    </message>
    <message>
        <source>Press a game to play it as a team, or in another way.</source>
        <translation>Appuie sur un jeu pour y jouer en équipe ou autrement.</translation>
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you&apos;re blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu as le bleu.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu as le bleu clair.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu as le rouge.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu as le vert.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu as le jaune.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu as le rose.</translation>
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Choisis un jeu&#xa0;!</translation>
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Écris ton nom, ou choisis juste une image. Puis appuie sur le bouton orange.</translation>
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller&apos;s button. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur {button} pour ajouter un ordi.</translation>
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur le signe plus pour participer.</translation>
    </message>
    <message>
        <source>To add a computer player, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pour ajouter un ordi, appuie sur l’animal à côté du signe plus.</translation>
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur le gros bouton rouge pour commencer.</translation>
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur la lanterne pour un conseil.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try to save again.</source>
        <translation>{problem} Tu peux continuer à jouer, l’appli réessaiera d’enregistrer.</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation>Stats</translation>
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation>Faire revenir…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Que veux-tu faire&#xa0;?</translation>
    </message>
    <message>
        <source>Players who have been in a game together can&apos;t be merged.</source>
        <translation>On ne peut pas fusionner des joueurs qui ont joué ensemble.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Qui est la même personne que {name}&#xa0;?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be the same person.</source>
        <translation>{one} et {other} ont joué ensemble&#xa0;: ce n’est donc pas la même personne.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars that belong to {goes}. You can undo this later.</source>
        <translation>{stays} reçoit toutes les parties et les étoiles du profil {goes}. Tu pourras annuler plus tard.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>Retirer {name}&#xa0;? Tu pourras faire revenir ce joueur, avec toutes ses parties et ses étoiles.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation>Qui veux-tu faire revenir&#xa0;?</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (fusion avec {stays})</translation>
    </message>
    <message>
        <source>There&apos;s another {name} now, so this player is called {new_name}.</source>
        <translation>Le nom {name} est déjà pris, alors ce joueur s’appelle {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Choisis un joueur</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players&apos; stats together.</extracomment>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation>Tu veux voir les badges de qui&#xa0;?</translation>
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation>Ajoute un joueur, ses badges apparaîtront ici.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player&apos;s name.</extracomment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Écris ton nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation>Coups de pouce dans tous les jeux</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Comment tu t’appelles&#xa0;?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation>Coups de pouce</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation>C’est moi&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>Il faut %n étoile pour cet avatar. Joue à plusieurs, ou résous des énigmes.</numerusform>
            <numerusform>Il faut %n étoiles pour cet avatar. Joue à plusieurs, ou résous des énigmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins a game first gets the colour.</source>
        <translation>{name} aime aussi cette couleur. Le premier à rejoindre la partie l’aura.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>Faire revenir {name}</translation>
    </message>
    <message>
        <source>There&apos;s already a player called {name}. Pick another name.</source>
        <translation>Un joueur s’appelle déjà {name}. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>Or just pick an avatar, and we&apos;ll call you {name}.</source>
        <translation>Ou choisis juste un avatar, et on t’appellera {name}.</translation>
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation>{name} garde ses parties et ses étoiles. Si c’est quelqu’un d’autre, ajoute plutôt un joueur.</translation>
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation>Tes tours sont lus à voix haute, et tous les jeux sont plus faciles.</translation>
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation>Bout de chou</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Aide-mémoire</translation>
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron&apos;s clues stay on the table.</source>
        <translation>Tu as des rappels pour tes sorcières, et les indices du chaudron restent sur la table.</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation>À ton tour, tu peux demander à voir un bon coup.</translation>
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation>Avance</translation>
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Tu commences avec moins d’aimants à Magnetic Chess. Un bout de chou reçoit un trèfle porte-bonheur à la place.</translation>
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation>Quelqu’un arrive ou s’en va&#xa0;? Choisis un joueur.</translation>
    </message>
    <message>
        <source>Or pick somebody who&apos;s already playing:</source>
        <translation>Ou choisis quelqu’un qui joue déjà&#xa0;:</translation>
    </message>
    <message>
        <source>Who&apos;s joining in?</source>
        <translation>Qui vient jouer&#xa0;?</translation>
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation>Si {name} s’en va, cette partie compte quand même dans ses stats.</translation>
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player&apos;s place.</extracomment>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer&apos;s place.</extracomment>
        <translation>Prendre la place</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Who&apos;s sharing a colour with {name}?</source>
        <translation>Qui joue en duo avec {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Who&apos;s playing instead of {name}?</source>
        <translation>Qui remplace {name}&#xa0;?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Quel niveau pour l’ordi&#xa0;?</translation>
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation>{name} quitte la partie.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Modifier {name}</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one} &amp; {other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>Duo {names}</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{name} remplace {other}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} rejoint {other}.</translation>
    </message>
    <message>
        <source>Two players with one colour play as one, and win together.</source>
        <translation>En duo, on joue la même couleur et on gagne ensemble.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Bal masqué</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Watch your own witches closely.</source>
        <translation>Avec leur masque, les sorcières sont toutes pareilles. Ne quitte pas les tiennes des yeux.</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>La bousculade</translation>
    </message>
    <message>
        <source>Land on another witch to shove her back 7 spaces. Is that space taken? She goes back 7 more spaces.</source>
        <translation>Si tu tombes sur une sorcière, elle recule de 7 cases. Si la case est prise, elle recule encore de 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>La brume</translation>
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each roll moves one witch clockwise. No witch lands on another.</source>
        <translation>Dans la brume, on ne voit pas qui bouge. Chaque lancer, dans l’ordre, fait avancer une sorcière dans le sens de la ronde. Aucune ne tombe sur une autre.</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Le décollage</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation>On avance dans le sens des aiguilles d’une montre. Si ta sorcière peut dépasser la flèche marron de ta falaise, elle peut décoller. Les dés près du feu montrent les prochains lancers.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Avance qui tu veux</translation>
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation>Tu peux avancer n’importe quelle sorcière, même si elle n’est pas à toi. Les autres joueurs aussi&#xa0;!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Sorcières neutres</translation>
    </message>
    <message>
        <source>Neutral witches belong to nobody. Take off with a neutral witch at her own cliff, and she counts for you. If a witch doesn&apos;t match the cliff, she counts for your rival.</source>
        <translation>Les sorcières neutres ne sont à personne. Fais-en décoller une de sa propre falaise&#xa0;: elle compte pour toi. Si elle n’a pas la couleur de la falaise, elle compte pour ton adversaire.</translation>
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation>Empêche le décollage</translation>
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can&apos;t reach her cliff.</source>
        <translation>Ton adversaire peut gagner avec sa sorcière ou une neutre. Avance ou bouscule cette sorcière pour qu’elle ne puisse pas décoller.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Évite les paquets</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation>Pose ton aimant à l’intérieur de la ficelle. Des aimants trop proches se collent. Plus ils sont près, plus ils tremblent.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rouge et bleu</translation>
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation>Le rouge attire le bleu, alors le sens de ton aimant compte. Tourne-le avec la molette ou les touches A et E.</translation>
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation>Le géant</translation>
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation>Un aimant géant attire de bien plus loin, surtout par ses deux bouts.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Perles et croix</translation>
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one secret witch. Crossed-out witches can&apos;t be secret witches.</source>
        <translation>Trouve les sorcières secrètes&#xa0;! Chaque rangée de perles en cache au moins une. Une sorcière barrée n’est jamais secrète.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Saute et demande</translation>
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If your card jumps over a secret witch, the cauldron roars WAZ! The witch your card lands on doesn&apos;t count. You pick up the card you jumped from.</source>
        <translation>Ta carte saute depuis le cadre vert. Si elle survole une sorcière secrète, le chaudron rugit WAZ&#xa0;! La sorcière où elle tombe ne compte pas. Tu ramasses la carte d’avant.</translation>
    </message>
    <message>
        <source>An extra question</source>
        <translation>Une question bonus</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on Start, and you get an extra question about one witch.</source>
        <translation>Le Départ compte comme une case. Si tu tombes pile dessus, tu poses une question bonus sur une sorcière.</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Indices chiffrés</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation>Sur une rangée de perles, le nombre dit exactement combien de sorcières secrètes s’y cachent.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Le murmure</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don&apos;t hear the answer. Then he says whether he knows both secret witches.</source>
        <translation>Chut voit les mêmes perles que toi, et ne se trompe jamais. Il pose une question sur une sorcière, mais tu n’entends pas la réponse. Puis il dit s’il connaît les deux sorcières secrètes.</translation>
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
        <translation>{label}&#xa0;: {value}</translation>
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
        <translation>Réussis du premier coup</translation>
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation>Ne fais jamais décoller la mauvaise sorcière</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Fais rater sa falaise à une sorcière adverse</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>Perdues dans la brume</translation>
    </message>
    <message>
        <source>Pick a roll. Count back that many spaces from each witch. Do you reach a space where a witch started?</source>
        <translation>Choisis un lancer. Compte autant de cases en arrière depuis chaque sorcière. Tombes-tu sur une case de départ&#xa0;?</translation>
    </message>
    <message>
        <source>The witches have changed order. Use the rolls to count back to where each witch started.</source>
        <translation>Les sorcières ont changé d’ordre. Aide-toi des dés et compte à reculons pour trouver d’où chacune est partie.</translation>
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can&apos;t land on another witch.</source>
        <translation>Prends les lancers dans l’ordre. Ici, une sorcière ne peut pas tomber sur une autre.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Une sorcière a avancé deux fois. Additionne deux lancers.</translation>
    </message>
    <message>
        <source>A witch is standing where your witch started. Is she yours, or a different witch?</source>
        <translation>Il y a une sorcière là où était la tienne. Est-ce vraiment elle&#xa0;?</translation>
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation>Ta sorcière a-t-elle bougé&#xa0;? Les autres ont peut-être pris tous les lancers.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation>Les sorcières partent des cases colorées. Où arrive la tienne&#xa0;?</translation>
    </message>
    <message>
        <source>Follow the witches</source>
        <translation>Suis les sorcières</translation>
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation>Montre ta sorcière du doigt. Ne bouge ton doigt que quand elle avance.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the other witches.</source>
        <translation>Une de tes sorcières ne bouge jamais. Retiens sa case et surveille les autres.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Quand une sorcière saute par-dessus une autre, leur ordre change dans la file.</translation>
    </message>
    <message>
        <source>Your witch gets shoved back. Follow your witch, not the witch who shoved her.</source>
        <translation>Ta sorcière se fait bousculer. Suis-la bien, et pas celle qui l’a bousculée.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation>La sorcière qui bouscule reste sur la case. L’autre recule.</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back again. Wait until she stops.</source>
        <translation>Si une sorcière bousculée tombe sur une autre, elle recule encore. Attends qu’elle s’arrête.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>Les sorcières finissent côte à côte. Compte depuis le début de la file.</translation>
    </message>
    <message>
        <source>One of your witches moves a long way. Don&apos;t forget where your other witches are.</source>
        <translation>Une de tes sorcières va très loin. N’oublie pas celles qui restent derrière.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Deux de tes sorcières finissent côte à côte. Retiens-les ensemble.</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Suis %n sorcière pendant la danse&#xa0;: la tienne.</numerusform>
            <numerusform>Suis tes %n sorcières pendant la danse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>Tu as choisi %n sorcière de la mauvaise couleur.</numerusform>
            <numerusform>Tu as choisi %n sorcières de la mauvaise couleur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation>Bien vu&#xa0;!</translation>
    </message>
    <message>
        <source>Stop your rival</source>
        <translation>Arrête ton adversaire</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>Quelle sorcière risque de décoller&#xa0;? Fais-lui rater sa falaise.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation>Deux sorcières risquent de décoller. Un seul coup peut les arrêter toutes les deux.</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation>Rapproche la sorcière adverse de sa falaise. Puis, avec ton prochain lancer, fais-lui rater la falaise.</translation>
    </message>
    <message>
        <source>Shove your rival&apos;s witch, so that she can&apos;t reach her cliff.</source>
        <translation>Bouscule la sorcière adverse pour qu’elle ne puisse pas atteindre sa falaise.</translation>
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Stop your rival taking off until the rolls run out.</source>
        <translation>Ton adversaire n’a plus qu’une sorcière à ramener. Empêche-le de décoller tant qu’il reste des lancers.</translation>
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation>Tu as arrêté ton adversaire&#xa0;!</translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Gagne la danse</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Compte les cases jusqu’à ta falaise, et regarde ton prochain lancer.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which witch can wait until later?</source>
        <translation>Deux sorcières peuvent décoller. Laquelle peut attendre&#xa0;?</translation>
    </message>
    <message>
        <source>You could take off now, but you need to make another move first.</source>
        <translation>Tu pourrais décoller, mais il y a autre chose à faire avant.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Une sorcière bousculée recule de 7 cases. Regarde où elle tomberait&#xa0;!</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?</source>
        <translation>Si une sorcière bousculée tombe sur une autre, elle recule encore de 7 cases. Où s’arrêterait-elle&#xa0;?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Une sorcière adverse va décoller. Fais-lui d’abord rater sa falaise.</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in your way. Shove her back.</source>
        <translation>La sorcière d’un autre te gêne. Bouscule-la.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>Quelle sorcière pourrait bousculer la tienne&#xa0;? Avance d’abord celle qui te menace.</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>Parfois, le meilleur coup est celui qui ne gâche rien.</translation>
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But then that witch is out of your way!</source>
        <translation>Faire décoller la mauvaise sorcière aide ton adversaire. Mais au moins, elle ne te gêne plus&#xa0;!</translation>
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation>Pense aux sorcières neutres. Tu peux aussi les faire décoller.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>Personne n’a pu t’arrêter&#xa0;!</translation>
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation>{name} ramène une sorcière avant toi.</translation>
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation>{name} bouscule ta sorcière, et il n’y a plus de lancers.</translation>
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation>{name} avance ta sorcière, qui rate sa falaise.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Il n’y a plus de lancers, et tes sorcières ne sont pas toutes à la maison.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation>C’est parti</translation>
    </message>
    <message>
        <source>Have a good look at the witches first.</source>
        <translation>Regarde bien d’abord.</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation>Bas les masques…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation>Ouvre l’œil&#xa0;!</translation>
    </message>
    <message>
        <source>Any witch with a mark is yours.</source>
        <translation>Toute sorcière marquée est à toi.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation>Bas les masques&#xa0;!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation>Danse rapide</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Choisis %n sorcière&#xa0;: la tienne.</numerusform>
            <numerusform>Choisis tes %n sorcières.</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation>{number}.</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Les lancers&#xa0;: {rolls}. Au début&#xa0;: {witches}</translation>
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation>Prochains lancers&#xa0;: {rolls}</translation>
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation>Ne ramasse pas plus de trois aimants</translation>
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation>Pose ton aimant géant sans faire de paquet</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Fais-les tenir</translation>
    </message>
    <message>
        <source>Look for the spot that&apos;s furthest from all the magnets.</source>
        <translation>Cherche l’endroit le plus éloigné de tous les aimants.</translation>
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside the string to pull your magnet.</source>
        <translation>Essaie près de la ficelle. De l’autre côté, il n’y a pas d’aimant pour attirer le tien.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>Cette fois, il y a plus de place au milieu qu’au bord.</translation>
    </message>
    <message>
        <source>Magnets can lie close together when they&apos;re side by side. They need much more room end to end.</source>
        <translation>Côte à côte, les aimants peuvent être bien plus proches que bout à bout.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets. Place your first magnet at the edge of that gap.</source>
        <translation>Un des espaces peut accueillir deux aimants. Pose le premier au bord de cet espace.</translation>
    </message>
    <message>
        <source>A giant magnet pulls from far away. Leave lots of room around it, and rotate your magnet to fit.</source>
        <translation>Un aimant géant attire de loin. Laisse beaucoup de place autour, et tourne ton aimant dans le bon sens.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation>Un seul espace est assez grand pour ton aimant géant. Garde-le libre&#xa0;!</translation>
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet&apos;s side instead.</source>
        <translation>Un aimant géant attire surtout par les bouts. Pose plutôt ton aimant le long du géant.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Pose %n aimant sans faire de paquet.</numerusform>
            <numerusform>Pose %n aimants sans faire de paquet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t push any other magnets</source>
        <translation>Ne pousse aucun autre aimant</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Ils tiennent tous&#xa0;!</translation>
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the other magnets together. The magnet marked 1 moved first.</source>
        <translation>Ton aimant n’a pas bougé, mais les autres se sont collés à cause de lui. Le numéro 1 a bougé en premier.</translation>
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation>Trop près&#xa0;! Le numéro 1 a bougé en premier. Essaie ailleurs, ou tourne ton aimant.</translation>
    </message>
    <message>
        <source>Narrow it down</source>
        <translation>Mène l’enquête</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren&apos;t crossed out.</source>
        <translation>La meilleure carte survole à peu près la moitié des sorcières non barrées.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Jump over one possible secret witch, and land on another.</source>
        <translation>La sorcière où tombe la carte ne compte pas. Survole une sorcière non barrée, et tombe sur une autre.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation>Tombe pile sur le Départ pour avoir une question bonus.</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Prévois tes sauts pour qu’une prochaine carte tombe pile sur le Départ.</translation>
    </message>
    <message>
        <source>Your first card doesn&apos;t have to tell you anything. It just has to land in a good place.</source>
        <translation>Ta première carte n’a pas besoin de t’apprendre quelque chose. Elle doit juste tomber au bon endroit.</translation>
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Plan your next card too.</source>
        <translation>La carte qui t’en apprend le plus tombe au mauvais endroit. Pense aussi à la carte d’après.</translation>
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You&apos;ll need that card later!</source>
        <translation>Après ton saut, tu ramasses la carte du cadre vert. Tu en auras besoin plus tard&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>Trouve à coup sûr les deux sorcières secrètes en %n carte au plus.</numerusform>
            <numerusform>Trouve à coup sûr les deux sorcières secrètes en %n cartes au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Ne joue que %n carte</numerusform>
            <numerusform>Ne joue que %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the secret witches! No other pair fits the clues.</source>
        <translation>Trouvées&#xa0;! Seules ces sorcières vont avec les indices.</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>Tu n’as plus de cartes, et il reste %n paire possible.</numerusform>
            <numerusform>Tu n’as plus de cartes, et il reste %n paires possibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Compte les sorcières</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Commence par l’indice qui a le plus grand nombre.</translation>
    </message>
    <message>
        <source>Have you found all the secret witches in a row of beads? Then rule out that row&apos;s other witches.</source>
        <translation>Tu as trouvé toutes les sorcières secrètes d’une rangée de perles&#xa0;? Alors élimine le reste de la rangée.</translation>
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation>Deux indices couvrent presque les mêmes sorcières, mais leurs nombres sont différents. Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>A secret witch doesn&apos;t have to be in a row of beads.</source>
        <translation>Une sorcière secrète n’est pas forcément dans une rangée de perles.</translation>
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation>Sur chaque rangée de perles, le nombre dit combien de sorcières secrètes s’y cachent.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>Parmi les sorcières éclairées, exactement %n est secrète.</numerusform>
            <numerusform>Parmi les sorcières éclairées, exactement %n sont secrètes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation>Devine sans te tromper</translation>
    </message>
    <message>
        <source>Land on Start and ask an extra question</source>
        <translation>Tombe sur le Départ et pose une question bonus</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Devine les sorcières</translation>
    </message>
    <message>
        <source>Look for a clue with all its witches crossed out except one.</source>
        <translation>Cherche un indice où une seule sorcière n’est pas barrée.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Il y a plus d’indices que de sorcières secrètes. Regarde où deux indices se recouvrent.</translation>
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation>Les sorcières secrètes sont peut-être voisines.</translation>
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation>Un indice continue après le Départ. Regarde des deux côtés.</translation>
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation>Chaque sorcière secrète doit être dans deux rangées de perles à la fois.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches who aren&apos;t crossed out.</source>
        <translation>Commence par l’indice qui a le moins de sorcières non barrées.</translation>
    </message>
    <message>
        <source>Find rows of beads that share no witches. Each of those rows has its own secret witch.</source>
        <translation>Cherche des rangées de perles sans sorcière en commun. Chaque rangée cache sa propre sorcière secrète.</translation>
    </message>
    <message>
        <source>The witch who&apos;s in the most clues may not be a secret witch. Start with clues that don&apos;t overlap.</source>
        <translation>La sorcière présente dans le plus d’indices n’est pas forcément secrète. Commence par les indices qui ne se recouvrent pas.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>Chaque rangée de perles cache au moins une sorcière secrète.</translation>
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation>Ces sorcières vont avec tous les indices&#xa0;!</translation>
    </message>
    <message>
        <source>You didn&apos;t pick any of the lit-up witches. At least one is a secret witch.</source>
        <translation>Au moins une des sorcières éclairées est secrète. Tu n’en as choisi aucune.</translation>
    </message>
    <message>
        <source>You picked a witch who&apos;s crossed out.</source>
        <translation>Tu as choisi une sorcière barrée.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation>Le murmure</translation>
    </message>
    <message>
        <source>After a no, Hush still wouldn&apos;t know both secret witches. So the answer he heard was yes.</source>
        <translation>Avec un «&#xa0;non&#xa0;», Chut ne connaîtrait pas encore les deux sorcières secrètes. Il a donc entendu «&#xa0;oui&#xa0;».</translation>
    </message>
    <message>
        <source>After a yes, Hush still wouldn&apos;t know both secret witches. So the answer he heard was no.</source>
        <translation>Avec un «&#xa0;oui&#xa0;», Chut ne connaîtrait pas encore les deux sorcières secrètes. Il a donc entendu «&#xa0;non&#xa0;».</translation>
    </message>
    <message>
        <source>Did Hush hear yes or no each time? Try both answers, and see which fits what he says.</source>
        <translation>À chaque question, Chut a-t-il entendu oui ou non&#xa0;? Essaie les deux, et compare avec ce qu’il dit.</translation>
    </message>
    <message>
        <source>The beads alone aren&apos;t enough. What do you learn from what Hush says?</source>
        <translation>Les perles ne suffisent pas. Que révèlent les paroles de Chut&#xa0;?</translation>
    </message>
    <message>
        <source>These witches fit the beads, but they don&apos;t fit what Hush said.</source>
        <translation>Ces sorcières vont avec les perles, mais pas avec ce que Chut a dit.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Il y a %n sorcière secrète.</numerusform>
            <numerusform>Il y a %n sorcières secrètes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>Choisis %n sorcière qui va avec tous les indices.</numerusform>
            <numerusform>Choisis les %n sorcières qui vont avec tous les indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both secret witches!”</source>
        <translation>Chut pose une question sur la sorcière {witch} et dit&#xa0;: «&#xa0;Ça y est, je connais les deux&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don&apos;t know the whole pair.”</source>
        <translation>Chut pose une question sur la sorcière {witch} et dit&#xa0;: «&#xa0;Je ne connais toujours pas les deux.&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>Il reste %n paire possible.</numerusform>
            <numerusform>Il reste %n paires possibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Cartes jouées&#xa0;: {count} sur {most}</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>Ramène encore %n sorcière avant la fin des lancers. Ne laisse pas un adversaire gagner avant toi&#xa0;!</numerusform>
            <numerusform>Ramène encore %n sorcières avant la fin des lancers. Ne laisse pas un adversaire gagner avant toi&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Try rotating your magnet. It needs less room when it points the right way.</source>
        <translation>Essaie de tourner ton aimant. Dans le bon sens, il lui faut moins de place.</translation>
    </message>
    <message>
        <source>The biggest gap isn&apos;t always best. Try the smaller gaps too. You may need to rotate your magnet.</source>
        <translation>Le plus grand espace n’est pas toujours le bon. Essaie aussi les plus petits. Il faudra peut-être tourner ton aimant.</translation>
    </message>
    <message>
        <source>Solve it first time, with Fast dance</source>
        <translation>Réussis du premier coup en danse rapide</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation>Regarde&#xa0;!</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Analyse de la partie…</translation>
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation>Le début</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Tour {turn} sur {turns}</translation>
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation>Appuie sur Lecture, ou choisis un moment ci-dessous.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation>L’équipe fait une erreur</translation>
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation>{name} fait une erreur</translation>
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation>{name} trouve un super coup</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>Personne n’a fait d’erreur&#xa0;!</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>Tu n’as fait aucune erreur&#xa0;!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Tour précédent</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Moment précédent</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Moment suivant</translation>
    </message>
    <message>
        <source>Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and down arrow keys skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation>La barre d’espace lance ou arrête la lecture. Les flèches gauche et droite passent d’un tour à l’autre. Les flèches haut et bas passent d’un coup à l’autre. Page précédente et Page suivante mènent aux moments marqués.</translation>
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation>Voir les chances de gagner</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>If you play from here, the new game won&apos;t count in the stats.</source>
        <translation>Si tu joues à partir d’ici, la nouvelle partie ne comptera pas dans les stats.</translation>
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation>{chance} de chances de gagner</translation>
    </message>
    <message>
        <source>Try this turn again</source>
        <translation>Rejouer ce tour</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation>Fil de la partie</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Peux-tu trouver un meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Voilà un meilleur coup.</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>Oui, c’est un bon coup&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation>Presque&#xa0;!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Retour au replay</translation>
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation>Finis d’abord cette partie. Le replay dévoilerait ses secrets.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hou&#xa0;! C’était moi&#xa0;?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Et sans mes lunettes&#xa0;!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hourra&#xa0;! On joue à quoi&#xa0;?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Nom d’une plume&#xa0;!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mes lunettes étaient à l’envers&#xa0;!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oups. Ce n’est pas le loto&#xa0;?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hou&#xa0;! C’est mon anniversaire&#xa0;?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Je te prête mes lunettes&#xa0;?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Pas grave. J’ai déjà oublié&#xa0;!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Croâ&#xa0;! Je l’avais prédit.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Je le note. Deux fois.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Admirez ce bec magnifique&#xa0;!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ma boule de cristal est sale.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Je vais manger cette page.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Croâ&#xa0;! J’ai bu mon encre&#xa0;!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Je l’ai lu dans ma soupe.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Je prédis un oups. Trop tard&#xa0;!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hum. Comment s’écrit patatras&#xa0;?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Quel flair&#xa0;! Un biscuit&#xa0;!</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Vite, prévenez les lapins&#xa0;!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Même ma queue applaudit&#xa0;!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Pas un mot aux lapins&#xa0;!</translation>
    </message>
    <message>
        <source>Achoo! My sniffer&apos;s not working!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Atchoum&#xa0;! Truffe en panne&#xa0;!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>C’est une idée de ma queue.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Snif, snif. Ça sent la gaffe&#xa0;!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Moi&#xa0;? Je me brosse les poils.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Miam&#xa0;! Ça sent bon la saucisse.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Plouf&#xa0;! Ça vaut une sieste.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Youpi. Tarte à la boue pour tous&#xa0;!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>J’en roterais de joie.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oh. Splotch.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Je veux mon doudou de boue.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oups. Je regardais une mouche.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Coâ. Je n’ai même pas bougé.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Un câlin gluant&#xa0;?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ouaaah. Qui a fait plouf&#xa0;?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ronron. Tu peux me caresser.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Facile. D’une seule patte.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Qu’on m’apporte mon poisson&#xa0;!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Miaou&#xa0;! C’était exprès.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>C’est pire que le bain&#xa0;!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Je retourne dans mon carton.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Charmant. Et la crème&#xa0;?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Moi, sourire&#xa0;? C’est ma moustache.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Même les chats tombent du canapé.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hiii&#xa0;! Encore, encore&#xa0;!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Et la tête en bas&#xa0;!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Flap, flap, flap&#xa0;! Youhou&#xa0;!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hiii&#xa0;! Un nœud aux oreilles&#xa0;!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oups, oups, oups là&#xa0;!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>À l’envers, c’était super&#xa0;!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>J’ai tout, tout, tout entendu&#xa0;!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hi hi&#xa0;! Ça me chatouille&#xa0;!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Essaie la tête en bas&#xa0;!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Couac&#xa0;! Prévenez la gazette&#xa0;!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ça alors&#xa0;! Mon bonnet&#xa0;!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Si les canards savaient ça&#xa0;!</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hi hi&#xa0;! Coucou, me voilà&#xa0;!</translation>
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oh&#xa0;! J’ai failli m’éteindre.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>On se perd&#xa0;? Suis ma lumière&#xa0;!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Le compte est bon.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Zut. J’ai oublié la retenue.</translation>
    </message>
    <message>
        <source>I&apos;m counting. That makes one oops.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>J’ai compté. Ça fait un oups.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Un filon d’argent&#xa0;!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ouille. Qui a mis ça là&#xa0;?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ça s’entend sous terre.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Pssst. Je crie hourra tout bas.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Bêêê&#xa0;! Euh, je veux dire chut.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Motus et bouche cousue.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Trois cents ans, et je danse encore&#xa0;!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Nom d’un balai&#xa0;!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Gare à tes pieds, mon trésor.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>La partie est déjà finie.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back.</source>
        <translation>Tu ne peux pas annuler ce coup.</translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>Une partie accepte %n joueur au plus, pas {count}.</numerusform>
            <numerusform>Une partie accepte %n joueurs au plus, pas {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation>Deux joueurs ont la même couleur.</translation>
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>Ce jeu se joue de {fewest} à %n joueur, pas à {count}.</numerusform>
            <numerusform>Ce jeu se joue de {fewest} à %n joueurs, pas à {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>Il n’y a aucun coup à annuler.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back, because it gave away a secret.</source>
        <translation>Tu ne peux pas annuler ce coup&#xa0;: il a dévoilé un secret.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; can&apos;t be used with the option &quot;together&quot;.</source>
        <translation>L’option &quot;{name}&quot; est incompatible avec &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot; indique une couleur que personne ne joue&#xa0;: {colour}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <extracomment>The title of the sheet, and its button.</extracomment>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The language of the computer.</extracomment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>About this app.</extracomment>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Ouvrir le journal</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A speed.</extracomment>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A speed.</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation>Vitesse du jeu</translation>
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation>Les ordis attendent que tu appuies sur Continuer</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation>Volume des effets</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation>Volume de la voix</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation>Volume de la musique</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation>Voir les secrets sans maintenir l’appui</translation>
    </message>
    <message>
        <source>Your screen reader&apos;s speed</source>
        <translation>Vitesse du lecteur d’écran</translation>
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation>Durée d’affichage des couleurs</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Son</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation>Son plus aigu quand l’aimant attire plus fort</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation>Règles</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation>Quelle partie&#xa0;?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation>Variantes ({count})</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game&apos;s rules.</extracomment>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translation>Ajoute d’abord un joueur.</translation>
    </message>
    <message>
        <source>House rules are on. Press here to turn them off.</source>
        <translation>Des variantes sont activées. Appuie ici pour les enlever.</translation>
    </message>
    <message>
        <source>Add another person or a computer player first.</source>
        <translation>Ajoute d’abord un autre joueur&#xa0;: une personne ou un ordi.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Conseils pour tous</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation>Jouer en duo</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation>Ordi</translation>
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation>Qui d’autre&#xa0;?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>Jouer sans {name}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>On an empty place at the table.</extracomment>
        <translation>Je joue</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation>C’est complet. Jouez en duo, ou retirez un joueur.</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>En jeu&#xa0;: {names}</translation>
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation>Quel niveau pour {name}&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <extracomment>Minutes.</extracomment>
        <translation>
            <numerusform>%n min</numerusform>
            <numerusform>%n min</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>Dans cette partie</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Qui commence&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation>Oui</translation>
    </message>
    <message>
        <source>To add a voice, install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Pour ajouter une voix, installe les paquets speech-dispatcher et espeak-ng.</translation>
    </message>
    <message>
        <source>Add a voice under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Ajoute une voix dans Réglages Système &gt; Accessibilité &gt; Contenu énoncé.</translation>
    </message>
    <message>
        <source>Add a voice in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Ajoute une voix dans Windows&#xa0;: Paramètres &gt; Heure et langue &gt; Voix.</translation>
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation>Appuie sur le bouton orange.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so it can&apos;t read aloud.</source>
        <translation>Cet ordinateur n’a pas de voix pour cette langue&#xa0;: il ne peut pas lire tout haut.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I&apos;ll read it to you.</source>
        <translation>Bonjour&#xa0;! Pointe ce que tu veux sur l’écran, et je te le lis.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation>Bien essayé&#xa0;!</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as &quot;Mia: 2, Leo: 1&quot;.</extracomment>
        <translation>Parties gagnées&#xa0;: {tally}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>This game was opened from a file, so it doesn&apos;t count in the stats.</source>
        <translation>Cette partie vient d’un fichier, donc elle ne compte pas dans les stats.</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>{name}, tu annules ton dernier coup&#xa0;?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>{name} peut annuler ce coup&#xa0;? Tout le monde doit être d’accord.</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>La partie compte toujours, mais ne rapportera pas d’étoile.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer&apos;s last move again.</extracomment>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation>Partez&#xa0;!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>Le chrono est arrêté. On y va, {name}&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} réfléchit…</translation>
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation>Ça va être à {name}. On continue&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Ça va être à {name}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>Un conseil est prêt.</translation>
    </message>
    <message>
        <source>Who goes first? Let&apos;s toss a coin!</source>
        <translation>Qui commence&#xa0;? Pile ou face&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Personne ne gagne.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation>{name} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} win.</source>
        <translation>Égalité&#xa0;! {names} gagnent.</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation>{name} commence&#xa0;!</translation>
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
        <translation>Saute-mouton</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Dernière ligne droite</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Place, place&#xa0;!</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pas si vite&#xa0;!</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Dans la brume</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Jouer des coudes</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Gentille bousculade</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Chassé-croisé</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>À la queue leu leu</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Un balai emprunté</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>C’est bien toi&#xa0;?</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ôte-toi de là</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Boing, boing</translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pieds légers</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Gare aux racines</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Au fond du puits</translation>
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Deux par deux</translation>
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Le grand détour</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>À pas de loup</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Écho</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La tête dans les nuages</translation>
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>L’air des cimes</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pas question&#xa0;!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Écran de fumée</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La dernière valse</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La nuit de Walpurgis</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Encore une petite place</translation>
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Un petit tour</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Trop beau pour être vrai</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La mauvaise clairière</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Le géant endormi</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Entre les rochers</translation>
    </message>
    <message>
        <source>Your own giant magnet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Un géant rien qu’à toi</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Retiens ton souffle</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Il n’en reste qu’une</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>À un cheveu</translation>
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La commère</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Joncs et roseaux</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Feu follet</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>De pierre en pierre</translation>
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sous le chêne</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Trois dans le noir</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tout ce qui brille</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sac de nœuds</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La préférée de Boulier</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La carte qui brille</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Trois pépites</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Après le virage</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ça y est, je sais&#xa0;!</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Regarde avant de sauter</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Chut le sait</translation>
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Presque pas de croix</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sur le fil</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Le grand élan</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Je ne sais toujours pas</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Le nœud des sorcières</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Le dernier bouillon</translation>
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Le dernier secret</translation>
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Le compte est bon</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>Niveau suivant&#xa0;: Moyen</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>Niveau suivant&#xa0;: Difficile</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button, after a team has lost.</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>Une étoile pour avoir joué ensemble</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>Deux étoiles pour la victoire</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation>Quel niveau&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Et si tu essayais ce coup&#xa0;?</translation>
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation>Des sorcières prises au hasard sont les plus dures à deviner.</translation>
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation>C’est la question qui t’en apprend le plus, et personne d’autre ne voit la réponse.</translation>
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation>Tu as assez d’indices pour trouver les sorcières secrètes.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Seules ces sorcières vont avec tous les indices.</translation>
    </message>
    <message>
        <source>These witches fit all the clues, but so do other witches. Take a chance!</source>
        <translation>Ces sorcières vont avec tous les indices, mais d’autres aussi. Tente ta chance&#xa0;!</translation>
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation>Il te faut plus d’indices. Une erreur aide le Maître.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Cette carte tombe sur le Départ&#xa0;: tu as une question bonus.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>WAZ ou pas, c’est la carte qui t’en apprend le plus.</translation>
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation>Une autre carte t’en dirait plus, mais aiderait aussi tes adversaires.</translation>
    </message>
    <message>
        <source>No card tells you anything new. This card is the safest.</source>
        <translation>Aucune carte ne t’apprend quoi que ce soit. Celle-ci est la moins risquée.</translation>
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation>Cette carte tombe sur le Départ&#xa0;: l’équipe a une question bonus.</translation>
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation>C’est la question la plus utile pour l’équipe.</translation>
    </message>
    <message>
        <source>Another card would tell you more now, but playing this card will help you later.</source>
        <translation>Une autre carte t’en dirait plus, mais celle-ci prépare mieux la suite.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Toutes les cartes feraient gagner le Maître. Devine maintenant&#xa0;!</translation>
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation>Laisse d’abord le joueur suivant deviner.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>Ce sont forcément elles&#xa0;!</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>Dernière chance&#xa0;! Courage&#xa0;!</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>On en sait assez&#xa0;!</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>Cherchons encore&#xa0;!</translation>
    </message>
    <message>
        <source>Let&apos;s keep going!</source>
        <translation>Continuons&#xa0;!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Ce n’est pas encore sûr.</translation>
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>Follow the clues, and find the Master&apos;s secret witches!</source>
        <translation>Suis les indices et trouve les sorcières secrètes du Maître&#xa0;!</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Les cartes sont distribuées.</translation>
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation>{name} choisit les sorcières secrètes.</translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} joue le {card}&#xa0;: WAZ&#xa0;! Il reste %n possibilité.</numerusform>
            <numerusform>{name} joue le {card}&#xa0;: WAZ&#xa0;! Il reste %n possibilités.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} joue le {card}&#xa0;: pas de WAZ. Il reste %n possibilité.</numerusform>
            <numerusform>{name} joue le {card}&#xa0;: pas de WAZ. Il reste %n possibilités.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation>{name} joue le {card} et n’apprend rien.</translation>
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation>{name} passe par le Départ, donc {master} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} pose une question en secret sur la sorcière {witch}.</translation>
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation>{name} ne pose pas de question.</translation>
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation>{name} devine juste et marque 5 points.</translation>
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation>{name} se trompe, donc {master} marque 2 points.</translation>
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation>C’est faux, donc {master} marque 2 points.</translation>
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation>La carte atteint le Départ, donc {master} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{name} doesn&apos;t guess.</source>
        <translation>{name} ne fait pas de proposition.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation>{name} pose une question sur la sorcière {witch}. C’est oui.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation>{name} pose une question sur la sorcière {witch}. C’est non.</translation>
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation>{name} devine juste, et l’équipe marque 5 points.</translation>
    </message>
    <message>
        <source>{name} guesses right, but it&apos;s too early to win.</source>
        <translation>{name} devine juste, mais il est trop tôt pour gagner.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for a WAZ, and wins the game!</source>
        <translation>{name} obtient un WAZ, et c’est le point de la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation>{name} a une idée, et laisse le joueur suivant deviner.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Avec &quot;together&quot; à &quot;{level}&quot;, l’option &quot;{name}&quot; ne peut valoir que {value}.</translation>
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation>Il faut d’abord distribuer les cartes.</translation>
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation>Le Maître doit d’abord choisir les sorcières secrètes.</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>Joue d’abord une carte.</translation>
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation>Ta carte est sur le Départ. Pose une question sur une sorcière, ou passe.</translation>
    </message>
    <message>
        <source>You&apos;ve played your card. Guess, or end your turn.</source>
        <translation>Tu as joué ta carte. Devine, ou finis ton tour.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; can&apos;t include a permanent Master, because the Master plays no cards.</source>
        <translation>&quot;little_ones&quot; ne peut pas désigner un Maître permanent, qui ne joue pas de cartes.</translation>
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>Le Maître n’a pas de cartes, et chaque autre joueur reçoit %n carte.</numerusform>
            <numerusform>Le Maître n’a pas de cartes, et chaque autre joueur reçoit %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation>Trop de cartes de même valeur ont été distribuées.</translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>Choisis exactement %n sorcière.</numerusform>
            <numerusform>Choisis exactement %n sorcières différentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You don&apos;t have that card.</source>
        <translation>Tu n’as pas cette carte.</translation>
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation>Tu ne peux deviner qu’une fois par tour.</translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Pour deviner à nouveau, attends qu’une carte atteigne le Départ.</translation>
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation>Tours par bonne proposition</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation>Quelqu’un avait déjà fait cette proposition.</translation>
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation>Un indice avait déjà éliminé une de ces sorcières.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Ces sorcières n’allaient pas avec tous les indices.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>C’était trop tôt pour deviner. Il restait %n possibilité.</numerusform>
            <numerusform>C’était trop tôt pour deviner. Il restait %n possibilités.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation>Ici, une erreur ferait gagner le Maître.</translation>
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation>Il fallait deviner. Une seule proposition allait avec les indices.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Cette carte atteint le Départ, donc le Maître gagne.</translation>
    </message>
    <message>
        <source>This card couldn&apos;t tell you much that was new.</source>
        <translation>Cette carte ne pouvait pas t’apprendre grand-chose.</translation>
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation>Une autre carte t’en aurait appris plus.</translation>
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation>Une question bonus t’aurait appris quelque chose.</translation>
    </message>
    <message>
        <source>This question couldn&apos;t tell you much that was new.</source>
        <translation>Cette question ne pouvait pas t’apprendre grand-chose.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Seules ces sorcières vont avec tous les indices.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>WAZ ou pas, c’est la carte qui t’en apprend le plus.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you a lot.</source>
        <translation>WAZ ou pas, cette carte t’en apprend beaucoup.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Cette carte tombe sur le Départ&#xa0;: tu as une question bonus.</translation>
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation>C’est la question qui t’en apprend le plus.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It&apos;s too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation>C’est trop tôt pour deviner. Il te faut plus d’indices. Appuie sur la flèche de retour.</translation>
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation>Hou-hou&#xa0;! Tu as le jaune. Voici tes cartes.</translation>
    </message>
    <message>
        <source>The fox is the Master. He&apos;s picked 2 secret witches out of these 20. Can you find them?</source>
        <translation>Le renard est le Maître. Il a choisi 2 sorcières secrètes parmi ces 20. Sauras-tu les trouver&#xa0;?</translation>
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation>Les cartes sautent autour du cercle et demandent&#xa0;: «&#xa0;Ai-je survolé une sorcière secrète&#xa0;?&#xa0;» Joue ton 3.</translation>
    </message>
    <message>
        <source>Let&apos;s start with a small jump, over just two witches. Play your 3.</source>
        <translation>Commençons par un petit saut, par-dessus deux sorcières. Joue ton 3.</translation>
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She&apos;s witch 1 or witch 2.</source>
        <translation>WAZ veut dire oui&#xa0;! Tu as survolé une sorcière secrète. C’est la 1 ou la 2.</translation>
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!</source>
        <translation>{rival} joue une carte, qui saute depuis la tienne. Écoute le chaudron&#xa0;!</translation>
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren&apos;t secret witches.</source>
        <translation>Pas de WAZ, juste des bulles. Les sorcières 4 à 10 ne sont donc pas secrètes.</translation>
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation>En partie classique, seul le dernier indice reste sur la table. À toi de retenir les autres&#xa0;!</translation>
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon space. Which of your cards lands there?</source>
        <translation>Une surprise t’attend si tu tombes pile sur le Départ, la case avec la lune. Quelle carte t’y emmène&#xa0;?</translation>
    </message>
    <message>
        <source>That card doesn&apos;t reach Start. Count the spaces from the last card played to Start.</source>
        <translation>Cette carte s’arrête trop tôt. Compte les cases depuis la dernière carte jouée jusqu’au Départ.</translation>
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren&apos;t secret witches. But reaching Start gives the Master a point!</source>
        <translation>Pas de WAZ&#xa0;: les sorcières 12 à 20 ne sont pas secrètes. Mais atteindre le Départ donne un point au Maître&#xa0;!</translation>
    </message>
    <message>
        <source>Here&apos;s your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.</source>
        <translation>Voici ta surprise&#xa0;: une question bonus&#xa0;! Laquelle est secrète, la 1 ou la 2&#xa0;? Appuie sur la sorcière 1.</translation>
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation>Le WAZ venait de la 1 ou de la 2. Vérifie l’une des deux&#xa0;: appuie sur la sorcière 1.</translation>
    </message>
    <message>
        <source>It isn&apos;t witch 1. So the WAZ came from witch 2. She&apos;s a secret witch!</source>
        <translation>Ce n’est pas la 1. Le WAZ venait donc de la 2. C’est une sorcière secrète&#xa0;!</translation>
    </message>
    <message>
        <source>Who&apos;s the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation>Qui est l’autre sorcière secrète&#xa0;? Aucune carte n’a encore survolé la 3.</translation>
    </message>
    <message>
        <source>No card has jumped over witch 11, either. Witch 3 or 11 is a secret witch. Wait for another clue.</source>
        <translation>Aucune carte n’a survolé la 11 non plus. La 3 ou la 11 est donc une sorcière secrète. Attendons un autre indice.</translation>
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation>{rival} joue une carte, et essaie de deviner…</translation>
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too.</source>
        <translation>La 2 et la 3&#xa0;? Raté&#xa0;! Le Maître marque 2 points. Mais une erreur, c’est aussi un indice.</translation>
    </message>
    <message>
        <source>Now you know enough to guess! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation>Maintenant, tu peux trouver&#xa0;! Appuie sur le point d’interrogation en bas. Puis choisis les deux sorcières secrètes.</translation>
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation>Réfléchis bien. La 2 est secrète. L’autre est la 3 ou la 11, et la 3, c’était faux.</translation>
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation>Tu marques 5 points, et ton pion atteint le drapeau&#xa0;! Dans une vraie partie, le drapeau est plus loin.</translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Sorcières secrètes</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Saute et demande</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Pas de WAZ</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Passer par le Départ</translation>
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation>La question bonus</translation>
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Deviner</translation>
    </message>
    <message>
        <source>You found both witches. You&apos;re ready for a real game!</source>
        <translation>Tu as trouvé les deux sorcières. Tu peux jouer pour de vrai&#xa0;!</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation>Trouve les sorcières secrètes</translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>Le Maître choisit %n sorcière secrète parmi 20. Les autres la cherchent à tour de rôle. Le Maître ne joue pas de cartes&#xa0;: il donne les indices.</numerusform>
            <numerusform>Le Maître choisit %n sorcières secrètes parmi 20. Les autres les cherchent à tour de rôle. Le Maître ne joue pas de cartes&#xa0;: il donne les indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Joue une carte</translation>
    </message>
    <message>
        <source>Your card&apos;s number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation>Le nombre sur ta carte dit de combien de cases elle saute, depuis la dernière carte. Elle interroge les sorcières survolées. Un 4 saute ainsi de la sorcière 4 à la 8, et interroge la 5, la 6 et la 7. Puis tu ramasses l’ancienne carte.</translation>
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation>WAZ ou pas WAZ</translation>
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation>Si ta carte survole au moins une sorcière secrète, le chaudron rugit WAZ&#xa0;! Sinon, il fait juste des bulles.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Bon à savoir</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Passer par le Départ</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation>Quand une carte atteint ou dépasse le Départ, le Maître marque 1 point. Si ta carte tombe pile dessus, tu peux poser une question bonus sur une sorcière. Tout le monde entend la question, mais la réponse n’est que pour toi.</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Deviner</translation>
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you&apos;re right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn&apos;t say which witch was wrong.</source>
        <translation>Tu peux deviner une fois par tour, tant que le joueur suivant n’a pas joué. Choisis toutes les sorcières secrètes. Si c’est juste, tu marques 5 points et une nouvelle manche commence. Sinon, le Maître marque 2 points, sans dire où est l’erreur.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>Ton pion avance autour du cercle quand tu marques. Le premier à %n point gagne.</numerusform>
            <numerusform>Ton pion avance autour du cercle quand tu marques. Le premier à %n points gagne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you&apos;re all one team. You share one cone, and win or lose together. Talk it over! This way to play isn&apos;t in the printed rules.</source>
        <translation>Le Vieux Baraz est le Maître, et vous formez une équipe. Vous avez un seul pion, et vous gagnez ou perdez ensemble. Discutez entre vous&#xa0;! Ce mode n’est pas dans les règles d’origine.</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody sees the answer.</source>
        <translation>Quand une carte atteint ou dépasse le Départ, le Vieux Baraz marque 1 point. Si ta carte tombe pile dessus, tu peux poser une question bonus sur une sorcière. Tout le monde voit la réponse.</translation>
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you&apos;re right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation>Tu peux deviner une fois par tour. Choisis toutes les sorcières secrètes. Si c’est juste, l’équipe marque 5 points et le Vieux Baraz choisit d’autres sorcières. Sinon, il marque 2 points.</translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>Le drapeau est à %n point. Arrivez-y avant le Vieux Baraz pour gagner ensemble.</numerusform>
            <numerusform>Le drapeau est à %n points. Arrivez-y avant le Vieux Baraz pour gagner ensemble.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>Tout le monde a %n carte, sauf le Maître.</numerusform>
            <numerusform>Tout le monde a %n cartes, sauf le Maître.</numerusform>
        </translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation>Un bout de chou a un pion étoilé, et marque 1 point chaque fois que sa carte fait WAZ.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Un bout de chou ne peut pas gagner avant que les autres aient joué deux tours.</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Le Vieux Baraz reste le Maître toute la partie. Il faut arriver au drapeau avant lui&#xa0;!</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation>Chaque indice dit exactement combien de sorcières secrètes la carte a survolées.</translation>
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation>Seul le dernier indice reste sur la table, alors retiens les autres&#xa0;!</translation>
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation>Les sorcières vont de 1 à 20, dans le sens des aiguilles d’une montre.</translation>
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.</source>
        <translation>Les cartes vont de 3 à 10. Il y a trois 6, trois 7, et deux de chacune des autres.</translation>
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation>Tout le monde voit tes cartes, sous ton nom.</translation>
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation>La réponse à une question bonus est oui ou non.</translation>
    </message>
    <message>
        <source>You can guess before or after you play your card. If you guess first and you&apos;re wrong, you still play your card.</source>
        <translation>Tu peux deviner avant ou après avoir joué ta carte. Après une erreur, tu joues quand même ta carte si ce n’est pas déjà fait.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player&apos;s card jumps from Start.</source>
        <translation>Qui devine juste devient le Maître et donne ses cartes à l’ancien Maître. La carte suivante saute depuis le Départ.</translation>
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation>Après une bonne proposition, la carte suivante saute depuis le Départ.</translation>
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
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation>Sorcières secrètes</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Trois (difficile)</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Points pour gagner</translation>
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation>Le drapeau montre jusqu’où ton pion doit aller pour gagner.</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Ne pas deviner au hasard</translation>
    </message>
    <message>
        <source>After a wrong guess, you can&apos;t guess until a card reaches Start.</source>
        <translation>Après une erreur, attends qu’une carte atteigne le Départ pour deviner.</translation>
    </message>
    <message>
        <source>Show all clues</source>
        <translation>Montrer tous les indices</translation>
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation>Les indices restent sur la table, et tu peux marquer les sorcières.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Tous contre Baraz</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Soyez Maître à tour de rôle.</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Un seul pion pour gagner ou perdre ensemble.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Le premier à 10 points gagne.</translation>
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation>Un conseil choisit une carte ou une proposition d’après tous les indices.</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation>Vieux Baraz</translation>
    </message>
    <message>
        <source>Who&apos;s the first Master?</source>
        <translation>Qui est Maître en premier&#xa0;?</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Le Vieux Baraz reste le Maître. Arrive au drapeau avant lui&#xa0;!</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation>{witch}, choisie</translation>
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation>Départ atteint&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation>Personne n’a trouvé ces sorcières&#xa0;!</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Raté&#xa0;!</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron&apos;s roar for yes. Keep it.</extracomment>
        <translation>WAZ&#xa0;!</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron&apos;s no. Keep &quot;WAZ&quot;.</extracomment>
        <translation>Pas de WAZ</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep &quot;WAZ&quot;.</extracomment>
        <translation>{count} WAZ&#xa0;!</translation>
    </message>
    <message>
        <source>See your secret witches</source>
        <translation>Voir tes sorcières secrètes</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers&apos; turns.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation>Appuie sur le chaudron pour répondre.</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, appuie sur le chaudron&#xa0;!</translation>
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation>Voici tes sorcières secrètes.</translation>
    </message>
    <message>
        <source>Show all clues once</source>
        <translation>Voir les indices une fois</translation>
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation>Perles&#xa0;: WAZ. Croix&#xa0;: pas de WAZ.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, marquée d’une étoile</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, marquée d’une croix</translation>
    </message>
    <message>
        <source>The Master is picking the secret witches.</source>
        <translation>Le Maître choisit les sorcières secrètes.</translation>
    </message>
    <message>
        <source>Pick in secret</source>
        <translation>Choisir en secret</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation>Tout le monde voit&#xa0;! Appuie d’abord sur «&#xa0;Choisir en secret&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, tu es le Maître&#xa0;! Choisis %n sorcière secrète.</numerusform>
            <numerusform>{name}, tu es le Maître&#xa0;! Choisis %n sorcières secrètes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Au hasard</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, choisis %n sorcière secrète.</numerusform>
            <numerusform>{name}, choisis %n sorcières secrètes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master&apos;s secret witches.</extracomment>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}, propose %n sorcière.</numerusform>
            <numerusform>{name}, propose %n sorcières.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>Choisis %n sorcière. Si c’est faux, c’est perdu&#xa0;!</numerusform>
            <numerusform>Choisis %n sorcières. Si c’est faux, c’est perdu&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>That&apos;s my guess</source>
        <translation>Je propose ça</translation>
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation>Joue le {number}.</translation>
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation>Choisis les sorcières {witches}.</translation>
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation>Vérifie la sorcière {witch}.</translation>
    </message>
    <message>
        <source>Skip the question.</source>
        <translation>Ne pose pas de question.</translation>
    </message>
    <message>
        <source>Don&apos;t guess yet.</source>
        <translation>Ne devine pas tout de suite.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation>La carte a-t-elle survolé une sorcière secrète&#xa0;?</translation>
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation>On mélange les cartes…</translation>
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation>Pour deviner, appuie sur le point d’interrogation en bas.</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>Dernière chance, {name}&#xa0;! Devine.</translation>
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation>{friend} a une idée. {name}, devine ou joue.</translation>
    </message>
    <message>
        <source>Show the idea</source>
        <translation>Voir l’idée</translation>
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation>{name}, vérifie une sorcière en secret.</translation>
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation>{name}, vérifie une sorcière.</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, tu veux deviner&#xa0;?</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Deviner</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation>{name} devine</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>Points&#xa0;: {score} sur {goal}</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 par WAZ</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Can&apos;t guess yet</source>
        <translation>Attends pour deviner</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn&apos;t want to guess yet.</extracomment>
        <translation>Pas encore</translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>Carte {number}. Tu en as %n.</numerusform>
            <numerusform>Carte {number}. Tu en as %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>{space}. The last card played is here. Its number is {number}.</source>
        <translation>{space}. La dernière carte jouée, un {number}, est ici.</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} joue le {card}.</translation>
    </message>
    <message>
        <source>{witch} ({number})</source>
        <extracomment>A witch&apos;s card, as a screen reader names it.</extracomment>
        <translation>{witch} ({number})</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The space where the circle begins.</extracomment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <extracomment>A label for a run of witches, by their numbers.</extracomment>
        <translation>{first} à {last}</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation>{first} jusqu’à {last}</translation>
    </message>
    <message>
        <source>The card asks about witches {first} to {last}.</source>
        <translation>La carte interroge les sorcières {first} à {last}.</translation>
    </message>
    <message>
        <source>The card asks about witch {first}.</source>
        <translation>La carte interroge la sorcière {first}.</translation>
    </message>
    <message>
        <source>The card asks about witches {first} round to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation>La carte interroge les sorcières {first} à {last}, en passant par le Départ.</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>WAZ&#xa0;! Exactement %n d’entre elles est secrète.</numerusform>
            <numerusform>WAZ&#xa0;! Exactement %n d’entre elles sont secrètes.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ! The card jumped over at least one secret witch.</source>
        <translation>WAZ&#xa0;! La carte a survolé au moins une sorcière secrète.</translation>
    </message>
    <message>
        <source>No WAZ. The card didn&apos;t jump over a secret witch.</source>
        <translation>Pas de WAZ. La carte n’a survolé aucune sorcière secrète.</translation>
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation>{name}, joue une carte ou devine.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, joue une carte.</translation>
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation>La sorcière {witch} est-elle secrète&#xa0;?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Non</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation>La carte atteint le Départ&#xa0;: le Maître gagne&#xa0;!</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation>La carte atteint le Départ&#xa0;: le Maître marque 1 point.</translation>
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation>Tu tombes sur le Départ&#xa0;: question bonus&#xa0;!</translation>
    </message>
    <message>
        <source>If you&apos;re right, you get 5 points.</source>
        <translation>Si c’est juste, tu marques 5 points.</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master gets 2 points.</source>
        <translation>Si c’est faux, le Maître marque 2 points.</translation>
    </message>
    <message>
        <source>If you&apos;re right, the team gets 5 points.</source>
        <translation>Si c’est juste, l’équipe marque 5 points.</translation>
    </message>
    <message>
        <source>If you&apos;re right, you win!</source>
        <translation>Si c’est juste, c’est gagné&#xa0;!</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master wins!</source>
        <translation>Si c’est faux, le Maître gagne&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>Plus que %n point pour gagner&#xa0;!</numerusform>
            <numerusform>Plus que %n points pour gagner&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Pour deviner à nouveau, attends qu’une carte atteigne le Départ.</translation>
    </message>
    <message>
        <source>You&apos;ve already guessed this turn.</source>
        <translation>Tu as déjà fait ta proposition ce tour-ci.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation>{name} marque 1 point à chaque WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>Le Vieux Baraz choisit %n sorcière secrète.</numerusform>
            <numerusform>Le Vieux Baraz choisit %n sorcières secrètes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>Le Vieux Baraz part avec %n point d’avance.</numerusform>
            <numerusform>Le Vieux Baraz part avec %n points d’avance.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Les indices restent sur la table.</translation>
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation>Il faut retenir les indices.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>Le Vieux Baraz était à %n point du drapeau.</numerusform>
            <numerusform>Le Vieux Baraz était à %n points du drapeau.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>Vous avez battu le Vieux Baraz&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>Il manquait %n bonne proposition.</numerusform>
            <numerusform>Il manquait %n bonnes propositions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation>Cette fois, le Vieux Baraz a atteint le drapeau en premier.</translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>Trouve %n sorcière secrète. Ta carte interroge les sorcières qu’elle survole.</numerusform>
            <numerusform>Trouve les %n sorcières secrètes. Ta carte interroge les sorcières qu’elle survole.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation>WAZ veut dire que ta carte a survolé au moins une sorcière secrète.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>Discutez ensemble&#xa0;! Menez votre pion au drapeau avant le Vieux Baraz.</translation>
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation>Chaque rangée de perles montre où une carte a fait WAZ. Appuie sur une sorcière pour la marquer d’une étoile ou d’une croix.</translation>
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Éliminées&#xa0;: {list}</translation>
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Sorcières secrètes&#xa0;: {list}</translation>
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as &quot;2 &amp; 3, 5 &amp; 9&quot;.</extracomment>
        <translation>Propositions fausses&#xa0;: {list}</translation>
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as &quot;2 and 11&quot;.</extracomment>
        <translation>{name} propose les sorcières {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Les cartes sont distribuées.</translation>
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation>Le Maître a choisi les sorcières secrètes&#xa0;!</translation>
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation>La carte atteint le Départ.</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name} marque %n point et passe à {total}.</numerusform>
            <numerusform>{name} marque %n points et passe à {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>L’équipe marque %n point et passe à {total}.</numerusform>
            <numerusform>L’équipe marque %n points et passe à {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can&apos;t win until everybody else has had two turns.</source>
        <translation>{name} ne peut pas gagner avant que les autres aient joué deux tours.</translation>
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation>Oui&#xa0;! La sorcière {witch} est secrète.</translation>
    </message>
    <message>
        <source>No, witch {witch} isn&apos;t a secret witch.</source>
        <translation>Non, la sorcière {witch} n’est pas secrète.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} pose une question en secret sur la sorcière {witch}.</translation>
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation>Bravo&#xa0;! Les sorcières secrètes sont les numéros {witches}.</translation>
    </message>
    <message>
        <source>No, {witches} is the wrong guess.</source>
        <translation>Non, {witches}, ce n’est pas la bonne réponse.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation>{name} devient le Maître et donne ses cartes à {old}.</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation>{name} choisit les sorcières {witches}.</translation>
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation>Pas de question</translation>
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation>Pas de proposition</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, éliminée</translation>
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation>{witch}, sorcière secrète</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation>{name} pose une question en secret sur la sorcière {witch}. C’est oui.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation>{name} pose une question en secret sur la sorcière {witch}. C’est non.</translation>
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>%n possibilité</numerusform>
            <numerusform>%n possibilités</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} marque&#xa0;!</translation>
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Votre équipe marque&#xa0;!</translation>
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>La chasse commence&#xa0;!</translation>
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>C’est la sorcière {witch}&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} devient le Maître.</translation>
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} est le Maître.</translation>
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master&apos;s cone.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Si tu devines juste, ton pion avance vers le drapeau. Sinon, c’est celui du Maître qui avance.</translation>
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch&apos;s card is pointed at. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Sorcière {number}</translation>
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Appuie sur une de tes cartes, au milieu.</translation>
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Choisis une carte et appuie sur {button}.</translation>
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, joue ou devine.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>À toi, {name}.</translation>
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Tu veux deviner&#xa0;?</translation>
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Puis appuie sur le bouton orange.</translation>
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Puis appuie sur {button}.</translation>
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pour deviner, appuie sur {button}.</translation>
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Sorcière {first}… WAZ&#xa0;!</translation>
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Sorcière {first}… pas de WAZ.</translation>
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>De {first} à {last}… WAZ&#xa0;!</translation>
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>De {first} à {last}… pas de WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Ça fait %n sorcière secrète.</numerusform>
            <numerusform>Ça fait %n sorcières secrètes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Chaque coup est enregistré. Prends ton temps.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>The last moves couldn&apos;t be saved: {cause}.</source>
        <translation>Impossible d’enregistrer les derniers coups&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Quitter sans enregistrer</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre, ou a été supprimée.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened.</source>
        <translation>Impossible d’ouvrir {file}.</translation>
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>Charger le début (%n coup)</numerusform>
            <numerusform>Charger les %n premiers coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be saved: {cause}.</source>
        <translation>Impossible d’enregistrer {file}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Enregistrer une copie de la partie</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Sorry, something went wrong. You&apos;ll find the details under Help &gt; Open the Log.</source>
        <translation>Oups, il y a eu un problème. Les détails sont dans Aide &gt; Ouvrir le journal.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>If you quit now, you&apos;ll lose the latest changes to players and stars.</source>
        <translation>Si tu quittes maintenant, les dernières modifications des joueurs et des étoiles seront perdues.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>The log couldn&apos;t be opened. You&apos;ll find it at {path}</source>
        <translation>Impossible d’ouvrir le journal. Il se trouve ici&#xa0;: {path}</translation>
    </message>
    <message>
        <source>The settings couldn&apos;t be saved: {cause}.</source>
        <translation>Impossible d’enregistrer les réglages&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>This game can&apos;t be saved: {cause}. You can keep playing, or pause and save a copy somewhere else.</source>
        <translation>Impossible d’enregistrer cette partie&#xa0;: {cause}. Tu peux continuer à jouer, ou mettre en pause et enregistrer une copie ailleurs.</translation>
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She&apos;s blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est bleue.</translation>
    </message>
    <message>
        <source>She&apos;s light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est bleu clair.</translation>
    </message>
    <message>
        <source>She&apos;s red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est rouge.</translation>
    </message>
    <message>
        <source>She&apos;s green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est verte.</translation>
    </message>
    <message>
        <source>She&apos;s yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est jaune.</translation>
    </message>
    <message>
        <source>She&apos;s pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est rose.</translation>
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est bleue&#xa0;?</translation>
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est bleu clair&#xa0;?</translation>
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est rouge&#xa0;?</translation>
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est verte&#xa0;?</translation>
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est jaune&#xa0;?</translation>
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Elle est rose&#xa0;?</translation>
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fais entrer une sorcière bleue.</translation>
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fais entrer une sorcière bleu clair.</translation>
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fais entrer une sorcière rouge.</translation>
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fais entrer une sorcière verte.</translation>
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fais entrer une sorcière jaune.</translation>
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fais entrer une sorcière rose.</translation>
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>une sorcière bleue</translation>
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>une sorcière bleu clair</translation>
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>une sorcière rouge</translation>
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>une sorcière verte</translation>
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>une sorcière jaune</translation>
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>une sorcière rose</translation>
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>entrée des sorcières bleues</translation>
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>entrée des sorcières bleu clair</translation>
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>entrée des sorcières rouges</translation>
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>entrée des sorcières vertes</translation>
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>entrée des sorcières jaunes</translation>
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>entrée des sorcières roses</translation>
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la falaise bleue</translation>
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la falaise bleu clair</translation>
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la falaise rouge</translation>
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la falaise verte</translation>
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la falaise jaune</translation>
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la falaise rose</translation>
    </message>
    <message>
        <source>This is the blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>C’est le tapis de départ bleu.</translation>
    </message>
    <message>
        <source>This is the light blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>C’est le tapis de départ bleu clair.</translation>
    </message>
    <message>
        <source>This is the red rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>C’est le tapis de départ rouge.</translation>
    </message>
    <message>
        <source>This is the green rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>C’est le tapis de départ vert.</translation>
    </message>
    <message>
        <source>This is the yellow rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>C’est le tapis de départ jaune.</translation>
    </message>
    <message>
        <source>This is the pink rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>C’est le tapis de départ rose.</translation>
    </message>
</context>
</TS>
