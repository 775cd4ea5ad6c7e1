<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It&apos;s built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Versión {version}. Esta es una edición no oficial de tres juegos de mesa, con ilustraciones y sonidos propios. Está hecha con Qt y PySide6, que se usan bajo la licencia GNU LGPL, versión 3.</translation>
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation>Licencias de código abierto</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Juego limpio</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Se quedó hasta el final.</translation>
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Buena compañía</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Animó la partida.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Gran promesa</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Puede ganar la próxima.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Corazón valiente</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Lo intentó con ganas.</translation>
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Futura estrella</translation>
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Mejora en cada partida.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Visita de honor</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Sin ti no sería lo mismo.</translation>
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Vista de águila</translation>
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Nunca falló un despegue.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Codos de acero</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Empujó a %n bruja.</numerusform>
            <numerusform>Empujó a %n brujas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Siempre en pie</translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Recibió %n empujón y siguió bailando.</numerusform>
            <numerusform>Recibió %n empujones y siguió bailando.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Corazón de oro</translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Llevó a casa %n bruja ajena.</numerusform>
            <numerusform>Llevó a casa %n brujas ajenas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Dado de la suerte</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Le salió %n seis.</numerusform>
            <numerusform>Le salieron %n seises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Superespía</translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Espió a %n bruja.</numerusform>
            <numerusform>Espió a %n brujas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pies ligeros</translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Bailó %n casilla.</numerusform>
            <numerusform>Bailó %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>El mayor pegote</translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Hizo un pegote de %n imán.</numerusform>
            <numerusform>Hizo un pegote de %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Nervios de acero</translation>
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>No hizo ni un pegote.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Con calzador</translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Encontró sitio junto a %n imán.</numerusform>
            <numerusform>Encontró sitio entre %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>La mejor racha</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Colocó %n imán sin hacer pegotes.</numerusform>
            <numerusform>Colocó %n imanes seguidos sin pegotes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Todo un imán</translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Se llevó %n imán.</numerusform>
            <numerusform>Se llevó %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Buen ojo</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Colocó bien %n imán.</numerusform>
            <numerusform>Colocó bien %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Infalible</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Acertó en cada intento.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Mente maestra</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ganó %n punto como Maestro.</numerusform>
            <numerusform>Ganó %n puntos como Maestro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Detective</translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Acertó %n vez.</numerusform>
            <numerusform>Acertó %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Caldero ruidoso</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Hizo rugir al caldero %n vez.</numerusform>
            <numerusform>Hizo rugir al caldero %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Sin miedo</translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Intentó adivinar %n vez.</numerusform>
            <numerusform>Intentó adivinar %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Entre susurros</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Hizo %n pregunta en secreto.</numerusform>
            <numerusform>Hizo %n preguntas en secreto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pura curiosidad</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Preguntó al caldero %n vez.</numerusform>
            <numerusform>Preguntó al caldero %n veces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You&apos;ve earned this badge.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ya tienes esta insignia.</translation>
    </message>
    <message>
        <source>You haven&apos;t earned this badge yet.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Aún no tienes esta insignia.</translation>
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Insignias: {earned} de {count}</translation>
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Insignias por ganar</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge&apos;s title. A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Nueva insignia: {badge}</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Memoria de elefante</translation>
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Lleva cuatro brujas a casa en una partida sin fallar ningún despegue.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>¡Abrid paso!</translation>
    </message>
    <message>
        <source>Shove other players&apos; witches five times in one game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Empuja cinco veces a brujas de otros en una partida.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Pulso firme</translation>
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Coloca ocho imanes seguidos sin hacer pegotes.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>¡Menudo clac!</translation>
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Haz un pegote de cinco imanes.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Telepatía</translation>
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Adivina las brujas secretas en los ocho primeros turnos de una ronda.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Astucia maestra</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gana ocho puntos como Maestro en una ronda.</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Trotamundos</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gana 25 estrellas.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Cazaestrellas</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gana 120 estrellas.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>En la cima</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gana a tu rival en el Brocken.</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Primera victoria</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gana una partida.</translation>
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Mesa llena</translation>
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Termina una partida de seis jugadores.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gana en los tres juegos.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Triplete</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gana tres partidas seguidas.</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>La copa</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gana una noche de juegos.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Tumbagigantes</translation>
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Gana al ordenador en nivel experto.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{page} de {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Página siguiente</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Rosa</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Done</source>
        <extracomment>Closes the controller&apos;s keyboard.</extracomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Your secret is safe. Tell the others they can look again.</source>
        <translation>Tu secreto está a salvo. Diles a los demás que ya pueden mirar.</translation>
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation>¡Ya podéis mirar!</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>Solo para ti</translation>
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation>Solo puede mirar {name}</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Los demás, no miréis, por favor.</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Ver u ocultar</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Mantén para ver</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Nadie más mira</translation>
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller&apos;s buttons.</extracomment>
        <translation>Mantén pulsado {select} para ver. Luego pulsa {back}.</translation>
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation>Mantén pulsado el ojo para ver. Luego pulsa la marca de visto.</translation>
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation>Tu lector de pantalla dirá el secreto en voz alta. Usa auriculares.</translation>
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation>¡Secreto! Solo puede mirar {name}.</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this move?</source>
        <translation>¿Y si pruebas esta jugada?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation>Tu bruja está esperando: sácala primero.</translation>
    </message>
    <message>
        <source>When you roll a 6, a neutral witch comes in. This colour is best for you.</source>
        <translation>Con un 6 sale una bruja neutral. Esta es la que más te conviene.</translation>
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation>¡Esta bruja es tuya y llega a tu risco!</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff. Take off there, and she counts for you.</source>
        <translation>Esta bruja es del color de ese risco. Despega desde ahí y contará para ti.</translation>
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation>Ninguna jugada ayuda mucho. Mejor espía a esta bruja.</translation>
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation>Así empujas a tu propia bruja hacia atrás y la dejas cerca de tu risco.</translation>
    </message>
    <message>
        <source>This move shoves a rival&apos;s witch away from her cliff.</source>
        <translation>Con este empujón, alejas de su risco a una bruja rival.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her past her cliff, so she has to go all the way round again!</source>
        <translation>Esta bruja no es tuya. ¡Haz que se pase de su risco y tendrá que dar otra vuelta!</translation>
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation>Esta bruja es tuya y quizá despegue en el próximo turno.</translation>
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation>Esta bruja es tuya. Acércala a tu risco.</translation>
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation>Esta bruja es neutral. Puede despegar desde su risco.</translation>
    </message>
    <message>
        <source>There&apos;s no good move right now. This move does the least harm.</source>
        <translation>No hay ninguna jugada buena. Esta es la menos mala.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her, so your own witches can stay on good spaces.</source>
        <translation>Esta bruja no es tuya. Muévela, y las tuyas seguirán en buenas casillas.</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she&apos;ll get home.</source>
        <translation>Esta bruja es del color de ese risco, así que llegará a casa.</translation>
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. Taking off is worth the risk.</source>
        <translation>Esta bruja quizá sea del color de ese risco. Vale la pena arriesgarse a despegar.</translation>
    </message>
    <message>
        <source>A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps.</source>
        <translation>Si espías, el amanecer solo se acerca un paso. Si te equivocas de risco al despegar, se acerca cuatro.</translation>
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation>Este empujón deja a una bruja cerca de su risco.</translation>
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation>Esta bruja puede llegar a su risco en el próximo turno.</translation>
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation>Con esta tirada, esta bruja se acerca mucho a su risco.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>¡Esta bruja quiere bailar!</translation>
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation>¡Esta bruja puede despegar!</translation>
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation>¡Esta bruja se acerca a casa!</translation>
    </message>
    <message>
        <source>Let&apos;s peek at this witch!</source>
        <translation>¡Vamos a espiar a esta bruja!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Las otras brujas pueden esperar.</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>Todas las brujas son iguales. ¿Cuáles son las tuyas?</translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>A {name} le sale un {die}.</translation>
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation>{name} saca una bruja.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} mueve una bruja.</translation>
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation>Una bruja se pasa de su risco.</translation>
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation>{name} empuja a una bruja.</translation>
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation>¡{name} lleva una bruja a casa!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation>¡{name} lleva a casa la última bruja y gana!</translation>
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets that witch as a gift!</source>
        <translation>{name} se equivoca de bruja al despegar. ¡Se la regala a {other}!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation>¡{name} lleva a casa la última bruja antes del amanecer!</translation>
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation>Una bruja despega en el risco equivocado y el amanecer se acerca.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} espía a una bruja.</translation>
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation>{name} usa un recordatorio.</translation>
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation>Todas las brujas enseñan su color.</translation>
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation>{name} mueve su propia bruja.</translation>
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation>{name} hace que su propia bruja se pase del risco.</translation>
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation>{name} empuja a su propia bruja.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch.</source>
        <translation>{name} mueve una bruja rival.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch past her cliff.</source>
        <translation>{name} hace que una bruja rival se pase del risco.</translation>
    </message>
    <message>
        <source>{name} shoves a rival&apos;s witch back.</source>
        <translation>{name} empuja a una bruja rival.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation>{name} mueve una bruja neutral.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation>{name} hace que una bruja neutral se pase del risco.</translation>
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation>{name} empuja a una bruja neutral.</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Primero tira el dado.</translation>
    </message>
    <message>
        <source>You&apos;ve already rolled.</source>
        <translation>Ya has tirado.</translation>
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation>Primero saca tu bruja.</translation>
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation>Te ha salido un 6: saca una bruja neutral.</translation>
    </message>
    <message>
        <source>You can&apos;t bring in a witch of that colour.</source>
        <translation>No puedes sacar una bruja de ese color.</translation>
    </message>
    <message>
        <source>There&apos;s no witch on that space.</source>
        <translation>En esa casilla no hay ninguna bruja.</translation>
    </message>
    <message>
        <source>You can&apos;t take off from that cliff.</source>
        <translation>No puedes despegar desde ese risco.</translation>
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation>Con esa tirada no llegas a ese risco.</translation>
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation>Solo puedes espiar con un 6.</translation>
    </message>
    <message>
        <source>That witch is on her shield, so you can&apos;t move her.</source>
        <translation>Esa bruja está en su escudo: no puedes moverla.</translation>
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation>Nadie puede despegar hasta que todos hayan jugado dos turnos.</translation>
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation>{count} (clásico)</translation>
    </message>
    <message>
        <source>Witches per player</source>
        <translation>Brujas por jugador</translation>
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation>Hay menos brujas que recordar.</translation>
    </message>
    <message>
        <source>Show each witch&apos;s colour for longer</source>
        <translation>Ver más tiempo el color de cada bruja</translation>
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation>Las brujas enseñan su color cuatro segundos.</translation>
    </message>
    <message>
        <source>A game for two needs &quot;neutrals&quot;: two different colours that nobody is playing.</source>
        <translation>Una partida de dos necesita &quot;neutrals&quot;: dos colores distintos con los que nadie juegue.</translation>
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation>No te quedan recordatorios.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>Solo las partidas de dos tienen &quot;neutrals&quot;.</translation>
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation>Despegues acertados</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>¡Fíjate dónde caen tus brujas!</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player&apos;s cliff.</extracomment>
        <translation>{home} de {goal} en casa</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Una bruja se mueve en la niebla.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don&apos;t take off.</extracomment>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>A button and a rule&apos;s title: see a witch&apos;s colour instead of moving.</extracomment>
        <translation>Espiar</translation>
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
        <source>Move the marked witch.</source>
        <translation>Mueve la bruja marcada.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Tirar el dado</translation>
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation>Sacar todas las brujas</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, tira el dado.</translation>
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation>{name}, tira. ¡Todas a casa antes del amanecer!</translation>
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation>{name}, saca una bruja neutral.</translation>
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation>{name}, saca una bruja.</translation>
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation>{name}, mueve la bruja que quieras.</translation>
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation>{name}, espía o mueve cualquier bruja.</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation>Despegar</translation>
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as &quot;Is she red?&quot;</extracomment>
        <translation>Si es así, despega.</translation>
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation>¿Despegas o avanzas?</translation>
    </message>
    <message>
        <source>She&apos;s the wrong colour. Move on instead?</source>
        <translation>Esta bruja es de otro color. ¿Avanzas?</translation>
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation>Elige a qué bruja espiar.</translation>
    </message>
    <message>
        <source>Show all colours once</source>
        <translation>Ver los colores una vez</translation>
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation>Recordatorio ({count})</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>El dado marca {die}</translation>
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation>una bruja</translation>
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation>puede despegar</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>¡Puede despegar!</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo se gana</translation>
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation>Lleva todas tus brujas a tu risco antes que nadie. Pero todas las brujas son iguales: ¡tienes que recordar cuáles son las tuyas!</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Mueve cualquier bruja</translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. She doesn&apos;t have to be yours. Move a rival&apos;s witch past her cliff, and she has to go all the way round again. You can&apos;t skip your turn.</source>
        <translation>Cuando hayas sacado todas tus brujas, tira y mueve cualquier bruja, sea tuya o no, en el sentido del reloj. Si una bruja rival se pasa de su risco, tendrá que dar otra vuelta. No puedes saltarte el turno.</translation>
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she belongs to another player, she goes to that player&apos;s cliff instead. Your gift could win that player the game!</source>
        <translation>Si con tu tirada una bruja pasa la flecha marrón de tu risco, puedes despegar con ella. Entonces se ve su color. Si es de otro jugador, va al risco de ese jugador. ¡Y tu regalo puede darle la victoria!</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch&apos;s colour instead of moving. The other players see which witch you pick, but not her colour.</source>
        <translation>Con un 6, puedes espiar el color de una bruja en vez de mover. Los demás ven cuál eliges, pero no su color.</translation>
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation>Despegar en equipo</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Conviene saber</translation>
    </message>
    <message>
        <source>• A witch can&apos;t take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation>• Una bruja no puede despegar en la jugada en que sale.
