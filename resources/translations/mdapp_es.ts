<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. An unofficial edition of three table games, with original art and sound. It is built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Versión {version}. Edición no oficial de tres juegos de mesa, con ilustraciones y sonidos originales. Está hecha con Qt y PySide6, que se usan bajo la licencia GNU LGPL, versión 3.</translation>
    </message>
    <message>
        <source>Licences of the parts that others made</source>
        <translation>Licencias de los componentes de terceros</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <translation>Buen perder</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <translation>Aguantó hasta el final.</translation>
    </message>
    <message>
        <source>Never lost a witch</source>
        <translation>Ni una bruja perdida</translation>
    </message>
    <message>
        <source>Every takeoff was the right witch.</source>
        <translation>Cada despegue fue con la bruja correcta.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <translation>Codos de hierro</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <translation>
            <numerusform>Empujó a %n bruja.</numerusform>
            <numerusform>Empujó a %n brujas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never gave up</source>
        <translation>Nunca se rindió</translation>
    </message>
    <message numerus="yes">
        <source>Was shoved %n times, and danced on.</source>
        <translation>
            <numerusform>Recibió %n empujón y siguió bailando.</numerusform>
            <numerusform>Recibió %n empujones y siguió bailando.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <translation>Buen corazón</translation>
    </message>
    <message numerus="yes">
        <source>Flew %n witches home for somebody else.</source>
        <translation>
            <numerusform>Llevó a casa %n bruja para otros.</numerusform>
            <numerusform>Llevó a casa %n brujas para otros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Luckiest hand</source>
        <translation>Mano de suerte</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <translation>
            <numerusform>Sacó %n seis.</numerusform>
            <numerusform>Sacó %n seises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <translation>Qué curiosidad</translation>
    </message>
    <message numerus="yes">
        <source>Peeked under %n hats.</source>
        <translation>
            <numerusform>Espió bajo %n sombrero.</numerusform>
            <numerusform>Espió bajo %n sombreros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <translation>Pies ligeros</translation>
    </message>
    <message numerus="yes">
        <source>Danced over %n stones.</source>
        <translation>
            <numerusform>Bailó sobre %n piedra.</numerusform>
            <numerusform>Bailó sobre %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <translation>El mayor racimo</translation>
    </message>
    <message numerus="yes">
        <source>Set off %n stones at once.</source>
        <translation>
            <numerusform>Juntó %n piedra de golpe.</numerusform>
            <numerusform>Juntó %n piedras de golpe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nervios de acero</translation>
    </message>
    <message>
        <source>Never had to pick up a stone.</source>
        <translation>No tuvo que recoger ninguna piedra.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <translation>El hueco más justo</translation>
    </message>
    <message numerus="yes">
        <source>Found room among %n stones.</source>
        <translation>
            <numerusform>Halló sitio junto a %n piedra.</numerusform>
            <numerusform>Halló sitio entre %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>La mejor racha</translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones in a row.</source>
        <translation>
            <numerusform>Colocó %n piedra seguida.</numerusform>
            <numerusform>Colocó %n piedras seguidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stone collector</source>
        <translation>Coleccionista</translation>
    </message>
    <message numerus="yes">
        <source>Gathered up %n stones.</source>
        <translation>
            <numerusform>Recogió %n piedra.</numerusform>
            <numerusform>Recogió %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle fingers</source>
        <translation>Dedos suaves</translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones safely.</source>
        <translation>
            <numerusform>Colocó bien %n piedra.</numerusform>
            <numerusform>Colocó bien %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <translation>Sin un fallo</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <translation>Acertó todas las veces.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <translation>Maestro más astuto</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <translation>
            <numerusform>Ganó %n punto como Maestro.</numerusform>
            <numerusform>Ganó %n puntos como Maestro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <translation>Buscabrujas</translation>
    </message>
    <message numerus="yes">
        <source>Solved %n rounds.</source>
        <translation>
            <numerusform>Resolvió %n ronda.</numerusform>
            <numerusform>Resolvió %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <translation>Caldero más ruidoso</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <translation>
            <numerusform>Hizo rugir el caldero %n vez.</numerusform>
            <numerusform>Hizo rugir el caldero %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <translation>Más audaz</translation>
    </message>
    <message numerus="yes">
        <source>Dared %n guesses.</source>
        <translation>
            <numerusform>Se arriesgó %n vez.</numerusform>
            <numerusform>Se arriesgó %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <translation>Susurros</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in private.</source>
        <translation>
            <numerusform>Hizo %n pregunta en privado.</numerusform>
            <numerusform>Hizo %n preguntas en privado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <translation>Mil preguntas</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <translation>
            <numerusform>Preguntó al caldero %n vez.</numerusform>
            <numerusform>Preguntó al caldero %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Great company</source>
        <translation>Gran compañía</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <translation>Hizo la partida más divertida.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <translation>Gran promesa</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <translation>Podría ganar la próxima partida.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Corazón valiente</translation>
    </message>
    <message>
        <source>Rising star</source>
        <translation>Nueva estrella</translation>
    </message>
    <message>
        <source>Has one more game&apos;s practice now.</source>
        <translation>Ya tiene una partida más de práctica.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <translation>Puesto de honor</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <translation>Sin ti no sería lo mismo.</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <translation>Lo intentó con muchas ganas.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>Badges: {earned} of {count}</source>
        <translation>Insignias: {earned} de {count}</translation>
    </message>
    <message>
        <source>Next to try for</source>
        <translation>Tus próximos retos</translation>
    </message>
    <message>
        <source>Earned.</source>
        <translation>Conseguida.</translation>
    </message>
    <message>
        <source>Not yet earned.</source>
        <translation>Aún sin conseguir.</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <translation>Buena memoria</translation>
    </message>
    <message>
        <source>Fly four witches home in one dance, and never the wrong one.</source>
        <translation>Lleva a casa cuatro brujas en un baile sin equivocarte.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <translation>¡Paso!</translation>
    </message>
    <message>
        <source>Shove other people&apos;s witches five times in one dance.</source>
        <translation>Empuja cinco veces a brujas ajenas en un baile.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Pulso firme</translation>
    </message>
    <message>
        <source>Lay eight stones in a row without a clump.</source>
        <translation>Coloca ocho piedras seguidas sin un racimo.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <translation>¡Menudo clac!</translation>
    </message>
    <message>
        <source>Set off a clump of five stones.</source>
        <translation>Provoca un racimo de cinco piedras.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Telepatía</translation>
    </message>
    <message>
        <source>Name the Master&apos;s witches within eight turns of a round.</source>
        <translation>Acierta las brujas del Maestro en ocho turnos de una ronda.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <translation>Maestro astuto</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <translation>Gana ocho puntos como Maestro en una ronda.</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Primera victoria</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <translation>Gana una partida.</translation>
    </message>
    <message>
        <source>Full table</source>
        <translation>Mesa llena</translation>
    </message>
    <message>
        <source>Finish a game of six players.</source>
        <translation>Termina una partida de seis.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Win each of the games.</source>
        <translation>Gana a cada uno de los juegos.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>Triplete</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <translation>Gana tres partidas seguidas.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <translation>Gana una noche de juegos.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <translation>Matagigantes</translation>
    </message>
    <message>
        <source>Beat an expert computer player.</source>
        <translation>Vence a una máquina experta.</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <translation>Nueva insignia: {badge}</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <translation>Consigue 25 estrellas.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Astrónomo</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <translation>Consigue 120 estrellas.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <translation>En la cumbre</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <translation>Vence al rival del Brocken.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <translation>{page} de {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>For your eyes only</source>
        <translation>Solo para tus ojos</translation>
    </message>
    <message>
        <source>Only {name} may look</source>
        <translation>Solo puede mirar {name}</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>El resto, a mirar a otro lado, por favor.</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Mostrar u ocultar</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Mantén para ver</translation>
    </message>
    <message>
        <source>A screen reader will speak the secret aloud. Use headphones.</source>
        <translation>El lector de pantalla dirá el secreto en voz alta. Usa auriculares.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Nadie más mira</translation>
    </message>
    <message>
        <source>Everybody may look again</source>
        <translation>Ya podéis mirar todos</translation>
    </message>
    <message>
        <source>You may look again!</source>
        <translation>¡Ya podéis mirar!</translation>
    </message>
    <message>
        <source>Secret! Only {name} may look.</source>
        <translation>¡Secreto! Solo mira {name}.</translation>
    </message>
    <message>
        <source>Your secret is hidden. Call the others back, and press once they are looking.</source>
        <translation>Tu secreto está oculto. Avisa a los demás y pulsa cuando estén mirando.</translation>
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
        <translation>Todas las brujas son iguales. ¿Cuáles son las tuyas?</translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation>¿Y si pruebas con esta?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so she must join the dance first.</source>
        <translation>Tu bruja está esperando: primero debe entrar en el baile.</translation>
    </message>
    <message>
        <source>A 6 brings in a neutral witch, and this one suits you best.</source>
        <translation>Con un 6 entra una bruja neutral, y esta es la que más te conviene.</translation>
    </message>
    <message>
        <source>No move is good just now, and this one does the least harm.</source>
        <translation>Ahora no hay jugada buena, y esta es la menos mala.</translation>
    </message>
    <message>
        <source>Right takeoffs</source>
        <translation>Despegues acertados</translation>
    </message>
    <message>
        <source>{name} rolled a {die}.</source>
        <translation>{name} sacó un {die}.</translation>
    </message>
    <message>
        <source>{name} brought {witch} into the dance.</source>
        <translation>{name} sacó a bailar a {witch}.</translation>
    </message>
    <message>
        <source>{name} moved {witch} on.</source>
        <translation>{name} hizo avanzar a {witch}.</translation>
    </message>
    <message>
        <source>{name} walked {witch} past her exit.</source>
        <translation>{name} llevó a {witch} más allá de su salida.</translation>
    </message>
    <message>
        <source>{name} shoved {witch} back.</source>
        <translation>{name} empujó hacia atrás a {witch}.</translation>
    </message>
    <message>
        <source>{name} flew a witch home.</source>
        <translation>{name} llevó una bruja a casa.</translation>
    </message>
    <message>
        <source>{name} flew the winning witch home.</source>
        <translation>{name} llevó a casa la bruja de la victoria.</translation>
    </message>
    <message>
        <source>{name} flew the wrong witch, a gift to {other}.</source>
        <translation>{name} se equivocó de bruja: un regalo para {other}.</translation>
    </message>
    <message>
        <source>{name} peeked at {witch}.</source>
        <translation>{name} espió a {witch}.</translation>
    </message>
    <message>
        <source>Every witch was shown once.</source>
        <translation>Se mostraron todas las brujas una vez.</translation>
    </message>
    <message>
        <source>{owner}&apos;s witch</source>
        <translation>una bruja de {owner}</translation>
    </message>
    <message>
        <source>their own witch</source>
        <translation>una de sus brujas</translation>
    </message>
    <message>
        <source>a neutral witch</source>
        <translation>una bruja neutral</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Primero tira el dado.</translation>
    </message>
    <message>
        <source>The die has already been rolled.</source>
        <translation>El dado ya está tirado.</translation>
    </message>
    <message>
        <source>Your own witch must come in from her start area first.</source>
        <translation>Primero debe entrar tu bruja desde su zona de inicio.</translation>
    </message>
    <message>
        <source>On a 6, a waiting neutral witch must come in.</source>
        <translation>Con un 6 debe entrar una de las brujas neutrales que esperan.</translation>
    </message>
    <message>
        <source>You have no witch of that colour to bring in.</source>
        <translation>No tienes ninguna bruja de ese color por entrar.</translation>
    </message>
    <message>
        <source>No witch stands on that space.</source>
        <translation>No hay ninguna bruja en esa piedra.</translation>
    </message>
    <message>
        <source>You cannot take off from that strip.</source>
        <translation>No puedes despegar desde esa pista.</translation>
    </message>
    <message>
        <source>The roll is too low for her to reach that strip.</source>
        <translation>Con esa tirada no llega a esa pista.</translation>
    </message>
    <message>
        <source>Only a 6 allows a peek.</source>
        <translation>Solo puedes espiar con un 6.</translation>
    </message>
    <message>
        <source>Two players need &quot;neutrals&quot;: two different colours that neither plays.</source>
        <translation>Con dos jugadores hace falta &quot;neutrals&quot;: dos colores distintos que nadie use.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>Solo las partidas de dos tienen &quot;neutrals&quot;.</translation>
    </message>
    <message>
        <source>Home for {name}!</source>
        <translation>¡Una más para {name}!</translation>
    </message>
    <message>
        <source>Oops! A gift for {name}</source>
        <translation>¡Uy! Regalo para {name}</translation>
    </message>
    <message>
        <source>{name} rolled {die}.</source>
        <translation>{name} saca un {die}.</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <translation>{home} de {goal} en casa</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Despega con la bruja marcada.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Espía a la bruja marcada.</translation>
    </message>
    <message>
        <source>Walk the marked witch.</source>
        <translation>Mueve la bruja marcada.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Tirar el dado</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, tira el dado.</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose a neutral witch to bring in.</source>
        <translation>{name}, tienes un {die}. Elige qué bruja neutral entra.</translation>
    </message>
    <message>
        <source>Peek instead</source>
        <translation>Espiar</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose any witch.</source>
        <translation>{name}, tienes un {die}. Elige cualquier bruja.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Despegar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>{name}, choose a witch to peek at.</source>
        <translation>{name}, elige a qué bruja espiar.</translation>
    </message>
    <message>
        <source>Show all witches once</source>
        <translation>Ver todas una vez</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>El dado marca {die}</translation>
    </message>
    <message>
        <source>{place}, can take off</source>
        <translation>{place}, puede despegar</translation>
    </message>
    <message>
        <source>Bring in a witch of {colour}.</source>
        <translation>Haz entrar una bruja de color {colour}.</translation>
    </message>
    <message>
        <source>Who is the oldest, and starts?</source>
        <translation>¿Quién es mayor y empieza?</translation>
    </message>
    <message>
        <source>{count}, as usual</source>
        <translation>{count}, lo normal</translation>
    </message>
    <message>
        <source>Witches each</source>
        <translation>Brujas por jugador</translation>
    </message>
    <message>
        <source>A longer look at each revealed witch</source>
        <translation>Más tiempo para ver cada bruja descubierta</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join the dance to muddle you.</source>
        <translation>Con dos jugadores, cuatro brujas neutrales se unen al baile para despistar.</translation>
    </message>
    <message>
        <source>Neutral colour picked by {name}</source>
        <translation>Color neutral que elige {name}</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Roll and enter</source>
        <translation>Tira y entra</translation>
    </message>
    <message>
        <source>The oldest player starts. Roll the die. While you have a witch in your start area, you must bring one in: the stone at your arrow is her first step. A 6 gives no second roll.</source>
        <translation>Empieza quien tenga más edad. Tira el dado. Mientras te quede alguna bruja en tu zona de inicio, debes hacer entrar una: la piedra de tu flecha es su primer paso. Con un 6 no se repite tirada.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Mueve cualquier bruja</translation>
    </message>
    <message>
        <source>Once your start area is empty, move any witch clockwise by the die, yours or not. Walk a rival&apos;s witch past her exit, and she has to go all the way round again. Nobody may pass.</source>
        <translation>Con tu zona de inicio vacía, mueve cualquier bruja, tuya o no, lo que marque el dado en el sentido del reloj. Si una bruja rival se pasa de su salida, tendrá que dar otra vuelta entera. Nadie puede pasar el turno.</translation>
    </message>
    <message>
        <source>Shove</source>
        <translation>Empuja</translation>
    </message>
    <message>
        <source>Land exactly on another witch, and she shows her colour to all and goes back 7 stones. If that stone is taken she goes back 7 more, until she finds a free one.</source>
        <translation>Si caes justo sobre otra bruja, ella muestra su color a todos y retrocede 7 piedras. Si esa piedra está ocupada, retrocede 7 más, hasta encontrar una libre.</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Espía</translation>
    </message>
    <message>
        <source>On a 6 you may look at one witch&apos;s colour in secret instead of moving. The others see which witch, but not her colour.</source>
        <translation>Con un 6, en vez de mover, puedes mirar en secreto el color de una bruja. Los demás ven qué bruja es, pero no su color.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>Criterios de esta edición</translation>
    </message>
    <message>
        <source>• A witch who is entering never takes off.
• Taking off is never compulsory.
• You may peek only once your start area is empty.
• You pick which neutral colour comes in.</source>
        <translation>• Una bruja nunca despega al entrar.
• Despegar nunca es obligatorio.
• Solo puedes espiar con tu zona de inicio vacía.
• Tú eliges qué color neutral entra.</translation>
    </message>
    <message>
        <source>Neutral: {colour}</source>
        <translation>Neutral: {colour}</translation>
    </message>
    <message>
        <source>{name}&apos;s witch</source>
        <translation>Bruja de {name}</translation>
    </message>
    <message>
        <source>Stone {number}</source>
        <translation>Piedra {number}</translation>
    </message>
    <message>
        <source>a witch of {colour}</source>
        <translation>una bruja de color {colour}</translation>
    </message>
    <message>
        <source>a witch</source>
        <translation>una bruja</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>entrance of {colour}</source>
        <translation>entrada del color {colour}</translation>
    </message>
    <message>
        <source>exit of {colour}</source>
        <translation>salida del color {colour}</translation>
    </message>
    <message numerus="yes">
        <source>Start area of {colour}. %n witches are waiting.</source>
        <translation>
            <numerusform>Zona de inicio del color {colour}. Espera %n bruja.</numerusform>
            <numerusform>Zona de inicio del color {colour}. Esperan %n brujas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} saca un {die}.</translation>
    </message>
    <message>
        <source>A witch of {colour} enters and lands on stone {to}.</source>
        <translation>Entra una bruja de color {colour} y cae en la piedra {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from stone {start} to stone {to}.</source>
        <translation>{name} mueve una bruja de la piedra {start} a la piedra {to}.</translation>
    </message>
    <message>
        <source>The witch who stood there is {colour}. She is shoved back to stone {to}.</source>
        <translation>La bruja que estaba ahí es de color {colour}. El empujón la devuelve a la piedra {to}.</translation>
    </message>
    <message>
        <source>The witch from stone {start} takes off. She is {colour}, and counts for {name}.</source>
        <translation>Despega la bruja de la piedra {start}. Es de color {colour} y cuenta para {name}.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on stone {at}.</source>
        <translation>{name} espía a la bruja de la piedra {at}.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} tira el dado…</translation>
    </message>
    <message>
        <source>{name} brings a witch into the dance.</source>
        <translation>{name} saca una bruja a bailar.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} mueve una bruja.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} espía a una bruja.</translation>
    </message>
    <message>
        <source>Everybody, have a good look!</source>
        <translation>¡Mirad todos bien!</translation>
    </message>
    <message>
        <source>Fly all your witches home.</source>
        <translation>Lleva a casa a todas tus brujas.</translation>
    </message>
    <message>
        <source>Fewer witches to remember.</source>
        <translation>Menos brujas que recordar.</translation>
    </message>
    <message>
        <source>She shows her colour for four seconds.</source>
        <translation>Muestra su color cuatro segundos.</translation>
    </message>
    <message>
        <source>Two witches of this colour dance for nobody.</source>
        <translation>Dos brujas de este color no son de nadie.</translation>
    </message>
    <message>
        <source>She is yours, and she can reach your cliff. Let her fly!</source>
        <translation>Es tuya y llega a tu risco. ¡Hazla volar!</translation>
    </message>
    <message>
        <source>She has the colour of that cliff, so she will count for you.</source>
        <translation>Tiene el color de ese risco, así que contará para ti.</translation>
    </message>
    <message>
        <source>No step helps much just now, so find out who she is.</source>
        <translation>Ahora ningún paso ayuda mucho, así que averigua quién es.</translation>
    </message>
    <message>
        <source>She bumps your own witch back, to where she can soon fly home.</source>
        <translation>Empuja a tu bruja hasta donde pronto podrá volar a casa.</translation>
    </message>
    <message>
        <source>She bumps somebody else&apos;s witch away from her cliff.</source>
        <translation>Empuja a una bruja ajena lejos de su risco.</translation>
    </message>
    <message>
        <source>She is not yours. She will miss her cliff, and must go all the way round!</source>
        <translation>No es tuya. ¡Se pasará su risco y tendrá que dar toda la vuelta!</translation>
    </message>
    <message>
        <source>She is yours, and next time she may fly home.</source>
        <translation>Es tuya, y la próxima vez quizá vuele a casa.</translation>
    </message>
    <message>
        <source>She is yours, and she gets closer to your cliff.</source>
        <translation>Es tuya y se acerca a tu risco.</translation>
    </message>
    <message>
        <source>She is neutral, and gets closer to her cliff. You can fly her from there.</source>
        <translation>Es neutral y se acerca a su risco. Desde allí puedes hacerla volar.</translation>
    </message>
    <message>
        <source>She is not yours. Move her to fool the others, while yours wait in good places.</source>
        <translation>No es tuya. Muévela para engañar a los demás, mientras las tuyas esperan en buen sitio.</translation>
    </message>
    <message>
        <source>{name} took a private look.</source>
        <translation>{name} echó un vistazo en secreto.</translation>
    </message>
    <message>
        <source>You have no private look left.</source>
        <translation>No te quedan vistazos secretos.</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>¡Fíjate dónde caen tus brujas!</translation>
    </message>
    <message>
        <source>The witch who stood there is shoved back to stone {to}.</source>
        <translation>La bruja que estaba allí retrocede a la piedra {to}.</translation>
    </message>
    <message>
        <source>Roll everybody in</source>
        <translation>Que entren todas</translation>
    </message>
    <message>
        <source>Which are mine? ({count})</source>
        <translation>Mis brujas ({count})</translation>
    </message>
    <message>
        <source>Be the first to fly all your witches to your cliff. The catch: every witch looks the same, so you must remember which are yours.</source>
        <translation>Lleva antes que nadie todas tus brujas a tu risco. El truco: todas son iguales, así que debes recordar cuáles son las tuyas.</translation>
    </message>
    <message>
        <source>If the roll takes a witch beyond your exit, you may fly her to your cliff. She is revealed. If she is somebody else&apos;s, she flies to that player&apos;s cliff instead: a gift that can win the game.</source>
        <translation>Si la tirada lleva a una bruja más allá de tu salida, puedes hacerla volar a tu risco. Se descubre. Si es de otro, vuela al risco de ese jugador: un regalo que puede decidir la partida.</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6 you must bring one in while any waits. You may take off from your own cliff or a neutral one: a witch of that cliff&apos;s colour counts for you, and any other for your opponent.</source>
        <translation>Se suman dos colores neutrales, con dos brujas cada uno. Con un 6 debes meter una mientras quede alguna esperando. Puedes despegar desde tu risco o desde uno neutral: una bruja del color del risco cuenta para ti, y cualquier otra para tu rival.</translation>
    </message>
    <message numerus="yes">
        <source>%n witches at home win.</source>
        <translation>
            <numerusform>Se gana con %n bruja en casa.</numerusform>
            <numerusform>Se gana con %n brujas en casa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The neutral colours are {colours}.</source>
        <translation>Los colores neutrales son {colours}.</translation>
    </message>
    <message numerus="yes">
        <source>{colour} has %n private looks at their own witches, which cost no turn.</source>
        <translation>
            <numerusform>{colour} tiene %n vistazo secreto a sus brujas, que no gasta turno.</numerusform>
            <numerusform>{colour} tiene %n vistazos secretos a sus brujas, que no gastan turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>The witches of {colours} wear no masks.</source>
        <translation>Las brujas de {colours} no llevan máscara.</translation>
    </message>
    <message>
        <source>Hold her down to see whose she is.</source>
        <translation>Mantenla pulsada para ver de quién es.</translation>
    </message>
    <message>
        <source>These are yours!</source>
        <translation>¡Son las tuyas!</translation>
    </message>
    <message>
        <source>None is yours.</source>
        <translation>Ninguna es tuya.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>¿Qué brujas son tuyas?</translation>
    </message>
    <message numerus="yes">
        <source>%n private looks</source>
        <translation>
            <numerusform>%n vistazo</numerusform>
            <numerusform>%n vistazos</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <translation>Sin máscaras</translation>
    </message>
    <message>
        <source>A look shows you your own witches. Without masks, everybody sees them.</source>
        <translation>Un vistazo te muestra tus brujas. Sin máscaras, las ven todos.</translation>
    </message>
    <message>
        <source>Help with memory</source>
        <translation>Ayuda de memoria</translation>
    </message>
    <message numerus="yes">
        <source>Fly %n witches to the cliff with your sign. Remember which are yours!</source>
        <translation>
            <numerusform>Lleva %n bruja al risco con tu signo. ¡Recuerda cuál es la tuya!</numerusform>
            <numerusform>Lleva %n brujas al risco con tu signo. ¡Recuerda cuáles son las tuyas!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you too, if you fly her from her own cliff.</source>
        <translation>Una bruja neutral también cuenta para ti si la haces volar desde su risco.</translation>
    </message>
    <message>
        <source>You may move any witch. On a 6 you may peek instead.</source>
        <translation>Puedes mover cualquier bruja. Con un 6 puedes espiar en su lugar.</translation>
    </message>
    <message>
        <source>{name} takes a private look.</source>
        <translation>{name} echa un vistazo en secreto.</translation>
    </message>
    <message>
        <source>Is she yours?</source>
        <translation>¿Es tuya?</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>¡Puede despegar!</translation>
    </message>
    <message>
        <source>A witch enters and lands on stone {to}.</source>
        <translation>Una bruja entra y llega a la piedra {to}.</translation>
    </message>
    <message>
        <source>The witch from stone {start} takes off.</source>
        <translation>La bruja de la piedra {start} despega.</translation>
    </message>
    <message>
        <source>Bump! She is {colour}.</source>
        <translation>¡Pum! Su color es {colour}.</translation>
    </message>
    <message>
        <source>She is {colour}, and counts for {name}.</source>
        <translation>Su color es {colour}, y cuenta para {name}.</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Ver su color</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose any witch, or peek instead.</source>
        <translation>{name}, tienes un {die}. Elige cualquier bruja o espía a una.</translation>
    </message>
    <message>
        <source>{name}, is she yours? Then take off. If not, move on.</source>
        <translation>{name}, ¿es tuya? Pues despega. Si no, avanza.</translation>
    </message>
    <message>
        <source>{name}, is she a neutral {colour}? Then take off. If not, move on.</source>
        <translation>{name}, ¿es una neutral de color {colour}? Pues despega. Si no, avanza.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Un consejo elige una bruja por ti y te dice por qué.</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>¡{name} despega!</translation>
    </message>
    <message numerus="yes">
        <source>Shoved! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>¡Empujón! La bruja retrocede %n casilla.</numerusform>
            <numerusform>¡Empujón! La bruja retrocede %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch has that cliff&apos;s colour, so she can go home.</source>
        <translation>Esta bruja es del color de ese risco, así que puede volver a casa.</translation>
    </message>
    <message>
        <source>This witch may have that cliff&apos;s colour. It&apos;s worth the risk.</source>
        <translation>Puede que esta bruja sea del color de ese risco. Vale la pena arriesgar.</translation>
    </message>
    <message>
        <source>A peek costs one step, and a wrong takeoff costs four.</source>
        <translation>Espiar cuesta un paso, y despegar mal cuesta cuatro.</translation>
    </message>
    <message>
        <source>This shoves a witch back to where her cliff is near.</source>
        <translation>Así empujas a una bruja hacia atrás, cerca de su risco.</translation>
    </message>
    <message>
        <source>Next turn, this witch may reach her cliff.</source>
        <translation>En el próximo turno, esta bruja puede llegar a su risco.</translation>
    </message>
    <message>
        <source>This roll takes her well on the way to her cliff.</source>
        <translation>Esta tirada la acerca mucho a su risco.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>¡Esta bruja quiere bailar!</translation>
    </message>
    <message>
        <source>She can go home!</source>
        <translation>¡Puede volver a casa!</translation>
    </message>
    <message>
        <source>She gets closer to home!</source>
        <translation>¡Se acerca a casa!</translation>
    </message>
    <message>
        <source>Let&apos;s see her colour!</source>
        <translation>¡Veamos su color!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Las otras brujas pueden esperar.</translation>
    </message>
    <message>
        <source>{name} got {witch} home.</source>
        <translation>{name} llevó a casa a {witch}.</translation>
    </message>
    <message>
        <source>{name} got the last witch home before dawn.</source>
        <translation>{name} llevó a casa a la última bruja antes del alba.</translation>
    </message>
    <message>
        <source>That witch is safe on her shield.</source>
        <translation>Esa bruja está a salvo en su escudo.</translation>
    </message>
    <message>
        <source>Nobody takes off until everybody has had two turns.</source>
        <translation>Nadie despega hasta que todos hayan jugado dos turnos.</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Bring in a witch.</source>
        <translation>{name}, has sacado un {die}. Haz entrar a una bruja.</translation>
    </message>
    <message>
        <source>Taking off before dawn</source>
        <translation>Despegar antes del alba</translation>
    </message>
    <message numerus="yes">
        <source>The night has %n steps.</source>
        <translation>
            <numerusform>La noche dura %n paso.</numerusform>
            <numerusform>La noche dura %n pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>Cada color tiene %n bruja.</numerusform>
            <numerusform>Cada color tiene %n brujas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once your start area is empty, move any witch clockwise by the die. Don&apos;t move her past her cliff! A witch who has just come in can be shoved back to it: that&apos;s a short cut.</source>
        <translation>Con tu zona de inicio vacía, mueve cualquier bruja en el sentido del reloj. ¡Que no se pase su risco! A una bruja recién entrada se la puede empujar hasta él: es un atajo.</translation>
    </message>
    <message>
        <source>On a 6 you may peek at one witch instead of moving. Everybody sees her colour.</source>
        <translation>Con un 6 puedes espiar a una bruja en vez de mover. Todos ven su color.</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own. Get all the witches home before the sun rises, and you all win. Every turn brings the dawn one step nearer. The last step still counts.</source>
        <translation>Este modo es propio de esta edición. Llevad a todas las brujas a casa antes de que salga el sol y ganaréis todos. Cada turno acerca el alba un paso. El último paso aún cuenta.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <translation>Antes del alba</translation>
    </message>
    <message>
        <source>Anybody may take off at any cliff that the roll reaches. A witch of that colour is home. Any other shows her colour and goes back 7 spaces, and the dawn comes 3 more steps nearer.</source>
        <translation>Cualquiera puede despegar en cualquier risco al que llegue la tirada. Una bruja de ese color llega a casa. Cualquier otra enseña su color y retrocede 7 casillas, y el alba se acerca 3 pasos más.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. On the shields before their cliff, nobody else may move them, but they can still be shoved. Nobody takes off until everybody has had two turns.</source>
        <translation>Las brujas de un peque no llevan máscara. En los escudos ante su risco, nadie más puede moverlas, pero sí empujarlas. Nadie despega hasta que todos hayan jugado dos turnos.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>El peque</translation>
    </message>
    <message>
        <source>Get all the witches home, together.</source>
        <translation>Llevad juntos a las brujas a casa.</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>A solas, juegas con tres colores.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Ganáis o perdéis todos juntos.</translation>
    </message>
    <message>
        <source>For {names}: the witches wear no masks, and are safe near their cliff.</source>
        <translation>Para {names}: las brujas van sin máscara y están a salvo cerca de su risco.</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>¡Uy! ¡Risco equivocado!</translation>
    </message>
    <message>
        <source>Is this a blue witch?</source>
        <translation>¿Es una bruja azul?</translation>
    </message>
    <message>
        <source>Is this a light blue witch?</source>
        <translation>¿Es una bruja celeste?</translation>
    </message>
    <message>
        <source>Is this a red witch?</source>
        <translation>¿Es una bruja roja?</translation>
    </message>
    <message>
        <source>Is this a green witch?</source>
        <translation>¿Es una bruja verde?</translation>
    </message>
    <message>
        <source>Is this a yellow witch?</source>
        <translation>¿Es una bruja amarilla?</translation>
    </message>
    <message>
        <source>Is this a pink witch?</source>
        <translation>¿Es una bruja rosa?</translation>
    </message>
    <message>
        <source>The witch is {colour}, and she&apos;s home!</source>
        <translation>Su color es {colour}, ¡y ya está en casa!</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch is {colour}.</source>
        <translation>¡Risco equivocado! Su color es {colour}.</translation>
    </message>
    <message>
        <source>The witch is {colour}.</source>
        <translation>Su color es {colour}.</translation>
    </message>
    <message>
        <source>a shield</source>
        <translation>un escudo</translation>
    </message>
    <message>
        <source>Dawn is here.</source>
        <translation>Ha llegado el alba.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>Falta %n paso para el alba.</numerusform>
            <numerusform>Faltan %n pasos para el alba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>%n bruja seguía de camino a casa.</numerusform>
            <numerusform>%n brujas seguían de camino a casa.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>¡Conseguido en el último paso!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>Conseguido con %n paso de sobra.</numerusform>
            <numerusform>Conseguido con %n pasos de sobra.</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>¡Todas en casa antes del alba!</translation>
    </message>
    <message>
        <source>Get every witch to the cliff of her colour before the sun rises.</source>
        <translation>Llevad a cada bruja al risco de su color antes de que salga el sol.</translation>
    </message>
    <message>
        <source>Talk about who is who! A wrong takeoff costs 3 more steps.</source>
        <translation>¡Hablad de quién es quién! Despegar mal cuesta 3 pasos más.</translation>
    </message>
    <message>
        <source>Nobody else may move a little one&apos;s witch off her shields.</source>
        <translation>Nadie más puede sacar de sus escudos a la bruja de un peque.</translation>
    </message>
    <message>
        <source>The dawn jumps nearer!</source>
        <translation>¡El alba se acerca de golpe!</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} is {colour}, and goes back to space {to}.</source>
        <translation>¡Risco equivocado! La bruja de la casilla {start} es de color {colour} y vuelve a la casilla {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} goes back to space {to}.</source>
        <translation>La bruja de la casilla {start} vuelve a la casilla {to}.</translation>
    </message>
    <message>
        <source>Then take off. If not, move on.</source>
        <translation>Entonces despega. Si no, sigue andando.</translation>
    </message>
    <message>
        <source>Get everybody home before dawn! {name}, roll the die.</source>
        <translation>¡Todas a casa antes del alba! {name}, tira el dado.</translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>El sol salió demasiado pronto.</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Una bruja se mueve en la niebla.</translation>
    </message>
    <message>
        <source>The fog hides what the computer does in it. Watch the die!</source>
        <translation>La niebla oculta lo que hace el ordenador en ella. ¡Mira el dado!</translation>
    </message>
    <message>
        <source>A witch went past her cliff.</source>
        <translation>Una bruja se pasó de su risco.</translation>
    </message>
    <message>
        <source>A witch took off at the wrong cliff, and the dawn jumped nearer.</source>
        <translation>Una bruja despegó en el risco equivocado, y el alba se acercó.</translation>
    </message>
    <message>
        <source>{name}, take off or move on?</source>
        <translation>{name}, ¿despegas o sigues?</translation>
    </message>
    <message>
        <source>{name}, move on? A takeoff here would score for a rival.</source>
        <translation>{name}, ¿sigues? Despegar aquí puntuaría para un rival.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch was shown to be blue %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es azul.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es azul.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be light blue %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es celeste.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es celeste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be red %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es roja.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es roja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be green %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es verde.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es verde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be yellow %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es amarilla.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es amarilla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be pink %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es rosa.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es rosa.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>El color de esta bruja no era el del risco.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Una bruja podía despegar y ganar la partida.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Una bruja podía despegar.</translation>
    </message>
    <message>
        <source>This witch missed her cliff, and had to go all the way round.</source>
        <translation>Esta bruja se pasó de su risco y tuvo que dar toda la vuelta.</translation>
    </message>
    <message>
        <source>A rival was about to win, and could have been stopped.</source>
        <translation>Un rival iba a ganar, y se le podía frenar.</translation>
    </message>
    <message>
        <source>This move left a rival one roll from taking off.</source>
        <translation>Esta jugada dejó a un rival a una tirada de despegar.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Esta jugada empujó atrás a tu propia bruja.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Esta jugada alejó a una bruja de su risco.</translation>
    </message>
    <message>
        <source>A rival could have been sent a long way back.</source>
        <translation>Se podía mandar a un rival muy atrás.</translation>
    </message>
    <message>
        <source>A shove would have put a witch just before her cliff.</source>
        <translation>Un empujón habría dejado a una bruja justo ante su risco.</translation>
    </message>
    <message>
        <source>A witch could have come one roll from her cliff.</source>
        <translation>Una bruja podía quedar a una tirada de su risco.</translation>
    </message>
    <message>
        <source>This move helped a rival, and not you.</source>
        <translation>Esta jugada ayudó a un rival, no a ti.</translation>
    </message>
    <message>
        <source>Another move would have brought the witches home sooner.</source>
        <translation>Otra jugada habría llevado antes a casa a las brujas.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>La bruja correcta en el risco correcto.</translation>
    </message>
    <message>
        <source>This stops a rival who was about to win.</source>
        <translation>Esto frena a un rival que iba a ganar.</translation>
    </message>
    <message>
        <source>This sends a rival a long way back.</source>
        <translation>Esto manda a un rival muy atrás.</translation>
    </message>
    <message>
        <source>This shove puts a witch just before her cliff.</source>
        <translation>Este empujón deja a una bruja justo ante su risco.</translation>
    </message>
    <message>
        <source>This puts a witch one roll from her cliff.</source>
        <translation>Esto deja a una bruja a una tirada de su risco.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>Esa es la bruja que hay que acercar a su risco.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Press the die. Your first witch hops into the dance.</source>
        <translation>Pulsa el dado. Tu primera bruja entra de un salto en el baile.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one is yours. Keep an eye on her.</source>
        <translation>¡Todas las brujas son iguales! Esta es la tuya. No la pierdas de vista.</translation>
    </message>
    <message>
        <source>Roll again. All your witches must come in before you can do anything else.</source>
        <translation>Tira otra vez. Antes de hacer nada más, deben entrar todas tus brujas.</translation>
    </message>
    <message>
        <source>Everybody is dancing. Now the fun begins. Roll!</source>
        <translation>Ya bailan todas. Ahora empieza lo bueno. ¡Tira!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She will land right on top of another one.</source>
        <translation>¡Un 4! Pulsa tu bruja. Caerá justo encima de otra.</translation>
    </message>
    <message>
        <source>That witch would not bump into anybody. Try the one at the arrow!</source>
        <translation>Esa bruja no chocaría con nadie. ¡Prueba con la de la flecha!</translation>
    </message>
    <message>
        <source>Bump! A shoved witch shows her colour and tumbles back 7 stones.</source>
        <translation>¡Pum! La bruja empujada muestra su color y rueda 7 piedras hacia atrás.</translation>
    </message>
    <message>
        <source>Round and round they go. Let us skip ahead a few turns…</source>
        <translation>Giran y giran sin parar. Saltemos unos cuantos turnos…</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll, and hope for a 6.</source>
        <translation>Ay, ¿y ahora cuáles son las tuyas? Tira, a ver si sale un 6.</translation>
    </message>
    <message>
        <source>First find out who is near your cliff. Press “Peek instead”, then that witch.</source>
        <translation>Primero averigua quién está cerca de tu risco. Pulsa «Espiar» y luego esa bruja.</translation>
    </message>
    <message>
        <source>She is yours! And only you saw it. Hush…</source>
        <translation>¡Es tuya! Y solo tú lo has visto. Chist…</translation>
    </message>
    <message>
        <source>She is 3 hops from your cliff. Roll a 3 or more!</source>
        <translation>Está a 3 saltos de tu risco. ¡Saca un 3 o más!</translation>
    </message>
    <message>
        <source>That is enough. Press her, then your cliff, and she takes off.</source>
        <translation>Con eso basta. Pulsa la bruja, luego tu risco, y despegará.</translation>
    </message>
    <message>
        <source>Do not miss your chance to fly! Press the witch at the arrow, then your cliff.</source>
        <translation>¡No pierdas la ocasión de volar! Pulsa la bruja de la flecha y luego tu risco.</translation>
    </message>
    <message>
        <source>This witch is Pink&apos;s, and she is nearly at Pink&apos;s cliff. Time for a trick!</source>
        <translation>Esta bruja es de Rosa y casi ha llegado a su risco. ¡Hora de una travesura!</translation>
    </message>
    <message>
        <source>You may move any witch, not just your own. Roll!</source>
        <translation>Puedes mover cualquier bruja, no solo las tuyas. ¡Tira!</translation>
    </message>
    <message>
        <source>Hee-hee! Now she has to dance all the way round again.</source>
        <translation>¡Ji, ji! Ahora tiene que bailar otra vuelta entera.</translation>
    </message>
    <message>
        <source>Pink is in a muddle, and thinks that this witch is pink too. Is she?</source>
        <translation>Rosa se ha hecho un lío y cree que esta bruja también es suya. ¿Lo será?</translation>
    </message>
    <message>
        <source>Pink takes off with her…</source>
        <translation>Rosa despega con ella…</translation>
    </message>
    <message>
        <source>Coming in</source>
        <translation>La entrada</translation>
    </message>
    <message>
        <source>The shove</source>
        <translation>El empujón</translation>
    </message>
    <message>
        <source>The peek</source>
        <translation>Espiar</translation>
    </message>
    <message>
        <source>Taking off</source>
        <translation>El despegue</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>Una travesura</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>La bruja equivocada</translation>
    </message>
    <message>
        <source>Both your witches are home. You are ready for a real game!</source>
        <translation>Tus dos brujas están en casa. ¡Ya puedes jugar de verdad!</translation>
    </message>
    <message>
        <source>Now it is Pink&apos;s turn. Here comes a pink witch.</source>
        <translation>Ahora le toca a Rosa. Ahí viene una bruja rosa.</translation>
    </message>
    <message>
        <source>When just two play, neutral witches join in. They belong to nobody.</source>
        <translation>Cuando solo juegan dos, se suman brujas neutrales. No son de nadie.</translation>
    </message>
    <message>
        <source>On a 6, one of them must come in. Watch Pink!</source>
        <translation>Con un 6, una de ellas debe entrar. ¡Mira a Rosa!</translation>
    </message>
    <message>
        <source>Your turn. Roll!</source>
        <translation>Te toca. ¡Tira!</translation>
    </message>
    <message>
        <source>No neutral witch waits, so a 6 lets you peek. Press “Peek instead”, then her.</source>
        <translation>No espera ninguna neutral, así que un 6 te deja espiar. Pulsa el botón y luego la bruja.</translation>
    </message>
    <message>
        <source>One witch is home! Now Pink tries a neutral witch, at the red cliff.</source>
        <translation>¡Una bruja está en casa! Ahora Rosa prueba con una neutral, en el risco rojo.</translation>
    </message>
    <message>
        <source>A red witch from the red cliff counts for whoever flew her. You may do that too!</source>
        <translation>Una bruja roja desde el risco rojo cuenta para quien la hizo volar. ¡Tú también puedes!</translation>
    </message>
    <message>
        <source>Wrong witch! She is a gift for you. With more players, she goes to her owner.</source>
        <translation>¡Bruja equivocada! Es un regalo para ti. Con más jugadores, va a su dueño.</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <translation>Brujas neutrales</translation>
    </message>
    <message>
        <source>A 6! Bring in a light blue witch, and remember her.</source>
        <translation>¡Un 6! Mete una bruja celeste y recuérdala.</translation>
    </message>
    <message>
        <source>In a real game you may pick either. Just now, take a light blue one.</source>
        <translation>En una partida de verdad puedes elegir. Ahora toma una celeste.</translation>
    </message>
    <message>
        <source>Hoo-hoo! You are Yellow. Get two witches to the cliff with the yellow stars, and you win.</source>
        <translation>¡Uh, uh! Eres Amarillo. Lleva dos brujas al risco de las estrellas amarillas y ganarás.</translation>
    </message>
    <message>
        <source>A 5! You decide: which move stops Pink from taking off?</source>
        <translation>¡Un 5! Tú decides: ¿qué jugada impide que Rosa despegue?</translation>
    </message>
    <message>
        <source>Then Pink could still take off. Move Pink&apos;s witch right past her cliff!</source>
        <translation>Así Rosa aún podría despegar. ¡Lleva su bruja más allá de su risco!</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <translation>Niña</translation>
    </message>
    <message>
        <source>Boy</source>
        <translation>Niño</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Bruja</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Granny</source>
        <translation>Abuela</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <translation>Leñador</translation>
    </message>
    <message>
        <source>Fairy</source>
        <translation>Hada</translation>
    </message>
    <message>
        <source>Elf</source>
        <translation>Elfo</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reina</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballero</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirata</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Gnomo</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Calabaza</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Erizo</translation>
    </message>
    <message>
        <source>Troll</source>
        <translation>Trol</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Diablillo</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicornio</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Hoot</source>
        <translation>Ululú</translation>
    </message>
    <message>
        <source>Inky</source>
        <translation>Tizón</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Canela</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Charquito</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Hollín</translation>
    </message>
    <message>
        <source>Flit</source>
        <translation>Aleteo</translation>
    </message>
    <message>
        <source>Gertie</source>
        <translation>Gertru</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Digby</source>
        <translation>Topín</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Chitón</translation>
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
        <translation>{file}: {cause} Se deja como está y los cambios no se guardarán.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>No se puede leer el archivo: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>El archivo ocupa más de {megabytes} MB.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its last good copy is used. The damaged file is kept as {kept}.</source>
        <translation>{file} estaba dañado, así que se usa su última copia buena. El archivo dañado se conserva como {kept}.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no good copy. It is kept as {kept}. {cause}</source>
        <translation>{file} está dañado y no tiene ninguna copia buena. Se conserva como {kept}. {cause}</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>El JSON tiene un error en la línea {line}, columna {column}.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>El archivo se corta en la línea {line}.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {depth} levels deep.</source>
        <translation>El JSON tiene más de {depth} niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; stands twice in one object.</source>
        <translation>La clave &quot;{key}&quot; aparece dos veces en un objeto.</translation>
    </message>
    <message>
        <source>The text holds half a Unicode character.</source>
        <translation>El texto contiene medio carácter Unicode.</translation>
    </message>
    <message>
        <source>The file does not hold a JSON object.</source>
        <translation>El archivo no contiene un objeto JSON.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>jugada {number}: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <translation>opciones: {cause}</translation>
    </message>
    <message>
        <source>The record has more than {limit} moves.</source>
        <translation>La partida tiene más de {limit} jugadas.</translation>
    </message>
    <message>
        <source>More than {limit} moves lack their &quot;rest&quot;.</source>
        <translation>A más de {limit} jugadas les falta su &quot;rest&quot;.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>El archivo tiene el formato {format} y necesita una versión más reciente de la aplicación.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>Falta &quot;{field}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; cannot be {value}. {expected}</source>
        <translation>&quot;{field}&quot; no puede ser {value}. {expected}</translation>
    </message>
    <message>
        <source>An object in curly brackets must stand here, not {value}.</source>
        <translation>Aquí debe ir un objeto entre llaves, no {value}.</translation>
    </message>
    <message>
        <source>It must be one of: {expected}.</source>
        <translation>Debe ser uno de estos valores: {expected}.</translation>
    </message>
    <message>
        <source>The game is longer than a saved game can be.</source>
        <translation>La partida es más larga de lo que se puede guardar.</translation>
    </message>
    <message>
        <source>This is not Unicode text. If it is a game, save it as UTF-8.</source>
        <translation>Esto no es texto Unicode. Si es una partida, guárdala como UTF-8.</translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>El archivo contiene demasiados valores o demasiado texto.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>Un número tiene demasiadas cifras.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is not a usable number.</source>
        <translation>&quot;{field}&quot; no es un número válido.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>&quot;{field}&quot; es demasiado largo.</translation>
    </message>
    <message>
        <source>{file} was missing, so its last good copy is used.</source>
        <translation>Faltaba {file}, así que se usa su última copia buena.</translation>
    </message>
    <message>
        <source>It cannot be read as a list of players.</source>
        <translation>No se puede leer como lista de jugadores.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its last good copy is used.</source>
        <translation>{file} faltaba o estaba dañado, así que se usa su última copia buena.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no good copy. {cause}</source>
        <translation>{file} está dañado y no tiene ninguna copia buena. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Ahora mismo no se pueden leer los jugadores de {file}: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Ahora mismo no se pueden guardar los cambios de jugadores y estrellas: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no good copy. {remedy}</source>
        <translation>Falta {file} y no tiene ninguna copia buena. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are read again from the saved games.</source>
        <translation>Los jugadores y las victorias se vuelven a leer de las partidas guardadas.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <translation>otro programa está usando el archivo</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Los jugadores están guardados, pero ahora mismo no se puede hacer una copia de seguridad: {cause}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>A controller has gone. Connect it again, or play on without it.</source>
        <translation>Falta un mando. Vuelve a conectarlo o sigue sin él.</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is nearly empty. Charge it, or take another.</source>
        <translation>A un mando casi no le queda batería. Cárgalo o usa otro.</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Mandos</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibración</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Speed of the sticks</source>
        <translation>Velocidad de las palancas</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Intercambiar las palancas</translation>
    </message>
    <message>
        <source>Swap the buttons for Choose and Back</source>
        <translation>Intercambiar los botones Elegir y Atrás</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Tomar asiento</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} tiene un mando</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Llevar</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>That is for {name} to press.</source>
        <translation>Eso lo pulsa {name}.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn.</source>
        <translation>Le toca a {name}.</translation>
    </message>
    <message>
        <source>{name}, first try the two signs. Four quick buzzes mean yes.</source>
        <translation>{name}, prueba primero las dos señales. Cuatro zumbidos rápidos: sí.</translation>
    </message>
    <message>
        <source>{name}, feel the answer. {question} Quick buzzes: yes. Slow ones: no.</source>
        <translation>{name}, siente la respuesta. {question} Rápidos: sí. Lentos: no.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Look instead</source>
        <translation>Mejor mirar</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <translation>{name}: {news}</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Hay un mando conectado.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no. Next comes the answer, while the others buzz to hide it.</source>
        <translation>Dos zumbidos lentos: no. Ahora viene la respuesta, y los demás zumban para taparla.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Reading the games</source>
        <translation>Leyendo las partidas</translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation>Victorias: {won} de {played}</translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Solo personas</translation>
    </message>
    <message>
        <source>Wins by strongest opponent</source>
        <translation>Victorias según el rival más fuerte</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>{name} is to move</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>No games yet. They will gather here as you play.</source>
        <translation>Aún no hay partidas. Irán apareciendo aquí según juegues.</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Más nuevas</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Más antiguas</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete this game for good? It will leave the statistics too.</source>
        <translation>¿Borrar esta partida para siempre? También saldrá de las estadísticas.</translation>
    </message>
    <message>
        <source>The game could not be deleted: {cause}.</source>
        <translation>No se pudo borrar la partida: {cause}.</translation>
    </message>
    <message>
        <source>Played alone</source>
        <translation>En solitario</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count.</source>
        <translation>Esta partida no cuenta.</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>This game can&apos;t be read.</source>
        <translation>No se puede leer esta partida.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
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
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuar {game}</translation>
    </message>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>De {fewest} a {most} jugadores</translation>
    </message>
    <message>
        <source>How far the leader has come</source>
        <translation>Cuánto lleva quien va en cabeza</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Ver quién ganó</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>The village</source>
        <translation>La aldea</translation>
    </message>
    <message>
        <source>The misty marsh</source>
        <translation>El pantano brumoso</translation>
    </message>
    <message>
        <source>The deep forest</source>
        <translation>El bosque profundo</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <translation>La mina de plata</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <translation>El Brocken</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Resuélvelo</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>¡Sigue la flecha!</translation>
    </message>
    <message>
        <source>The puzzle waits for you. Your stars are saved.</source>
        <translation>El acertijo te espera. Tus estrellas están guardadas.</translation>
    </message>
    <message>
        <source>My turn</source>
        <translation>Me toca</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Solved! {stars}.</source>
        <translation>¡Resuelto! {stars}.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <translation>Resueltos: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Una partida contra {name}</translation>
    </message>
    <message>
        <source>not open yet</source>
        <translation>aún cerrado</translation>
    </message>
    <message>
        <source>Solve a stop with an orange ring first.</source>
        <translation>Resuelve antes una parada con aro naranja.</translation>
    </message>
    <message>
        <source>A new face at {count}!</source>
        <translation>¡Una cara nueva con {count}!</translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <translation>Vence a {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>You get no stars if somebody else takes over.</source>
        <translation>Si juega otro en tu lugar, no ganas estrellas.</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Acertijos del día</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambiar de jugador</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>You get no stars if you take a move back.</source>
        <translation>Si deshaces una jugada, no ganas estrellas.</translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Nuevo avatar: {avatar}</translation>
    </message>
    <message>
        <source>Try it on</source>
        <translation>Pruébatelo</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Sin consejos</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Solución (cuesta una estrella)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Otro consejo</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Consejo (cuesta una estrella)</translation>
    </message>
    <message>
        <source>That&apos;s how it goes. Now you!</source>
        <translation>Así se hace. ¡Ahora tú!</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <translation>
            <numerusform>Hoy queda %n</numerusform>
            <numerusform>Hoy quedan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <translation>¡Todo hecho!</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>Pegatinas</translation>
    </message>
    <message>
        <source>Play the rival of the place before this one first.</source>
        <translation>Juega antes contra el rival del lugar anterior.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve earned it with %n stars.</source>
        <translation>
            <numerusform>Lo has ganado con %n estrella.</numerusform>
            <numerusform>Lo has ganado con %n estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Ponérmelo</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>¡Te queda bien!</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>All three solved! Here&apos;s your sticker.</source>
        <translation>¡Los tres resueltos! Toma tu pegatina.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>Solve a day&apos;s three puzzles for a sticker.</source>
        <translation>Resuelve los tres retos de un día y gana una pegatina.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <translation>
            <numerusform>%n pegatina</numerusform>
            <numerusform>%n pegatinas</numerusform>
        </translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>Las peñas del susurro</translation>
    </message>
    <message>
        <source>Take turns to place a magnet. You pick up any that clump. The first with none left wins.</source>
        <translation>Colocad un imán por turnos. Recoges los que se peguen. Gana quien se quede antes sin ninguno.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>¡Cuac! Soy Gertru. Aquí atamos las cuerdas con formas raras. ¡Resuelve nuestros retos y ven a jugar conmigo!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>¡No tan deprisa, cielo! Nadie sale del pueblo sin jugar. He atado la cuerda a propósito.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten in my own string!</source>
        <translation>¡Habrase visto! ¡Vencida en mi propia cuerda!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>¡Cuac! Son sesenta años de práctica, cielo.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>En marcha, y no te mojes los pies. ¡No te fíes de las lucecitas del pantano!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with a wrong witch, she counts for Wisp. Watch the die when the fog comes!</source>
        <translation>Lleva antes tus brujas a casa. Si despegas con la que no es, cuenta para Chispa. ¡Mira el dado cuando llegue la niebla!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>¡Ji, ji! Soy Chispa, y esta es mi niebla. En ella no ves a las brujas. ¡Pero puedes contar!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>¡Me encontraste! A bailar. Cada vez que muevo, baja la niebla.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>¡Oh! Has visto a través de mi niebla.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>¡Ji, ji! ¡Te perdí en la niebla!</translation>
    </message>
    <message>
        <source>Follow my light, and this time I mean it. The forest is just ahead.</source>
        <translation>Sigue mi luz, esta vez de verdad. El bosque está ahí mismo.</translation>
    </message>
    <message>
        <source>A right guess scores 5 points. A wrong guess, or passing Start, scores for Old Baraz. Every clue has a number.</source>
        <translation>Acertar da 5 puntos. Fallar o pasar la Salida puntúa para el Viejo Baraz. Cada pista lleva un número.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Eres la visita 412. Soy Cuentas. Enseñé a contar a nuestro caldero, así que cada pista lleva un número.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who counts the witches first.</source>
        <translation>He contado tus estrellas, y cuadran. A ver quién cuenta antes las brujas.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>Lo he repasado tres veces. Has ganado de verdad.</translation>
    </message>
    <message>
        <source>One for me, none for you. Count again!</source>
        <translation>Una para mí, ninguna para ti. ¡Cuenta otra vez!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>Hay 2000 pasos hasta la mina. ¡Sujeta todo lo que sea de hierro!</translation>
    </message>
    <message>
        <source>The first with no magnets left wins. One of yours is a giant. Place it while there&apos;s room!</source>
        <translation>Gana quien se quede antes sin imanes. Uno de los tuyos es gigante. ¡Colócalo mientras haya sitio!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>¡Cuidado con la cabeza! Soy Topín. Aquí desenterré imanes gigantes, y atraen desde muy lejos.</translation>
    </message>
    <message>
        <source>A giant for you, and a giant for me. I wouldn&apos;t save it for last!</source>
        <translation>Un gigante para ti y otro para mí. ¡Yo no lo dejaría para el final!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>¡Que me entierren en grava! Tienes zarpas de minero.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant.</source>
        <translation>¡Clac! Nunca des la espalda a un gigante.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Sube por la escalera. Habla bajito en las peñas. Siempre hay alguien escuchando.</translation>
    </message>
    <message>
        <source>A right guess scores 5 points. Land on Start to ask in secret. If Hush asks and doesn&apos;t guess, that&apos;s a clue too.</source>
        <translation>Acertar da 5 puntos. Cae en la Salida para preguntar en secreto. Si Chitón pregunta y no adivina, eso también es una pista.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Chis. Soy Chitón. Aquí arriba preguntamos al caldero en susurros. Pero hasta un susurro revela algo.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>A buscar brujas. Cuando susurre, no oirás la respuesta. Pero mira lo que hago después.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>¡BEE! Perdón. Nadie me había calado nunca.</translation>
    </message>
    <message>
        <source>Shh. I knew it three cards ago.</source>
        <translation>Chis. Lo sabía desde hace tres cartas.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Te regalo un secreto. La cima está justo tras esa roca.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember Walpurga&apos;s witches too, and move them past her cliff.</source>
        <translation>Lleva antes tus brujas a casa. Recuerda también las de Walpurga y llévalas más allá de su risco.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>¿Has venido a pie? Soy Walpurga, reina del baile. Aquí arriba debes impedir que gane tu rival.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Un baile, tesoro, y la escoba de oro es tuya. Pero ¿podrás impedir que gane yo?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>¡Vencida tras trescientos años! ¡Qué noche!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Bien bailado, tesoro. Vuelve a retarme cualquier noche.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Las demás vinieron volando. Tú subiste a pie y bailaste conmigo. ¡La escoba de oro es tuya!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>¡Es la noche de Walpurgis! Todas las brujas vuelan al gran baile del Brocken.</translation>
    </message>
    <message>
        <source>Everybody but you, {name}. Your broom has snapped. Then the owl has an idea.</source>
        <translation>Todas menos tú, {name}. Tu escoba se ha partido. Entonces el búho tiene una idea.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Una escoba de oro espera a quien suba a pie hasta la cima. ¡Vamos!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>¿Y quién abre el baile esta noche? ¡{name}, en la escoba de oro!</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>El truco: {idea}</translation>
    </message>
    <message>
        <source>First try, no hints</source>
        <translation>A la primera, sin consejos</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>En esta partida, un consejo cuesta una estrella.</translation>
    </message>
    <message>
        <source>More stars need a first try. You get a new one tomorrow!</source>
        <translation>Las otras estrellas son para el primer intento. ¡Mañana tendrás otro!</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>¡Ve mañana a por la última estrella!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>At every table</source>
        <translation>En todos los juegos</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <translation>Flechas, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>Ir a la siguiente opción</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espacio, Intro</translation>
    </message>
    <message>
        <source>Choose, or skip an animation</source>
        <translation>Elegir o saltar una animación</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Mayús + flechas</translation>
    </message>
    <message>
        <source>Go over every place on the board</source>
        <translation>Recorrer todo el tablero</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menús</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Carry the stone; with Shift, finely</source>
        <translation>Mover la piedra; con Mayús, con precisión</translation>
    </message>
    <message>
        <source>Turn the stone</source>
        <translation>Girar la piedra</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Hold to lower the stone, let go to lay it down</source>
        <translation>Mantén para bajar la piedra y suelta para dejarla</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Lay the stone down at once</source>
        <translation>Dejar la piedra al instante</translation>
    </message>
    <message>
        <source>Lift the stone again</source>
        <translation>Volver a levantar la piedra</translation>
    </message>
    <message>
        <source>Take a stone of another size</source>
        <translation>Tomar una piedra de otro tamaño</translation>
    </message>
    <message>
        <source>Have a screen reader say where the stone is</source>
        <translation>Oír en el lector de pantalla dónde está la piedra</translation>
    </message>
    <message>
        <source>Q or A, and E</source>
        <translation>Q o A, y E</translation>
    </message>
    <message>
        <source>Take the string, or the stone again</source>
        <translation>Tomar la cuerda, o de nuevo la piedra</translation>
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
    <message>
        <source>Go back a step, or pause</source>
        <translation>Volver un paso atrás o pausar</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Tocar un juguete del tablero</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Voltear el imán</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Parte {number} de {count}</translation>
    </message>
    <message>
        <source>In a lesson, the seats stay as they are.</source>
        <translation>En una lección no se cambian los jugadores.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Dejar la lección</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Press Next when you are ready.</source>
        <translation>Pulsa «Siguiente» cuando quieras.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Not that one just now. Follow the arrow!</source>
        <translation>Eso ahora no. ¡Sigue la flecha!</translation>
    </message>
    <message>
        <source>The lesson waits for you. It is not saved if you leave it.</source>
        <translation>La lección te espera. Si sales, no se guarda.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>{game} is new to {names}.</source>
        <translation>{game} es nuevo para {names}.</translation>
    </message>
    <message>
        <source>{game} is new to {count} of you.</source>
        <translation>{game} es nuevo para {count} de vosotros.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <translation>Máquina: al azar</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Máquina: fácil</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation>Máquina: media</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation>Máquina: difícil</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Máquina: experta</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experta</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This was too close to another magnet, and there was room elsewhere.</source>
        <translation>Quedó muy cerca de otro imán, y había sitio en otra parte.</translation>
    </message>
    <message>
        <source>This was just too close to another magnet.</source>
        <translation>Quedó un poco demasiado cerca de otro imán.</translation>
    </message>
    <message>
        <source>There was room here, but only with the magnet rotated.</source>
        <translation>Aquí había sitio, pero solo con el imán girado.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Solo cabía un imán más pequeño.</translation>
    </message>
    <message>
        <source>The magnet came too close to another on its way.</source>
        <translation>El imán pasó demasiado cerca de otro.</translation>
    </message>
    <message>
        <source>This place is far enough from every other magnet.</source>
        <translation>Este sitio está bastante lejos de los demás imanes.</translation>
    </message>
    <message>
        <source>Few places were safe, and this is one of them.</source>
        <translation>Había pocos sitios seguros, y este es uno.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Oops, too close! I have put the stones back. Try the middle of the ring.</source>
        <translation>¡Uy, demasiado cerca! Ya puse las piedras como estaban. Prueba en el centro del aro.</translation>
    </message>
    <message>
        <source>Nearly! I have given you the stone back. Lay it inside the white ring.</source>
        <translation>¡Casi! Te devuelvo la piedra. Ponla dentro del aro blanco.</translation>
    </message>
    <message>
        <source>This time we want a clump of two. Lay your stone right on the one in the ring!</source>
        <translation>Esta vez queremos que se peguen dos. ¡Pon tu piedra justo sobre la del aro!</translation>
    </message>
    <message>
        <source>The ring lies {place}.</source>
        <translation>El aro está {place}.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These stones are yours. Lay them all inside the string, and you win.</source>
        <translation>¡Uh, uh! Estas piedras son tuyas. Ponlas todas dentro de la cuerda y ganarás.</translation>
    </message>
    <message>
        <source>Carry a stone to the white ring and click. Or steer with the arrow keys and press Enter.</source>
        <translation>Lleva una piedra al aro blanco y haz clic. O guíala con las flechas y pulsa Intro.</translation>
    </message>
    <message>
        <source>Well laid! Now it is Pink&apos;s turn.</source>
        <translation>¡Bien puesta! Ahora le toca a Rosa.</translation>
    </message>
    <message>
        <source>The stones are magnets! Go to the ring, then hold the mouse button or Space down.</source>
        <translation>¡Las piedras son imanes! Ve al aro y mantén pulsado el botón del ratón o Espacio.</translation>
    </message>
    <message>
        <source>Gently! Go to the middle of the ring. Hold the button or Space down, and keep holding.</source>
        <translation>¡Con cuidado! Ve al centro del aro. Mantén pulsado el botón o Espacio, sin soltar.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>¡Uf! Por poco.</translation>
    </message>
    <message>
        <source>What if you do come too close? Let us find out. Lay your stone right on Pink&apos;s!</source>
        <translation>¿Y si te acercas demasiado? Vamos a verlo. ¡Pon tu piedra justo sobre la de Rosa!</translation>
    </message>
    <message>
        <source>Clack! Stones that clump go into your dish. Now you have more to get rid of.</source>
        <translation>¡Clac! Las piedras que se pegan van a tu plato. Ahora te quedan más por poner.</translation>
    </message>
    <message>
        <source>Pink has only one stone left, and is in a hurry…</source>
        <translation>A Rosa solo le queda una piedra, y tiene prisa…</translation>
    </message>
    <message>
        <source>Clack! Pink has to pick them up. This is your chance!</source>
        <translation>¡Clac! Rosa tiene que recogerlas. ¡Es tu oportunidad!</translation>
    </message>
    <message>
        <source>Just one stone to go!</source>
        <translation>¡Solo te queda una piedra!</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Tu mano</translation>
    </message>
    <message>
        <source>The clump</source>
        <translation>El racimo</translation>
    </message>
    <message>
        <source>Your dish is empty. A real game has more stones, so it gets much tighter!</source>
        <translation>Tu plato está vacío. En una partida de verdad hay más piedras, ¡y mucho menos sitio!</translation>
    </message>
    <message>
        <source>Once more! Turn the red end to the left, and lay it in the middle of the ring.</source>
        <translation>¡Otra vez! Gira el extremo rojo a la izquierda y ponla en el centro del aro.</translation>
    </message>
    <message>
        <source>See Pink&apos;s stone rattle? It warns you not to come any closer. Now let go.</source>
        <translation>¿Ves temblar la piedra de Rosa? Te avisa de que no te acerques más. Ahora suelta.</translation>
    </message>
    <message>
        <source>Every stone has a red end and a blue end. Red pulls blue, but blue pushes blue away!</source>
        <translation>Cada piedra tiene un extremo rojo y otro azul. El rojo atrae al azul, ¡pero el azul repele al azul!</translation>
    </message>
    <message>
        <source>Not yet! First turn your stone, until its red end points left.</source>
        <translation>¡Aún no! Primero gira tu piedra hasta que el rojo apunte a la izquierda.</translation>
    </message>
    <message>
        <source>Now blue faces blue. Lay it in the middle of the ring, and push Pink&apos;s stone aside!</source>
        <translation>Ahora el azul mira al azul. Ponla en el centro del aro ¡y aparta la piedra de Rosa!</translation>
    </message>
    <message>
        <source>The rattle</source>
        <translation>El temblor</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rojo y azul</translation>
    </message>
    <message>
        <source>The push</source>
        <translation>El empujón</translation>
    </message>
    <message>
        <source>There is lots of room in the white ring. Lay your stone there.</source>
        <translation>En el aro blanco hay mucho sitio. Pon allí tu piedra.</translation>
    </message>
    <message>
        <source>Carry a stone to the white ring with the stick, and let go.</source>
        <translation>Lleva una piedra al anillo blanco con la palanca y suéltala.</translation>
    </message>
    <message>
        <source>The stones are magnets! Go to the ring, then squeeze the trigger, and feel them pull.</source>
        <translation>¡Las piedras son imanes! Ve al anillo, aprieta el gatillo y siente cómo tiran.</translation>
    </message>
    <message>
        <source>Gently! Go to the middle of the ring, and keep the trigger down.</source>
        <translation>¡Despacio! Ve al centro del anillo y mantén apretado el gatillo.</translation>
    </message>
    <message>
        <source>Make your magnet&apos;s red end point left. Press Flip, right click or press F.</source>
        <translation>Haz que el extremo rojo de tu imán apunte a la izquierda. Usa «Voltear», clic derecho o F.</translation>
    </message>
    <message>
        <source>Flip your magnet, so that its red end points left.</source>
        <translation>Voltea tu imán para que su extremo rojo apunte a la izquierda.</translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation>Cada círculo marca dónde había un imán.</translation>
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
        <translation>Pon tus piedras. Contén la respiración.</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>¿Y si pruebas aquí?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>Este parece el hueco más amplio.</translation>
    </message>
    <message>
        <source>Turned like this, a stone should disturb its neighbours least here.</source>
        <translation>Aquí, girada así, la piedra debería molestar lo mínimo a sus vecinas.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <translation>Mayor racimo</translation>
    </message>
    <message>
        <source>{name} ran out of time and lost the turn.</source>
        <translation>{name} se quedó sin tiempo y perdió el turno.</translation>
    </message>
    <message>
        <source>The stone must lie wholly inside the string.</source>
        <translation>La piedra debe quedar entera dentro de la cuerda.</translation>
    </message>
    <message>
        <source>You have no stone of that size.</source>
        <translation>No tienes piedras de ese tamaño.</translation>
    </message>
    <message>
        <source>Nobody may pass in a game with no turn limit.</source>
        <translation>Nadie puede pasar si los turnos no tienen límite de tiempo.</translation>
    </message>
    <message>
        <source>Time cannot run out in a game with no clock.</source>
        <translation>El tiempo no puede agotarse en una partida sin reloj.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists stones that cannot be on the table.</source>
        <translation>&quot;rest&quot; incluye piedras que no pueden estar en la mesa.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a stone that is not wholly inside the string.</source>
        <translation>&quot;rest&quot; incluye una piedra que no está entera dentro de la cuerda.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the stones that were on the table.</source>
        <translation>&quot;nudged&quot; y &quot;caught&quot; deben describir las piedras que había en la mesa.</translation>
    </message>
    <message>
        <source>A solo game has exactly one seat.</source>
        <translation>Una partida en solitario tiene un solo jugador.</translation>
    </message>
    <message>
        <source>A fair finish is for three players or more.</source>
        <translation>El final justo es para tres jugadores o más.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a stone.</source>
        <translation>&quot;handicap&quot; necesita un número por jugador y debe dejar a todos alguna piedra.</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Tiempo: {time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>Este turno: {seconds} s</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Tiempo por turno</translation>
    </message>
    <message>
        <source>The round is played out, and players who are level play on.</source>
        <translation>Se termina la ronda, y quienes empatan siguen jugando.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <translation>Final justo</translation>
    </message>
    <message>
        <source>With so many players, the plain race favours those who start.</source>
        <translation>Con tantos jugadores, la carrera normal favorece a quienes empiezan.</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Final justo (recomendado)</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Óvalo</translation>
    </message>
    <message>
        <source>With a waist</source>
        <translation>Con cintura</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Corta</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Larga</translation>
    </message>
    <message>
        <source>Shape of the string</source>
        <translation>Forma de la cuerda</translation>
    </message>
    <message>
        <source>Length of the string</source>
        <translation>Longitud de la cuerda</translation>
    </message>
    <message>
        <source>Mixed stones: small, standard and large</source>
        <translation>Piedras variadas: pequeñas, normales y grandes</translation>
    </message>
    <message>
        <source>Field lens (a learning aid)</source>
        <translation>Lupa magnética (para aprender)</translation>
    </message>
    <message numerus="yes">
        <source>%n stones fewer</source>
        <translation>
            <numerusform>%n piedra menos</numerusform>
            <numerusform>%n piedras menos</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Get rid of your stones</source>
        <translation>Quédate sin piedras</translation>
    </message>
    <message>
        <source>Mind the clump</source>
        <translation>Cuidado con los racimos</translation>
    </message>
    <message>
        <source>North and south</source>
        <translation>Norte y sur</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contra el reloj</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>Criterios de esta edición</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>¡Demasiado tarde!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
        <source>Level! One more stone each.</source>
        <translation>¡Empate! Una piedra más cada uno.</translation>
    </message>
    <message numerus="yes">
        <source>%n stones laid</source>
        <translation>
            <numerusform>%n piedra puesta</numerusform>
            <numerusform>%n piedras puestas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <translation>Tu récord: {count}</translation>
    </message>
    <message>
        <source>A new best: {count}!</source>
        <translation>¡Nuevo récord: {count}!</translation>
    </message>
    <message>
        <source>You laid {count}. Your best is {best}.</source>
        <translation>Has puesto {count}. Tu récord es {best}.</translation>
    </message>
    <message numerus="yes">
        <source>%n stones left</source>
        <translation>
            <numerusform>%n piedra</numerusform>
            <numerusform>%n piedras</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of the play-off</source>
        <translation>Fuera del desempate</translation>
    </message>
    <message>
        <source>{name} lowers a stone…</source>
        <translation>{name} baja una piedra…</translation>
    </message>
    <message>
        <source>Back to the stone</source>
        <translation>Volver a la piedra</translation>
    </message>
    <message>
        <source>Let go to lay it down. Right click or Esc lifts it again.</source>
        <translation>Suelta para dejarla. Con clic derecho o Esc la levantas.</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Contén la respiración…</translation>
    </message>
    <message>
        <source>{name} came too close.</source>
        <translation>{name} se acercó demasiado.</translation>
    </message>
    <message>
        <source>{name} lays a stone {place}.</source>
        <translation>{name} pone una piedra {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n stones.</source>
        <translation>
            <numerusform>{name} recoge %n piedra.</numerusform>
            <numerusform>{name} recoge %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} took too long.</source>
        <translation>{name} tardó demasiado.</translation>
    </message>
    <message>
        <source>{names} are level, and play on with one more stone each.</source>
        <translation>{names} empatan y siguen con una piedra más cada uno.</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>en el centro</translation>
    </message>
    <message>
        <source>{distance} mm from the middle, toward {hour} o&apos;clock</source>
        <translation>a {distance} mm del centro, hacia el {hour} del reloj</translation>
    </message>
    <message>
        <source>{stone} {place}, with its north at {hour} o&apos;clock.</source>
        <translation>{stone} {place}, con el norte hacia el {hour} del reloj.</translation>
    </message>
    <message>
        <source>The nearest stone is {distance} mm away, toward {hour} o&apos;clock.</source>
        <translation>La piedra más cercana está a {distance} mm, hacia el {hour} del reloj.</translation>
    </message>
    <message>
        <source>Standard stone</source>
        <translation>Piedra normal</translation>
    </message>
    <message>
        <source>Small stone</source>
        <translation>Piedra pequeña</translation>
    </message>
    <message>
        <source>Large stone</source>
        <translation>Piedra grande</translation>
    </message>
    <message>
        <source>The string has no room for a stone. Make &quot;string_mm&quot; larger.</source>
        <translation>En la cuerda no cabe ni una piedra. Aumenta &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Stones laid: {count}. Only a game without help can set a best.</source>
        <translation>Piedras puestas: {count}. El récord solo cuenta sin ayuda.</translation>
    </message>
    <message>
        <source>Stones laid: {count}.</source>
        <translation>Piedras puestas: {count}.</translation>
    </message>
    <message>
        <source>{name}, move the hand to begin your turn.</source>
        <translation>{name}, mueve la mano para empezar tu turno.</translation>
    </message>
    <message>
        <source>First carry the stone inside the string, by mouse or with the arrow keys.</source>
        <translation>Lleva primero la piedra dentro de la cuerda, con el ratón o las flechas.</translation>
    </message>
    <message>
        <source>The first with no stones left wins.</source>
        <translation>Gana quien se quede sin piedras.</translation>
    </message>
    <message>
        <source>Fewer stones, in a smaller loop.</source>
        <translation>Menos piedras, lazo más pequeño.</translation>
    </message>
    <message>
        <source>Hold the fewest stones at the bell.</source>
        <translation>Ten menos piedras al sonar la campana.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>En solitario</translation>
    </message>
    <message>
        <source>Lay all you can before the first clump.</source>
        <translation>Coloca todas las que puedas sin racimo.</translation>
    </message>
    <message>
        <source>The bell rings after</source>
        <translation>La campana suena a los</translation>
    </message>
    <message>
        <source>Narrow places leave less room.</source>
        <translation>En lo estrecho hay menos sitio.</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>Una cuerda larga es más fácil.</translation>
    </message>
    <message>
        <source>Drag it outward to make room for your stone.</source>
        <translation>Tira de ella hacia fuera para hacer sitio.</translation>
    </message>
    <message>
        <source>The pull of the stones shows on the table.</source>
        <translation>La atracción se ve sobre la mesa.</translation>
    </message>
    <message>
        <source>You laid {count}. Can you lay more?</source>
        <translation>Has colocado {count}. ¿Puedes más?</translation>
    </message>
    <message>
        <source>Turn your stone like this. It leaves the others the least room.</source>
        <translation>Gira tu piedra así. Deja a los demás el menor sitio.</translation>
    </message>
    <message>
        <source>Turn your stone like this. It leaves room for your next ones.</source>
        <translation>Gira tu piedra así. Deja sitio para las siguientes.</translation>
    </message>
    <message>
        <source>Turn your last stone like this. The others pull least here.</source>
        <translation>Gira así tu última piedra. Aquí es donde menos tiran las otras.</translation>
    </message>
    <message>
        <source>It is tight, so turn your stone just like this, and hold your breath!</source>
        <translation>Hay poco sitio: gira tu piedra justo así ¡y contén la respiración!</translation>
    </message>
    <message>
        <source>There is no room left. Here you should pick up the fewest stones.</source>
        <translation>Ya no queda sitio. Aquí deberías recoger menos piedras.</translation>
    </message>
    <message>
        <source>The string may not be pulled in this game.</source>
        <translation>En esta partida no se puede tirar de la cuerda.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>La cuerda debe mantener su longitud, quedarse en la mesa y no cruzarse.</translation>
    </message>
    <message>
        <source>The string may not be pulled over a stone.</source>
        <translation>La cuerda no puede pasar sobre una piedra.</translation>
    </message>
    <message>
        <source>A long game is for three players or more.</source>
        <translation>La partida larga es para tres jugadores o más.</translation>
    </message>
    <message>
        <source>Play-off!</source>
        <translation>¡Desempate!</translation>
    </message>
    <message>
        <source>In the play-off</source>
        <translation>En el desempate</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Tirar de la cuerda</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape. You have one pull.</source>
        <translation>{name}, dale otra forma a la cuerda. Puedes tirar una vez.</translation>
    </message>
    <message>
        <source>The magnetic stones are shared out equally. In your turn, lay one wholly inside the string. The first player to end a turn with none left wins the race.</source>
        <translation>Las piedras magnéticas se reparten por igual. En tu turno, pon una entera dentro de la cuerda. Gana la carrera quien primero acabe un turno sin ninguna.</translation>
    </message>
    <message>
        <source>Stones that come too near each other leap together, and a clump drags in more. You pick up every stone that clumps in your turn. A stone rattles when it is about to move.</source>
        <translation>Las piedras que se acercan demasiado saltan y se juntan, y un racimo arrastra más. Recoges todas las que se junten en tu turno. Una piedra tiembla cuando está a punto de moverse.</translation>
    </message>
    <message>
        <source>Red is a stone&apos;s north, and blue its south. Red and blue pull from furthest away. Side by side, stones can lie closer, and ends of one colour push apart.</source>
        <translation>El rojo es el norte de la piedra y el azul su sur. Rojo y azul se atraen desde más lejos. De lado pueden estar más cerca, y los extremos del mismo color se repelen.</translation>
    </message>
    <message>
        <source>• Stones left over after sharing stay in the box.
• You also pick up any stone that is no longer wholly inside the string.
• If stones clump or leave the string while yours is still in your hand, your turn ends.</source>
        <translation>• Las piedras que sobran al repartir se quedan en la caja.
• También recoges cualquier piedra que ya no esté entera dentro de la cuerda.
• Si las piedras se juntan o salen de la cuerda con la tuya aún en la mano, tu turno acaba.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n stones, in a string of {width} mm.</source>
        <translation>
            <numerusform>Cada jugador empieza con %n piedra, en una cuerda de {width} mm.</numerusform>
            <numerusform>Cada jugador empieza con %n piedras, en una cuerda de {width} mm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whoever takes over {seconds} s loses the turn, and picks up the newest stone.</source>
        <translation>Quien tarde más de {seconds} s pierde el turno y recoge la última piedra.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer.</source>
        <translation>Quien tiene ventaja lleva menos.</translation>
    </message>
    <message>
        <source>Before you lay your stone you may pull the string once, never over a stone.</source>
        <translation>Antes de poner tu piedra puedes tirar una vez de la cuerda, nunca sobre una piedra.</translation>
    </message>
    <message>
        <source>Large stones pull from farther away.</source>
        <translation>Las piedras grandes atraen desde más lejos.</translation>
    </message>
    <message>
        <source>In a timed game one clock runs for the whole table. When it rings, the fewest stones in hand wins, and equal counts share the win. An empty hand still wins at once, and a stone let go before the bell counts.</source>
        <translation>En la partida con tiempo corre un reloj para toda la mesa. Al sonar gana quien tenga menos piedras, y los empatados comparten la victoria. Una mano vacía sigue ganando al instante, y cuenta la piedra soltada antes de la campana.</translation>
    </message>
    <message>
        <source>Set-up offers other strings, mixed stones, a lens that shows the field, and a long game for three or more. That has a fair finish: the round is played out, and players who are level get one more stone each until one is ahead.</source>
        <translation>Al preparar la partida hay otras cuerdas, piedras mezcladas, una lente que muestra el campo y una partida larga para tres o más. Tiene un final justo: se termina la ronda y los empatados reciben una piedra más hasta que uno se adelante.</translation>
    </message>
    <message>
        <source>Long game</source>
        <translation>Partida larga</translation>
    </message>
    <message>
        <source>More stones, and fair to every seat.</source>
        <translation>Más piedras, y justa para todos.</translation>
    </message>
    <message>
        <source>With so much time for a turn, a win over a computer is not counted.</source>
        <translation>Con tanto tiempo por turno, no cuenta una victoria sobre el ordenador.</translation>
    </message>
    <message>
        <source>The string may be pulled once in a turn</source>
        <translation>Un tirón de cuerda por turno</translation>
    </message>
    <message>
        <source>{name} pulls the string into a new shape.</source>
        <translation>{name} le da otra forma a la cuerda.</translation>
    </message>
    <message>
        <source>Get rid of your stones. Those that clump come back to you!</source>
        <translation>Deshazte de tus piedras. ¡Las que se juntan vuelven a ti!</translation>
    </message>
    <message>
        <source>A stone that rattles is about to move.</source>
        <translation>Una piedra que tiembla está a punto de moverse.</translation>
    </message>
    <message>
        <source>Feel the pull. Let go here, or lift it and try another place.</source>
        <translation>Siente el tirón. Suéltala aquí, o súbela y prueba otro sitio.</translation>
    </message>
    <message>
        <source>First carry the stone inside the string, with the stick.</source>
        <translation>Primero lleva la piedra dentro de la cuerda, con la palanca.</translation>
    </message>
    <message>
        <source>Red pulls blue, and like colours push.</source>
        <translation>El rojo atrae al azul, y los colores iguales se repelen.</translation>
    </message>
    <message>
        <source>Let go to lay it down. Escape lifts it again.</source>
        <translation>Suelta para dejarla. Escape la levanta de nuevo.</translation>
    </message>
    <message>
        <source>{name} lays a stone.</source>
        <translation>{name} pone una piedra.</translation>
    </message>
    <message>
        <source>{name}, move a magnet in with the stick.</source>
        <translation>{name}, lleva un imán adentro con la palanca.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>¡Última ronda! {name}, pon un imán.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, pon un imán.</translation>
    </message>
    <message>
        <source>A hint shows a good place for your magnet.</source>
        <translation>Un consejo muestra un buen sitio para tu imán.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} empieza con %n imán.</numerusform>
            <numerusform>{name} empieza con %n imanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds for a turn.</source>
        <translation>
            <numerusform>Tienes %n segundo por turno.</numerusform>
            <numerusform>Tienes %n segundos por turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move, or after %n seconds.</source>
        <translation>
            <numerusform>El reloj arranca cuando mueves, o tras %n segundo.</numerusform>
            <numerusform>El reloj arranca cuando mueves, o tras %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>¡Clac! El imán cayó sobre otro.</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>¡Demasiado cerca! Saltó un imán.</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>Un imán salió empujado de la cuerda.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>¡Clac! Los imanes se pegaron.</translation>
    </message>
    <message>
        <source>The first magnet to move was {place}.</source>
        <translation>El primer imán que se movió estaba {place}.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string. Hold to lower it slowly.</source>
        <translation>{name}, pon un imán dentro de la cuerda. Mantén pulsado para bajarlo despacio.</translation>
    </message>
    <message>
        <source>Carry your magnet in low, between the others. No arrows or glow warn you.</source>
        <translation>Lleva tu imán bajito entre los demás. No te avisan flechas ni brillos.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Pulso firme</translation>
    </message>
    <message>
        <source>Steady hand allows no warnings, so it can&apos;t have the field lens.</source>
        <translation>«Pulso firme» no permite avisos, así que no admite la lupa magnética.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>¡Por poco! Muy bien, {name}.</translation>
    </message>
    <message>
        <source>{name} set that trap!</source>
        <translation>¡{name} puso esa trampa!</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, lleva un imán desde tu plato.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Toma tu imán aquí.</translation>
    </message>
    <message>
        <source>Press to lower your magnet, and let go to place it. To lift it, right click or slide out of the string. Flip swaps its ends. The wheel or two fingers rotate it, and Shift makes every motion finer. A lowered magnet can push its neighbours aside.

Keys: the arrows move, F flips, Q (or A) and E rotate, Space lowers, Enter places and Esc lifts. S takes another size, C takes the string, and W tells a screen reader where you are.</source>
        <translation>Pulsa para bajar el imán y suelta para ponerlo. Para levantarlo, haz clic derecho o sal de la cuerda. «Voltear» cambia sus extremos. La rueda o dos dedos lo giran, y Mayús afina cada movimiento. Un imán bajado puede apartar a sus vecinos.

Teclas: las flechas mueven, F voltea, Q (o A) y E giran, Espacio baja, Intro pone y Esc levanta. S toma otro tamaño, C toma la cuerda y W dice al lector de pantalla dónde estás.</translation>
    </message>
    <message>
        <source>With Steady hand, the way in matters too.</source>
        <translation>Con «Pulso firme» también cuenta el camino.</translation>
    </message>
    <message>
        <source>Flip your magnet with a right click or F. Rotate it with the wheel, or Q and E.</source>
        <translation>Voltea tu imán con clic derecho o F. Gíralo con la rueda, o con Q y E.</translation>
    </message>
    <message>
        <source>Swap your magnet outside the string.</source>
        <translation>Cambia tu imán fuera de la cuerda.</translation>
    </message>
    <message>
        <source>This place leaves room for the other magnets.</source>
        <translation>Este sitio deja espacio para los demás imanes.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>¡Aquí hay sitio!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>Está muy justo. ¡Despacio!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. It leaves room for the rest.</source>
        <translation>Gira tu imán así. Deja espacio para los demás.</translation>
    </message>
    <message>
        <source>No place looks safe. This one should lose the fewest magnets.</source>
        <translation>Ningún sitio parece seguro. Aquí deberían perderse menos imanes.</translation>
    </message>
    <message>
        <source>{name} made a clump, but the lucky clover helped.</source>
        <translation>A {name} se le pegaron los imanes, pero el trébol de la suerte ayudó.</translation>
    </message>
    <message>
        <source>{name} fitted a magnet in.</source>
        <translation>{name} colocó un imán.</translation>
    </message>
    <message>
        <source>{name} fitted the very last magnet in.</source>
        <translation>{name} colocó el último imán.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; debe dejar al peque al menos tres imanes.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; cannot be used with &quot;solo&quot;.</source>
        <translation>La opción &quot;little_ones&quot; no se puede usar con &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>to go</source>
        <translation>por colocar</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Sigue la flecha.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>¡{name}, coloca el último imán!</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>¡Última vela! {name}, coloca un imán.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, lleva dentro un imán del montón.</translation>
    </message>
    <message>
        <source>Magnets that clump or leave the string go back to the pile. That puts out one candle, however many there are. Start at the edge, and leave room for the rest. Talk it over!</source>
        <translation>Los imanes que se pegan o salen de la cuerda vuelven al montón. Eso apaga una vela, sean cuantos sean. Empezad por el borde y dejad sitio para los demás. ¡Habladlo!</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own. Take turns to place a magnet from the pile. Fit them all inside the string, and you all win. Each clump puts out a candle, and the third ends the game.</source>
        <translation>Esta forma de jugar es propia de esta edición. Colocad por turnos un imán del montón. Si caben todos dentro de la cuerda, ganáis todos. Cada vez que se pegan se apaga una vela, y con la tercera acaba la partida.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Que quepan todos</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. After a clump they pick up nothing, and the magnets go in the box. With only one or two magnets left, they pick up one. In a long game they always pick up one.</source>
        <translation>El peque tiene un trébol de la suerte. Si se le pegan los imanes, no recoge ninguno y van a la caja. Si solo le quedan uno o dos, recoge uno. En una partida larga siempre recoge uno.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>El peque</translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>El montón tiene %n imán.</numerusform>
            <numerusform>El montón tiene %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit every magnet in, together.</source>
        <translation>Colocad juntos todos los imanes.</translation>
    </message>
    <message>
        <source>For {names}: a lucky clover helps after a clump.</source>
        <translation>Para {names}: un trébol de la suerte ayuda si se pegan los imanes.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets still to fit</source>
        <translation>
            <numerusform>Falta %n imán por colocar</numerusform>
            <numerusform>Faltan %n imanes por colocar</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>Se apagó la última vela.</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>Aún arde %n vela.</numerusform>
            <numerusform>Aún arden %n velas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets in the string: {count} of {goal}</source>
        <translation>Imanes dentro de la cuerda: {count} de {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>¡Caben todos!</translation>
    </message>
    <message numerus="yes">
        <source>At your best, you had only %n magnets to go.</source>
        <translation>
            <numerusform>En vuestro mejor momento solo faltaba %n imán.</numerusform>
            <numerusform>En vuestro mejor momento solo faltaban %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>¡Por poco!</translation>
    </message>
    <message numerus="yes">
        <source>At your best, you fitted %n magnets of {goal}.</source>
        <translation>
            <numerusform>En vuestro mejor momento había %n imán de {goal}.</numerusform>
            <numerusform>En vuestro mejor momento había %n imanes de {goal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>¡Buen intento!</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>Se apaga una vela. Os queda %n vela.</numerusform>
            <numerusform>Se apaga una vela. Os quedan %n velas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>¡Trébol de la suerte! {name} no recoge nada.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one.</source>
        <translation>¡Trébol de la suerte! {name} solo recoge uno.</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Meted todo el montón dentro de la cuerda. Cada vez que se pegan se apaga una vela.</translation>
    </message>
    <message>
        <source>Start at the edge, and leave room for the rest.</source>
        <translation>Empezad por el borde y dejad sitio para los demás.</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a wide string.</source>
        <translation>
            <numerusform>Colocad %n imán en una cuerda amplia.</numerusform>
            <numerusform>Colocad %n imanes en una cuerda amplia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a smaller string.</source>
        <translation>
            <numerusform>Colocad %n imán en una cuerda más pequeña.</numerusform>
            <numerusform>Colocad %n imanes en una cuerda más pequeña.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a tight string.</source>
        <translation>
            <numerusform>Colocad %n imán en una cuerda estrecha.</numerusform>
            <numerusform>Colocad %n imanes en una cuerda estrecha.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A candle went out, and %n magnets went back.</source>
        <translation>
            <numerusform>Se apagó una vela y volvió %n imán.</numerusform>
            <numerusform>Se apagó una vela y volvieron %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit the whole pile in! {name}, start near the string.</source>
        <translation>¡Tienen que caber todos! {name}, empieza cerca de la cuerda.</translation>
    </message>
    <message>
        <source>A clump puts out a candle. {name}, place a magnet.</source>
        <translation>Si se juntan, se apaga una vela. {name}, coloca un imán.</translation>
    </message>
    <message>
        <source>Everybody has one giant, which pulls from much further away.</source>
        <translation>Cada cual tiene un gigante, que atrae desde mucho más lejos.</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <translation>Imán gigante</translation>
    </message>
    <message>
        <source>Take a small one</source>
        <translation>Coger uno pequeño</translation>
    </message>
    <message>
        <source>Take the giant</source>
        <translation>Coger el gigante</translation>
    </message>
    <message>
        <source>{name} placed a magnet safely.</source>
        <translation>{name} colocó bien un imán.</translation>
    </message>
    <message>
        <source>{name} placed the last magnet safely.</source>
        <translation>{name} colocó bien el último imán.</translation>
    </message>
    <message>
        <source>{name} had to pick a magnet back up.</source>
        <translation>{name} tuvo que recoger un imán.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had to pick up %n magnets.</source>
        <translation>
            <numerusform>{name} tuvo que recoger %n imán.</numerusform>
            <numerusform>{name} tuvo que recoger %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out on {name}&apos;s turn.</source>
        <translation>Se acabó el tiempo en el turno de {name}.</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Las líneas muestran cómo atraen los imanes.</translation>
    </message>
    <message>
        <source>In the purple, your magnet would move another.</source>
        <translation>En lo morado, tu imán movería a otro.</translation>
    </message>
    <message>
        <source>Place your giant in the white circle.</source>
        <translation>Coloca tu gigante en el círculo blanco.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Coloca tu imán en el círculo blanco.</translation>
    </message>
    <message>
        <source>Point its red end as shown.</source>
        <translation>Orienta el extremo rojo como se ve.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>&amp;Consejo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <translation>Noche de &amp;juegos</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <translation>&amp;Reglas de este juego</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Reglas de {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation>Aprender {game}</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Teclado</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <translation>Abrir el re&amp;gistro</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <translation>&amp;Acerca de Magic Dance</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <translation>Pa&amp;rtidas</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <translation>Repetir &amp;la última jugada</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <translation>El &amp;viaje</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <translation>Repetirl&amp;o</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <translation>D&amp;ecir los puntos</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <translation>Acer&amp;tijos del día</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <translation>&amp;Familia</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <translation>&amp;Deshacer jugada</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Begin the night</source>
        <translation>Empezar la noche</translation>
    </message>
    <message>
        <source>Each game gives you a point for every player you beat, and {bonus} more for the win.</source>
        <translation>Cada partida te da un punto por cada rival que superes, y {bonus} más si ganas.</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>¿Qué juegos?</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Noche de juegos</translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Quitar la partida {number}, {game}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jugar a {game}</translation>
    </message>
    <message>
        <source>Another night</source>
        <translation>Otra noche</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>Sigue la partida {number} de {count}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>¡{name} gana la noche!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>¡{names} ganan la noche!</translation>
    </message>
    <message>
        <source>To the standings</source>
        <translation>Ver la clasificación</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <translation>Añadir {game}: {way}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <translation>Esta noche: unos {length}</translation>
    </message>
    <message>
        <source>A night has room for {count} games.</source>
        <translation>En una noche caben {count} partidas.</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Partida {number} de {count}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Añadir un juego</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <translation>Añadir {game}</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>A la final</translation>
    </message>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>¡Hola, {name},
nuestra estrella!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <translation>¡Hola,
campeones!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <translation>¡Hora de los premios!</translation>
    </message>
    <message>
        <source>Last game night won by {names}</source>
        <translation>Última noche de juegos ganada por {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Nuestras noches de juegos</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Terminad una noche de juegos y la veréis aquí.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>Y la noche la gana…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <translation>Siguiente premio</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Hay un premio para cada uno.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>¡Un premio para {name}!</translation>
    </message>
    <message>
        <source>Place {number}</source>
        <translation>Puesto {number}</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>¡Ganáis todos!</translation>
    </message>
    <message>
        <source>Won together!</source>
        <translation>¡Victoria en equipo!</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>The points are a secret until the finale!</source>
        <translation>¡Los puntos son secretos hasta la final!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>¡Jugad en equipo! Todos ganan los mismos puntos.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Quien gane esta partida se lleva %n punto extra.</numerusform>
            <numerusform>Quien gane esta partida se lleva %n puntos extra.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>¡{name} aún puede ganar la noche!</translation>
    </message>
    <message>
        <source>{name} can still share the crown!</source>
        <translation>¡{name} aún puede compartir la corona!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Cambiar la partida {number}, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Jugarla ahora</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>Esta partida queda guardada. Podéis acabarla otro día.</translation>
    </message>
    <message>
        <source>No game is over yet. End the night with no champion?</source>
        <translation>Aún no ha acabado ninguna partida. ¿Terminar la noche sin ganador?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Mejor remontada</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>Subió %n puesto.</numerusform>
            <numerusform>Subió %n puestos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Más victorias</translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>Ganó %n partida.</numerusform>
            <numerusform>Ganó %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <translation>Gran final</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>Ganó la última partida.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Salida fulgurante</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>Ganó la primera partida.</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>Estrella de {game}</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>Ganó una partida de {game}.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Por poco</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>Segundo puesto en %n partida.</numerusform>
            <numerusform>Segundo puesto en %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <translation>Gran dúo</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>Jugó codo con codo en pareja.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Visita sorpresa</translation>
    </message>
    <message>
        <source>Came later and joined right in.</source>
        <translation>Llegó más tarde y se unió enseguida.</translation>
    </message>
    <message>
        <source>Team player</source>
        <translation>Espíritu de equipo</translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>Jugó %n partida con todo el equipo.</numerusform>
            <numerusform>Jugó %n partidas con todo el equipo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <translation>Ave nocturna</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>Jugó todas las partidas.</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>Hizo la noche más divertida.</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>Sin igual: {name}</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>No hay nadie como tú.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <translation>{game}: {deed}</translation>
    </message>
    <message>
        <source>Newcomers start level with the last. Nobody loses points by leaving.</source>
        <translation>Quien llega empieza igualado con el último. Nadie pierde puntos por irse.</translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>¡Van codo con codo!</translation>
    </message>
    <message>
        <source>Finish the night now, and see who won?</source>
        <translation>¿Terminar la noche ahora y ver quién ha ganado?</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Pick a face, and this shelf will fill with your badges.</source>
        <translation>Elige una cara y este estante se llenará de tus insignias.</translation>
    </message>
    <message>
        <source>Pick a face</source>
        <translation>Elegir cara</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Unir…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Help in every game</source>
        <translation>Ayuda en cada juego</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <translation>¡Soy yo!</translation>
    </message>
    <message>
        <source>Somebody is called {name} already. Choose another name.</source>
        <translation>Ya hay alguien que se llama {name}. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Help with memory</source>
        <translation>Ayuda de memoria</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>On your turn, you can ask for a good move.</source>
        <translation>En tu turno puedes pedir una buena jugada.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Alguien nuevo</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>Cambiar a {name}</translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever sits down first gets it.</source>
        <translation>A {name} también le gusta este color. Es de quien se siente antes.</translation>
    </message>
    <message>
        <source>A few private looks at your witches, and the cauldron&apos;s answers stay in sight.</source>
        <translation>Unos vistazos secretos a tus brujas, y las respuestas del caldero quedan a la vista.</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <translation>Recuperar…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (ahora parte de {stays})</translation>
    </message>
    <message>
        <source>Who plays instead of {name}?</source>
        <translation>¿Quién juega en lugar de {name}?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>{name} keeps all games and stars. For somebody else, add a new player.</source>
        <translation>{name} conserva todas sus partidas y estrellas. Para otra persona, añade un jugador nuevo.</translation>
    </message>
    <message>
        <source>{problem} You can play on. The app keeps trying.</source>
        <translation>{problem} Puedes seguir jugando. La aplicación lo sigue intentando.</translation>
    </message>
    <message>
        <source>People who have played together can&apos;t be merged.</source>
        <translation>No se puede unir a quienes han jugado juntos.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars of {goes}. You can undo this later.</source>
        <translation>{stays} se queda con todas las partidas y estrellas de {goes}. Podrás deshacerlo más tarde.</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>¿Quitar a {name}? Podrás recuperar su perfil más tarde, con todas sus partidas y estrellas.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>Recuperar a {name}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>¿Quién es la misma persona que {name}?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be one person.</source>
        <translation>{one} y {other} han jugado en la misma partida, así que no pueden ser la misma persona.</translation>
    </message>
    <message>
        <source>Who is coming back?</source>
        <translation>¿Quién vuelve?</translation>
    </message>
    <message>
        <source>We have another {name} now, so this is {new_name}.</source>
        <translation>Ya hay alguien que se llama {name}, así que ahora es {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Whose badges shall we look at?</source>
        <translation>¿De quién vemos las insignias?</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escribe tu nombre</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>Or just pick a picture, and be called {name}.</source>
        <translation>O elige solo un dibujo y te llamarás {name}.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Win {count} stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>Gana {count} estrellas para tener este avatar. Juega en compañía o resuelve acertijos.</translation>
    </message>
    <message>
        <source>Their turns are read aloud, and every game is easier for them.</source>
        <translation>Sus turnos se leen en voz alta y cada juego le resulta más fácil.</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Peque</translation>
    </message>
    <message>
        <source>Somebody coming or going? Press a player.</source>
        <translation>¿Alguien llega o se va? Pulsa un jugador.</translation>
    </message>
    <message>
        <source>Or somebody at the table:</source>
        <translation>O alguien de la mesa:</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Ceder</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Relevar</translation>
    </message>
    <message>
        <source>{name} leaves</source>
        <translation>{name} se va</translation>
    </message>
    <message>
        <source>Who plays with {name}?</source>
        <translation>¿Quién juega con {name}?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>¿Qué tal debe jugar el ordenador?</translation>
    </message>
    <message>
        <source>{name} leaves.</source>
        <translation>{name} se va.</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one} y {other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>Equipo {names}</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{name} releva a {other}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} se une a {other}.</translation>
    </message>
    <message>
        <source>For Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Para Magnetic Chess. El peque recibe en su lugar un trébol de la suerte.</translation>
    </message>
    <message>
        <source>{name} can leave, and still gets this game&apos;s result.</source>
        <translation>{name} puede irse y aun así recibe el resultado de esta partida.</translation>
    </message>
    <message>
        <source>Press whoever is joining in.</source>
        <translation>Elige quién se une.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <translation>Con máscara</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Follow yours with your eyes.</source>
        <translation>Con máscara, todas las brujas son iguales. Sigue a las tuyas con la vista.</translation>
    </message>
    <message>
        <source>The shove</source>
        <translation>El empujón</translation>
    </message>
    <message>
        <source>Land on another witch, and she goes back 7 spaces. If that space is taken, she goes back 7 more.</source>
        <translation>Si caes sobre otra bruja, retrocede 7 casillas. Si esa está ocupada, otras 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <translation>La niebla</translation>
    </message>
    <message>
        <source>Taking off</source>
        <translation>El despegue</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Mueve cualquier bruja</translation>
    </message>
    <message>
        <source>You may move any witch, not just yours. So may everybody else!</source>
        <translation>Puedes mover cualquier bruja, no solo las tuyas. ¡Los demás también!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <translation>Brujas neutrales</translation>
    </message>
    <message>
        <source>Spoil the takeoff</source>
        <translation>Frustra el despegue</translation>
    </message>
    <message>
        <source>Your rival wins with their own witch or a neutral one. Move or shove her out of reach of her cliff.</source>
        <translation>Tu rival gana con una bruja suya o neutral. Muévela o empújala lejos de su risco.</translation>
    </message>
    <message>
        <source>Mind the clump</source>
        <translation>Cuidado con los racimos</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rojo y azul</translation>
    </message>
    <message>
        <source>The giant</source>
        <translation>El gigante</translation>
    </message>
    <message>
        <source>A giant pulls from much further away, and hardest at its two ends.</source>
        <translation>Un gigante atrae desde mucho más lejos, sobre todo por sus extremos.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Collares y cruces</translation>
    </message>
    <message>
        <source>A few of the witches are secret witches. Each row of beads holds at least one. A crossed-out witch isn&apos;t one.</source>
        <translation>Algunas brujas son secretas. Cada collar tiene al menos una. Las tachadas no lo son.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Salta y pregunta</translation>
    </message>
    <message>
        <source>A free question</source>
        <translation>Una pregunta gratis</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Pistas con números</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches it holds.</source>
        <translation>El número de un collar dice cuántas brujas secretas tiene exactamente.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <translation>El susurro</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch. You don&apos;t hear the answer, only whether it was enough.</source>
        <translation>Chitón ve los mismos collares que tú y nunca se equivoca. Pregunta por una bruja. No oyes la respuesta, solo si le bastó.</translation>
    </message>
    <message>
        <source>Red pulls blue. A new magnet also swings its neighbours round, so mind which way it points. Rotate it with the wheel, or Q and E.</source>
        <translation>El rojo atrae al azul. Un imán nuevo también hace girar a sus vecinos: cuida hacia dónde apunta. Gíralo con la rueda, o con Q y E.</translation>
    </message>
    <message>
        <source>You can&apos;t see who moves in the fog. The rolls come in order, and each moves one witch clockwise. Nobody lands on a taken space.</source>
        <translation>En la niebla no ves quién se mueve. Las tiradas van en orden, y cada una mueve una bruja en sentido horario. Ninguna cae en una casilla ocupada.</translation>
    </message>
    <message>
        <source>A card jumps on from the green frame. The cauldron roars WAZ if it jumps over a secret witch, but not if it lands on her. You pick up the old card.</source>
        <translation>Una carta salta desde el marco verde. El caldero ruge WAZ si salta una bruja secreta, pero no si cae en ella. Recoges la carta anterior.</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your roll takes your witch past the brown arrow at your cliff, she may take off. The dice by the fire are the rolls to come.</source>
        <translation>Las brujas van en sentido horario. Si tu bruja pasa la flecha marrón de tu risco, puede despegar. Los dados junto al fuego son las próximas tiradas.</translation>
    </message>
    <message>
        <source>Some colours have no player. You may take off at their cliffs too. A witch of that cliff&apos;s colour counts for you, and any other for your rival.</source>
        <translation>Algunos colores no son de nadie. También puedes despegar en sus riscos. Una bruja del color del risco cuenta para ti; cualquier otra, para tu rival.</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that come too close snap together. The closer you come, the harder they rattle.</source>
        <translation>Coloca tu imán dentro de la cuerda. Si se acercan demasiado, se pegan. Cuanto más te acercas, más tiemblan.</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on it, and you may also ask about any one witch.</source>
        <translation>La Salida cuenta como casilla. Si caes justo en ella, también puedes preguntar por una bruja.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Follow the witches</source>
        <translation>Sigue a las brujas</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Sigue a tu bruja (%n) durante el baile.</numerusform>
            <numerusform>Sigue a tus %n brujas durante el baile.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the fast dance</source>
        <translation>Sigue el baile rápido</translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of another colour.</source>
        <translation>
            <numerusform>Has elegido %n bruja de otro color.</numerusform>
            <numerusform>Has elegido %n brujas de otro color.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Gana el baile</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in the way. Shove her out of it.</source>
        <translation>Una bruja ajena estorba. Apártala de un empujón.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>¡Nadie pudo pararte!</translation>
    </message>
    <message>
        <source>{name} got home first.</source>
        <translation>{name} llegó antes a casa.</translation>
    </message>
    <message>
        <source>{name} shoved your witch back, and the rolls ran out.</source>
        <translation>{name} empujó a tu bruja y se acabaron las tiradas.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Se acabaron las tiradas antes de que tus brujas llegaran.</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Hazles sitio</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>¡Caben todos!</translation>
    </message>
    <message>
        <source>Make no wrong guess</source>
        <translation>No falles al adivinar</translation>
    </message>
    <message>
        <source>Corner the cauldron</source>
        <translation>Acorrala al caldero</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Planea tus saltos para que una carta posterior caiga justo en la Salida.</translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Usa solo %n carta</numerusform>
            <numerusform>Usa solo %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>They fit every clue!</source>
        <translation>¡Encajan con todas las pistas!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <translation>Baile rápido</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>You are {colour}. Have a good look, and press “Ready”.</source>
        <translation>Eres {colour}. Mira bien y pulsa «Listo».</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <translation>Fuera máscaras…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <translation>¡Fíjate bien!</translation>
    </message>
    <message>
        <source>Have a good look first.</source>
        <translation>Primero mira bien.</translation>
    </message>
    <message>
        <source>A marked witch is yours.</source>
        <translation>Una bruja marcada es tuya.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>¡Fuera máscaras!</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Elige %n bruja, la tuya.</numerusform>
            <numerusform>Elige tus %n brujas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rolls to come: {rolls}</source>
        <translation>Próximas tiradas: {rolls}</translation>
    </message>
    <message>
        <source>{name}, pick the {count} witches that fit every clue.</source>
        <translation>{name}, elige las {count} brujas que encajan con todas las pistas.</translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Cartas: {count} de {most}</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>¡Bien visto!</translation>
    </message>
    <message>
        <source>Never take off with a wrong witch</source>
        <translation>No despegues con la bruja equivocada</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Lleva una bruja rival más allá de su risco</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>Perdidas en la niebla</translation>
    </message>
    <message>
        <source>Count back from each witch by a roll. Do you land where a witch began?</source>
        <translation>Cuenta una tirada hacia atrás desde cada bruja. ¿Caes donde empezó alguna?</translation>
    </message>
    <message>
        <source>The witches didn&apos;t stay in the same order. Count back by the rolls.</source>
        <translation>Las brujas cambiaron de orden. Cuenta las tiradas hacia atrás.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Una bruja se movió dos veces. Suma dos tiradas.</translation>
    </message>
    <message>
        <source>A witch stands where yours began. Is it really the same witch?</source>
        <translation>Hay una bruja donde empezó la tuya. ¿Seguro que es la misma?</translation>
    </message>
    <message>
        <source>Did your witch move at all? See if the others can use up every roll.</source>
        <translation>¿Se movió tu bruja? Mira si las demás gastan todas las tiradas.</translation>
    </message>
    <message>
        <source>Keep a finger on your witch. Move it only when she moves.</source>
        <translation>Pon un dedo sobre tu bruja. Muévelo solo cuando ella se mueva.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the rest.</source>
        <translation>Una de tus brujas no se mueve. Recuerda su casilla y mira al resto.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Cuando una bruja salta a otra, cambian de orden en la fila.</translation>
    </message>
    <message>
        <source>Your witch gets shoved. Follow her back, not the witch who shoved her.</source>
        <translation>Empujan a tu bruja. Síguela a ella, no a la que empuja.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other one tumbles back.</source>
        <translation>La bruja que empuja se queda en la casilla. La otra retrocede.</translation>
    </message>
    <message>
        <source>A shoved witch bounces off a taken space. Wait until she has landed.</source>
        <translation>Una bruja empujada rebota en una casilla ocupada. Espera a que aterrice.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>Las brujas acaban juntas. Cuenta desde la primera de la fila.</translation>
    </message>
    <message>
        <source>One of your witches runs far. Don&apos;t forget the ones she leaves behind.</source>
        <translation>Una de tus brujas se va lejos. No olvides a las que deja atrás.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Dos de tus brujas acaban juntas. Recuérdalas como pareja.</translation>
    </message>
    <message>
        <source>Stop the win</source>
        <translation>Impide la victoria</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>¿Qué bruja podría despegar ahora? Llévala más allá de su risco.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can spoil both.</source>
        <translation>Dos brujas podrían despegar. Una jugada frena a las dos.</translation>
    </message>
    <message>
        <source>Move the dangerous witch closer now. Then your next roll takes her past.</source>
        <translation>Acerca ahora a la bruja peligrosa. Tu próxima tirada la hará pasar de largo.</translation>
    </message>
    <message>
        <source>You stopped the win!</source>
        <translation>¡Has impedido la victoria!</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Cuenta las casillas hasta tu risco y mira tu próxima tirada.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which one can wait?</source>
        <translation>Dos brujas podrían despegar. ¿Cuál puede esperar?</translation>
    </message>
    <message>
        <source>A witch could take off right now, but something else can&apos;t wait.</source>
        <translation>Una bruja podría despegar ya, pero hay algo más urgente.</translation>
    </message>
    <message>
        <source>A shoved witch bounces 7 more from a taken space. Where would she land?</source>
        <translation>Una bruja empujada rebota 7 más si la casilla está ocupada. ¿Dónde caería?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Una bruja rival va a despegar. Llévala antes más allá de su risco.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>¿Qué bruja podría empujar a la tuya? Muévela primero.</translation>
    </message>
    <message>
        <source>{name} moved your witch past your cliff.</source>
        <translation>{name} llevó tu bruja más allá de tu risco.</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Las tiradas fueron {rolls}. Al principio: {witches}</translation>
    </message>
    <message>
        <source>Pick up three magnets at most</source>
        <translation>Recoge tres imanes como mucho</translation>
    </message>
    <message>
        <source>Place your giant without a clump</source>
        <translation>Coloca tu gigante sin que se pegue</translation>
    </message>
    <message>
        <source>Look for the place that is furthest from every magnet.</source>
        <translation>Busca el sitio más alejado de todos los imanes.</translation>
    </message>
    <message>
        <source>Right by the string, a magnet has neighbours on one side only.</source>
        <translation>Junto a la cuerda, un imán solo tiene vecinos a un lado.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>Esta vez hay más sitio en el centro que en el borde.</translation>
    </message>
    <message>
        <source>Rotate your magnet. It only fits if it points the right way.</source>
        <translation>Gira tu imán. Solo cabe si apunta bien.</translation>
    </message>
    <message>
        <source>Side by side, magnets can lie much closer than end to end.</source>
        <translation>De lado, los imanes pueden estar mucho más cerca que de punta.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets, if the first keeps to its edge.</source>
        <translation>En un hueco caben dos imanes, si el primero se queda en el borde.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant. Save it for the giant!</source>
        <translation>Tu gigante solo cabe en un hueco. ¡Resérvaselo!</translation>
    </message>
    <message>
        <source>A giant pulls hardest at its two ends. Try right beside it.</source>
        <translation>Un gigante atrae más por los extremos. Prueba justo a su lado.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Coloca %n imán sin que se pegue.</numerusform>
            <numerusform>Coloca %n imanes sin que se peguen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Push no other magnet</source>
        <translation>No empujes otro imán</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches who are left.</source>
        <translation>La mejor carta salta más o menos la mitad de las brujas que quedan.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Use that to split neighbours.</source>
        <translation>Una carta no pregunta por la bruja donde cae. Así separas a dos vecinas.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get a free question.</source>
        <translation>Cae justo en la Salida y tendrás una pregunta gratis.</translation>
    </message>
    <message>
        <source>Your first card needn&apos;t tell you anything. It only has to land well.</source>
        <translation>Tu primera carta no tiene que decirte nada. Solo tiene que caer bien.</translation>
    </message>
    <message>
        <source>The card that tells you most lands in a bad place. Think one card ahead.</source>
        <translation>La carta que más dice cae en mal sitio. Piensa en la siguiente.</translation>
    </message>
    <message>
        <source>You take the card in the green frame into your hand. You&apos;ll need it!</source>
        <translation>La carta del marco verde pasa a tu mano. ¡La necesitarás!</translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Cuenta las brujas</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Empieza por la pista con el número más alto.</translation>
    </message>
    <message>
        <source>Once a clue has its number of witches, all its other witches are out.</source>
        <translation>Cuando una pista completa su número, sus demás brujas quedan fuera.</translation>
    </message>
    <message>
        <source>Two clues are nearly the same, but their numbers aren&apos;t. Why?</source>
        <translation>Dos pistas son casi iguales, pero sus números no. ¿Por qué?</translation>
    </message>
    <message>
        <source>Each row of beads holds exactly its number of secret witches.</source>
        <translation>Cada collar tiene justo tantas brujas secretas como su número.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit witches are secret witches.</source>
        <translation>
            <numerusform>Justo %n de las brujas iluminadas es secreta.</numerusform>
            <numerusform>Justo %n de las brujas iluminadas son secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Land on Start and ask in secret</source>
        <translation>Cae en la Salida y pregunta en secreto</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Adivina las brujas</translation>
    </message>
    <message>
        <source>Look for a clue in which only one witch isn&apos;t crossed out.</source>
        <translation>Busca una pista con una sola bruja sin tachar.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Hay más pistas que brujas secretas. Mira dónde se solapan dos.</translation>
    </message>
    <message>
        <source>The secret witches may well be neighbours.</source>
        <translation>Las brujas secretas bien pueden ser vecinas.</translation>
    </message>
    <message>
        <source>One clue runs on past Start. Look at both of its ends.</source>
        <translation>Una pista sigue más allá de la Salida. Mira sus dos extremos.</translation>
    </message>
    <message>
        <source>Every secret witch has to be in two clues at once.</source>
        <translation>Cada bruja secreta tiene que estar en dos pistas a la vez.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches left.</source>
        <translation>Empieza por la pista a la que le quedan menos brujas.</translation>
    </message>
    <message>
        <source>Find clues that don&apos;t overlap. Each needs a secret witch of its own.</source>
        <translation>Busca pistas que no se solapen. Cada una necesita su bruja secreta.</translation>
    </message>
    <message>
        <source>The witch in the most clues is a trap. Start with clues that don&apos;t overlap.</source>
        <translation>La bruja que sale en más pistas es una trampa. Empieza por las que no se solapan.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>Cada collar tiene al menos una bruja secreta.</translation>
    </message>
    <message>
        <source>A secret witch is among the lit ones, but you picked none of them.</source>
        <translation>Hay una bruja secreta entre las iluminadas, pero no elegiste ninguna.</translation>
    </message>
    <message>
        <source>You picked a witch who is crossed out.</source>
        <translation>Elegiste una bruja tachada.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <translation>El susurro</translation>
    </message>
    <message>
        <source>The beads aren&apos;t enough. What does the whisper give away?</source>
        <translation>Los collares no bastan. ¿Qué revela el susurro?</translation>
    </message>
    <message>
        <source>Those fit the beads, but not what was said after the whisper.</source>
        <translation>Encajan con los collares, pero no con lo dicho tras el susurro.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Hay %n bruja secreta.</numerusform>
            <numerusform>Hay %n brujas secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about {witch}, and says: “Now I know both!”</source>
        <translation>Chitón pregunta por {witch} y dice: «¡Ya sé las dos!»</translation>
    </message>
    <message>
        <source>Hush asks about {witch}, and says: “I still don&apos;t know both.”</source>
        <translation>Chitón pregunta por {witch} y dice: «Aún no sé las dos».</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>A la primera</translation>
    </message>
    <message>
        <source>A takeoff with the wrong witch is a gift. But it also gets her out of your way!</source>
        <translation>Despegar con la bruja equivocada es un regalo. ¡Pero también la quita de en medio!</translation>
    </message>
    <message>
        <source>Your magnet stayed put, but it set the others off. Number 1 moved first.</source>
        <translation>Tu imán se quedó quieto, pero movió a los demás. El número 1 fue el primero.</translation>
    </message>
    <message>
        <source>Too close! Number 1 moved first. Try another place, or rotate your magnet.</source>
        <translation>¡Muy cerca! El número 1 se movió primero. Prueba otro sitio o gira tu imán.</translation>
    </message>
    <message numerus="yes">
        <source>Play at most %n cards, so that only one pair can be the secret witches.</source>
        <translation>
            <numerusform>Juega %n carta como mucho, hasta que solo una pareja pueda ser la secreta.</numerusform>
            <numerusform>Juega %n cartas como mucho, hasta que solo una pareja pueda ser la secreta.</numerusform>
        </translation>
    </message>
    <message>
        <source>A no would have left Hush unsure. So the answer was yes.</source>
        <translation>Un no habría dejado a Chitón con dudas. Así que fue un sí.</translation>
    </message>
    <message>
        <source>A yes would have left Hush unsure. So the answer was no.</source>
        <translation>Un sí habría dejado a Chitón con dudas. Así que fue un no.</translation>
    </message>
    <message>
        <source>Take the rolls in order. A witch can&apos;t land on a space that&apos;s still taken.</source>
        <translation>Sigue las tiradas en orden. Una bruja no puede caer en una casilla aún ocupada.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches begin. Where does yours end up?</source>
        <translation>Las casillas de color marcan dónde empiezan las brujas. ¿Dónde acaba la tuya?</translation>
    </message>
    <message>
        <source>{number}.</source>
        <translation>{number}.</translation>
    </message>
    <message>
        <source>Cornered! Only these witches fit the clues.</source>
        <translation>¡Acorralado! Solo estas brujas encajan con las pistas.</translation>
    </message>
    <message numerus="yes">
        <source>Your cards are used up, and %n pairs still fit the clues.</source>
        <translation>
            <numerusform>Se acabaron tus cartas y aún encaja %n pareja.</numerusform>
            <numerusform>Se acabaron tus cartas y aún encajan %n parejas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try a yes and a no for each question. Only one way makes Hush say just that.</source>
        <translation>Prueba un sí y un no en cada pregunta. Solo de una forma diría Chitón justo eso.</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs fit the clues.</source>
        <translation>
            <numerusform>%n pareja encaja con las pistas.</numerusform>
            <numerusform>%n parejas encajan con las pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A secret witch can be outside every row of beads.</source>
        <translation>Una bruja secreta puede estar fuera de todos los collares.</translation>
    </message>
    <message>
        <source>A shove can put a dangerous witch out of reach of her cliff.</source>
        <translation>Un empujón puede alejar de su risco a una bruja peligrosa.</translation>
    </message>
    <message>
        <source>Your rival needs one more witch. Hold out until the rolls run out.</source>
        <translation>A tu rival le falta una bruja. Aguanta hasta que se acaben las tiradas.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Un empujón manda a una bruja 7 casillas atrás. ¡Mira dónde caería!</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>A veces la mejor jugada es la que no hace daño.</translation>
    </message>
    <message>
        <source>Think of the neutral witches too. One near her cliff is a second way to win.</source>
        <translation>Piensa también en las neutrales. Una cerca de su risco es otra forma de ganar.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out.</source>
        <translation>
            <numerusform>Lleva %n bruja más a casa antes de que se acaben las tiradas.</numerusform>
            <numerusform>Lleva %n brujas más a casa antes de que se acaben las tiradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fast dance earns an extra star.</source>
        <translation>El baile rápido da una estrella más.</translation>
    </message>
    <message>
        <source>Room isn&apos;t everything. Try each gap, and rotate your magnet to suit its neighbours.</source>
        <translation>El sitio no lo es todo. Prueba cada hueco y gira tu imán según sus vecinos.</translation>
    </message>
    <message>
        <source>A giant pulls from far away. Keep clear of it, and rotate your magnet to suit its neighbours.</source>
        <translation>Un gigante atrae desde lejos. Aléjate de él y gira tu imán según sus vecinos.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Previous turn</source>
        <translation>Turno anterior</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Turno siguiente</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Space plays and pauses. Left and Right step by a turn, Up and Down by a single move, and Page Up and Page Down go from mark to mark.</source>
        <translation>Espacio reproduce y pausa. Izquierda y Derecha saltan un turno; Arriba y Abajo, una sola jugada; Re Pág y Av Pág van de marca en marca.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El comienzo</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Turno {turn} de {turns}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>This game is not over yet. Looking back now would be taking notes.</source>
        <translation>Esta partida aún no ha terminado. Repasarla ahora sería como tomar notas.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
    <message>
        <source>Show the chances</source>
        <translation>Ver opciones</translation>
    </message>
    <message>
        <source>Pick a moment of the story, or press Play.</source>
        <translation>Elige un momento o reproduce la partida.</translation>
    </message>
    <message>
        <source>Previous moment</source>
        <translation>Momento anterior</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Momento siguiente</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>If you play on from here, that game won&apos;t count in the stats.</source>
        <translation>Si juegas desde aquí, esa partida no contará en las estadísticas.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <translation>{chance} de ganar</translation>
    </message>
    <message>
        <source>A mistake by the team</source>
        <translation>Un error del equipo</translation>
    </message>
    <message>
        <source>A mistake by {name}</source>
        <translation>Un error de {name}</translation>
    </message>
    <message>
        <source>The best move by {name}</source>
        <translation>La mejor jugada de {name}</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>¡Nadie cometió errores!</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>¡No cometiste errores!</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Mejor jugada</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>Jugado</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Inténtalo de nuevo</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>¿Encuentras una jugada mejor?</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>¡Mira!</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Esa es la jugada mejor.</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>¡Sí, es una buena jugada!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>¡Casi!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Volver a la repetición</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <translation>¡Uh! ¿He sido yo?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <translation>¡Y eso sin gafas!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <translation>¡Hurra! ¿A qué jugamos?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <translation>¡Ay, mis plumas!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <translation>¡Llevaba las gafas al revés!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <translation>Uy. ¿Esto no es el bingo?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <translation>¡Uh! ¿Es mi cumpleaños?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <translation>¿Te presto mis gafas?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <translation>No pasa nada. ¡Ya lo olvidé!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <translation>¡Cra! Tal como predije.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <translation>Esto va a mi libro. Dos veces.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <translation>¡Admirad mi magnífico pico!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <translation>Mi bola de cristal necesita un baño.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <translation>Me comeré esa página.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <translation>¡Cra! ¡Me he sentado en la tinta!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <translation>Me lo dijo mi sopa.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <translation>Presiento un tropiezo. ¡Tarde!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <translation>Ejem. ¿Cómo se escribe cataplum?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <translation>¡Qué nariz tan lista! Toma una galleta.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <translation>¡Rápido, contádselo a los conejos!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <translation>¡Hasta mi cola aplaude!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <translation>¡No se lo digáis a los conejos!</translation>
    </message>
    <message>
        <source>Achoo! My nose is broken!</source>
        <translation>¡Achís! ¡Mi nariz no funciona!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <translation>Fue idea de mi cola.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <translation>Snif, snif. ¡Huele a metedura de pata!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <translation>¿Yo? Solo me cepillo la cola.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <translation>¡Mmm! Huele mejor que las salchichas.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <translation>¡Plof! Esto merece una siesta.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everyone!</source>
        <translation>Bien. ¡Tarta de barro para todos!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <translation>Voy a eructar de alegría.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <translation>Oh. Chof.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <translation>Quiero mi mantita de barro.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <translation>Uy. Estaba mirando una mosca.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <translation>Croac. Y yo sin moverme.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <translation>¿Quieres un abrazo pringoso?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <translation>Uaaah. ¿Algo ha hecho plof?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <translation>Rrr. Ya podéis acariciarme.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <translation>Fácil. Con una sola pata.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <translation>¡Traedme mi pescado!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <translation>¡Miau! Lo hice a propósito.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <translation>¡Esto es peor que bañarse!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <translation>Estaré en mi caja.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <translation>Encantador. ¿También hay nata?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <translation>No sonrío. Son mis bigotes.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <translation>Rrr. Hasta los gatos se caen del sofá.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <translation>¡Iii! ¡Otra, otra, otra!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <translation>¡Y lo hice boca abajo!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <translation>¡Flap, flap, flap! ¡Yujuuu!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <translation>¡Iii! ¡Se me enredan las orejas!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <translation>¡Uy, uy, uyuyuy!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <translation>¡Boca abajo se veía genial!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <translation>¡Lo oí, lo oí, lo oí!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <translation>¡Ji, ji! ¡Qué cosquillas en las orejas!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <translation>¡Prueba boca abajo!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <translation>¡Cuac! ¡Que salga en el periódico!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <translation>¡Habrase visto! ¡Mi cofia!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <translation>Vaya, vaya. Verás cuando se enteren los patos.</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <translation>¡Ji, ji! ¡Ahora me ves!</translation>
    </message>
    <message>
        <source>Oh! I nearly went out.</source>
        <translation>¡Oh! Casi me apago.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <translation>¿Te perdiste? ¡Sigue mi luz!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <translation>Las cuentas salen.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <translation>Vaya. Olvidé que me llevaba una.</translation>
    </message>
    <message>
        <source>I counted that. It makes one oops.</source>
        <translation>Lo he contado. Va un ups.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <translation>¡Encontré plata!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <translation>Uf. ¿Quién puso eso ahí?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <translation>Lo oí desde bajo tierra.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <translation>Chis. Lo celebro por dentro.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <translation>¡Bee! Ups. Digo, chis.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <translation>No se lo diré a nadie.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <translation>¡Trescientos años y sigo bailando!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <translation>¡Murciélagos y escobas!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <translation>Cuidado con los pies, tesoro.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>La partida ya ha terminado.</translation>
    </message>
    <message>
        <source>That move cannot be taken back.</source>
        <translation>Esa jugada no se puede deshacer.</translation>
    </message>
    <message>
        <source>Two seats have the same colour.</source>
        <translation>Dos jugadores tienen el mismo color.</translation>
    </message>
    <message>
        <source>This game is for {fewest} to {most} players, not {count}.</source>
        <translation>Este juego admite de {fewest} a {most} jugadores, no {count}.</translation>
    </message>
    <message>
        <source>A game has at most {most} seats, not {count}.</source>
        <translation>Una partida tiene como máximo {most} puestos, no {count}.</translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>No hay ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>A secret has been shown, so that move has to stay.</source>
        <translation>Se ha visto un secreto, así que esa jugada se queda.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; cannot be used with &quot;together&quot;.</source>
        <translation>La opción &quot;{name}&quot; no se puede usar con &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot; nombra un color con el que nadie juega: {colour}.</translation>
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
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Muy rápida</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Time to see a revealed witch</source>
        <translation>Tiempo para ver una bruja descubierta</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>A tone that rises with the pull on a held magnet</source>
        <translation>Un tono que sube con la atracción sobre el imán en mano</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Press once to see a secret and again to hide it</source>
        <translation>Pulsar una vez para ver un secreto y otra para ocultarlo</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Abrir el registro</translation>
    </message>
    <message>
        <source>Computers wait for a press before their turn</source>
        <translation>El ordenador espera una pulsación antes de jugar</translation>
    </message>
    <message>
        <source>Volume of the effects</source>
        <translation>Volumen de los efectos</translation>
    </message>
    <message>
        <source>Volume of the music</source>
        <translation>Volumen de la música</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <translation>Volumen de la voz</translation>
    </message>
    <message>
        <source>Wait for a screen reader at this speed</source>
        <translation>Esperar al lector de pantalla a esta velocidad</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Who plays?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar a jugar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>How shall we play?</source>
        <translation>¿Cómo jugamos?</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Por sorteo</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>¿Quién empieza?</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Consejos para todos</translation>
    </message>
    <message>
        <source>House rules: {count} on</source>
        <translation>Reglas de la casa: {count}</translation>
    </message>
    <message>
        <source>Somebody else must sit down first: a person or a computer.</source>
        <translation>Antes debe sentarse alguien más: una persona o una máquina.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Como en la caja</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partida corta</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>En esta partida</translation>
    </message>
    <message>
        <source>With house rules. Tap to turn them off.</source>
        <translation>Con reglas de la casa. Toca para quitarlas.</translation>
    </message>
    <message>
        <source>{question}: {answer}</source>
        <translation>{question}: {answer}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>Jugar sin {name}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir a alguien</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Únete</translation>
    </message>
    <message>
        <source>Who else?</source>
        <translation>¿Quién más?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>How well does {name} play?</source>
        <translation>¿Qué tal juega {name}?</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>En pareja</translation>
    </message>
    <message>
        <source>The table is full. Pair up, or take a player out.</source>
        <translation>La mesa está llena. Jugad en pareja o quita a un jugador.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Add one in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Añade una en Windows: Configuración &gt; Hora e idioma &gt; Voz.</translation>
    </message>
    <message>
        <source>Add one under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Añade una en Ajustes del Sistema &gt; Accesibilidad &gt; Contenido leído.</translation>
    </message>
    <message>
        <source>Install speech-dispatcher and espeak-ng.</source>
        <translation>Instala speech-dispatcher y espeak-ng.</translation>
    </message>
    <message>
        <source>This computer has no voice for reading aloud in this language.</source>
        <translation>Este ordenador no tiene voz para leer en este idioma.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I will read it to you.</source>
        <translation>¡Hola! Señala lo que quieras y te lo leeré.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} está pensando…</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>Hay un consejo listo.</translation>
    </message>
    <message>
        <source>The lot falls on {name}!</source>
        <translation>¡La suerte elige a {name}!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Who starts? The lot decides.</source>
        <translation>¿Quién empieza? Lo decide la suerte.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>¡Gana {name}!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>¡{names} comparten la victoria!</translation>
    </message>
    <message>
        <source>Well tried!</source>
        <translation>¡Buen intento!</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <translation>Victorias: {tally}</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Ahora le toca a {name}.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>{name} plays when the bar runs out. Anything to do first?</source>
        <translation>{name} juega al agotarse la barra. ¿Algo antes?</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>No gana nadie.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>El reloj está parado. ¿Seguimos, {name}?</translation>
    </message>
    <message>
        <source>This game is from a file. It doesn&apos;t count for anybody here.</source>
        <translation>Esta partida viene de un archivo. Aquí no cuenta para nadie.</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>{name} ({colour}), {level}</source>
        <translation>{name} ({colour}), {level}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Saltar al final</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>¿Deshacer tu última jugada, {name}?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>¿Puede {name} deshacer esa jugada? Todos deben estar de acuerdo.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>La partida sigue contando, pero no dará estrellas.</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Leapfrog</source>
        <translation>A pídola</translation>
    </message>
    <message>
        <source>Make way!</source>
        <translation>¡Paso!</translation>
    </message>
    <message>
        <source>Two by two</source>
        <translation>De dos en dos</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <translation>Boing, boing</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <translation>A codazos</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <translation>La recta final</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <translation>¡No tan deprisa!</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <translation>Un empujoncito</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <translation>Abran paso</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <translation>Escoba prestada</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>El gran rodeo</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <translation>El último vals</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <translation>Cabe una más</translation>
    </message>
    <message>
        <source>A little twist</source>
        <translation>Un pequeño giro</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <translation>El gigante dormido</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <translation>La cuerda floja</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation>Demasiado bonito</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <translation>Entre peñascos</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <translation>Sin respirar</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <translation>La última bruja</translation>
    </message>
    <message>
        <source>Hardly a cross</source>
        <translation>Apenas una cruz</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <translation>Nudo de brujas</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <translation>La carta brillante</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <translation>Oro falso</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <translation>Mira antes de saltar</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <translation>La larga carrera</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <translation>El último truco</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <translation>Hacia la niebla</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <translation>Barcos en la noche</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <translation>¿Eres tú?</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <translation>¡Ni hablar!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <translation>Humo de hoguera</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <translation>El claro equivocado</translation>
    </message>
    <message>
        <source>A giant of your own</source>
        <translation>Tu propio gigante</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <translation>Tras la curva</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <translation>Tres a oscuras</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <translation>¡Ya lo sé!</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <translation>Aún no lo sé</translation>
    </message>
    <message>
        <source>The last secret</source>
        <translation>El último secreto</translation>
    </message>
    <message>
        <source>The final count</source>
        <translation>El recuento final</translation>
    </message>
    <message>
        <source>Light feet</source>
        <translation>Pies ligeros</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <translation>De puntillas</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <translation>En las nubes</translation>
    </message>
    <message>
        <source>The busybody</source>
        <translation>La entrometida</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <translation>Maraña de ramas</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <translation>Chitón lo sabe</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <translation>Ranas en fila</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <translation>Sobre las raíces</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <translation>Pozo abajo</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Aire de cumbre</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <translation>Noche de Walpurgis</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>Por poco</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <translation>Cañas y juncos</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <translation>Fuego fatuo</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Bellotas</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <translation>El favorito de Cuentas</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <translation>Tres pepitas</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>Siguiente nivel: Medio</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>Siguiente nivel: Difícil</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>Una estrella por jugar juntos</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>Dos estrellas por ganar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>¿Qué nivel?</translation>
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
        <translation>El Maestro ha elegido en secreto. ¿Adivinas a quiénes?</translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation>¿Y si pruebas esto?</translation>
    </message>
    <message>
        <source>Witches picked by chance are the hardest to guess.</source>
        <translation>Las brujas elegidas al azar son las más difíciles de adivinar.</translation>
    </message>
    <message>
        <source>Turns to a right guess</source>
        <translation>Turnos hasta acertar</translation>
    </message>
    <message>
        <source>The cards were dealt.</source>
        <translation>Se repartieron las cartas.</translation>
    </message>
    <message>
        <source>{name} chose the witches.</source>
        <translation>{name} eligió las brujas.</translation>
    </message>
    <message>
        <source>{name} played the {card} and learnt nothing new.</source>
        <translation>{name} jugó el {card} y no averiguó nada nuevo.</translation>
    </message>
    <message>
        <source>{name} completed a lap, and its point won {master} the game.</source>
        <translation>{name} completó una vuelta, y ese punto le dio la partida a {master}.</translation>
    </message>
    <message>
        <source>{name} asked in private about witch {witch}.</source>
        <translation>{name} preguntó en secreto por la bruja {witch}.</translation>
    </message>
    <message>
        <source>{name} asked no question.</source>
        <translation>{name} no preguntó nada.</translation>
    </message>
    <message>
        <source>{name} guessed right and scored 5 points.</source>
        <translation>{name} acertó y ganó 5 puntos.</translation>
    </message>
    <message>
        <source>{name} guessed wrong, which gave {master} 2 points.</source>
        <translation>{name} falló y le dio 2 puntos a {master}.</translation>
    </message>
    <message>
        <source>{name} did not risk a guess.</source>
        <translation>{name} no se arriesgó a adivinar.</translation>
    </message>
    <message>
        <source>The cards must be dealt first.</source>
        <translation>Primero hay que repartir las cartas.</translation>
    </message>
    <message>
        <source>The Master must choose the witches first.</source>
        <translation>Primero el Maestro debe elegir las brujas.</translation>
    </message>
    <message>
        <source>A card must be played first.</source>
        <translation>Primero hay que jugar una carta.</translation>
    </message>
    <message>
        <source>The card lies on the start: ask about a witch, or decline.</source>
        <translation>La carta está en la Salida: pregunta por una bruja o renuncia a preguntar.</translation>
    </message>
    <message>
        <source>The card has been played: guess, or end the turn.</source>
        <translation>La carta ya está jugada: adivina o termina el turno.</translation>
    </message>
    <message>
        <source>The Master is dealt no cards, and each other seat {count}.</source>
        <translation>El Maestro no recibe cartas, y los demás, {count} cada uno.</translation>
    </message>
    <message>
        <source>The deal has more cards of one number than the box does.</source>
        <translation>El reparto tiene más cartas de un número de las que hay en la caja.</translation>
    </message>
    <message>
        <source>Name exactly {count} different witches.</source>
        <translation>Nombra exactamente {count} brujas distintas.</translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation>Esa carta no está en la mano del jugador.</translation>
    </message>
    <message>
        <source>Only one guess is allowed in a turn.</source>
        <translation>Solo se puede intentar adivinar una vez por turno.</translation>
    </message>
    <message>
        <source>After a wrong guess, you must wait for the next lap.</source>
        <translation>Después de fallar, debes esperar a la siguiente vuelta.</translation>
    </message>
    <message>
        <source>{name} played the {card} and heard WAZ! Answers still possible: {count}.</source>
        <translation>{name} jugó el {card} y oyó ¡WAZ! Soluciones aún posibles: {count}.</translation>
    </message>
    <message>
        <source>{name} played the {card} and met silence. Answers still possible: {count}.</source>
        <translation>{name} jugó el {card} y hubo silencio. Soluciones aún posibles: {count}.</translation>
    </message>
    <message>
        <source>Yes or no, her answer helps you most, and only you will see it.</source>
        <translation>Sea sí o no, esa respuesta es la que más te ayuda, y solo tú la verás.</translation>
    </message>
    <message>
        <source>You have heard enough to know the witches already.</source>
        <translation>Ya has oído bastante para saber qué brujas son.</translation>
    </message>
    <message>
        <source>Only these witches fit every answer so far.</source>
        <translation>Solo estas brujas encajan con todas las respuestas.</translation>
    </message>
    <message>
        <source>It could be others, but these fit every answer so far. Be brave!</source>
        <translation>Podrían ser otras, pero estas encajan con todas las respuestas. ¡Atrévete!</translation>
    </message>
    <message>
        <source>It could still be too many others, and a wrong guess helps the Master.</source>
        <translation>Aún podrían ser demasiadas, y fallar ayuda al Maestro.</translation>
    </message>
    <message>
        <source>It lands on Start, so you get an extra question, just for you.</source>
        <translation>Cae en la Salida, así que ganas una pregunta extra, solo para ti.</translation>
    </message>
    <message>
        <source>WAZ or silence, this card will tell you the most.</source>
        <translation>Sea WAZ o silencio, esta carta es la que más te dirá.</translation>
    </message>
    <message>
        <source>Another card would tell more, but it would help the others too.</source>
        <translation>Otra carta diría más, pero también ayudaría a los demás.</translation>
    </message>
    <message>
        <source>No card can tell you anything new, and this one does the least harm.</source>
        <translation>Ninguna carta te dirá nada nuevo, y esta es la que menos perjudica.</translation>
    </message>
    <message>
        <source>It lands on Start, so the team gets an extra question.</source>
        <translation>Cae en la Salida, así que el equipo tiene una pregunta extra.</translation>
    </message>
    <message>
        <source>Yes or no, this answer helps the team most.</source>
        <translation>Sea sí o no, esta respuesta es la que más ayuda al equipo.</translation>
    </message>
    <message>
        <source>Another card would tell more now, but this one is better for later.</source>
        <translation>Otra carta diría más ahora, pero esta es mejor para después.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Con cualquier carta ganaría el Maestro. ¡Adivina ya!</translation>
    </message>
    <message>
        <source>The next player can guess first.</source>
        <translation>El siguiente jugador puede adivinar primero.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>¡Tienen que ser estas brujas!</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>¡Última oportunidad! ¡Ánimo!</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>¡Ya sabemos bastante!</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>¡Averigüemos más!</translation>
    </message>
    <message>
        <source>Let&apos;s move on!</source>
        <translation>¡Sigamos!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Aún no lo tenemos claro.</translation>
    </message>
    <message>
        <source>{name} asked about witch {witch}, and everybody heard yes.</source>
        <translation>{name} preguntó por la bruja {witch} y todos oyeron que sí.</translation>
    </message>
    <message>
        <source>{name} asked about witch {witch}, and everybody heard no.</source>
        <translation>{name} preguntó por la bruja {witch} y todos oyeron que no.</translation>
    </message>
    <message>
        <source>{name} guessed right, and the team scored 5 points.</source>
        <translation>{name} acertó y el equipo ganó 5 puntos.</translation>
    </message>
    <message>
        <source>{name} guessed right, but it was too early to win.</source>
        <translation>{name} acertó, pero era pronto para ganar.</translation>
    </message>
    <message>
        <source>{name} heard WAZ, and that point won the game.</source>
        <translation>{name} oyó WAZ y ese punto ganó la partida.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Con &quot;together&quot; en &quot;{level}&quot;, la opción &quot;{name}&quot; solo puede ser {value}.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; cannot name a permanent Master, who plays no cards.</source>
        <translation>&quot;little_ones&quot; no puede nombrar a un Maestro fijo, que no juega cartas.</translation>
    </message>
    <message>
        <source>{name} had a hunch, and let the next player guess first.</source>
        <translation>{name} tenía una corazonada y dejó adivinar primero al siguiente.</translation>
    </message>
    <message>
        <source>The guess was wrong, which gave {master} 2 points.</source>
        <translation>Fue un fallo, que dio 2 puntos a {master}.</translation>
    </message>
    <message>
        <source>The card reached Start, and that point won {master} the game.</source>
        <translation>La carta llegó a la Salida, y con ese punto ganó {master}.</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>This guess had already been tried.</source>
        <translation>Eso ya se había probado.</translation>
    </message>
    <message>
        <source>One of these witches had already been ruled out.</source>
        <translation>Una de estas brujas ya estaba descartada.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Estas brujas no encajaban con todas las pistas.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess: %n answers still fitted the clues.</source>
        <translation>
            <numerusform>Era pronto para adivinar: aún encajaba %n respuesta.</numerusform>
            <numerusform>Era pronto para adivinar: aún encajaban %n respuestas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess risked losing the game to the Master.</source>
        <translation>Adivinar así podía darle la partida al Maestro.</translation>
    </message>
    <message>
        <source>It was time to guess: only one answer fitted the clues.</source>
        <translation>Era hora de adivinar: solo encajaba una respuesta.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Esta carta llega a la Salida, así que gana el Maestro.</translation>
    </message>
    <message>
        <source>This card could tell almost nothing new.</source>
        <translation>Esta carta apenas podía decir nada nuevo.</translation>
    </message>
    <message>
        <source>Another card would have told more.</source>
        <translation>Otra carta habría dicho más.</translation>
    </message>
    <message>
        <source>A free question would have told something new.</source>
        <translation>Una pregunta gratis habría dicho algo nuevo.</translation>
    </message>
    <message>
        <source>This question could tell almost nothing new.</source>
        <translation>Esta pregunta apenas podía decir nada nuevo.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Solo estas brujas encajan con todas las pistas.</translation>
    </message>
    <message>
        <source>This card tells the most, WAZ or not.</source>
        <translation>Esta carta es la que más dice, haya WAZ o no.</translation>
    </message>
    <message>
        <source>This card tells a lot, WAZ or not.</source>
        <translation>Esta carta dice mucho, haya WAZ o no.</translation>
    </message>
    <message>
        <source>This card lands on Start, and earns a free question.</source>
        <translation>Esta carta cae en la Salida y da una pregunta gratis.</translation>
    </message>
    <message>
        <source>This question tells the most, yes or no.</source>
        <translation>Esta pregunta es la que más dice, sea sí o no.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>Hoo-hoo! You are Yellow. Here come your cards.</source>
        <translation>¡Uh, uh! Juegas con el amarillo. Aquí llegan tus cartas.</translation>
    </message>
    <message>
        <source>The Master has picked 2 of these 20 witches in secret. Can you find out which?</source>
        <translation>El Maestro ha elegido en secreto 2 de estas 20 brujas. ¿Descubrirás cuáles?</translation>
    </message>
    <message>
        <source>A card jumps round the circle, and asks about the witches it jumps over. Play your 3.</source>
        <translation>Una carta salta por el círculo y pregunta por las brujas que se salta. Juega tu 3.</translation>
    </message>
    <message>
        <source>Let us start with a small jump, over just two witches. Play your 3.</source>
        <translation>Empecemos con un salto pequeño, de solo dos brujas. Juega tu 3.</translation>
    </message>
    <message>
        <source>WAZ! That means yes: a secret witch is among those you jumped over, 1 and 2.</source>
        <translation>WAZ! Eso es un sí: hay una bruja secreta entre las que saltaste, la 1 y la 2.</translation>
    </message>
    <message>
        <source>Pink jumps on from your card. Listen to the answer!</source>
        <translation>Rosa salta desde tu carta. ¡Escucha la respuesta!</translation>
    </message>
    <message>
        <source>No WAZ, only bubbles. So no secret witch is among 4 to 10.</source>
        <translation>Nada de WAZ, solo burbujas. Así que de la 4 a la 10 no hay ninguna bruja secreta.</translation>
    </message>
    <message>
        <source>Silence again: 12 to 20 are out. But each lap gives the Master a point, so be quick!</source>
        <translation>Silencio otra vez: descarta de la 12 a la 20. Pero cada vuelta da un punto al Maestro, ¡date prisa!</translation>
    </message>
    <message>
        <source>Landing on Start lets you ask about one witch in secret. Was it 1 or 2? Ask about 1.</source>
        <translation>Al caer en la Salida puedes preguntar en secreto por una bruja. ¿Era la 1 o la 2? Pregunta por la 1.</translation>
    </message>
    <message>
        <source>The WAZ came from 1 or 2, so that is the best thing to ask. Press witch 1.</source>
        <translation>El WAZ vino de la 1 o de la 2, así que es lo mejor que puedes preguntar. Pulsa la bruja 1.</translation>
    </message>
    <message>
        <source>No card has jumped over 3 or 11. One of those two is the other secret witch.</source>
        <translation>Ninguna carta ha saltado la 3 ni la 11. Una de las dos es la otra bruja secreta.</translation>
    </message>
    <message>
        <source>Pink plays a card, and dares to guess…</source>
        <translation>Rosa juega una carta y se atreve a adivinar…</translation>
    </message>
    <message>
        <source>Right! You score 5. In a real game you would be the next Master, and 21 points win.</source>
        <translation>¡Sí! Ganas 5 puntos. En una partida de verdad ahora harías de Maestro, y se gana con 21.</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>El secreto</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Salta y pregunta</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>The lap</source>
        <translation>La vuelta</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La pregunta</translation>
    </message>
    <message>
        <source>The guess</source>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>You found both witches. You are ready for a real game!</source>
        <translation>Encontraste las dos brujas. ¡Ya puedes jugar de verdad!</translation>
    </message>
    <message>
        <source>It is too soon to guess: you do not know enough yet. Press “Back”.</source>
        <translation>Es pronto para adivinar: aún no sabes bastante. Pulsa «Atrás».</translation>
    </message>
    <message>
        <source>You may guess until the next card is played. But which is it? Better wait.</source>
        <translation>Puedes adivinar hasta que se juegue la próxima carta. Pero ¿cuál es? Mejor espera.</translation>
    </message>
    <message>
        <source>There&apos;s a treat for landing right on Start. Which of your cards does that?</source>
        <translation>Hay premio por caer justo en la Salida. ¿Cuál de tus cartas lo logra?</translation>
    </message>
    <message>
        <source>That one stops short. Count the spaces from the last card to Start.</source>
        <translation>Esa se queda corta. Cuenta las casillas desde la última carta hasta la Salida.</translation>
    </message>
    <message>
        <source>It isn&apos;t 1. So who made the cauldron roar? Keep her in mind!</source>
        <translation>No es la 1. Entonces, ¿por quién rugió el caldero? ¡Recuérdala!</translation>
    </message>
    <message>
        <source>2 and 3 is wrong, so the Master gets 2 points. That&apos;s a clue for you, too.</source>
        <translation>2 y 3 es un fallo, y el Maestro gana 2 puntos. Eso también es una pista para ti.</translation>
    </message>
    <message>
        <source>Now you can work it out! Press “Guess”, and pick both secret witches.</source>
        <translation>¡Ya puedes deducirlo! Pulsa «Adivinar» y elige las dos brujas secretas.</translation>
    </message>
    <message>
        <source>In the classic game, only the latest clue stays on the table. You have to remember the others!</source>
        <translation>En el juego clásico, solo la última pista se queda en la mesa. ¡Las demás tienes que recordarlas!</translation>
    </message>
    <message>
        <source>Think again. Your first card jumped over Agnes and who else? Her partner is Cinder or Kora, and Pink tried Cinder.</source>
        <translation>Piénsalo. Tu primera carta saltó a Agnes ¿y a quién más? La otra es Cinder o Kora, y Rosa probó con Cinder.</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the Master&apos;s witches</source>
        <translation>Encuentra las brujas del Maestro</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Juega una carta</translation>
    </message>
    <message>
        <source>Your card is laid that many spaces on from the marker, the card played last. It asks about the witches between the two: from 4, a 4 lands on 8 and asks about 5, 6 and 7. You take the old marker into your hand.</source>
        <translation>Tu carta avanza tantas casillas como indica, desde el marcador, que es la última carta jugada. Pregunta por las brujas que quedan entre las dos: desde el 4, un 4 cae en el 8 y pregunta por la 5, la 6 y la 7. El marcador anterior pasa a tu mano.</translation>
    </message>
    <message>
        <source>WAZ, or silence</source>
        <translation>WAZ o silencio</translation>
    </message>
    <message>
        <source>The start card</source>
        <translation>La carta de Salida</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master scores 1 point. If yours lands exactly on it, you may also ask about any one witch. Everybody hears which, but only you see the answer.</source>
        <translation>Cada vez que una carta llega a la Salida o la pasa, el Maestro gana 1 punto. Si la tuya cae justo en ella, puedes además preguntar por una bruja cualquiera. Todos oyen por cuál, pero solo tú ves la respuesta.</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Adivina</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>La victoria</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>Criterios de esta edición</translation>
    </message>
    <message>
        <source>The witches lie clockwise in the order of their numbers.</source>
        <translation>Las brujas se colocan por orden de número, en el sentido del reloj.</translation>
    </message>
    <message>
        <source>There are three movement cards each of 6 and 7, and two each of 3, 4, 5, 8, 9 and 10.</source>
        <translation>Hay tres cartas de movimiento del 6 y tres del 7, y dos de cada una del 3, 4, 5, 8, 9 y 10.</translation>
    </message>
    <message>
        <source>The witch of a private question is named aloud, and the answer is yes or no.</source>
        <translation>La bruja de una pregunta secreta se nombra en voz alta, y la respuesta es sí o no.</translation>
    </message>
    <message>
        <source>You may guess before your card or after it. After a wrong guess before it, you still play.</source>
        <translation>Puedes adivinar antes o después de tu carta. Si fallas antes, la juegas igualmente.</translation>
    </message>
    <message>
        <source>The Master secretly chooses {count} of the twenty witches. The others take turns to work out which. The Master has no turns: he only answers.</source>
        <translation>El Maestro elige en secreto {count} de las veinte brujas. Los demás, por turnos, averiguan cuáles. El Maestro no tiene turnos: solo responde.</translation>
    </message>
    <message>
        <source>If at least one chosen witch is among them, the cauldron roars WAZ! If none is, it only bubbles.</source>
        <translation>Si entre ellas hay al menos una bruja elegida, el caldero ruge ¡WAZ! Si no, solo burbujea.</translation>
    </message>
    <message>
        <source>Once in your turn, before your card or until the next player moves, you may name all the chosen witches. If you are right, you score 5 points and a new round begins. If not, the Master scores 2, and nobody learns which part was wrong.</source>
        <translation>Una vez por turno, antes de tu carta o hasta que juegue el siguiente, puedes nombrar todas las brujas elegidas. Si aciertas, ganas 5 puntos y empieza otra ronda. Si no, el Maestro gana 2 y nadie sabe qué parte falló.</translation>
    </message>
    <message>
        <source>The cones count points round the circle. The first to reach {count} wins at once.</source>
        <translation>Los conos cuentan los puntos alrededor del círculo. Quien llegue primero a {count} gana al instante.</translation>
    </message>
    <message numerus="yes">
        <source>Each player but the Master holds %n cards.</source>
        <translation>
            <numerusform>Todos menos el Maestro tienen %n carta.</numerusform>
            <numerusform>Todos menos el Maestro tienen %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz stays the Master all game. Beat him to the finish!</source>
        <translation>El viejo Baraz es el Maestro toda la partida. ¡Llega antes que él!</translation>
    </message>
    <message>
        <source>Remember well: only the latest answer stays on the table.</source>
        <translation>Recuerda bien: solo la última respuesta queda en la mesa.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives his cards to the old one. The marker goes back to Start, and the player on his left begins.</source>
        <translation>Quien acierta es el nuevo Maestro y da sus cartas al anterior. El marcador vuelve a la Salida y empieza el jugador de su izquierda.</translation>
    </message>
    <message>
        <source>After a right guess, the marker goes back to Start.</source>
        <translation>Tras un acierto, el marcador vuelve a la Salida.</translation>
    </message>
    <message>
        <source>Hands are open: everybody&apos;s cards are under their name.</source>
        <translation>Se juega con las cartas a la vista: están debajo de cada nombre.</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own, and isn&apos;t in the printed rules. Old Baraz is the Master. You share one cone, and win or lose together. Talk it over!</source>
        <translation>Este modo es propio de esta edición y no está en las reglas impresas. El viejo Baraz es el Maestro. Compartís un cono y ganáis o perdéis juntos. ¡Habladlo!</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz scores 1 point. If yours lands exactly on it, you may also ask about any one witch. Everybody sees the answer.</source>
        <translation>Cuando una carta llega a la Salida o la pasa, el viejo Baraz gana 1 punto. Si la tuya cae justo en ella, puedes además preguntar por una bruja. Todos ven la respuesta.</translation>
    </message>
    <message>
        <source>Once in your turn, you may guess all the secret witches. If you&apos;re right, the team scores 5 points and Old Baraz hides new witches. If not, he scores 2.</source>
        <translation>Una vez por turno puedes adivinar todas las brujas secretas. Si aciertas, el equipo gana 5 puntos y el viejo Baraz esconde otras. Si no, él gana 2.</translation>
    </message>
    <message>
        <source>The flag stands at {count}. If your cone gets there before Old Baraz&apos;s, you all win.</source>
        <translation>La bandera está en el {count}. Si vuestro cono llega antes que el del viejo Baraz, ganáis todos.</translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. It moves 1 point for each WAZ that their card gets.</source>
        <translation>El cono de un peque lleva una estrella. Avanza 1 punto por cada WAZ que reciba su carta.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Un peque no puede ganar hasta que los demás hayan jugado dos turnos.</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches it holds.</source>
        <translation>Cada pista dice cuántas brujas secretas tiene exactamente.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message>
        <source>Two witches</source>
        <translation>Dos brujas</translation>
    </message>
    <message>
        <source>Three witches (hard)</source>
        <translation>Tres brujas (difícil)</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>The Master hides</source>
        <translation>El Maestro esconde</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Se gana con</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Nada de adivinar a lo loco</translation>
    </message>
    <message>
        <source>After a wrong guess, you may not guess again until the next lap.</source>
        <translation>Si fallas, no puedes volver a adivinar hasta la siguiente vuelta.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Libreta</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <translation>Viejo Baraz</translation>
    </message>
    <message>
        <source>Who is the first Master?</source>
        <translation>¿Quién empieza de Maestro?</translation>
    </message>
    <message>
        <source>The app will be the Master all game: beat it to the finish.</source>
        <translation>La aplicación será el Maestro toda la partida: llega antes a la meta.</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Os turnáis como Maestro.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Gana quien llegue a 10 puntos.</translation>
    </message>
    <message>
        <source>A flag marks the finish.</source>
        <translation>Una bandera marca la meta.</translation>
    </message>
    <message>
        <source>The round&apos;s answers are drawn on the circle, and you can mark cards.</source>
        <translation>Las respuestas de la ronda se dibujan en el círculo, y puedes marcar cartas.</translation>
    </message>
    <message>
        <source>A hint remembers every clue, and picks a card or a guess.</source>
        <translation>Un consejo recuerda todas las pistas y te dice qué carta jugar o qué adivinar.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Todos contra Baraz</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Un solo cono: sois un equipo.</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>Wrong!</source>
        <translation>¡Fallo!</translation>
    </message>
    <message>
        <source>Play card {number}.</source>
        <translation>Juega la carta {number}.</translation>
    </message>
    <message>
        <source>Pick {witches}.</source>
        <translation>Elige a {witches}.</translation>
    </message>
    <message>
        <source>Ask about {witch}.</source>
        <translation>Pregunta por {witch}.</translation>
    </message>
    <message>
        <source>Ask nothing.</source>
        <translation>No preguntes nada.</translation>
    </message>
    <message>
        <source>Is a chosen witch among {span}?</source>
        <translation>¿Hay alguna elegida en el tramo {span}?</translation>
    </message>
    <message>
        <source>Is {witch} one of the chosen?</source>
        <translation>¿Es {witch} una de las elegidas?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, ¡pulsa el caldero!</translation>
    </message>
    <message>
        <source>The cauldron. Press to answer.</source>
        <translation>El caldero. Púlsalo para responder.</translation>
    </message>
    <message>
        <source>The cards are shuffled.</source>
        <translation>Se barajan las cartas.</translation>
    </message>
    <message>
        <source>{name}, you landed on Start! Ask in private about any one witch.</source>
        <translation>{name}, ¡caíste en la Salida! Pregunta en secreto por una bruja.</translation>
    </message>
    <message>
        <source>Ask nothing</source>
        <translation>No preguntar</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>To name witches, press “Guess” first.</source>
        <translation>Para nombrar brujas, pulsa antes «Adivinar».</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>{score} de {goal} pts.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Name them</source>
        <translation>Nombrarlas</translation>
    </message>
    <message>
        <source>The Master is about to choose the witches.</source>
        <translation>El Maestro va a elegir las brujas.</translation>
    </message>
    <message>
        <source>{name}, you are the Master. Choose {count} witches.</source>
        <translation>{name}, te toca ser el Maestro. Elige {count}&#xa0;brujas.</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Choose in secret”.</source>
        <translation>¡Todos están mirando! Pulsa «Elegir en secreto».</translation>
    </message>
    <message>
        <source>Choose in secret</source>
        <translation>Elegir en secreto</translation>
    </message>
    <message>
        <source>Let the cauldron choose</source>
        <translation>Que elija el caldero</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Esconderlas</translation>
    </message>
    <message>
        <source>{name}, pick {count} witches. A wrong guess gives the Master 2 points.</source>
        <translation>{name}, elige {count} brujas. Si fallas, el Maestro gana 2 puntos.</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>A lap!</source>
        <translation>¡Vuelta!</translation>
    </message>
    <message>
        <source>Card {number}, {count} in hand.</source>
        <translation>Carta {number}, {count} en la mano.</translation>
    </message>
    <message>
        <source>{witch}, picked</source>
        <translation>{witch}, marcada</translation>
    </message>
    <message>
        <source>{space}. The marker, card {number}, lies here.</source>
        <translation>{space}. Aquí está el marcador, la carta {number}.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} a {last}</translation>
    </message>
    <message>
        <source>WAZ! A chosen witch is among {span}.</source>
        <translation>WAZ! Hay una elegida en el tramo {span}.</translation>
    </message>
    <message>
        <source>Silence. No chosen witch is among {span}.</source>
        <translation>Silencio. No hay ninguna elegida en el tramo {span}.</translation>
    </message>
    <message>
        <source>Asks about {span}.</source>
        <translation>Pregunta por el tramo {span}.</translation>
    </message>
    <message>
        <source>A lap: 1 point for the Master.</source>
        <translation>Vuelta: 1 punto para el Maestro.</translation>
    </message>
    <message>
        <source>Lands on Start: a private question for you!</source>
        <translation>Cae en la Salida: ¡tienes una pregunta secreta!</translation>
    </message>
    <message>
        <source>Right: 5 points for you.</source>
        <translation>Acierto: 5&#xa0;puntos para ti.</translation>
    </message>
    <message>
        <source>Wrong: 2 points for the Master.</source>
        <translation>Fallo: 2&#xa0;puntos para el Maestro.</translation>
    </message>
    <message>
        <source>WAZ: {list}</source>
        <translation>WAZ: {list}</translation>
    </message>
    <message>
        <source>{name} names {witches}.</source>
        <translation>{name} nombra a {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Se reparten las cartas.</translation>
    </message>
    <message>
        <source>The witches are chosen. The hunt begins!</source>
        <translation>Las brujas están elegidas. ¡Empieza la búsqueda!</translation>
    </message>
    <message>
        <source>{name} plays {card} and asks about {span}.</source>
        <translation>{name} juega un {card} y pregunta por el tramo {span}.</translation>
    </message>
    <message>
        <source>A lap is complete.</source>
        <translation>Se completa una vuelta.</translation>
    </message>
    <message numerus="yes">
        <source>{name} scores %n points and now has {total}.</source>
        <translation>
            <numerusform>{name} gana %n punto y ya tiene {total}.</numerusform>
            <numerusform>{name} gana %n puntos y ya tiene {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} asks in private about {witch}.</source>
        <translation>{name} pregunta en secreto por {witch}.</translation>
    </message>
    <message>
        <source>Right! It was {witches}.</source>
        <translation>¡Acierto! Eran {witches}.</translation>
    </message>
    <message>
        <source>Wrong! At least one of {witches} was not chosen.</source>
        <translation>¡Fallo! Entre {witches} hay al menos una no elegida.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and {old} takes the cards.</source>
        <translation>{name} es ahora el Maestro, y {old} recibe las cartas.</translation>
    </message>
    <message>
        <source>Nobody found…</source>
        <translation>Nadie encontró a…</translation>
    </message>
    <message>
        <source>Master&apos;s witches</source>
        <translation>Sus brujas</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Adelantar</translation>
    </message>
    <message>
        <source>Your hidden witches.</source>
        <translation>Tus brujas ocultas.</translation>
    </message>
    <message>
        <source>Show the answers once</source>
        <translation>Ver las respuestas</translation>
    </message>
    <message>
        <source>Have a good look! Each string of beads is a WAZ, and crossed witches are out.</source>
        <translation>¡Mirad bien! Cada collar es un WAZ, y las brujas tachadas no son.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, marcada con estrella</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, marcada con cruz</translation>
    </message>
    <message>
        <source>{name}, secretly pick the {count} witches that the others must find.</source>
        <translation>{name}, elige en secreto las {count} brujas que los demás deben encontrar.</translation>
    </message>
    <message>
        <source>{name}, pick {count} witches. If you are wrong, the Master wins!</source>
        <translation>{name}, elige {count} brujas. ¡Si fallas, gana el Maestro!</translation>
    </message>
    <message>
        <source>Do not guess yet.</source>
        <translation>No adivines aún.</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <translation>{name}: adivinar</translation>
    </message>
    <message>
        <source>No guess until the lap</source>
        <translation>No adivina hasta la vuelta</translation>
    </message>
    <message>
        <source>A lap: the Master wins!</source>
        <translation>Una vuelta: ¡gana el Maestro!</translation>
    </message>
    <message>
        <source>Right: you win!</source>
        <translation>Acierto: ¡ganas!</translation>
    </message>
    <message>
        <source>Wrong: the Master wins!</source>
        <translation>Fallo: ¡gana el Maestro!</translation>
    </message>
    <message numerus="yes">
        <source>%n points from winning!</source>
        <translation>
            <numerusform>¡A %n punto de ganar!</numerusform>
            <numerusform>¡A %n puntos de ganar!</numerusform>
        </translation>
    </message>
    <message>
        <source>You guessed wrong: no guessing until the next lap.</source>
        <translation>Fallaste: no puedes adivinar hasta la próxima vuelta.</translation>
    </message>
    <message>
        <source>You have had your guess for this turn.</source>
        <translation>Ya has adivinado en este turno.</translation>
    </message>
    <message>
        <source>WAZ! means that at least one of them is chosen.</source>
        <translation>¡WAZ! significa que al menos una es elegida.</translation>
    </message>
    <message>
        <source>Not chosen: {list}</source>
        <translation>No elegidas: {list}</translation>
    </message>
    <message>
        <source>Chosen: {list}</source>
        <translation>Elegidas: {list}</translation>
    </message>
    <message numerus="yes">
        <source>The Master hides %n witches. A card asks about the witches that it jumps over.</source>
        <translation>
            <numerusform>El Maestro oculta %n bruja. Una carta pregunta por las brujas que salta.</numerusform>
            <numerusform>El Maestro oculta %n brujas. Una carta pregunta por las brujas que salta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each string of beads is a WAZ. Press a witch for a star or a cross of your own.</source>
        <translation>Cada collar es un WAZ. Pulsa una bruja para ponerle tu estrella o tu cruz.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, juega una carta.</translation>
    </message>
    <message>
        <source>Wrong pairs: {list}</source>
        <translation>Parejas falladas: {list}</translation>
    </message>
    <message>
        <source>Wrong trios: {list}</source>
        <translation>Tríos fallados: {list}</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>¡Última oportunidad, {name}! Adivina.</translation>
    </message>
    <message>
        <source>{name}, ask about any one witch!</source>
        <translation>¡{name}, pregunta por una bruja!</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, ¿quieres adivinar?</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 por un WAZ</translation>
    </message>
    <message>
        <source>Lands on Start: an extra question!</source>
        <translation>Cae en la Salida: ¡una pregunta extra!</translation>
    </message>
    <message>
        <source>Right: 5 points for the team.</source>
        <translation>Acierto: 5 puntos para el equipo.</translation>
    </message>
    <message numerus="yes">
        <source>He needs only %n more points!</source>
        <translation>
            <numerusform>¡Solo le falta %n punto!</numerusform>
            <numerusform>¡Solo le faltan %n puntos!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} scores 1 point for each card that gets a WAZ.</source>
        <translation>{name} gana 1 punto por cada carta que reciba un WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz hides %n witches.</source>
        <translation>
            <numerusform>El viejo Baraz esconde %n bruja.</numerusform>
            <numerusform>El viejo Baraz esconde %n brujas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>He starts %n points ahead.</source>
        <translation>
            <numerusform>Sale con %n punto de ventaja.</numerusform>
            <numerusform>Sale con %n puntos de ventaja.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Las pistas quedan a la vista.</translation>
    </message>
    <message>
        <source>You must remember the clues.</source>
        <translation>Hay que recordar las pistas.</translation>
    </message>
    <message numerus="yes">
        <source>He was %n points from the flag.</source>
        <translation>
            <numerusform>Le faltó %n punto para la bandera.</numerusform>
            <numerusform>Le faltaron %n puntos para la bandera.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>¡El viejo Baraz ha perdido!</translation>
    </message>
    <message numerus="yes">
        <source>You were %n right guesses from the flag.</source>
        <translation>
            <numerusform>Faltó %n acierto para la bandera.</numerusform>
            <numerusform>Faltaron %n aciertos para la bandera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz got there first this time.</source>
        <translation>Esta vez llegó antes el viejo Baraz.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>¡Habladlo! Llevad vuestro cono a la bandera antes que el viejo Baraz.</translation>
    </message>
    <message numerus="yes">
        <source>The team scores %n points and now has {total}.</source>
        <translation>
            <numerusform>El equipo gana %n punto y ya tiene {total}.</numerusform>
            <numerusform>El equipo gana %n puntos y ya tiene {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} waits until everybody has had two turns.</source>
        <translation>{name} espera a que todos hayan jugado dos turnos.</translation>
    </message>
    <message>
        <source>Yes! {witch} is a secret witch.</source>
        <translation>¡Sí! {witch} es una bruja secreta.</translation>
    </message>
    <message>
        <source>No, {witch} isn&apos;t a secret witch.</source>
        <translation>No, {witch} no es una bruja secreta.</translation>
    </message>
    <message>
        <source>{friend} has a hunch. {name}, guess or play a card.</source>
        <translation>{friend} tiene una corazonada. {name}, adivina o juega una carta.</translation>
    </message>
    <message>
        <source>{name}, guess or play a card.</source>
        <translation>{name}, adivina o juega una carta.</translation>
    </message>
    <message>
        <source>Show the hunch</source>
        <translation>Ver la corazonada</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <translation>¡{count} WAZ!</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n secret witches are among {span}.</source>
        <translation>
            <numerusform>¡WAZ! Hay justo %n bruja secreta en {span}.</numerusform>
            <numerusform>¡WAZ! Hay justo %n brujas secretas en {span}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} chose {witches}.</source>
        <translation>{name} eligió a {witches}.</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, descartada</translation>
    </message>
    <message>
        <source>{witch}, chosen</source>
        <translation>{witch}, elegida</translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told yes.</source>
        <translation>{name} preguntó en secreto por {witch}, y la respuesta fue sí.</translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told no.</source>
        <translation>{name} preguntó en secreto por {witch}, y la respuesta fue no.</translation>
    </message>
    <message numerus="yes">
        <source>%n answers left</source>
        <translation>
            <numerusform>queda %n solución</numerusform>
            <numerusform>quedan %n soluciones</numerusform>
        </translation>
    </message>
    <message>
        <source>No question</source>
        <translation>Sin preguntar</translation>
    </message>
    <message>
        <source>No guess</source>
        <translation>Sin adivinar</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Guardar una copia de la partida</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}.</source>
        <translation>No se pudo guardar {file}: {cause}.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>{file} cannot be opened.</source>
        <translation>No se puede abrir {file}.</translation>
    </message>
    <message>
        <source>Open it up to move {number}</source>
        <translation>Abrir hasta la jugada {number}</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Cada jugada queda guardada. No hay prisa.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. Play on, or use Save As to keep it elsewhere.</source>
        <translation>Esta partida no se está guardando: {cause}. Sigue jugando o usa «Guardar como» para guardarla en otro sitio.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>See what happened</source>
        <translation>Ver qué pasó</translation>
    </message>
    <message>
        <source>No program opened the log. It is at {path}</source>
        <translation>Ningún programa abrió el registro. Está en {path}</translation>
    </message>
    <message>
        <source>The latest moves could not be saved: {cause}.</source>
        <translation>No se pudieron guardar las últimas jugadas: {cause}.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro sitio…</translation>
    </message>
    <message>
        <source>Leave without them</source>
        <translation>Salir sin ellas</translation>
    </message>
    <message>
        <source>Sorry, something went wrong in the app. The log in the Help menu has the details.</source>
        <translation>Lo sentimos, algo falló en la aplicación. Los detalles están en el registro, en el menú Ayuda.</translation>
    </message>
    <message>
        <source>The settings could not be saved: {cause}.</source>
        <translation>No se pudieron guardar los ajustes: {cause}.</translation>
    </message>
    <message>
        <source>{file} exists already. Replace it?</source>
        <translation>{file} ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>That game has been taken up in another window, or deleted.</source>
        <translation>Esa partida se ha retomado en otra ventana o se ha borrado.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar copia…</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes to players and stars are lost.</source>
        <translation>Si sales ahora, se perderán los últimos cambios de jugadores y estrellas.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
</context>
</TS>
