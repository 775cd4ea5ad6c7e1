<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. An unofficial edition of three table games, with original art and sound. It is built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Version {version}. Une édition non officielle de trois jeux de société, avec des images et des sons originaux. Elle repose sur Qt et PySide6, utilisés sous licence GNU LGPL, version 3.</translation>
    </message>
    <message>
        <source>Licences of the parts that others made</source>
        <translation>Licences des composants tiers</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <translation>Beau joueur</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <translation>A tenu jusqu’au bout.</translation>
    </message>
    <message>
        <source>Never lost a witch</source>
        <translation>Aucune sorcière perdue</translation>
    </message>
    <message>
        <source>Every takeoff was the right witch.</source>
        <translation>Chaque envol était le bon.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <translation>Coudes pointus</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <translation>
            <numerusform>A bousculé %n sorcière.</numerusform>
            <numerusform>A bousculé %n sorcières.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never gave up</source>
        <translation>Jamais découragé</translation>
    </message>
    <message numerus="yes">
        <source>Was shoved %n times, and danced on.</source>
        <translation>
            <numerusform>A subi %n bousculade sans cesser de danser.</numerusform>
            <numerusform>A subi %n bousculades sans cesser de danser.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <translation>Grand cœur</translation>
    </message>
    <message numerus="yes">
        <source>Flew %n witches home for somebody else.</source>
        <translation>
            <numerusform>A ramené %n sorcière pour les autres.</numerusform>
            <numerusform>A ramené %n sorcières pour les autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Luckiest hand</source>
        <translation>Main heureuse</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <translation>
            <numerusform>A fait %n six.</numerusform>
            <numerusform>A fait %n six.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <translation>Quelle curiosité</translation>
    </message>
    <message numerus="yes">
        <source>Peeked under %n hats.</source>
        <translation>
            <numerusform>A espionné sous %n chapeau.</numerusform>
            <numerusform>A espionné sous %n chapeaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <translation>À pas légers</translation>
    </message>
    <message numerus="yes">
        <source>Danced over %n stones.</source>
        <translation>
            <numerusform>A dansé sur %n pierre.</numerusform>
            <numerusform>A dansé sur %n pierres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <translation>Le plus gros amas</translation>
    </message>
    <message numerus="yes">
        <source>Set off %n stones at once.</source>
        <translation>
            <numerusform>A collé %n pierre d’un coup.</numerusform>
            <numerusform>A collé %n pierres d’un coup.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nerfs d’acier</translation>
    </message>
    <message>
        <source>Never had to pick up a stone.</source>
        <translation>N’a ramassé aucune pierre.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <translation>Au plus serré</translation>
    </message>
    <message numerus="yes">
        <source>Found room among %n stones.</source>
        <translation>
            <numerusform>A trouvé une place près de %n pierre.</numerusform>
            <numerusform>A trouvé une place parmi %n pierres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Plus longue série</translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones in a row.</source>
        <translation>
            <numerusform>A posé %n pierre de suite.</numerusform>
            <numerusform>A posé %n pierres de suite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stone collector</source>
        <translation>Belle collection</translation>
    </message>
    <message numerus="yes">
        <source>Gathered up %n stones.</source>
        <translation>
            <numerusform>A ramassé %n pierre.</numerusform>
            <numerusform>A ramassé %n pierres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle fingers</source>
        <translation>Doigts de fée</translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones safely.</source>
        <translation>
            <numerusform>A bien posé %n pierre.</numerusform>
            <numerusform>A bien posé %n pierres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <translation>Sans faute</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <translation>A toujours deviné juste.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <translation>Maître le plus rusé</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <translation>
            <numerusform>A marqué %n point en Maître.</numerusform>
            <numerusform>A marqué %n points en Maître.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <translation>Fin limier</translation>
    </message>
    <message numerus="yes">
        <source>Solved %n rounds.</source>
        <translation>
            <numerusform>A résolu %n manche.</numerusform>
            <numerusform>A résolu %n manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <translation>Chaudron bruyant</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <translation>
            <numerusform>A fait rugir le chaudron %n fois.</numerusform>
            <numerusform>A fait rugir le chaudron %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <translation>Quelle audace</translation>
    </message>
    <message numerus="yes">
        <source>Dared %n guesses.</source>
        <translation>
            <numerusform>A osé deviner %n fois.</numerusform>
            <numerusform>A osé deviner %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <translation>Chuchotis</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in private.</source>
        <translation>
            <numerusform>A posé %n question en secret.</numerusform>
            <numerusform>A posé %n questions en secret.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <translation>Mille questions</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <translation>
            <numerusform>A interrogé le chaudron %n fois.</numerusform>
            <numerusform>A interrogé le chaudron %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Great company</source>
        <translation>Bonne compagnie</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <translation>A rendu la partie plus amusante.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <translation>Talent à suivre</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <translation>Pourrait gagner la prochaine partie.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Cœur vaillant</translation>
    </message>
    <message>
        <source>Rising star</source>
        <translation>Étoile montante</translation>
    </message>
    <message>
        <source>Has one more game&apos;s practice now.</source>
        <translation>A une partie d’entraînement en plus.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <translation>Place d’honneur</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <translation>Sans toi, ce ne serait pas pareil.</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <translation>A vraiment fait de son mieux.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>Badges: {earned} of {count}</source>
        <translation>Badges&#xa0;: {earned} sur {count}</translation>
    </message>
    <message>
        <source>Next to try for</source>
        <translation>Tes prochains défis</translation>
    </message>
    <message>
        <source>Earned.</source>
        <translation>Gagné.</translation>
    </message>
    <message>
        <source>Not yet earned.</source>
        <translation>Pas encore gagné.</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <translation>Bonne mémoire</translation>
    </message>
    <message>
        <source>Fly four witches home in one dance, and never the wrong one.</source>
        <translation>Ramène quatre sorcières en une danse, sans te tromper.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <translation>Place&#xa0;!</translation>
    </message>
    <message>
        <source>Shove other people&apos;s witches five times in one dance.</source>
        <translation>Bouscule cinq fois les sorcières des autres en une danse.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Main sûre</translation>
    </message>
    <message>
        <source>Lay eight stones in a row without a clump.</source>
        <translation>Pose huit pierres de suite sans amas.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <translation>Quel clac&#xa0;!</translation>
    </message>
    <message>
        <source>Set off a clump of five stones.</source>
        <translation>Déclenche un amas de cinq pierres.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Télépathe</translation>
    </message>
    <message>
        <source>Name the Master&apos;s witches within eight turns of a round.</source>
        <translation>Trouve les sorcières du Maître en huit tours d’une manche.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <translation>Maître rusé</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <translation>Marque huit points en Maître dans une manche.</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Première victoire</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <translation>Gagne une partie.</translation>
    </message>
    <message>
        <source>Full table</source>
        <translation>Table pleine</translation>
    </message>
    <message>
        <source>Finish a game of six players.</source>
        <translation>Termine une partie à six.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Touche-à-tout</translation>
    </message>
    <message>
        <source>Win each of the games.</source>
        <translation>Gagne à chacun des jeux.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>Triplé</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <translation>Gagne trois parties de suite.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <translation>Gagne une soirée jeux.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <translation>Tombeur de géant</translation>
    </message>
    <message>
        <source>Beat an expert computer player.</source>
        <translation>Bats un ordi expert.</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <translation>Nouveau badge&#xa0;: {badge}</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <translation>Randonneur</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <translation>Gagne 25 étoiles.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Astronome</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <translation>Gagne 120 étoiles.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <translation>Bats le rival du Brocken.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <translation>{page} sur {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <translation>Bleu clair</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>For your eyes only</source>
        <translation>Rien que pour toi</translation>
    </message>
    <message>
        <source>Only {name} may look</source>
        <translation>Réservé à {name}</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Les autres, regardez ailleurs&#xa0;!</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Montrer ou cacher</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Maintenir pour voir</translation>
    </message>
    <message>
        <source>A screen reader will speak the secret aloud. Use headphones.</source>
        <translation>Un lecteur d’écran dira le secret à voix haute. Mets un casque.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Personne d’autre ne regarde</translation>
    </message>
    <message>
        <source>Everybody may look again</source>
        <translation>Tout le monde peut regarder</translation>
    </message>
    <message>
        <source>You may look again!</source>
        <translation>Vous pouvez regarder&#xa0;!</translation>
    </message>
    <message>
        <source>Secret! Only {name} may look.</source>
        <translation>Secret&#xa0;! Seulement pour {name}.</translation>
    </message>
    <message>
        <source>Your secret is hidden. Call the others back, and press once they are looking.</source>
        <translation>Ton secret est caché. Rappelle les autres et appuie quand ils regardent.</translation>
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
        <translation>Toutes les sorcières se ressemblent. Où sont les tiennes&#xa0;?</translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation>Pourquoi pas celle-ci&#xa0;?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so she must join the dance first.</source>
        <translation>Ta sorcière attend&#xa0;: elle doit d’abord entrer dans la danse.</translation>
    </message>
    <message>
        <source>A 6 brings in a neutral witch, and this one suits you best.</source>
        <translation>Un 6 fait entrer une sorcière neutre, et celle-ci t’arrange le plus.</translation>
    </message>
    <message>
        <source>No move is good just now, and this one does the least harm.</source>
        <translation>Aucun coup n’est bon pour l’instant, et celui-ci est le moins mauvais.</translation>
    </message>
    <message>
        <source>Right takeoffs</source>
        <translation>Envols réussis</translation>
    </message>
    <message>
        <source>{name} rolled a {die}.</source>
        <translation>{name} a fait {die}.</translation>
    </message>
    <message>
        <source>{name} brought {witch} into the dance.</source>
        <translation>{name} a fait entrer dans la danse {witch}.</translation>
    </message>
    <message>
        <source>{name} moved {witch} on.</source>
        <translation>{name} a fait avancer {witch}.</translation>
    </message>
    <message>
        <source>{name} walked {witch} past her exit.</source>
        <translation>{name} a fait rater la sortie à {witch}.</translation>
    </message>
    <message>
        <source>{name} shoved {witch} back.</source>
        <translation>{name} a bousculé {witch}.</translation>
    </message>
    <message>
        <source>{name} flew a witch home.</source>
        <translation>{name} a mené une sorcière à bon port.</translation>
    </message>
    <message>
        <source>{name} flew the winning witch home.</source>
        <translation>{name} a réussi l’envol de la victoire.</translation>
    </message>
    <message>
        <source>{name} flew the wrong witch, a gift to {other}.</source>
        <translation>{name} a fait s’envoler la mauvaise sorcière&#xa0;: un cadeau pour {other}.</translation>
    </message>
    <message>
        <source>{name} peeked at {witch}.</source>
        <translation>{name} a espionné {witch}.</translation>
    </message>
    <message>
        <source>Every witch was shown once.</source>
        <translation>Toutes les sorcières ont été montrées une fois.</translation>
    </message>
    <message>
        <source>{owner}&apos;s witch</source>
        <translation>une sorcière appartenant à {owner}</translation>
    </message>
    <message>
        <source>their own witch</source>
        <translation>une de ses sorcières</translation>
    </message>
    <message>
        <source>a neutral witch</source>
        <translation>une sorcière neutre</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Lance d’abord le dé.</translation>
    </message>
    <message>
        <source>The die has already been rolled.</source>
        <translation>Le dé a déjà été lancé.</translation>
    </message>
    <message>
        <source>Your own witch must come in from her start area first.</source>
        <translation>Ta sorcière doit d’abord quitter sa zone de départ.</translation>
    </message>
    <message>
        <source>On a 6, a waiting neutral witch must come in.</source>
        <translation>Sur un 6, une sorcière neutre qui attend doit entrer.</translation>
    </message>
    <message>
        <source>You have no witch of that colour to bring in.</source>
        <translation>Tu n’as aucune sorcière de cette couleur à faire entrer.</translation>
    </message>
    <message>
        <source>No witch stands on that space.</source>
        <translation>Il n’y a pas de sorcière sur cette dalle.</translation>
    </message>
    <message>
        <source>You cannot take off from that strip.</source>
        <translation>Tu ne peux pas t’envoler de cette piste.</translation>
    </message>
    <message>
        <source>The roll is too low for her to reach that strip.</source>
        <translation>Le dé est trop faible pour qu’elle atteigne cette piste.</translation>
    </message>
    <message>
        <source>Only a 6 allows a peek.</source>
        <translation>Seul un 6 permet d’espionner.</translation>
    </message>
    <message>
        <source>Two players need &quot;neutrals&quot;: two different colours that neither plays.</source>
        <translation>À deux, il faut &quot;neutrals&quot;&#xa0;: deux couleurs différentes que personne ne joue.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>Seule une partie à deux a des &quot;neutrals&quot;.</translation>
    </message>
    <message>
        <source>Home for {name}!</source>
        <translation>Une de plus pour {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Oops! A gift for {name}</source>
        <translation>Oups&#xa0;! Un cadeau pour {name}</translation>
    </message>
    <message>
        <source>{name} rolled {die}.</source>
        <translation>{name} a fait {die}.</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <translation>Envols&#xa0;: {home} sur {goal}</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Fais s’envoler la sorcière indiquée.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Espionne la sorcière indiquée.</translation>
    </message>
    <message>
        <source>Walk the marked witch.</source>
        <translation>Fais avancer la sorcière indiquée.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Lancer le dé</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, lance le dé.</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose a neutral witch to bring in.</source>
        <translation>{name}, tu as fait {die}. Choisis une sorcière neutre à faire entrer.</translation>
    </message>
    <message>
        <source>Peek instead</source>
        <translation>Espionner</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose any witch.</source>
        <translation>{name}, tu as fait {die}. Choisis une sorcière.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>S’envoler</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>{name}, choose a witch to peek at.</source>
        <translation>{name}, choisis une sorcière à espionner.</translation>
    </message>
    <message>
        <source>Show all witches once</source>
        <translation>Tout montrer une fois</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>Le dé indique {die}</translation>
    </message>
    <message>
        <source>{place}, can take off</source>
        <translation>{place}, peut s’envoler</translation>
    </message>
    <message>
        <source>Bring in a witch of {colour}.</source>
        <translation>Faire entrer une sorcière du camp {colour}.</translation>
    </message>
    <message>
        <source>Who is the oldest, and starts?</source>
        <translation>Qui est l’aîné&#xa0;?</translation>
    </message>
    <message>
        <source>{count}, as usual</source>
        <translation>{count} (normal)</translation>
    </message>
    <message>
        <source>Witches each</source>
        <translation>Sorcières par personne</translation>
    </message>
    <message>
        <source>A longer look at each revealed witch</source>
        <translation>Montrer plus longtemps les sorcières révélées</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join the dance to muddle you.</source>
        <translation>À deux, quatre sorcières neutres entrent dans la danse pour vous embrouiller.</translation>
    </message>
    <message>
        <source>Neutral colour picked by {name}</source>
        <translation>Couleur neutre pour {name}</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>Roll and enter</source>
        <translation>Lancer et entrer</translation>
    </message>
    <message>
        <source>The oldest player starts. Roll the die. While you have a witch in your start area, you must bring one in: the stone at your arrow is her first step. A 6 gives no second roll.</source>
        <translation>La personne la plus âgée commence. Lance le dé. Tant qu’il reste des sorcières dans ta zone de départ, tu dois en faire entrer une&#xa0;: la dalle de ta flèche est son premier pas. Un 6 ne fait pas rejouer.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>N’importe quelle sorcière</translation>
    </message>
    <message>
        <source>Once your start area is empty, move any witch clockwise by the die, yours or not. Walk a rival&apos;s witch past her exit, and she has to go all the way round again. Nobody may pass.</source>
        <translation>Une fois ta zone de départ vide, avance n’importe quelle sorcière, à toi ou non, du nombre indiqué par le dé, dans le sens horaire. Fais rater sa sortie à une sorcière adverse, et elle devra refaire tout le tour. Personne ne peut passer.</translation>
    </message>
    <message>
        <source>Shove</source>
        <translation>Bousculer</translation>
    </message>
    <message>
        <source>Land exactly on another witch, and she shows her colour to all and goes back 7 stones. If that stone is taken she goes back 7 more, until she finds a free one.</source>
        <translation>Si tu tombes pile sur une autre sorcière, elle montre sa couleur à tout le monde et recule de 7 dalles. Si la dalle est occupée, elle recule encore de 7, jusqu’à en trouver une libre.</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Espionner</translation>
    </message>
    <message>
        <source>On a 6 you may look at one witch&apos;s colour in secret instead of moving. The others see which witch, but not her colour.</source>
        <translation>Sur un 6, tu peux regarder en secret la couleur d’une sorcière au lieu d’avancer. Les autres voient laquelle, mais pas sa couleur.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>Les choix de cette édition</translation>
    </message>
    <message>
        <source>• A witch who is entering never takes off.
• Taking off is never compulsory.
• You may peek only once your start area is empty.
• You pick which neutral colour comes in.</source>
        <translation>• Une sorcière qui entre ne s’envole jamais.
• L’envol n’est jamais obligatoire.
• Tu ne peux espionner que si ta zone de départ est vide.
• Tu choisis la couleur neutre qui entre.</translation>
    </message>
    <message>
        <source>Neutral: {colour}</source>
        <translation>Neutre&#xa0;: {colour}</translation>
    </message>
    <message>
        <source>{name}&apos;s witch</source>
        <translation>Elle est à {name}</translation>
    </message>
    <message>
        <source>Stone {number}</source>
        <translation>Dalle {number}</translation>
    </message>
    <message>
        <source>a witch of {colour}</source>
        <translation>une sorcière du camp {colour}</translation>
    </message>
    <message>
        <source>a witch</source>
        <translation>une sorcière</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>entrance of {colour}</source>
        <translation>entrée du camp {colour}</translation>
    </message>
    <message>
        <source>exit of {colour}</source>
        <translation>sortie du camp {colour}</translation>
    </message>
    <message numerus="yes">
        <source>Start area of {colour}. %n witches are waiting.</source>
        <translation>
            <numerusform>Zone de départ du camp {colour}. %n sorcière attend.</numerusform>
            <numerusform>Zone de départ du camp {colour}. %n sorcières attendent.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} fait {die}.</translation>
    </message>
    <message>
        <source>A witch of {colour} enters and lands on stone {to}.</source>
        <translation>Une sorcière du camp {colour} entre et se pose sur la dalle {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from stone {start} to stone {to}.</source>
        <translation>{name} déplace une sorcière de la dalle {start} à la dalle {to}.</translation>
    </message>
    <message>
        <source>The witch who stood there is {colour}. She is shoved back to stone {to}.</source>
        <translation>La sorcière qui s’y trouvait est du camp {colour}. Bousculée, elle recule à la dalle {to}.</translation>
    </message>
    <message>
        <source>The witch from stone {start} takes off. She is {colour}, and counts for {name}.</source>
        <translation>La sorcière de la dalle {start}&#xa0;s’envole. Elle est du camp {colour} et compte pour {name}.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on stone {at}.</source>
        <translation>{name} espionne la sorcière de la dalle {at}.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} lance le dé…</translation>
    </message>
    <message>
        <source>{name} brings a witch into the dance.</source>
        <translation>{name} fait entrer une sorcière dans la danse.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} déplace une sorcière.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} espionne une sorcière.</translation>
    </message>
    <message>
        <source>Everybody, have a good look!</source>
        <translation>Regardez bien, tout le monde&#xa0;!</translation>
    </message>
    <message>
        <source>Fly all your witches home.</source>
        <translation>Ramène toutes tes sorcières.</translation>
    </message>
    <message>
        <source>Fewer witches to remember.</source>
        <translation>Moins de sorcières à retenir.</translation>
    </message>
    <message>
        <source>She shows her colour for four seconds.</source>
        <translation>Elle montre sa couleur quatre secondes.</translation>
    </message>
    <message>
        <source>Two witches of this colour dance for nobody.</source>
        <translation>Deux sorcières de cette couleur ne sont à personne.</translation>
    </message>
    <message>
        <source>She is yours, and she can reach your cliff. Let her fly!</source>
        <translation>Elle est à toi et peut atteindre ta falaise. Fais-la voler&#xa0;!</translation>
    </message>
    <message>
        <source>She has the colour of that cliff, so she will count for you.</source>
        <translation>Elle a la couleur de cette falaise, donc elle comptera pour toi.</translation>
    </message>
    <message>
        <source>No step helps much just now, so find out who she is.</source>
        <translation>Aucun pas n&apos;aide vraiment, alors découvre qui elle est.</translation>
    </message>
    <message>
        <source>She bumps your own witch back, to where she can soon fly home.</source>
        <translation>Elle repousse ta sorcière là d&apos;où elle pourra bientôt s&apos;envoler.</translation>
    </message>
    <message>
        <source>She bumps somebody else&apos;s witch away from her cliff.</source>
        <translation>Elle repousse une sorcière adverse loin de sa falaise.</translation>
    </message>
    <message>
        <source>She is not yours. She will miss her cliff, and must go all the way round!</source>
        <translation>Elle n&apos;est pas à toi. Elle ratera sa falaise et devra refaire tout le tour&#xa0;!</translation>
    </message>
    <message>
        <source>She is yours, and next time she may fly home.</source>
        <translation>Elle est à toi et pourra peut-être s&apos;envoler la prochaine fois.</translation>
    </message>
    <message>
        <source>She is yours, and she gets closer to your cliff.</source>
        <translation>Elle est à toi et se rapproche de ta falaise.</translation>
    </message>
    <message>
        <source>She is neutral, and gets closer to her cliff. You can fly her from there.</source>
        <translation>Elle est neutre et se rapproche de sa falaise. De là, tu pourras la faire voler.</translation>
    </message>
    <message>
        <source>She is not yours. Move her to fool the others, while yours wait in good places.</source>
        <translation>Elle n&apos;est pas à toi. Déplace-la pour tromper les autres, les tiennes sont bien placées.</translation>
    </message>
    <message>
        <source>{name} took a private look.</source>
        <translation>{name} a regardé en secret.</translation>
    </message>
    <message>
        <source>You have no private look left.</source>
        <translation>Tu n&apos;as plus de coup d&apos;œil secret.</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>Regarde bien où tes sorcières se posent&#xa0;!</translation>
    </message>
    <message>
        <source>The witch who stood there is shoved back to stone {to}.</source>
        <translation>La sorcière qui était là est repoussée sur la pierre {to}.</translation>
    </message>
    <message>
        <source>Roll everybody in</source>
        <translation>Tout faire entrer</translation>
    </message>
    <message>
        <source>Which are mine? ({count})</source>
        <translation>Les miennes ({count})</translation>
    </message>
    <message>
        <source>Be the first to fly all your witches to your cliff. The catch: every witch looks the same, so you must remember which are yours.</source>
        <translation>Fais voler toutes tes sorcières jusqu&apos;à ta falaise avant les autres. Le piège&#xa0;: elles se ressemblent toutes, retiens donc lesquelles sont à toi.</translation>
    </message>
    <message>
        <source>If the roll takes a witch beyond your exit, you may fly her to your cliff. She is revealed. If she is somebody else&apos;s, she flies to that player&apos;s cliff instead: a gift that can win the game.</source>
        <translation>Si le dé mène une sorcière au-delà de ta sortie, tu peux la faire voler vers ta falaise. Elle est dévoilée. Si elle est à un autre, elle rejoint sa falaise à lui&#xa0;: un cadeau qui peut décider de la partie.</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6 you must bring one in while any waits. You may take off from your own cliff or a neutral one: a witch of that cliff&apos;s colour counts for you, and any other for your opponent.</source>
        <translation>Deux couleurs neutres s&apos;ajoutent, avec deux sorcières chacune. Sur un 6, tu dois en faire entrer une tant qu&apos;il en reste. Tu peux décoller de ta falaise ou d&apos;une falaise neutre&#xa0;: une sorcière de la couleur de la falaise compte pour toi, toute autre pour ton adversaire.</translation>
    </message>
    <message numerus="yes">
        <source>%n witches at home win.</source>
        <translation>
            <numerusform>On gagne avec %n sorcière rentrée.</numerusform>
            <numerusform>On gagne avec %n sorcières rentrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The neutral colours are {colours}.</source>
        <translation>Les couleurs neutres sont {colours}.</translation>
    </message>
    <message numerus="yes">
        <source>{colour} has %n private looks at their own witches, which cost no turn.</source>
        <translation>
            <numerusform>{colour} a %n coup d&apos;œil secret sur ses sorcières, sans perdre son tour.</numerusform>
            <numerusform>{colour} a %n coups d&apos;œil secrets sur ses sorcières, sans perdre son tour.</numerusform>
        </translation>
    </message>
    <message>
        <source>The witches of {colours} wear no masks.</source>
        <translation>Les sorcières de {colours} n&apos;ont pas de masque.</translation>
    </message>
    <message>
        <source>Hold her down to see whose she is.</source>
        <translation>Reste appuyé sur elle pour voir à qui elle est.</translation>
    </message>
    <message>
        <source>These are yours!</source>
        <translation>Voici les tiennes&#xa0;!</translation>
    </message>
    <message>
        <source>None is yours.</source>
        <translation>Aucune n&apos;est à toi.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>Lesquelles sont à toi&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n private looks</source>
        <translation>
            <numerusform>%n coup d&apos;œil</numerusform>
            <numerusform>%n coups d&apos;œil</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <translation>Sans masque</translation>
    </message>
    <message>
        <source>A look shows you your own witches. Without masks, everybody sees them.</source>
        <translation>Un coup d&apos;œil te montre tes sorcières. Sans masque, tout le monde les voit.</translation>
    </message>
    <message>
        <source>Help with memory</source>
        <translation>Aide-mémoire</translation>
    </message>
    <message numerus="yes">
        <source>Fly %n witches to the cliff with your sign. Remember which are yours!</source>
        <translation>
            <numerusform>Fais voler %n sorcière jusqu&apos;à la falaise à ton signe. Retiens la tienne&#xa0;!</numerusform>
            <numerusform>Fais voler %n sorcières jusqu&apos;à la falaise à ton signe. Retiens les tiennes&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you too, if you fly her from her own cliff.</source>
        <translation>Une sorcière neutre compte aussi pour toi si tu la fais décoller de sa falaise.</translation>
    </message>
    <message>
        <source>You may move any witch. On a 6 you may peek instead.</source>
        <translation>Tu peux déplacer n&apos;importe quelle sorcière. Sur un 6, tu peux espionner à la place.</translation>
    </message>
    <message>
        <source>{name} takes a private look.</source>
        <translation>{name} regarde en secret.</translation>
    </message>
    <message>
        <source>Is she yours?</source>
        <translation>Est-elle à toi&#xa0;?</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>Elle peut s’envoler&#xa0;!</translation>
    </message>
    <message>
        <source>A witch enters and lands on stone {to}.</source>
        <translation>Une sorcière entre et arrive sur la pierre {to}.</translation>
    </message>
    <message>
        <source>The witch from stone {start} takes off.</source>
        <translation>La sorcière de la pierre {start} s’envole.</translation>
    </message>
    <message>
        <source>Bump! She is {colour}.</source>
        <translation>Boum&#xa0;! Sa couleur&#xa0;: {colour}.</translation>
    </message>
    <message>
        <source>She is {colour}, and counts for {name}.</source>
        <translation>Sa couleur&#xa0;: {colour}. Elle compte pour {name}.</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Voir sa couleur</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose any witch, or peek instead.</source>
        <translation>{name}, tu as fait {die}. Choisis une sorcière, ou espionne.</translation>
    </message>
    <message>
        <source>{name}, is she yours? Then take off. If not, move on.</source>
        <translation>{name}, elle est à toi&#xa0;? Alors, envole-toi. Sinon, avance.</translation>
    </message>
    <message>
        <source>{name}, is she a neutral {colour}? Then take off. If not, move on.</source>
        <translation>{name}, est-ce une neutre du camp {colour}&#xa0;? Alors, envole-toi. Sinon, avance.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Un conseil choisit une sorcière pour toi et dit pourquoi.</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name} s’envole&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Shoved! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Poussée&#xa0;! La sorcière recule de %n case.</numerusform>
            <numerusform>Poussée&#xa0;! La sorcière recule de %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch has that cliff&apos;s colour, so she can go home.</source>
        <translation>Cette sorcière a la couleur de cette falaise&#xa0;: elle peut rentrer.</translation>
    </message>
    <message>
        <source>This witch may have that cliff&apos;s colour. It&apos;s worth the risk.</source>
        <translation>Cette sorcière a peut-être la couleur de cette falaise. Ça vaut le risque.</translation>
    </message>
    <message>
        <source>A peek costs one step, and a wrong takeoff costs four.</source>
        <translation>Espionner coûte un pas, et un mauvais envol en coûte quatre.</translation>
    </message>
    <message>
        <source>This shoves a witch back to where her cliff is near.</source>
        <translation>Cela repousse une sorcière près de sa falaise.</translation>
    </message>
    <message>
        <source>Next turn, this witch may reach her cliff.</source>
        <translation>Au prochain tour, cette sorcière peut atteindre sa falaise.</translation>
    </message>
    <message>
        <source>This roll takes her well on the way to her cliff.</source>
        <translation>Ce lancer la rapproche bien de sa falaise.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>Cette sorcière veut danser&#xa0;!</translation>
    </message>
    <message>
        <source>She can go home!</source>
        <translation>Elle peut rentrer&#xa0;!</translation>
    </message>
    <message>
        <source>She gets closer to home!</source>
        <translation>Elle se rapproche de chez elle&#xa0;!</translation>
    </message>
    <message>
        <source>Let&apos;s see her colour!</source>
        <translation>Voyons sa couleur&#xa0;!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Les autres sorcières peuvent attendre.</translation>
    </message>
    <message>
        <source>{name} got {witch} home.</source>
        <translation>{name} a fait rentrer {witch}.</translation>
    </message>
    <message>
        <source>{name} got the last witch home before dawn.</source>
        <translation>{name} a fait rentrer la dernière sorcière avant l’aube.</translation>
    </message>
    <message>
        <source>That witch is safe on her shield.</source>
        <translation>Cette sorcière est à l’abri sur son bouclier.</translation>
    </message>
    <message>
        <source>Nobody takes off until everybody has had two turns.</source>
        <translation>Personne ne s’envole avant que tout le monde ait joué deux fois.</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Bring in a witch.</source>
        <translation>{name}, tu as fait {die}. Fais entrer une sorcière.</translation>
    </message>
    <message>
        <source>Taking off before dawn</source>
        <translation>S’envoler avant l’aube</translation>
    </message>
    <message numerus="yes">
        <source>The night has %n steps.</source>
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
        <source>Once your start area is empty, move any witch clockwise by the die. Don&apos;t move her past her cliff! A witch who has just come in can be shoved back to it: that&apos;s a short cut.</source>
        <translation>Quand ta zone de départ est vide, avance une sorcière selon le dé. Ne dépasse pas sa falaise&#xa0;! Une sorcière qui vient d’entrer peut y être repoussée&#xa0;: c’est un raccourci.</translation>
    </message>
    <message>
        <source>On a 6 you may peek at one witch instead of moving. Everybody sees her colour.</source>
        <translation>Sur un 6, tu peux espionner une sorcière au lieu d’avancer. Tout le monde voit sa couleur.</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own. Get all the witches home before the sun rises, and you all win. Every turn brings the dawn one step nearer. The last step still counts.</source>
        <translation>Ce mode est propre à cette édition. Faites rentrer toutes les sorcières avant le lever du soleil, et vous gagnez tous. Chaque tour rapproche l’aube d’un pas. Le dernier pas compte encore.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <translation>Avant l’aube</translation>
    </message>
    <message>
        <source>Anybody may take off at any cliff that the roll reaches. A witch of that colour is home. Any other shows her colour and goes back 7 spaces, and the dawn comes 3 more steps nearer.</source>
        <translation>Chacun peut s’envoler de toute falaise que le dé atteint. Une sorcière de cette couleur est rentrée. Une autre montre sa couleur et recule de 7 cases, et l’aube avance de 3 pas de plus.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. On the shields before their cliff, nobody else may move them, but they can still be shoved. Nobody takes off until everybody has had two turns.</source>
        <translation>Les sorcières d’un petit n’ont pas de masque. Sur les boucliers devant leur falaise, personne d’autre ne les déplace, mais on peut les bousculer. Personne ne s’envole avant que tous aient joué deux fois.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Le petit</translation>
    </message>
    <message>
        <source>Get all the witches home, together.</source>
        <translation>Ramenez ensemble les sorcières.</translation>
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
        <source>For {names}: the witches wear no masks, and are safe near their cliff.</source>
        <translation>Pour {names}&#xa0;: les sorcières sont sans masque, et à l’abri près de leur falaise.</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>Oups&#xa0;! Mauvaise falaise&#xa0;!</translation>
    </message>
    <message>
        <source>Is this a blue witch?</source>
        <translation>Est-ce une sorcière bleue&#xa0;?</translation>
    </message>
    <message>
        <source>Is this a light blue witch?</source>
        <translation>Est-ce une sorcière bleu clair&#xa0;?</translation>
    </message>
    <message>
        <source>Is this a red witch?</source>
        <translation>Est-ce une sorcière rouge&#xa0;?</translation>
    </message>
    <message>
        <source>Is this a green witch?</source>
        <translation>Est-ce une sorcière verte&#xa0;?</translation>
    </message>
    <message>
        <source>Is this a yellow witch?</source>
        <translation>Est-ce une sorcière jaune&#xa0;?</translation>
    </message>
    <message>
        <source>Is this a pink witch?</source>
        <translation>Est-ce une sorcière rose&#xa0;?</translation>
    </message>
    <message>
        <source>The witch is {colour}, and she&apos;s home!</source>
        <translation>Sa couleur&#xa0;: {colour}. Elle est rentrée&#xa0;!</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch is {colour}.</source>
        <translation>Mauvaise falaise&#xa0;! Sa couleur&#xa0;: {colour}.</translation>
    </message>
    <message>
        <source>The witch is {colour}.</source>
        <translation>Sa couleur&#xa0;: {colour}.</translation>
    </message>
    <message>
        <source>a shield</source>
        <translation>un bouclier</translation>
    </message>
    <message>
        <source>Dawn is here.</source>
        <translation>L’aube est là.</translation>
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
            <numerusform>%n sorcière était encore en route.</numerusform>
            <numerusform>%n sorcières étaient encore en route.</numerusform>
        </translation>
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
        <translation>Toutes rentrées avant l’aube&#xa0;!</translation>
    </message>
    <message>
        <source>Get every witch to the cliff of her colour before the sun rises.</source>
        <translation>Menez chaque sorcière à la falaise de sa couleur avant le lever du soleil.</translation>
    </message>
    <message>
        <source>Talk about who is who! A wrong takeoff costs 3 more steps.</source>
        <translation>Discutez de qui est qui&#xa0;! Un mauvais envol coûte 3 pas de plus.</translation>
    </message>
    <message>
        <source>Nobody else may move a little one&apos;s witch off her shields.</source>
        <translation>Personne d’autre ne peut sortir la sorcière d’un petit de ses boucliers.</translation>
    </message>
    <message>
        <source>The dawn jumps nearer!</source>
        <translation>L’aube fait un bond&#xa0;!</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} is {colour}, and goes back to space {to}.</source>
        <translation>Mauvaise falaise&#xa0;! La sorcière de la case {start} a la couleur {colour} et recule à la case {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} goes back to space {to}.</source>
        <translation>La sorcière de la case {start} recule à la case {to}.</translation>
    </message>
    <message>
        <source>Then take off. If not, move on.</source>
        <translation>Alors décolle. Sinon, avance.</translation>
    </message>
    <message>
        <source>Get everybody home before dawn! {name}, roll the die.</source>
        <translation>Toutes à la maison avant l&apos;aube ! {name}, lance le dé.</translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>Le soleil s&apos;est levé trop tôt.</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Une sorcière avance dans le brouillard.</translation>
    </message>
    <message>
        <source>The fog hides what the computer does in it. Watch the die!</source>
        <translation>Le brouillard cache ce que l’ordinateur y fait. Regarde le dé&#xa0;!</translation>
    </message>
    <message>
        <source>A witch went past her cliff.</source>
        <translation>Une sorcière a dépassé sa falaise.</translation>
    </message>
    <message>
        <source>A witch took off at the wrong cliff, and the dawn jumped nearer.</source>
        <translation>Une sorcière s’est envolée à la mauvaise falaise, et l’aube s’est rapprochée.</translation>
    </message>
    <message>
        <source>{name}, take off or move on?</source>
        <translation>{name}, s’envoler ou avancer&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, move on? A takeoff here would score for a rival.</source>
        <translation>{name}, avancer&#xa0;? Un envol ici compterait pour un rival.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch was shown to be blue %n turns ago.</source>
        <translation>
            <numerusform>On a vu il y a %n tour que cette sorcière est bleue.</numerusform>
            <numerusform>On a vu il y a %n tours que cette sorcière est bleue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be light blue %n turns ago.</source>
        <translation>
            <numerusform>On a vu il y a %n tour que cette sorcière est bleu clair.</numerusform>
            <numerusform>On a vu il y a %n tours que cette sorcière est bleu clair.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be red %n turns ago.</source>
        <translation>
            <numerusform>On a vu il y a %n tour que cette sorcière est rouge.</numerusform>
            <numerusform>On a vu il y a %n tours que cette sorcière est rouge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be green %n turns ago.</source>
        <translation>
            <numerusform>On a vu il y a %n tour que cette sorcière est verte.</numerusform>
            <numerusform>On a vu il y a %n tours que cette sorcière est verte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be yellow %n turns ago.</source>
        <translation>
            <numerusform>On a vu il y a %n tour que cette sorcière est jaune.</numerusform>
            <numerusform>On a vu il y a %n tours que cette sorcière est jaune.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be pink %n turns ago.</source>
        <translation>
            <numerusform>On a vu il y a %n tour que cette sorcière est rose.</numerusform>
            <numerusform>On a vu il y a %n tours que cette sorcière est rose.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Cette sorcière n’avait pas la couleur de la falaise.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Une sorcière pouvait s’envoler et gagner la partie.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Une sorcière pouvait s’envoler.</translation>
    </message>
    <message>
        <source>This witch missed her cliff, and had to go all the way round.</source>
        <translation>Cette sorcière a raté sa falaise et a dû refaire tout le tour.</translation>
    </message>
    <message>
        <source>A rival was about to win, and could have been stopped.</source>
        <translation>Un rival allait gagner, et on pouvait l’arrêter.</translation>
    </message>
    <message>
        <source>This move left a rival one roll from taking off.</source>
        <translation>Ce coup a laissé un rival à un dé de l’envol.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Ce coup a fait reculer ta propre sorcière.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Ce coup a éloigné une sorcière de sa falaise.</translation>
    </message>
    <message>
        <source>A rival could have been sent a long way back.</source>
        <translation>On pouvait renvoyer un rival très loin.</translation>
    </message>
    <message>
        <source>A shove would have put a witch just before her cliff.</source>
        <translation>Une bousculade aurait mis une sorcière juste avant sa falaise.</translation>
    </message>
    <message>
        <source>A witch could have come one roll from her cliff.</source>
        <translation>Une sorcière pouvait arriver à un dé de sa falaise.</translation>
    </message>
    <message>
        <source>This move helped a rival, and not you.</source>
        <translation>Ce coup a aidé un rival, pas toi.</translation>
    </message>
    <message>
        <source>Another move would have brought the witches home sooner.</source>
        <translation>Un autre coup aurait ramené les sorcières plus tôt.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>La bonne sorcière, à la bonne falaise.</translation>
    </message>
    <message>
        <source>This stops a rival who was about to win.</source>
        <translation>Cela arrête un rival qui allait gagner.</translation>
    </message>
    <message>
        <source>This sends a rival a long way back.</source>
        <translation>Cela renvoie un rival très loin.</translation>
    </message>
    <message>
        <source>This shove puts a witch just before her cliff.</source>
        <translation>Cette bousculade met une sorcière juste avant sa falaise.</translation>
    </message>
    <message>
        <source>This puts a witch one roll from her cliff.</source>
        <translation>Cela met une sorcière à un dé de sa falaise.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>C’est la bonne sorcière à rapprocher de sa falaise.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Press the die. Your first witch hops into the dance.</source>
        <translation>Appuie sur le dé. Ta première sorcière saute dans la danse.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one is yours. Keep an eye on her.</source>
        <translation>Toutes les sorcières se ressemblent&#xa0;! Celle-ci est à toi. Garde-la à l’œil.</translation>
    </message>
    <message>
        <source>Roll again. All your witches must come in before you can do anything else.</source>
        <translation>Relance le dé. Avant toute chose, toutes tes sorcières doivent entrer.</translation>
    </message>
    <message>
        <source>Everybody is dancing. Now the fun begins. Roll!</source>
        <translation>Tout le monde danse. On va s’amuser&#xa0;! Lance le dé&#xa0;!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She will land right on top of another one.</source>
        <translation>Un 4&#xa0;! Appuie sur ta sorcière. Elle va tomber pile sur une autre.</translation>
    </message>
    <message>
        <source>That witch would not bump into anybody. Try the one at the arrow!</source>
        <translation>Cette sorcière ne bousculerait personne. Essaie celle de la flèche&#xa0;!</translation>
    </message>
    <message>
        <source>Bump! A shoved witch shows her colour and tumbles back 7 stones.</source>
        <translation>Boum&#xa0;! Une sorcière bousculée montre sa couleur et recule de 7 dalles.</translation>
    </message>
    <message>
        <source>Round and round they go. Let us skip ahead a few turns…</source>
        <translation>Et ça tourne, et ça tourne. Sautons quelques tours…</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll, and hope for a 6.</source>
        <translation>Aïe, où sont tes sorcières, maintenant&#xa0;? Lance le dé, en espérant un 6.</translation>
    </message>
    <message>
        <source>First find out who is near your cliff. Press “Peek instead”, then that witch.</source>
        <translation>Vois d’abord qui est près de ta falaise. Appuie sur «&#xa0;Espionner&#xa0;», puis sur cette sorcière.</translation>
    </message>
    <message>
        <source>She is yours! And only you saw it. Hush…</source>
        <translation>Elle est à toi&#xa0;! Et personne d’autre ne l’a vu. Chut…</translation>
    </message>
    <message>
        <source>She is 3 hops from your cliff. Roll a 3 or more!</source>
        <translation>Elle est à 3 bonds de ta falaise. Fais 3 ou plus&#xa0;!</translation>
    </message>
    <message>
        <source>That is enough. Press her, then your cliff, and she takes off.</source>
        <translation>Ça suffit. Appuie sur elle, puis sur ta falaise, et elle s’envole.</translation>
    </message>
    <message>
        <source>Do not miss your chance to fly! Press the witch at the arrow, then your cliff.</source>
        <translation>Ne rate pas ton envol&#xa0;! Appuie sur la sorcière de la flèche, puis sur ta falaise.</translation>
    </message>
    <message>
        <source>This witch is Pink&apos;s, and she is nearly at Pink&apos;s cliff. Time for a trick!</source>
        <translation>Cette sorcière est à Rose, et elle approche de sa falaise. Jouons-lui un tour&#xa0;!</translation>
    </message>
    <message>
        <source>You may move any witch, not just your own. Roll!</source>
        <translation>Tu peux déplacer n’importe quelle sorcière, pas que les tiennes. Lance le dé&#xa0;!</translation>
    </message>
    <message>
        <source>Hee-hee! Now she has to dance all the way round again.</source>
        <translation>Hi hi&#xa0;! La voilà repartie pour tout un tour de danse.</translation>
    </message>
    <message>
        <source>Pink is in a muddle, and thinks that this witch is pink too. Is she?</source>
        <translation>Rose s’embrouille et croit que cette sorcière est rose aussi. Est-ce vrai&#xa0;?</translation>
    </message>
    <message>
        <source>Pink takes off with her…</source>
        <translation>Rose la fait s’envoler…</translation>
    </message>
    <message>
        <source>Coming in</source>
        <translation>L’entrée</translation>
    </message>
    <message>
        <source>The shove</source>
        <translation>La bousculade</translation>
    </message>
    <message>
        <source>The peek</source>
        <translation>L’espionnage</translation>
    </message>
    <message>
        <source>Taking off</source>
        <translation>L’envol</translation>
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
        <source>Both your witches are home. You are ready for a real game!</source>
        <translation>Tes deux sorcières sont arrivées. Place à une vraie partie&#xa0;!</translation>
    </message>
    <message>
        <source>Now it is Pink&apos;s turn. Here comes a pink witch.</source>
        <translation>C&apos;est au tour de Rose. Voici une sorcière rose.</translation>
    </message>
    <message>
        <source>When just two play, neutral witches join in. They belong to nobody.</source>
        <translation>À deux, des sorcières neutres entrent dans la danse. Elles ne sont à personne.</translation>
    </message>
    <message>
        <source>On a 6, one of them must come in. Watch Pink!</source>
        <translation>Sur un 6, l&apos;une d&apos;elles doit entrer. Regarde Rose&#xa0;!</translation>
    </message>
    <message>
        <source>Your turn. Roll!</source>
        <translation>À toi. Lance le dé&#xa0;!</translation>
    </message>
    <message>
        <source>No neutral witch waits, so a 6 lets you peek. Press “Peek instead”, then her.</source>
        <translation>Aucune neutre n&apos;attend, donc un 6 te permet d&apos;espionner. Appuie sur le bouton, puis sur elle.</translation>
    </message>
    <message>
        <source>One witch is home! Now Pink tries a neutral witch, at the red cliff.</source>
        <translation>Une sorcière est rentrée&#xa0;! Rose essaie maintenant une neutre, à la falaise rouge.</translation>
    </message>
    <message>
        <source>A red witch from the red cliff counts for whoever flew her. You may do that too!</source>
        <translation>Une sorcière rouge partie de la falaise rouge compte pour qui l&apos;a fait voler. Toi aussi, tu peux&#xa0;!</translation>
    </message>
    <message>
        <source>Wrong witch! She is a gift for you. With more players, she goes to her owner.</source>
        <translation>Mauvaise sorcière&#xa0;! C&apos;est un cadeau pour toi. À plusieurs, elle va à son propriétaire.</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <translation>Les neutres</translation>
    </message>
    <message>
        <source>A 6! Bring in a light blue witch, and remember her.</source>
        <translation>Un 6&#xa0;! Fais entrer une sorcière bleu clair, et retiens-la.</translation>
    </message>
    <message>
        <source>In a real game you may pick either. Just now, take a light blue one.</source>
        <translation>Dans une vraie partie, tu choisis. Pour l&apos;instant, prends une bleu clair.</translation>
    </message>
    <message>
        <source>Hoo-hoo! You are Yellow. Get two witches to the cliff with the yellow stars, and you win.</source>
        <translation>Hou hou&#xa0;! Tu es Jaune. Amène deux sorcières à la falaise aux étoiles jaunes pour gagner.</translation>
    </message>
    <message>
        <source>A 5! You decide: which move stops Pink from taking off?</source>
        <translation>Un 5&#xa0;! À toi de voir&#xa0;: quel coup empêche Rose de s’envoler&#xa0;?</translation>
    </message>
    <message>
        <source>Then Pink could still take off. Move Pink&apos;s witch right past her cliff!</source>
        <translation>Rose pourrait encore s’envoler. Fais dépasser sa falaise à sa sorcière&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <translation>Fille</translation>
    </message>
    <message>
        <source>Boy</source>
        <translation>Garçon</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Sorcière</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>Granny</source>
        <translation>Mamie</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <translation>Bûcheron</translation>
    </message>
    <message>
        <source>Fairy</source>
        <translation>Fée</translation>
    </message>
    <message>
        <source>Elf</source>
        <translation>Elfe</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reine</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Chevalier</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirate</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Lutin</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Citrouille</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Hérisson</translation>
    </message>
    <message>
        <source>Troll</source>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Diablotin</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Licorne</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Hoot</source>
        <translation>Chouquette</translation>
    </message>
    <message>
        <source>Inky</source>
        <translation>Réglisse</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Rouquin</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Gadoue</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Flit</source>
        <translation>Voltige</translation>
    </message>
    <message>
        <source>Gertie</source>
        <translation>Gertrude</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Follet</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Boulier</translation>
    </message>
    <message>
        <source>Digby</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Chut</translation>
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
        <translation>{file}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} It is left as it is, and changes will not be kept.</source>
        <translation>{file}&#xa0;: {cause} Le fichier reste tel quel, et les changements ne seront pas conservés.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>Impossible de lire le fichier&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>Le fichier dépasse {megabytes}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its last good copy is used. The damaged file is kept as {kept}.</source>
        <translation>{file} était endommagé&#xa0;: sa dernière copie intacte est utilisée. Le fichier endommagé est conservé sous le nom {kept}.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no good copy. It is kept as {kept}. {cause}</source>
        <translation>{file} est endommagé et n’a pas de copie intacte. Il est conservé sous le nom {kept}. {cause}</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>Le JSON est incorrect à la ligne {line}, colonne {column}.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>Le fichier est coupé à la ligne {line}.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {depth} levels deep.</source>
        <translation>Le JSON est imbriqué sur plus de {depth} niveaux.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; stands twice in one object.</source>
        <translation>La clé &quot;{key}&quot; figure deux fois dans le même objet.</translation>
    </message>
    <message>
        <source>The text holds half a Unicode character.</source>
        <translation>Le texte contient une moitié de caractère Unicode.</translation>
    </message>
    <message>
        <source>The file does not hold a JSON object.</source>
        <translation>Le fichier ne contient pas d’objet JSON.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>coup {number}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <translation>options&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The record has more than {limit} moves.</source>
        <translation>La partie enregistrée compte plus de {limit} coups.</translation>
    </message>
    <message>
        <source>More than {limit} moves lack their &quot;rest&quot;.</source>
        <translation>Il manque &quot;rest&quot; à plus de {limit} coups.</translation>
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
        <source>&quot;{field}&quot; cannot be {value}. {expected}</source>
        <translation>&quot;{field}&quot; ne peut pas valoir {value}. {expected}</translation>
    </message>
    <message>
        <source>An object in curly brackets must stand here, not {value}.</source>
        <translation>Il faut ici un objet entre accolades, et non {value}.</translation>
    </message>
    <message>
        <source>It must be one of: {expected}.</source>
        <translation>Valeurs possibles&#xa0;: {expected}.</translation>
    </message>
    <message>
        <source>The game is longer than a saved game can be.</source>
        <translation>La partie est trop longue pour être enregistrée.</translation>
    </message>
    <message>
        <source>This is not Unicode text. If it is a game, save it as UTF-8.</source>
        <translation>Ce n’est pas du texte Unicode. Si c’est une partie, enregistre-la en UTF-8.</translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>Le fichier contient trop de valeurs ou trop de texte.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>Un nombre a trop de chiffres.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is not a usable number.</source>
        <translation>&quot;{field}&quot; n’est pas un nombre utilisable.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>&quot;{field}&quot; est trop long.</translation>
    </message>
    <message>
        <source>{file} was missing, so its last good copy is used.</source>
        <translation>{file} était introuvable. Sa dernière bonne copie est utilisée.</translation>
    </message>
    <message>
        <source>It cannot be read as a list of players.</source>
        <translation>Ce fichier est illisible comme liste de joueurs.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its last good copy is used.</source>
        <translation>{file} était introuvable ou abîmé. Sa dernière bonne copie est utilisée.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no good copy. {cause}</source>
        <translation>{file} est abîmé et n’a pas de bonne copie. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Impossible de lire les joueurs dans {file} pour le moment&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Impossible d’enregistrer les joueurs et les étoiles pour le moment&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no good copy. {remedy}</source>
        <translation>{file} est introuvable et n’a pas de bonne copie. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are read again from the saved games.</source>
        <translation>Les joueurs et les victoires sont relus dans les parties enregistrées.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <translation>un autre programme utilise le fichier</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Les joueurs sont enregistrés, mais aucune copie de secours n’est possible pour le moment&#xa0;: {cause}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZÀÂÇÉÈÊËÎÏÔÙÛ</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Majuscules</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>A controller has gone. Connect it again, or play on without it.</source>
        <translation>Une manette a disparu. Reconnecte-la ou continue sans elle.</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is nearly empty. Charge it, or take another.</source>
        <translation>La batterie d’une manette est presque vide. Recharge-la ou prends-en une autre.</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Manettes</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibration</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Speed of the sticks</source>
        <translation>Vitesse des sticks</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Échanger les sticks</translation>
    </message>
    <message>
        <source>Swap the buttons for Choose and Back</source>
        <translation>Échanger les boutons Choisir et Retour</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Prendre une place</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} a une manette</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Porter</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Baisser</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Lâcher</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Lever</translation>
    </message>
    <message>
        <source>That is for {name} to press.</source>
        <translation>C’est à {name} d’appuyer.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn.</source>
        <translation>C’est le tour de {name}.</translation>
    </message>
    <message>
        <source>{name}, first try the two signs. Four quick buzzes mean yes.</source>
        <translation>{name}, essaie d’abord les deux signaux. Quatre coups rapides&#xa0;: oui.</translation>
    </message>
    <message>
        <source>{name}, feel the answer. {question} Quick buzzes: yes. Slow ones: no.</source>
        <translation>{name}, sens la réponse. {question} Rapide&#xa0;: oui. Lent&#xa0;: non.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Look instead</source>
        <translation>Plutôt regarder</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <translation>{name}&#xa0;: {news}</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Une manette est connectée.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no. Next comes the answer, while the others buzz to hide it.</source>
        <translation>Deux coups lents&#xa0;: non. Ensuite vient la réponse, et les autres vibrent pour la cacher.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Reading the games</source>
        <translation>Lecture des parties</translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation>Victoires&#xa0;: {won} sur {played}</translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Entre humains</translation>
    </message>
    <message>
        <source>Wins by strongest opponent</source>
        <translation>Victoires selon l’adversaire le plus fort</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} sur {played}</translation>
    </message>
    <message>
        <source>{name} is to move</source>
        <translation>À {name} de jouer</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>No games yet. They will gather here as you play.</source>
        <translation>Pas encore de parties. Elles s’ajouteront ici au fil du jeu.</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Plus récentes</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Plus anciennes</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete this game for good? It will leave the statistics too.</source>
        <translation>Supprimer cette partie pour de bon&#xa0;? Elle disparaîtra aussi des statistiques.</translation>
    </message>
    <message>
        <source>The game could not be deleted: {cause}.</source>
        <translation>Impossible de supprimer la partie&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Played alone</source>
        <translation>Partie en solo</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Nos parties</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count.</source>
        <translation>Cette partie ne compte pas.</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} sur {count}</translation>
    </message>
    <message>
        <source>This game can&apos;t be read.</source>
        <translation>Impossible de lire cette partie.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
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
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuer {game}</translation>
    </message>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>{fewest} à {most} joueurs</translation>
    </message>
    <message>
        <source>How far the leader has come</source>
        <translation>Avancée du joueur en tête</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Voir qui a gagné</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>The village</source>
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
        <translation>La mine d&apos;argent</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <translation>Le Brocken</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Résous-le</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>Suis la flèche&#xa0;!</translation>
    </message>
    <message>
        <source>The puzzle waits for you. Your stars are saved.</source>
        <translation>L&apos;énigme t&apos;attend. Tes étoiles sont enregistrées.</translation>
    </message>
    <message>
        <source>My turn</source>
        <translation>À moi</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Solved! {stars}.</source>
        <translation>Résolu&#xa0;! {stars}.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Auj.</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <translation>Résolues&#xa0;: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Une partie contre {name}</translation>
    </message>
    <message>
        <source>not open yet</source>
        <translation>pas encore ouvert</translation>
    </message>
    <message>
        <source>Solve a stop with an orange ring first.</source>
        <translation>Résous d&apos;abord une étape cerclée d&apos;orange.</translation>
    </message>
    <message>
        <source>A new face at {count}!</source>
        <translation>Un nouveau visage à {count}&#xa0;!</translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <translation>Bats {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>You get no stars if somebody else takes over.</source>
        <translation>Pas d’étoiles si quelqu’un d’autre prend le relais.</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Énigmes du jour</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>You get no stars if you take a move back.</source>
        <translation>Si tu reprends un coup, tu ne gagnes pas d’étoiles.</translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Nouvel avatar&#xa0;: {avatar}</translation>
    </message>
    <message>
        <source>Try it on</source>
        <translation>L’essayer</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Sans conseil</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Solution (coûte une étoile)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Autre conseil</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Conseil (coûte une étoile)</translation>
    </message>
    <message>
        <source>That&apos;s how it goes. Now you!</source>
        <translation>Voilà comment faire. À toi&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <translation>
            <numerusform>Encore %n aujourd’hui</numerusform>
            <numerusform>Encore %n aujourd’hui</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <translation>Tout est fait&#xa0;!</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>Autocollants</translation>
    </message>
    <message>
        <source>Play the rival of the place before this one first.</source>
        <translation>Affronte d’abord le rival du lieu précédent.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve earned it with %n stars.</source>
        <translation>
            <numerusform>Tu l’as gagné avec %n étoile.</numerusform>
            <numerusform>Tu l’as gagné avec %n étoiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Le porter</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>Ça te va bien&#xa0;!</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>All three solved! Here&apos;s your sticker.</source>
        <translation>Trois sur trois&#xa0;! Voici ton autocollant.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Solve a day&apos;s three puzzles for a sticker.</source>
        <translation>Résous les trois énigmes d’un jour pour gagner un autocollant.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <translation>
            <numerusform>%n autocollant</numerusform>
            <numerusform>%n autocollants</numerusform>
        </translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>Les rocs aux murmures</translation>
    </message>
    <message>
        <source>Take turns to place a magnet. You pick up any that clump. The first with none left wins.</source>
        <translation>Posez un aimant chacun à votre tour. Tu ramasses ceux qui se collent. Le premier à ne plus en avoir gagne.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>Coin&#xa0;! Je suis Gertrude. Ici, nos ficelles ont de drôles de formes. Résous nos énigmes, puis viens m’affronter&#xa0;!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>Pas si vite, mon chou&#xa0;! Personne ne quitte le village sans jouer. J’ai noué la ficelle exprès.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten in my own string!</source>
        <translation>Ça alors&#xa0;! Battue dans ma propre ficelle&#xa0;!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>Coin&#xa0;! Soixante ans d’entraînement, mon chou.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>File, et garde les pieds au sec. Méfie-toi des petites lumières du marais&#xa0;!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with a wrong witch, she counts for Wisp. Watch the die when the fog comes!</source>
        <translation>Ramène tes sorcières en premier. Si tu fais s’envoler la mauvaise, elle compte pour Follet. Regarde le dé quand le brouillard tombe&#xa0;!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>Hi hi&#xa0;! Je suis Follet, et voici mon brouillard. Tu n’y vois pas les sorcières. Mais tu sais compter&#xa0;!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>Tu m’as trouvé&#xa0;! Dansons. Dès que je joue, le brouillard tombe.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>Oh&#xa0;! Tu as vu clair dans mon brouillard.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>Hi hi&#xa0;! Vive le brouillard&#xa0;!</translation>
    </message>
    <message>
        <source>Follow my light, and this time I mean it. The forest is just ahead.</source>
        <translation>Suis ma lumière, pour de vrai cette fois. La forêt est juste devant.</translation>
    </message>
    <message>
        <source>A right guess scores 5 points. A wrong guess, or passing Start, scores for Old Baraz. Every clue has a number.</source>
        <translation>Deviner juste rapporte 5 points. Se tromper ou passer le Départ profite au Vieux Baraz. Chaque indice a un nombre.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Visite numéro 412. Je suis Boulier. J’ai appris à compter à notre chaudron&#xa0;: ici, chaque indice a un nombre.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who counts the witches first.</source>
        <translation>J’ai compté tes étoiles, le compte est bon. Voyons qui trouve les sorcières en premier.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>J’ai vérifié trois fois. Tu as vraiment gagné.</translation>
    </message>
    <message>
        <source>One for me, none for you. Count again!</source>
        <translation>Un pour moi, zéro pour toi. Recompte&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>La mine est à 2 000 pas. Tiens bien tout ce qui est en fer&#xa0;!</translation>
    </message>
    <message>
        <source>The first with no magnets left wins. One of yours is a giant. Place it while there&apos;s room!</source>
        <translation>Le premier à ne plus avoir d’aimants gagne. L’un des tiens est un géant. Pose-le tant qu’il y a de la place&#xa0;!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>Attention à la tête&#xa0;! Je suis Pioche. J’ai déterré des aimants géants, qui attirent de très loin.</translation>
    </message>
    <message>
        <source>A giant for you, and a giant for me. I wouldn&apos;t save it for last!</source>
        <translation>Un géant pour toi, un géant pour moi. Je ne le garderais pas pour la fin&#xa0;!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>Nom d’un caillou&#xa0;! Tu as des pattes de mineur.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant.</source>
        <translation>Clac&#xa0;! Ne tourne jamais le dos à un géant.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Grimpe à l’échelle. Parle tout bas sur les rocs. Quelqu’un écoute toujours.</translation>
    </message>
    <message>
        <source>A right guess scores 5 points. Land on Start to ask in secret. If Hush asks and doesn&apos;t guess, that&apos;s a clue too.</source>
        <translation>Deviner juste rapporte 5 points. Tombe sur le Départ pour demander en secret. Si Chut demande sans deviner, c’est aussi un indice.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Chut. C’est mon nom. Ici, on interroge le chaudron à voix basse. Mais même un murmure trahit quelque chose.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Cherchons les sorcières. Quand je murmure, tu n’entends pas la réponse. Mais regarde ce que je fais ensuite.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>BÊÊ&#xa0;! Pardon. Personne ne m’avait jamais percé à jour.</translation>
    </message>
    <message>
        <source>Shh. I knew it three cards ago.</source>
        <translation>Chut. Je le savais depuis trois cartes.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Je t’offre un secret. Le sommet est juste derrière ce rocher.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember Walpurga&apos;s witches too, and move them past her cliff.</source>
        <translation>Ramène tes sorcières en premier. Retiens aussi celles de Walpurga, et fais-leur dépasser sa falaise.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>Tout ce chemin à pied&#xa0;? Je suis Walpurga, reine de la danse. Ici, tu dois empêcher ton rival de gagner.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Une danse, mon enfant, et le balai d’or est à toi. Mais sauras-tu m’empêcher de gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>Battue, après trois cents ans&#xa0;! Quelle nuit&#xa0;!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Bien dansé, mon enfant. Reviens me défier quand tu veux.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Les autres ont volé jusqu’ici. Toi, tu as grimpé et dansé avec moi. Le balai d’or est à toi&#xa0;!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>C’est la nuit de Walpurgis&#xa0;! Toutes les sorcières volent vers le grand bal du Brocken.</translation>
    </message>
    <message>
        <source>Everybody but you, {name}. Your broom has snapped. Then the owl has an idea.</source>
        <translation>Toutes sauf toi, {name}. Ton balai s’est cassé. Alors le hibou a une idée.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Un balai d’or attend qui grimpera au sommet à pied. En route&#xa0;!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>Et qui mène la danse ce soir&#xa0;? {name}, sur le balai d’or&#xa0;!</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>L’astuce&#xa0;: {idea}</translation>
    </message>
    <message>
        <source>First try, no hints</source>
        <translation>Du premier coup, sans conseil</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>Dans cette partie, un conseil coûte une étoile.</translation>
    </message>
    <message>
        <source>More stars need a first try. You get a new one tomorrow!</source>
        <translation>Les autres étoiles se gagnent au premier essai. Tu en auras un nouveau demain&#xa0;!</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>Tente la dernière étoile demain&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>At every table</source>
        <translation>Dans tous les jeux</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <translation>Flèches, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>Aller au choix suivant</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espace, Entrée</translation>
    </message>
    <message>
        <source>Choose, or skip an animation</source>
        <translation>Choisir, ou passer une animation</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Maj + flèches</translation>
    </message>
    <message>
        <source>Go over every place on the board</source>
        <translation>Parcourir tout le plateau</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Carry the stone; with Shift, finely</source>
        <translation>Déplacer la pierre&#xa0;; avec Maj, finement</translation>
    </message>
    <message>
        <source>Turn the stone</source>
        <translation>Tourner la pierre</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Hold to lower the stone, let go to lay it down</source>
        <translation>Maintenir pour baisser la pierre, lâcher pour la poser</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Lay the stone down at once</source>
        <translation>Poser la pierre aussitôt</translation>
    </message>
    <message>
        <source>Lift the stone again</source>
        <translation>Relever la pierre</translation>
    </message>
    <message>
        <source>Take a stone of another size</source>
        <translation>Prendre une pierre d’une autre taille</translation>
    </message>
    <message>
        <source>Have a screen reader say where the stone is</source>
        <translation>Faire dire au lecteur d’écran où est la pierre</translation>
    </message>
    <message>
        <source>Q or A, and E</source>
        <translation>A ou Q, et E</translation>
    </message>
    <message>
        <source>Take the string, or the stone again</source>
        <translation>Prendre la ficelle, ou reprendre la pierre</translation>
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
        <translation>Revenir d’une étape ou mettre en pause</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Taquiner un jouet du plateau</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Inverser l’aimant</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
        <source>In a lesson, the seats stay as they are.</source>
        <translation>Pendant une leçon, on ne change pas de place.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Press Next when you are ready.</source>
        <translation>Appuie sur «&#xa0;Suivant&#xa0;» quand tu veux.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jouer pour de vrai</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Not that one just now. Follow the arrow!</source>
        <translation>Pas ça pour l’instant. Suis la flèche&#xa0;!</translation>
    </message>
    <message>
        <source>The lesson waits for you. It is not saved if you leave it.</source>
        <translation>La leçon t&apos;attend. Elle n&apos;est pas enregistrée si tu la quittes.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>{game} is new to {names}.</source>
        <translation>{game} est nouveau pour {names}.</translation>
    </message>
    <message>
        <source>{game} is new to {count} of you.</source>
        <translation>{game} est nouveau pour {count} d’entre vous.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <translation>Ordi&#xa0;: au hasard</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Ordi&#xa0;: facile</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation>Ordi&#xa0;: moyen</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation>Ordi&#xa0;: difficile</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Ordi&#xa0;: expert</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This was too close to another magnet, and there was room elsewhere.</source>
        <translation>C’était trop près d’un aimant, et il y avait de la place ailleurs.</translation>
    </message>
    <message>
        <source>This was just too close to another magnet.</source>
        <translation>C’était juste un peu trop près d’un aimant.</translation>
    </message>
    <message>
        <source>There was room here, but only with the magnet rotated.</source>
        <translation>Il y avait de la place, mais en tournant l’aimant.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Il n’y avait de place que pour un aimant plus petit.</translation>
    </message>
    <message>
        <source>The magnet came too close to another on its way.</source>
        <translation>L’aimant est passé trop près d’un autre.</translation>
    </message>
    <message>
        <source>This place is far enough from every other magnet.</source>
        <translation>Cet endroit est assez loin de tous les aimants.</translation>
    </message>
    <message>
        <source>Few places were safe, and this is one of them.</source>
        <translation>Peu d’endroits étaient sûrs, et en voici un.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Oops, too close! I have put the stones back. Try the middle of the ring.</source>
        <translation>Oups, trop près&#xa0;! J’ai remis les pierres en place. Vise le milieu de l’anneau.</translation>
    </message>
    <message>
        <source>Nearly! I have given you the stone back. Lay it inside the white ring.</source>
        <translation>Presque&#xa0;! Je te rends ta pierre. Pose-la dans l’anneau blanc.</translation>
    </message>
    <message>
        <source>This time we want a clump of two. Lay your stone right on the one in the ring!</source>
        <translation>Cette fois, on veut un amas de deux. Pose ta pierre pile sur celle de l’anneau&#xa0;!</translation>
    </message>
    <message>
        <source>The ring lies {place}.</source>
        <translation>L’anneau se trouve {place}.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These stones are yours. Lay them all inside the string, and you win.</source>
        <translation>Hou-hou&#xa0;! Ces pierres sont à toi. Pose-les toutes dans le cercle de ficelle, et tu gagnes.</translation>
    </message>
    <message>
        <source>Carry a stone to the white ring and click. Or steer with the arrow keys and press Enter.</source>
        <translation>Amène une pierre sur l’anneau blanc et clique. Ou guide-la avec les flèches, puis Entrée.</translation>
    </message>
    <message>
        <source>Well laid! Now it is Pink&apos;s turn.</source>
        <translation>Bien posé&#xa0;! À Rose de jouer.</translation>
    </message>
    <message>
        <source>The stones are magnets! Go to the ring, then hold the mouse button or Space down.</source>
        <translation>Ces pierres sont des aimants&#xa0;! Va sur l’anneau, puis maintiens le clic ou la touche Espace.</translation>
    </message>
    <message>
        <source>Gently! Go to the middle of the ring. Hold the button or Space down, and keep holding.</source>
        <translation>Doucement&#xa0;! Va au milieu de l’anneau. Maintiens le clic ou Espace, sans lâcher.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>Ouf&#xa0;! C’était juste.</translation>
    </message>
    <message>
        <source>What if you do come too close? Let us find out. Lay your stone right on Pink&apos;s!</source>
        <translation>Et si tu t’approches trop&#xa0;? Voyons ça. Pose ta pierre pile sur celle de Rose&#xa0;!</translation>
    </message>
    <message>
        <source>Clack! Stones that clump go into your dish. Now you have more to get rid of.</source>
        <translation>Clac&#xa0;! Les pierres qui se collent vont dans ta coupelle. Tu en as donc plus à poser.</translation>
    </message>
    <message>
        <source>Pink has only one stone left, and is in a hurry…</source>
        <translation>Rose n’a plus qu’une pierre, et se dépêche…</translation>
    </message>
    <message>
        <source>Clack! Pink has to pick them up. This is your chance!</source>
        <translation>Clac&#xa0;! Rose doit les ramasser. C’est ta chance&#xa0;!</translation>
    </message>
    <message>
        <source>Just one stone to go!</source>
        <translation>Plus qu’une pierre&#xa0;!</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Tes pierres</translation>
    </message>
    <message>
        <source>The clump</source>
        <translation>L’amas</translation>
    </message>
    <message>
        <source>Your dish is empty. A real game has more stones, so it gets much tighter!</source>
        <translation>Ta coupelle est vide. Une vraie partie a plus de pierres&#xa0;: on y est bien plus à l’étroit&#xa0;!</translation>
    </message>
    <message>
        <source>Once more! Turn the red end to the left, and lay it in the middle of the ring.</source>
        <translation>Encore&#xa0;! Tourne le bout rouge vers la gauche et pose-la au milieu de l&apos;anneau.</translation>
    </message>
    <message>
        <source>See Pink&apos;s stone rattle? It warns you not to come any closer. Now let go.</source>
        <translation>Tu vois la pierre de Rose trembler&#xa0;? Elle te dit de ne pas approcher plus. Lâche maintenant.</translation>
    </message>
    <message>
        <source>Every stone has a red end and a blue end. Red pulls blue, but blue pushes blue away!</source>
        <translation>Chaque pierre a un bout rouge et un bout bleu. Le rouge attire le bleu, mais le bleu repousse le bleu&#xa0;!</translation>
    </message>
    <message>
        <source>Not yet! First turn your stone, until its red end points left.</source>
        <translation>Pas encore&#xa0;! Tourne d&apos;abord ta pierre, bout rouge vers la gauche.</translation>
    </message>
    <message>
        <source>Now blue faces blue. Lay it in the middle of the ring, and push Pink&apos;s stone aside!</source>
        <translation>Le bleu fait face au bleu. Pose-la au milieu de l&apos;anneau et repousse la pierre de Rose&#xa0;!</translation>
    </message>
    <message>
        <source>The rattle</source>
        <translation>Le tremblement</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rouge et bleu</translation>
    </message>
    <message>
        <source>The push</source>
        <translation>La poussée</translation>
    </message>
    <message>
        <source>There is lots of room in the white ring. Lay your stone there.</source>
        <translation>Il y a beaucoup de place dans l&apos;anneau blanc. Poses-y ta pierre.</translation>
    </message>
    <message>
        <source>Carry a stone to the white ring with the stick, and let go.</source>
        <translation>Porte une pierre jusqu’à l’anneau blanc avec le stick, puis lâche-la.</translation>
    </message>
    <message>
        <source>The stones are magnets! Go to the ring, then squeeze the trigger, and feel them pull.</source>
        <translation>Les pierres sont des aimants&#xa0;! Va à l’anneau, presse la gâchette et sens-les tirer.</translation>
    </message>
    <message>
        <source>Gently! Go to the middle of the ring, and keep the trigger down.</source>
        <translation>Doucement&#xa0;! Va au milieu de l’anneau et garde la gâchette enfoncée.</translation>
    </message>
    <message>
        <source>Make your magnet&apos;s red end point left. Press Flip, right click or press F.</source>
        <translation>Mets le bout rouge de ton aimant à gauche. Utilise «&#xa0;Inverser&#xa0;», un clic droit ou F.</translation>
    </message>
    <message>
        <source>Flip your magnet, so that its red end points left.</source>
        <translation>Inverse ton aimant pour que son bout rouge soit à gauche.</translation>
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
    <name>Magnets</name>
    <message>
        <source>Magnetic Chess</source>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Lay down your stones. Hold your breath.</source>
        <translation>Pose tes pierres. Retiens ton souffle.</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>Pourquoi pas ici&#xa0;?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>C’est ici qu’il semble y avoir le plus de place.</translation>
    </message>
    <message>
        <source>Turned like this, a stone should disturb its neighbours least here.</source>
        <translation>Tournée ainsi, c’est ici qu’une pierre devrait le moins gêner ses voisines.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <translation>Plus gros amas</translation>
    </message>
    <message>
        <source>{name} ran out of time and lost the turn.</source>
        <translation>{name} a manqué de temps et perdu son tour.</translation>
    </message>
    <message>
        <source>The stone must lie wholly inside the string.</source>
        <translation>La pierre doit être tout entière à l’intérieur de la ficelle.</translation>
    </message>
    <message>
        <source>You have no stone of that size.</source>
        <translation>Tu n’as pas de pierre de cette taille.</translation>
    </message>
    <message>
        <source>Nobody may pass in a game with no turn limit.</source>
        <translation>Personne ne peut passer si le temps par tour est illimité.</translation>
    </message>
    <message>
        <source>Time cannot run out in a game with no clock.</source>
        <translation>Le temps ne peut pas s’écouler dans une partie sans chrono.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists stones that cannot be on the table.</source>
        <translation>&quot;rest&quot; cite des pierres qui ne peuvent pas être sur la table.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a stone that is not wholly inside the string.</source>
        <translation>&quot;rest&quot; cite une pierre qui n’est pas tout entière à l’intérieur de la ficelle.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the stones that were on the table.</source>
        <translation>&quot;nudged&quot; et &quot;caught&quot; doivent décrire les pierres qui étaient sur la table.</translation>
    </message>
    <message>
        <source>A solo game has exactly one seat.</source>
        <translation>Une partie en solo n’a qu’une seule place.</translation>
    </message>
    <message>
        <source>A fair finish is for three players or more.</source>
        <translation>La fin équitable se joue à trois ou plus.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a stone.</source>
        <translation>&quot;handicap&quot; demande un nombre par place, et doit laisser une pierre à tout le monde.</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Temps restant&#xa0;: {time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>Ce tour&#xa0;: {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Temps par tour</translation>
    </message>
    <message>
        <source>The round is played out, and players who are level play on.</source>
        <translation>On finit le tour de table, et les ex æquo continuent.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <translation>Fin équitable</translation>
    </message>
    <message>
        <source>With so many players, the plain race favours those who start.</source>
        <translation>Avec autant de monde, la simple course avantage ceux qui commencent.</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Fin équitable (conseillée)</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Ovale</translation>
    </message>
    <message>
        <source>With a waist</source>
        <translation>Cintrée</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Courte</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longue</translation>
    </message>
    <message>
        <source>Shape of the string</source>
        <translation>Forme de la ficelle</translation>
    </message>
    <message>
        <source>Length of the string</source>
        <translation>Longueur de la ficelle</translation>
    </message>
    <message>
        <source>Mixed stones: small, standard and large</source>
        <translation>Pierres variées&#xa0;: petites, normales et grosses</translation>
    </message>
    <message>
        <source>Field lens (a learning aid)</source>
        <translation>Loupe magnétique (pour apprendre)</translation>
    </message>
    <message numerus="yes">
        <source>%n stones fewer</source>
        <translation>
            <numerusform>%n pierre en moins</numerusform>
            <numerusform>%n pierres en moins</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Get rid of your stones</source>
        <translation>Débarrasse-toi de tes pierres</translation>
    </message>
    <message>
        <source>Mind the clump</source>
        <translation>Gare aux amas</translation>
    </message>
    <message>
        <source>North and south</source>
        <translation>Nord et sud</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>Les choix de cette édition</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Trop tard&#xa0;!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Level! One more stone each.</source>
        <translation>Égalité&#xa0;! Une pierre de plus chacun.</translation>
    </message>
    <message numerus="yes">
        <source>%n stones laid</source>
        <translation>
            <numerusform>%n pierre posée</numerusform>
            <numerusform>%n pierres posées</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <translation>Ton record&#xa0;: {count}</translation>
    </message>
    <message>
        <source>A new best: {count}!</source>
        <translation>Nouveau record&#xa0;: {count}&#xa0;!</translation>
    </message>
    <message>
        <source>You laid {count}. Your best is {best}.</source>
        <translation>Tu en as posé {count}. Ton record est de {best}.</translation>
    </message>
    <message numerus="yes">
        <source>%n stones left</source>
        <translation>
            <numerusform>Reste %n pierre</numerusform>
            <numerusform>Reste %n pierres</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of the play-off</source>
        <translation>Hors course</translation>
    </message>
    <message>
        <source>{name} lowers a stone…</source>
        <translation>{name} baisse une pierre…</translation>
    </message>
    <message>
        <source>Back to the stone</source>
        <translation>Reprendre la pierre</translation>
    </message>
    <message>
        <source>Let go to lay it down. Right click or Esc lifts it again.</source>
        <translation>Lâche pour la poser. Clic droit ou Échap pour la relever.</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Retiens ton souffle…</translation>
    </message>
    <message>
        <source>{name} came too close.</source>
        <translation>{name} a visé trop près.</translation>
    </message>
    <message>
        <source>{name} lays a stone {place}.</source>
        <translation>{name} pose une pierre {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n stones.</source>
        <translation>
            <numerusform>{name} ramasse %n pierre.</numerusform>
            <numerusform>{name} ramasse %n pierres.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} took too long.</source>
        <translation>{name} a mis trop de temps.</translation>
    </message>
    <message>
        <source>{names} are level, and play on with one more stone each.</source>
        <translation>{names} sont à égalité et continuent avec une pierre de plus par personne.</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>au centre</translation>
    </message>
    <message>
        <source>{distance} mm from the middle, toward {hour} o&apos;clock</source>
        <translation>à {distance}&#xa0;mm du centre, direction {hour}&#xa0;h</translation>
    </message>
    <message>
        <source>{stone} {place}, with its north at {hour} o&apos;clock.</source>
        <translation>{stone} {place}, le nord pointé à {hour}&#xa0;h.</translation>
    </message>
    <message>
        <source>The nearest stone is {distance} mm away, toward {hour} o&apos;clock.</source>
        <translation>La pierre la plus proche est à {distance}&#xa0;mm, direction {hour}&#xa0;h.</translation>
    </message>
    <message>
        <source>Standard stone</source>
        <translation>Pierre normale</translation>
    </message>
    <message>
        <source>Small stone</source>
        <translation>Petite pierre</translation>
    </message>
    <message>
        <source>Large stone</source>
        <translation>Grosse pierre</translation>
    </message>
    <message>
        <source>The string has no room for a stone. Make &quot;string_mm&quot; larger.</source>
        <translation>Aucune pierre ne tient dans la ficelle. Augmente &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Stones laid: {count}. Only a game without help can set a best.</source>
        <translation>Pierres posées&#xa0;: {count}. Un record ne compte que sans aide.</translation>
    </message>
    <message>
        <source>Stones laid: {count}.</source>
        <translation>Pierres posées&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>{name}, move the hand to begin your turn.</source>
        <translation>{name}, bouge la main pour commencer ton tour.</translation>
    </message>
    <message>
        <source>First carry the stone inside the string, by mouse or with the arrow keys.</source>
        <translation>Amène d&apos;abord la pierre dans la ficelle, à la souris ou avec les flèches.</translation>
    </message>
    <message>
        <source>The first with no stones left wins.</source>
        <translation>Le premier sans pierres gagne.</translation>
    </message>
    <message>
        <source>Fewer stones, in a smaller loop.</source>
        <translation>Moins de pierres, boucle plus petite.</translation>
    </message>
    <message>
        <source>Hold the fewest stones at the bell.</source>
        <translation>Aie le moins de pierres à la cloche.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Lay all you can before the first clump.</source>
        <translation>Poses-en le plus possible sans amas.</translation>
    </message>
    <message>
        <source>The bell rings after</source>
        <translation>La cloche sonne après</translation>
    </message>
    <message>
        <source>Narrow places leave less room.</source>
        <translation>Les passages étroits laissent moins de place.</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>Une longue ficelle, c’est plus facile.</translation>
    </message>
    <message>
        <source>Drag it outward to make room for your stone.</source>
        <translation>Tire-la vers l’extérieur pour faire de la place.</translation>
    </message>
    <message>
        <source>The pull of the stones shows on the table.</source>
        <translation>L’attraction se voit sur la table.</translation>
    </message>
    <message>
        <source>You laid {count}. Can you lay more?</source>
        <translation>Tu en as posé {count}. Feras-tu mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Turn your stone like this. It leaves the others the least room.</source>
        <translation>Tourne ta pierre ainsi. Elle laisse le moins de place aux autres.</translation>
    </message>
    <message>
        <source>Turn your stone like this. It leaves room for your next ones.</source>
        <translation>Tourne ta pierre ainsi. Elle laisse de la place aux suivantes.</translation>
    </message>
    <message>
        <source>Turn your last stone like this. The others pull least here.</source>
        <translation>Tourne ainsi ta dernière pierre. C&apos;est ici que les autres tirent le moins.</translation>
    </message>
    <message>
        <source>It is tight, so turn your stone just like this, and hold your breath!</source>
        <translation>C&apos;est serré&#xa0;: tourne ta pierre exactement ainsi et retiens ton souffle&#xa0;!</translation>
    </message>
    <message>
        <source>There is no room left. Here you should pick up the fewest stones.</source>
        <translation>Il n&apos;y a plus de place. Ici, tu devrais ramasser le moins de pierres.</translation>
    </message>
    <message>
        <source>The string may not be pulled in this game.</source>
        <translation>On ne peut pas tirer la ficelle dans cette partie.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>La ficelle doit garder sa longueur, rester sur la table et ne pas se croiser.</translation>
    </message>
    <message>
        <source>The string may not be pulled over a stone.</source>
        <translation>La ficelle ne peut pas passer sur une pierre.</translation>
    </message>
    <message>
        <source>A long game is for three players or more.</source>
        <translation>La partie longue se joue à trois ou plus.</translation>
    </message>
    <message>
        <source>Play-off!</source>
        <translation>Barrage&#xa0;!</translation>
    </message>
    <message>
        <source>In the play-off</source>
        <translation>En barrage</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Tirer la ficelle</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape. You have one pull.</source>
        <translation>{name}, donne une autre forme à la ficelle. Tu peux tirer une fois.</translation>
    </message>
    <message>
        <source>The magnetic stones are shared out equally. In your turn, lay one wholly inside the string. The first player to end a turn with none left wins the race.</source>
        <translation>Les pierres aimantées sont partagées à égalité. À ton tour, poses-en une tout entière dans la ficelle. Le premier à finir un tour sans pierre gagne la course.</translation>
    </message>
    <message>
        <source>Stones that come too near each other leap together, and a clump drags in more. You pick up every stone that clumps in your turn. A stone rattles when it is about to move.</source>
        <translation>Des pierres trop proches se sautent dessus, et un amas en attire d&apos;autres. Tu ramasses toutes celles qui se collent pendant ton tour. Une pierre tremble quand elle va bouger.</translation>
    </message>
    <message>
        <source>Red is a stone&apos;s north, and blue its south. Red and blue pull from furthest away. Side by side, stones can lie closer, and ends of one colour push apart.</source>
        <translation>Le rouge est le nord d&apos;une pierre, le bleu son sud. Rouge et bleu s&apos;attirent de plus loin. Côte à côte, les pierres peuvent être plus proches, et deux bouts de même couleur se repoussent.</translation>
    </message>
    <message>
        <source>• Stones left over after sharing stay in the box.
