<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It&apos;s built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Versione {version}. Questa è un&apos;edizione non ufficiale di tre giochi da tavolo, con grafica e suoni propri. È basata su Qt e PySide6, usati con licenza GNU LGPL, versione 3.</translation>
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation>Licenze open source</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Spirito sportivo</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ha giocato fino in fondo.</translation>
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ottima compagnia</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ha reso la partita più divertente.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Grande promessa</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Potrebbe vincere la prossima.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Cuor di leone</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ce l&apos;ha messa tutta.</translation>
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Astro nascente</translation>
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Migliora a ogni partita.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ospite d&apos;onore</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Senza di te non sarebbe lo stesso.</translation>
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Occhio di falco</translation>
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Non ha sbagliato un decollo.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Spintone facile</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha spinto via %n strega.</numerusform>
            <numerusform>Ha spinto via %n streghe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Sempre in piedi</translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha preso %n spinta e balla ancora.</numerusform>
            <numerusform>Ha preso %n spinte e balla ancora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Cuore d&apos;oro</translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha portato a casa %n strega per gli altri.</numerusform>
            <numerusform>Ha portato a casa %n streghe per gli altri.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Mano fortunata</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha fatto 6 col dado %n volta.</numerusform>
            <numerusform>Ha fatto 6 col dado %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ficcanaso</translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha sbirciato %n strega.</numerusform>
            <numerusform>Ha sbirciato %n streghe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Passo leggero</translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha ballato per %n casella.</numerusform>
            <numerusform>Ha ballato per %n caselle.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Grappolo da record</translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha fatto un grappolo di %n calamita.</numerusform>
            <numerusform>Ha fatto un grappolo di %n calamite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Nervi d&apos;acciaio</translation>
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Non ha mai fatto grappoli.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Per un pelo</translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha trovato posto accanto a %n calamita.</numerusform>
            <numerusform>Ha trovato posto tra %n calamite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Serie da record</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha posato %n calamita senza grappoli.</numerusform>
            <numerusform>Ha posato %n calamite di fila senza grappoli.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pigliatutto</translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha raccolto %n calamita.</numerusform>
            <numerusform>Ha raccolto %n calamite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Trovaposto</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha posato %n calamita senza guai.</numerusform>
            <numerusform>Ha posato %n calamite senza guai.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Infallibile</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ha sempre indovinato.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Asso d&apos;astuzia</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha fatto %n punto da Maestro.</numerusform>
            <numerusform>Ha fatto %n punti da Maestro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Gran fiuto</translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha indovinato %n volta.</numerusform>
            <numerusform>Ha indovinato %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Calderone tonante</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha fatto ruggire il calderone %n volta.</numerusform>
            <numerusform>Ha fatto ruggire il calderone %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Senza paura</translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha fatto %n tentativo.</numerusform>
            <numerusform>Ha fatto %n tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Sottovoce</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha fatto %n domanda in segreto.</numerusform>
            <numerusform>Ha fatto %n domande in segreto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Mille domande</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Ha interrogato il calderone %n volta.</numerusform>
            <numerusform>Ha interrogato il calderone %n volte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You&apos;ve earned this badge.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Hai vinto questo distintivo.</translation>
    </message>
    <message>
        <source>You haven&apos;t earned this badge yet.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Non hai ancora vinto questo distintivo.</translation>
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Distintivi: {earned} su {count}</translation>
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Distintivi da vincere</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge&apos;s title. A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Nuovo distintivo: {badge}</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Memoria di ferro</translation>
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Porta a casa quattro streghe in una partita, senza decolli sbagliati.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Fate largo!</translation>
    </message>
    <message>
        <source>Shove other players&apos; witches five times in one game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Spingi le streghe degli altri cinque volte in una partita.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Mano ferma</translation>
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Posa otto calamite di fila senza fare grappoli.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Che clac!</translation>
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Fai un grappolo di cinque calamite.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Telepatia</translation>
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Indovina le streghe segrete nei primi otto turni di una manche.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Vecchia volpe</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Fai otto punti da Maestro in una manche.</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Giramondo</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Vinci 25 stelle.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Acchiappastelle</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Vinci 120 stelle.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>In vetta</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Batti la rivale sul monte Brocken.</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Prima vittoria</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Vinci una partita.</translation>
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Al completo</translation>
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Finisci una partita in sei.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Tuttofare</translation>
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Vinci a tutti e tre i giochi.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Tripletta</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Vinci tre partite di fila.</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Numero uno</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Vinci una serata giochi.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Davide e Golia</translation>
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Batti un computer di livello Esperto.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{page} di {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Pagina precedente</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Pagina successiva</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Azzurro</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Giallo</translation>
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
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Your secret is safe. Tell the others they can look again.</source>
        <translation>Il tuo segreto è al sicuro. Di&apos; agli altri che possono guardare.</translation>
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation>Ora potete guardare tutti!</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>Solo per te</translation>
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation>Può guardare solo {name}</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Tutti gli altri, non guardate!</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Mostra o nascondi</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Tieni premuto</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Nessun altro guarda</translation>
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller&apos;s buttons.</extracomment>
        <translation>Tieni premuto {select} per vedere. Poi premi {back}.</translation>
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation>Tieni premuto l&apos;occhio per vedere. Poi premi la spunta.</translation>
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation>Il lettore di schermo dirà il segreto ad alta voce. Usa le cuffie.</translation>
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation>Segreto! Può guardare solo {name}.</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Perché non provi questa?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation>La tua strega aspetta: prima falla entrare.</translation>
    </message>
    <message>
        <source>When you roll a 6, a neutral witch comes in. This colour is best for you.</source>
        <translation>Con un 6 entra una strega neutrale. Ti conviene questo colore.</translation>
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation>Questa strega è tua, e può arrivare alla tua rupe!</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff. Take off there, and she counts for you.</source>
        <translation>Questa strega ha il colore di quella rupe. Se decolla da lì, il punto è tuo.</translation>
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation>Ora nessuna mossa serve a molto: sbircia questa strega.</translation>
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation>Così spingi indietro la tua strega, vicino alla tua rupe.</translation>
    </message>
    <message>
        <source>This move shoves a rival&apos;s witch away from her cliff.</source>
        <translation>Così spingi una strega rivale lontano dalla sua rupe.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her past her cliff, so she has to go all the way round again!</source>
        <translation>Questa strega non è tua. Portala oltre la sua rupe: dovrà rifare tutto il giro!</translation>
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation>Questa strega è tua, e al prossimo turno potrebbe decollare.</translation>
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation>Questa strega è tua. Avvicinala alla tua rupe.</translation>
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation>Questa strega è neutrale. Può decollare dalla sua rupe.</translation>
    </message>
    <message>
        <source>There&apos;s no good move right now. This move does the least harm.</source>
        <translation>Ora non ci sono mosse buone. Questa fa meno danni.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her, so your own witches can stay on good spaces.</source>
        <translation>Questa strega non è tua. Muovila, così le tue restano su buone caselle.</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she&apos;ll get home.</source>
        <translation>Questa strega ha il colore di quella rupe: arriverà a casa.</translation>
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. Taking off is worth the risk.</source>
        <translation>Forse questa strega ha il colore di quella rupe. Vale la pena rischiare il decollo.</translation>
    </message>
    <message>
        <source>A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps.</source>
        <translation>Una sbirciata avvicina l&apos;alba di un passo. Un decollo sbagliato la avvicina di quattro.</translation>
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation>Così spingi indietro una strega, vicino alla sua rupe.</translation>
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation>Al prossimo turno questa strega potrebbe arrivare alla sua rupe.</translation>
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation>Con questo tiro la strega fa tanta strada verso la sua rupe.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>Questa strega vuole ballare!</translation>
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation>Questa strega può decollare!</translation>
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation>Questa strega si avvicina a casa!</translation>
    </message>
    <message>
        <source>Let&apos;s peek at this witch!</source>
        <translation>Sbirciamo questa strega!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Le altre streghe possono aspettare.</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>Le streghe sono tutte uguali. Quali sono le tue?</translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} tira e fa {die}.</translation>
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation>{name} fa entrare una strega.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} muove una strega.</translation>
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation>Una strega supera la sua rupe.</translation>
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation>{name} spinge indietro una strega.</translation>
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation>{name} porta a casa una strega!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation>{name} porta a casa l&apos;ultima strega e vince!</translation>
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets that witch as a gift!</source>
        <translation>{name} decolla con la strega sbagliata. Che regalo per {other}!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation>{name} porta a casa l&apos;ultima strega prima dell&apos;alba!</translation>
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation>Una strega decolla dalla rupe sbagliata, e l&apos;alba si avvicina.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} sbircia una strega.</translation>
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation>{name} usa un promemoria.</translation>
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation>Tutte le streghe mostrano il loro colore.</translation>
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation>{name} muove una sua strega.</translation>
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation>{name} porta una sua strega oltre la rupe.</translation>
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation>{name} spinge indietro una sua strega.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch.</source>
        <translation>{name} muove una strega rivale.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch past her cliff.</source>
        <translation>{name} fa superare a una strega rivale la sua rupe.</translation>
    </message>
    <message>
        <source>{name} shoves a rival&apos;s witch back.</source>
        <translation>{name} spinge indietro una strega rivale.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation>{name} muove una strega neutrale.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation>{name} fa superare a una strega neutrale la sua rupe.</translation>
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation>{name} spinge indietro una strega neutrale.</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Prima tira il dado.</translation>
    </message>
    <message>
        <source>You&apos;ve already rolled.</source>
        <translation>Hai già tirato.</translation>
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation>Prima fai entrare la tua strega.</translation>
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation>Hai fatto 6: fai entrare una strega neutrale.</translation>
    </message>
    <message>
        <source>You can&apos;t bring in a witch of that colour.</source>
        <translation>Non puoi far entrare una strega di quel colore.</translation>
    </message>
    <message>
        <source>There&apos;s no witch on that space.</source>
        <translation>Su quella casella non c&apos;è nessuna strega.</translation>
    </message>
    <message>
        <source>You can&apos;t take off from that cliff.</source>
        <translation>Non puoi decollare da quella rupe.</translation>
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation>Il tuo tiro non basta per arrivare a quella rupe.</translation>
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation>Puoi sbirciare solo con un 6.</translation>
    </message>
    <message>
        <source>That witch is on her shield, so you can&apos;t move her.</source>
        <translation>Quella strega è sul suo scudo: non puoi muoverla.</translation>
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation>Si può decollare solo dopo che tutti hanno fatto due turni.</translation>
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation>{count} (classica)</translation>
    </message>
    <message>
        <source>Witches per player</source>
        <translation>Streghe a testa</translation>
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation>Meno streghe da ricordare.</translation>
    </message>
    <message>
        <source>Show each witch&apos;s colour for longer</source>
        <translation>Mostra più a lungo il colore delle streghe</translation>
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation>Una strega mostra il suo colore per quattro secondi.</translation>
    </message>
    <message>
        <source>A game for two needs &quot;neutrals&quot;: two different colours that nobody is playing.</source>
        <translation>Una partita a due richiede &quot;neutrals&quot;: due colori diversi che nessuno usa.</translation>
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation>Hai finito i promemoria.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>Solo una partita a due ha &quot;neutrals&quot;.</translation>
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation>Decolli giusti</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>Guarda dove finiscono le tue streghe!</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player&apos;s cliff.</extracomment>
        <translation>{home} su {goal} a casa</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Una strega si muove nella nebbia.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don&apos;t take off.</extracomment>
        <translation>Prosegui</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>A button and a rule&apos;s title: see a witch&apos;s colour instead of moving.</extracomment>
        <translation>Sbircia</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Decolla con la strega segnata.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Sbircia la strega segnata.</translation>
    </message>
    <message>
        <source>Move the marked witch.</source>
        <translation>Muovi la strega segnata.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Tira il dado</translation>
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation>Falle entrare tutte</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation>Tira</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, tira il dado.</translation>
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation>{name}, tira. Tutte le streghe a casa prima dell&apos;alba!</translation>
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation>{name}, fai entrare una strega neutrale.</translation>
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation>{name}, fai entrare una strega.</translation>
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation>{name}, muovi la strega che vuoi.</translation>
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation>{name}, muovi una strega o sbircia.</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation>Decolla</translation>
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as &quot;Is she red?&quot;</extracomment>
        <translation>Allora decolla.</translation>
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation>Decolli o prosegui?</translation>
    </message>
    <message>
        <source>She&apos;s the wrong colour. Move on instead?</source>
        <translation>Il colore è sbagliato. Prosegui?</translation>
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation>Scegli una strega da sbirciare.</translation>
    </message>
    <message>
        <source>Show all colours once</source>
        <translation>Mostra i colori una volta</translation>
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation>Promemoria ({count})</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>Il dado segna {die}</translation>
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation>una strega</translation>
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation>può decollare</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>Può decollare!</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Come si vince</translation>
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation>Porta tutte le tue streghe alla tua rupe prima degli altri. Ma le streghe sono tutte uguali: devi ricordare quali sono le tue!</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Muovi chi vuoi</translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. She doesn&apos;t have to be yours. Move a rival&apos;s witch past her cliff, and she has to go all the way round again. You can&apos;t skip your turn.</source>
        <translation>Quando le tue streghe sono tutte entrate, tira e muovi in senso orario una strega qualsiasi, anche non tua. Se porti una strega rivale oltre la sua rupe, lei deve rifare tutto il giro. Non puoi saltare il turno.</translation>
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she belongs to another player, she goes to that player&apos;s cliff instead. Your gift could win that player the game!</source>
        <translation>Se il tuo tiro porta una strega oltre la freccia marrone della tua rupe, puoi decollare con lei. La strega mostra il suo colore. Se è di un altro, va sulla rupe di quel giocatore. Un regalo così può farlo vincere!</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch&apos;s colour instead of moving. The other players see which witch you pick, but not her colour.</source>
        <translation>Con un 6, invece di muovere puoi sbirciare il colore di una strega. Gli altri vedono quale scegli, ma non il suo colore.</translation>
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation>Decollare in squadra</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Buono a sapersi</translation>
    </message>
    <message>
        <source>• A witch can&apos;t take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation>• Una strega non può decollare con la mossa che la fa entrare.