• Despegar nunca es obligatorio.
• Solo puedes espiar si ya has sacado todas tus brujas.
• Tú eliges qué color neutral sale.</translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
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
        <source>Once all your witches are in, roll the die and move any witch clockwise. Don&apos;t move her past her cliff! Here&apos;s a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation>Cuando hayas sacado todas tus brujas, tira y mueve cualquier bruja en el sentido del reloj. ¡Que no se pase de su risco! Un atajo: empuja a una que acabe de salir y retrocederá hacia su risco.</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation>Con un 6, puedes espiar a una bruja en vez de mover. Todos ven su color.</translation>
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation>Saca tus brujas</translation>
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Start counting on the space at your coloured arrow. A 6 doesn&apos;t give you another roll.</source>
        <translation>Tira el dado. Si tienes brujas esperando, debes sacar una. La casilla de la flecha de tu color cuenta como 1. Con un 6 no se vuelve a tirar.</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>El empujón</translation>
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she keeps going back 7 spaces until she lands on a free space.</source>
        <translation>Si caes sobre otra bruja, la empujas. Ella enseña su color a todos y retrocede 7 casillas. Si esa casilla está ocupada, retrocede 7 más, hasta dar con una libre.</translation>
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn&apos;t in the printed rules.</source>
        <translation>Si lleváis todas las brujas a casa antes del amanecer, ganáis todos. Con cada turno, el amanecer se acerca un paso. En el último paso aún podéis ganar. Este modo no viene en las reglas impresas.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation>Antes del amanecer</translation>
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she&apos;s home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation>Podéis despegar en cualquier risco al que lleguéis. Si la bruja es de ese color, ya está en casa. Si no, enseña su color y retrocede 7 casillas. Y el amanecer se acerca 3 pasos más.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. When one of these witches is on a shield, only the little one can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation>Las brujas de los peques no llevan máscara. Si una está en un escudo, solo su peque puede moverla, aunque se la puede empujar. Nadie puede despegar hasta que todos hayan jugado dos turnos.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Los peques</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation>Se añaden dos colores neutrales, con dos brujas cada uno. Con un 6 debes sacar una neutral, si queda alguna. Puedes despegar en tu risco o en uno neutral. Si la bruja es del color del risco, cuenta para ti. Si no, para tu rival.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Dos jugadores</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>Lleva %n bruja a casa para ganar.</numerusform>
            <numerusform>Lleva %n brujas a casa para ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation>Colores neutrales: {colours}</translation>
    </message>
    <message>
        <source>You can&apos;t see the computer&apos;s moves in the fog. Watch the die!</source>
        <translation>La niebla tapa las jugadas del ordenador. ¡Fíjate en el dado!</translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>Tienes %n recordatorio para ver cuáles son tus brujas. No gasta turno.</numerusform>
            <numerusform>Tienes %n recordatorios para ver cuáles son tus brujas. No gastan turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>These witches wear no masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation>Sin máscaras: {colours}</translation>
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation>¿Es tuya esta bruja?</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Ver su color</translation>
    </message>
    <message>
        <source>Press and hold to see the witch&apos;s colour.</source>
        <translation>Mantén pulsado para ver su color.</translation>
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation>¡Estas brujas son tuyas!</translation>
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation>Ninguna de estas brujas es tuya.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>¿Cuáles son tus brujas?</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Ayuda de memoria</translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>%n recordatorio</numerusform>
            <numerusform>%n recordatorios</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player&apos;s witches always show their colour.</extracomment>
        <translation>Sin máscaras</translation>
    </message>
    <message>
        <source>A reminder shows which witches are yours. If your witches wear no masks, everybody can see their colour.</source>
        <translation>Un recordatorio te enseña cuáles son tus brujas. Sin máscaras, todos ven cuáles son.</translation>
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation>Lleva tus brujas a casa.</translation>
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation>Todas las brujas a casa, en equipo.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Un consejo elige una bruja y te explica por qué.</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>¿Quién empieza?</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>Si juegas a solas, llevas tres colores.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Ganáis o perdéis en equipo.</translation>
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks. Nobody else can move those witches off the shields.</source>
        <translation>Ayuda para {names}: sus brujas van sin máscara y nadie más puede moverlas de los escudos.</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation>Con dos jugadores, se añaden cuatro brujas neutrales para despistar.</translation>
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation>{name} elige un color neutral</translation>
    </message>
    <message>
        <source>Two witches of this colour join in. They don&apos;t belong to anybody.</source>
        <translation>Se añaden dos brujas de este color. No son de nadie.</translation>
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation>¡Uy! ¡Un regalo para {name}!</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>¡Uy! ¡No es su risco!</translation>
    </message>
    <message>
        <source>A neutral witch</source>
        <translation>Una bruja neutral</translation>
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation>Es de {name}</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation>Casilla {number}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation>vacía</translation>
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one&apos;s witch is safe.</extracomment>
        <translation>un escudo</translation>
    </message>
    <message>
        <source>The sun is up.</source>
        <translation>Ya ha salido el sol.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>Falta %n paso para el amanecer.</numerusform>
            <numerusform>Faltan %n pasos para el amanecer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>%n bruja aún iba de camino a casa.</numerusform>
            <numerusform>%n brujas aún iban de camino a casa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>El sol ha salido demasiado pronto.</translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>¡Conseguido en el último paso!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>¡Y aún sobraba %n paso!</numerusform>
            <numerusform>¡Y aún sobraban %n pasos!</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>¡Todas en casa antes del amanecer!</translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>Hay %n bruja esperando.</numerusform>
            <numerusform>Hay %n brujas esperando.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation>Llevad cada bruja a su risco antes del amanecer.</translation>
    </message>
    <message>
        <source>Talk about which witch is which! Taking off at the wrong cliff brings dawn 3 extra steps closer.</source>
        <translation>¡Comentad de qué color es cada bruja! Si despegáis en el risco equivocado, el amanecer se acerca 3 pasos más.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>Lleva %n bruja al risco de tu símbolo. ¡Recuerda cuál es la tuya!</numerusform>
            <numerusform>Lleva %n brujas al risco de tu símbolo. ¡Recuerda cuáles son las tuyas!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation>Una bruja neutral cuenta para ti si despegas con ella en el risco de su color.</translation>
    </message>
    <message>
        <source>Only a little one can move their own witch off a shield.</source>
        <translation>Si la bruja de un peque está en un escudo, solo ese peque puede moverla.</translation>
    </message>
    <message>
        <source>You can move any witch. If you roll a 6, you can peek instead.</source>
        <translation>Puedes mover cualquier bruja. Con un 6, puedes espiar en vez de mover.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} tira el dado…</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>¡{name} despega!</translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>¡Empujón! La bruja retrocede %n casilla.</numerusform>
            <numerusform>¡Empujón! La bruja retrocede %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation>¡Se acerca el amanecer!</translation>
    </message>
    <message>
        <source>Everybody, have a good look at the witches!</source>
        <translation>¡Fijaos todos bien!</translation>
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation>¡Uy, no era esa! Se la lleva {name}.</translation>
    </message>
    <message>
        <source>She&apos;s home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation>¡Ya está en casa!</translation>
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation>Sale una bruja y cae en la casilla {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation>{name} mueve una bruja de la casilla {start} a la {to}.</translation>
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation>La bruja que estaba ahí recibe un empujón y retrocede a la casilla {to}.</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation>¡No es su risco! La bruja de la casilla {start} retrocede a la {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation>La bruja de la casilla {start} despega.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation>{name} espía a la bruja de la casilla {at}.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es azul.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es azul.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es celeste.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es celeste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es roja.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es roja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es verde.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es verde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es amarilla.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es amarilla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>Hace %n turno se vio que esta bruja es rosa.</numerusform>
            <numerusform>Hace %n turnos se vio que esta bruja es rosa.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Esta bruja no era del color del risco.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Una bruja podía despegar y ganar la partida.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Una bruja ya podía despegar.</translation>
    </message>
    <message>
        <source>This witch went past her cliff, and had to go all the way round again.</source>
        <translation>Esta bruja se pasó de su risco y tuvo que dar otra vuelta.</translation>
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped that rival.</source>
        <translation>Un rival iba a ganar. Otra jugada lo habría impedido.</translation>
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation>Tras esta jugada, un rival podía despegar con una sola tirada.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Esta jugada empujó hacia atrás a tu propia bruja.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Este empujón alejó a una bruja de su risco.</translation>
    </message>
    <message>
        <source>A different move would have sent a rival&apos;s witch a long way back.</source>
        <translation>Otra jugada habría mandado muy atrás a una bruja rival.</translation>
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation>Un empujón habría dejado a una bruja cerca de su risco.</translation>
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation>Otra jugada habría dejado a una bruja cerca de su risco.</translation>
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation>Esta jugada ayudó más a un rival que a ti.</translation>
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation>Con otra jugada, las brujas habrían llegado antes a casa.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>La bruja correcta, en el risco correcto.</translation>
    </message>
    <message>
        <source>This move stops a rival who was about to win.</source>
        <translation>Esta jugada frena a un rival que iba a ganar.</translation>
    </message>
    <message>
        <source>This move sends a rival&apos;s witch a long way back.</source>
        <translation>Esta jugada manda muy atrás a una bruja rival.</translation>
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation>Este empujón deja a una bruja cerca de su risco.</translation>
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation>Ahora esta bruja puede llegar a su risco con una tirada.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>Esa es la bruja que había que acercar a su risco.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation>¡Uh, uh! Tu color es el amarillo. Para ganar, lleva dos brujas al risco de las estrellas amarillas.</translation>
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation>Pulsa el dado para tirar. Tu primera bruja saldrá a bailar.</translation>
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation>Le toca a {rival}. Ahí viene una bruja rosa.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one&apos;s yours. Keep an eye on her.</source>
        <translation>¡Todas las brujas son iguales! Esta es la tuya. No la pierdas de vista.</translation>
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in before you can move any.</source>
        <translation>Tira otra vez. Antes de mover ninguna bruja, tienes que sacar todas las tuyas.</translation>
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation>Ya bailan tus dos brujas. Ahora empieza lo bueno. ¡Tira el dado!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She&apos;ll land right on another witch.</source>
        <translation>¡Un 4! Pulsa tu bruja. Caerá justo encima de otra.</translation>
    </message>
    <message>
        <source>That witch wouldn&apos;t shove anybody. Press the witch at the big arrow!</source>
        <translation>Esa bruja no empujaría a nadie. ¡Pulsa la de la flecha grande!</translation>
    </message>
    <message>
        <source>That&apos;s a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation>¡Eso es un empujón! La bruja empujada enseña su color y retrocede 7 casillas.</translation>
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don&apos;t belong to anybody.</source>
        <translation>Cuando juegan dos, también hay brujas neutrales. No son de nadie.</translation>
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation>Cuando a alguien le sale un 6, tiene que sacar una bruja neutral. ¡Mira!</translation>
    </message>
    <message>
        <source>It&apos;s your turn. Roll the die!</source>
        <translation>Te toca. ¡Tira el dado!</translation>
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation>¡Un 6! Pulsa la alfombra celeste para sacar una bruja neutral.</translation>
    </message>
    <message>
        <source>In a real game, you can pick either neutral colour. This time, press the light blue rug.</source>
        <translation>En una partida de verdad, eliges entre los dos colores neutrales. Esta vez, pulsa la alfombra celeste.</translation>
    </message>
    <message>
        <source>Round and round the witches go. Let&apos;s skip ahead a few turns…</source>
        <translation>Vueltas y más vueltas. Vamos a saltarnos unos turnos…</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation>Ay, ¿y ahora cuáles son las tuyas? Tira el dado, a ver si sale un 6.</translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation>¡Con un 6 puedes espiar! Pulsa el botón del ojo. Luego, la bruja de la flecha grande.</translation>
    </message>
    <message>
        <source>Who&apos;s that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation>¿Quién anda cerca de tu risco? Pulsa el botón del ojo. Luego, la bruja de la flecha grande.</translation>
    </message>
    <message>
        <source>That witch is yours! And only you saw her colour. Shh…</source>
        <translation>¡Es tuya! Y solo tú has visto su color. Chsss…</translation>
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation>Tu bruja está a 3 casillas de tu risco. ¡Necesitas un 3 o más!</translation>
    </message>
    <message>
        <source>You rolled enough to take off! Press your witch. Then press your cliff.</source>
        <translation>¡Con eso puedes despegar! Pulsa tu bruja. Luego, tu risco.</translation>
    </message>
    <message>
        <source>Don&apos;t miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation>¡Aprovecha! Pulsa la bruja de la flecha grande. Luego, tu risco.</translation>
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation>¡Ya tienes una en casa! Ahora {rival} despega con una bruja neutral en el risco rojo.</translation>
    </message>
    <message>
        <source>That witch was red, like the cliff, so she counts for {rival}. You can take off with neutral witches too!</source>
        <translation>Era roja, como el risco, así que cuenta para {rival}. ¡Tú también puedes despegar con brujas neutrales!</translation>
    </message>
    <message>
        <source>This is a pink witch, and she&apos;s nearly at the pink cliff. Time for a trick!</source>
        <translation>Esta bruja es rosa y está llegando al risco rosa. ¡Vamos a hacer una travesura!</translation>
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation>Puedes mover cualquier bruja, no solo las tuyas. ¡Tira el dado!</translation>
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation>¡Un 5! ¿Qué bruja puedes mover para que {rival} no despegue?</translation>
    </message>
    <message>
        <source>That move won&apos;t stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation>Así no frenas a {rival}. ¡Haz que la bruja rosa se pase de su risco!</translation>
    </message>
    <message>
        <source>Hee-hee! Now the pink witch has to dance all the way round again.</source>
        <translation>¡Ji, ji! Ahora la bruja rosa tiene que dar otra vuelta entera.</translation>
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation>{rival} se ha hecho un lío y cree que esta también es rosa. ¿Lo será?</translation>
    </message>
    <message>
        <source>{rival} takes off with that witch…</source>
        <translation>{rival} despega con ella…</translation>
    </message>
    <message>
        <source>Wrong witch! You get her as a gift. With three or more players, her owner would get her.</source>
        <translation>¡Se ha equivocado de bruja! Te la llevas de regalo. Con tres o más jugadores, sería para su dueño.</translation>
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation>¡A bailar!</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation>El empujón</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Brujas neutrales</translation>
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Espiar</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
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
        <source>Both your witches are home. You&apos;re ready for a real game!</source>
        <translation>Tus dos brujas están en casa. ¡Ya puedes jugar de verdad!</translation>
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¡Vigila a tu bruja!</translation>
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Sale una bruja neutral.</translation>
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¡Empujón!</translation>
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¡Despega!</translation>
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Si tus brujas están en un escudo, solo tú puedes moverlas.</translation>
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa el dado para tirar.</translation>
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa {button} para tirar.</translation>
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¡{name}, tira!</translation>
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa una alfombra que brille para sacar una bruja.</translation>
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Saca una bruja.</translation>
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa una bruja para moverla.</translation>
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Elige una bruja y pulsa {button}.</translation>
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Elige una bruja.</translation>
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Mueve una bruja o pulsa el ojo para espiar.</translation>
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Mueve una bruja o pulsa {button} para espiar.</translation>
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Espía o mueve una bruja.</translation>
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa el risco para despegar, o la casilla que brilla para avanzar.</translation>
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Elige el risco o la casilla que brilla y pulsa {button}.</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Niña</translation>
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Niño</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Bruja</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Abuela</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Leñador</translation>
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Hada</translation>
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Elfo</translation>
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Reina</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Caballero</translation>
    </message>
    <message>
        <source>Pirate</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Pirata</translation>
    </message>
    <message>
        <source>Gnome</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Gnomo</translation>
    </message>
    <message>
        <source>Ghost</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Calabaza</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Erizo</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Trol</translation>
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Diablillo</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Unicornio</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Luna</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Gertie</source>
        <extracomment>A goose, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Gertru</translation>
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o&apos;-the-wisp. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Topín</translation>
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Chitón</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Walpurga</translation>
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Ululú</translation>
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Tizón</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Canela</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Charquito</translation>
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Hollín</translation>
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Aleteo</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn&apos;t exist.</source>
        <translation>Este archivo no existe.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Esto es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {cause}.</source>
        <translation>No se puede leer el archivo: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>El archivo ocupa más de {megabytes} MB.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation>{file} estaba dañado, así que se usa su copia de seguridad. El archivo dañado se conserva como {kept}.</translation>
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation>Faltaba {file}, así que se usa su copia de seguridad.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file&apos;s name, and a sentence about what is wrong with it.</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won&apos;t be saved.</source>
        <translation>{file}: {cause} El archivo se deja como está y los cambios no se guardarán.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}</source>
        <translation>{file} está dañado y no tiene copia de seguridad. Se conserva como {kept}. {cause}</translation>
    </message>
    <message>
        <source>The list of players in this file can&apos;t be read.</source>
        <translation>No se puede leer la lista de jugadores de este archivo.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation>{file} faltaba o estaba dañado, así que se usa su copia de seguridad.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation>{file} está dañado y no tiene copia de seguridad. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Ahora no se pueden leer los jugadores de {file}: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Ahora no se pueden guardar los cambios de jugadores y estrellas: {cause}.</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Los jugadores están guardados, pero ahora no se puede hacer una copia de seguridad: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation>Falta {file} y no hay copia de seguridad. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation>Se están recuperando los jugadores y las victorias a partir de las partidas guardadas.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>otro programa está usando el archivo</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This isn&apos;t Unicode text. If it&apos;s a game, save it as UTF-8.</source>
        <translation>Esto no es texto Unicode. Si es una partida, guárdala como UTF-8.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>El JSON tiene un error en la línea {line}, columna {column}.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>El archivo se corta en la línea {line}.</translation>
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>El JSON tiene más de %n nivel de anidación.</numerusform>
            <numerusform>El JSON tiene más de %n niveles de anidación.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>El archivo tiene demasiados valores o demasiado texto.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; appears twice in one object.</source>
        <translation>La clave &quot;{key}&quot; aparece dos veces en un objeto.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>Un número tiene demasiadas cifras.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; isn&apos;t a usable number.</source>
        <translation>&quot;{field}&quot; no es un número válido.</translation>
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation>El texto tiene un carácter Unicode dañado.</translation>
    </message>
    <message>
        <source>The file doesn&apos;t hold a JSON object.</source>
        <translation>El archivo no contiene un objeto JSON.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation>jugada {number}: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep &quot;options&quot;, which is the name of a field.</extracomment>
        <translation>options: {cause}</translation>
    </message>
    <message>
        <source>The value must be one of these: {expected}.</source>
        <translation>Debe ser uno de estos valores: {expected}.</translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>La partida guardada tiene más de %n jugada.</numerusform>
            <numerusform>La partida guardada tiene más de %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>Hay más de %n jugada sin &quot;rest&quot;.</numerusform>
            <numerusform>Hay más de %n jugadas sin &quot;rest&quot;.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s longer than a saved game can be.</source>
        <translation>Supera el tamaño máximo de una partida guardada.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>El archivo tiene el formato {format} y necesita una versión más nueva de la aplicación.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>Falta &quot;{field}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; can&apos;t be {value}. {expected}</source>
        <translation>&quot;{field}&quot; no puede ser {value}. {expected}</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>&quot;{field}&quot; es demasiado largo.</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation>Debe ser un objeto entre llaves, no {value}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller&apos;s main button does.</extracomment>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ</translation>
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller&apos;s keyboard.</extracomment>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation>Se ha desconectado un mando. Vuelve a conectarlo o sigue sin él.</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation>{name}: {news}</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is low. Charge it, or use another controller.</source>
        <translation>A un mando le queda poca batería. Cárgalo o usa otro.</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Decirlo otra vez</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Hay un mando conectado.</translation>
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller&apos;s sticks.</extracomment>
        <translation>Velocidad de las palancas</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Intercambiar las palancas</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller&apos;s vibration.</extracomment>
        <translation>Vibración</translation>
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation>Intercambiar «Elegir» y «Atrás»</translation>
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation>Mandos</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} tiene un mando</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Añadir un ordenador</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Lower</source>
        <extracomment>What the trigger does with the magnet.</extracomment>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>Lets go of the magnet.</extracomment>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>Takes the magnet up again.</extracomment>
        <translation>Levantar</translation>
    </message>
    <message>
        <source>Next button</source>
        <extracomment>What a controller&apos;s button does: it moves the focus on.</extracomment>
        <translation>Siguiente botón</translation>
    </message>
    <message>
        <source>Only {name} can press that button.</source>
        <translation>Solo {name} puede pulsar eso.</translation>
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation>Ahora juega {name}.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation>Dar un salto</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller&apos;s stick points at a witch.</extracomment>
        <translation>Señalar</translation>
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller&apos;s button, such as &quot;A&quot; or &quot;the top button&quot;.</extracomment>
        <translation>Pulsa {button}.</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>la equis</translation>
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>el círculo</translation>
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>el cuadrado</translation>
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>el triángulo</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>el botón de abajo</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>el botón de la derecha</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>el botón de la izquierda</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>el botón de arriba</translation>
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation>{name}, sujeta tu mando. Cuatro vibraciones rápidas son un sí.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation>Dos vibraciones lentas son un no.</translation>
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation>Si vibra rápido, es un sí.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Vibrar otra vez</translation>
    </message>
    <message>
        <source>Show me instead</source>
        <translation>Prefiero verlo</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation>Más nuevas</translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation>Más antiguas</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>No games yet. Play one, and you&apos;ll find it here.</source>
        <translation>Aún no hay partidas. Juega una y la verás aquí.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Elige una partida</translation>
    </message>
    <message>
        <source>The game couldn&apos;t be deleted: {cause}.</source>
        <translation>No se ha podido borrar la partida: {cause}.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family&apos;s saved games.</extracomment>
        <translation>Nuestras partidas</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened.</source>
        <translation>No se puede abrir esta partida.</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Delete this game for good? It won&apos;t count in the stats any more.</source>
        <translation>¿Borrar esta partida para siempre? Ya no contará en las estadísticas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count in the stats.</source>
        <translation>Esta partida no cuenta en las estadísticas.</translation>
    </message>
    <message>
        <source>{name} plays next</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation>En solitario</translation>
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation>Victorias: {won} de {played}</translation>
    </message>
    <message>
        <source>Loading your games…</source>
        <translation>Cargando las partidas…</translation>
    </message>
    <message>
        <source>Only people</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation>Solo personas</translation>
    </message>
    <message>
        <source>Wins by opponent</source>
        <translation>Victorias según el rival</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Ayer</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Continue</source>
        <extracomment>Goes on with a saved game.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Ver quién gana</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation>Continuar {game}</translation>
    </message>
    <message>
        <source>Game progress</source>
        <extracomment>A bar that shows how far a saved game has got.</extracomment>
        <translation>Progreso de la partida</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch.</extracomment>
        <translation>Música</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The app&apos;s name. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the app.</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation>Pantalla completa</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation>
            <numerusform>De {fewest} a %n jugador</numerusform>
            <numerusform>De {fewest} a %n jugadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won&apos;t earn any stars if somebody else takes over.</source>
        <translation>Si alguien juega por ti, no ganarás estrellas.</translation>
    </message>
    <message>
        <source>You won&apos;t earn any stars if you take a move back.</source>
        <translation>Si deshaces una jugada, no ganarás estrellas.</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>En esta partida, un consejo cuesta una estrella.</translation>
    </message>
    <message>
        <source>See your new avatar</source>
        <translation>Ver tu nuevo avatar</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>El truco: {idea}</translation>
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle&apos;s first star.</extracomment>
        <translation>Resuélvelo</translation>
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation>Resuélvelo a la primera y sin consejos</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>¡Mañana, a por la última estrella!</translation>
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Solución: cuesta 1 estrella</translation>
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation>Otro consejo</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Consejo: cuesta 1 estrella</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>¡Sigue la flecha!</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation>Tus estrellas están guardadas. No hay prisa.</translation>
    </message>
    <message>
        <source>That&apos;s how it&apos;s done. Now you try!</source>
        <translation>Así se hace. ¡Ahora tú!</translation>
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation>Me toca</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation>Retos del día</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>Hoy queda %n</numerusform>
            <numerusform>Hoy quedan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today&apos;s puzzles are solved.</extracomment>
        <translation>¡Todos hechos!</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>Pegatinas</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today&apos;s puzzles.</extracomment>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation>Resueltos: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Una partida contra {name}</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>Of a puzzle that is not open yet.</extracomment>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation>Primero resuelve uno de los retos abiertos.</translation>
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation>Primero vuelve atrás y juega contra el rival anterior.</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation>Cambiar jugador</translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>¡Con %n estrella ganas un avatar nuevo!</numerusform>
            <numerusform>¡Con %n estrellas ganas un avatar nuevo!</numerusform>
        </translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation>Saltar</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>Lo has ganado con %n estrella.</numerusform>
            <numerusform>Lo has ganado con %n estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation>Usarlo</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>¡Te queda genial!</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>You solved all three puzzles! Here&apos;s your sticker.</source>
        <translation>¡Los tres resueltos! Toma tu pegatina.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation>Resuelve los tres retos del día y gana una pegatina.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>%n pegatina</numerusform>
            <numerusform>%n pegatinas</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival&apos;s.</extracomment>
        <translation>Gana a {name}</translation>
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation>Sin consejos</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Nuevo avatar: {avatar}</translation>
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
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
        <source>The whispering crags</source>
        <translation>Las peñas del susurro</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation>El Brocken</translation>
    </message>
    <message>
        <source>Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.</source>
        <translation>En tu turno, coloca un imán. Si los imanes se pegan, te los llevas. Gana quien coloque antes todos los suyos.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>¡Cuac! Soy Gertru. Aquí atamos las cuerdas con formas raras. ¡Resuelve nuestros retos y ven a jugar conmigo!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>¡Alto ahí, tesoro! Nadie se va de la aldea sin echar una partida. He atado la cuerda a mi manera.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation>¡Habrase visto! ¡Me has ganado en mi propio juego!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>¡Cuac! Son sesenta años de práctica, tesoro.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>Anda, ve, y no te mojes los pies. ¡No te fíes de las lucecitas del pantano!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with the wrong witch, Wisp scores. In fog, watch the die!</source>
        <translation>Lleva tus brujas a casa antes que Chispa. Si despegas con la que no es, cuenta para Chispa. ¡Con niebla, mira el dado!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>¡Ji, ji! Soy Chispa, y esta es mi niebla. Aquí no se ve a las brujas. ¡Pero puedes contar casillas!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>¡Me has encontrado! A bailar. Cada vez que muevo, llega la niebla.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>¡Oh! Ni mi niebla te engaña.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>¡Ji, ji! ¡Te has perdido en la niebla!</translation>
    </message>
    <message>
        <source>Follow my light. No tricks this time! The forest is just ahead.</source>
        <translation>Sigue mi luz, y esta vez va en serio. El bosque está ahí mismo.</translation>
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation>Si aciertas, ganas 5 puntos. El Viejo Baraz puntúa cuando alguien falla y cuando una carta llega a la Salida.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Eres la visita 412. Soy Cuentas. Enseñé a contar a nuestro caldero, así que aquí cada pista lleva un número.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who finds the secret witches first.</source>
        <translation>He contado tus estrellas y me salen las cuentas. A ver quién descubre antes las brujas secretas.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>Lo he repasado tres veces. Sí que has ganado.</translation>
    </message>
    <message>
        <source>One win for me, none for you. Count again!</source>
        <translation>Una victoria para mí, ninguna para ti. ¡Vuelve a contar!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>Hay 2000 pasos hasta la mina. ¡Sujeta bien todo lo que sea de hierro!</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. Place your giant magnet early, while there&apos;s still room!</source>
        <translation>Gana quien coloque antes todos sus imanes. Tienes uno gigante: ¡colócalo mientras haya sitio!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>¡Cuidado con la cabeza! Soy Topín. Aquí abajo he desenterrado imanes gigantes, y atraen desde lejísimos.</translation>
    </message>
    <message>
        <source>A giant magnet for you, and one for me. Don&apos;t save yours for last!</source>
        <translation>Un imán gigante para ti y otro para mí. ¡No dejes el tuyo para el final!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>¡Por mil pedruscos! Tienes zarpas de topo.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant magnet.</source>
        <translation>¡Clac! Nunca le des la espalda a un gigante.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Hala, escalera arriba. Habla bajito en las peñas. Siempre hay alguien escuchando.</translation>
    </message>
    <message>
        <source>Land on Start to ask about a witch. If Hush asks a question but doesn&apos;t guess, that&apos;s a clue.</source>
        <translation>Haz que tu carta caiga en la Salida para preguntar por una bruja. Si Chitón pregunta y no intenta adivinar, eso es una pista.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Chsss. Soy Chitón. Aquí arriba preguntamos al caldero en susurros. Pero hasta un susurro revela algo.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Vamos a buscar brujas. Cuando yo susurre, no oirás la respuesta. Pero fíjate en lo que hago después.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>¡BEEE! Perdón. Nadie me había descubierto nunca.</translation>
    </message>
    <message>
        <source>Shh. I knew the secret witches three cards ago.</source>
        <translation>Chsss. Ya sabía qué brujas eran hace tres cartas.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Te regalo un secreto. La cima está justo detrás de esa roca.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember which witches belong to Walpurga, and move them past her cliff.</source>
        <translation>Lleva tus brujas a casa antes que Walpurga. Recuerda también las suyas y haz que se pasen de su risco.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>¿Has venido a pie hasta aquí? Soy Walpurga, la reina del baile. Aquí arriba debes impedir que gane tu rival.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Un baile, cielo, y la escoba de oro será tuya. Pero ¿podrás impedir que la gane yo?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>¡Vencida, después de trescientos años! ¡Qué noche!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Bien bailado, cielo. Vuelve a intentarlo la noche que quieras.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Las demás vinieron volando. Tú has subido a pie y has bailado conmigo. ¡La escoba de oro es tuya!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>¡Es la noche de Walpurgis! Todas las brujas vuelan al gran baile del Brocken.</translation>
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation>Pero tú no, {name}. ¡Se te ha roto la escoba! Entonces el búho tiene una idea.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Una escoba de oro espera a quien suba a pie hasta la cima. ¡Vamos!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>¿Y quién abre el baile esta noche? ¡{name}, en la escoba de oro!</translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>¡Resuelto! Tienes %n estrella en este reto.</numerusform>
            <numerusform>¡Resuelto! Tienes %n estrellas en este reto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>Primero resuelve %n reto más.</numerusform>
            <numerusform>Primero resuelve %n retos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can try for the other stars tomorrow!</source>
        <translation>¡Mañana podrás ir a por las otras estrellas!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>En todos los juegos</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation>Flechas, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>Ir a la siguiente opción</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation>Espacio, Intro</translation>
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation>Saltar una animación o elegir</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation>Volver o pausar</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation>Mayús + flechas</translation>
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation>Explorar todo el tablero</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Tocar un juguete del tablero</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app&apos;s menus.</extracomment>
        <translation>Menús</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation>Mover el imán (con Mayús, despacio)</translation>
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation>Q (o A) y E</translation>
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation>Girar el imán</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Voltear el imán</translation>
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation>Mantener para bajar el imán y soltar para colocarlo</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation>Colocar el imán directamente</translation>
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation>Volver a levantar el imán</translation>
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation>Elegir otro tamaño de imán</translation>
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation>Cambiar entre la cuerda y el imán</translation>
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation>Oír dónde está el imán (lectores de pantalla)</translation>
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
        <translation>En una lección no se puede cambiar de jugadores.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>If you leave, you&apos;ll start the lesson again next time.</source>
        <translation>Si sales, la próxima vez empezarás la lección desde el principio.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Parte {number} de {count}</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Enséñame</translation>
    </message>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>%n de vosotros aún no ha jugado a {game}.</numerusform>
            <numerusform>%n de vosotros aún no habéis jugado a {game}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, you haven&apos;t played {game} yet.</source>
        <translation>{name}, aún no has jugado a {game}.</translation>
    </message>
    <message>
        <source>{name} and {other}, you haven&apos;t played {game} yet.</source>
        <translation>{name} y {other}, aún no habéis jugado a {game}.</translation>
    </message>
    <message>
        <source>Let&apos;s try something else this time. Follow the arrow!</source>
        <translation>Esta vez, eso no. ¡Sigue la flecha!</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordenador: al azar</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordenador: fácil</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordenador: medio</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordenador: difícil</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ordenador: experto</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Experto</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation>Este imán estaba demasiado cerca de otro. Había huecos más grandes.</translation>
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation>Este imán quedó demasiado cerca de otro, aunque por poco.</translation>
    </message>
    <message>
        <source>There was room here, but the magnet was pointing the wrong way.</source>
        <translation>Aquí había sitio, pero el imán apuntaba mal.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Solo cabía un imán más pequeño.</translation>
    </message>
    <message>
        <source>On the way to its spot, this magnet came too close to another magnet.</source>
        <translation>Por el camino, el imán se acercó demasiado a otro.</translation>
    </message>
    <message>
        <source>There weren&apos;t many safe spots, but this magnet found one.</source>
        <translation>Había pocos sitios seguros, y este era uno de ellos.</translation>
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation>Este sitio está lo bastante lejos de los demás imanes.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point your magnet&apos;s red end left. Then place your magnet in the middle of the white circle.</source>
        <translation>¡Otra vez! Pon la punta roja a la izquierda. Luego coloca tu imán en el centro del círculo blanco.</translation>
    </message>
    <message>
        <source>Oops, too close! I&apos;ve put the magnets back. Try the middle of the white circle.</source>
        <translation>¡Uy, demasiado cerca! Ya he puesto los imanes como estaban. Prueba en el centro del círculo blanco.</translation>
    </message>
    <message>
        <source>Nearly! Here&apos;s your magnet back. Place it inside the white circle.</source>
        <translation>¡Casi! Toma tu imán. Colócalo dentro del círculo blanco.</translation>
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation>Esta vez queremos un pegote. ¡Coloca tu imán justo encima del que está en el círculo blanco!</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation>Lleva tu imán al círculo blanco y haz clic. O usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation>¡Los imanes se atraen! Lleva el tuyo al círculo blanco. Luego mantén pulsado el botón del ratón o Espacio.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation>¡Despacito! Ve al centro del círculo blanco. Sigue pulsando el botón del ratón o Espacio.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end left. Press the button with the magnet on it, or press F.</source>
        <translation>Pon la punta roja de tu imán a la izquierda. Pulsa el botón del imán o la tecla F.</translation>
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation>¡Todavía no! Primero pulsa el botón del imán.</translation>
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation>¡Todavía no! Primero voltea tu imán.</translation>
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place your magnet.</source>
        <translation>Lleva tu imán al círculo blanco con la palanca. Luego colócalo.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation>¡Los imanes se atraen! Lleva el tuyo al círculo blanco. Luego aprieta el gatillo para notar su fuerza.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation>¡Despacito! Ve al centro del círculo blanco. No sueltes el gatillo.</translation>
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation>Voltea tu imán para que la punta roja quede a la izquierda.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation>¡Uh, uh! Estos imanes son tuyos. Para ganar, colócalos todos dentro de la cuerda.</translation>
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation>¡Muy bien! Le toca a {rival}.</translation>
    </message>
    <message>
        <source>See that magnet rattle? The rattle means &quot;Don&apos;t come any closer!&quot; Now let go.</source>
        <translation>¿Ves cómo tiembla ese imán? Te dice: «¡No te acerques más!». Ahora suelta el tuyo.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>¡Uf! Por los pelos.</translation>
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation>¿Y si te acercas demasiado? ¡Coloca tu imán justo encima del que está en el círculo blanco!</translation>
    </message>
    <message>
        <source>That&apos;s a clump! You have to pick it up, so now you have more magnets to place.</source>
        <translation>¡Eso es un pegote! Te llevas esos imanes, así que ahora tienes más.</translation>
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation>A {rival} solo le queda un imán, y tiene prisa…</translation>
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation>Ahora {rival} tiene más imanes que antes. ¡Aprovecha!</translation>
    </message>
    <message>
        <source>There&apos;s lots of room in the white circle. Place your magnet there.</source>
        <translation>En el círculo blanco hay mucho sitio. Coloca ahí tu imán.</translation>
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation>¡Solo te queda un imán!</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull together. Two blue ends push apart!</source>
        <translation>Cada imán tiene una punta roja y otra azul. La roja atrae a la azul, ¡pero dos azules se repelen!</translation>
    </message>
    <message>
        <source>Now the blue ends face each other. Place your magnet in the white circle to push the other magnet away!</source>
        <translation>Ahora están azul con azul. Coloca tu imán en el círculo blanco. ¡Verás cómo aparta al otro!</translation>
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation>Colocar un imán</translation>
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation>El temblor</translation>
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation>El pegote</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rojo y azul</translation>
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation>¡Aparta!</translation>
    </message>
    <message>
        <source>You&apos;ve placed all your magnets! A real game has more of them, so there&apos;s much less room.</source>
        <translation>¡Los has colocado todos! En una partida de verdad hay más imanes y mucho menos sitio.</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation>Lleva tu imán al círculo blanco.</translation>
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
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>¡Clac! {name} se lleva %n.</numerusform>
            <numerusform>¡Clac! {name} se lleva %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>¡Clac! Queda %n vela.</numerusform>
            <numerusform>¡Clac! Quedan %n velas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa dentro de la cuerda, lejos de otros imanes.</translation>
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Mueve tu imán con la palanca. Pulsa {button} para colocarlo.</translation>
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Arrastra tu imán hasta dentro de la cuerda y suéltalo.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Te toca, {name}.</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>%n imán menos</numerusform>
            <numerusform>%n imanes menos</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>¿Y si pruebas aquí?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>Este parece el hueco más grande.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this, so it doesn&apos;t pull the other magnets as hard.</source>
        <translation>Gira así tu imán para que atraiga menos a los otros.</translation>
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation>Aquí dejas sitio para los demás imanes.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>¡Aquí hay sitio!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>Cabe justo. ¡Despacito!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation>Gira así tu imán para dejar menos sitio a tus rivales.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next magnets.</source>
        <translation>Gira así tu imán para que quepan tus otros imanes.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the other magnets.</source>
        <translation>Gira así tu imán para dejar sitio al resto.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation>Gira así tu imán. Aquí es donde menos se atraen.</translation>
    </message>
    <message>
        <source>There isn&apos;t much room! Rotate your magnet just like this, and go slowly.</source>
        <translation>¡Cabe justo! Gira tu imán exactamente así y ve despacio.</translation>
    </message>
    <message>
        <source>Nowhere is safe. You&apos;ll probably pick up the fewest magnets here.</source>
        <translation>No hay ningún sitio seguro. Aquí es donde quizá te lleves menos imanes.</translation>
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation>Ningún sitio parece seguro. Aquí el pegote debería ser más pequeño.</translation>
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Place your magnets. Don&apos;t let them snap together!</source>
        <translation>Coloca tus imanes. ¡Que no se peguen!</translation>
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation>{name} coloca bien un imán.</translation>
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation>{name} coloca bien el último imán.</translation>
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation>{name} tiene que llevarse un imán.</translation>
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>¡Clac! {name} se lleva %n imán.</numerusform>
            <numerusform>¡Clac! {name} se lleva %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation>{name} hace un pegote, pero el trébol de la suerte le ayuda.</translation>
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation>{name} consigue colocar un imán.</translation>
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation>{name} consigue colocar el último imán.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>Se apaga una vela y %n imán vuelve al montón.</numerusform>
            <numerusform>Se apaga una vela y %n imanes vuelven al montón.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation>{name} se queda sin tiempo y pierde el turno.</translation>
    </message>
    <message>
        <source>Time&apos;s up before {name} can place a magnet.</source>
        <translation>El tiempo se acaba antes de que {name} coloque un imán.</translation>
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation>Coloca el imán entero dentro de la cuerda.</translation>
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation>No tienes imanes de ese tamaño.</translation>
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation>Solo puedes pasar si los turnos tienen límite de tiempo.</translation>
    </message>
    <message>
        <source>Time can&apos;t run out in a game with no clock.</source>
        <translation>En una partida sin reloj no se puede acabar el tiempo.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists magnets that can&apos;t be on the table.</source>
        <translation>&quot;rest&quot; incluye imanes que no pueden estar en la mesa.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a magnet that isn&apos;t fully inside the string.</source>
        <translation>&quot;rest&quot; incluye un imán que no está del todo dentro de la cuerda.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the magnets that were on the table.</source>
        <translation>&quot;nudged&quot; y &quot;caught&quot; deben describir los imanes que había en la mesa.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string in this game.</source>
        <translation>En esta partida no puedes tirar de la cuerda.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>La cuerda debe medir lo mismo, quedarse en la mesa y no cruzarse.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string over a magnet.</source>
        <translation>No puedes pasar la cuerda por encima de un imán.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation>Tiempo límite</translation>
    </message>
    <message>
        <source>Everybody gets the same number of turns. Players who tie get one more magnet each.</source>
        <translation>Todos juegan los mismos turnos. Quienes empatan reciben un imán más.</translation>
    </message>
    <message>
        <source>Steer your magnet between the other magnets, close to the table. Only a rattle warns you when you&apos;re too close.</source>
        <translation>Lleva tu imán entre los demás, a ras de mesa. Solo el temblor te avisa si te acercas demasiado.</translation>
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation>Con tantos jugadores, empezar da mucha ventaja.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Time per turn</source>
        <translation>Tiempo por turno</translation>
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Forma de la cuerda</translation>
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Óvalo</translation>
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation>Cacahuete</translation>
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation>Las formas estrechas dejan menos sitio.</translation>
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation>Tirar de la cuerda una vez por turno</translation>
    </message>
    <message>
        <source>Drag the string outwards to make room for your magnet.</source>
        <translation>Arrástrala hacia fuera para hacer sitio a tu imán.</translation>
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation>Imanes pequeños, normales y grandes</translation>
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation>Los imanes grandes atraen desde más lejos.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Pulso firme</translation>
    </message>
    <message>
        <source>Show the magnets&apos; pull</source>
        <translation>Ver la fuerza de los imanes</translation>
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation>Unas líneas en la mesa muestran cómo se atraen.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Final justo</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Final justo (recomendado)</translation>
    </message>
    <message>
        <source>A solo game has exactly one player.</source>
        <translation>Una partida en solitario es para un solo jugador.</translation>
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation>El final justo necesita tres jugadores o más.</translation>
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation>La partida larga necesita tres jugadores o más.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a magnet.</source>
        <translation>&quot;handicap&quot; necesita un número por jugador y debe dejar al menos un imán a cada uno.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; debe dejar al menos tres imanes a cada peque.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; can&apos;t be used with &quot;solo&quot;.</source>
        <translation>La opción &quot;little_ones&quot; no se puede usar con &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>You can&apos;t use Steady hand and show the magnets&apos; pull in the same game.</source>
        <translation>No puedes usar «Pulso firme» y «Ver la fuerza de los imanes» en la misma partida.</translation>
    </message>
    <message>
        <source>The string has no room for a magnet. Make &quot;string_mm&quot; larger.</source>
        <translation>En la cuerda no cabe ningún imán. Aumenta &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation>Mayor pegote</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation>¡Muy tarde!</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation>¡Tiempo!</translation>
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation>¡Desempate!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! You each get one more magnet.</source>
        <translation>¡Empate! Un imán más por cabeza.</translation>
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
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation>por colocar</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet&apos;s red and blue ends.</extracomment>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Las líneas muestran cómo se atraen los imanes.</translation>
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation>Evita las zonas moradas, o se moverá otro imán.</translation>
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation>{name} baja un imán…</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Que nadie respire…</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>¡Por los pelos! Muy bien, {name}.</translation>
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation>{name} pone una trampa, ¡y funciona!</translation>
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation>En el desempate</translation>
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation>Fuera del desempate</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>Queda %n imán</numerusform>
            <numerusform>Quedan %n imanes</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Sigue la flecha.</translation>
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation>Coloca tu gigante en el círculo blanco.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Coloca tu imán en el círculo blanco.</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Tirar de la cuerda</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation>{name}, arrastra la cuerda y dale otra forma.</translation>
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation>Volver al imán</translation>
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation>{name}, mueve tu imán y colócalo.</translation>
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation>Nota la fuerza. Coloca o levanta tu imán.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Esc cancels.</source>
        <translation>Suelta para colocarlo. Esc lo levanta.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Right-click cancels.</source>
        <translation>Suelta para colocarlo. El clic derecho lo levanta.</translation>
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
        <translation>{name}, trae un imán del montón.</translation>
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation>¡Los pegotes apagan velas! {name}, coloca un imán.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>¡Última ronda! {name}, coloca un imán.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, trae un imán de tu plato.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, coloca un imán.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation>{name}, coloca un imán dentro de la cuerda.</translation>
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation>Primero lleva tu imán dentro de la cuerda con la palanca.</translation>
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation>Primero lleva tu imán dentro de la cuerda. Usa el ratón o las flechas.</translation>
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation>Para cambiar de imán, sácalo de la cuerda.</translation>
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation>{name}, mueve el ratón para empezar tu turno.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Recoge aquí tu imán.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end this way.</source>
        <translation>Pon la punta roja de tu imán como ves aquí.</translation>
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation>Coloca todos tus imanes</translation>
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation>Todos reciben el mismo número de imanes. En tu turno, coloca uno dentro de la cuerda. Gana quien antes se quede sin imanes.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>No hagas pegotes</translation>
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it&apos;s about to move.</source>
        <translation>Si los imanes se acercan demasiado, se juntan y forman un pegote. Si pasa en tu turno, te llevas todos los que se han pegado. Un imán tiembla cuando está a punto de moverse.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Conviene saber</translation>
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed over the string while you&apos;re still holding your magnet, your turn ends.</source>
        <translation>• Los imanes que sobran en el reparto se quedan en la caja.