• You also pick up any stone that is no longer wholly inside the string.
• If stones clump or leave the string while yours is still in your hand, your turn ends.</source>
        <translation>• Les pierres en trop restent dans la boîte.
• Tu ramasses aussi toute pierre qui n&apos;est plus entièrement dans la ficelle.
• Si des pierres se collent ou sortent de la ficelle alors que tu tiens encore la tienne, ton tour s&apos;arrête.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n stones, in a string of {width} mm.</source>
        <translation>
            <numerusform>Chacun commence avec %n pierre, dans une ficelle de {width} mm.</numerusform>
            <numerusform>Chacun commence avec %n pierres, dans une ficelle de {width} mm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whoever takes over {seconds} s loses the turn, and picks up the newest stone.</source>
        <translation>Qui met plus de {seconds} s perd son tour et ramasse la dernière pierre.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer.</source>
        <translation>Qui a une avance en a moins.</translation>
    </message>
    <message>
        <source>Before you lay your stone you may pull the string once, never over a stone.</source>
        <translation>Avant de poser ta pierre, tu peux tirer une fois la ficelle, jamais sur une pierre.</translation>
    </message>
    <message>
        <source>Large stones pull from farther away.</source>
        <translation>Les grosses pierres attirent de plus loin.</translation>
    </message>
    <message>
        <source>In a timed game one clock runs for the whole table. When it rings, the fewest stones in hand wins, and equal counts share the win. An empty hand still wins at once, and a stone let go before the bell counts.</source>
        <translation>En partie chronométrée, une seule horloge tourne pour tous. Quand elle sonne, qui a le moins de pierres gagne, et les ex æquo partagent la victoire. Une main vide gagne toujours aussitôt, et une pierre lâchée avant la cloche compte.</translation>
    </message>
    <message>
        <source>Set-up offers other strings, mixed stones, a lens that shows the field, and a long game for three or more. That has a fair finish: the round is played out, and players who are level get one more stone each until one is ahead.</source>
        <translation>La préparation propose d&apos;autres ficelles, des pierres variées, une loupe qui montre le champ et une partie longue à trois ou plus. Sa fin est équitable&#xa0;: on termine le tour, et les ex æquo reçoivent une pierre de plus jusqu&apos;à ce que l&apos;un mène.</translation>
    </message>
    <message>
        <source>Long game</source>
        <translation>Partie longue</translation>
    </message>
    <message>
        <source>More stones, and fair to every seat.</source>
        <translation>Plus de pierres, équitable pour tous.</translation>
    </message>
    <message>
        <source>With so much time for a turn, a win over a computer is not counted.</source>
        <translation>Avec autant de temps par tour, une victoire sur l&apos;ordinateur ne compte pas.</translation>
    </message>
    <message>
        <source>The string may be pulled once in a turn</source>
        <translation>Tirer la ficelle une fois par tour</translation>
    </message>
    <message>
        <source>{name} pulls the string into a new shape.</source>
        <translation>{name} donne une autre forme à la ficelle.</translation>
    </message>
    <message>
        <source>Get rid of your stones. Those that clump come back to you!</source>
        <translation>Débarrasse-toi de tes pierres. Celles qui se collent te reviennent&#xa0;!</translation>
    </message>
    <message>
        <source>A stone that rattles is about to move.</source>
        <translation>Une pierre qui tremble va bouger.</translation>
    </message>
    <message>
        <source>Feel the pull. Let go here, or lift it and try another place.</source>
        <translation>Sens l’attraction. Lâche ici, ou relève-la et essaie ailleurs.</translation>
    </message>
    <message>
        <source>First carry the stone inside the string, with the stick.</source>
        <translation>Porte d’abord la pierre dans la ficelle, avec le stick.</translation>
    </message>
    <message>
        <source>Red pulls blue, and like colours push.</source>
        <translation>Le rouge attire le bleu, et les couleurs identiques se repoussent.</translation>
    </message>
    <message>
        <source>Let go to lay it down. Escape lifts it again.</source>
        <translation>Relâche pour la poser. Échap la relève.</translation>
    </message>
    <message>
        <source>{name} lays a stone.</source>
        <translation>{name} pose une pierre.</translation>
    </message>
    <message>
        <source>{name}, move a magnet in with the stick.</source>
        <translation>{name}, amène un aimant avec le stick.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>Dernier tour&#xa0;! {name}, pose un aimant.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, pose un aimant.</translation>
    </message>
    <message>
        <source>A hint shows a good place for your magnet.</source>
        <translation>Un conseil montre une bonne place pour ton aimant.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} commence avec %n aimant.</numerusform>
            <numerusform>{name} commence avec %n aimants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds for a turn.</source>
        <translation>
            <numerusform>Tu as %n seconde par tour.</numerusform>
            <numerusform>Tu as %n secondes par tour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move, or after %n seconds.</source>
        <translation>
            <numerusform>Le chrono démarre quand tu bouges, ou après %n seconde.</numerusform>
            <numerusform>Le chrono démarre quand tu bouges, ou après %n secondes.</numerusform>
        </translation>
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
        <source>The first magnet to move was {place}.</source>
        <translation>Le premier aimant à bouger était {place}.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string. Hold to lower it slowly.</source>
        <translation>{name}, pose un aimant dans la ficelle. Maintiens pour le baisser doucement.</translation>
    </message>
    <message>
        <source>Carry your magnet in low, between the others. No arrows or glow warn you.</source>
        <translation>Amène ton aimant tout bas, entre les autres. Ni flèche ni lueur ne t’avertit.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Main sûre</translation>
    </message>
    <message>
        <source>Steady hand allows no warnings, so it can&apos;t have the field lens.</source>
        <translation>«&#xa0;Main sûre&#xa0;» n’autorise aucun avertissement, donc pas de loupe magnétique.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>C’était juste&#xa0;! Bien joué, {name}.</translation>
    </message>
    <message>
        <source>{name} set that trap!</source>
        <translation>{name} a tendu ce piège&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, amène un aimant depuis ta coupelle.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Prends ton aimant ici.</translation>
    </message>
    <message>
        <source>Press to lower your magnet, and let go to place it. To lift it, right click or slide out of the string. Flip swaps its ends. The wheel or two fingers rotate it, and Shift makes every motion finer. A lowered magnet can push its neighbours aside.