• Decollare non è mai obbligatorio.
• Puoi sbirciare solo quando le tue streghe sono tutte entrate.
• Scegli tu quale colore neutrale entra.</translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation>
            <numerusform>La notte dura %n passo.</numerusform>
            <numerusform>La notte dura %n passi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>Ogni colore ha %n strega.</numerusform>
            <numerusform>Ogni colore ha %n streghe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. Don&apos;t move her past her cliff! Here&apos;s a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation>Quando le tue streghe sono tutte entrate, tira e muovi in senso orario una strega qualsiasi. Non portarla oltre la sua rupe! Una scorciatoia: spingi una strega appena entrata, e tornerà indietro verso la sua rupe.</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation>Con un 6, invece di muovere puoi sbirciare una strega. Tutti vedono il suo colore.</translation>
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation>Fai entrare le streghe</translation>
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Start counting on the space at your coloured arrow. A 6 doesn&apos;t give you another roll.</source>
        <translation>Tira il dado. Se hai streghe che aspettano, devi farne entrare una. La prima casella da contare è quella con la freccia del tuo colore. Con un 6 non si tira di nuovo.</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>La spinta</translation>
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she keeps going back 7 spaces until she lands on a free space.</source>
        <translation>Se finisci su un&apos;altra strega, la spingi. Lei mostra a tutti il suo colore e va indietro di 7 caselle. Se la casella è occupata, va indietro di altre 7, finché ne trova una libera.</translation>
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn&apos;t in the printed rules.</source>
        <translation>Se portate a casa tutte le streghe prima dell&apos;alba, vincete insieme. Ogni turno avvicina l&apos;alba di un passo. Potete vincere anche all&apos;ultimo passo. Questo modo di giocare non c&apos;è nelle regole originali.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation>Prima dell&apos;alba</translation>
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she&apos;s home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation>Tutti possono decollare da qualsiasi rupe, se ci arrivano. Se la strega ha il colore della rupe, è a casa. Se no, mostra il suo colore e va indietro di 7 caselle. E l&apos;alba si avvicina di altri 3 passi.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. When one of these witches is on a shield, only the little one can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation>Le streghe di un cucciolo non hanno la maschera. Quando una di loro è su uno scudo, solo il cucciolo può muoverla. Però può essere spinta. Si può decollare solo dopo che tutti hanno fatto due turni.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Il cucciolo</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation>Si aggiungono due colori neutrali, con due streghe ciascuno. Con un 6 devi far entrare una strega neutrale, se ne restano. Puoi decollare dalla tua rupe o da una neutrale. Se la strega ha il colore della rupe, il punto è tuo. Se no, va al tuo rivale.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>In due</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>Per vincere, porta a casa %n strega.</numerusform>
            <numerusform>Per vincere, porta a casa %n streghe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation>Colori neutrali: {colours}</translation>
    </message>
    <message>
        <source>You can&apos;t see the computer&apos;s moves in the fog. Watch the die!</source>
        <translation>Nella nebbia non vedi le mosse del computer. Guarda il dado!</translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>Hai %n promemoria per vedere quali streghe sono tue. Usarlo non costa un turno.</numerusform>
            <numerusform>Hai %n promemoria per vedere quali streghe sono tue. Usarli non costa un turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>These witches wear no masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation>Senza maschera: {colours}</translation>
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation>Questa strega è tua?</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Guarda il colore</translation>
    </message>
    <message>
        <source>Press and hold to see the witch&apos;s colour.</source>
        <translation>Tieni premuto per vedere il suo colore.</translation>
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation>Queste streghe sono tue!</translation>
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation>Nessuna di queste streghe è tua.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>Quali sono le tue streghe?</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Bonus memoria</translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>%n promemoria</numerusform>
            <numerusform>%n promemoria</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player&apos;s witches always show their colour.</extracomment>
        <translation>Senza maschera</translation>
    </message>
    <message>
        <source>A reminder shows which witches are yours. If your witches wear no masks, everybody can see their colour.</source>
        <translation>Un promemoria ti mostra le tue streghe. Senza maschera, tutti vedono quali sono le tue.</translation>
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation>Porta a casa le tue streghe.</translation>
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation>Portate a casa tutte le streghe, insieme.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Un aiuto sceglie una strega per te e ti dice perché.</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Chi comincia?</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>Se ci sei solo tu, giochi con tre colori.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Si vince o si perde tutti insieme.</translation>
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks. Nobody else can move those witches off the shields.</source>
        <translation>Bonus per {names}: streghe senza maschera. Quando sono sugli scudi, nessun altro può muoverle.</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation>Se giocate in due, quattro streghe neutrali vi confondono le idee.</translation>
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation>{name} sceglie un colore neutrale</translation>
    </message>
    <message>
        <source>Two witches of this colour join in. They don&apos;t belong to anybody.</source>
        <translation>Si aggiungono due streghe di questo colore. Non sono di nessuno.</translation>
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation>Ops! Un regalo per {name}!</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>Ops! Rupe sbagliata!</translation>
    </message>
    <message>
        <source>A neutral witch</source>
        <translation>Una strega neutrale</translation>
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation>È di {name}</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation>Casella {number}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation>vuota</translation>
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one&apos;s witch is safe.</extracomment>
        <translation>uno scudo</translation>
    </message>
    <message>
        <source>The sun is up.</source>
        <translation>È sorto il sole.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>Manca %n passo all&apos;alba.</numerusform>
            <numerusform>Mancano %n passi all&apos;alba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>%n strega non era ancora a casa.</numerusform>
            <numerusform>%n streghe non erano ancora a casa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>Il sole è sorto troppo presto.</translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>Ce l&apos;avete fatta proprio all&apos;ultimo passo!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>Ce l&apos;avete fatta con %n passo di anticipo.</numerusform>
            <numerusform>Ce l&apos;avete fatta con %n passi di anticipo.</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>Tutte a casa prima dell&apos;alba!</translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>%n strega aspetta.</numerusform>
            <numerusform>%n streghe aspettano.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation>Portate ogni strega alla sua rupe prima dell&apos;alba.</translation>
    </message>
    <message>
        <source>Talk about which witch is which! Taking off at the wrong cliff brings dawn 3 extra steps closer.</source>
        <translation>Ricordate insieme i colori delle streghe! Un decollo sbagliato avvicina l&apos;alba di altri 3 passi.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>Porta %n strega alla rupe con il tuo simbolo. Ricorda qual è la tua!</numerusform>
            <numerusform>Porta %n streghe alla rupe con il tuo simbolo. Ricorda quali sono le tue!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation>Se fai decollare una strega neutrale dalla sua rupe, il punto è tuo.</translation>
    </message>
    <message>
        <source>Only a little one can move their own witch off a shield.</source>
        <translation>Se la strega di un cucciolo è su uno scudo, solo il cucciolo può muoverla.</translation>
    </message>
    <message>
        <source>You can move any witch. If you roll a 6, you can peek instead.</source>
        <translation>Puoi muovere qualsiasi strega. Con un 6 puoi sbirciare invece di muovere.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} tira il dado…</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name} decolla!</translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Spinta! La strega va indietro di %n casella.</numerusform>
            <numerusform>Spinta! La strega va indietro di %n caselle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation>L&apos;alba si avvicina!</translation>
    </message>
    <message>
        <source>Everybody, have a good look at the witches!</source>
        <translation>Guardate tutti bene le streghe!</translation>
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation>Ops, strega sbagliata! La prende {name}.</translation>
    </message>
    <message>
        <source>She&apos;s home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation>È a casa!</translation>
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation>Una strega entra e arriva sulla casella {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation>{name} muove una strega dalla casella {start} alla casella {to}.</translation>
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation>La strega che era lì viene spinta indietro alla casella {to}.</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation>Rupe sbagliata! La strega della casella {start} torna alla casella {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation>La strega della casella {start} decolla.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation>{name} sbircia la strega sulla casella {at}.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>%n turno fa si è visto che questa strega è blu.</numerusform>
            <numerusform>%n turni fa si è visto che questa strega è blu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>%n turno fa si è visto che questa strega è azzurra.</numerusform>
            <numerusform>%n turni fa si è visto che questa strega è azzurra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>%n turno fa si è visto che questa strega è rossa.</numerusform>
            <numerusform>%n turni fa si è visto che questa strega è rossa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>%n turno fa si è visto che questa strega è verde.</numerusform>
            <numerusform>%n turni fa si è visto che questa strega è verde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>%n turno fa si è visto che questa strega è gialla.</numerusform>
            <numerusform>%n turni fa si è visto che questa strega è gialla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>%n turno fa si è visto che questa strega è rosa.</numerusform>
            <numerusform>%n turni fa si è visto che questa strega è rosa.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Questa strega non aveva il colore della rupe.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Una strega poteva decollare e vincere la partita.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Una strega era pronta a decollare.</translation>
    </message>
    <message>
        <source>This witch went past her cliff, and had to go all the way round again.</source>
        <translation>Questa strega ha superato la sua rupe e ha dovuto rifare il giro.</translation>
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped that rival.</source>
        <translation>Un rivale stava per vincere. Un&apos;altra mossa l&apos;avrebbe fermato.</translation>
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation>Dopo questa mossa, a un rivale bastava un tiro per decollare.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Questa mossa ha spinto indietro la tua strega.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Questa mossa ha spinto una strega più lontano dalla sua rupe.</translation>
    </message>
    <message>
        <source>A different move would have sent a rival&apos;s witch a long way back.</source>
        <translation>Un&apos;altra mossa avrebbe mandato molto indietro una strega rivale.</translation>
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation>Una spinta avrebbe portato una strega vicino alla sua rupe.</translation>
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation>Un&apos;altra mossa avrebbe portato una strega vicino alla sua rupe.</translation>
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation>Questa mossa è servita più a un rivale che a te.</translation>
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation>Con un&apos;altra mossa le streghe sarebbero arrivate a casa prima.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>La strega giusta alla rupe giusta.</translation>
    </message>
    <message>
        <source>This move stops a rival who was about to win.</source>
        <translation>Così fermi un rivale che stava per vincere.</translation>
    </message>
    <message>
        <source>This move sends a rival&apos;s witch a long way back.</source>
        <translation>Così mandi molto indietro una strega rivale.</translation>
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation>Questa spinta porta una strega vicino alla sua rupe.</translation>
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation>Ora a questa strega basta un tiro per arrivare alla sua rupe.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>È la strega giusta da avvicinare alla sua rupe.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation>Uh-uh! Il tuo colore è il giallo. Per vincere, porta due streghe alla rupe con le stelle gialle.</translation>
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation>Premi il dado per tirare. La tua prima strega entrerà nella danza.</translation>
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation>Ora tocca a {rival}. Ecco una strega rosa.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one&apos;s yours. Keep an eye on her.</source>
        <translation>Le streghe sono tutte uguali! Questa è la tua. Tienila d&apos;occhio.</translation>
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in before you can move any.</source>
        <translation>Tira ancora. Prima di muovere una strega, devi far entrare tutte le tue.</translation>
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation>Le tue due streghe ballano. Ora viene il bello. Tira il dado!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She&apos;ll land right on another witch.</source>
        <translation>Un 4! Premi la tua strega. Finirà proprio su un&apos;altra strega.</translation>
    </message>
    <message>
        <source>That witch wouldn&apos;t shove anybody. Press the witch at the big arrow!</source>
        <translation>Quella strega non spingerebbe nessuno. Premi la strega con la freccia grande!</translation>
    </message>
    <message>
        <source>That&apos;s a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation>Ecco una spinta! La strega spinta mostra il suo colore e va indietro di 7 caselle.</translation>
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don&apos;t belong to anybody.</source>
        <translation>Quando si gioca in due, ci sono anche le streghe neutrali. Non sono di nessuno.</translation>
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation>Quando qualcuno fa 6, entra una strega neutrale. Guarda!</translation>
    </message>
    <message>
        <source>It&apos;s your turn. Roll the die!</source>
        <translation>Tocca a te. Tira il dado!</translation>
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation>Un 6! Premi il tappeto azzurro per far entrare una strega neutrale.</translation>
    </message>
    <message>
        <source>In a real game, you can pick either neutral colour. This time, press the light blue rug.</source>
        <translation>In una partita vera scegli tu tra i due colori neutrali. Stavolta premi il tappeto azzurro.</translation>
    </message>
    <message>
        <source>Round and round the witches go. Let&apos;s skip ahead a few turns…</source>
        <translation>Giro giro tondo… Saltiamo qualche turno!</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation>Ohi ohi, e ora quali sono le tue streghe? Tira il dado e spera in un 6.</translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Con un 6 puoi sbirciare! Premi l&apos;occhio. Poi premi la strega con la freccia grande.</translation>
    </message>
    <message>
        <source>Who&apos;s that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Chi c&apos;è vicino alla tua rupe? Premi l&apos;occhio. Poi premi la strega con la freccia grande.</translation>
    </message>
    <message>
        <source>That witch is yours! And only you saw her colour. Shh…</source>
        <translation>È tua! E il suo colore l&apos;hai visto solo tu. Ssst…</translation>
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation>La tua strega è a 3 caselle dalla tua rupe. Fai almeno 3!</translation>
    </message>
    <message>
        <source>You rolled enough to take off! Press your witch. Then press your cliff.</source>
        <translation>Ora puoi decollare! Premi la tua strega. Poi premi la tua rupe.</translation>
    </message>
    <message>
        <source>Don&apos;t miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation>Non perdere l&apos;occasione! Premi la strega con la freccia grande. Poi premi la tua rupe.</translation>
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation>Una strega è a casa! Ora {rival} decolla con una strega neutrale, dalla rupe rossa.</translation>
    </message>
    <message>
        <source>That witch was red, like the cliff, so she counts for {rival}. You can take off with neutral witches too!</source>
        <translation>Quella strega era rossa come la rupe, quindi il punto va a {rival}. Anche tu puoi decollare con le streghe neutrali!</translation>
    </message>
    <message>
        <source>This is a pink witch, and she&apos;s nearly at the pink cliff. Time for a trick!</source>
        <translation>Questa strega è rosa, ed è quasi alla rupe rosa. Facciamole uno scherzetto!</translation>
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation>Puoi muovere qualsiasi strega, non solo le tue. Tira il dado!</translation>
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation>Un 5! Quale strega puoi muovere per non far decollare {rival}?</translation>
    </message>
    <message>
        <source>That move won&apos;t stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation>Così {rival} decolla lo stesso. Porta la strega rosa oltre la sua rupe!</translation>
    </message>
    <message>
        <source>Hee-hee! Now the pink witch has to dance all the way round again.</source>
        <translation>Ih ih! Ora la strega rosa deve rifare tutto il giro.</translation>
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation>{rival} fa confusione e crede che anche questa strega sia rosa. Sarà vero?</translation>
    </message>
    <message>
        <source>{rival} takes off with that witch…</source>
        <translation>{rival} decolla con lei…</translation>
    </message>
    <message>
        <source>Wrong witch! You get her as a gift. With three or more players, her owner would get her.</source>
        <translation>Strega sbagliata! Così la ricevi in regalo. Con tre o più giocatori, andrebbe a chi ha il suo colore.</translation>
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation>Si entra</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation>La spinta</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Streghe neutrali</translation>
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation>La sbirciata</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Il decollo</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>Uno scherzetto</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>La strega sbagliata</translation>
    </message>
    <message>
        <source>Both your witches are home. You&apos;re ready for a real game!</source>
        <translation>Le tue due streghe sono a casa. Ora puoi giocare sul serio!</translation>
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Guarda la tua strega!</translation>
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Ecco una strega neutrale.</translation>
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Spinta!</translation>
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Si decolla!</translation>
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Sugli scudi, solo tu puoi muovere le tue streghe.</translation>
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi il dado per tirare.</translation>
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi {button} per tirare.</translation>
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, tira!</translation>
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi un tappeto che brilla: entra una strega.</translation>
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Fai entrare una strega.</translation>
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi una strega per muoverla.</translation>
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Scegli una strega e premi {button}.</translation>
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Scegli una strega.</translation>
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Muovi una strega, o premi l&apos;occhio per sbirciare.</translation>
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Muovi una strega, o premi {button} per sbirciare.</translation>
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Muovi una strega, o sbircia.</translation>
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi la rupe per decollare, o la casella che brilla per proseguire.</translation>
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Scegli la rupe o la casella che brilla, e premi {button}.</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Bimba</translation>
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Bimbo</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Strega</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Nonna</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Boscaiolo</translation>
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Fata</translation>
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Elfo</translation>
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Regina</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Cavaliere</translation>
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
        <translation>Zucca</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Drago</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Riccio</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Diavoletto</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Unicorno</translation>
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
        <translation>Ocarina</translation>
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o&apos;-the-wisp. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Guizzo</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Contessa</translation>
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Scavino</translation>
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Bisbiglio</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Valpurga</translation>
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Gufolo</translation>
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Nerino</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Ruggine</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Carbone</translation>
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Frullo</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn&apos;t exist.</source>
        <translation>Questo file non esiste.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>È una cartella o un dispositivo, non un file.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {cause}.</source>
        <translation>Impossibile leggere il file: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>Il file supera {megabytes} MB.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation>{file} era danneggiato, quindi si usa il suo backup. Il file danneggiato è conservato come {kept}.</translation>
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation>{file} mancava, quindi si usa il suo backup.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file&apos;s name, and a sentence about what is wrong with it.</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won&apos;t be saved.</source>
        <translation>{file}: {cause} Il file resta com&apos;è e le modifiche non saranno salvate.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}</source>
        <translation>{file} è danneggiato e non ha un backup. È conservato come {kept}. {cause}</translation>
    </message>
    <message>
        <source>The list of players in this file can&apos;t be read.</source>
        <translation>Impossibile leggere l&apos;elenco dei giocatori in questo file.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation>{file} mancava o era danneggiato, quindi si usa il suo backup.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation>{file} è danneggiato e non ha un backup. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Al momento non si possono leggere i giocatori in {file}: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Al momento non si possono salvare le modifiche a giocatori e stelle: {cause}.</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>I giocatori sono salvati, ma al momento non si può fare un backup: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation>Il file {file} non si trova e non c&apos;è un backup. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation>Giocatori e vittorie vengono recuperati dalle partite salvate.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>un altro programma sta usando il file</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>il disco è pieno</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Il file è vuoto.</translation>
    </message>
    <message>
        <source>This isn&apos;t Unicode text. If it&apos;s a game, save it as UTF-8.</source>
        <translation>Non è testo Unicode. Se è una partita, salvala in UTF-8.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>Il JSON ha un errore alla riga {line}, colonna {column}.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>Il file si interrompe alla riga {line}.</translation>
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>Il JSON è annidato per più di %n livello.</numerusform>
            <numerusform>Il JSON è annidato per più di %n livelli.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>Il file contiene troppi valori o troppo testo.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; appears twice in one object.</source>
        <translation>La chiave &quot;{key}&quot; compare due volte nello stesso oggetto.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>Un numero ha troppe cifre.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; isn&apos;t a usable number.</source>
        <translation>&quot;{field}&quot; non è un numero valido.</translation>
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation>Il testo contiene un carattere Unicode non valido.</translation>
    </message>
    <message>
        <source>The file doesn&apos;t hold a JSON object.</source>
        <translation>Il file non contiene un oggetto JSON.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation>mossa {number}: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep &quot;options&quot;, which is the name of a field.</extracomment>
        <translation>options: {cause}</translation>
    </message>
    <message>
        <source>The value must be one of these: {expected}.</source>
        <translation>Deve essere uno di questi: {expected}.</translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>La partita salvata ha più di %n mossa.</numerusform>
            <numerusform>La partita salvata ha più di %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>Più di %n mossa è senza &quot;rest&quot;.</numerusform>
            <numerusform>Più di %n mosse sono senza &quot;rest&quot;.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s longer than a saved game can be.</source>
        <translation>Supera la lunghezza massima di una partita salvata.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>Il file ha il formato {format} e richiede una versione più recente dell&apos;app.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>Manca &quot;{field}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; can&apos;t be {value}. {expected}</source>
        <translation>&quot;{field}&quot; non può essere {value}. {expected}</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>&quot;{field}&quot; è troppo lungo.</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation>Qui serve un oggetto tra parentesi graffe, non {value}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller&apos;s main button does.</extracomment>
        <translation>Scegli</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZ</translation>
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller&apos;s keyboard.</extracomment>
        <translation>Maiusc</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation>Un controller si è scollegato. Ricollegalo, o continua senza.</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation>{name}: {news}</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is low. Charge it, or use another controller.</source>
        <translation>Un controller è quasi scarico. Ricaricalo, o usane un altro.</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>C&apos;è un controller collegato.</translation>
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller&apos;s sticks.</extracomment>
        <translation>Velocità levette</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Scambia le levette</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller&apos;s vibration.</extracomment>
        <translation>Vibrazione</translation>
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation>Scambia i tasti Scegli e Indietro</translation>
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation>Unisciti</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} ha un controller</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Aggiungi un computer</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Muovi</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Lower</source>
        <extracomment>What the trigger does with the magnet.</extracomment>
        <translation>Abbassa</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>Lets go of the magnet.</extracomment>
        <translation>Posa</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>Takes the magnet up again.</extracomment>
        <translation>Solleva</translation>
    </message>
    <message>
        <source>Next button</source>
        <extracomment>What a controller&apos;s button does: it moves the focus on.</extracomment>
        <translation>Altro pulsante</translation>
    </message>
    <message>
        <source>Only {name} can press that button.</source>
        <translation>Solo {name} può premere quel pulsante.</translation>
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation>Ora gioca {name}.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation>Salta avanti</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller&apos;s stick points at a witch.</extracomment>
        <translation>Indica</translation>
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller&apos;s button, such as &quot;A&quot; or &quot;the top button&quot;.</extracomment>
        <translation>Premi {button}.</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>croce</translation>
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>cerchio</translation>
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>quadrato</translation>
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>triangolo</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>il tasto in basso</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>il tasto a destra</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>il tasto a sinistra</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>il tasto in alto</translation>
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation>{name}, tieni in mano il controller. Quattro vibrazioni veloci vogliono dire sì.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation>Due vibrazioni lente vogliono dire no.</translation>
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation>Le vibrazioni veloci vogliono dire sì.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Senti di nuovo</translation>
    </message>
    <message>
        <source>Show me instead</source>
        <translation>Fammi vedere</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation>Più recenti</translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation>Più vecchie</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{number} di {count}</translation>
    </message>
    <message>
        <source>No games yet. Play one, and you&apos;ll find it here.</source>
        <translation>Ancora nessuna partita. Giocane una e la troverai qui.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Scegli una partita</translation>
    </message>
    <message>
        <source>The game couldn&apos;t be deleted: {cause}.</source>
        <translation>Impossibile eliminare la partita: {cause}.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Apri un file…</translation>
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family&apos;s saved games.</extracomment>
        <translation>Le nostre partite</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened.</source>
        <translation>Questa partita non si può aprire.</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Delete this game for good? It won&apos;t count in the stats any more.</source>
        <translation>Eliminare questa partita per sempre? Non conterà più nelle statistiche.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salva una copia…</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count in the stats.</source>
        <translation>Questa partita non conta nelle statistiche.</translation>
    </message>
    <message>
        <source>{name} plays next</source>
        <translation>Ora gioca {name}</translation>
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation>Vittorie: {won} su {played}</translation>
    </message>
    <message>
        <source>Loading your games…</source>
        <translation>Carico le partite…</translation>
    </message>
    <message>
        <source>Only people</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation>Solo persone</translation>
    </message>
    <message>
        <source>Wins by opponent</source>
        <translation>Vittorie per avversario</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>{won} su {played}</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Ieri</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Continue</source>
        <extracomment>Goes on with a saved game.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Chi ha vinto?</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation>Continua {game}</translation>
    </message>
    <message>
        <source>Game progress</source>
        <extracomment>A bar that shows how far a saved game has got.</extracomment>
        <translation>Avanzamento della partita</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation>Leggi ad alta voce</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch.</extracomment>
        <translation>Musica</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The app&apos;s name. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the app.</extracomment>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation>Famiglia</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation>Schermo intero</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation>
            <numerusform>%n giocatore</numerusform>
            <numerusform>%n giocatori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation>
            <numerusform>Da {fewest} a %n giocatore</numerusform>
            <numerusform>Da {fewest} a %n giocatori</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won&apos;t earn any stars if somebody else takes over.</source>
        <translation>Se qualcuno prende il tuo posto, non vinci stelle.</translation>
    </message>
    <message>
        <source>You won&apos;t earn any stars if you take a move back.</source>
        <translation>Se ritiri una mossa, non vinci stelle.</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>In questa partita un aiuto costa una stella.</translation>
    </message>
    <message>
        <source>See your new avatar</source>
        <translation>Vedi il nuovo avatar</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>Ecco il trucco. {idea}</translation>
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle&apos;s first star.</extracomment>
        <translation>Risolvilo</translation>
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation>Risolvilo al primo colpo, senza aiuti</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>Riprova domani per l&apos;ultima stella!</translation>
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation>Soluzione</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Soluzione (costa una stella)</translation>
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation>Un altro aiuto</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Aiuto (costa una stella)</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>Segui la freccia!</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation>Le tue stelle sono salvate. Fai con calma.</translation>
    </message>
    <message>
        <source>That&apos;s how it&apos;s done. Now you try!</source>
        <translation>Ecco come si fa. Ora prova tu!</translation>
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation>Tocca a me</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Stavolta no.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation>Enigmi di oggi</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>Ancora %n</numerusform>
            <numerusform>Ancora %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today&apos;s puzzles are solved.</extracomment>
        <translation>Tutti risolti!</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation>Viaggio</translation>
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>Figurine</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today&apos;s puzzles.</extracomment>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation>Risolti: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Una partita contro {name}</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>Of a puzzle that is not open yet.</extracomment>
        <translation>Bloccato</translation>
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation>Prima risolvi uno degli enigmi sbloccati.</translation>
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation>Prima torna indietro e sfida il rivale precedente.</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation>Cambia giocatore</translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>Con %n stella vinci un nuovo avatar!</numerusform>
            <numerusform>Con %n stelle vinci un nuovo avatar!</numerusform>
        </translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation>Salta</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>Hai raccolto %n stella: questo avatar è tuo!</numerusform>
            <numerusform>Hai raccolto %n stelle: questo avatar è tuo!</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation>Usalo</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>Ti sta benissimo!</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation>Ho capito</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>You solved all three puzzles! Here&apos;s your sticker.</source>
        <translation>Risolti tutti e tre! Ecco la tua figurina.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation>Risolvi i tre enigmi di oggi e vinci una figurina.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>%n figurina</numerusform>
            <numerusform>%n figurine</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival&apos;s.</extracomment>
        <translation>Batti {name}</translation>
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation>Senza aiuti</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Nuovo avatar: {avatar}</translation>
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
        <translation>Il villaggio</translation>
    </message>
    <message>
        <source>The misty marsh</source>
        <translation>La palude nebbiosa</translation>
    </message>
    <message>
        <source>The deep forest</source>
        <translation>Il bosco fitto</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <translation>La miniera d&apos;argento</translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>I picchi dei sussurri</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation>Il monte Brocken</translation>
    </message>
    <message>
        <source>Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.</source>
        <translation>A turno si posa una calamita. Se fai un grappolo, lo raccogli. Vince chi posa per primo tutte le sue calamite.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>Qua qua! Sono Ocarina. Qui le corde hanno forme buffe. Risolvi i nostri enigmi, poi vieni a sfidarmi!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>Quanta fretta, tesoro! Nessuno lascia il villaggio senza una partita. Ho annodato la corda apposta.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation>Oh, perbacco! Battuta al mio stesso gioco!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>Qua qua! Sono sessant&apos;anni che mi alleno, tesoro.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>Vai pure, e non bagnarti i piedi. Non fidarti delle lucine nella palude!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with the wrong witch, Wisp scores. In fog, watch the die!</source>
        <translation>Porta a casa le tue streghe prima di Guizzo. Se fai decollare quella sbagliata, il punto va a lui. Nella nebbia, guarda il dado!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>Ih ih! Sono Guizzo, e questa è la mia nebbia. Qui le streghe non si vedono. Ma puoi contare!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>Mi hai trovato! Balliamo. Ogni volta che muovo io, cala la nebbia.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>Oh! Ci vedi anche nella mia nebbia.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>Ih ih! Nella nebbia non mi prendi!</translation>
    </message>
    <message>
        <source>Follow my light. No tricks this time! The forest is just ahead.</source>
        <translation>Segui la mia luce, stavolta non scherzo. Il bosco è qui davanti.</translation>
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation>Se indovini prendi 5 punti. Mago Baraz fa punti con i tentativi sbagliati e quando una carta arriva al Via.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Sei l&apos;ospite numero 412. Io sono Contessa. Ho insegnato a contare al calderone: qui ogni indizio ha un numero.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who finds the secret witches first.</source>
        <translation>Ho contato le tue stelle, e i conti tornano. Ora vediamo chi trova prima le streghe segrete.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>Ho controllato tre volte. Hai vinto davvero.</translation>
    </message>
    <message>
        <source>One win for me, none for you. Count again!</source>
        <translation>Uno a me, zero a te. Conta di nuovo!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>La miniera è a 2.000 passi. Se hai qualcosa di ferro, tienilo stretto!</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. Place your giant magnet early, while there&apos;s still room!</source>
        <translation>Vince chi posa per primo tutte le sue calamite. Posa presto quella gigante, finché c&apos;è posto!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>Occhio alla testa! Sono Scavino. Quaggiù ho trovato calamite giganti, che attirano da lontanissimo.</translation>
    </message>
    <message>
        <source>A giant magnet for you, and one for me. Don&apos;t save yours for last!</source>
        <translation>Una calamita gigante a te, una a me. Io non la terrei per ultima!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>Per mille picconi! Hai zampe da minatore.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant magnet.</source>
        <translation>Clac! Mai voltare le spalle a una calamita gigante.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Su per la scala! Sui picchi parla piano. C&apos;è sempre qualcuno che ascolta.</translation>
    </message>
    <message>
        <source>Land on Start to ask about a witch. If Hush asks a question but doesn&apos;t guess, that&apos;s a clue.</source>
        <translation>Fermati sul Via per chiedere di una strega. Se Bisbiglio fa una domanda e poi non prova a indovinare, è un indizio.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Ssst. Sono Bisbiglio. Quassù al calderone si parla sottovoce. Ma anche un sussurro svela qualcosa.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Cerchiamo le streghe. Quando sussurro, non senti la risposta. Ma guarda che cosa faccio dopo.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>BEEE! Scusa. Nessuno mi aveva mai scoperto.</translation>
    </message>
    <message>
        <source>Shh. I knew the secret witches three cards ago.</source>
        <translation>Ssst. Conoscevo le streghe segrete già tre carte fa.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Ti regalo un segreto. La cima è proprio dietro quella roccia.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember which witches belong to Walpurga, and move them past her cliff.</source>
        <translation>Porta a casa le tue streghe prima di Valpurga. Ricorda anche le sue, e portale oltre la sua rupe.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>Tutta questa strada a piedi? Sono Valpurga, regina della danza. Quassù devi impedire al rivale di vincere.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Un solo ballo, gioia, e la scopa d&apos;oro è tua. Ma saprai fermarmi?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>Battuta, dopo trecento anni! Che notte!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Bel ballo, gioia. Torna a sfidarmi quando vuoi.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Tutti gli altri sono venuti in volo. Tu hai scalato il monte e hai ballato con me. La scopa d&apos;oro è tua!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>È la notte di Valpurga! Tutte le streghe volano alla grande danza sul monte Brocken.</translation>
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation>Ma tu no, {name}. La tua scopa si è spezzata! Allora al gufo viene un&apos;idea.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Una scopa d&apos;oro aspetta chi sale in cima a piedi. Andiamo!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>E chi guida la danza stanotte? {name}, sulla scopa d&apos;oro!</translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>Risolto! Hai %n stella per questo enigma.</numerusform>
            <numerusform>Risolto! Hai %n stelle per questo enigma.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>Prima risolvi ancora %n enigma.</numerusform>
            <numerusform>Prima risolvi altri %n enigmi.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can try for the other stars tomorrow!</source>
        <translation>Domani potrai riprovare per le altre stelle!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>In tutti i giochi</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation>Frecce, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>Vai alla scelta successiva</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation>Spazio, Invio</translation>
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation>Scegli (o salta un&apos;animazione)</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation>Torna indietro, o metti in pausa</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation>Maiusc + frecce</translation>
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation>Esplora tutto il tabellone</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Stuzzica un giocattolo sul tabellone</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app&apos;s menus.</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation>Tastiera</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Frecce</translation>
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation>Muovi la calamita (con Maiusc vai piano)</translation>
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation>Q (o A) ed E</translation>
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation>Ruota la calamita</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Inverti la calamita</translation>
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation>Tieni premuto per abbassare la calamita, lascia per posarla</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation>Posa subito la calamita</translation>
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation>Solleva la calamita</translation>
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation>Scegli una calamita di un&apos;altra misura</translation>
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation>Passa dalla corda alla calamita e viceversa</translation>
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation>Ascolta dov&apos;è la calamita (lettori di schermo)</translation>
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
        <translation>Durante una lezione non puoi cambiare giocatori.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Esci dalla lezione</translation>
    </message>
    <message>
        <source>If you leave, you&apos;ll start the lesson again next time.</source>
        <translation>Se esci, la prossima volta la lezione ricomincia da capo.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Gioca sul serio</translation>
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Parte {number} di {count}</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Fammi vedere</translation>
    </message>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>%n di voi non ha mai giocato a {game}.</numerusform>
            <numerusform>%n di voi non hanno mai giocato a {game}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, you haven&apos;t played {game} yet.</source>
        <translation>{name}, non hai mai giocato a {game}.</translation>
    </message>
    <message>
        <source>{name} and {other}, you haven&apos;t played {game} yet.</source>
        <translation>{name} e {other}, non avete mai giocato a {game}.</translation>
    </message>
    <message>
        <source>Let&apos;s try something else this time. Follow the arrow!</source>
        <translation>Stavolta no. Segui la freccia!</translation>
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
        <translation>Computer: a caso</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computer: facile</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computer: medio</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computer: difficile</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computer: esperto</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>A caso</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Esperto</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation>Questa calamita era troppo vicina a un&apos;altra. Altrove c&apos;era più spazio.</translation>
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation>Questa calamita era un po&apos; troppo vicina a un&apos;altra.</translation>
    </message>
    <message>
        <source>There was room here, but the magnet was pointing the wrong way.</source>
        <translation>Qui c&apos;era posto, ma bisognava ruotare la calamita.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>C&apos;era posto solo per una calamita più piccola.</translation>
    </message>
    <message>
        <source>On the way to its spot, this magnet came too close to another magnet.</source>
        <translation>Entrando, la calamita è passata troppo vicino a un&apos;altra.</translation>
    </message>
    <message>
        <source>There weren&apos;t many safe spots, but this magnet found one.</source>
        <translation>I posti sicuri erano pochi, ma questa calamita ne ha trovato uno.</translation>
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation>Questo posto è abbastanza lontano da tutte le altre calamite.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point your magnet&apos;s red end left. Then place your magnet in the middle of the white circle.</source>
        <translation>Riprova! Gira la punta rossa verso sinistra. Poi posa la calamita al centro del cerchio bianco.</translation>
    </message>
    <message>
        <source>Oops, too close! I&apos;ve put the magnets back. Try the middle of the white circle.</source>
        <translation>Ops, troppo vicino! Ho rimesso a posto le calamite. Prova al centro del cerchio bianco.</translation>
    </message>
    <message>
        <source>Nearly! Here&apos;s your magnet back. Place it inside the white circle.</source>
        <translation>Quasi! Riecco la tua calamita. Posala dentro il cerchio bianco.</translation>
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation>Stavolta vogliamo un grappolo. Posa la calamita proprio su quella nel cerchio bianco!</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation>Porta la calamita nel cerchio bianco e fai clic. Oppure usa le frecce e Invio.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation>Le calamite si attirano! Porta la tua nel cerchio bianco. Poi tieni premuto il tasto del mouse o Spazio.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation>Piano! Vai al centro del cerchio bianco. Tieni sempre premuto il tasto del mouse o Spazio.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end left. Press the button with the magnet on it, or press F.</source>
        <translation>Gira la punta rossa verso sinistra. Premi il pulsante con la calamita, oppure F.</translation>
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation>Non ancora! Prima premi il pulsante con la calamita.</translation>
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation>Non ancora! Prima inverti la calamita.</translation>
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place your magnet.</source>
        <translation>Con la levetta porta la calamita nel cerchio bianco. Poi posala.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation>Le calamite si attirano! Porta la tua nel cerchio bianco. Poi premi il grilletto per sentire l&apos;attrazione.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation>Piano! Vai al centro del cerchio bianco. Tieni sempre premuto il grilletto.</translation>
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation>Inverti la calamita, così la punta rossa va a sinistra.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation>Uh-uh! Queste calamite sono tue. Per vincere, posale tutte dentro la corda.</translation>
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation>Benissimo! Ora tocca a {rival}.</translation>
    </message>
    <message>
        <source>See that magnet rattle? The rattle means &quot;Don&apos;t come any closer!&quot; Now let go.</source>
        <translation>Vedi come trema quella calamita? Vuol dire: «Non avvicinarti di più!». Ora lascia andare.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>Fiuu! C&apos;è mancato poco.</translation>
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation>E se ti avvicini troppo? Posa la calamita proprio su quella nel cerchio bianco!</translation>
    </message>
    <message>
        <source>That&apos;s a clump! You have to pick it up, so now you have more magnets to place.</source>
        <translation>Ecco un grappolo! Devi raccoglierlo, quindi ora hai più calamite da posare.</translation>
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation>{rival} ha una sola calamita, e tanta fretta…</translation>
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation>Ora {rival} ha più calamite di prima. È la tua occasione!</translation>
    </message>
    <message>
        <source>There&apos;s lots of room in the white circle. Place your magnet there.</source>
        <translation>Nel cerchio bianco c&apos;è tanto spazio. Posa lì la calamita.</translation>
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation>Manca solo una calamita!</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull together. Two blue ends push apart!</source>
        <translation>Ogni calamita ha una punta rossa e una blu. Il rosso attira il blu, ma il blu respinge il blu!</translation>
    </message>
    <message>
        <source>Now the blue ends face each other. Place your magnet in the white circle to push the other magnet away!</source>
        <translation>Ora è blu contro blu. Posa la calamita nel cerchio bianco. Respingerà l&apos;altra!</translation>
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation>Posare una calamita</translation>
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation>La tremarella</translation>
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Il grappolo</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rosso e blu</translation>
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Si respingono</translation>
    </message>
    <message>
        <source>You&apos;ve placed all your magnets! A real game has more of them, so there&apos;s much less room.</source>
        <translation>Hai posato tutte le tue calamite! In una partita vera ce ne sono di più, e c&apos;è molto meno spazio.</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation>Porta la calamita nel cerchio bianco.</translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation>Ogni cerchio mostra dov&apos;era una calamita.</translation>
    </message>