• También te llevas los imanes que se salgan de la cuerda.
• Si los imanes se pegan o se salen antes de que sueltes el tuyo, tu turno termina.</translation>
    </message>
    <message>
        <source>Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. Start near the string, and leave room for the other magnets. Talk it over!</source>
        <translation>Los imanes que se pegan o se salen vuelven al montón, y se apaga una vela. Empezad por el borde y dejad sitio al resto. ¡Habladlo!</translation>
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit every magnet inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn&apos;t in the printed rules.</source>
        <translation>Colocad por turnos los imanes del montón. Si caben todos dentro de la cuerda, ganáis. Cada pegote apaga una vela. Si se apagan las tres, perdéis. Este modo no viene en las reglas impresas.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Que quepan todos</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. Their clumps go in the box, and they pick up nothing. But in a long game, or with only one or two magnets left, a little one picks up one magnet from the clump.</source>
        <translation>Los peques tienen un trébol de la suerte. Si hacen un pegote, este va a la caja y no se llevan nada. Pero si solo les quedan uno o dos imanes, o si es una partida larga, se llevan un imán del pegote.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Los peques</translation>
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You&apos;ll find all the keys under Help &gt; Keyboard.</source>
        <translation>Mantén pulsado para bajar tu imán y suelta para colocarlo. Para levantarlo, haz clic derecho o sácalo de la cuerda. «Voltear» intercambia sus puntas roja y azul. Gíralo con la rueda del ratón o con dos dedos. Mantén Mayús para ir más despacio.