Keys: the arrows move, F flips, Q (or A) and E rotate, Space lowers, Enter places and Esc lifts. S takes another size, C takes the string, and W tells a screen reader where you are.</source>
        <translation>Appuie pour baisser ton aimant et relâche pour le poser. Pour le relever, fais un clic droit ou sors de la ficelle. «&#xa0;Inverser&#xa0;» échange ses bouts. La molette ou deux doigts le tournent, et Maj affine chaque geste. Un aimant baissé peut écarter ses voisins.

Touches&#xa0;: les flèches déplacent, F inverse, A (ou Q) et E tournent, Espace baisse, Entrée pose et Échap relève. S change de taille, C prend la ficelle et W dit au lecteur d’écran où tu es.</translation>
    </message>
    <message>
        <source>With Steady hand, the way in matters too.</source>
        <translation>Avec «&#xa0;Main sûre&#xa0;», le trajet compte aussi.</translation>
    </message>
    <message>
        <source>Flip your magnet with a right click or F. Rotate it with the wheel, or Q and E.</source>
        <translation>Inverse ton aimant d’un clic droit ou avec F. Tourne-le avec la molette, ou A et E.</translation>
    </message>
    <message>
        <source>Swap your magnet outside the string.</source>
        <translation>Change d’aimant hors de la ficelle.</translation>
    </message>
    <message>
        <source>This place leaves room for the other magnets.</source>
        <translation>Cet endroit laisse de la place aux autres aimants.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>Il y a de la place ici !</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>C&apos;est serré. Doucement !</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. It leaves room for the rest.</source>
        <translation>Tourne ton aimant comme ça. Il reste de la place pour les autres.</translation>
    </message>
    <message>
        <source>No place looks safe. This one should lose the fewest magnets.</source>
        <translation>Aucun endroit ne semble sûr. Ici, on devrait perdre le moins d&apos;aimants.</translation>
    </message>
    <message>
        <source>{name} made a clump, but the lucky clover helped.</source>
        <translation>{name} a fait un amas, mais le trèfle porte-bonheur a aidé.</translation>
    </message>
    <message>
        <source>{name} fitted a magnet in.</source>
        <translation>{name} a casé un aimant.</translation>
    </message>
    <message>
        <source>{name} fitted the very last magnet in.</source>
        <translation>{name} a casé le tout dernier aimant.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; doit laisser au moins trois aimants à un petit.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; cannot be used with &quot;solo&quot;.</source>
        <translation>L&apos;option &quot;little_ones&quot; ne peut pas être utilisée avec &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>to go</source>
        <translation>à placer</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Suis la flèche.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}, pose le tout dernier aimant !</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>Dernière bougie ! {name}, pose un aimant.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, apporte un aimant du tas.</translation>
    </message>
    <message>
        <source>Magnets that clump or leave the string go back to the pile. That puts out one candle, however many there are. Start at the edge, and leave room for the rest. Talk it over!</source>
        <translation>Les aimants qui se collent ou sortent de la ficelle retournent au tas. Cela éteint une bougie, quel que soit leur nombre. Commencez par le bord et laissez de la place aux autres. Parlez-en !</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own. Take turns to place a magnet from the pile. Fit them all inside the string, and you all win. Each clump puts out a candle, and the third ends the game.</source>
        <translation>Cette façon de jouer est propre à cette édition. Posez à tour de rôle un aimant du tas. S&apos;ils tiennent tous dans la ficelle, vous gagnez tous. Chaque amas éteint une bougie, et le troisième met fin à la partie.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Tous dedans</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. After a clump they pick up nothing, and the magnets go in the box. With only one or two magnets left, they pick up one. In a long game they always pick up one.</source>
        <translation>Un petit a un trèfle porte-bonheur. Après un amas, il ne ramasse rien et les aimants vont dans la boîte. S&apos;il ne lui reste qu&apos;un ou deux aimants, il en ramasse un. Dans une partie longue, il en ramasse toujours un.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Le petit</translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>Le tas a %n aimant.</numerusform>
            <numerusform>Le tas a %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit every magnet in, together.</source>
        <translation>Casez tous les aimants, ensemble.</translation>
    </message>
    <message>
        <source>For {names}: a lucky clover helps after a clump.</source>
        <translation>Pour {names} : un trèfle porte-bonheur aide après un amas.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets still to fit</source>
        <translation>
            <numerusform>Encore %n aimant à caser</numerusform>
            <numerusform>Encore %n aimants à caser</numerusform>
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
        <source>Magnets in the string: {count} of {goal}</source>
        <translation>Aimants dans la ficelle : {count} sur {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Ils tiennent tous !</translation>
    </message>
    <message numerus="yes">
        <source>At your best, you had only %n magnets to go.</source>
        <translation>
            <numerusform>Au mieux, il ne vous restait que %n aimant.</numerusform>
            <numerusform>Au mieux, il ne vous restait que %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Presque !</translation>
    </message>
    <message numerus="yes">
        <source>At your best, you fitted %n magnets of {goal}.</source>
        <translation>
            <numerusform>Au mieux, vous avez casé %n aimant sur {goal}.</numerusform>
            <numerusform>Au mieux, vous avez casé %n aimants sur {goal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Bien essayé !</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>Une bougie s&apos;éteint. Il vous reste %n bougie.</numerusform>
            <numerusform>Une bougie s&apos;éteint. Il vous reste %n bougies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>Trèfle porte-bonheur ! {name} ne ramasse rien.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one.</source>
        <translation>Trèfle porte-bonheur ! {name} n&apos;en ramasse qu&apos;un.</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Casez tout le tas dans la ficelle. Chaque amas éteint une bougie.</translation>
    </message>
    <message>
        <source>Start at the edge, and leave room for the rest.</source>
        <translation>Commencez par le bord et laissez de la place aux autres.</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a wide string.</source>
        <translation>
            <numerusform>Casez %n aimant dans une grande boucle.</numerusform>
            <numerusform>Casez %n aimants dans une grande boucle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a smaller string.</source>
        <translation>
            <numerusform>Casez %n aimant dans une boucle plus petite.</numerusform>
            <numerusform>Casez %n aimants dans une boucle plus petite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a tight string.</source>
        <translation>
            <numerusform>Casez %n aimant dans une boucle serrée.</numerusform>
            <numerusform>Casez %n aimants dans une boucle serrée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A candle went out, and %n magnets went back.</source>
        <translation>
            <numerusform>Une bougie s&apos;est éteinte et %n aimant est revenu.</numerusform>
            <numerusform>Une bougie s&apos;est éteinte et %n aimants sont revenus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit the whole pile in! {name}, start near the string.</source>
        <translation>Il faut tous les placer&#xa0;! {name}, commence près de la ficelle.</translation>
    </message>
    <message>
        <source>A clump puts out a candle. {name}, place a magnet.</source>
        <translation>S&apos;ils se collent, une bougie s&apos;éteint. {name}, pose un aimant.</translation>
    </message>
    <message>
        <source>Everybody has one giant, which pulls from much further away.</source>
        <translation>Chacun a un géant, qui attire de bien plus loin.</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <translation>Aimant géant</translation>
    </message>
    <message>
        <source>Take a small one</source>
        <translation>Prendre un petit</translation>
    </message>
    <message>
        <source>Take the giant</source>
        <translation>Prendre le géant</translation>
    </message>
    <message>
        <source>{name} placed a magnet safely.</source>
        <translation>{name} a bien posé un aimant.</translation>
    </message>
    <message>
        <source>{name} placed the last magnet safely.</source>
        <translation>{name} a bien posé le dernier aimant.</translation>
    </message>
    <message>
        <source>{name} had to pick a magnet back up.</source>
        <translation>{name} a dû reprendre un aimant.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had to pick up %n magnets.</source>
        <translation>
            <numerusform>{name} a dû ramasser %n aimant.</numerusform>
            <numerusform>{name} a dû ramasser %n aimants.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out on {name}&apos;s turn.</source>
        <translation>{name} n’a pas joué à temps.</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Les lignes montrent comment les aimants attirent.</translation>
    </message>
    <message>
        <source>In the purple, your magnet would move another.</source>
        <translation>Dans le violet, ton aimant en déplacerait un autre.</translation>
    </message>
    <message>
        <source>Place your giant in the white circle.</source>
        <translation>Pose ton géant dans le cercle blanc.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Pose ton aimant dans le cercle blanc.</translation>
    </message>
    <message>
        <source>Point its red end as shown.</source>
        <translation>Oriente son bout rouge comme indiqué.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>Consei&amp;l</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <translation>Soirée j&amp;eux</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>Accue&amp;il</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <translation>&amp;Règles de ce jeu</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Règles de {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation>Apprendre {game}</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Clavier</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <translation>Ouvrir le &amp;journal</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <translation>À &amp;propos de Magic Dance</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <translation>Nos par&amp;ties</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <translation>Re&amp;voir le dernier coup</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <translation>Le vo&amp;yage</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <translation>Re&amp;dire</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <translation>Dire les s&amp;cores</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <translation>Énigmes d&amp;u jour</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <translation>&amp;Famille</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <translation>&amp;Reprendre le coup</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Begin the night</source>
        <translation>Lancer la soirée</translation>
    </message>
    <message>
        <source>Each game gives you a point for every player you beat, and {bonus} more for the win.</source>
        <translation>Chaque partie te rapporte un point par adversaire battu, et {bonus} de plus pour la victoire.</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>Quels jeux&#xa0;?</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Soirée jeux</translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Retirer la partie {number}, {game}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jouer à {game}</translation>
    </message>
    <message>
        <source>Another night</source>
        <translation>Autre soirée</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>À suivre&#xa0;: partie {number} sur {count}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} remporte la soirée&#xa0;!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names} remportent la soirée&#xa0;!</translation>
    </message>
    <message>
        <source>To the standings</source>
        <translation>Voir le classement</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <translation>Ajouter {game}&#xa0;: {way}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <translation>Ce soir&#xa0;: environ {length}</translation>
    </message>
    <message>
        <source>A night has room for {count} games.</source>
        <translation>Une soirée compte au plus {count} parties.</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Partie {number} sur {count}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Ajouter un jeu</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <translation>Ajouter {game}</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>Vers la finale</translation>
    </message>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>Salut, {name},
notre vedette&#xa0;!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <translation>Salut,
les champions&#xa0;!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <translation>Place aux prix&#xa0;!</translation>
    </message>
    <message>
        <source>Last game night won by {names}</source>
        <translation>Dernière soirée gagnée par {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Nos soirées jeux</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Terminez une soirée jeux, et vous la trouverez ici.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>Et la soirée revient à…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <translation>Prix suivant</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Il y a un prix pour chacun.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>Un prix pour {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Place {number}</source>
        <translation>Place {number}</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>Vous gagnez tous&#xa0;!</translation>
    </message>
    <message>
        <source>Won together!</source>
        <translation>Gagné ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Finir maintenant</translation>
    </message>
    <message>
        <source>The points are a secret until the finale!</source>
        <translation>Les points restent secrets jusqu’à la finale&#xa0;!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>Jouez en équipe&#xa0;! Tout le monde gagne les mêmes points.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Gagner cette partie rapporte %n point de plus.</numerusform>
            <numerusform>Gagner cette partie rapporte %n points de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name} peut encore gagner la soirée&#xa0;!</translation>
    </message>
    <message>
        <source>{name} can still share the crown!</source>
        <translation>{name} peut encore partager la couronne&#xa0;!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Changer la partie {number}, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>La jouer ensuite</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>Cette partie reste enregistrée. Vous pourrez la finir un autre jour.</translation>
    </message>
    <message>
        <source>No game is over yet. End the night with no champion?</source>
        <translation>Aucune partie n’est finie. Terminer la soirée sans vainqueur&#xa0;?</translation>
    </message>
    <message>
        <source>Best comeback</source>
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
        <translation>Le plus de victoires</translation>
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
        <translation>Finale en beauté</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>A gagné la dernière partie.</translation>
    </message>
    <message>
        <source>Flying start</source>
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
        <translation>Tout près</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>Deuxième dans %n partie.</numerusform>
            <numerusform>Deuxième dans %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <translation>Duo de choc</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>A joué en duo.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Visite surprise</translation>
    </message>
    <message>
        <source>Came later and joined right in.</source>
        <translation>A rejoint le jeu en cours de soirée.</translation>
    </message>
    <message>
        <source>Team player</source>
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
        <translation>L’unique {name}</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>Il n’y a personne comme toi.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <translation>{game}&#xa0;: {deed}</translation>
    </message>
    <message>
        <source>Newcomers start level with the last. Nobody loses points by leaving.</source>
        <translation>Les nouveaux commencent à égalité avec le dernier. Personne ne perd de points en partant.</translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>C&apos;est au coude à coude !</translation>
    </message>
    <message>
        <source>Finish the night now, and see who won?</source>
        <translation>Finir la soirée maintenant et voir qui a gagné ?</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>Pick a face, and this shelf will fill with your badges.</source>
        <translation>Choisis un visage, et cette étagère se remplira de tes badges.</translation>
    </message>
    <message>
        <source>Pick a face</source>
        <translation>Choisir un visage</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Help in every game</source>
        <translation>Aide dans chaque jeu</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <translation>C’est moi&#xa0;!</translation>
    </message>
    <message>
        <source>Somebody is called {name} already. Choose another name.</source>
        <translation>Quelqu’un s’appelle déjà {name}. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>Help with memory</source>
        <translation>Aide-mémoire</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>On your turn, you can ask for a good move.</source>
        <translation>À ton tour, tu peux demander un bon coup.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>Modifier {name}</translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever sits down first gets it.</source>
        <translation>{name} aime aussi cette couleur. Le premier assis la prend.</translation>
    </message>
    <message>
        <source>A few private looks at your witches, and the cauldron&apos;s answers stay in sight.</source>
        <translation>Quelques coups d&apos;œil secrets sur tes sorcières, et les réponses du chaudron restent visibles.</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <translation>Faire revenir…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (fusion avec {stays})</translation>
    </message>
    <message>
        <source>Who plays instead of {name}?</source>
        <translation>Qui remplace {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>{name} keeps all games and stars. For somebody else, add a new player.</source>
        <translation>{name} garde toutes ses parties et ses étoiles. Pour quelqu’un d’autre, ajoute un nouveau joueur.</translation>
    </message>
    <message>
        <source>{problem} You can play on. The app keeps trying.</source>
        <translation>{problem} Tu peux continuer à jouer. L’application réessaie.</translation>
    </message>
    <message>
        <source>People who have played together can&apos;t be merged.</source>
        <translation>Impossible de fusionner des personnes qui ont joué ensemble.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars of {goes}. You can undo this later.</source>
        <translation>{stays} reçoit toutes les parties et les étoiles que {goes} possède. Tu pourras annuler plus tard.</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>Retirer {name}&#xa0;? Tu pourras faire revenir ce joueur plus tard, avec toutes ses parties et ses étoiles.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>Faire revenir {name}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Que veux-tu faire&#xa0;?</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Qui est la même personne que {name}&#xa0;?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be one person.</source>
        <translation>{one} et {other} ont joué ensemble, ce n’est donc pas la même personne.</translation>
    </message>
    <message>
        <source>Who is coming back?</source>
        <translation>Qui revient&#xa0;?</translation>
    </message>
    <message>
        <source>We have another {name} now, so this is {new_name}.</source>
        <translation>Le nom {name} est déjà pris, alors voici {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Whose badges shall we look at?</source>
        <translation>On regarde les badges de qui&#xa0;?</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Écris ton prénom</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Comment t’appelles-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <translation>Coups de pouce</translation>
    </message>
    <message>
        <source>Or just pick a picture, and be called {name}.</source>
        <translation>Ou choisis juste une image, et tu t’appelleras {name}.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Win {count} stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>Gagne {count} étoiles pour cet avatar. Joue à plusieurs, ou résous des énigmes.</translation>
    </message>
    <message>
        <source>Their turns are read aloud, and every game is easier for them.</source>
        <translation>Ses tours sont lus à voix haute, et chaque jeu lui est plus facile.</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Somebody coming or going? Press a player.</source>
        <translation>Quelqu’un arrive ou part&#xa0;? Appuie sur un joueur.</translation>
    </message>
    <message>
        <source>Or somebody at the table:</source>
        <translation>Ou quelqu’un à table&#xa0;:</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Céder</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>{name} leaves</source>
        <translation>{name} part</translation>
    </message>
    <message>
        <source>Who plays with {name}?</source>
        <translation>Qui joue avec {name}&#xa0;?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Quel niveau pour l’ordinateur&#xa0;?</translation>
    </message>
    <message>
        <source>{name} leaves.</source>
        <translation>{name} part.</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one} et {other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>Équipe {names}</translation>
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
        <source>For Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Pour Magnetic Chess. Un petit reçoit un trèfle porte-bonheur à la place.</translation>
    </message>
    <message>
        <source>{name} can leave, and still gets this game&apos;s result.</source>
        <translation>{name} peut partir et garde le résultat de cette partie.</translation>
    </message>
    <message>
        <source>Press whoever is joining in.</source>
        <translation>Choisis qui rejoint la partie.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <translation>Sous les masques</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Follow yours with your eyes.</source>
        <translation>Masquées, toutes les sorcières se ressemblent. Suis les tiennes des yeux.</translation>
    </message>
    <message>
        <source>The shove</source>
        <translation>La bousculade</translation>
    </message>
    <message>
        <source>Land on another witch, and she goes back 7 spaces. If that space is taken, she goes back 7 more.</source>
        <translation>Tombe sur une sorcière, et elle recule de 7 cases. Si la case est prise, encore de 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <translation>Le brouillard</translation>
    </message>
    <message>
        <source>Taking off</source>
        <translation>L’envol</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>N’importe quelle sorcière</translation>
    </message>
    <message>
        <source>You may move any witch, not just yours. So may everybody else!</source>
        <translation>Tu peux déplacer n’importe quelle sorcière. Les autres aussi&#xa0;!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <translation>Les neutres</translation>
    </message>
    <message>
        <source>Spoil the takeoff</source>
        <translation>Empêche l’envol</translation>
    </message>
    <message>
        <source>Your rival wins with their own witch or a neutral one. Move or shove her out of reach of her cliff.</source>
        <translation>Ton rival gagne avec sa sorcière ou une neutre. Déplace-la ou bouscule-la loin de sa falaise.</translation>
    </message>
    <message>
        <source>Mind the clump</source>
        <translation>Gare aux amas</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rouge et bleu</translation>
    </message>
    <message>
        <source>The giant</source>
        <translation>Le géant</translation>
    </message>
    <message>
        <source>A giant pulls from much further away, and hardest at its two ends.</source>
        <translation>Un géant attire de bien plus loin, surtout par ses deux bouts.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Colliers et croix</translation>
    </message>
    <message>
        <source>A few of the witches are secret witches. Each row of beads holds at least one. A crossed-out witch isn&apos;t one.</source>
        <translation>Quelques sorcières sont secrètes. Chaque collier en contient au moins une. Celles qui sont barrées ne le sont pas.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Saute et demande</translation>
    </message>
    <message>
        <source>A free question</source>
        <translation>Une question gratuite</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Indices chiffrés</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches it holds.</source>
        <translation>Le nombre d’un collier dit combien de sorcières secrètes il contient.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <translation>Le murmure</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch. You don&apos;t hear the answer, only whether it was enough.</source>
        <translation>Chut voit les mêmes colliers que toi et ne se trompe jamais. Il se renseigne sur une sorcière. Tu sais seulement si la réponse lui a suffi.</translation>
    </message>
    <message>
        <source>Red pulls blue. A new magnet also swings its neighbours round, so mind which way it points. Rotate it with the wheel, or Q and E.</source>
        <translation>Le rouge attire le bleu. Un nouvel aimant fait aussi pivoter ses voisins&#xa0;: attention à son sens. Tourne-le avec la molette, ou Q et E.</translation>
    </message>
    <message>
        <source>You can&apos;t see who moves in the fog. The rolls come in order, and each moves one witch clockwise. Nobody lands on a taken space.</source>
        <translation>Dans le brouillard, tu ne vois pas qui bouge. Les dés se jouent dans l’ordre, et chacun avance une sorcière dans le sens horaire. Aucune ne tombe sur une case prise.</translation>
    </message>
    <message>
        <source>A card jumps on from the green frame. The cauldron roars WAZ if it jumps over a secret witch, but not if it lands on her. You pick up the old card.</source>
        <translation>Une carte saute depuis le cadre vert. Le chaudron rugit WAZ si elle saute une sorcière secrète, mais pas si elle tombe dessus. Tu ramasses l’ancienne carte.</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your roll takes your witch past the brown arrow at your cliff, she may take off. The dice by the fire are the rolls to come.</source>
        <translation>Les sorcières tournent dans le sens horaire. Si la tienne dépasse la flèche brune de ta falaise, elle peut s’envoler. Les dés près du feu sont les prochains lancers.</translation>
    </message>
    <message>
        <source>Some colours have no player. You may take off at their cliffs too. A witch of that cliff&apos;s colour counts for you, and any other for your rival.</source>
        <translation>Certaines couleurs ne sont à personne. Tu peux aussi t’envoler à leurs falaises. Une sorcière de la couleur de la falaise compte pour toi, toute autre pour ton rival.</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that come too close snap together. The closer you come, the harder they rattle.</source>
        <translation>Pose ton aimant dans la ficelle. Trop près, les aimants se collent. Plus tu approches, plus ils tremblent.</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on it, and you may also ask about any one witch.</source>
        <translation>Le Départ compte comme une case. Tombe pile dessus, et tu peux aussi te renseigner sur une sorcière.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Follow the witches</source>
        <translation>Suis les sorcières</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Suis ta sorcière (%n) pendant la danse.</numerusform>
            <numerusform>Suis tes %n sorcières pendant la danse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the fast dance</source>
        <translation>Suis la danse rapide</translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of another colour.</source>
        <translation>
            <numerusform>Tu as choisi %n sorcière d&apos;une autre couleur.</numerusform>
            <numerusform>Tu as choisi %n sorcières d&apos;une autre couleur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Gagne la danse</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in the way. Shove her out of it.</source>
        <translation>Une sorcière adverse te gêne. Pousse-la.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>Personne n&apos;a pu t&apos;arrêter&#xa0;!</translation>
    </message>
    <message>
        <source>{name} got home first.</source>
        <translation>{name} a fini avant toi.</translation>
    </message>
    <message>
        <source>{name} shoved your witch back, and the rolls ran out.</source>
        <translation>{name} a repoussé ta sorcière, et il n&apos;y a plus de lancers.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Les lancers sont épuisés, et tes sorcières ne sont pas rentrées.</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Fais-les tenir</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Ils tiennent tous !</translation>
    </message>
    <message>
        <source>Make no wrong guess</source>
        <translation>Ne devine jamais faux</translation>
    </message>
    <message>
        <source>Corner the cauldron</source>
        <translation>Coince le chaudron</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Prévois tes sauts pour qu&apos;une carte suivante tombe pile sur Départ.</translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>En %n seule carte</numerusform>
            <numerusform>En %n cartes seulement</numerusform>
        </translation>
    </message>
    <message>
        <source>They fit every clue!</source>
        <translation>Elles vont avec tous les indices&#xa0;!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <translation>Danse rapide</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>You are {colour}. Have a good look, and press “Ready”.</source>
        <translation>Tu es {colour}. Regarde bien, et appuie sur «&#xa0;Prêt&#xa0;».</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <translation>Bas les masques…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <translation>Regarde bien&#xa0;!</translation>
    </message>
    <message>
        <source>Have a good look first.</source>
        <translation>Regarde bien d&apos;abord.</translation>
    </message>
    <message>
        <source>A marked witch is yours.</source>
        <translation>Une sorcière marquée est à toi.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Bas les masques&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Choisis %n sorcière, la tienne.</numerusform>
            <numerusform>Choisis tes %n sorcières.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rolls to come: {rolls}</source>
        <translation>Lancers à venir&#xa0;: {rolls}</translation>
    </message>
    <message>
        <source>{name}, pick the {count} witches that fit every clue.</source>
        <translation>{name}, choisis les {count} sorcières qui vont avec tous les indices.</translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Cartes&#xa0;: {count} sur {most}</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Bien vu&#xa0;!</translation>
    </message>
    <message>
        <source>Never take off with a wrong witch</source>
        <translation>Aucun envol avec la mauvaise sorcière</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Fais dépasser sa falaise à une sorcière rivale</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>Perdues dans le brouillard</translation>
    </message>
    <message>
        <source>Count back from each witch by a roll. Do you land where a witch began?</source>
        <translation>Recule d’un dé depuis chaque sorcière. Tombes-tu sur une case de départ&#xa0;?</translation>
    </message>
    <message>
        <source>The witches didn&apos;t stay in the same order. Count back by the rolls.</source>
        <translation>Les sorcières ont changé d’ordre. Compte les dés à rebours.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Une sorcière a bougé deux fois. Additionne deux dés.</translation>
    </message>
    <message>
        <source>A witch stands where yours began. Is it really the same witch?</source>
        <translation>Une sorcière est là où était la tienne. Est-ce vraiment la même&#xa0;?</translation>
    </message>
    <message>
        <source>Did your witch move at all? See if the others can use up every roll.</source>
        <translation>Ta sorcière a-t-elle bougé&#xa0;? Vois si les autres utilisent tous les dés.</translation>
    </message>
    <message>
        <source>Keep a finger on your witch. Move it only when she moves.</source>
        <translation>Garde un doigt sur ta sorcière. Ne le bouge qu’avec elle.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the rest.</source>
        <translation>Une de tes sorcières ne bouge pas. Retiens sa case et regarde les autres.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Quand une sorcière en saute une autre, elles changent d’ordre.</translation>
    </message>
    <message>
        <source>Your witch gets shoved. Follow her back, not the witch who shoved her.</source>
        <translation>Ta sorcière est bousculée. Suis-la, elle, pas celle qui bouscule.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other one tumbles back.</source>
        <translation>Celle qui bouscule reste sur la case. L’autre roule en arrière.</translation>
    </message>
    <message>
        <source>A shoved witch bounces off a taken space. Wait until she has landed.</source>
        <translation>Une sorcière bousculée rebondit sur une case prise. Attends qu’elle atterrisse.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>Les sorcières finissent côte à côte. Compte depuis la première.</translation>
    </message>
    <message>
        <source>One of your witches runs far. Don&apos;t forget the ones she leaves behind.</source>
        <translation>Une de tes sorcières part loin. N’oublie pas celles qui restent.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Deux de tes sorcières finissent ensemble. Retiens la paire.</translation>
    </message>
    <message>
        <source>Stop the win</source>
        <translation>Empêche la victoire</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>Quelle sorcière pourrait s’envoler&#xa0;? Fais-lui dépasser sa falaise.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can spoil both.</source>
        <translation>Deux sorcières pourraient s’envoler. Un seul coup les arrête.</translation>
    </message>
    <message>
        <source>Move the dangerous witch closer now. Then your next roll takes her past.</source>
        <translation>Rapproche la sorcière dangereuse. Ton prochain dé la fera passer.</translation>
    </message>
    <message>
        <source>You stopped the win!</source>
        <translation>Tu as empêché la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Compte les cases jusqu’à ta falaise, et regarde ton prochain dé.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which one can wait?</source>
        <translation>Deux sorcières pourraient s’envoler. Laquelle peut attendre&#xa0;?</translation>
    </message>
    <message>
        <source>A witch could take off right now, but something else can&apos;t wait.</source>
        <translation>Une sorcière pourrait s’envoler, mais il y a plus urgent.</translation>
    </message>
    <message>
        <source>A shoved witch bounces 7 more from a taken space. Where would she land?</source>
        <translation>Sur une case prise, une sorcière bousculée recule encore de 7. Où finirait-elle&#xa0;?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Une sorcière rivale va s’envoler. Fais-lui d’abord dépasser sa falaise.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>Quelle sorcière pourrait bousculer la tienne&#xa0;? Déplace-la d’abord.</translation>
    </message>
    <message>
        <source>{name} moved your witch past your cliff.</source>
        <translation>{name} a fait dépasser ta falaise à ta sorcière.</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Les dés ont donné {rolls}. Au début&#xa0;: {witches}</translation>
    </message>
    <message>
        <source>Pick up three magnets at most</source>
        <translation>Ramasse trois aimants au plus</translation>
    </message>
    <message>
        <source>Place your giant without a clump</source>
        <translation>Pose ton géant sans amas</translation>
    </message>
    <message>
        <source>Look for the place that is furthest from every magnet.</source>
        <translation>Cherche l’endroit le plus loin de tous les aimants.</translation>
    </message>
    <message>
        <source>Right by the string, a magnet has neighbours on one side only.</source>
        <translation>Contre la ficelle, un aimant n’a de voisins que d’un côté.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>Cette fois, il y a plus de place au milieu qu’au bord.</translation>
    </message>
    <message>
        <source>Rotate your magnet. It only fits if it points the right way.</source>
        <translation>Tourne ton aimant. Il ne tient que dans le bon sens.</translation>
    </message>
    <message>
        <source>Side by side, magnets can lie much closer than end to end.</source>
        <translation>Côte à côte, les aimants peuvent être bien plus près que bout à bout.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets, if the first keeps to its edge.</source>
        <translation>Un trou peut recevoir deux aimants, si le premier reste au bord.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant. Save it for the giant!</source>
        <translation>Un seul trou est assez grand pour ton géant. Garde-le pour lui&#xa0;!</translation>
    </message>
    <message>
        <source>A giant pulls hardest at its two ends. Try right beside it.</source>
        <translation>Un géant attire surtout par les bouts. Essaie juste à côté.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Pose %n aimant sans qu’il se colle.</numerusform>
            <numerusform>Pose %n aimants sans qu’ils se collent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Push no other magnet</source>
        <translation>Ne pousse aucun aimant</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches who are left.</source>
        <translation>La meilleure carte saute environ la moitié des sorcières restantes.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Use that to split neighbours.</source>
        <translation>Une carte ignore la sorcière sur qui elle tombe. Sépare ainsi deux voisines.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get a free question.</source>
        <translation>Tombe pile sur le Départ pour avoir une question gratuite.</translation>
    </message>
    <message>
        <source>Your first card needn&apos;t tell you anything. It only has to land well.</source>
        <translation>Ta première carte n’a rien à t’apprendre. Elle doit juste bien tomber.</translation>
    </message>
    <message>
        <source>The card that tells you most lands in a bad place. Think one card ahead.</source>
        <translation>La carte qui en dit le plus tombe mal. Pense à la suivante.</translation>
    </message>
    <message>
        <source>You take the card in the green frame into your hand. You&apos;ll need it!</source>
        <translation>Tu prends en main la carte au cadre vert. Tu en auras besoin&#xa0;!</translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Compte les sorcières</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Commence par l’indice au plus grand nombre.</translation>
    </message>
    <message>
        <source>Once a clue has its number of witches, all its other witches are out.</source>
        <translation>Quand un indice a son compte, ses autres sorcières sont exclues.</translation>
    </message>
    <message>
        <source>Two clues are nearly the same, but their numbers aren&apos;t. Why?</source>
        <translation>Deux indices sont presque pareils, mais pas leurs nombres. Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Each row of beads holds exactly its number of secret witches.</source>
        <translation>Chaque collier contient exactement son nombre de sorcières secrètes.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit witches are secret witches.</source>
        <translation>
            <numerusform>Exactement %n des sorcières éclairées est secrète.</numerusform>
            <numerusform>Exactement %n des sorcières éclairées sont secrètes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Land on Start and ask in secret</source>
        <translation>Tombe sur le Départ et demande en secret</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Devine les sorcières</translation>
    </message>
    <message>
        <source>Look for a clue in which only one witch isn&apos;t crossed out.</source>
        <translation>Cherche un indice où une seule sorcière n’est pas barrée.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Il y a plus d’indices que de sorcières secrètes. Regarde où deux se recouvrent.</translation>
    </message>
    <message>
        <source>The secret witches may well be neighbours.</source>
        <translation>Les sorcières secrètes peuvent très bien être voisines.</translation>
    </message>
    <message>
        <source>One clue runs on past Start. Look at both of its ends.</source>
        <translation>Un indice continue après le Départ. Regarde ses deux bouts.</translation>
    </message>
    <message>
        <source>Every secret witch has to be in two clues at once.</source>
        <translation>Chaque sorcière secrète doit être dans deux indices à la fois.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches left.</source>
        <translation>Commence par l’indice où il reste le moins de sorcières.</translation>
    </message>
    <message>
        <source>Find clues that don&apos;t overlap. Each needs a secret witch of its own.</source>
        <translation>Trouve des indices qui ne se recouvrent pas. Chacun a sa sorcière secrète.</translation>
    </message>
    <message>
        <source>The witch in the most clues is a trap. Start with clues that don&apos;t overlap.</source>
        <translation>La sorcière la plus citée est un piège. Commence par les indices qui ne se recouvrent pas.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>Chaque collier contient au moins une sorcière secrète.</translation>
    </message>
    <message>
        <source>A secret witch is among the lit ones, but you picked none of them.</source>
        <translation>Il y a une sorcière secrète parmi celles qui brillent, mais tu n’en as choisi aucune.</translation>
    </message>
    <message>
        <source>You picked a witch who is crossed out.</source>
        <translation>Tu as choisi une sorcière barrée.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <translation>Le murmure</translation>
    </message>
    <message>
        <source>The beads aren&apos;t enough. What does the whisper give away?</source>
        <translation>Les colliers ne suffisent pas. Que trahit le murmure&#xa0;?</translation>
    </message>
    <message>
        <source>Those fit the beads, but not what was said after the whisper.</source>
        <translation>Elles collent aux colliers, mais pas à ce qui a été dit après le murmure.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Il y a %n sorcière secrète.</numerusform>
            <numerusform>Il y a %n sorcières secrètes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about {witch}, and says: “Now I know both!”</source>
        <translation>Chut se renseigne sur {witch} et dit&#xa0;: «&#xa0;Je connais les deux&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Hush asks about {witch}, and says: “I still don&apos;t know both.”</source>
        <translation>Chut se renseigne sur {witch} et dit&#xa0;: «&#xa0;Je ne connais pas encore les deux.&#xa0;»</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>A takeoff with the wrong witch is a gift. But it also gets her out of your way!</source>
        <translation>Faire s’envoler la mauvaise sorcière est un cadeau. Mais elle ne te gêne plus&#xa0;!</translation>
    </message>
    <message>
        <source>Your magnet stayed put, but it set the others off. Number 1 moved first.</source>
        <translation>Ton aimant est resté en place, mais il a lancé les autres. Le numéro 1 a bougé en premier.</translation>
    </message>
    <message>
        <source>Too close! Number 1 moved first. Try another place, or rotate your magnet.</source>
        <translation>Trop près&#xa0;! Le numéro 1 a bougé en premier. Essaie ailleurs, ou tourne ton aimant.</translation>
    </message>
    <message numerus="yes">
        <source>Play at most %n cards, so that only one pair can be the secret witches.</source>
        <translation>
            <numerusform>Joue %n carte au plus, pour qu’une seule paire puisse être la paire secrète.</numerusform>
            <numerusform>Joue %n cartes au plus, pour qu’une seule paire puisse être la paire secrète.</numerusform>
        </translation>
    </message>
    <message>
        <source>A no would have left Hush unsure. So the answer was yes.</source>
        <translation>Un non aurait laissé Chut dans le doute. C’était donc oui.</translation>
    </message>
    <message>
        <source>A yes would have left Hush unsure. So the answer was no.</source>
        <translation>Un oui aurait laissé Chut dans le doute. C’était donc non.</translation>
    </message>
    <message>
        <source>Take the rolls in order. A witch can&apos;t land on a space that&apos;s still taken.</source>
        <translation>Prends les dés dans l’ordre. Une sorcière ne peut pas tomber sur une case encore prise.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches begin. Where does yours end up?</source>
        <translation>Les cases colorées montrent d’où partent les sorcières. Où finit la tienne&#xa0;?</translation>
    </message>
    <message>
        <source>{number}.</source>
        <translation>{number}.</translation>
    </message>
    <message>
        <source>Cornered! Only these witches fit the clues.</source>
        <translation>Coincé&#xa0;! Seules ces sorcières collent aux indices.</translation>
    </message>
    <message numerus="yes">
        <source>Your cards are used up, and %n pairs still fit the clues.</source>
        <translation>
            <numerusform>Tu n’as plus de cartes, et %n paire colle encore.</numerusform>
            <numerusform>Tu n’as plus de cartes, et %n paires collent encore.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try a yes and a no for each question. Only one way makes Hush say just that.</source>
        <translation>Essaie un oui et un non pour chaque question. Un seul cas fait dire cela à Chut.</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs fit the clues.</source>
        <translation>
            <numerusform>%n paire colle aux indices.</numerusform>
            <numerusform>%n paires collent aux indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>A secret witch can be outside every row of beads.</source>
        <translation>Une sorcière secrète peut être hors de tous les colliers.</translation>
    </message>
    <message>
        <source>A shove can put a dangerous witch out of reach of her cliff.</source>
        <translation>Une bousculade peut éloigner une sorcière dangereuse de sa falaise.</translation>
    </message>
    <message>
        <source>Your rival needs one more witch. Hold out until the rolls run out.</source>
        <translation>Il manque une sorcière à ton rival. Tiens bon jusqu’au dernier dé.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Une bousculade fait reculer de 7 cases. Regarde où la sorcière finirait&#xa0;!</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>Parfois, le meilleur coup est celui qui ne gâche rien.</translation>
    </message>
    <message>
        <source>Think of the neutral witches too. One near her cliff is a second way to win.</source>
        <translation>Pense aussi aux neutres. Près de sa falaise, l’une d’elles offre une autre façon de gagner.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out.</source>
        <translation>
            <numerusform>Ramène encore %n sorcière avant le dernier dé.</numerusform>
            <numerusform>Ramène encore %n sorcières avant le dernier dé.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fast dance earns an extra star.</source>
        <translation>La danse rapide donne une étoile de plus.</translation>
    </message>
    <message>
        <source>Room isn&apos;t everything. Try each gap, and rotate your magnet to suit its neighbours.</source>
        <translation>La place ne fait pas tout. Essaie chaque trou, et tourne ton aimant selon ses voisins.</translation>
    </message>
    <message>
        <source>A giant pulls from far away. Keep clear of it, and rotate your magnet to suit its neighbours.</source>
        <translation>Un géant attire de loin. Reste à l’écart, et tourne ton aimant selon ses voisins.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Previous turn</source>
        <translation>Tour précédent</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Space plays and pauses. Left and Right step by a turn, Up and Down by a single move, and Page Up and Page Down go from mark to mark.</source>
        <translation>Espace lance et arrête la lecture. Gauche et Droite se déplacent d’un tour, Haut et Bas d’un seul coup, Page précédente et Page suivante de repère en repère.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Tour {turn} sur {turns}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Frise</translation>
    </message>
    <message>
        <source>This game is not over yet. Looking back now would be taking notes.</source>
        <translation>Cette partie n’est pas finie. La revoir maintenant, ce serait prendre des notes.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Rejouer d’ici</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Relecture de la partie…</translation>
    </message>
    <message>
        <source>Show the chances</source>
        <translation>Voir les chances</translation>
    </message>
    <message>
        <source>Pick a moment of the story, or press Play.</source>
        <translation>Choisis un moment ou lance la lecture.</translation>
    </message>
    <message>
        <source>Previous moment</source>
        <translation>Moment précédent</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Moment suivant</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>If you play on from here, that game won&apos;t count in the stats.</source>
        <translation>Si tu rejoues d’ici, la nouvelle partie ne comptera pas dans les statistiques.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <translation>{chance} de chances</translation>
    </message>
    <message>
        <source>A mistake by the team</source>
        <translation>Une erreur de l’équipe</translation>
    </message>
    <message>
        <source>A mistake by {name}</source>
        <translation>{name}&#xa0;: une erreur</translation>
    </message>
    <message>
        <source>The best move by {name}</source>
        <translation>{name}&#xa0;: le meilleur coup</translation>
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
        <source>Best move</source>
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
        <source>Try it again</source>
        <translation>Rejouer ce coup</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Trouveras-tu un meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>Regarde&#xa0;!</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Voilà le meilleur coup.</translation>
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
        <translation>Presque&#xa0;!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Retour au ralenti</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <translation>Hou&#xa0;! C’était moi&#xa0;?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <translation>Et sans mes lunettes&#xa0;!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <translation>Hourra&#xa0;! À quoi on joue&#xa0;?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <translation>Oh, mes plumes&#xa0;!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <translation>Mes lunettes étaient à l’envers&#xa0;!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <translation>Oups. Ce n’est pas le loto&#xa0;?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <translation>Hou&#xa0;! C’est mon anniversaire&#xa0;?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <translation>Je te prête mes lunettes&#xa0;?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <translation>Pas grave. J’ai déjà oublié&#xa0;!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <translation>Croâ&#xa0;! Je l’avais prédit.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <translation>Je le note dans mon livre. Deux fois.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <translation>Admirez mon bec magnifique&#xa0;!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <translation>Ma boule de cristal a besoin d’un bain.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <translation>Je vais manger cette page.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <translation>Croâ&#xa0;! J’ai les fesses dans l’encre&#xa0;!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <translation>Ma soupe me l’avait dit.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <translation>Je prédis un oups. Trop tard&#xa0;!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <translation>Hum. Comment s’écrit patatras&#xa0;?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <translation>Bravo, mon nez&#xa0;! Tiens, un biscuit.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <translation>Vite, prévenez les lapins&#xa0;!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <translation>Même mes oreilles applaudissent&#xa0;!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <translation>Ne dites rien aux lapins&#xa0;!</translation>
    </message>
    <message>
        <source>Achoo! My nose is broken!</source>
        <translation>Atchoum&#xa0;! Mon nez est en panne&#xa0;!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <translation>C’était l’idée de mes pattes.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <translation>Snif, snif. Ça sent la gaffe&#xa0;!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <translation>Moi&#xa0;? Je me brosse juste le poil.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <translation>Mmm&#xa0;! Ça sent meilleur que les saucisses.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <translation>Plouf&#xa0;! Ça mérite une sieste.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everyone!</source>
        <translation>Youpi. Gâteaux de boue pour tous&#xa0;!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <translation>Je vais roter de joie.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <translation>Oh. Splatch.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <translation>Je veux mon doudou de boue.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <translation>Oups. Je regardais une mouche.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <translation>Coâ. Je n’ai même pas bougé.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <translation>Tu veux un câlin gluant&#xa0;?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <translation>Ouaah. Quelque chose a fait plouf&#xa0;?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <translation>Ronron. Vous pouvez me caresser.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <translation>Facile. D’une seule patte.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <translation>Qu’on m’apporte mon poisson&#xa0;!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <translation>Miaou&#xa0;! Je l’ai fait exprès.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <translation>C’est pire que le bain&#xa0;!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <translation>Je serai dans mon carton.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <translation>Charmant. Il y a aussi de la crème&#xa0;?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <translation>Je ne souris pas. Ce sont mes moustaches.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <translation>Ronron. Même les chats tombent du canapé.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <translation>Hiii&#xa0;! Encore, encore, encore&#xa0;!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <translation>Et la tête en bas&#xa0;!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <translation>Flap, flap, flap&#xa0;! Youhou&#xa0;!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <translation>Hiii&#xa0;! Mes oreilles sont emmêlées&#xa0;!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <translation>Oups, oups, oupsi&#xa0;!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <translation>La tête en bas, c’était super&#xa0;!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <translation>Entendu, entendu, entendu&#xa0;!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <translation>Hi hi&#xa0;! Ça me chatouille les oreilles&#xa0;!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <translation>Essaie la tête en bas&#xa0;!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <translation>Coin&#xa0;! Mettez ça dans la gazette&#xa0;!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <translation>Ça alors&#xa0;! Mon bonnet&#xa0;!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <translation>Tss. Quand les canards sauront ça.</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <translation>Hi hi&#xa0;! Coucou, me voilà&#xa0;!</translation>
    </message>
    <message>
        <source>Oh! I nearly went out.</source>
        <translation>Oh&#xa0;! J’ai failli m’éteindre.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <translation>On s’égare&#xa0;? Suis ma lumière&#xa0;!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <translation>Le compte est bon.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <translation>Zut. J’ai oublié la retenue.</translation>
    </message>
    <message>
        <source>I counted that. It makes one oops.</source>
        <translation>J’ai compté. Ça fait un oups.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <translation>Un filon d’argent&#xa0;!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <translation>Ouf. Qui a mis ça là&#xa0;?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <translation>Je l’ai entendu sous terre.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <translation>Chut. Je jubile en silence.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <translation>Bêê&#xa0;! Oups. Enfin, chut.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <translation>Je ne dirai rien à personne.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <translation>Trois cents ans, et je danse encore&#xa0;!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <translation>Par tous les balais&#xa0;!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <translation>Attention à tes pieds, mon enfant.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>La partie est déjà finie.</translation>
    </message>
    <message>
        <source>That move cannot be taken back.</source>
        <translation>Ce coup ne peut pas être annulé.</translation>
    </message>
    <message>
        <source>Two seats have the same colour.</source>
        <translation>Deux places ont la même couleur.</translation>
    </message>
    <message>
        <source>This game is for {fewest} to {most} players, not {count}.</source>
        <translation>Ce jeu se joue de {fewest} à {most}, pas à {count}.</translation>
    </message>
    <message>
        <source>A game has at most {most} seats, not {count}.</source>
        <translation>Une partie a au plus {most} places, et non {count}.</translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>Il n’y a aucun coup à reprendre.</translation>
    </message>
    <message>
        <source>A secret has been shown, so that move has to stay.</source>
        <translation>Un secret a été montré&#xa0;: ce coup doit rester.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; cannot be used with &quot;together&quot;.</source>
        <translation>L’option &quot;{name}&quot; ne peut pas servir avec &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot; cite une couleur que personne ne joue&#xa0;: {colour}.</translation>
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
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Time to see a revealed witch</source>
        <translation>Temps pour voir une sorcière révélée</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>A tone that rises with the pull on a held magnet</source>
        <translation>Un son qui monte quand l’aimant tenu est attiré</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Press once to see a secret and again to hide it</source>
        <translation>Un appui montre un secret, un autre le cache</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Ouvrir le journal</translation>
    </message>
    <message>
        <source>Computers wait for a press before their turn</source>
        <translation>L&apos;ordinateur attend un appui avant de jouer</translation>
    </message>
    <message>
        <source>Volume of the effects</source>
        <translation>Volume des effets</translation>
    </message>
    <message>
        <source>Volume of the music</source>
        <translation>Volume de la musique</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <translation>Volume de la voix</translation>
    </message>
    <message>
        <source>Wait for a screen reader at this speed</source>
        <translation>Attendre le lecteur d’écran à cette vitesse</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Who plays?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>How shall we play?</source>
        <translation>Comment joue-t-on&#xa0;?</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Tirer au sort</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Qui commence&#xa0;?</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Conseils pour tous</translation>
    </message>
    <message>
        <source>House rules: {count} on</source>
        <translation>Règles maison&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Somebody else must sit down first: a person or a computer.</source>
        <translation>Quelqu’un d’autre doit d’abord s’asseoir&#xa0;: une personne ou un ordi.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordi</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Comme la boîte</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>Dans cette partie</translation>
    </message>
    <message>
        <source>With house rules. Tap to turn them off.</source>
        <translation>Avec règles maison. Touche pour les enlever.</translation>
    </message>
    <message>
        <source>{question}: {answer}</source>
        <translation>{question}&#xa0;: {answer}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>Jouer sans {name}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Participer</translation>
    </message>
    <message>
        <source>Who else?</source>
        <translation>Qui d’autre&#xa0;?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>How well does {name} play?</source>
        <translation>À quel niveau joue {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>En duo</translation>
    </message>
    <message>
        <source>The table is full. Pair up, or take a player out.</source>
        <translation>La table est pleine. Jouez en duo, ou retire un joueur.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Add one in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Ajoutes-en une dans Windows&#xa0;: Paramètres &gt; Heure et langue &gt; Voix.</translation>
    </message>
    <message>
        <source>Add one under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Ajoutes-en une dans Réglages Système &gt; Accessibilité &gt; Contenu énoncé.</translation>
    </message>
    <message>
        <source>Install speech-dispatcher and espeak-ng.</source>
        <translation>Installe speech-dispatcher et espeak-ng.</translation>
    </message>
    <message>
        <source>This computer has no voice for reading aloud in this language.</source>
        <translation>Cet ordinateur n’a pas de voix pour lire dans cette langue.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I will read it to you.</source>
        <translation>Bonjour&#xa0;! Montre quelque chose, et je te le lirai.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} réfléchit…</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>Un conseil est prêt.</translation>
    </message>
    <message>
        <source>The lot falls on {name}!</source>
        <translation>Le sort désigne {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Who starts? The lot decides.</source>
        <translation>Qui commence&#xa0;? Le sort en décide.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} partagent la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Well tried!</source>
        <translation>Bien essayé&#xa0;!</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <translation>Victoires&#xa0;: {tally}</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Au tour de {name}.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>{name} plays when the bar runs out. Anything to do first?</source>
        <translation>{name} joue à la fin de la barre. Autre chose avant&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Personne ne gagne.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>C’est parti&#xa0;!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>Le chrono est arrêté. On y va, {name}&#xa0;?</translation>
    </message>
    <message>
        <source>This game is from a file. It doesn&apos;t count for anybody here.</source>
        <translation>Cette partie vient d’un fichier. Elle ne compte pour personne ici.</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>{name} ({colour}), {level}</source>
        <translation>{name} ({colour}), {level}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Passer à la fin</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>Reprendre ton dernier coup, {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>{name} peut reprendre ce coup&#xa0;? Tout le monde doit être d’accord.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Reprendre le coup</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>La partie compte toujours, mais ne rapportera pas d&apos;étoiles.</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Leapfrog</source>
        <translation>Saute-mouton</translation>
    </message>
    <message>
        <source>Make way!</source>
        <translation>Place&#xa0;!</translation>
    </message>
    <message>
        <source>Two by two</source>
        <translation>Deux par deux</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <translation>Boing, boing</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <translation>Jouer des coudes</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <translation>La dernière ligne</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <translation>Pas si vite&#xa0;!</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <translation>Un coup de pouce</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <translation>Pousse-toi</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <translation>Un balai d&apos;emprunt</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Le grand détour</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <translation>La dernière valse</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <translation>Encore une place</translation>
    </message>
    <message>
        <source>A little twist</source>
        <translation>Un petit tour</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <translation>Le géant endormi</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <translation>Le funambule</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation>Trop beau pour être vrai</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <translation>Parmi les rochers</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <translation>Retiens ton souffle</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <translation>La dernière sorcière</translation>
    </message>
    <message>
        <source>Hardly a cross</source>
        <translation>À peine une croix</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <translation>Nœud de sorcières</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <translation>La carte qui brille</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <translation>L&apos;or des fous</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <translation>Regarde avant de sauter</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <translation>Le grand élan</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <translation>La dernière ruse</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <translation>Dans le brouillard</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <translation>Navires dans la nuit</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <translation>C’est toi&#xa0;?</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <translation>Pas question&#xa0;!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <translation>Fumée du bûcher</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <translation>La mauvaise clairière</translation>
    </message>
    <message>
        <source>A giant of your own</source>
        <translation>Ton géant à toi</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <translation>Après le virage</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <translation>Trois dans le noir</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <translation>Je sais&#xa0;!</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <translation>Je ne sais toujours pas</translation>
    </message>
    <message>
        <source>The last secret</source>
        <translation>Le dernier secret</translation>
    </message>
    <message>
        <source>The final count</source>
        <translation>Le dernier compte</translation>
    </message>
    <message>
        <source>Light feet</source>
        <translation>À pas légers</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <translation>Sur la pointe des pieds</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <translation>La tête dans les nuages</translation>
    </message>
    <message>
        <source>The busybody</source>
        <translation>La commère</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <translation>Fouillis de branches</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <translation>Chut le sait</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <translation>Grenouilles en rang</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <translation>Par-dessus les racines</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <translation>Au fond du puits</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>L’écho</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>L’air des cimes</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <translation>La nuit de Walpurgis</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>De justesse</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <translation>Joncs et roseaux</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <translation>Feu follet</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>Le gué</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Les glands</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <translation>La préférée de Boulier</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <translation>Trois pépites</translation>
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
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>Quel niveau&#xa0;?</translation>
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
        <translation>Le Maître a choisi en secret. Sauras-tu trouver qui&#xa0;?</translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation>Pourquoi pas ceci&#xa0;?</translation>
    </message>
    <message>
        <source>Witches picked by chance are the hardest to guess.</source>
        <translation>Les sorcières choisies au hasard sont les plus dures à deviner.</translation>
    </message>
    <message>
        <source>Turns to a right guess</source>
        <translation>Tours pour deviner juste</translation>
    </message>
    <message>
        <source>The cards were dealt.</source>
        <translation>Les cartes ont été distribuées.</translation>
    </message>
    <message>
        <source>{name} chose the witches.</source>
        <translation>{name} a choisi les sorcières.</translation>
    </message>
    <message>
        <source>{name} played the {card} and learnt nothing new.</source>
        <translation>{name} a joué le {card} sans rien apprendre de neuf.</translation>
    </message>
    <message>
        <source>{name} completed a lap, and its point won {master} the game.</source>
        <translation>{name} a bouclé un tour, et ce point a fait gagner {master}.</translation>
    </message>
    <message>
        <source>{name} asked in private about witch {witch}.</source>
        <translation>{name} a posé une question secrète sur la sorcière {witch}.</translation>
    </message>
    <message>
        <source>{name} asked no question.</source>
        <translation>{name} n’a pas posé de question.</translation>
    </message>
    <message>
        <source>{name} guessed right and scored 5 points.</source>
        <translation>{name} a deviné juste et marqué 5 points.</translation>
    </message>
    <message>
        <source>{name} guessed wrong, which gave {master} 2 points.</source>
        <translation>{name} a mal deviné&#xa0;: 2 points pour {master}.</translation>
    </message>
    <message>
        <source>{name} did not risk a guess.</source>
        <translation>{name} a préféré ne pas deviner.</translation>
    </message>
    <message>
        <source>The cards must be dealt first.</source>
        <translation>Il faut d’abord distribuer les cartes.</translation>
    </message>
    <message>
        <source>The Master must choose the witches first.</source>
        <translation>Le Maître doit d’abord choisir les sorcières.</translation>
    </message>
    <message>
        <source>A card must be played first.</source>
        <translation>Il faut d’abord jouer une carte.</translation>
    </message>
    <message>
        <source>The card lies on the start: ask about a witch, or decline.</source>
        <translation>La carte est sur Départ&#xa0;: pose une question sur une sorcière, ou renonce.</translation>
    </message>
    <message>
        <source>The card has been played: guess, or end the turn.</source>
        <translation>La carte est jouée&#xa0;: devine, ou finis ton tour.</translation>
    </message>
    <message>
        <source>The Master is dealt no cards, and each other seat {count}.</source>
        <translation>Le Maître ne reçoit aucune carte, et les autres {count} par personne.</translation>
    </message>
    <message>
        <source>The deal has more cards of one number than the box does.</source>
        <translation>La donne contient plus de cartes d’une même valeur que la boîte.</translation>
    </message>
    <message>
        <source>Name exactly {count} different witches.</source>
        <translation>Nomme exactement {count} sorcières différentes.</translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation>Cette carte n’est pas dans la main du joueur.</translation>
    </message>
    <message>
        <source>Only one guess is allowed in a turn.</source>
        <translation>On ne peut deviner qu’une fois par tour.</translation>
    </message>
    <message>
        <source>After a wrong guess, you must wait for the next lap.</source>
        <translation>Après une erreur, tu dois attendre le prochain tour de cercle.</translation>
    </message>
    <message>
        <source>{name} played the {card} and heard WAZ! Answers still possible: {count}.</source>
        <translation>{name} a joué le {card} et entendu WAZ&#xa0;! Solutions encore possibles&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>{name} played the {card} and met silence. Answers still possible: {count}.</source>
        <translation>{name} a joué le {card}&#xa0;: silence. Solutions encore possibles&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Yes or no, her answer helps you most, and only you will see it.</source>
        <translation>Oui ou non, cette réponse t&apos;aide le plus, et personne d&apos;autre ne la verra.</translation>
    </message>
    <message>
        <source>You have heard enough to know the witches already.</source>
        <translation>Tu en as déjà assez entendu pour connaître les sorcières.</translation>
    </message>
    <message>
        <source>Only these witches fit every answer so far.</source>
        <translation>Seules ces sorcières vont avec toutes les réponses.</translation>
    </message>
    <message>
        <source>It could be others, but these fit every answer so far. Be brave!</source>
        <translation>Ce pourrait être d&apos;autres, mais celles-ci vont avec toutes les réponses. Ose&#xa0;!</translation>
    </message>
    <message>
        <source>It could still be too many others, and a wrong guess helps the Master.</source>
        <translation>Il reste trop de possibilités, et une erreur aide le Maître.</translation>
    </message>
    <message>
        <source>It lands on Start, so you get an extra question, just for you.</source>
        <translation>Elle tombe sur Départ&#xa0;: tu gagnes une question en plus, rien que pour toi.</translation>
    </message>
    <message>
        <source>WAZ or silence, this card will tell you the most.</source>
        <translation>WAZ ou silence, c&apos;est cette carte qui t&apos;en dira le plus.</translation>
    </message>
    <message>
        <source>Another card would tell more, but it would help the others too.</source>
        <translation>Une autre carte en dirait plus, mais elle aiderait aussi les autres.</translation>
    </message>
    <message>
        <source>No card can tell you anything new, and this one does the least harm.</source>
        <translation>Aucune carte ne t&apos;apprendra rien, et celle-ci fait le moins de tort.</translation>
    </message>
    <message>
        <source>It lands on Start, so the team gets an extra question.</source>
        <translation>Elle tombe sur Départ&#xa0;: l’équipe a une question en plus.</translation>
    </message>
    <message>
        <source>Yes or no, this answer helps the team most.</source>
        <translation>Oui ou non, cette réponse aide le plus l’équipe.</translation>
    </message>
    <message>
        <source>Another card would tell more now, but this one is better for later.</source>
        <translation>Une autre carte en dirait plus, mais celle-ci est meilleure pour la suite.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Chaque carte ferait gagner le Maître. Devine maintenant&#xa0;!</translation>
    </message>
    <message>
        <source>The next player can guess first.</source>
        <translation>Le joueur suivant peut deviner d’abord.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>Ce sont sûrement ces sorcières&#xa0;!</translation>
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
        <source>Let&apos;s move on!</source>
        <translation>On continue&#xa0;!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>On n’est pas encore sûrs.</translation>
    </message>
    <message>
        <source>{name} asked about witch {witch}, and everybody heard yes.</source>
        <translation>{name} a demandé la sorcière {witch}, et tous ont entendu oui.</translation>
    </message>
    <message>
        <source>{name} asked about witch {witch}, and everybody heard no.</source>
        <translation>{name} a demandé la sorcière {witch}, et tous ont entendu non.</translation>
    </message>
    <message>
        <source>{name} guessed right, and the team scored 5 points.</source>
        <translation>{name} a deviné juste, et l’équipe a marqué 5 points.</translation>
    </message>
    <message>
        <source>{name} guessed right, but it was too early to win.</source>
        <translation>{name} a deviné juste, mais il était trop tôt pour gagner.</translation>
    </message>
    <message>
        <source>{name} heard WAZ, and that point won the game.</source>
        <translation>{name} a entendu WAZ, et ce point a gagné la partie.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Avec &quot;together&quot; à &quot;{level}&quot;, l’option &quot;{name}&quot; ne peut valoir que {value}.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; cannot name a permanent Master, who plays no cards.</source>
        <translation>&quot;little_ones&quot; ne peut pas citer un Maître permanent, qui ne joue pas de cartes.</translation>
    </message>
    <message>
        <source>{name} had a hunch, and let the next player guess first.</source>
        <translation>{name} avait une intuition et a laissé le suivant deviner d&apos;abord.</translation>
    </message>
    <message>
        <source>The guess was wrong, which gave {master} 2 points.</source>
        <translation>C’était faux, donc 2 points pour {master}.</translation>
    </message>
    <message>
        <source>The card reached Start, and that point won {master} the game.</source>
        <translation>La carte a atteint le Départ, et ce point a fait gagner {master}.</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>This guess had already been tried.</source>
        <translation>Cette réponse avait déjà été tentée.</translation>
    </message>
    <message>
        <source>One of these witches had already been ruled out.</source>
        <translation>Une de ces sorcières était déjà exclue.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Ces sorcières ne collaient pas à tous les indices.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess: %n answers still fitted the clues.</source>
        <translation>
            <numerusform>Il était trop tôt pour deviner : %n réponse collait encore aux indices.</numerusform>
            <numerusform>Il était trop tôt pour deviner : %n réponses collaient encore aux indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess risked losing the game to the Master.</source>
        <translation>Deviner ainsi risquait d’offrir la partie au Maître.</translation>
    </message>
    <message>
        <source>It was time to guess: only one answer fitted the clues.</source>
        <translation>Il fallait deviner&#xa0;: une seule réponse collait aux indices.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Cette carte atteint le Départ, donc le Maître gagne.</translation>
    </message>
    <message>
        <source>This card could tell almost nothing new.</source>
        <translation>Cette carte ne pouvait presque rien apprendre.</translation>
    </message>
    <message>
        <source>Another card would have told more.</source>
        <translation>Une autre carte en aurait appris plus.</translation>
    </message>
    <message>
        <source>A free question would have told something new.</source>
        <translation>Une question gratuite aurait appris du nouveau.</translation>
    </message>
    <message>
        <source>This question could tell almost nothing new.</source>
        <translation>Cette question ne pouvait presque rien apprendre.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Seules ces sorcières collent à tous les indices.</translation>
    </message>
    <message>
        <source>This card tells the most, WAZ or not.</source>
        <translation>Cette carte en apprend le plus, WAZ ou pas.</translation>
    </message>
    <message>
        <source>This card tells a lot, WAZ or not.</source>
        <translation>Cette carte en apprend beaucoup, WAZ ou pas.</translation>
    </message>
    <message>
        <source>This card lands on Start, and earns a free question.</source>
        <translation>Cette carte tombe sur le Départ et donne une question gratuite.</translation>
    </message>
    <message>
        <source>This question tells the most, yes or no.</source>
        <translation>Cette question en apprend le plus, oui ou non.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>Hoo-hoo! You are Yellow. Here come your cards.</source>
        <translation>Hou-hou&#xa0;! Tu es Jaune. Voici tes cartes.</translation>
    </message>
    <message>
        <source>The Master has picked 2 of these 20 witches in secret. Can you find out which?</source>
        <translation>Le Maître a choisi en secret 2 de ces 20 sorcières. Sauras-tu trouver lesquelles&#xa0;?</translation>
    </message>
    <message>
        <source>A card jumps round the circle, and asks about the witches it jumps over. Play your 3.</source>
        <translation>Une carte saute le long du cercle et interroge sur les sorcières survolées. Joue ton 3.</translation>
    </message>
    <message>
        <source>Let us start with a small jump, over just two witches. Play your 3.</source>
        <translation>Commençons par un petit saut, par-dessus deux sorcières. Joue ton 3.</translation>
    </message>
    <message>
        <source>WAZ! That means yes: a secret witch is among those you jumped over, 1 and 2.</source>
        <translation>WAZ! Ça veut dire oui&#xa0;: il y a une sorcière secrète parmi celles survolées, la 1 et la 2.</translation>
    </message>
    <message>
        <source>Pink jumps on from your card. Listen to the answer!</source>
        <translation>Rose saute à partir de ta carte. Écoute la réponse&#xa0;!</translation>
    </message>
    <message>
        <source>No WAZ, only bubbles. So no secret witch is among 4 to 10.</source>
        <translation>Pas de WAZ, juste des bulles. Aucune sorcière secrète de 4 à 10, donc.</translation>
    </message>
    <message>
        <source>Silence again: 12 to 20 are out. But each lap gives the Master a point, so be quick!</source>
        <translation>Encore le silence&#xa0;: rien de 12 à 20. Mais chaque tour de cercle donne un point au Maître. Vite&#xa0;!</translation>
    </message>
    <message>
        <source>Landing on Start lets you ask about one witch in secret. Was it 1 or 2? Ask about 1.</source>
        <translation>Sur Départ, tu as droit à une question secrète. Était-ce la 1 ou la 2&#xa0;? Demande pour la 1.</translation>
    </message>
    <message>
        <source>The WAZ came from 1 or 2, so that is the best thing to ask. Press witch 1.</source>
        <translation>Le WAZ venait de la 1 ou de la 2&#xa0;: voilà la bonne question. Appuie sur la sorcière 1.</translation>
    </message>
    <message>
        <source>No card has jumped over 3 or 11. One of those two is the other secret witch.</source>
        <translation>Aucune carte n’a survolé la 3 ni la 11. L’une des deux est l’autre sorcière secrète.</translation>
    </message>
    <message>
        <source>Pink plays a card, and dares to guess…</source>
        <translation>Rose joue une carte, et tente de deviner…</translation>
    </message>
    <message>
        <source>Right! You score 5. In a real game you would be the next Master, and 21 points win.</source>
        <translation>Juste&#xa0;! Tu marques 5 points. Dans une vraie partie, tu deviendrais Maître, et on gagne à 21.</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>Le secret</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Saute et demande</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Le silence</translation>
    </message>
    <message>
        <source>The lap</source>
        <translation>Le tour de cercle</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La question</translation>
    </message>
    <message>
        <source>The guess</source>
        <translation>Deviner</translation>
    </message>
    <message>
        <source>You found both witches. You are ready for a real game!</source>
        <translation>Tu as trouvé les deux sorcières. Place à une vraie partie&#xa0;!</translation>
    </message>
    <message>
        <source>It is too soon to guess: you do not know enough yet. Press “Back”.</source>
        <translation>Il est trop tôt pour deviner&#xa0;: tu n&apos;en sais pas assez. Appuie sur «&#xa0;Retour&#xa0;».</translation>
    </message>
    <message>
        <source>You may guess until the next card is played. But which is it? Better wait.</source>
        <translation>Tu peux deviner jusqu&apos;à la prochaine carte. Mais laquelle est-ce&#xa0;? Mieux vaut attendre.</translation>
    </message>
    <message>
        <source>There&apos;s a treat for landing right on Start. Which of your cards does that?</source>
        <translation>Tomber pile sur le Départ donne un cadeau. Quelle carte y arrive&#xa0;?</translation>
    </message>
    <message>
        <source>That one stops short. Count the spaces from the last card to Start.</source>
        <translation>Trop court. Compte les cases de la dernière carte au Départ.</translation>
    </message>
    <message>
        <source>It isn&apos;t 1. So who made the cauldron roar? Keep her in mind!</source>
        <translation>Ce n’est pas la 1. Alors, qui a fait rugir le chaudron&#xa0;? Retiens-la&#xa0;!</translation>
    </message>
    <message>
        <source>2 and 3 is wrong, so the Master gets 2 points. That&apos;s a clue for you, too.</source>
        <translation>2 et 3, c’est faux&#xa0;: le Maître gagne 2 points. C’est aussi un indice pour toi.</translation>
    </message>
    <message>
        <source>Now you can work it out! Press “Guess”, and pick both secret witches.</source>
        <translation>Tu peux trouver&#xa0;! Appuie sur «&#xa0;Deviner&#xa0;» et choisis les deux sorcières secrètes.</translation>
    </message>
    <message>
        <source>In the classic game, only the latest clue stays on the table. You have to remember the others!</source>
        <translation>Dans le jeu classique, seul le dernier indice reste sur la table. Tu dois retenir les autres&#xa0;!</translation>
    </message>
    <message>
        <source>Think again. Your first card jumped over Agnes and who else? Her partner is Cinder or Kora, and Pink tried Cinder.</source>
        <translation>Réfléchis. Ta première carte a sauté Agnes et qui d’autre&#xa0;? La seconde est Cinder ou Kora, et Rose a essayé Cinder.</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the Master&apos;s witches</source>
        <translation>Trouve les sorcières du Maître</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Jouer une carte</translation>
    </message>
    <message>
        <source>Your card is laid that many spaces on from the marker, the card played last. It asks about the witches between the two: from 4, a 4 lands on 8 and asks about 5, 6 and 7. You take the old marker into your hand.</source>
        <translation>La dernière carte jouée sert de repère. À partir de là, ta carte saute autant de cases que sa valeur, et interroge sur les sorcières entre les deux&#xa0;: depuis la case 4, un 4 tombe sur la case 8 et interroge sur 5, 6 et 7. Tu prends l’ancien repère en main.</translation>
    </message>
    <message>
        <source>WAZ, or silence</source>
        <translation>WAZ ou silence</translation>
    </message>
    <message>
        <source>The start card</source>
        <translation>La carte Départ</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master scores 1 point. If yours lands exactly on it, you may also ask about any one witch. Everybody hears which, but only you see the answer.</source>
        <translation>Chaque fois qu’une carte atteint ou dépasse Départ, le Maître marque 1 point. Si la tienne tombe pile dessus, tu peux aussi poser une question sur la sorcière de ton choix. Tout le monde entend laquelle, mais la réponse n’est montrée qu’à toi.</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Deviner</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gagner</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>Les choix de cette édition</translation>
    </message>
    <message>
        <source>The witches lie clockwise in the order of their numbers.</source>
        <translation>Les sorcières sont rangées par numéro, dans le sens horaire.</translation>
    </message>
    <message>
        <source>There are three movement cards each of 6 and 7, and two each of 3, 4, 5, 8, 9 and 10.</source>
        <translation>Les cartes de déplacement 6 et 7 sont en trois exemplaires, les 3, 4, 5, 8, 9 et 10 en deux.</translation>
    </message>
    <message>
        <source>The witch of a private question is named aloud, and the answer is yes or no.</source>
        <translation>La sorcière d’une question secrète est nommée à voix haute, et la réponse est oui ou non.</translation>
    </message>
    <message>
        <source>You may guess before your card or after it. After a wrong guess before it, you still play.</source>
        <translation>Tu peux deviner avant ou après ta carte. Si tu te trompes avant, tu la joues quand même.</translation>
    </message>
    <message>
        <source>The Master secretly chooses {count} of the twenty witches. The others take turns to work out which. The Master has no turns: he only answers.</source>
        <translation>Le Maître choisit en secret {count} des vingt sorcières. Les autres cherchent lesquelles à tour de rôle. Le Maître ne joue pas&#xa0;: il ne fait que répondre.</translation>
    </message>
    <message>
        <source>If at least one chosen witch is among them, the cauldron roars WAZ! If none is, it only bubbles.</source>
        <translation>Si au moins une sorcière choisie en fait partie, le chaudron rugit WAZ&#xa0;! Sinon, il ne fait que bouillonner.</translation>
    </message>
    <message>
        <source>Once in your turn, before your card or until the next player moves, you may name all the chosen witches. If you are right, you score 5 points and a new round begins. If not, the Master scores 2, and nobody learns which part was wrong.</source>
        <translation>Une fois par tour, avant ta carte ou jusqu&apos;à ce que le suivant joue, tu peux nommer toutes les sorcières choisies. Si c&apos;est juste, tu marques 5 points et une nouvelle manche commence. Sinon, le Maître en marque 2, et personne ne sait ce qui était faux.</translation>
    </message>
    <message>
        <source>The cones count points round the circle. The first to reach {count} wins at once.</source>
        <translation>Les cônes comptent les points autour du cercle. Le premier à {count} gagne aussitôt.</translation>
    </message>
    <message numerus="yes">
        <source>Each player but the Master holds %n cards.</source>
        <translation>
            <numerusform>Chacun, sauf le Maître, a %n carte.</numerusform>
            <numerusform>Chacun, sauf le Maître, a %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz stays the Master all game. Beat him to the finish!</source>
        <translation>Le vieux Baraz reste Maître toute la partie. Arrive avant lui&#xa0;!</translation>
    </message>
    <message>
        <source>Remember well: only the latest answer stays on the table.</source>
        <translation>Retiens bien&#xa0;: seule la dernière réponse reste sur la table.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives his cards to the old one. The marker goes back to Start, and the player on his left begins.</source>
        <translation>Qui devine juste devient Maître et donne ses cartes à l&apos;ancien. Le repère revient sur Départ, et le joueur à sa gauche commence.</translation>
    </message>
    <message>
        <source>After a right guess, the marker goes back to Start.</source>
        <translation>Après une bonne réponse, le repère revient sur Départ.</translation>
    </message>
    <message>
        <source>Hands are open: everybody&apos;s cards are under their name.</source>
        <translation>On joue cartes sur table&#xa0;: elles sont sous le nom de chaque joueur.</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own, and isn&apos;t in the printed rules. Old Baraz is the Master. You share one cone, and win or lose together. Talk it over!</source>
        <translation>Ce mode est propre à cette édition, et absent de la règle imprimée. Le vieux Baraz est le Maître. Vous partagez un cône, et gagnez ou perdez ensemble. Discutez&#xa0;!</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz scores 1 point. If yours lands exactly on it, you may also ask about any one witch. Everybody sees the answer.</source>
        <translation>Quand une carte atteint ou dépasse Départ, le vieux Baraz marque 1 point. Si la tienne tombe pile dessus, tu peux aussi l’interroger sur une sorcière. Tous voient la réponse.</translation>
    </message>
    <message>
        <source>Once in your turn, you may guess all the secret witches. If you&apos;re right, the team scores 5 points and Old Baraz hides new witches. If not, he scores 2.</source>
        <translation>Une fois par tour, tu peux deviner toutes les sorcières secrètes. Si c’est juste, l’équipe marque 5 points et le vieux Baraz en cache d’autres. Sinon, il en marque 2.</translation>
    </message>
    <message>
        <source>The flag stands at {count}. If your cone gets there before Old Baraz&apos;s, you all win.</source>
        <translation>Le drapeau est à {count}. Si votre cône y arrive avant celui du vieux Baraz, vous gagnez tous.</translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. It moves 1 point for each WAZ that their card gets.</source>
        <translation>Le cône d’un petit porte une étoile. Il avance de 1 point à chaque WAZ pour sa carte.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Un petit ne peut gagner qu’une fois que les autres ont joué deux fois.</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches it holds.</source>
        <translation>Chaque indice dit combien de sorcières secrètes il contient.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message>
        <source>Two witches</source>
        <translation>Deux sorcières</translation>
    </message>
    <message>
        <source>Three witches (hard)</source>
        <translation>Trois sorcières (difficile)</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>The Master hides</source>
        <translation>Le Maître cache</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Partie en</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Pas de réponse au hasard</translation>
    </message>
    <message>
        <source>After a wrong guess, you may not guess again until the next lap.</source>
        <translation>Après une erreur, tu ne peux plus deviner avant le prochain tour de cercle.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <translation>Vieux Baraz</translation>
    </message>
    <message>
        <source>Who is the first Master?</source>
        <translation>Premier Maître</translation>
    </message>
    <message>
        <source>The app will be the Master all game: beat it to the finish.</source>
        <translation>L’appli sera le Maître toute la partie&#xa0;: arrive avant elle.</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Chacun son tour d’être le Maître.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Le premier à 10 points gagne.</translation>
    </message>
    <message>
        <source>A flag marks the finish.</source>
        <translation>Un drapeau marque l’arrivée.</translation>
    </message>
    <message>
        <source>The round&apos;s answers are drawn on the circle, and you can mark cards.</source>
        <translation>Les réponses de la manche sont dessinées sur le cercle, et tu peux marquer des cartes.</translation>
    </message>
    <message>
        <source>A hint remembers every clue, and picks a card or a guess.</source>
        <translation>Un conseil retient tous les indices et te dit quelle carte jouer ou quoi deviner.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Tous contre Baraz</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Un seul cône&#xa0;: vous faites équipe.</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>Wrong!</source>
        <translation>Faux&#xa0;!</translation>
    </message>
    <message>
        <source>Play card {number}.</source>
        <translation>Joue le {number}.</translation>
    </message>
    <message>
        <source>Pick {witches}.</source>
        <translation>Choisis {witches}.</translation>
    </message>
    <message>
        <source>Ask about {witch}.</source>
        <translation>Pose ta question sur {witch}.</translation>
    </message>
    <message>
        <source>Ask nothing.</source>
        <translation>Ne demande rien.</translation>
    </message>
    <message>
        <source>Is a chosen witch among {span}?</source>
        <translation>Y a-t-il une sorcière choisie dans la zone {span}&#xa0;?</translation>
    </message>
    <message>
        <source>Is {witch} one of the chosen?</source>
        <translation>{witch} a-t-elle été choisie&#xa0;?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, appuie sur le chaudron&#xa0;!</translation>
    </message>
    <message>
        <source>The cauldron. Press to answer.</source>
        <translation>Le chaudron. Appuie pour répondre.</translation>
    </message>
    <message>
        <source>The cards are shuffled.</source>
        <translation>On mélange les cartes.</translation>
    </message>
    <message>
        <source>{name}, you landed on Start! Ask in private about any one witch.</source>
        <translation>{name}, tu es sur Départ&#xa0;! Pose une question secrète sur une sorcière.</translation>
    </message>
    <message>
        <source>Ask nothing</source>
        <translation>Ne rien demander</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Deviner</translation>
    </message>
    <message>
        <source>To name witches, press “Guess” first.</source>
        <translation>Pour nommer des sorcières, appuie d’abord sur «&#xa0;Deviner&#xa0;».</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>{score} sur {goal} points</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Name them</source>
        <translation>Les nommer</translation>
    </message>
    <message>
        <source>The Master is about to choose the witches.</source>
        <translation>Le Maître va choisir les sorcières.</translation>
    </message>
    <message>
        <source>{name}, you are the Master. Choose {count} witches.</source>
        <translation>{name}, tu es le Maître. Choisis {count} sorcières.</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Choose in secret”.</source>
        <translation>Tout le monde te voit&#xa0;! Appuie sur «&#xa0;Choisir en secret&#xa0;».</translation>
    </message>
    <message>
        <source>Choose in secret</source>
        <translation>Choisir en secret</translation>
    </message>
    <message>
        <source>Let the cauldron choose</source>
        <translation>Laisser faire le chaudron</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Les cacher</translation>
    </message>
    <message>
        <source>{name}, pick {count} witches. A wrong guess gives the Master 2 points.</source>
        <translation>{name}, choisis {count} sorcières. Une erreur donne 2 points au Maître.</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Silence</translation>
    </message>
    <message>
        <source>A lap!</source>
        <translation>Tour bouclé&#xa0;!</translation>
    </message>
    <message>
        <source>Card {number}, {count} in hand.</source>
        <translation>Carte {number}, {count} en main.</translation>
    </message>
    <message>
        <source>{witch}, picked</source>
        <translation>{witch}, sélectionnée</translation>
    </message>
    <message>
        <source>{space}. The marker, card {number}, lies here.</source>
        <translation>{space}. Le repère, la carte {number}, est ici.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} à {last}</translation>
    </message>
    <message>
        <source>WAZ! A chosen witch is among {span}.</source>
        <translation>WAZ! Il y a une sorcière choisie dans la zone {span}.</translation>
    </message>
    <message>
        <source>Silence. No chosen witch is among {span}.</source>
        <translation>Silence. Aucune sorcière choisie dans la zone {span}.</translation>
    </message>
    <message>
        <source>Asks about {span}.</source>
        <translation>Interroge sur la zone {span}.</translation>
    </message>
    <message>
        <source>A lap: 1 point for the Master.</source>
        <translation>Tour bouclé&#xa0;: 1 point pour le Maître.</translation>
    </message>
    <message>
        <source>Lands on Start: a private question for you!</source>
        <translation>Tombe sur Départ&#xa0;: une question secrète pour toi&#xa0;!</translation>
    </message>
    <message>
        <source>Right: 5 points for you.</source>
        <translation>Juste&#xa0;: 5 points pour toi.</translation>
    </message>
    <message>
        <source>Wrong: 2 points for the Master.</source>
        <translation>Faux&#xa0;: 2 points pour le Maître.</translation>
    </message>
    <message>
        <source>WAZ: {list}</source>
        <translation>WAZ&#xa0;: {list}</translation>
    </message>
    <message>
        <source>{name} names {witches}.</source>
        <translation>{name} nomme {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Les cartes sont distribuées.</translation>
    </message>
    <message>
        <source>The witches are chosen. The hunt begins!</source>
        <translation>Les sorcières sont choisies. L’enquête commence&#xa0;!</translation>
    </message>
    <message>
        <source>{name} plays {card} and asks about {span}.</source>
        <translation>{name} joue le {card} et interroge sur la zone {span}.</translation>
    </message>
    <message>
        <source>A lap is complete.</source>
        <translation>Un tour de cercle est bouclé.</translation>
    </message>
    <message numerus="yes">
        <source>{name} scores %n points and now has {total}.</source>
        <translation>
            <numerusform>{name} marque %n point et en a maintenant {total}.</numerusform>
            <numerusform>{name} marque %n points et en a maintenant {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} asks in private about {witch}.</source>
        <translation>{name} pose une question secrète sur {witch}.</translation>
    </message>
    <message>
        <source>Right! It was {witches}.</source>
        <translation>Juste&#xa0;! C’étaient {witches}.</translation>
    </message>
    <message>
        <source>Wrong! At least one of {witches} was not chosen.</source>
        <translation>Faux&#xa0;! Parmi {witches}, au moins une n’a pas été choisie.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and {old} takes the cards.</source>
        <translation>{name} devient le Maître, et {old} prend les cartes.</translation>
    </message>
    <message>
        <source>Nobody found…</source>
        <translation>Personne n’a trouvé…</translation>
    </message>
    <message>
        <source>Master&apos;s witches</source>
        <translation>Ses sorcières</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Your hidden witches.</source>
        <translation>Tes sorcières cachées.</translation>
    </message>
    <message>
        <source>Show the answers once</source>
        <translation>Revoir les réponses</translation>
    </message>
    <message>
        <source>Have a good look! Each string of beads is a WAZ, and crossed witches are out.</source>
        <translation>Regardez bien&#xa0;! Chaque collier est un WAZ, et les sorcières barrées sont hors jeu.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, marquée d&apos;une étoile</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, marquée d&apos;une croix</translation>
    </message>
    <message>
        <source>{name}, secretly pick the {count} witches that the others must find.</source>
        <translation>{name}, choisis en secret les {count} sorcières que les autres devront trouver.</translation>
    </message>
    <message>
        <source>{name}, pick {count} witches. If you are wrong, the Master wins!</source>
        <translation>{name}, choisis {count} sorcières. Si tu te trompes, le Maître gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Do not guess yet.</source>
        <translation>Ne devine pas encore.</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <translation>{name}&#xa0;: deviner</translation>
    </message>
    <message>
        <source>No guess until the lap</source>
        <translation>Attend le tour complet</translation>
    </message>
    <message>
        <source>A lap: the Master wins!</source>
        <translation>Un tour&#xa0;: le Maître gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Right: you win!</source>
        <translation>Juste&#xa0;: tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>Wrong: the Master wins!</source>
        <translation>Faux&#xa0;: le Maître gagne&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n points from winning!</source>
        <translation>
            <numerusform>À %n point de gagner&#xa0;!</numerusform>
            <numerusform>À %n points de gagner&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>You guessed wrong: no guessing until the next lap.</source>
        <translation>Tu as mal deviné&#xa0;: attends le prochain tour du cercle.</translation>
    </message>
    <message>
        <source>You have had your guess for this turn.</source>
        <translation>Tu as déjà deviné à ce tour.</translation>
    </message>
    <message>
        <source>WAZ! means that at least one of them is chosen.</source>
        <translation>WAZ&#xa0;! veut dire qu&apos;au moins l&apos;une d&apos;elles est choisie.</translation>
    </message>
    <message>
        <source>Not chosen: {list}</source>
        <translation>Non choisies&#xa0;: {list}</translation>
    </message>
    <message>
        <source>Chosen: {list}</source>
        <translation>Choisies&#xa0;: {list}</translation>
    </message>
    <message numerus="yes">
        <source>The Master hides %n witches. A card asks about the witches that it jumps over.</source>
        <translation>
            <numerusform>Le Maître cache %n sorcière. Une carte interroge les sorcières qu&apos;elle saute.</numerusform>
            <numerusform>Le Maître cache %n sorcières. Une carte interroge les sorcières qu&apos;elle saute.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each string of beads is a WAZ. Press a witch for a star or a cross of your own.</source>
        <translation>Chaque collier est un WAZ. Appuie sur une sorcière pour y mettre ton étoile ou ta croix.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, joue une carte.</translation>
    </message>
    <message>
        <source>Wrong pairs: {list}</source>
        <translation>Mauvaises paires&#xa0;: {list}</translation>
    </message>
    <message>
        <source>Wrong trios: {list}</source>
        <translation>Mauvais trios&#xa0;: {list}</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>Dernière chance, {name}&#xa0;! Devine.</translation>
    </message>
    <message>
        <source>{name}, ask about any one witch!</source>
        <translation>{name}, demande une sorcière&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, veux-tu deviner&#xa0;?</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 par WAZ</translation>
    </message>
    <message>
        <source>Lands on Start: an extra question!</source>
        <translation>Tombe sur Départ&#xa0;: une question en plus&#xa0;!</translation>
    </message>
    <message>
        <source>Right: 5 points for the team.</source>
        <translation>Juste&#xa0;: 5 points pour l’équipe.</translation>
    </message>
    <message numerus="yes">
        <source>He needs only %n more points!</source>
        <translation>
            <numerusform>Il ne lui manque que %n point&#xa0;!</numerusform>
            <numerusform>Il ne lui manque que %n points&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} scores 1 point for each card that gets a WAZ.</source>
        <translation>{name} marque 1 point pour chaque carte qui obtient un WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz hides %n witches.</source>
        <translation>
            <numerusform>Le vieux Baraz cache %n sorcière.</numerusform>
            <numerusform>Le vieux Baraz cache %n sorcières.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>He starts %n points ahead.</source>
        <translation>
            <numerusform>Il part avec %n point d’avance.</numerusform>
            <numerusform>Il part avec %n points d’avance.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Les indices restent visibles.</translation>
    </message>
    <message>
        <source>You must remember the clues.</source>
        <translation>Il faut retenir les indices.</translation>
    </message>
    <message numerus="yes">
        <source>He was %n points from the flag.</source>
        <translation>
            <numerusform>Il était à %n point du drapeau.</numerusform>
            <numerusform>Il était à %n points du drapeau.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>Le vieux Baraz est battu&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You were %n right guesses from the flag.</source>
        <translation>
            <numerusform>Il manquait %n bonne réponse.</numerusform>
            <numerusform>Il manquait %n bonnes réponses.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz got there first this time.</source>
        <translation>Cette fois, le vieux Baraz a gagné.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>Discutez&#xa0;! Menez votre cône au drapeau avant le vieux Baraz.</translation>
    </message>
    <message numerus="yes">
        <source>The team scores %n points and now has {total}.</source>
        <translation>
            <numerusform>L’équipe marque %n point et en a {total}.</numerusform>
            <numerusform>L’équipe marque %n points et en a {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} waits until everybody has had two turns.</source>
        <translation>{name} attend que tous aient joué deux fois.</translation>
    </message>
    <message>
        <source>Yes! {witch} is a secret witch.</source>
        <translation>Oui&#xa0;! {witch} est une sorcière secrète.</translation>
    </message>
    <message>
        <source>No, {witch} isn&apos;t a secret witch.</source>
        <translation>Non, {witch} n’est pas une sorcière secrète.</translation>
    </message>
    <message>
        <source>{friend} has a hunch. {name}, guess or play a card.</source>
        <translation>{friend} a une intuition. {name}, devine ou joue une carte.</translation>
    </message>
    <message>
        <source>{name}, guess or play a card.</source>
        <translation>{name}, devine ou joue une carte.</translation>
    </message>
    <message>
        <source>Show the hunch</source>
        <translation>Voir l&apos;intuition</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <translation>{count} WAZ&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n secret witches are among {span}.</source>
        <translation>
            <numerusform>WAZ ! Il y a exactement %n sorcière secrète parmi {span}.</numerusform>
            <numerusform>WAZ ! Il y a exactement %n sorcières secrètes parmi {span}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} chose {witches}.</source>
        <translation>{name} a choisi {witches}.</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, écartée</translation>
    </message>
    <message>
        <source>{witch}, chosen</source>
        <translation>{witch}, choisie</translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told yes.</source>
        <translation>{name} a posé une question secrète sur {witch}. Réponse&#xa0;: oui.</translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told no.</source>
        <translation>{name} a posé une question secrète sur {witch}. Réponse&#xa0;: non.</translation>
    </message>
    <message numerus="yes">
        <source>%n answers left</source>
        <translation>
            <numerusform>reste %n solution</numerusform>
            <numerusform>restent %n solutions</numerusform>
        </translation>
    </message>
    <message>
        <source>No question</source>
        <translation>Pas de question</translation>
    </message>
    <message>
        <source>No guess</source>
        <translation>Ne pas deviner</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Enregistrer une copie de la partie</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}.</source>
        <translation>Impossible d’enregistrer {file}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>{file} cannot be opened.</source>
        <translation>Impossible d’ouvrir {file}.</translation>
    </message>
    <message>
        <source>Open it up to move {number}</source>
        <translation>Ouvrir jusqu’au coup {number}</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Chaque coup est enregistré. Prends ton temps.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. Play on, or use Save As to keep it elsewhere.</source>
        <translation>Cette partie n’est pas enregistrée&#xa0;: {cause}. Continue, ou garde-la ailleurs avec «&#xa0;Enregistrer sous&#xa0;».</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>See what happened</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>No program opened the log. It is at {path}</source>
        <translation>Aucun programme n’a ouvert le journal. Il se trouve ici&#xa0;: {path}</translation>
    </message>
    <message>
        <source>The latest moves could not be saved: {cause}.</source>
        <translation>Impossible d’enregistrer les derniers coups&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Leave without them</source>
        <translation>Quitter sans eux</translation>
    </message>
    <message>
        <source>Sorry, something went wrong in the app. The log in the Help menu has the details.</source>
        <translation>Désolé, l’appli a rencontré un problème. Les détails sont dans le journal, au menu «&#xa0;Aide&#xa0;».</translation>
    </message>
    <message>
        <source>The settings could not be saved: {cause}.</source>
        <translation>Impossible d’enregistrer les réglages&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file} exists already. Replace it?</source>
        <translation>{file} existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>That game has been taken up in another window, or deleted.</source>
        <translation>Cette partie a été reprise dans une autre fenêtre, ou supprimée.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes to players and stars are lost.</source>
        <translation>Si tu quittes maintenant, les derniers changements des joueurs et des étoiles seront perdus.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
</context>
</TS>