</context>
<context>
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Clac! {name} ne raccoglie %n.</numerusform>
            <numerusform>Clac! {name} ne raccoglie %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Clac! Candele rimaste: %n.</numerusform>
            <numerusform>Clac! Restano %n candele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi dentro la corda, lontano dalle altre calamite.</translation>
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Muovi la calamita con la levetta. Premi {button} per posarla.</translation>
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Trascina la calamita dentro la corda, e lasciala.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Tocca a te, {name}.</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>%n calamita in meno</numerusform>
            <numerusform>%n calamite in meno</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>Perché non provi qui?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>Questo sembra lo spazio più largo.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this, so it doesn&apos;t pull the other magnets as hard.</source>
        <translation>Ruota la calamita così: attira meno le altre.</translation>
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation>Qui lasci spazio per le altre calamite.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>Qui c&apos;è posto!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>È stretto. Vai piano!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation>Ruota la calamita così, per lasciare meno spazio ai rivali.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next magnets.</source>
        <translation>Ruota la calamita così, per lasciare spazio alle prossime che poserai.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the other magnets.</source>
        <translation>Ruota la calamita così, per lasciare spazio alle altre.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation>Ruota la calamita così. Qui l&apos;attrazione è più debole.</translation>
    </message>
    <message>
        <source>There isn&apos;t much room! Rotate your magnet just like this, and go slowly.</source>
        <translation>È stretto! Ruota la calamita proprio così, e vai piano.</translation>
    </message>
    <message>
        <source>Nowhere is safe. You&apos;ll probably pick up the fewest magnets here.</source>
        <translation>Non ci sono posti sicuri. Qui probabilmente raccoglierai meno calamite che altrove.</translation>
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation>Nessun posto sembra sicuro. Qui il grappolo dovrebbe essere più piccolo.</translation>
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Place your magnets. Don&apos;t let them snap together!</source>
        <translation>Posa le tue calamite. Non farle attaccare tra loro!</translation>
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation>{name} posa una calamita senza guai.</translation>
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation>{name} posa l&apos;ultima calamita senza guai.</translation>
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation>{name} deve riprendersi una calamita.</translation>
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>Clac! {name} raccoglie %n calamita.</numerusform>
            <numerusform>Clac! {name} raccoglie %n calamite.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation>{name} fa un grappolo, ma per fortuna c&apos;è il quadrifoglio.</translation>
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation>{name} trova posto per una calamita.</translation>
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation>{name} trova posto per l&apos;ultima calamita.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>Una candela si spegne e %n calamita torna nella scorta.</numerusform>
            <numerusform>Una candela si spegne e %n calamite tornano nella scorta.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation>{name} ci mette troppo e perde il turno.</translation>
    </message>
    <message>
        <source>Time&apos;s up before {name} can place a magnet.</source>
        <translation>Il tempo scade prima che {name} posi una calamita.</translation>
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation>Posa la calamita tutta dentro la corda.</translation>
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation>Non hai calamite di quella misura.</translation>
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation>Puoi passare solo se i turni sono a tempo.</translation>
    </message>
    <message>
        <source>Time can&apos;t run out in a game with no clock.</source>
        <translation>Senza orologio il tempo non può scadere.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists magnets that can&apos;t be on the table.</source>
        <translation>&quot;rest&quot; elenca calamite che non possono essere sul tavolo.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a magnet that isn&apos;t fully inside the string.</source>
        <translation>&quot;rest&quot; elenca una calamita che non è tutta dentro la corda.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the magnets that were on the table.</source>
        <translation>&quot;nudged&quot; e &quot;caught&quot; devono descrivere le calamite che erano sul tavolo.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string in this game.</source>
        <translation>In questa partita non puoi tirare la corda.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>La corda deve mantenere la sua lunghezza, stare sul tavolo e non incrociarsi.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string over a magnet.</source>
        <translation>Non puoi tirare la corda sopra una calamita.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation>Tempo massimo</translation>
    </message>
    <message>
        <source>Everybody gets the same number of turns. Players who tie get one more magnet each.</source>
        <translation>Tutti giocano lo stesso numero di turni. Chi è in parità riceve una calamita in più.</translation>
    </message>
    <message>
        <source>Steer your magnet between the other magnets, close to the table. Only a rattle warns you when you&apos;re too close.</source>
        <translation>Guida la calamita tra le altre, sfiorando il tavolo. Se ti avvicini troppo, ti avverte solo un tremolio.</translation>
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation>Con tanti giocatori, chi comincia ha un bel vantaggio.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation>Senza limite</translation>
    </message>
    <message>
        <source>Time per turn</source>
        <translation>Tempo per turno</translation>
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Forma della corda</translation>
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Cerchio</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Ovale</translation>
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation>Arachide</translation>
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation>Le forme strette lasciano meno spazio.</translation>
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation>Tira la corda una volta per turno</translation>
    </message>
    <message>
        <source>Drag the string outwards to make room for your magnet.</source>
        <translation>Trascinala in fuori per fare posto alla calamita.</translation>
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation>Calamite piccole, normali e grandi</translation>
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation>Le calamite grandi attirano da più lontano.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Mano ferma</translation>
    </message>
    <message>
        <source>Show the magnets&apos; pull</source>
        <translation>Mostra l&apos;attrazione</translation>
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation>Le linee sul tavolo mostrano l&apos;attrazione delle calamite.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Finale equo</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Finale equo (consigliato)</translation>
    </message>
    <message>
        <source>A solo game has exactly one player.</source>
        <translation>Un solitario ha un solo giocatore.</translation>
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation>Per il finale equo servono almeno tre giocatori.</translation>
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation>Per una partita lunga servono almeno tre giocatori.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a magnet.</source>
        <translation>&quot;handicap&quot; richiede un numero per ogni giocatore e deve lasciare a tutti una calamita.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; deve lasciare a un cucciolo almeno tre calamite.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; can&apos;t be used with &quot;solo&quot;.</source>
        <translation>L&apos;opzione &quot;little_ones&quot; non si può usare con &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>You can&apos;t use Steady hand and show the magnets&apos; pull in the same game.</source>
        <translation>Non puoi usare «Mano ferma» e «Mostra l&apos;attrazione» nella stessa partita.</translation>
    </message>
    <message>
        <source>The string has no room for a magnet. Make &quot;string_mm&quot; larger.</source>
        <translation>Nella corda non c&apos;è posto per una calamita. Aumenta &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation>Grappolo più grosso</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation>Troppo tardi!</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation>Tempo scaduto!</translation>
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation>Spareggio!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! You each get one more magnet.</source>
        <translation>Pareggio! Un&apos;altra calamita a testa.</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Tempo rimasto: {time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>Questo turno: {seconds} s</translation>
    </message>
    <message>
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation>da posare</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet&apos;s red and blue ends.</extracomment>
        <translation>Inverti</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Le linee mostrano l&apos;attrazione delle calamite.</translation>
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation>Evita le zone viola, o un&apos;altra calamita si muoverà.</translation>
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation>{name} abbassa una calamita…</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Fiato sospeso…</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>Per un pelo! Bel colpo, {name}.</translation>
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation>{name} tende una trappola, e funziona!</translation>
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation>Allo spareggio</translation>
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation>Fuori dallo spareggio</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>%n calamita</numerusform>
            <numerusform>%n calamite</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Segui la freccia.</translation>
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation>Posa la calamita gigante nel cerchio bianco.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Posa la calamita nel cerchio bianco.</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Tira la corda</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation>{name}, trascina la corda per cambiarle forma.</translation>
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation>Torna alla calamita</translation>
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation>{name}, muovi la calamita, poi posala.</translation>
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation>Senti come tira la calamita? Posala o sollevala.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Esc cancels.</source>
        <translation>Lascia per posare la calamita. Esc annulla.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Right-click cancels.</source>
        <translation>Lascia per posare la calamita. Il clic destro annulla.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}, posa l&apos;ultimissima calamita!</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>Ultima candela! {name}, posa una calamita.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, porta dentro una calamita dalla scorta.</translation>
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation>I grappoli spengono le candele! {name}, posa una calamita.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>Ultimo giro! {name}, posa una calamita.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, porta dentro una calamita dal piattino.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, posa una calamita.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation>{name}, posa una calamita dentro la corda.</translation>
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation>Prima porta la calamita dentro la corda con la levetta.</translation>
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation>Prima porta la calamita dentro la corda. Usa il mouse o le frecce.</translation>
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation>Esci dalla corda per cambiare calamita.</translation>
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation>{name}, muovi il mouse per iniziare il turno.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Prendi qui la tua calamita.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end this way.</source>
        <translation>Gira la punta rossa come nella figura.</translation>
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation>Posa tutte le calamite</translation>
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation>Tutti hanno lo stesso numero di calamite. Nel tuo turno, posane una dentro la corda. Vince chi le finisce per primo.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Niente grappoli</translation>
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it&apos;s about to move.</source>
        <translation>Le calamite troppo vicine si attaccano e fanno un grappolo. Se succede nel tuo turno, le raccogli tutte. Una calamita trema quando sta per muoversi.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Buono a sapersi</translation>
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed over the string while you&apos;re still holding your magnet, your turn ends.</source>
        <translation>• Le calamite che avanzano restano nella scatola.