Con el teclado, las flechas lo mueven e Intro lo coloca. Tienes todas las teclas en Ayuda &gt; Teclado.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rojo y azul</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Magnets fit closer together side by side than end to end.</source>
        <translation>Cada imán tiene una punta roja y otra azul. La roja y la azul se atraen desde lejos. Las del mismo color se repelen. Los imanes pueden estar más cerca costado con costado que punta con punta.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>Cada jugador empieza con %n imán.</numerusform>
            <numerusform>Cada jugador empieza con %n imanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>En el montón hay %n imán.</numerusform>
            <numerusform>En el montón hay %n imanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>Si tardas más de %n segundo, pierdes el turno y te llevas el último imán colocado.</numerusform>
            <numerusform>Si tardas más de %n segundos, pierdes el turno y te llevas el último imán colocado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can drag the string into a new shape once. You can&apos;t drag the string over a magnet.</source>
        <translation>Antes de colocar tu imán, puedes tirar de la cuerda una vez. No puedes pasarla por encima de un imán.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation>Quien juega con ventaja empieza con menos imanes.</translation>
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation>Coloca todos los imanes que puedas sin hacer pegotes.</translation>
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation>Cada jugador tiene un imán gigante, que atrae desde mucho más lejos.</translation>
    </message>
    <message>
        <source>One clock runs for everybody. When time&apos;s up, whoever has the fewest magnets left wins. If it&apos;s a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation>Hay un solo reloj para todos. Al acabarse el tiempo, gana quien tenga menos imanes. Si hay empate, se comparte la victoria. Si colocas todos los tuyos antes, ganas en el acto.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contra reloj</translation>
    </message>
    <message>
        <source>You can change the string&apos;s shape, mix magnet sizes or show the magnets&apos; pull. Three or more players can play a long game, where everybody gets the same number of turns. Players who tie get one more magnet each until somebody wins.</source>
        <translation>Podéis cambiar la forma de la cuerda, mezclar imanes de varios tamaños o ver su fuerza. Si sois tres o más, podéis jugar una partida larga, con igual número de turnos para todos. Si empatáis, recibís un imán más por cabeza hasta que alguien gane.</translation>
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation>Con «Pulso firme», llevas tu imán entre los otros, a ras de mesa.</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation>Reglas caseras</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>Colocad %n imán dentro de una cuerda larga.</numerusform>
            <numerusform>Colocad %n imanes dentro de una cuerda larga.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>Colocad %n imán dentro de una cuerda más corta.</numerusform>
            <numerusform>Colocad %n imanes dentro de una cuerda más corta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>Colocad %n imán dentro de una cuerda muy corta.</numerusform>
            <numerusform>Colocad %n imanes dentro de una cuerda muy corta.</numerusform>
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Largo de la cuerda</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Corta</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Larga</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>Con la cuerda larga es más fácil.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation>Coloca tus imanes antes que nadie.</translation>
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation>Colocad los imanes en equipo.</translation>
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation>Con menos imanes.</translation>
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Partida larga</translation>
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation>Más imanes e igualdad de turnos.</translation>
    </message>
    <message>
        <source>Have the fewest magnets when time&apos;s up.</source>
        <translation>Acaba con menos imanes que nadie.</translation>
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation>En solitario</translation>
    </message>
    <message>
        <source>How many magnets can you place?</source>
        <translation>¿Cuántos imanes te caben?</translation>
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation>Un consejo te enseña un buen sitio para tu imán.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} empieza con %n imán.</numerusform>
            <numerusform>{name} empieza con %n imanes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>Tienes %n segundo por turno.</numerusform>
            <numerusform>Tienes %n segundos por turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>El reloj arranca cuando mueves tu imán, o tras %n segundo.</numerusform>
            <numerusform>El reloj arranca cuando mueves tu imán, o tras %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn&apos;t count as a win.</source>
        <translation>Con tanto tiempo por turno, ganar al ordenador no cuenta como victoria.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>%n imán colocado</numerusform>
            <numerusform>%n imanes colocados</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation>Tu récord: {count}</translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>Has colocado %n imán.</numerusform>
            <numerusform>Has colocado %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don&apos;t count towards your best score.</source>
        <translation>Las partidas con consejos o ayudas no cuentan para tu récord.</translation>
    </message>
    <message>
        <source>Can you place more?</source>
        <translation>¿Puedes colocar más?</translation>
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation>Tu récord es {best}.</translation>
    </message>
    <message>
        <source>That&apos;s your best score yet!</source>
        <translation>¡Has batido tu récord!</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>Falta %n imán</numerusform>
            <numerusform>Faltan %n imanes</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>Se ha apagado la última vela.</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>Queda %n vela encendida.</numerusform>
            <numerusform>Quedan %n velas encendidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets placed: {count} of {goal}</source>
        <translation>Imanes colocados: {count} de {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>¡Caben todos!</translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>Os habéis quedado a solo %n imán.</numerusform>
            <numerusform>Os habéis quedado a solo %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation>¡Por muy poco!</translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>Habéis llegado a colocar %n imán de {goal}.</numerusform>
            <numerusform>Habéis llegado a colocar %n imanes de {goal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation>¡Buen intento!</translation>
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation>{name} coloca un imán.</translation>
    </message>
    <message>
        <source>{name} drags the string into a new shape.</source>
        <translation>{name} le da otra forma a la cuerda.</translation>
    </message>
    <message>
        <source>{name} moves a magnet too close to another magnet.</source>
        <translation>{name} se acerca demasiado a otro imán.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>Se apaga una vela. Queda %n.</numerusform>
            <numerusform>Se apaga una vela. Quedan %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>¡Trébol de la suerte! {name} no se lleva nada.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation>¡Trébol de la suerte! {name} solo se lleva uno.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name} se lleva %n imán.</numerusform>
            <numerusform>{name} se lleva %n imanes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation>{name} se queda sin tiempo.</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} get one more magnet each.</source>
        <translation>¡Empate! {names} reciben un imán más por cabeza.</translation>
    </message>
    <message>
        <source>That&apos;s in the middle.</source>
        <translation>Está en el centro.</translation>
    </message>
    <message>
        <source>That&apos;s {distance} mm from the middle, towards {hour} o&apos;clock.</source>
        <translation>Está a {distance} mm del centro, hacia el {hour} del reloj.</translation>
    </message>
    <message>
        <source>Its red end points to {hour} o&apos;clock.</source>
        <translation>La punta roja señala el {hour} del reloj.</translation>
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o&apos;clock.</source>
        <translation>El imán más cercano está a {distance} mm, hacia el {hour} del reloj.</translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>¡Clac! El imán ha caído sobre otro.</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>¡Demasiado cerca! Ha saltado un imán.</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>Un imán se ha salido de la cuerda.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>¡Clac! Los imanes se han pegado.</translation>
    </message>
    <message>
        <source>One magnet set off all the others.</source>
        <translation>Todo ha empezado por un imán.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. If you make a clump, you pick it up!</source>
        <translation>Coloca todos tus imanes antes que nadie. ¡Si se pegan, tienes que llevártelos!</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Colocad todo el montón dentro de la cuerda. Cada pegote apaga una vela.</translation>
    </message>
    <message>
        <source>Start near the string, and leave room for the other magnets.</source>
        <translation>Empezad por el borde y dejad sitio al resto.</translation>
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation>El rojo atrae al azul. Las puntas del mismo color se repelen.</translation>
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation>Para voltear tu imán, haz clic derecho o pulsa F. Gíralo con la rueda del ratón o con Q y E.</translation>
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation>Si un imán tiembla, está a punto de moverse.</translation>
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Imán normal</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Imán gigante</translation>
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Imán pequeño</translation>
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Imán grande</translation>
    </message>
    <message>
        <source>Use a small one</source>
        <translation>Usar uno pequeño</translation>
    </message>
    <message>
        <source>Use the giant</source>
        <translation>Usar el gigante</translation>
    </message>
    <message>
        <source>Fit every magnet in, together! {name}, you start.</source>
        <translation>¡Colocad todos los imanes en equipo! Empieza {name}.</translation>
    </message>
    <message>
        <source>Lucky clover for {names}: a clump costs one magnet at most.</source>
        <translation>Trébol de la suerte para {names}: con él, te llevas un imán como mucho por pegote.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Reglas de {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Aprender {game}</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Deshacer jugada</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Consejo</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Ver otra vez la última jugada</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Decirlo &amp;otra vez</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Decir &amp;los puntos</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Noc&amp;he de juegos</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>El via&amp;je</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Retos del día</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Familia</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Nues&amp;tras partidas</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Menú principal</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Reglas de este juego</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Teclado</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Abrir &amp;el registro</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Acerca de Magic Dance</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>Save &amp;a Copy…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Guardar una copia…</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>¡Hola, {name}!
¡La copa es tuya!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation>¡Hola!
¡La copa es vuestra!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation>¡Los premios!</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation>Noche de juegos</translation>
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation>Última noche de juegos: {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Nuestras noches de juegos</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Terminad una noche de juegos y la veréis aquí.</translation>
    </message>
    <message>
        <source>New game night</source>
        <translation>Otra noche de juegos</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>Y la copa es para…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation>Siguiente premio</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Hay premio para todos.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>¡Un premio para {name}!</translation>
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation>Puesto {number}</translation>
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>En una noche de juegos cabe como mucho %n partida.</numerusform>
            <numerusform>En una noche de juegos caben hasta %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as &quot;Classic&quot;.</extracomment>
        <translation>Añadir {game}: {way}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>¡{name} se lleva la copa!</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>¡La copa es de todos!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>¡{names} se llevan la copa!</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>¡Gana el equipo!</translation>
    </message>
    <message>
        <source>Start game night</source>
        <translation>Empezar la noche</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation>Añadir {game}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Añadir un juego</translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>Ganas 1 punto por cada jugador que quede detrás de ti. Quien gana se lleva %n punto extra.</numerusform>
            <numerusform>Ganas 1 punto por cada jugador que quede detrás de ti. Quien gana se lleva %n puntos extra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Quitar la partida {number}, {game}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as &quot;45 min&quot;.</extracomment>
        <translation>Esta noche: {length} aprox.</translation>
    </message>
    <message>
        <source>Pick tonight&apos;s games.</source>
        <translation>Elegid los juegos de hoy.</translation>
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation>Quien se une empieza con tantos puntos como quien va en último lugar. Quien se va conserva los suyos.</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>Ahora, la partida {number} de {count}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game&apos;s title.</extracomment>
        <translation>Jugar a {game}</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Terminar la noche</translation>
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation>¡Los puntos son secretos hasta el final!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>¡Jugad en equipo! Todos ganáis los mismos puntos.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Quien gane esta partida se lleva %n punto extra.</numerusform>
            <numerusform>Quien gane esta partida se lleva %n puntos extra.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>¡Está muy reñido!</translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>¡{name} aún puede ganar la copa!</translation>
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation>¡{name} aún puede empatar en cabeza!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Cambiar la partida {number}, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Jugarla ahora</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>La partida queda guardada. Podéis acabarla otro día.</translation>
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation>¿Terminar ya la noche y ver quién gana?</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a game yet. End the night with no champion?</source>
        <translation>Aún no habéis acabado ninguna partida. ¿Terminar la noche sin entregar la copa?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize&apos;s title.</extracomment>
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
        <extracomment>A prize&apos;s title.</extracomment>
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
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Broche de oro</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>Ganó la última partida.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Con buen pie</translation>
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
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Por muy poco</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>Quedó en segundo lugar %n vez.</numerusform>
            <numerusform>Quedó en segundo lugar %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <extracomment>A prize&apos;s title, for two who shared a colour.</extracomment>
        <translation>Dúo dinámico</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>Jugó codo con codo en pareja.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Visita sorpresa</translation>
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation>Llegó tarde y se apuntó enseguida.</translation>
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize&apos;s title.</extracomment>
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
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Ave nocturna</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>Jugó todas las partidas.</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>Animó la noche.</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>{name}, inimitable</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>No hay nadie como tú.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game&apos;s title, and what a player did in it.</extracomment>
        <translation>{game}: {deed}</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Partida {number} de {count}</translation>
    </message>
    <message>
        <source>Team game</source>
        <extracomment>Everybody wins or loses together.</extracomment>
        <translation>En equipo</translation>
    </message>
    <message>
        <source>See the prizes</source>
        <translation>Ver los premios</translation>
    </message>
    <message>
        <source>In a team game, everybody gets the same points.</source>
        <translation>En equipo, todos ganan los mismos puntos.</translation>
    </message>
    <message>
        <source>Press a game to play it as a team, or in another way.</source>
        <translation>Pulsa un juego para jugarlo en equipo o de otra forma.</translation>
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you&apos;re blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu color es el azul.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu color es el celeste.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu color es el rojo.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu color es el verde.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu color es el amarillo.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, tu color es el rosa.</translation>
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¡Elige un juego!</translation>
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Escribe tu nombre o elige un dibujo. Luego pulsa el botón naranja.</translation>
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller&apos;s button. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa {button} para añadir un ordenador.</translation>
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa el signo más para unirte.</translation>
    </message>
    <message>
        <source>To add a computer player, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Para añadir un ordenador, pulsa el animal que hay junto al signo más.</translation>
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa el botón rojo grande para empezar.</translation>
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa el farol para pedir un consejo.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try to save again.</source>
        <translation>{problem} Puedes seguir jugando: la aplicación intentará guardar de nuevo.</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Fusionar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation>Recuperar…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>Players who have been in a game together can&apos;t be merged.</source>
        <translation>No se pueden fusionar jugadores que han estado en la misma partida.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>¿Quién es la misma persona que {name}?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be the same person.</source>
        <translation>{one} y {other} han jugado en la misma partida, así que no pueden ser la misma persona.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars that belong to {goes}. You can undo this later.</source>
        <translation>Todas las partidas y estrellas de {goes} pasan a {stays}. Podrás deshacerlo más tarde.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>¿Quitar a {name}? Podrás recuperar su perfil más tarde, con todas sus partidas y estrellas.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation>¿A quién quieres recuperar?</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (se fusionó con {stays})</translation>
    </message>
    <message>
        <source>There&apos;s another {name} now, so this player is called {new_name}.</source>
        <translation>Ya hay alguien que se llama {name}, así que este jugador será {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Elige un jugador</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players&apos; stats together.</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation>¿De quién quieres ver las insignias?</translation>
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation>Añade un jugador y aquí verás sus insignias.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player&apos;s name.</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escribe tu nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation>Ayudas en todos los juegos</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation>¡Soy yo!</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>Gana %n estrella para conseguir este avatar. Juega con los demás o resuelve retos.</numerusform>
            <numerusform>Gana %n estrellas para conseguir este avatar. Juega con los demás o resuelve retos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins a game first gets the colour.</source>
        <translation>A {name} también le gusta este color. Se lo queda quien se una antes a la partida.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>Recuperar a {name}</translation>
    </message>
    <message>
        <source>There&apos;s already a player called {name}. Pick another name.</source>
        <translation>Ya hay alguien que se llama {name}. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Or just pick an avatar, and we&apos;ll call you {name}.</source>
        <translation>O elige un avatar y te llamaremos {name}.</translation>
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation>{name} conserva sus partidas y estrellas. Si es otra persona, añade un jugador nuevo.</translation>
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation>Tus turnos se leen en voz alta y todos los juegos son más fáciles para ti.</translation>
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation>Peque</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Ayuda de memoria</translation>
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron&apos;s clues stay on the table.</source>
        <translation>Tienes recordatorios de tus brujas, y las pistas del caldero se quedan en la mesa.</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation>En tu turno puedes pedir que te enseñen una buena jugada.</translation>
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Empiezas con menos imanes en Magnetic Chess. Los peques, en vez de eso, llevan un trébol de la suerte.</translation>
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation>¿Alguien llega o se va? Elige un jugador.</translation>
    </message>
    <message>
        <source>Or pick somebody who&apos;s already playing:</source>
        <translation>O elige a alguien que ya juega:</translation>
    </message>
    <message>
        <source>Who&apos;s joining in?</source>
        <translation>¿Quién se une?</translation>
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation>Aunque {name} se vaya, esta partida contará en sus estadísticas.</translation>
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player&apos;s place.</extracomment>
        <translation>Cambiar jugador</translation>
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer&apos;s place.</extracomment>
        <translation>Tomar el relevo</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation>Quitar a {name}</translation>
    </message>
    <message>
        <source>Who&apos;s sharing a colour with {name}?</source>
        <translation>¿Quién comparte color con {name}?</translation>
    </message>
    <message>
        <source>Who&apos;s playing instead of {name}?</source>
        <translation>¿Quién juega en lugar de {name}?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>¿Qué nivel tendrá el ordenador?</translation>
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation>{name} deja la partida.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Editar a {name}</translation>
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
        <translation>{name} sustituye a {other}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} se une a {other}.</translation>
    </message>
    <message>
        <source>Two players with one colour play as one, and win together.</source>
        <translation>Dos personas con el mismo color juegan en pareja y ganan juntas.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Con máscara</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Watch your own witches closely.</source>
        <translation>Con la máscara puesta, todas las brujas son iguales. No pierdas de vista las tuyas.</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>El empujón</translation>
    </message>
    <message>
        <source>Land on another witch to shove her back 7 spaces. Is that space taken? She goes back 7 more spaces.</source>
        <translation>Si caes sobre otra bruja, ella retrocede 7 casillas. Si esa casilla está ocupada, retrocede 7 más.</translation>
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>La niebla</translation>
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each roll moves one witch clockwise. No witch lands on another.</source>
        <translation>En la niebla no ves qué bruja se mueve. Cada tirada, por orden, mueve una bruja en el sentido del reloj. Ninguna cae sobre otra.</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>El despegue</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation>Las brujas van en el sentido del reloj. Si la tuya va a pasar la flecha marrón de tu risco, puede despegar. Los dados junto al fuego marcan las próximas tiradas.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Mueve cualquier bruja</translation>
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation>Puedes mover cualquier bruja, no solo las tuyas. ¡Y los demás también!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Brujas neutrales</translation>
    </message>
    <message>
        <source>Neutral witches belong to nobody. Take off with a neutral witch at her own cliff, and she counts for you. If a witch doesn&apos;t match the cliff, she counts for your rival.</source>
        <translation>Las brujas neutrales no son de nadie. Si despegas con una en el risco de su color, cuenta para ti. Si la bruja no es del color del risco, cuenta para tu rival.</translation>
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation>Que no despegue</translation>
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can&apos;t reach her cliff.</source>
        <translation>Tu rival puede ganar con una bruja suya o con una neutral. Mueve o empuja a esa bruja para que no pueda llegar a su risco.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>No hagas pegotes</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation>Coloca tu imán dentro de la cuerda. Si los imanes se acercan demasiado, se pegan. Cuanto más cerca están, más tiemblan.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rojo y azul</translation>
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation>El rojo atrae al azul, así que importa hacia dónde apunta tu imán. Gíralo con la rueda del ratón o las teclas Q y E.</translation>
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation>El gigante</translation>
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation>Un imán gigante atrae desde mucho más lejos, sobre todo por las puntas.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Perlas y cruces</translation>
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one secret witch. Crossed-out witches can&apos;t be secret witches.</source>
        <translation>¡Descubre las brujas secretas! En cada fila de perlas hay al menos una. Una bruja tachada no puede ser secreta.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Salta y pregunta</translation>
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If your card jumps over a secret witch, the cauldron roars WAZ! The witch your card lands on doesn&apos;t count. You pick up the card you jumped from.</source>
        <translation>Tu carta salta desde el marco verde. Si pasa por encima de una bruja secreta, el caldero ruge ¡WAZ! La bruja en la que cae no cuenta. Te llevas la carta desde la que saltas.</translation>
    </message>
    <message>
        <source>An extra question</source>
        <translation>Una pregunta extra</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on Start, and you get an extra question about one witch.</source>
        <translation>La Salida cuenta como casilla. Si caes justo en ella, tienes una pregunta extra sobre una bruja.</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Pistas con números</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation>El número de una fila de perlas dice exactamente cuántas brujas secretas hay en ella.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>El susurro</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don&apos;t hear the answer. Then he says whether he knows both secret witches.</source>
        <translation>Chitón ve las mismas perlas que tú y nunca se equivoca. Él pregunta por una bruja, pero tú no oyes la respuesta. Luego dice si ya sabe cuáles son las dos brujas secretas.</translation>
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
        <translation>Resuélvelo a la primera</translation>
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation>No te equivoques de bruja al despegar</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Haz que una bruja rival se pase de su risco</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>Perdidas en la niebla</translation>
    </message>
    <message>
        <source>Pick a roll. Count back that many spaces from each witch. Do you reach a space where a witch started?</source>
        <translation>Elige una tirada y retrocede esas casillas desde cada bruja. ¿Llegas a una casilla donde empezó alguna?</translation>
    </message>
    <message>
        <source>The witches have changed order. Use the rolls to count back to where each witch started.</source>
        <translation>Las brujas han cambiado de orden. Cuenta hacia atrás con las tiradas para ver dónde empezó cada una.</translation>
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can&apos;t land on another witch.</source>
        <translation>Usa las tiradas en orden. En este reto, una bruja no puede caer sobre otra.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Una bruja se ha movido dos veces. Prueba a sumar dos tiradas.</translation>
    </message>
    <message>
        <source>A witch is standing where your witch started. Is she yours, or a different witch?</source>
        <translation>Hay una bruja donde empezó la tuya. ¿Seguro que es la tuya?</translation>
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation>¿Se ha movido tu bruja? Quizá las otras han gastado todas las tiradas.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation>Las brujas empiezan en las casillas de colores. ¿Dónde acaba la tuya?</translation>
    </message>
    <message>
        <source>Follow the witches</source>
        <translation>Sigue a las brujas</translation>
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation>Señala a tu bruja. Mueve el dedo solo cuando ella se mueva.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the other witches.</source>
        <translation>Una de tus brujas no se mueve. Recuerda su casilla y vigila a las demás.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Cuando una bruja salta por encima de otra, cambian de puesto en la fila.</translation>
    </message>
    <message>
        <source>Your witch gets shoved back. Follow your witch, not the witch who shoved her.</source>
        <translation>A tu bruja le dan un empujón. Síguela a ella, no a la que empuja.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation>La bruja que empuja se queda en la casilla. La otra retrocede.</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back again. Wait until she stops.</source>
        <translation>Si la bruja empujada cae sobre otra, vuelve a retroceder. Espera a que se detenga.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>Las brujas acaban juntas. Cuenta desde la primera de la fila.</translation>
    </message>
    <message>
        <source>One of your witches moves a long way. Don&apos;t forget where your other witches are.</source>
        <translation>Una de tus brujas se va muy lejos. No olvides dónde están tus otras brujas.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Dos de tus brujas acaban juntas. Recuérdalas como pareja.</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Sigue a %n bruja tuya durante el baile.</numerusform>
            <numerusform>Sigue a tus %n brujas durante el baile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>Has elegido %n bruja de otro color.</numerusform>
            <numerusform>Has elegido %n brujas de otro color.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation>¡Qué buen ojo!</translation>
    </message>
    <message>
        <source>Stop your rival</source>
        <translation>Frena a tu rival</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>¿Qué bruja está a punto de despegar? Haz que se pase de su risco.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation>Dos brujas están a punto de despegar. Una sola jugada frena a las dos.</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation>Acerca ahora a la bruja rival a su risco. Con tu siguiente tirada, haz que pase de largo.</translation>
    </message>
    <message>
        <source>Shove your rival&apos;s witch, so that she can&apos;t reach her cliff.</source>
        <translation>Empuja a la bruja rival para que no llegue a su risco.</translation>
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Stop your rival taking off until the rolls run out.</source>
        <translation>A tu rival solo le falta una bruja para ganar. Impide que despegue hasta que se acaben las tiradas.</translation>
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation>¡Has frenado a tu rival!</translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Gana el baile</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Cuenta las casillas hasta tu risco y mira tu próxima tirada.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which witch can wait until later?</source>
        <translation>Dos brujas pueden despegar. ¿Cuál puede esperar?</translation>
    </message>
    <message>
        <source>You could take off now, but you need to make another move first.</source>
        <translation>Podrías despegar ya, pero antes hay que hacer otra cosa.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Un empujón manda a una bruja 7 casillas atrás. ¡Mira dónde caería!</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?</source>
        <translation>Si la bruja empujada cae sobre otra, retrocede 7 más. ¿Dónde pararía?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Una bruja rival está a punto de despegar. Primero haz que se pase de su risco.</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in your way. Shove her back.</source>
        <translation>Una bruja que no es tuya te estorba. Empújala.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>¿Qué bruja podría empujar a la tuya? Muévela antes de que lo haga.</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>A veces, la mejor jugada es la que no estropea nada.</translation>
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But then that witch is out of your way!</source>
        <translation>Si despegas con la bruja equivocada, ayudas a tu rival. ¡Pero así esa bruja ya no te estorba!</translation>
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation>Acuérdate de las brujas neutrales. También puedes despegar con ellas.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>¡No hay quien te pare!</translation>
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation>{name} lleva una bruja a casa antes que tú.</translation>
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation>{name} empuja a tu bruja y se acaban las tiradas.</translation>
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation>{name} hace que tu bruja se pase de tu risco.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Se han acabado las tiradas y tus brujas no están en casa.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation>¡Vamos!</translation>
    </message>
    <message>
        <source>Have a good look at the witches first.</source>
        <translation>Primero fíjate bien.</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation>Fuera máscaras…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation>¡Mucha atención!</translation>
    </message>
    <message>
        <source>Any witch with a mark is yours.</source>
        <translation>Si una bruja está marcada, es tuya.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation>¡Fuera máscaras!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation>Baile rápido</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Elige %n bruja: la tuya.</numerusform>
            <numerusform>Elige tus %n brujas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation>{number}.º</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Tiradas: {rolls}. Al principio: {witches}</translation>
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation>Próximas tiradas: {rolls}</translation>
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation>No te lleves más de tres imanes</translation>
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation>Coloca tu imán gigante sin hacer un pegote</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Hazles sitio</translation>
    </message>
    <message>
        <source>Look for the spot that&apos;s furthest from all the magnets.</source>
        <translation>Busca el sitio más alejado de todos los imanes.</translation>
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside the string to pull your magnet.</source>
        <translation>Prueba junto a la cuerda. Fuera no hay imanes que atraigan al tuyo.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>Esta vez hay más sitio en el centro que en el borde.</translation>
    </message>
    <message>
        <source>Magnets can lie close together when they&apos;re side by side. They need much more room end to end.</source>
        <translation>Los imanes pueden estar mucho más cerca costado con costado que punta con punta.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets. Place your first magnet at the edge of that gap.</source>
        <translation>Hay un hueco donde caben dos imanes, si colocas el primero en un extremo.</translation>
    </message>
    <message>
        <source>A giant magnet pulls from far away. Leave lots of room around it, and rotate your magnet to fit.</source>
        <translation>Un imán gigante atrae desde lejos. No te acerques, y gira tu imán para que quepa.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation>Tu imán gigante solo cabe en un hueco. ¡Déjalo libre!</translation>
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet&apos;s side instead.</source>
        <translation>Un imán gigante atrae más por las puntas. Mejor coloca el tuyo junto a su costado.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Coloca %n imán sin hacer pegotes.</numerusform>
            <numerusform>Coloca %n imanes sin hacer pegotes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t push any other magnets</source>
        <translation>No muevas ningún otro imán</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>¡Caben todos!</translation>
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the other magnets together. The magnet marked 1 moved first.</source>
        <translation>Tu imán no se ha movido, pero ha hecho que otros se peguen. El imán número 1 se movió primero.</translation>
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation>¡Demasiado cerca! El imán número 1 se movió primero. Prueba en otro sitio o gira tu imán.</translation>
    </message>
    <message>
        <source>Narrow it down</source>
        <translation>Estrecha el cerco</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren&apos;t crossed out.</source>
        <translation>La mejor carta salta por encima de la mitad, más o menos, de las brujas sin tachar.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Jump over one possible secret witch, and land on another.</source>
        <translation>La carta no pregunta por la bruja en la que cae. Salta por encima de una posible bruja secreta y cae en otra.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation>Si caes justo en la Salida, tienes una pregunta extra.</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Planea tus saltos para caer después justo en la Salida.</translation>
    </message>
    <message>
        <source>Your first card doesn&apos;t have to tell you anything. It just has to land in a good place.</source>
        <translation>No hace falta que tu primera carta te diga nada. Basta con que caiga en buen sitio.</translation>
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Plan your next card too.</source>
        <translation>La carta que más te dice cae en mal sitio. Piensa también en la siguiente.</translation>
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You&apos;ll need that card later!</source>
        <translation>Después de saltar, te llevas la carta del marco verde. ¡Te hará falta!</translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>Descubre las dos brujas secretas con %n carta como mucho.</numerusform>
            <numerusform>Descubre las dos brujas secretas con %n cartas como mucho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Usa solo %n carta</numerusform>
            <numerusform>Usa solo %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the secret witches! No other pair fits the clues.</source>
        <translation>¡Ya las tienes! Solo estas brujas encajan con las pistas.</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>No te quedan cartas y aún encaja %n pareja.</numerusform>
            <numerusform>No te quedan cartas y aún encajan %n parejas.</numerusform>
        </translation>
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
        <source>Have you found all the secret witches in a row of beads? Then rule out that row&apos;s other witches.</source>
        <translation>¿Ya tienes todas las brujas secretas de una fila de perlas? Pues descarta a las demás brujas de esa fila.</translation>
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation>Dos pistas abarcan casi las mismas brujas, pero tienen números distintos. ¿Por qué?</translation>
    </message>
    <message>
        <source>A secret witch doesn&apos;t have to be in a row of beads.</source>
        <translation>Puede que una bruja secreta no esté en ninguna fila de perlas.</translation>
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation>El número de cada fila de perlas dice cuántas brujas secretas hay en ella.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>Entre las iluminadas hay justo %n bruja secreta.</numerusform>
            <numerusform>Entre las iluminadas hay justo %n brujas secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation>No falles al adivinar</translation>
    </message>
    <message>
        <source>Land on Start and ask an extra question</source>
        <translation>Cae en la Salida y haz una pregunta extra</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Adivina las brujas</translation>
    </message>
    <message>
        <source>Look for a clue with all its witches crossed out except one.</source>
        <translation>Busca una pista en la que solo quede una bruja sin tachar.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Hay más pistas que brujas secretas. Mira dónde coinciden dos pistas.</translation>
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation>Las brujas secretas pueden estar una al lado de la otra.</translation>
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation>Una pista sigue más allá de la Salida. Mira a los dos lados.</translation>
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation>Cada bruja secreta tiene que estar en dos filas de perlas a la vez.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches who aren&apos;t crossed out.</source>
        <translation>Empieza por la pista que tenga menos brujas sin tachar.</translation>
    </message>
    <message>
        <source>Find rows of beads that share no witches. Each of those rows has its own secret witch.</source>
        <translation>Busca pistas sin brujas en común. Cada una necesita su propia bruja secreta.</translation>
    </message>
    <message>
        <source>The witch who&apos;s in the most clues may not be a secret witch. Start with clues that don&apos;t overlap.</source>
        <translation>Que no te engañe la bruja que está en más pistas. Empieza por las pistas sin brujas en común.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>En cada fila de perlas hay al menos una bruja secreta.</translation>
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation>¡Estas brujas encajan con todas las pistas!</translation>
    </message>
    <message>
        <source>You didn&apos;t pick any of the lit-up witches. At least one is a secret witch.</source>
        <translation>No has elegido ninguna de las brujas iluminadas, y al menos una es secreta.</translation>
    </message>
    <message>
        <source>You picked a witch who&apos;s crossed out.</source>
        <translation>Has elegido una bruja tachada.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation>El susurro</translation>
    </message>
    <message>
        <source>After a no, Hush still wouldn&apos;t know both secret witches. So the answer he heard was yes.</source>
        <translation>Si la respuesta hubiera sido no, Chitón aún no sabría cuáles son las dos brujas. Así que fue sí.</translation>
    </message>
    <message>
        <source>After a yes, Hush still wouldn&apos;t know both secret witches. So the answer he heard was no.</source>
        <translation>Si la respuesta hubiera sido sí, Chitón aún no sabría cuáles son las dos brujas. Así que fue no.</translation>
    </message>
    <message>
        <source>Did Hush hear yes or no each time? Try both answers, and see which fits what he says.</source>
        <translation>¿A Chitón le respondieron que sí o que no? Prueba las dos opciones en cada pregunta y mira cuál encaja con lo que dice.</translation>
    </message>
    <message>
        <source>The beads alone aren&apos;t enough. What do you learn from what Hush says?</source>
        <translation>Las perlas no bastan. ¿Qué revelan las palabras de Chitón?</translation>
    </message>
    <message>
        <source>These witches fit the beads, but they don&apos;t fit what Hush said.</source>
        <translation>Estas brujas encajan con las perlas, pero no con lo que dijo Chitón.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Hay %n bruja secreta.</numerusform>
            <numerusform>Hay %n brujas secretas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>Elige %n bruja que encaje con todas las pistas.</numerusform>
            <numerusform>Elige las %n brujas que encajan con todas las pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both secret witches!”</source>
        <translation>Chitón pregunta por la bruja {witch} y dice: «¡Ya sé cuáles son las dos!».</translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don&apos;t know the whole pair.”</source>
        <translation>Chitón pregunta por la bruja {witch} y dice: «Aún no sé cuáles son las dos».</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>%n pareja encaja con las pistas.</numerusform>
            <numerusform>%n parejas encajan con las pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Cartas jugadas: {count} de {most}</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>Lleva %n bruja más a casa antes de que se acaben las tiradas. ¡Que no gane antes un rival!</numerusform>
            <numerusform>Lleva %n brujas más a casa antes de que se acaben las tiradas. ¡Que no gane antes un rival!</numerusform>
        </translation>
    </message>
    <message>
        <source>Try rotating your magnet. It needs less room when it points the right way.</source>
        <translation>Prueba a girar tu imán. Necesita menos sitio si apunta bien.</translation>
    </message>
    <message>
        <source>The biggest gap isn&apos;t always best. Try the smaller gaps too. You may need to rotate your magnet.</source>
        <translation>El hueco más grande no siempre es el mejor. Prueba también los pequeños. Quizá tengas que girar tu imán.</translation>
    </message>
    <message>
        <source>Solve it first time, with Fast dance</source>
        <translation>Resuélvelo a la primera con el baile rápido</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation>¡Mira!</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation>El principio</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Turno {turn} de {turns}</translation>
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation>Pulsa «Reproducir» o elige un momento abajo.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation>El equipo comete un error</translation>
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation>{name} comete un error</translation>
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation>{name} hace una gran jugada</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>¡Nadie se ha equivocado!</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>¡No has cometido ni un error!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Turno anterior</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Turno siguiente</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Momento anterior</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Momento siguiente</translation>
    </message>
    <message>
        <source>Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and down arrow keys skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation>Pulsa Espacio para reproducir o pausar. Las flechas izquierda y derecha saltan un turno; las de arriba y abajo, una jugada. Re Pág y Av Pág van a los momentos marcados.</translation>
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
        <translation>Mejor jugada</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>Se jugó</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation>Ver opciones de ganar</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>If you play from here, the new game won&apos;t count in the stats.</source>
        <translation>Si juegas desde aquí, la nueva partida no contará en las estadísticas.</translation>
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation>{chance} de ganar</translation>
    </message>
    <message>
        <source>Try this turn again</source>
        <translation>Volver a jugar este turno</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation>Enséñamela</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>¿Encuentras una jugada mejor?</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Esta jugada es mejor.</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>¡Sí, buena jugada!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation>¡Casi!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Volver a la repetición</translation>
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation>Primero termina esta partida. La repetición revelaría sus secretos.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Uh! ¿He sido yo?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Y eso que voy sin gafas!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Hurra! ¿A qué jugamos?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Ay, mis plumas!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Tenía las gafas al revés!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Uy. ¿Esto no era el bingo?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Uh! ¿Es mi cumple?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¿Te presto mis gafas?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>No pasa nada. ¡Ya ni me acuerdo!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Cra! Tal como predije.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Esto va a mi libro. Dos veces.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Admirad mi magnífico pico!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mi bola de cristal está sucia.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Me comeré esa página.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Cra! ¡Me senté en la tinta!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Lo leí en mi sopa de letras.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Presiento un uy. ¡Ya es tarde!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ejem. ¿Uy va con hache?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Qué olfato! Toma una galleta.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Rápido, avisad a los conejos!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Hasta mi cola aplaude!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Ni una palabra a los conejos!</translation>
    </message>
    <message>
        <source>Achoo! My sniffer&apos;s not working!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Achís! ¡Me falla el olfato!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Fue idea de mi cola.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Snif, snif. ¡Huele a despiste!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¿Yo? Solo me peino la cola.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Mmm! Huele mejor que el chorizo.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Plof! Esto merece una siesta.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Bieeen. ¡Tarta de barro para todos!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Voy a eructar de alegría.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oh. Chof.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Quiero mi mantita de barro.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Uy. Estaba mirando una mosca.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Croac. Y sin moverme.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¿Un abrazo pringoso?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Qué sueño. ¿Algo hizo plof?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Rrrr. Ya podéis acariciarme.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Fácil. Y con una sola pata.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Que me traigan mi pescado!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Miau! Lo hice aposta.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Esto es peor que bañarse!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Estaré en mi caja.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Qué detalle. ¿Hay leche también?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>No me río. Son los bigotes.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Rrrr. Hasta los gatos se caen.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Iii! ¡Otra, otra, otra!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Y lo hice cabeza abajo!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Flap, flap, flap! ¡Yupi!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Iii! ¡Qué lío de orejas!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Uy, uy, uyuyuy!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Al revés se veía genial!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Lo oí, lo oí, lo oí!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Ji, ji! ¡Qué cosquillas!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Prueba cabeza abajo!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Cuac! ¡Que lo sepa toda la aldea!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Habrase visto! ¡Mi cofia!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ay, cuando se enteren los patos…</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Ji, ji! ¡Ahora me ves!</translation>
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Oh! Casi me apago.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¿Te pierdes? ¡Sigue mi luz!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Me salen las cuentas.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Vaya. Olvidé que me llevaba una.</translation>
    </message>
    <message>
        <source>I&apos;m counting. That makes one oops.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Lo he contado. Total: un uy.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Plata a la vista!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Uf! ¿Quién ha puesto eso ahí?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Eso se oyó hasta bajo tierra.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Chsss. Lo celebro por dentro.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Beee! Uy. Digo, chsss.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>No se lo diré a nadie.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Trescientos años y sigo bailando!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>¡Rayos y escobas!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mira dónde pisas, cielo.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>La partida ya ha terminado.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back.</source>
        <translation>No puedes deshacer esa jugada.</translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>Una partida admite como mucho %n jugador, no {count}.</numerusform>
            <numerusform>Una partida admite hasta %n jugadores, no {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation>Dos jugadores tienen el mismo color.</translation>
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>Este juego admite de {fewest} a %n jugador, no {count}.</numerusform>
            <numerusform>Este juego admite de {fewest} a %n jugadores, no {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>No hay ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back, because it gave away a secret.</source>
        <translation>No puedes deshacer esa jugada porque ha revelado un secreto.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; can&apos;t be used with the option &quot;together&quot;.</source>
        <translation>La opción &quot;{name}&quot; no se puede usar con &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot; indica un color con el que nadie juega: {colour}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <extracomment>The title of the sheet, and its button.</extracomment>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The language of the computer.</extracomment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>About this app.</extracomment>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Abrir el registro</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A speed.</extracomment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A speed.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Muy rápida</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation>Velocidad del juego</translation>
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation>El ordenador espera a que pulses «Continuar»</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation>Volumen de efectos</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation>Volumen de la voz</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation>Volumen de la música</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation>Ver secretos sin mantener pulsado</translation>
    </message>
    <message>
        <source>Your screen reader&apos;s speed</source>
        <translation>Velocidad del lector de pantalla</translation>
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation>Tiempo que una bruja enseña su color</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation>{percent} %</translation>
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation>Oír un tono que sube con la fuerza del imán</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation>¿Cómo queréis jugar?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation>Reglas caseras ({count})</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game&apos;s rules.</extracomment>
        <translation>Reglas caseras</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translation>Primero añade un jugador.</translation>
    </message>
    <message>
        <source>House rules are on. Press here to turn them off.</source>
        <translation>Hay reglas caseras activas. Pulsa aquí para quitarlas.</translation>
    </message>
    <message>
        <source>Add another person or a computer player first.</source>
        <translation>Primero añade otro jugador: una persona o un ordenador.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation>A suertes</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Consejos para todos</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation>Compartir color</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation>¿Quién más?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>Jugar sin {name}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>On an empty place at the table.</extracomment>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation>No cabe nadie más. Compartid un color o quitad a un jugador.</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>Ahora juegan: {names}</translation>
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation>¿Qué nivel tendrá {name}?</translation>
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
        <translation>En esta partida</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Partida corta</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>¿Quién empieza?</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>To add a voice, install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Para añadir una voz, instala los paquetes speech-dispatcher y espeak-ng.</translation>
    </message>
    <message>
        <source>Add a voice under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Añade una voz en Ajustes del Sistema &gt; Accesibilidad &gt; Contenido leído.</translation>
    </message>
    <message>
        <source>Add a voice in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Añade una voz en Windows, en Configuración &gt; Hora e idioma &gt; Voz.</translation>
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation>Pulsa el botón naranja.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so it can&apos;t read aloud.</source>
        <translation>Este ordenador no tiene voz para este idioma, así que no puede leer en voz alta.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I&apos;ll read it to you.</source>
        <translation>¡Hola! Señala lo que quieras y te lo leo.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation>¡Buen intento!</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as &quot;Mia: 2, Leo: 1&quot;.</extracomment>
        <translation>Partidas ganadas: {tally}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Saltar al final</translation>
    </message>
    <message>
        <source>This game was opened from a file, so it doesn&apos;t count in the stats.</source>
        <translation>Esta partida viene de un archivo, así que no cuenta en las estadísticas.</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>{name}, ¿deshaces tu última jugada?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>¿Dejáis que {name} deshaga esa jugada? Todos tenéis que estar de acuerdo.</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>La partida seguirá contando, pero no dará estrellas.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacer jugada</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer&apos;s last move again.</extracomment>
        <translation>Ver otra vez</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>El reloj está parado. ¿Vamos, {name}?</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} está pensando…</translation>
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation>Le toca a {name}. ¿Continuamos?</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Le toca a {name}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>Ya tienes un consejo.</translation>
    </message>
    <message>
        <source>Who goes first? Let&apos;s toss a coin!</source>
        <translation>¿Quién empieza? ¡Lo echamos a suertes!</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation>No gana nadie.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation>¡Gana {name}!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} win.</source>
        <translation>¡Empate! Ganan {names}.</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation>¡Empieza {name}!</translation>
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
        <translation>Salto de rana</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La recta final</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>¡Abrid paso!</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>¡Sin prisas!</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Entre la niebla</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>A codazos</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Un empujoncito</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Caminos cruzados</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ranas en fila</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Escoba prestada</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>¿Eres tú?</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Quita, que voy</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Boing, boing</translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pies ligeros</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Entre raíces</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pozo abajo</translation>
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>De dos en dos</translation>
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>El camino largo</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>De puntillas</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>En las nubes</translation>
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Por los aires</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>¡Ni lo sueñes!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Humo de hoguera</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>El último vals</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Noche de Walpurgis</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Cabe uno más</translation>
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Un pequeño giro</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Demasiado fácil</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>El claro engañoso</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>El gigante dormido</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Entre pedruscos</translation>
    </message>
    <message>
        <source>Your own giant magnet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tu propio gigante</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sin respirar</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Solo queda una</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Por un pelo</translation>
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La metomentodo</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Cañas y juncos</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Fuego fatuo</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Bellotas</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tres a oscuras</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Oro falso</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Un lío de ramas</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>El favorito de Cuentas</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La carta brillante</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tres pepitas</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tras la curva</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>¡Ya lo sé!</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Mira antes de saltar</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Chitón lo sabe</translation>
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Casi sin cruces</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La cuerda floja</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Con carrerilla</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sigo sin saberlo</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nudo de brujas</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>El caldero no se rinde</translation>
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>El último secreto</translation>
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>El recuento final</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>Siguiente nivel: medio</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>Siguiente nivel: difícil</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button, after a team has lost.</extracomment>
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
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation>¿Qué nivel?</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this move?</source>
        <translation>¿Y si pruebas esta jugada?</translation>
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation>Las brujas elegidas al azar son las más difíciles de adivinar.</translation>
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation>Esta pregunta es la que más te dice, y solo tú ves la respuesta.</translation>
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation>Ya tienes pistas suficientes para adivinar las brujas secretas.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Solo estas brujas encajan con todas las pistas.</translation>
    </message>
    <message>
        <source>These witches fit all the clues, but so do other witches. Take a chance!</source>
        <translation>Estas brujas encajan con todas las pistas, aunque otras también. ¡Atrévete!</translation>
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation>Necesitas más pistas. Si fallas, ayudas al Maestro.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Esta carta cae en la Salida y te da una pregunta extra.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Con WAZ o sin WAZ, esta carta es la que más te dice.</translation>
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation>Otra carta te diría más, pero también ayudaría a tus rivales.</translation>
    </message>
    <message>
        <source>No card tells you anything new. This card is the safest.</source>
        <translation>Ninguna carta te dice nada nuevo. Esta es la más segura.</translation>
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation>Esta carta cae en la Salida y da al equipo una pregunta extra.</translation>
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation>Esta pregunta es la que más le dice al equipo.</translation>
    </message>
    <message>
        <source>Another card would tell you more now, but playing this card will help you later.</source>
        <translation>Otra carta te diría más ahora, pero jugar esta te ayudará después.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Con cualquier carta ganaría el Maestro. ¡Adivina ya!</translation>
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation>Deja que el siguiente jugador intente adivinar primero.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>¡Tienen que ser estas brujas!</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>¡Ahora o nunca! ¡Ánimo!</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>¡Ya sabemos bastante!</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>¡Vamos a averiguar más!</translation>
    </message>
    <message>
        <source>Let&apos;s keep going!</source>
        <translation>¡Sigamos!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Aún no está claro.</translation>
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>Follow the clues, and find the Master&apos;s secret witches!</source>
        <translation>¡Sigue las pistas y descubre las brujas secretas del Maestro!</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Se reparten las cartas.</translation>
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation>{name} elige las brujas secretas.</translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} juega el {card} y… ¡WAZ! Queda %n posibilidad.</numerusform>
            <numerusform>{name} juega el {card} y… ¡WAZ! Quedan %n posibilidades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} juega el {card} y no hay WAZ. Queda %n posibilidad.</numerusform>
            <numerusform>{name} juega el {card} y no hay WAZ. Quedan %n posibilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation>{name} juega el {card} y no descubre nada nuevo.</translation>
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation>{name} pasa por la Salida, ¡y gana {master}!</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} pregunta en secreto por la bruja {witch}.</translation>
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation>{name} no pregunta.</translation>
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation>{name} acierta y gana 5 puntos.</translation>
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation>{name} falla, y {master} gana 2 puntos.</translation>
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation>El intento falla, y {master} gana 2 puntos.</translation>
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation>La carta llega a la Salida, ¡y gana {master}!</translation>
    </message>
    <message>
        <source>{name} doesn&apos;t guess.</source>
        <translation>{name} no intenta adivinar.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation>{name} pregunta por la bruja {witch}. La respuesta es sí.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation>{name} pregunta por la bruja {witch}. La respuesta es no.</translation>
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation>{name} acierta, y el equipo gana 5 puntos.</translation>
    </message>
    <message>
        <source>{name} guesses right, but it&apos;s too early to win.</source>
        <translation>{name} acierta, pero aún es pronto para ganar.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for a WAZ, and wins the game!</source>
        <translation>¡{name} consigue un WAZ y gana con ese punto!</translation>
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation>{name} tiene una idea y deja adivinar al siguiente jugador.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Con &quot;together&quot; en &quot;{level}&quot;, la opción &quot;{name}&quot; solo puede ser {value}.</translation>
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation>Primero hay que repartir las cartas.</translation>
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation>Primero el Maestro tiene que elegir las brujas secretas.</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>Primero juega una carta.</translation>
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation>Tu carta está en la Salida. Pregunta por una bruja o pasa.</translation>
    </message>
    <message>
        <source>You&apos;ve played your card. Guess, or end your turn.</source>
        <translation>Ya has jugado tu carta. Adivina o termina tu turno.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; can&apos;t include a permanent Master, because the Master plays no cards.</source>
        <translation>&quot;little_ones&quot; no puede incluir a un Maestro fijo, que no juega cartas.</translation>
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>El Maestro no recibe cartas, y cada uno de los demás recibe %n.</numerusform>
            <numerusform>El Maestro no recibe cartas, y cada uno de los demás recibe %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation>Se han repartido demasiadas cartas del mismo número.</translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>Elige justo %n bruja.</numerusform>
            <numerusform>Elige justo %n brujas distintas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You don&apos;t have that card.</source>
        <translation>No tienes esa carta.</translation>
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation>Solo puedes adivinar una vez por turno.</translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>No puedes volver a adivinar hasta que una carta llegue a la Salida.</translation>
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation>Turnos por acierto</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation>Alguien ya había probado con estas brujas.</translation>
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation>Una pista ya había descartado a una de estas brujas.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Estas brujas no encajaban con todas las pistas.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>Era pronto para adivinar. Aún quedaba %n posibilidad.</numerusform>
            <numerusform>Era pronto para adivinar. Aún quedaban %n posibilidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation>Fallar aquí daría la victoria al Maestro.</translation>
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation>Era el momento de adivinar. Solo quedaba una posibilidad.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Esta carta llega a la Salida, así que gana el Maestro.</translation>
    </message>
    <message>
        <source>This card couldn&apos;t tell you much that was new.</source>
        <translation>Esta carta no podía decirte casi nada nuevo.</translation>
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation>Otra carta te habría dicho más.</translation>
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation>Una pregunta extra te habría dicho algo nuevo.</translation>
    </message>
    <message>
        <source>This question couldn&apos;t tell you much that was new.</source>
        <translation>Esta pregunta no podía decirte casi nada nuevo.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Solo estas brujas encajan con todas las pistas.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Con WAZ o sin WAZ, esta carta es la que más te dice.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you a lot.</source>
        <translation>Con WAZ o sin WAZ, esta carta te dice mucho.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Esta carta cae en la Salida y te da una pregunta extra.</translation>
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation>Esta pregunta es la que más te dice.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It&apos;s too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation>Aún es pronto para adivinar. Necesitas más pistas. Pulsa el botón de la flecha hacia atrás.</translation>
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation>¡Uh, uh! Tu color es el amarillo. Aquí vienen tus cartas.</translation>
    </message>
    <message>
        <source>The fox is the Master. He&apos;s picked 2 secret witches out of these 20. Can you find them?</source>
        <translation>El zorro es el Maestro. Ha elegido 2 brujas secretas entre estas 20. ¿Podrás descubrirlas?</translation>
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation>Las cartas saltan por el círculo y preguntan: «¿He pasado por encima de una bruja secreta?». Juega tu 3.</translation>
    </message>
    <message>
        <source>Let&apos;s start with a small jump, over just two witches. Play your 3.</source>
        <translation>Empecemos con un saltito, por encima de solo dos brujas. Juega tu 3.</translation>
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She&apos;s witch 1 or witch 2.</source>
        <translation>¡WAZ significa sí! Has saltado por encima de una bruja secreta. Es la 1 o la 2.</translation>
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!</source>
        <translation>Ahora juega {rival}. Su carta salta desde la tuya. ¡Escucha al caldero!</translation>
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren&apos;t secret witches.</source>
        <translation>No hay WAZ, solo burbujas. Así que de la 4 a la 10 no hay brujas secretas.</translation>
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation>En el juego clásico, solo la última pista se queda en la mesa. ¡Las demás tienes que recordarlas!</translation>
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon space. Which of your cards lands there?</source>
        <translation>Hay premio si caes justo en la Salida, la casilla de la luna. ¿Con qué carta caes ahí?</translation>
    </message>
    <message>
        <source>That card doesn&apos;t reach Start. Count the spaces from the last card played to Start.</source>
        <translation>Esa carta se queda corta. Cuenta las casillas desde la última carta hasta la Salida.</translation>
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren&apos;t secret witches. But reaching Start gives the Master a point!</source>
        <translation>No hay WAZ, así que de la 12 a la 20 no hay brujas secretas. ¡Pero llegar a la Salida da un punto al Maestro!</translation>
    </message>
    <message>
        <source>Here&apos;s your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.</source>
        <translation>Tu premio: ¡una pregunta extra! ¿Será la bruja 1 o la 2? Pulsa la bruja 1.</translation>
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation>El WAZ fue por la bruja 1 o la 2, así que pregunta por una de ellas. Pulsa la 1.</translation>
    </message>
    <message>
        <source>It isn&apos;t witch 1. So the WAZ came from witch 2. She&apos;s a secret witch!</source>
        <translation>No es la bruja 1. Así que el WAZ fue por la 2. ¡Es una bruja secreta!</translation>
    </message>
    <message>
        <source>Who&apos;s the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation>¿Cuál es la otra bruja secreta? Ninguna carta ha saltado aún por encima de la bruja 3.</translation>
    </message>
    <message>
        <source>No card has jumped over witch 11, either. Witch 3 or 11 is a secret witch. Wait for another clue.</source>
        <translation>Tampoco ha saltado ninguna carta por encima de la bruja 11. La 3 o la 11 es una bruja secreta. Espera otra pista.</translation>
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation>{rival} juega una carta e intenta adivinar…</translation>
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too.</source>
        <translation>¿Las brujas 2 y 3? ¡No! El Maestro gana 2 puntos. Pero los fallos también son pistas.</translation>
    </message>
    <message>
        <source>Now you know enough to guess! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation>¡Ya sabes bastante para adivinar! Pulsa la interrogación de abajo. Luego elige las dos brujas secretas.</translation>
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation>Piénsalo bien. Una bruja secreta es la 2. La otra es la 3 o la 11, y la 3 no era.</translation>
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation>¡Ganas 5 puntos y tu peón llega a la bandera! En una partida de verdad, la bandera está más lejos.</translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Brujas secretas</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Salta y pregunta</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Sin WAZ</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Pasar por la Salida</translation>
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation>La pregunta extra</translation>
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>You found both witches. You&apos;re ready for a real game!</source>
        <translation>Has descubierto las dos brujas. ¡Ya puedes jugar de verdad!</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation>Descubre las brujas secretas</translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>El Maestro elige %n bruja secreta entre 20. Los demás intentan descubrirla por turnos. El Maestro no juega cartas: da pistas.</numerusform>
            <numerusform>El Maestro elige %n brujas secretas entre 20. Los demás intentan descubrirlas por turnos. El Maestro no juega cartas: da pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Juega una carta</translation>
    </message>
    <message>
        <source>Your card&apos;s number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation>Tu carta salta desde la anterior tantas casillas como diga su número, y pregunta por las brujas de en medio. Así, un 4 salta de la bruja 4 a la 8 y pregunta por la 5, la 6 y la 7. Luego te llevas la carta anterior.</translation>
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation>Con WAZ o sin WAZ</translation>
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation>Si tu carta salta por encima de alguna bruja secreta, el caldero ruge ¡WAZ! Si no, solo burbujea.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Conviene saber</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Pasar por la Salida</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation>Cada vez que una carta llega a la Salida o la pasa, el Maestro gana 1 punto. Si la tuya cae justo en ella, tienes una pregunta extra sobre una bruja. Todos oyen la pregunta, pero solo tú ves la respuesta.</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you&apos;re right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn&apos;t say which witch was wrong.</source>
        <translation>Puedes adivinar una vez por turno, antes de que el siguiente jugador juegue su carta. Elige todas las brujas secretas. Si aciertas, ganas 5 puntos y empieza otra ronda. Si no, el Maestro gana 2 puntos y no dice en qué bruja has fallado.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo se gana</translation>
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>Tu peón avanza por el círculo con cada punto. Gana quien llegue antes a %n punto.</numerusform>
            <numerusform>Tu peón avanza por el círculo con cada punto. Gana quien llegue antes a %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you&apos;re all one team. You share one cone, and win or lose together. Talk it over! This way to play isn&apos;t in the printed rules.</source>
        <translation>El Viejo Baraz es el Maestro y vosotros sois un equipo. Compartís un peón y ganáis o perdéis juntos. ¡Habladlo! Este modo no viene en las reglas impresas.</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody sees the answer.</source>
        <translation>Cada vez que una carta llega a la Salida o la pasa, el Viejo Baraz gana 1 punto. Si la tuya cae justo en ella, tienes una pregunta extra sobre una bruja. Todos ven la respuesta.</translation>
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you&apos;re right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation>Puedes adivinar una vez por turno. Elige todas las brujas secretas. Si aciertas, el equipo gana 5 puntos y el Viejo Baraz elige otras brujas. Si no, él gana 2 puntos.</translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>La bandera está a %n punto. Si vuestro peón llega antes que el Viejo Baraz, ganáis.</numerusform>
            <numerusform>La bandera está a %n puntos. Si vuestro peón llega antes que el Viejo Baraz, ganáis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>Todos menos el Maestro tienen %n carta.</numerusform>
            <numerusform>Todos menos el Maestro tienen %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation>Los peques llevan una estrella en su peón. Ganan 1 punto cada vez que su carta consigue un WAZ.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Los peques no pueden ganar hasta que los demás hayan jugado dos turnos.</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>El Viejo Baraz es el Maestro toda la partida. ¡Hay que llegar a la bandera antes que él!</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation>Cada pista dice exactamente por encima de cuántas brujas secretas ha saltado la carta.</translation>
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation>Solo la última pista se queda en la mesa. ¡Recuerda las demás!</translation>
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation>Las brujas van de la 1 a la 20 en el sentido del reloj.</translation>
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.</source>
        <translation>Las cartas van del 3 al 10. Hay tres seises, tres sietes y dos de cada una de las demás.</translation>
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation>Todos ven tus cartas, debajo de tu nombre.</translation>
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation>La pregunta extra se responde con sí o no.</translation>
    </message>
    <message>
        <source>You can guess before or after you play your card. If you guess first and you&apos;re wrong, you still play your card.</source>
        <translation>Puedes adivinar antes o después de jugar tu carta. Si fallas y aún no la has jugado, la juegas igualmente.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player&apos;s card jumps from Start.</source>
        <translation>Quien acierta pasa a ser el Maestro y da sus cartas al Maestro anterior. La siguiente carta salta desde la Salida.</translation>
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation>Tras un acierto, la siguiente carta salta desde la Salida.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation>Brujas secretas</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Tres (difícil)</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Puntos para ganar</translation>
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation>Una bandera marca adónde debe llegar tu peón.</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>No adivinar a lo loco</translation>
    </message>
    <message>
        <source>After a wrong guess, you can&apos;t guess until a card reaches Start.</source>
        <translation>Si fallas, no puedes adivinar hasta que una carta llegue a la Salida.</translation>
    </message>
    <message>
        <source>Show all clues</source>
        <translation>Ver todas las pistas</translation>
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation>Todas las pistas se quedan en la mesa y puedes marcar las brujas.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Todos contra Baraz</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Haced de Maestro por turnos.</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Un solo peón: ganáis o perdéis juntos.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Gana quien llegue a 10 puntos.</translation>
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation>Un consejo usa todas las pistas para sugerirte qué carta jugar o qué brujas elegir.</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation>Viejo Baraz</translation>
    </message>
    <message>
        <source>Who&apos;s the first Master?</source>
        <translation>¿Quién empieza de Maestro?</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>El Viejo Baraz es el Maestro toda la partida. ¡Hay que llegar a la bandera antes que él!</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation>{witch}, elegida</translation>
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation>¡Salida alcanzada!</translation>
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation>¡Nadie ha descubierto a estas brujas!</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>¡Acierto!</translation>
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>¡Fallo!</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron&apos;s roar for yes. Keep it.</extracomment>
        <translation>¡WAZ!</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron&apos;s no. Keep &quot;WAZ&quot;.</extracomment>
        <translation>Sin WAZ</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep &quot;WAZ&quot;.</extracomment>
        <translation>¡{count} WAZ!</translation>
    </message>
    <message>
        <source>See your secret witches</source>
        <translation>Ver tus brujas secretas</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers&apos; turns.</extracomment>
        <translation>Adelantar</translation>
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation>Pulsa el caldero para responder.</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>¡{name}, pulsa el caldero!</translation>
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation>Estas son tus brujas secretas.</translation>
    </message>
    <message>
        <source>Show all clues once</source>
        <translation>Ver las pistas una vez</translation>
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation>Perlas: hubo WAZ. Cruces: no hubo.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, marcada con una estrella</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, marcada con una cruz</translation>
    </message>
    <message>
        <source>The Master is picking the secret witches.</source>
        <translation>El Maestro está eligiendo las brujas secretas.</translation>
    </message>
    <message>
        <source>Pick in secret</source>
        <translation>Elegir en secreto</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation>¡Todos lo ven! Pulsa antes «Elegir en secreto».</translation>
    </message>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>¡{name}, haces de Maestro! Elige %n bruja secreta.</numerusform>
            <numerusform>¡{name}, haces de Maestro! Elige %n brujas secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Elige por mí</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, elige %n bruja secreta.</numerusform>
            <numerusform>{name}, elige %n brujas secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master&apos;s secret witches.</extracomment>
        <translation>Listo</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}, adivina: elige %n bruja.</numerusform>
            <numerusform>{name}, adivina: elige %n brujas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>Elige %n bruja. ¡Si fallas, pierdes!</numerusform>
            <numerusform>Elige %n brujas. ¡Si fallas, pierdes!</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>That&apos;s my guess</source>
        <translation>¡Son estas!</translation>
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation>Juega el {number}.</translation>
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation>Elige las brujas {witches}.</translation>
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation>Pregunta por la bruja {witch}.</translation>
    </message>
    <message>
        <source>Skip the question.</source>
        <translation>Esta vez no preguntes.</translation>
    </message>
    <message>
        <source>Don&apos;t guess yet.</source>
        <translation>No adivines todavía.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation>¿Saltó la carta por encima de una bruja secreta?</translation>
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation>Barajando…</translation>
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation>Para adivinar, pulsa la interrogación de abajo.</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>¡Última oportunidad, {name}! Adivina.</translation>
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation>{friend} tiene una idea. {name}, adivina o juega.</translation>
    </message>
    <message>
        <source>Show the idea</source>
        <translation>Ver la idea</translation>
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation>{name}, pregunta en secreto por una bruja.</translation>
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation>{name}, pregunta por una bruja.</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, ¿quieres adivinar?</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation>{name}: adivinar</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>Puntos: {score} de {goal}</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 por WAZ</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Can&apos;t guess yet</source>
        <translation>Aún no adivina</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn&apos;t want to guess yet.</extracomment>
        <translation>Todavía no</translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>Carta {number}. Tienes %n de estas.</numerusform>
            <numerusform>Carta {number}. Tienes %n de estas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{space}. The last card played is here. Its number is {number}.</source>
        <translation>{space}. Aquí está la última carta jugada, un {number}.</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} juega el {card}.</translation>
    </message>
    <message>
        <source>{witch} ({number})</source>
        <extracomment>A witch&apos;s card, as a screen reader names it.</extracomment>
        <translation>{witch} ({number})</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The space where the circle begins.</extracomment>
        <translation>Salida</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <extracomment>A label for a run of witches, by their numbers.</extracomment>
        <translation>{first} a {last}</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation>{first} a {last} (vuelta)</translation>
    </message>
    <message>
        <source>The card asks about witches {first} to {last}.</source>
        <translation>La carta pregunta por las brujas de la {first} a la {last}.</translation>
    </message>
    <message>
        <source>The card asks about witch {first}.</source>
        <translation>La carta pregunta por la bruja {first}.</translation>
    </message>
    <message>
        <source>The card asks about witches {first} round to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation>La carta pregunta por las brujas de la {first} a la {last}, pasando por la Salida.</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>¡WAZ! Entre ellas hay justo %n bruja secreta.</numerusform>
            <numerusform>¡WAZ! Entre ellas hay justo %n brujas secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ! The card jumped over at least one secret witch.</source>
        <translation>¡WAZ! Entre ellas hay alguna bruja secreta.</translation>
    </message>
    <message>
        <source>No WAZ. The card didn&apos;t jump over a secret witch.</source>
        <translation>Sin WAZ. Entre ellas no hay ninguna bruja secreta.</translation>
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation>{name}, juega una carta o adivina.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, juega una carta.</translation>
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation>¿Es la {witch} una bruja secreta?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation>Como llega a la Salida, ¡gana el Maestro!</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation>Como llega a la Salida, el Maestro gana 1 punto.</translation>
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation>¡Caes en la Salida y tienes una pregunta extra!</translation>
    </message>
    <message>
        <source>If you&apos;re right, you get 5 points.</source>
        <translation>Si aciertas, ganas 5 puntos.</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master gets 2 points.</source>
        <translation>Si fallas, el Maestro gana 2 puntos.</translation>
    </message>
    <message>
        <source>If you&apos;re right, the team gets 5 points.</source>
        <translation>Si aciertas, el equipo gana 5 puntos.</translation>
    </message>
    <message>
        <source>If you&apos;re right, you win!</source>
        <translation>¡Si aciertas, ganas!</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master wins!</source>
        <translation>¡Si fallas, gana el Maestro!</translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>¡A solo %n punto de ganar!</numerusform>
            <numerusform>¡A solo %n puntos de ganar!</numerusform>
        </translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>No puedes volver a adivinar hasta que una carta llegue a la Salida.</translation>
    </message>
    <message>
        <source>You&apos;ve already guessed this turn.</source>
        <translation>Ya has usado tu intento de este turno.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation>{name} gana 1 punto por cada WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>El Viejo Baraz elige %n bruja secreta.</numerusform>
            <numerusform>El Viejo Baraz elige %n brujas secretas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>El Viejo Baraz empieza con %n punto de ventaja.</numerusform>
            <numerusform>El Viejo Baraz empieza con %n puntos de ventaja.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Las pistas se quedan en la mesa.</translation>
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation>Hay que recordar las pistas.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>El Viejo Baraz se ha quedado a %n punto de la bandera.</numerusform>
            <numerusform>El Viejo Baraz se ha quedado a %n puntos de la bandera.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>¡Habéis ganado al Viejo Baraz!</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>Os ha faltado %n acierto.</numerusform>
            <numerusform>Os han faltado %n aciertos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation>Esta vez el Viejo Baraz ha llegado antes a la bandera.</translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>Descubre %n bruja secreta. Tu carta salta por encima de unas brujas y pregunta por ellas.</numerusform>
            <numerusform>Descubre las %n brujas secretas. Tu carta salta por encima de unas brujas y pregunta por ellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation>WAZ significa que tu carta ha saltado por encima de al menos una bruja secreta.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>¡Habladlo! Llevad vuestro peón a la bandera antes que el Viejo Baraz.</translation>
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation>Cada fila de perlas marca dónde hubo un WAZ. Pulsa una bruja para marcarla con una estrella o una cruz.</translation>
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Descartadas: {list}</translation>
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Brujas secretas: {list}</translation>
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as &quot;2 &amp; 3, 5 &amp; 9&quot;.</extracomment>
        <translation>Intentos fallidos: {list}</translation>
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as &quot;2 and 11&quot;.</extracomment>
        <translation>{name} cree que son las brujas {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Se reparten las cartas.</translation>
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation>¡El Maestro ya ha elegido las brujas secretas!</translation>
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation>La carta llega a la Salida.</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name} gana %n punto y ya tiene {total}.</numerusform>
            <numerusform>{name} gana %n puntos y ya tiene {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>El equipo gana %n punto y ya tiene {total}.</numerusform>
            <numerusform>El equipo gana %n puntos y ya tiene {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can&apos;t win until everybody else has had two turns.</source>
        <translation>{name} no puede ganar hasta que los demás hayan jugado dos turnos.</translation>
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation>¡Sí! La {witch} es una bruja secreta.</translation>
    </message>
    <message>
        <source>No, witch {witch} isn&apos;t a secret witch.</source>
        <translation>No, la {witch} no es una bruja secreta.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} pregunta en secreto por la bruja {witch}.</translation>
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation>¡Acierto! Las brujas secretas son {witches}.</translation>
    </message>
    <message>
        <source>No, {witches} is the wrong guess.</source>
        <translation>No, {witches} no es la combinación correcta.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation>Ahora {name} hace de Maestro y da sus cartas a {old}.</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation>{name} elige las brujas {witches}.</translation>
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation>No preguntar</translation>
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation>No adivinar</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, descartada</translation>
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation>{witch}, bruja secreta</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation>{name} pregunta en secreto por la bruja {witch}. La respuesta es sí.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation>{name} pregunta en secreto por la bruja {witch}. La respuesta es no.</translation>
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>%n posibilidad</numerusform>
            <numerusform>%n posibilidades</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¡{name} puntúa!</translation>
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¡Puntos para el equipo!</translation>
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¡Empieza la búsqueda!</translation>
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¿Es la bruja {witch}?</translation>
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Ahora {name} hace de Maestro.</translation>
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} hace de Maestro.</translation>
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master&apos;s cone.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Si aciertas, tu peón avanza hacia la bandera. Si fallas, avanza el del Maestro.</translation>
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch&apos;s card is pointed at. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Bruja {number}</translation>
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pulsa una de tus cartas, en el centro.</translation>
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Elige una carta y pulsa {button}.</translation>
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, juega o adivina.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Te toca, {name}.</translation>
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>¿Quieres adivinar?</translation>
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Luego pulsa el botón naranja.</translation>
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Luego pulsa {button}.</translation>
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Para adivinar, pulsa {button}.</translation>
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Bruja {first}… ¡WAZ!</translation>
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Bruja {first}… sin WAZ.</translation>
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>De la {first} a la {last}… ¡WAZ!</translation>
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>De la {first} a la {last}… sin WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Hay %n bruja secreta.</numerusform>
            <numerusform>Hay %n brujas secretas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Todas las jugadas se guardan. No hay prisa.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>The last moves couldn&apos;t be saved: {cause}.</source>
        <translation>No se han podido guardar las últimas jugadas: {cause}.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Guardar en otro sitio…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation>Esa partida está abierta en otra ventana o se ha borrado.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened.</source>
        <translation>No se puede abrir {file}.</translation>
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>Cargar solo %n jugada</numerusform>
            <numerusform>Cargar las %n primeras jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be saved: {cause}.</source>
        <translation>No se ha podido guardar {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Guardar una copia de la partida</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Sorry, something went wrong. You&apos;ll find the details under Help &gt; Open the Log.</source>
        <translation>Vaya, algo ha fallado. Tienes los detalles en Ayuda &gt; Abrir el registro.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>If you quit now, you&apos;ll lose the latest changes to players and stars.</source>
        <translation>Si sales ahora, perderás los últimos cambios de jugadores y estrellas.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>The log couldn&apos;t be opened. You&apos;ll find it at {path}</source>
        <translation>No se ha podido abrir el registro. Lo encontrarás en {path}</translation>
    </message>
    <message>
        <source>The settings couldn&apos;t be saved: {cause}.</source>
        <translation>No se han podido guardar los ajustes: {cause}.</translation>
    </message>
    <message>
        <source>This game can&apos;t be saved: {cause}. You can keep playing, or pause and save a copy somewhere else.</source>
        <translation>No se puede guardar esta partida: {cause}. Puedes seguir jugando, o pausar y guardar una copia en otro sitio.</translation>
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She&apos;s blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Es azul.</translation>
    </message>
    <message>
        <source>She&apos;s light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Es celeste.</translation>
    </message>
    <message>
        <source>She&apos;s red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Es roja.</translation>
    </message>
    <message>
        <source>She&apos;s green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Es verde.</translation>
    </message>
    <message>
        <source>She&apos;s yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Es amarilla.</translation>
    </message>
    <message>
        <source>She&apos;s pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Es rosa.</translation>
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>¿Es azul?</translation>
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>¿Es celeste?</translation>
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>¿Es roja?</translation>
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>¿Es verde?</translation>
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>¿Es amarilla?</translation>
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>¿Es rosa?</translation>
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Saca una bruja azul.</translation>
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Saca una bruja celeste.</translation>
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Saca una bruja roja.</translation>
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Saca una bruja verde.</translation>
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Saca una bruja amarilla.</translation>
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Saca una bruja rosa.</translation>
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una bruja azul</translation>
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una bruja celeste</translation>
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una bruja roja</translation>
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una bruja verde</translation>
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una bruja amarilla</translation>
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una bruja rosa</translation>
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>por aquí salen las brujas azules</translation>
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>por aquí salen las brujas celestes</translation>
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>por aquí salen las brujas rojas</translation>
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>por aquí salen las brujas verdes</translation>
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>por aquí salen las brujas amarillas</translation>
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>por aquí salen las brujas rosas</translation>
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>el risco azul</translation>
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>el risco celeste</translation>
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>el risco rojo</translation>
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>el risco verde</translation>
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>el risco amarillo</translation>
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>el risco rosa</translation>
    </message>
    <message>
        <source>This is the blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Esta es la alfombra azul.</translation>
    </message>
    <message>
        <source>This is the light blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Esta es la alfombra celeste.</translation>
    </message>
    <message>
        <source>This is the red rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Esta es la alfombra roja.</translation>
    </message>
    <message>
        <source>This is the green rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Esta es la alfombra verde.</translation>
    </message>
    <message>
        <source>This is the yellow rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Esta es la alfombra amarilla.</translation>
    </message>
    <message>
        <source>This is the pink rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Esta es la alfombra rosa.</translation>
    </message>
</context>
</TS>