• Raccogli anche le calamite che finiscono oltre la corda.
• Se delle calamite si attaccano o escono mentre hai ancora in mano la tua, il turno finisce.</translation>
    </message>
    <message>
        <source>Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. Start near the string, and leave room for the other magnets. Talk it over!</source>
        <translation>Le calamite che si attaccano o escono dalla corda tornano nella scorta, e si spegne una candela. Cominciate vicino alla corda e lasciate spazio alle altre calamite. Parlatene insieme!</translation>
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit every magnet inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn&apos;t in the printed rules.</source>
        <translation>A turno, posate una calamita della scorta. Se ci stanno tutte dentro la corda, vincete insieme. Ogni grappolo spegne una candela. Se si spengono tutte e tre, perdete. Questo modo di giocare non c&apos;è nelle regole originali.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Tutte dentro</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. Their clumps go in the box, and they pick up nothing. But in a long game, or with only one or two magnets left, a little one picks up one magnet from the clump.</source>
        <translation>Il cucciolo ha un quadrifoglio. I suoi grappoli vanno nella scatola, e lui non raccoglie niente. Ma nella partita lunga, o se gli restano solo una o due calamite, ne raccoglie una dal grappolo.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Il cucciolo</translation>
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You&apos;ll find all the keys under Help &gt; Keyboard.</source>
        <translation>Tieni premuto per abbassare la calamita e lascia per posarla. Per sollevarla, fai clic destro o portala fuori dalla corda. «Inverti» scambia la punta rossa e quella blu. Ruota la calamita con la rotella o con due dita. Tieni premuto Maiusc per andare più piano.

Con la tastiera, le frecce muovono la calamita e Invio la posa. Trovi tutti i tasti in Guida &gt; Tastiera.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rosso e blu</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Magnets fit closer together side by side than end to end.</source>
        <translation>Ogni calamita ha una punta rossa e una blu. Rosso e blu si attirano da lontano. Le punte dello stesso colore si respingono. Fianco a fianco, le calamite possono stare più vicine che punta contro punta.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>Ogni giocatore parte con %n calamita.</numerusform>
            <numerusform>Ogni giocatore parte con %n calamite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>Nella scorta c&apos;è %n calamita.</numerusform>
            <numerusform>Nella scorta ci sono %n calamite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>Se ci metti più di %n secondo, perdi il turno e raccogli l&apos;ultima calamita posata.</numerusform>
            <numerusform>Se ci metti più di %n secondi, perdi il turno e raccogli l&apos;ultima calamita posata.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can drag the string into a new shape once. You can&apos;t drag the string over a magnet.</source>
        <translation>Prima di posare la calamita, puoi tirare la corda una volta per cambiarle forma. Non puoi farla passare sopra una calamita.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation>Chi ha un vantaggio parte con meno calamite.</translation>
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation>Posa più calamite che puoi senza fare grappoli.</translation>
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation>Ognuno ha una calamita gigante, che attira da molto più lontano.</translation>
    </message>
    <message>
        <source>One clock runs for everybody. When time&apos;s up, whoever has the fewest magnets left wins. If it&apos;s a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation>C&apos;è un solo orologio per tutti. Quando il tempo scade, vince chi ha meno calamite. In caso di pareggio si vince insieme. Se le posi tutte prima, vinci subito.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>A tempo</translation>
    </message>
    <message>
        <source>You can change the string&apos;s shape, mix magnet sizes or show the magnets&apos; pull. Three or more players can play a long game, where everybody gets the same number of turns. Players who tie get one more magnet each until somebody wins.</source>
        <translation>Puoi cambiare la forma della corda, usare calamite di varie misure o mostrare l&apos;attrazione. Da tre giocatori in su c&apos;è la partita lunga, con lo stesso numero di turni per tutti. Chi pareggia prende un&apos;altra calamita, finché qualcuno vince.</translation>
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation>Con «Mano ferma» guidi la calamita tra le altre, sfiorando il tavolo.</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation>Varianti</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>Fate stare %n calamita in una corda lunga.</numerusform>
            <numerusform>Fate stare %n calamite in una corda lunga.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>Fate stare %n calamita in una corda più corta.</numerusform>
            <numerusform>Fate stare %n calamite in una corda più corta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>Fate stare %n calamita in una corda cortissima.</numerusform>
            <numerusform>Fate stare %n calamite in una corda cortissima.</numerusform>
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Lunghezza corda</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Corta</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Lunga</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>Con la corda lunga è più facile.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation>Vince chi finisce le calamite.</translation>
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation>Posatele tutte, in squadra.</translation>
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation>Gioca con meno calamite.</translation>
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Partita lunga</translation>
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation>Più calamite, turni uguali per tutti.</translation>
    </message>
    <message>
        <source>Have the fewest magnets when time&apos;s up.</source>
        <translation>Alla fine vince chi ha meno calamite.</translation>
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>How many magnets can you place?</source>
        <translation>Quante riesci a posarne?</translation>
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation>Un aiuto ti mostra un buon posto per la calamita.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} parte con %n calamita.</numerusform>
            <numerusform>{name} parte con %n calamite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>Hai %n secondo per turno.</numerusform>
            <numerusform>Hai %n secondi per turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>Il tempo parte quando muovi la calamita, o dopo %n secondo.</numerusform>
            <numerusform>Il tempo parte quando muovi la calamita, o dopo %n secondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn&apos;t count as a win.</source>
        <translation>Con tanto tempo per turno, battere il computer non conta come vittoria.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>%n calamita posata</numerusform>
            <numerusform>%n calamite posate</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation>Il tuo record: {count}</translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>Hai posato %n calamita.</numerusform>
            <numerusform>Hai posato %n calamite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don&apos;t count towards your best score.</source>
        <translation>Le partite con aiuti o bonus non contano per il record.</translation>
    </message>
    <message>
        <source>Can you place more?</source>
        <translation>Riesci a posarne di più?</translation>
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation>Il tuo record è {best}.</translation>
    </message>
    <message>
        <source>That&apos;s your best score yet!</source>
        <translation>È il tuo nuovo record!</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>Ancora %n calamita da posare</numerusform>
            <numerusform>Ancora %n calamite da posare</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>L&apos;ultima candela si è spenta.</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>%n candela è ancora accesa.</numerusform>
            <numerusform>%n candele sono ancora accese.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets placed: {count} of {goal}</source>
        <translation>Calamite posate: {count} su {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Ci stanno tutte!</translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>Vi mancava solo %n calamita.</numerusform>
            <numerusform>Vi mancavano solo %n calamite.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation>Per un soffio!</translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>Avete posato %n calamita su {goal}.</numerusform>
            <numerusform>Avete posato %n calamite su {goal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation>Bella prova!</translation>
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation>{name} posa una calamita.</translation>
    </message>
    <message>
        <source>{name} drags the string into a new shape.</source>
        <translation>{name} tira la corda e le cambia forma.</translation>
    </message>
    <message>
        <source>{name} moves a magnet too close to another magnet.</source>
        <translation>{name} si avvicina troppo a un&apos;altra calamita.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>Una candela si spegne. Vi resta %n candela.</numerusform>
            <numerusform>Una candela si spegne. Vi restano %n candele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>Quadrifoglio! {name} non raccoglie niente.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation>Quadrifoglio! {name} ne raccoglie solo una.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name} raccoglie %n calamita.</numerusform>
            <numerusform>{name} raccoglie %n calamite.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation>Tempo scaduto per {name}.</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} get one more magnet each.</source>
        <translation>Pareggio! {names} prendono un&apos;altra calamita a testa.</translation>
    </message>
    <message>
        <source>That&apos;s in the middle.</source>
        <translation>È al centro.</translation>
    </message>
    <message>
        <source>That&apos;s {distance} mm from the middle, towards {hour} o&apos;clock.</source>
        <translation>È a {distance} mm dal centro, a ore {hour}.</translation>
    </message>
    <message>
        <source>Its red end points to {hour} o&apos;clock.</source>
        <translation>La punta rossa è a ore {hour}.</translation>
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o&apos;clock.</source>
        <translation>La calamita più vicina è a {distance} mm, a ore {hour}.</translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>Clac! La calamita è finita su un&apos;altra.</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>Troppo vicino! Una calamita è saltata su.</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>Una calamita è finita oltre la corda.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>Clac! Le calamite si sono attaccate.</translation>
    </message>
    <message>
        <source>One magnet set off all the others.</source>
        <translation>È cominciato tutto da una calamita.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. If you make a clump, you pick it up!</source>
        <translation>Posa tutte le tue calamite prima degli altri. Se fanno un grappolo, le raccogli!</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Fate stare tutta la scorta dentro la corda. Ogni grappolo spegne una candela.</translation>
    </message>
    <message>
        <source>Start near the string, and leave room for the other magnets.</source>
        <translation>Cominciate vicino alla corda e lasciate spazio alle altre calamite.</translation>
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation>Il rosso attira il blu. Le punte dello stesso colore si respingono.</translation>
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation>Inverti la calamita con il clic destro o con F. Ruotala con la rotella, o con Q ed E.</translation>
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation>Se una calamita trema, sta per muoversi.</translation>
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Calamita normale</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Calamita gigante</translation>
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Calamita piccola</translation>
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Calamita grande</translation>
    </message>
    <message>
        <source>Use a small one</source>
        <translation>Usa la piccola</translation>
    </message>
    <message>
        <source>Use the giant</source>
        <translation>Usa la gigante</translation>
    </message>
    <message>
        <source>Fit every magnet in, together! {name}, you start.</source>
        <translation>Fateci stare tutte le calamite, insieme! Comincia {name}.</translation>
    </message>
    <message>
        <source>Lucky clover for {names}: a clump costs one magnet at most.</source>
        <translation>Quadrifoglio per {names}: dopo un grappolo si raccoglie al massimo una calamita.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Regole di {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Impara {game}</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Nuova partita</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Ritira la mossa</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Ai&amp;uto</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Ri&amp;vedi l&apos;ultima mossa</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Ripe&amp;ti</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Le&amp;ggi i punteggi</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Serata giochi</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Il viaggi&amp;o</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Enigmi &amp;di oggi</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Famiglia</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>L&amp;e nostre partite</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Menu principale</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Es&amp;ci</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Sc&amp;hermo intero</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Silen&amp;zia</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Impostazioni…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Regole di questo gioco</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Tastiera</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Apri il registro</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>I&amp;nformazioni su Magic Dance</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Partita</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Guida</translation>
    </message>
    <message>
        <source>Save &amp;a Copy…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Sa&amp;lva una copia…</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>Ciao, {name},
numero uno!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation>Ciao,
campioni!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation>Ecco i premi!</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation>Serata giochi</translation>
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation>Ultima serata giochi: {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Le nostre serate giochi</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation>Album</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Finite una serata giochi e la troverete qui.</translation>
    </message>
    <message>
        <source>New game night</source>
        <translation>Nuova serata giochi</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>E la serata la vince…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation>Prossimo premio</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>C&apos;è un premio per tutti.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>Un premio per {name}!</translation>
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation>{number}º posto</translation>
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>Una serata giochi può avere al massimo %n partita.</numerusform>
            <numerusform>Una serata giochi può avere al massimo %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation>Quale gioco?</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as &quot;Classic&quot;.</extracomment>
        <translation>Aggiungi {game}: {way}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} vince la serata!</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>Siete tutti campioni!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names} vincono la serata!</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>Avete vinto insieme!</translation>
    </message>
    <message>
        <source>Start game night</source>
        <translation>Inizia la serata giochi</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation>Aggiungi {game}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Aggiungi un gioco</translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>Prendi 1 punto per ogni giocatore che batti. Chi vince prende %n punto in più.</numerusform>
            <numerusform>Prendi 1 punto per ogni giocatore che batti. Chi vince prende %n punti in più.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Togli la partita {number}, {game}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as &quot;45 min&quot;.</extracomment>
        <translation>Stasera: circa {length}</translation>
    </message>
    <message>
        <source>Pick tonight&apos;s games.</source>
        <translation>Scegliete i giochi di stasera.</translation>
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation>Chi si unisce ora ha gli stessi punti dell&apos;ultimo in classifica. Chi se ne va tiene i suoi punti.</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>Prossima partita: {number} di {count}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game&apos;s title.</extracomment>
        <translation>Gioca a {game}</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Chiudi la serata</translation>
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation>I punti restano segreti fino alla fine!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>Giocate in squadra! Stessi punti per tutti.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Chi vince questa partita prende %n punto in più.</numerusform>
            <numerusform>Chi vince questa partita prende %n punti in più.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>È un testa a testa!</translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name} può ancora vincere la serata!</translation>
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation>{name} può ancora vincere a pari merito!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Cambia la partita {number}, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation>Cambia</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Giocala subito</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>La partita resta salvata. Potete finirla un altro giorno.</translation>
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation>Chiudiamo la serata e vediamo chi ha vinto?</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a game yet. End the night with no champion?</source>
        <translation>Non avete ancora finito una partita. Chiudiamo la serata senza vincitori?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Grande rimonta</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>Ha scalato %n posizione.</numerusform>
            <numerusform>Ha scalato %n posizioni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Record di vittorie</translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>Ha vinto %n partita.</numerusform>
            <numerusform>Ha vinto %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Gran finale</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>Ha vinto l&apos;ultima partita.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Partenza a razzo</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>Ha vinto la prima partita.</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>Stella di {game}</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>Ha vinto una partita a {game}.</translation>
    </message>
    <message>
        <source>So close</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Per un soffio</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>Secondo posto in %n partita.</numerusform>
            <numerusform>Secondo posto in %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <extracomment>A prize&apos;s title, for two who shared a colour.</extracomment>
        <translation>Che coppia!</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>Ha giocato in coppia, fianco a fianco.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Ospite a sorpresa</translation>
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation>Ha preso posto a serata già iniziata.</translation>
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Spirito di squadra</translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>Ha giocato %n partita con tutta la squadra.</numerusform>
            <numerusform>Ha giocato %n partite con tutta la squadra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Mai a nanna</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>Ha giocato tutte le partite.</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>Ha reso la serata più divertente.</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>Inimitabile {name}</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>Come te non c&apos;è nessuno.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game&apos;s title, and what a player did in it.</extracomment>
        <translation>{game}: {deed}</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Partita {number} di {count}</translation>
    </message>
    <message>
        <source>Team game</source>
        <extracomment>Everybody wins or loses together.</extracomment>
        <translation>Di squadra</translation>
    </message>
    <message>
        <source>See the prizes</source>
        <translation>Vedi i premi</translation>
    </message>
    <message>
        <source>In a team game, everybody gets the same points.</source>
        <translation>Nel gioco di squadra tutti prendono gli stessi punti.</translation>
    </message>
    <message>
        <source>Press a game to play it as a team, or in another way.</source>
        <translation>Premi un gioco per farlo in squadra o in un altro modo.</translation>
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you&apos;re blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, hai il blu.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, hai l&apos;azzurro.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, hai il rosso.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, hai il verde.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, hai il giallo.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, hai il rosa.</translation>
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Scegli un gioco!</translation>
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Scrivi il tuo nome, o scegli una figura. Poi premi il pulsante arancione.</translation>
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller&apos;s button. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi {button} per aggiungere un computer.</translation>
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi il segno più per giocare.</translation>
    </message>
    <message>
        <source>To add a computer player, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Per aggiungere un computer, premi l&apos;animale vicino al segno più.</translation>
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Per iniziare, premi il pulsantone rosso.</translation>
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi la lanterna per un aiuto.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try to save again.</source>
        <translation>{problem} Puoi continuare a giocare: l&apos;app riproverà a salvare.</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Mai giocato</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Unisci…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Togli…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation>Recupera…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Che cosa vuoi fare?</translation>
    </message>
    <message>
        <source>Players who have been in a game together can&apos;t be merged.</source>
        <translation>Non si possono unire giocatori che hanno giocato insieme.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Con quale altro nome gioca {name}?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be the same person.</source>
        <translation>{one} e {other} hanno giocato insieme, quindi non sono la stessa persona.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars that belong to {goes}. You can undo this later.</source>
        <translation>Tutte le partite e le stelle passano da {goes} a {stays}. Potrai sempre tornare indietro.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Unisci</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>Togliere {name}? Potrai recuperare il giocatore con tutte le sue partite e stelle.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Togli</translation>
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation>Chi vuoi recuperare?</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (ora insieme a {stays})</translation>
    </message>
    <message>
        <source>There&apos;s another {name} now, so this player is called {new_name}.</source>
        <translation>Il nome {name} ora è già preso, quindi questo giocatore si chiama {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation>Famiglia</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Scegli un giocatore</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players&apos; stats together.</extracomment>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation>Di chi vuoi vedere i distintivi?</translation>
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation>Aggiungi un giocatore e qui vedrai i suoi distintivi.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player&apos;s name.</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Scrivi il tuo nome</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation>Bonus per tutti i giochi</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Come ti chiami?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation>Sono io!</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>Per questo avatar serve %n stella. Gioca in compagnia o risolvi enigmi.</numerusform>
            <numerusform>Per questo avatar servono %n stelle. Gioca in compagnia o risolvi enigmi.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins a game first gets the colour.</source>
        <translation>Questo colore piace anche a {name}. Lo prende chi entra prima in partita.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>Recupera {name}</translation>
    </message>
    <message>
        <source>There&apos;s already a player called {name}. Pick another name.</source>
        <translation>C&apos;è già un giocatore di nome {name}. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>Or just pick an avatar, and we&apos;ll call you {name}.</source>
        <translation>Oppure scegli un avatar, e ti chiameremo {name}.</translation>
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation>{name} conserva tutte le sue partite e le sue stelle. Per un&apos;altra persona, aggiungi un nuovo giocatore.</translation>
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation>Una voce ti guida nei tuoi turni, e ogni gioco diventa più facile per te.</translation>
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation>Cucciolo</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Bonus memoria</translation>
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron&apos;s clues stay on the table.</source>
        <translation>Hai dei promemoria per le tue streghe, e gli indizi del calderone restano sul tavolo.</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation>Aiuti</translation>
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation>Nel tuo turno puoi farti mostrare una buona mossa.</translation>
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation>Vantaggio</translation>
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>In Magnetic Chess parti con meno calamite. Un cucciolo riceve invece un quadrifoglio.</translation>
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation>Qualcuno arriva o se ne va? Scegli un giocatore.</translation>
    </message>
    <message>
        <source>Or pick somebody who&apos;s already playing:</source>
        <translation>Oppure scegli chi sta già giocando:</translation>
    </message>
    <message>
        <source>Who&apos;s joining in?</source>
        <translation>Chi si unisce?</translation>
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation>Se {name} se ne va, la partita conta lo stesso nelle sue statistiche.</translation>
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player&apos;s place.</extracomment>
        <translation>Cambia giocatore</translation>
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer&apos;s place.</extracomment>
        <translation>Prendi il posto</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation>Togli {name}</translation>
    </message>
    <message>
        <source>Who&apos;s sharing a colour with {name}?</source>
        <translation>Chi gioca in coppia con {name}?</translation>
    </message>
    <message>
        <source>Who&apos;s playing instead of {name}?</source>
        <translation>Chi gioca al posto di {name}?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Quanto deve essere forte il computer?</translation>
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation>{name} lascia la partita.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation>Nuovo</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation>Nuovo giocatore</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Modifica {name}</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one} e {other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>Team {names}</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{name} prende il posto di {other}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} fa coppia con {other}.</translation>
    </message>
    <message>
        <source>Two players with one colour play as one, and win together.</source>
        <translation>In coppia si gioca con lo stesso colore e si vince insieme.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>In maschera</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Watch your own witches closely.</source>
        <translation>Con la maschera, le streghe sono tutte uguali. Tieni d&apos;occhio le tue.</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>La spinta</translation>
    </message>
    <message>
        <source>Land on another witch to shove her back 7 spaces. Is that space taken? She goes back 7 more spaces.</source>
        <translation>Se finisci su un&apos;altra strega, la spingi indietro di 7 caselle. Se lì è occupato, lei va indietro di altre 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>La nebbia</translation>
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each roll moves one witch clockwise. No witch lands on another.</source>
        <translation>Nella nebbia non vedi quale strega si muove. Ogni tiro, in ordine, muove una strega in senso orario. Nessuna strega finisce su un&apos;altra.</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Il decollo</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation>Le streghe girano in senso orario. Se il tiro porta la tua oltre la freccia marrone della tua rupe, può decollare. I dadi accanto al fuoco sono i prossimi tiri.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Muovi chi vuoi</translation>
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation>Puoi muovere qualsiasi strega, non solo le tue. Ma possono farlo anche gli altri!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Streghe neutrali</translation>
    </message>
    <message>
        <source>Neutral witches belong to nobody. Take off with a neutral witch at her own cliff, and she counts for you. If a witch doesn&apos;t match the cliff, she counts for your rival.</source>
        <translation>Le streghe neutrali non sono di nessuno. Se ne fai decollare una dalla sua rupe, il punto è tuo. Se da lì fai decollare la strega sbagliata, il punto va al tuo rivale.</translation>
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation>Ferma il decollo</translation>
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can&apos;t reach her cliff.</source>
        <translation>Il tuo rivale può vincere con una strega sua o neutrale. Muovi o spingi quella strega, così non arriva alla sua rupe.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Niente grappoli</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation>Posa la calamita dentro la corda. Le calamite troppo vicine si attaccano. Più si avvicinano, più tremano.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Rosso e blu</translation>
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation>Il rosso attira il blu, quindi il verso della calamita conta. Ruotala con la rotella del mouse o con i tasti Q ed E.</translation>
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation>Gigante!</translation>
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation>Una calamita gigante attira da molto più lontano, soprattutto dalle due punte.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Perline e croci</translation>
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one secret witch. Crossed-out witches can&apos;t be secret witches.</source>
        <translation>Trova le streghe segrete! In ogni fila di perline ce n&apos;è almeno una. Una strega con la croce non può essere segreta.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Salta e chiedi</translation>
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If your card jumps over a secret witch, the cauldron roars WAZ! The witch your card lands on doesn&apos;t count. You pick up the card you jumped from.</source>
        <translation>La tua carta parte dalla cornice verde. Se salta una strega segreta, il calderone ruggisce: WAZ! La strega su cui si ferma non conta. Poi prendi la carta che era nella cornice.</translation>
    </message>
    <message>
        <source>An extra question</source>
        <translation>Una domanda extra</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on Start, and you get an extra question about one witch.</source>
        <translation>Il Via conta come una casella. Se ti fermi proprio lì, hai una domanda extra su una strega.</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Indizi con i numeri</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation>Il numero su una fila di perline dice esattamente quante streghe segrete contiene.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Il sussurro</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don&apos;t hear the answer. Then he says whether he knows both secret witches.</source>
        <translation>Bisbiglio vede le stesse perline che vedi tu e non sbaglia mai. Chiede di una strega, ma tu non senti la risposta. Poi dice se conosce tutte e due le streghe segrete.</translation>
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
        <translation>Risolvilo al primo colpo</translation>
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation>Non decollare mai con la strega sbagliata</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Porta una strega rivale oltre la sua rupe</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>Perse nella nebbia</translation>
    </message>
    <message>
        <source>Pick a roll. Count back that many spaces from each witch. Do you reach a space where a witch started?</source>
        <translation>Scegli un tiro. Da ogni strega, conta all&apos;indietro quel numero di caselle. Da lì partiva una strega?</translation>
    </message>
    <message>
        <source>The witches have changed order. Use the rolls to count back to where each witch started.</source>
        <translation>Le streghe hanno cambiato ordine. Conta all&apos;indietro con i tiri e scopri da dove è partita ognuna.</translation>
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can&apos;t land on another witch.</source>
        <translation>Usa i tiri in ordine. In questo enigma una strega non può finire su un&apos;altra.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Una strega si è mossa due volte. Prova a sommare due tiri.</translation>
    </message>
    <message>
        <source>A witch is standing where your witch started. Is she yours, or a different witch?</source>
        <translation>C&apos;è una strega sulla casella di partenza della tua. È proprio lei, o è un&apos;altra?</translation>
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation>Ma la tua strega si è mossa? Forse le altre hanno usato tutti i tiri.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation>Le streghe partono dalle caselle colorate. Dove finisce la tua?</translation>
    </message>
    <message>
        <source>Follow the witches</source>
        <translation>Segui le streghe</translation>
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation>Indica la tua strega. Sposta il dito solo quando si muove lei.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the other witches.</source>
        <translation>Una delle tue streghe non si muove mai. Ricorda la sua casella e guarda le altre streghe.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Quando una strega ne scavalca un&apos;altra, si scambiano di posto nella fila.</translation>
    </message>
    <message>
        <source>Your witch gets shoved back. Follow your witch, not the witch who shoved her.</source>
        <translation>La tua strega viene spinta indietro. Segui lei, non quella che la spinge.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation>La strega che spinge resta sulla casella. L&apos;altra va indietro.</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back again. Wait until she stops.</source>
        <translation>Se una strega spinta finisce su un&apos;altra, va ancora indietro. Aspetta che si fermi.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>Le streghe finiscono una accanto all&apos;altra. Conta dalla prima della fila.</translation>
    </message>
    <message>
        <source>One of your witches moves a long way. Don&apos;t forget where your other witches are.</source>
        <translation>Una delle tue streghe va lontano. Non dimenticare dove sono le altre tue streghe.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Due delle tue streghe finiscono vicine. Ricordale in coppia.</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Segui %n strega nella danza: la tua.</numerusform>
            <numerusform>Segui le tue %n streghe nella danza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>Hai scelto %n strega del colore sbagliato.</numerusform>
            <numerusform>Hai scelto %n streghe del colore sbagliato.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation>Che occhio!</translation>
    </message>
    <message>
        <source>Stop your rival</source>
        <translation>Ferma il rivale</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>Quale strega sta per decollare? Portala oltre la sua rupe.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation>Due streghe stanno per decollare. Con una mossa puoi fermarle tutte e due.</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation>Ora avvicina la strega rivale alla sua rupe. Poi, col prossimo tiro, portala oltre la rupe.</translation>
    </message>
    <message>
        <source>Shove your rival&apos;s witch, so that she can&apos;t reach her cliff.</source>
        <translation>Spingi la strega rivale, così non arriva alla sua rupe.</translation>
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Stop your rival taking off until the rolls run out.</source>
        <translation>Al tuo rivale manca una sola strega per vincere. Impediscigli di decollare finché ci sono tiri.</translation>
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation>Hai fermato il tuo rivale!</translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Vinci la danza</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Conta le caselle fino alla tua rupe e guarda il tuo prossimo tiro.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which witch can wait until later?</source>
        <translation>Due streghe possono decollare. Quale può aspettare?</translation>
    </message>
    <message>
        <source>You could take off now, but you need to make another move first.</source>
        <translation>Potresti già decollare, ma prima serve un&apos;altra mossa.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Una spinta manda una strega indietro di 7 caselle. Guarda dove finirebbe!</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?</source>
        <translation>Se una strega viene spinta su una casella occupata, torna indietro di altre 7 caselle. Dove si fermerebbe?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Una strega rivale sta per decollare. Per prima cosa, portala oltre la sua rupe.</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in your way. Shove her back.</source>
        <translation>La strega di un altro ti intralcia. Spingila indietro.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>Quale strega potrebbe spingere la tua? Muovi prima quella.</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>A volte la mossa migliore è quella che non fa danni.</translation>
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But then that witch is out of your way!</source>
        <translation>Far decollare la strega sbagliata aiuta il tuo rivale. Però te la togli di torno!</translation>
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation>Ricorda le streghe neutrali. Puoi decollare anche con loro.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>Non ti ferma nessuno!</translation>
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation>{name} porta a casa una strega prima di te.</translation>
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation>{name} spinge indietro la tua strega, e i tiri finiscono.</translation>
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation>{name} porta la tua strega oltre la tua rupe.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>I tiri sono finiti prima che le tue streghe fossero a casa.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation>Ci sono!</translation>
    </message>
    <message>
        <source>Have a good look at the witches first.</source>
        <translation>Prima guarda bene le streghe.</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation>Giù le maschere…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation>Occhi aperti!</translation>
    </message>
    <message>
        <source>Any witch with a mark is yours.</source>
        <translation>Le streghe segnate sono tue.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation>Giù le maschere!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation>Danza veloce</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Scegli %n strega: la tua.</numerusform>
            <numerusform>Scegli le tue %n streghe.</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation>{number}º</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Tiri usciti: {rolls}. All&apos;inizio: {witches}</translation>
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation>Prossimi tiri: {rolls}</translation>
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation>Non raccogliere più di tre calamite</translation>
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation>Posa la calamita gigante senza fare grappoli</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Trova il posto</translation>
    </message>
    <message>
        <source>Look for the spot that&apos;s furthest from all the magnets.</source>
        <translation>Cerca il posto più lontano da tutte le calamite.</translation>
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside the string to pull your magnet.</source>
        <translation>Prova vicino alla corda. Fuori dalla corda non ci sono calamite che attirano la tua.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>Stavolta c&apos;è più spazio al centro che sul bordo.</translation>
    </message>
    <message>
        <source>Magnets can lie close together when they&apos;re side by side. They need much more room end to end.</source>
        <translation>Fianco a fianco, le calamite possono stare molto più vicine che punta contro punta.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets. Place your first magnet at the edge of that gap.</source>
        <translation>C&apos;è uno spazio in cui stanno due calamite. Posa la prima sul bordo di quello spazio.</translation>
    </message>
    <message>
        <source>A giant magnet pulls from far away. Leave lots of room around it, and rotate your magnet to fit.</source>
        <translation>Una calamita gigante attira da lontano. Stai alla larga, e ruota la tua per farcela stare.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation>C&apos;è un solo spazio abbastanza grande per la tua calamita gigante. Tienilo libero!</translation>
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet&apos;s side instead.</source>
        <translation>Una calamita gigante attira di più dalle punte. Posa la tua al suo fianco.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Posa %n calamita senza fare grappoli.</numerusform>
            <numerusform>Posa %n calamite senza fare grappoli.</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t push any other magnets</source>
        <translation>Non spostare le altre calamite</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Ci stanno tutte!</translation>
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the other magnets together. The magnet marked 1 moved first.</source>
        <translation>La tua calamita è rimasta ferma, ma ha fatto attaccare le altre tra loro. La numero 1 si è mossa per prima.</translation>
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation>Troppo vicino! La calamita numero 1 si è mossa per prima. Cambia posto, o ruota la tua.</translation>
    </message>
    <message>
        <source>Narrow it down</source>
        <translation>Stringi il cerchio</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren&apos;t crossed out.</source>
        <translation>La carta migliore salta circa metà delle streghe senza croce.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Jump over one possible secret witch, and land on another.</source>
        <translation>La strega su cui la carta si ferma non conta. Tra le streghe che potrebbero essere segrete, saltane una e fermati su un&apos;altra.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation>Se ti fermi proprio sul Via, hai una domanda extra.</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Calcola i salti in modo che poi una carta si fermi proprio sul Via.</translation>
    </message>
    <message>
        <source>Your first card doesn&apos;t have to tell you anything. It just has to land in a good place.</source>
        <translation>La prima carta può anche non dirti niente. Basta che si fermi in un buon posto.</translation>
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Plan your next card too.</source>
        <translation>La carta che ti dice di più si ferma in un brutto posto. Pensa anche alla carta dopo.</translation>
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You&apos;ll need that card later!</source>
        <translation>Dopo il salto, prendi la carta nella cornice verde. Ti servirà!</translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>Scopri le due streghe segrete con al massimo %n carta.</numerusform>
            <numerusform>Scopri le due streghe segrete con al massimo %n carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Usa solo %n carta</numerusform>
            <numerusform>Usa solo %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the secret witches! No other pair fits the clues.</source>
        <translation>Trovate! Solo queste streghe vanno bene per tutti gli indizi.</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>Hai finito le carte, e resta ancora %n coppia possibile.</numerusform>
            <numerusform>Hai finito le carte, e restano ancora %n coppie possibili.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Conta le streghe</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Comincia dall&apos;indizio con il numero più alto.</translation>
    </message>
    <message>
        <source>Have you found all the secret witches in a row of beads? Then rule out that row&apos;s other witches.</source>
        <translation>Hai trovato tutte le streghe segrete di una fila di perline? Allora escludi le altre streghe di quella fila.</translation>
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation>Due indizi hanno quasi le stesse streghe, ma numeri diversi. Perché?</translation>
    </message>
    <message>
        <source>A secret witch doesn&apos;t have to be in a row of beads.</source>
        <translation>Una strega segreta può anche stare fuori dalle file di perline.</translation>
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation>Il numero su ogni fila di perline dice quante streghe segrete contiene.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>Tra le streghe illuminate c&apos;è esattamente %n strega segreta.</numerusform>
            <numerusform>Tra le streghe illuminate ci sono esattamente %n streghe segrete.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation>Nessun tentativo sbagliato</translation>
    </message>
    <message>
        <source>Land on Start and ask an extra question</source>
        <translation>Fermati sul Via e fai una domanda extra</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Indovina le streghe</translation>
    </message>
    <message>
        <source>Look for a clue with all its witches crossed out except one.</source>
        <translation>Cerca un indizio con una sola strega senza croce.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Ci sono più indizi che streghe segrete. Guarda dove due indizi si sovrappongono.</translation>
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation>Le streghe segrete potrebbero essere una accanto all&apos;altra.</translation>
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation>Un indizio continua oltre il Via. Guarda prima e dopo il Via.</translation>
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation>Ogni strega segreta deve stare in due file di perline contemporaneamente.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches who aren&apos;t crossed out.</source>
        <translation>Comincia dall&apos;indizio con meno streghe senza croce.</translation>
    </message>
    <message>
        <source>Find rows of beads that share no witches. Each of those rows has its own secret witch.</source>
        <translation>Trova file di perline senza streghe in comune. Ogni fila ha la sua strega segreta.</translation>
    </message>
    <message>
        <source>The witch who&apos;s in the most clues may not be a secret witch. Start with clues that don&apos;t overlap.</source>
        <translation>La strega che compare più spesso negli indizi potrebbe non essere segreta. Comincia dagli indizi che non si sovrappongono.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>In ogni fila di perline c&apos;è almeno una strega segreta.</translation>
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation>Queste streghe vanno bene per tutti gli indizi!</translation>
    </message>
    <message>
        <source>You didn&apos;t pick any of the lit-up witches. At least one is a secret witch.</source>
        <translation>Non hai scelto nessuna delle streghe illuminate. Almeno una di loro è segreta.</translation>
    </message>
    <message>
        <source>You picked a witch who&apos;s crossed out.</source>
        <translation>Hai scelto una strega con la croce.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation>Il sussurro</translation>
    </message>
    <message>
        <source>After a no, Hush still wouldn&apos;t know both secret witches. So the answer he heard was yes.</source>
        <translation>Con un no, Bisbiglio non saprebbe ancora quali sono le due streghe segrete. Quindi ha sentito un sì.</translation>
    </message>
    <message>
        <source>After a yes, Hush still wouldn&apos;t know both secret witches. So the answer he heard was no.</source>
        <translation>Con un sì, Bisbiglio non saprebbe ancora quali sono le due streghe segrete. Quindi ha sentito un no.</translation>
    </message>
    <message>
        <source>Did Hush hear yes or no each time? Try both answers, and see which fits what he says.</source>
        <translation>Per ogni domanda, la risposta era sì o no? Prova tutti e due i casi, e vedi quale va d&apos;accordo con le parole di Bisbiglio.</translation>
    </message>
    <message>
        <source>The beads alone aren&apos;t enough. What do you learn from what Hush says?</source>
        <translation>Le perline non bastano. Che cosa svelano le parole di Bisbiglio?</translation>
    </message>
    <message>
        <source>These witches fit the beads, but they don&apos;t fit what Hush said.</source>
        <translation>Queste streghe vanno d&apos;accordo con le perline, ma non con le parole di Bisbiglio.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>C&apos;è %n strega segreta.</numerusform>
            <numerusform>Ci sono %n streghe segrete.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>Scegli %n strega che va bene per tutti gli indizi.</numerusform>
            <numerusform>Scegli le %n streghe che vanno bene per tutti gli indizi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both secret witches!”</source>
        <translation>Bisbiglio chiede della strega {witch} e dice: «Ora conosco tutte e due le streghe segrete!»</translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don&apos;t know the whole pair.”</source>
        <translation>Bisbiglio chiede della strega {witch} e dice: «Non conosco ancora tutte e due le streghe segrete».</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>Resta %n coppia possibile.</numerusform>
            <numerusform>Restano %n coppie possibili.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Carte giocate: {count} su {most}</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>Porta a casa ancora %n strega prima che finiscano i tiri. Non far vincere prima un rivale!</numerusform>
            <numerusform>Porta a casa altre %n streghe prima che finiscano i tiri. Non far vincere prima un rivale!</numerusform>
        </translation>
    </message>
    <message>
        <source>Try rotating your magnet. It needs less room when it points the right way.</source>
        <translation>Prova a ruotare la calamita. Nel verso giusto ha bisogno di meno spazio.</translation>
    </message>
    <message>
        <source>The biggest gap isn&apos;t always best. Try the smaller gaps too. You may need to rotate your magnet.</source>
        <translation>Lo spazio più grande non è sempre il migliore. Prova anche quelli piccoli. Forse dovrai ruotare la calamita.</translation>
    </message>
    <message>
        <source>Solve it first time, with Fast dance</source>
        <translation>Risolvilo al primo colpo con la danza veloce</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation>Guarda!</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Rivedo la partita…</translation>
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation>L&apos;inizio</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Turno {turn} di {turns}</translation>
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation>Premi Avvia, o scegli un momento qui sotto.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation>La squadra fa un errore</translation>
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation>{name} fa un errore</translation>
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation>{name} trova un&apos;ottima mossa</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>Nessuno ha fatto errori!</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>Non hai fatto errori!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation>Avvia</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Turno precedente</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Turno successivo</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Momento precedente</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Momento successivo</translation>
    </message>
    <message>
        <source>Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and down arrow keys skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation>Premi Spazio per avviare o mettere in pausa. Le frecce sinistra e destra saltano un turno, le frecce su e giù una mossa. Pagina su e Pagina giù portano ai momenti segnati.</translation>
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
        <translation>Mossa migliore</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>Giocata</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>Meglio</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation>Mostra le probabilità di vittoria</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>If you play from here, the new game won&apos;t count in the stats.</source>
        <translation>Se giochi da qui, la nuova partita non conta nelle statistiche.</translation>
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation>Vittoria: {chance}</translation>
    </message>
    <message>
        <source>Try this turn again</source>
        <translation>Riprova questo turno</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation>Linea del tempo</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation>Fammi vedere</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Riesci a trovare una mossa migliore?</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Ecco la mossa migliore.</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>Sì, è una bella mossa!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Stavolta no.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation>Quasi!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Torna al replay</translation>
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation>Prima finisci questa partita. Il replay ne svelerebbe i segreti.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Uh! Sono stato io?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>E senza occhiali!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Evviva! A che giochiamo?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Povere le mie piume!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Avevo gli occhiali al contrario!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ops. Non era la tombola?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Uh! È il mio compleanno?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ti presto gli occhiali?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Pazienza. L&apos;ho già scordato!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Cra! Come avevo predetto.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Me lo segno. Due volte.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ammirate che becco!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Devo lavare la sfera magica.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Quella pagina me la mangio.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Cra! Ho la coda nell&apos;inchiostro!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>L&apos;ho letto nella minestra.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Prevedo un ops. Troppo tardi!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ehm. Come si scrive patatrac?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Bravo naso! Ecco un biscotto.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Presto, ditelo ai conigli!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Applaude anche la coda!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Non ditelo ai conigli!</translation>
    </message>
    <message>
        <source>Achoo! My sniffer&apos;s not working!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Etciù! Ho perso il fiuto!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>È stata un&apos;idea della coda.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Snif, snif. Odore di guai!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Io? Mi spazzolo la coda.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mmm! Meglio delle salsicce.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Plop! Ci vuole un pisolino.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Urrà. Torte di fango per tutti!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Che gioia, mi scappa un ruttino.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oh. Splat.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Voglio la mia coperta di fango.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ops. Guardavo una mosca.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Gra. E non mi sono mosso.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Vuoi un abbraccio viscido?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Che sonno. Chi ha fatto plop?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Prrr. Ora puoi accarezzarmi.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Facile. Con una zampa sola.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Portatemi il pesce!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Miao! L&apos;ho fatto apposta.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>È peggio del bagnetto!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mi ritiro nella mia scatola.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Delizioso. C&apos;è anche la panna?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Non sorrido. Sono i baffi.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Prrr. Cadono anche i gatti.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Iiih! Ancora, ancora, ancora!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>L&apos;ho fatto a testa in giù!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Flap, flap, flap! Iuuu!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Iiih! Ho le orecchie annodate!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ops, ops, e ancora ops!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>A testa in giù era perfetta!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Sentito, sentito, sentito!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ih ih! Che solletico alle orecchie!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Prova a testa in giù!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Qua qua! Scrivetelo sul giornale!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Perbacco! La mia cuffietta!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ahi ahi. Se lo sanno le anatre…</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ih ih! Cucù, eccomi!</translation>
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oh! Quasi mi spegnevo.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Non trovi la strada? Seguimi!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>I conti tornano.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Uffa. Ho scordato il riporto.</translation>
    </message>
    <message>
        <source>I&apos;m counting. That makes one oops.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ho contato. Fa un ops.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Argento! Argento!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ahia. Chi l&apos;ha messo lì?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>L&apos;ho sentito da sottoterra.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ssst. Esulto in silenzio.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Beee! Ops. Cioè, ssst.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Non lo dico a nessuno.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Trecento anni, e ballo ancora!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Scope e pipistrelli!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Occhio ai piedi, gioia.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>La partita è già finita.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back.</source>
        <translation>Non puoi ritirare quella mossa.</translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>Una partita può avere al massimo %n giocatore, non {count}.</numerusform>
            <numerusform>Una partita può avere al massimo %n giocatori, non {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation>Due giocatori hanno lo stesso colore.</translation>
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>Per questo gioco servono da {fewest} a %n giocatore, non {count}.</numerusform>
            <numerusform>Per questo gioco servono da {fewest} a %n giocatori, non {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>Non ci sono mosse da ritirare.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back, because it gave away a secret.</source>
        <translation>Non puoi ritirare quella mossa, perché ha svelato un segreto.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; can&apos;t be used with the option &quot;together&quot;.</source>
        <translation>L&apos;opzione &quot;{name}&quot; non si può usare con &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot; indica un colore che nessuno usa: {colour}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <extracomment>The title of the sheet, and its button.</extracomment>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The language of the computer.</extracomment>
        <translation>Automatica</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>About this app.</extracomment>
        <translation>Informazioni</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Apri il registro</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A speed.</extracomment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A speed.</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Velocissima</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation>Velocità di gioco</translation>
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation>I computer aspettano che tu prema Continua</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation>Riduci le animazioni</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation>Volume effetti</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation>Volume voce</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation>Silenzia</translation>
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation>Volume musica</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation>Dimensione testo</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation>Contrasto alto</translation>
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation>Mostra i segreti senza tenere premuto</translation>
    </message>
    <message>
        <source>Your screen reader&apos;s speed</source>
        <translation>Velocità del lettore di schermo</translation>
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation>Tempo per vedere i colori delle streghe</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation>Schermo</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Giochi</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Altro</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation>Il suono sale quando l&apos;attrazione cresce</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation>Regole</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation>Come vuoi giocare?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Inizia la partita</translation>
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation>Varianti ({count})</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game&apos;s rules.</extracomment>
        <translation>Varianti</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translation>Prima aggiungi un giocatore.</translation>
    </message>
    <message>
        <source>House rules are on. Press here to turn them off.</source>
        <translation>Ci sono varianti attive. Premi qui per toglierle.</translation>
    </message>
    <message>
        <source>Add another person or a computer player first.</source>
        <translation>Prima aggiungi un altro giocatore: una persona o un computer.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation>Testa o croce</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Aiuti per tutti</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Impara a giocare</translation>
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation>Gioca in coppia</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation>Chi altro?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>Gioca senza {name}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Aggiungi un giocatore</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>On an empty place at the table.</extracomment>
        <translation>Unisciti</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation>Altri</translation>
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation>Non c&apos;è più posto. Gioca in coppia, o togli un giocatore.</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>Ora in gioco: {names}</translation>
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation>Quanto deve essere forte {name}?</translation>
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
        <translation>In questa partita</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation>Classica</translation>
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Partita breve</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Chi comincia?</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation>Sì</translation>
    </message>
    <message>
        <source>To add a voice, install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Per aggiungerne una, installa i pacchetti speech-dispatcher ed espeak-ng.</translation>
    </message>
    <message>
        <source>Add a voice under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Aggiungine una in Impostazioni di Sistema &gt; Accessibilità &gt; Contenuti letti ad alta voce.</translation>
    </message>
    <message>
        <source>Add a voice in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Aggiungine una in Windows, da Impostazioni &gt; Data/ora e lingua &gt; Voce.</translation>
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation>Premi il pulsante arancione.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so it can&apos;t read aloud.</source>
        <translation>Questo computer non ha una voce per questa lingua, quindi non può leggere ad alta voce.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I&apos;ll read it to you.</source>
        <translation>Ciao! Indica quello che vuoi, e te lo leggo io.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation>Bella prova!</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as &quot;Mia: 2, Leo: 1&quot;.</extracomment>
        <translation>Partite vinte: {tally}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Salta alla fine</translation>
    </message>
    <message>
        <source>This game was opened from a file, so it doesn&apos;t count in the stats.</source>
        <translation>Questa partita è stata aperta da un file, quindi non conta nelle statistiche.</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>{name}, vuoi ritirare la tua ultima mossa?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>{name} può ritirare la mossa? Dovete essere tutti d&apos;accordo.</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>La partita conta lo stesso, ma non dà stelle.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Ritira la mossa</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer&apos;s last move again.</extracomment>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation>Vai!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>Il tempo è fermo. Ci sei, {name}?</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} ci pensa…</translation>
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation>Ora tocca a {name}. Continuiamo?</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Ora tocca a {name}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>C&apos;è un aiuto pronto.</translation>
    </message>
    <message>
        <source>Who goes first? Let&apos;s toss a coin!</source>
        <translation>Chi comincia? Facciamo a testa o croce!</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Non vince nessuno.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Vince {name}!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} win.</source>
        <translation>Pareggio! Vincono {names}.</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation>Tabellone</translation>
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation>Comincia {name}!</translation>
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
        <translation>La cavallina</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Quasi a casa</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Fate largo!</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Dove corri?</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nella nebbia</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>A gomitate</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Una spintarella</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Incroci al buio</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Rane in fila</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Scopa in prestito</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sei tu?</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Permesso!</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Boing, boing</translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Passo leggero</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tra le radici</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Giù nel pozzo</translation>
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>A due a due</translation>
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Il giro lungo</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>In punta di piedi</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Testa tra le nuvole</translation>
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Aria fina</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Eh no, cara!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Fumo di falò</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Mezzanotte</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>L&apos;ultimo valzer</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Notte di Valpurga</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Un posto in più</translation>
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Una giratina</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Troppo bello</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La radura sbagliata</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Il gigante dorme</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tra i massi</translation>
    </message>
    <message>
        <source>Your own giant magnet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Formato gigante</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Col fiato sospeso</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ne resta una</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Fuochino</translation>
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>L&apos;impicciona</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Canne e giunchi</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Fuoco fatuo</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Di sasso in sasso</translation>
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ghiande</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tre nel buio</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Oro falso</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Groviglio di rami</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Piace a Contessa</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La carta che luccica</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tre pepite</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Dietro la curva</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ora lo so!</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pensa, poi salta</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Bisbiglio lo sa</translation>
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Poche croci</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sul filo</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La lunga rincorsa</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ancora non lo so</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Il nodo delle streghe</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>L&apos;ultimo bollore</translation>
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>L&apos;ultimo segreto</translation>
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>La resa dei conti</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>Prossimo livello: Medio</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>Prossimo livello: Difficile</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button, after a team has lost.</extracomment>
        <translation>Riprovate</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>Una stella per aver giocato insieme</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>Due stelle per la vittoria</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation>Che livello?</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Perché non provi questa?</translation>
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation>Le streghe scelte a caso sono le più difficili da indovinare.</translation>
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation>Questa è la domanda più utile, e la risposta la vedi solo tu.</translation>
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation>Hai abbastanza indizi per scoprire le streghe segrete.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Solo queste streghe vanno bene per tutti gli indizi.</translation>
    </message>
    <message>
        <source>These witches fit all the clues, but so do other witches. Take a chance!</source>
        <translation>Queste streghe vanno bene per tutti gli indizi, ma non sono le sole. Prova!</translation>
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation>Ti servono altri indizi. Un tentativo sbagliato aiuta il Maestro.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Questa carta si ferma sul Via, così hai una domanda extra.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>WAZ o non WAZ, questa è la carta più utile.</translation>
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation>Un&apos;altra carta ti direbbe di più, ma aiuterebbe anche i rivali.</translation>
    </message>
    <message>
        <source>No card tells you anything new. This card is the safest.</source>
        <translation>Nessuna carta ti dice cose nuove. Questa è la più sicura.</translation>
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation>Questa carta si ferma sul Via, così la squadra ha una domanda extra.</translation>
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation>Questa domanda è la più utile alla squadra.</translation>
    </message>
    <message>
        <source>Another card would tell you more now, but playing this card will help you later.</source>
        <translation>Un&apos;altra carta ti direbbe di più adesso, ma questa è meglio per dopo.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Qualsiasi carta farebbe vincere il Maestro. Prova a indovinare adesso!</translation>
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation>Lascia che sia il prossimo giocatore a provare a indovinare.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>Devono essere queste streghe!</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>Ultima occasione! Coraggio!</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>Ne sappiamo abbastanza!</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>Scopriamo di più!</translation>
    </message>
    <message>
        <source>Let&apos;s keep going!</source>
        <translation>Andiamo avanti!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Non siamo ancora sicuri.</translation>
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>Follow the clues, and find the Master&apos;s secret witches!</source>
        <translation>Segui gli indizi e trova le streghe segrete del Maestro!</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Le carte sono distribuite.</translation>
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation>{name} sceglie le streghe segrete.</translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} gioca un {card}: WAZ! Gli indizi lasciano %n possibilità.</numerusform>
            <numerusform>{name} gioca un {card}: WAZ! Gli indizi lasciano %n possibilità.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} gioca un {card}: niente WAZ. Gli indizi lasciano %n possibilità.</numerusform>
            <numerusform>{name} gioca un {card}: niente WAZ. Gli indizi lasciano %n possibilità.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation>{name} gioca un {card} e non scopre niente di nuovo.</translation>
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation>{name} passa dal Via, quindi vince {master}!</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} chiede in segreto della strega {witch}.</translation>
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation>{name} salta la domanda.</translation>
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation>{name} indovina e prende 5 punti.</translation>
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation>{name} sbaglia, quindi {master} prende 2 punti.</translation>
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation>Il tentativo è sbagliato, quindi {master} prende 2 punti.</translation>
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation>La carta arriva al Via, quindi vince {master}!</translation>
    </message>
    <message>
        <source>{name} doesn&apos;t guess.</source>
        <translation>{name} non prova a indovinare.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation>{name} chiede della strega {witch}. La risposta è sì.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation>{name} chiede della strega {witch}. La risposta è no.</translation>
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation>{name} indovina e la squadra prende 5 punti.</translation>
    </message>
    <message>
        <source>{name} guesses right, but it&apos;s too early to win.</source>
        <translation>{name} indovina, ma è troppo presto per vincere.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for a WAZ, and wins the game!</source>
        <translation>{name} fa WAZ, e con quel punto vince la partita!</translation>
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation>{name} ha un&apos;idea e lascia il tentativo al prossimo giocatore.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Con &quot;together&quot; impostato su &quot;{level}&quot;, l&apos;opzione &quot;{name}&quot; può essere solo {value}.</translation>
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation>Prima bisogna distribuire le carte.</translation>
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation>Prima il Maestro deve scegliere le streghe segrete.</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>Prima gioca una carta.</translation>
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation>La tua carta è sul Via. Chiedi di una strega, o salta la domanda.</translation>
    </message>
    <message>
        <source>You&apos;ve played your card. Guess, or end your turn.</source>
        <translation>Hai già giocato la carta. Prova a indovinare, o finisci il turno.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; can&apos;t include a permanent Master, because the Master plays no cards.</source>
        <translation>&quot;little_ones&quot; non può indicare un Maestro fisso, che non gioca carte.</translation>
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>Il Maestro non riceve carte, e ogni altro giocatore ne riceve %n.</numerusform>
            <numerusform>Il Maestro non riceve carte, e ogni altro giocatore ne riceve %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation>Sono state distribuite troppe carte con lo stesso numero.</translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>Scegli esattamente %n strega.</numerusform>
            <numerusform>Scegli esattamente %n streghe diverse.</numerusform>
        </translation>
    </message>
    <message>
        <source>You don&apos;t have that card.</source>
        <translation>Non hai quella carta.</translation>
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation>Hai un solo tentativo per turno.</translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Non puoi fare altri tentativi finché una carta non arriva al Via.</translation>
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation>Turni per indovinare</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation>Qualcuno aveva già fatto questo tentativo.</translation>
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation>Un indizio aveva già escluso una di queste streghe.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Queste streghe non andavano bene per tutti gli indizi.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>Era presto per indovinare. C&apos;era ancora %n possibilità.</numerusform>
            <numerusform>Era presto per indovinare. C&apos;erano ancora %n possibilità.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation>Qui un tentativo sbagliato farebbe vincere il Maestro.</translation>
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation>Era ora di indovinare. Gli indizi lasciavano una sola possibilità.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Questa carta arriva al Via, quindi vince il Maestro.</translation>
    </message>
    <message>
        <source>This card couldn&apos;t tell you much that was new.</source>
        <translation>Questa carta non poteva dirti molto di nuovo.</translation>
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation>Un&apos;altra carta ti avrebbe detto di più.</translation>
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation>Una domanda extra ti avrebbe detto qualcosa di nuovo.</translation>
    </message>
    <message>
        <source>This question couldn&apos;t tell you much that was new.</source>
        <translation>Questa domanda non poteva dirti molto di nuovo.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Solo queste streghe vanno bene per tutti gli indizi.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>WAZ o non WAZ, questa è la carta più utile.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you a lot.</source>
        <translation>WAZ o non WAZ, questa carta ti dice molto.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Questa carta si ferma sul Via, così hai una domanda extra.</translation>
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation>Questa domanda è la più utile.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It&apos;s too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation>È presto per indovinare. Ti servono altri indizi. Premi il pulsante con la freccia indietro.</translation>
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation>Uh-uh! Il tuo colore è il giallo. Ecco le tue carte.</translation>
    </message>
    <message>
        <source>The fox is the Master. He&apos;s picked 2 secret witches out of these 20. Can you find them?</source>
        <translation>La volpe fa il Maestro. Ha scelto 2 streghe segrete tra queste 20. Riesci a trovarle?</translation>
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation>Le carte saltano lungo il cerchio e chiedono: «Ho saltato una strega segreta?». Gioca il tuo 3.</translation>
    </message>
    <message>
        <source>Let&apos;s start with a small jump, over just two witches. Play your 3.</source>
        <translation>Cominciamo con un saltino, sopra due sole streghe. Gioca il tuo 3.</translation>
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She&apos;s witch 1 or witch 2.</source>
        <translation>WAZ vuol dire sì! Hai saltato una strega segreta. È la 1 o la 2.</translation>
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!</source>
        <translation>Ora {rival} gioca una carta, che salta partendo dalla tua. Ascolta il calderone!</translation>
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren&apos;t secret witches.</source>
        <translation>Niente WAZ, solo bolle. Quindi le streghe da 4 a 10 non sono segrete.</translation>
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation>Nella partita classica resta sul tavolo solo l&apos;ultimo indizio. Gli altri devi ricordarli!</translation>
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon space. Which of your cards lands there?</source>
        <translation>Se ti fermi proprio sul Via, la casella con la luna, c&apos;è un premio. Quale delle tue carte si ferma lì?</translation>
    </message>
    <message>
        <source>That card doesn&apos;t reach Start. Count the spaces from the last card played to Start.</source>
        <translation>Quella carta non arriva al Via. Conta le caselle dall&apos;ultima carta giocata fino al Via.</translation>
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren&apos;t secret witches. But reaching Start gives the Master a point!</source>
        <translation>Niente WAZ: le streghe da 12 a 20 non sono segrete. Ma arrivare al Via dà un punto al Maestro!</translation>
    </message>
    <message>
        <source>Here&apos;s your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.</source>
        <translation>Ecco il premio: una domanda extra! La strega segreta è la 1 o la 2? Premi la strega 1.</translation>
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation>Il WAZ veniva dalla strega 1 o dalla 2: chiedi di una di loro. Premi la strega 1.</translation>
    </message>
    <message>
        <source>It isn&apos;t witch 1. So the WAZ came from witch 2. She&apos;s a secret witch!</source>
        <translation>Non è la strega 1. Quindi il WAZ veniva dalla 2. È una strega segreta!</translation>
    </message>
    <message>
        <source>Who&apos;s the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation>Chi è l&apos;altra strega segreta? Nessuna carta ha ancora saltato la strega 3.</translation>
    </message>
    <message>
        <source>No card has jumped over witch 11, either. Witch 3 or 11 is a secret witch. Wait for another clue.</source>
        <translation>Nessuna carta ha saltato nemmeno la 11. Quindi l&apos;altra strega segreta è la 3 o la 11. Aspettiamo un altro indizio.</translation>
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation>{rival} gioca una carta e prova a indovinare…</translation>
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too.</source>
        <translation>Le streghe 2 e 3? Sbagliato! Il Maestro prende 2 punti. Ma anche un tentativo sbagliato è un indizio.</translation>
    </message>
    <message>
        <source>Now you know enough to guess! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation>Ora puoi indovinare! Premi il punto di domanda in basso. Poi scegli le due streghe segrete.</translation>
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation>Pensaci bene. Una delle streghe segrete è la 2. L&apos;altra è la 3 o la 11, ma la 3 era sbagliata.</translation>
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation>Prendi 5 punti e la tua pedina arriva alla bandiera! In una partita vera la bandiera è più lontana.</translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Streghe segrete</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Salta e chiedi</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Niente WAZ</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Passare dal Via</translation>
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation>La domanda extra</translation>
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Il tentativo</translation>
    </message>
    <message>
        <source>You found both witches. You&apos;re ready for a real game!</source>
        <translation>Hai trovato le due streghe. Ora puoi giocare sul serio!</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation>Trova le streghe segrete</translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>Il Maestro sceglie %n strega segreta su 20. Gli altri, a turno, provano a trovarla. Il Maestro non gioca carte: dà gli indizi.</numerusform>
            <numerusform>Il Maestro sceglie %n streghe segrete su 20. Gli altri, a turno, provano a trovarle. Il Maestro non gioca carte: dà gli indizi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Gioca una carta</translation>
    </message>
    <message>
        <source>Your card&apos;s number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation>Il numero sulla tua carta dice di quante caselle salta, partendo dall&apos;ultima carta giocata. La carta fa una domanda sulle streghe che salta. Un 4 va dalla strega 4 alla 8: la domanda è sulla 5, la 6 e la 7. Poi prendi la carta vecchia.</translation>
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation>WAZ o non WAZ</translation>
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation>Se la tua carta salta almeno una strega segreta, il calderone ruggisce: WAZ! Se no, fa solo le bolle.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Buono a sapersi</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Passare dal Via</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation>Ogni volta che una carta arriva al Via o lo supera, il Maestro prende 1 punto. Se la tua si ferma proprio sul Via, hai una domanda extra su una strega. Tutti sentono la domanda, ma solo tu vedi la risposta.</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Indovina</translation>
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you&apos;re right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn&apos;t say which witch was wrong.</source>
        <translation>Hai un tentativo per turno, prima che il prossimo giocatore giochi una carta. Scegli tutte le streghe segrete. Se indovini, prendi 5 punti e comincia una nuova manche. Se no, il Maestro prende 2 punti e non dice quale strega era sbagliata.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Come si vince</translation>
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>A ogni punto la tua pedina avanza sul cerchio. Vince chi arriva per primo a %n punto.</numerusform>
            <numerusform>A ogni punto la tua pedina avanza sul cerchio. Vince chi arriva per primo a %n punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you&apos;re all one team. You share one cone, and win or lose together. Talk it over! This way to play isn&apos;t in the printed rules.</source>
        <translation>Mago Baraz è il Maestro, e voi siete una squadra. Avete una sola pedina, e vincete o perdete insieme. Parlatene tra voi! Questo modo di giocare non c&apos;è nelle regole originali.</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody sees the answer.</source>
        <translation>Ogni volta che una carta arriva al Via o lo supera, Mago Baraz prende 1 punto. Se la tua si ferma proprio sul Via, hai una domanda extra su una strega. Tutti vedono la risposta.</translation>
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you&apos;re right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation>Hai un tentativo per turno. Scegli tutte le streghe segrete. Se indovini, la squadra prende 5 punti e Mago Baraz sceglie nuove streghe. Se no, lui prende 2 punti.</translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>La bandiera è a %n punto. Se la vostra pedina ci arriva prima di Mago Baraz, vincete tutti.</numerusform>
            <numerusform>La bandiera è a %n punti. Se la vostra pedina ci arriva prima di Mago Baraz, vincete tutti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>Tutti tranne il Maestro hanno %n carta.</numerusform>
            <numerusform>Tutti tranne il Maestro hanno %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation>La pedina del cucciolo ha una stella. Il cucciolo prende 1 punto ogni volta che la sua carta fa WAZ.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Un cucciolo può vincere solo dopo che tutti gli altri hanno fatto due turni.</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Mago Baraz è il Maestro per tutta la partita. Arrivate alla bandiera prima di lui!</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation>Ogni indizio dice esattamente quante streghe segrete ha saltato la carta.</translation>
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation>Sul tavolo resta solo l&apos;ultimo indizio: ricorda gli altri!</translation>
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation>Le streghe vanno da 1 a 20, in senso orario.</translation>
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.</source>
        <translation>Le carte vanno da 3 a 10. Ci sono tre 6, tre 7 e due di ogni altro numero.</translation>
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation>Tutti vedono le tue carte, sotto il tuo nome.</translation>
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation>A una domanda extra si risponde sì o no.</translation>
    </message>
    <message>
        <source>You can guess before or after you play your card. If you guess first and you&apos;re wrong, you still play your card.</source>
        <translation>Puoi provare a indovinare prima o dopo aver giocato la carta. Se sbagli e non l&apos;hai ancora giocata, la giochi lo stesso.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player&apos;s card jumps from Start.</source>
        <translation>Chi indovina diventa il Maestro e dà le sue carte al Maestro di prima. La carta del prossimo giocatore parte dal Via.</translation>
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation>Dopo un tentativo giusto, la carta seguente parte dal Via.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation>Streghe segrete</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Due</translation>
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Tre (difficile)</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Punti per vincere</translation>
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation>La bandiera mostra dove deve arrivare la tua pedina per vincere.</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Niente tentativi a caso</translation>
    </message>
    <message>
        <source>After a wrong guess, you can&apos;t guess until a card reaches Start.</source>
        <translation>Dopo un tentativo sbagliato, non puoi riprovare finché una carta non arriva al Via.</translation>
    </message>
    <message>
        <source>Show all clues</source>
        <translation>Mostra tutti gli indizi</translation>
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation>Tutti gli indizi restano sul tavolo, e puoi segnare le streghe.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Tutti contro Baraz</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Fate il Maestro a turno.</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Una pedina sola: si vince o si perde insieme.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Vince chi arriva a 10 punti.</translation>
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation>Un aiuto usa tutti gli indizi per suggerirti una carta o un tentativo.</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation>Mago Baraz</translation>
    </message>
    <message>
        <source>Who&apos;s the first Master?</source>
        <translation>Chi è il primo Maestro?</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Mago Baraz è sempre il Maestro. Arrivate alla bandiera prima di lui!</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation>{witch}, scelta</translation>
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation>Ecco il Via!</translation>
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation>Nessuno ha trovato queste streghe!</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Giusto!</translation>
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Sbagliato!</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron&apos;s roar for yes. Keep it.</extracomment>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron&apos;s no. Keep &quot;WAZ&quot;.</extracomment>
        <translation>Niente WAZ</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep &quot;WAZ&quot;.</extracomment>
        <translation>{count} WAZ!</translation>
    </message>
    <message>
        <source>See your secret witches</source>
        <translation>Vedi le streghe segrete</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers&apos; turns.</extracomment>
        <translation>Salta avanti</translation>
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation>Premi il calderone per rispondere.</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, premi il calderone!</translation>
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation>Ecco le tue streghe segrete.</translation>
    </message>
    <message>
        <source>Show all clues once</source>
        <translation>Mostra gli indizi una volta</translation>
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation>Perline: WAZ. Croci: niente WAZ.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, segnata con una stella</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, segnata con una croce</translation>
    </message>
    <message>
        <source>The Master is picking the secret witches.</source>
        <translation>Il Maestro sceglie le streghe segrete.</translation>
    </message>
    <message>
        <source>Pick in secret</source>
        <translation>Scegli in segreto</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation>Ti vedono tutti! Prima premi «Scegli in segreto».</translation>
    </message>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, fai tu il Maestro! Scegli %n strega segreta.</numerusform>
            <numerusform>{name}, fai tu il Maestro! Scegli %n streghe segrete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Scegli per me</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, scegli %n strega segreta.</numerusform>
            <numerusform>{name}, scegli %n streghe segrete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master&apos;s secret witches.</extracomment>
        <translation>Fatto</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}, scegli %n strega per il tentativo.</numerusform>
            <numerusform>{name}, scegli %n streghe per il tentativo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>Scegli %n strega. Se sbagli, perdi!</numerusform>
            <numerusform>Scegli %n streghe. Se sbagli, perdi!</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>That&apos;s my guess</source>
        <translation>Sono queste!</translation>
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation>Gioca la carta {number}.</translation>
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation>Scegli le streghe {witches}.</translation>
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation>Chiedi della strega {witch}.</translation>
    </message>
    <message>
        <source>Skip the question.</source>
        <translation>Salta la domanda.</translation>
    </message>
    <message>
        <source>Don&apos;t guess yet.</source>
        <translation>È presto per indovinare.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation>La carta ha saltato una strega segreta?</translation>
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation>Mescolo le carte…</translation>
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation>Per indovinare, premi il punto di domanda in basso.</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>Ultima occasione, {name}! Prova a indovinare.</translation>
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation>{friend} ha un&apos;idea. {name}, indovina o gioca.</translation>
    </message>
    <message>
        <source>Show the idea</source>
        <translation>Mostra l&apos;idea</translation>
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation>{name}, chiedi in segreto di una strega.</translation>
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation>{name}, chiedi di una strega.</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, provi a indovinare?</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Indovina</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation>{name}: indovina</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>Punti: {score} su {goal}</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 per un WAZ</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Can&apos;t guess yet</source>
        <translation>Niente tentativi</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn&apos;t want to guess yet.</extracomment>
        <translation>Non ancora</translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>Carta {number}. Ne hai %n.</numerusform>
            <numerusform>Carta {number}. Ne hai %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>{space}. The last card played is here. Its number is {number}.</source>
        <translation>{space}. Qui c&apos;è l&apos;ultima carta giocata, un {number}.</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} gioca un {card}.</translation>
    </message>
    <message>
        <source>{witch} ({number})</source>
        <extracomment>A witch&apos;s card, as a screen reader names it.</extracomment>
        <translation>{witch} ({number})</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The space where the circle begins.</extracomment>
        <translation>Via</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <extracomment>A label for a run of witches, by their numbers.</extracomment>
        <translation>da {first} a {last}</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation>da {first} fino a {last}</translation>
    </message>
    <message>
        <source>The card asks about witches {first} to {last}.</source>
        <translation>La domanda è sulle streghe da {first} a {last}.</translation>
    </message>
    <message>
        <source>The card asks about witch {first}.</source>
        <translation>La domanda è sulla strega {first}.</translation>
    </message>
    <message>
        <source>The card asks about witches {first} round to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation>La domanda è sulle streghe da {first} a {last}, passando dal Via.</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>WAZ! Tra queste c&apos;è esattamente %n strega segreta.</numerusform>
            <numerusform>WAZ! Tra queste ci sono esattamente %n streghe segrete.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ! The card jumped over at least one secret witch.</source>
        <translation>WAZ! Tra queste c&apos;è almeno una strega segreta.</translation>
    </message>
    <message>
        <source>No WAZ. The card didn&apos;t jump over a secret witch.</source>
        <translation>Niente WAZ. Tra queste non ci sono streghe segrete.</translation>
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation>{name}, gioca una carta o indovina.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, gioca una carta.</translation>
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation>La numero {witch} è una strega segreta?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation>La carta arriva al Via: vince il Maestro!</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation>La carta arriva al Via: il Maestro prende 1 punto.</translation>
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation>Ti fermi sul Via e hai una domanda extra!</translation>
    </message>
    <message>
        <source>If you&apos;re right, you get 5 points.</source>
        <translation>Se indovini, prendi 5 punti.</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master gets 2 points.</source>
        <translation>Se sbagli, il Maestro prende 2 punti.</translation>
    </message>
    <message>
        <source>If you&apos;re right, the team gets 5 points.</source>
        <translation>Se indovini, la squadra prende 5 punti.</translation>
    </message>
    <message>
        <source>If you&apos;re right, you win!</source>
        <translation>Se indovini, vinci!</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master wins!</source>
        <translation>Se sbagli, vince il Maestro!</translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>Manca solo %n punto alla vittoria!</numerusform>
            <numerusform>Mancano solo %n punti alla vittoria!</numerusform>
        </translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Non puoi fare altri tentativi finché una carta non arriva al Via.</translation>
    </message>
    <message>
        <source>You&apos;ve already guessed this turn.</source>
        <translation>Hai già fatto un tentativo in questo turno.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation>{name} prende 1 punto per ogni WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>Mago Baraz sceglie %n strega segreta.</numerusform>
            <numerusform>Mago Baraz sceglie %n streghe segrete.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>Mago Baraz parte con %n punto di vantaggio.</numerusform>
            <numerusform>Mago Baraz parte con %n punti di vantaggio.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Gli indizi restano sul tavolo.</translation>
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation>Dovete ricordare gli indizi.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>Mago Baraz era a %n punto dalla bandiera.</numerusform>
            <numerusform>Mago Baraz era a %n punti dalla bandiera.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>Avete battuto Mago Baraz!</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>Vi mancava %n tentativo giusto.</numerusform>
            <numerusform>Vi mancavano %n tentativi giusti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation>Stavolta Mago Baraz è arrivato primo alla bandiera.</translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>Trova %n strega segreta. La tua carta fa una domanda sulle streghe che salta.</numerusform>
            <numerusform>Trova le %n streghe segrete. La tua carta fa una domanda sulle streghe che salta.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation>WAZ vuol dire che la tua carta ha saltato almeno una strega segreta.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>Parlatene insieme! Portate la pedina alla bandiera prima di Mago Baraz.</translation>
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation>Ogni fila di perline mostra dove una carta ha fatto WAZ. Premi una strega per segnarla con una stella o una croce.</translation>
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Escluse: {list}</translation>
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Streghe segrete: {list}</translation>
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as &quot;2 &amp; 3, 5 &amp; 9&quot;.</extracomment>
        <translation>Tentativi sbagliati: {list}</translation>
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as &quot;2 and 11&quot;.</extracomment>
        <translation>{name} prova con le streghe {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Le carte sono distribuite.</translation>
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation>Il Maestro ha scelto le streghe segrete!</translation>
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation>La carta arriva al Via.</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name} prende %n punto e sale a {total}.</numerusform>
            <numerusform>{name} prende %n punti e sale a {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>La squadra prende %n punto e sale a {total}.</numerusform>
            <numerusform>La squadra prende %n punti e sale a {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can&apos;t win until everybody else has had two turns.</source>
        <translation>{name} può vincere solo dopo che tutti gli altri hanno fatto due turni.</translation>
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation>Sì! La numero {witch} è una strega segreta.</translation>
    </message>
    <message>
        <source>No, witch {witch} isn&apos;t a secret witch.</source>
        <translation>No, la numero {witch} non è una strega segreta.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} chiede in segreto della strega {witch}.</translation>
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation>Giusto! Le streghe segrete sono {witches}.</translation>
    </message>
    <message>
        <source>No, {witches} is the wrong guess.</source>
        <translation>No, {witches} non è la combinazione giusta.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation>Ora {name} fa il Maestro e passa le carte a {old}.</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation>{name} sceglie le streghe {witches}.</translation>
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation>Nessuna domanda</translation>
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation>Nessun tentativo</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, esclusa</translation>
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation>{witch}, strega segreta</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation>{name} chiede in segreto della strega {witch}. La risposta è sì.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation>{name} chiede in segreto della strega {witch}. La risposta è no.</translation>
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>%n possibilità</numerusform>
            <numerusform>%n possibilità</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Punti per {name}!</translation>
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Punti per la squadra!</translation>
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Comincia la caccia!</translation>
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>È la strega {witch}?</translation>
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Ora {name} fa il Maestro.</translation>
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} fa il Maestro.</translation>
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master&apos;s cone.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Se indovini, la tua pedina va verso la bandiera. Se sbagli, ci va quella del Maestro.</translation>
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch&apos;s card is pointed at. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Strega {number}</translation>
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Premi una delle tue carte al centro.</translation>
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Scegli una carta e premi {button}.</translation>
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, gioca o indovina.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Tocca a te, {name}.</translation>
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Vuoi indovinare?</translation>
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Poi premi il pulsante arancione.</translation>
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Poi premi {button}.</translation>
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Per indovinare, premi {button}.</translation>
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Strega {first}… WAZ!</translation>
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Strega {first}… niente WAZ.</translation>
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Da {first} a {last}… WAZ!</translation>
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Da {first} a {last}… niente WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Streghe segrete: %n.</numerusform>
            <numerusform>Sono %n streghe segrete.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation>Menu principale</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Ogni mossa è salvata. Fai con calma.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Guarda il replay</translation>
    </message>
    <message>
        <source>The last moves couldn&apos;t be saved: {cause}.</source>
        <translation>Impossibile salvare le ultime mosse: {cause}.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Salva altrove…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Esci senza salvare</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation>Torna a giocare</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salva una copia…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation>Apertura…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation>Quella partita è aperta in un&apos;altra finestra, o è stata eliminata.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened.</source>
        <translation>Impossibile aprire {file}.</translation>
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>Carica solo %n mossa</numerusform>
            <numerusform>Carica le prime %n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Apri una partita</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be saved: {cause}.</source>
        <translation>Impossibile salvare {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} esiste già. Vuoi sostituirlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Salva una copia della partita</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Partite salvate</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>Sorry, something went wrong. You&apos;ll find the details under Help &gt; Open the Log.</source>
        <translation>Scusa, qualcosa è andato storto. Trovi i dettagli in Guida &gt; Apri il registro.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>If you quit now, you&apos;ll lose the latest changes to players and stars.</source>
        <translation>Se esci ora, perdi le ultime modifiche a giocatori e stelle.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation>Esci lo stesso</translation>
    </message>
    <message>
        <source>The log couldn&apos;t be opened. You&apos;ll find it at {path}</source>
        <translation>Impossibile aprire il registro. Lo trovi in {path}</translation>
    </message>
    <message>
        <source>The settings couldn&apos;t be saved: {cause}.</source>
        <translation>Impossibile salvare le impostazioni: {cause}.</translation>
    </message>
    <message>
        <source>This game can&apos;t be saved: {cause}. You can keep playing, or pause and save a copy somewhere else.</source>
        <translation>Impossibile salvare questa partita: {cause}. Puoi continuare a giocare, o mettere in pausa e salvare una copia altrove.</translation>
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She&apos;s blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È blu.</translation>
    </message>
    <message>
        <source>She&apos;s light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È azzurra.</translation>
    </message>
    <message>
        <source>She&apos;s red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È rossa.</translation>
    </message>
    <message>
        <source>She&apos;s green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È verde.</translation>
    </message>
    <message>
        <source>She&apos;s yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È gialla.</translation>
    </message>
    <message>
        <source>She&apos;s pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È rosa.</translation>
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È blu?</translation>
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È azzurra?</translation>
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È rossa?</translation>
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È verde?</translation>
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È gialla?</translation>
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>È rosa?</translation>
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fai entrare una strega blu.</translation>
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fai entrare una strega azzurra.</translation>
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fai entrare una strega rossa.</translation>
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fai entrare una strega verde.</translation>
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fai entrare una strega gialla.</translation>
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Fai entrare una strega rosa.</translation>
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una strega blu</translation>
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una strega azzurra</translation>
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una strega rossa</translation>
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una strega verde</translation>
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una strega gialla</translation>
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>una strega rosa</translation>
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>qui entrano le streghe blu</translation>
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>qui entrano le streghe azzurre</translation>
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>qui entrano le streghe rosse</translation>
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>qui entrano le streghe verdi</translation>
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>qui entrano le streghe gialle</translation>
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>qui entrano le streghe rosa</translation>
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la rupe blu</translation>
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la rupe azzurra</translation>
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la rupe rossa</translation>
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la rupe verde</translation>
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la rupe gialla</translation>
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>la rupe rosa</translation>
    </message>
    <message>
        <source>This is the blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Questo è il tappeto blu.</translation>
    </message>
    <message>
        <source>This is the light blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Questo è il tappeto azzurro.</translation>
    </message>
    <message>
        <source>This is the red rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Questo è il tappeto rosso.</translation>
    </message>
    <message>
        <source>This is the green rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Questo è il tappeto verde.</translation>
    </message>
    <message>
        <source>This is the yellow rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Questo è il tappeto giallo.</translation>
    </message>
    <message>
        <source>This is the pink rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Questo è il tappeto rosa.</translation>
    </message>
</context>
</TS>
