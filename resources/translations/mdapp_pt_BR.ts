<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It&apos;s built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Versão {version}. Esta é uma edição não oficial de três jogos de mesa, com arte e som próprios. Foi feita com Qt e PySide6, usados sob a GNU LGPL, versão 3.</translation>
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation>Licenças de código aberto</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Espírito esportivo</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ficou até o finzinho.</translation>
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ótima companhia</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Deixou o jogo mais divertido.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Grande promessa</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pode ganhar o próximo jogo.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Coração valente</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Deu o seu melhor.</translation>
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Revelação</translation>
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Melhora a cada jogo.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Presença ilustre</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Sem você, não teria a mesma graça.</translation>
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Olhos de águia</translation>
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Sempre decolou com a bruxa certa.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Cotovelo de ouro</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Empurrou %n bruxa.</numerusform>
            <numerusform>Empurrou %n bruxas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Volta por cima</translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Levou %n empurrão e seguiu dançando.</numerusform>
            <numerusform>Levou %n empurrões e seguiu dançando.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Bom coração</translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Deu %n bruxa de presente.</numerusform>
            <numerusform>Deu %n bruxas de presente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pé-quente</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Tirou o 6 no dado %n vez.</numerusform>
            <numerusform>Tirou o 6 no dado %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Xereta</translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Espiou %n bruxa.</numerusform>
            <numerusform>Espiou %n bruxas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pé de valsa</translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Dançou por %n casa.</numerusform>
            <numerusform>Dançou por %n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>O maior grude</translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Fez um grude de %n ímã.</numerusform>
            <numerusform>Fez um grude de %n ímãs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Nervos de aço</translation>
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Não fez nenhum grude.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>No maior aperto</translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Achou espaço ao lado de %n ímã.</numerusform>
            <numerusform>Achou espaço entre %n ímãs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Maior sequência</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Colocou %n ímã sem grudar.</numerusform>
            <numerusform>Colocou %n ímãs seguidos sem grudar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Coleção de ímãs</translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Recolheu %n ímã.</numerusform>
            <numerusform>Recolheu %n ímãs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Caça-brechas</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Colocou %n ímã sem grudar.</numerusform>
            <numerusform>Colocou %n ímãs sem grudar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Infalível</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Acertou todos os palpites.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Mestre do mistério</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Fez %n ponto como Mestre.</numerusform>
            <numerusform>Fez %n pontos como Mestre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Detetive de bruxas</translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Acertou %n palpite.</numerusform>
            <numerusform>Acertou %n palpites.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Caldeirão barulhento</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Fez o caldeirão rugir %n vez.</numerusform>
            <numerusform>Fez o caldeirão rugir %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Pura coragem</translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Deu %n palpite.</numerusform>
            <numerusform>Deu %n palpites.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ao pé do ouvido</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Fez %n pergunta em segredo.</numerusform>
            <numerusform>Fez %n perguntas em segredo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Mil perguntas</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Perguntou ao caldeirão %n vez.</numerusform>
            <numerusform>Perguntou ao caldeirão %n vezes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You&apos;ve earned this badge.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Você ganhou esta medalha.</translation>
    </message>
    <message>
        <source>You haven&apos;t earned this badge yet.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Você ainda não ganhou esta medalha.</translation>
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Medalhas: {earned} de {count}</translation>
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Medalhas a ganhar</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge&apos;s title. A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Nova medalha: {badge}</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Memória afiada</translation>
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Leve quatro bruxas à chegada em um jogo, sem decolar errado.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Abre alas!</translation>
    </message>
    <message>
        <source>Shove other players&apos; witches five times in one game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Empurre bruxas dos outros cinco vezes em um jogo.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Mão firme</translation>
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Coloque oito ímãs seguidos sem grudar.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Que estalo!</translation>
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Faça um grude de cinco ímãs.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Telepata</translation>
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Acerte as bruxas secretas nas oito primeiras jogadas de uma rodada.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Mestre da astúcia</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Faça oito pontos como Mestre em uma rodada.</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Pé na estrada</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ganhe 25 estrelas.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Céu estrelado</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ganhe 120 estrelas.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Lá no topo</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Vença a rival do monte Brocken.</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Primeira vitória</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ganhe qualquer jogo.</translation>
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Mesa cheia</translation>
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Termine um jogo com seis jogadores.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Craque em tudo</translation>
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ganhe cada um dos três jogos.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Trinca</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ganhe três jogos seguidos.</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Troféu na mão</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ganhe uma noite de jogos.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Derruba-gigante</translation>
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Vença o computador no nível Craque.</translation>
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
        <translation>Próxima página</translation>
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
        <translation>Azul-claro</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Amarelo</translation>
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
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Your secret is safe. Tell the others they can look again.</source>
        <translation>Seu segredo está guardado. Avise aos outros que já podem olhar.</translation>
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation>Todos já podem olhar!</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>Só para você</translation>
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation>Só {name} pode olhar</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Os outros, olhem para o lado, por favor.</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Mostrar ou esconder</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Segure para ver</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Ninguém mais está olhando</translation>
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller&apos;s buttons.</extracomment>
        <translation>Segure {select} para ver. Depois, aperte {back}.</translation>
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation>Segure o botão do olho. Depois, aperte o sinal de certo.</translation>
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation>O leitor de tela vai dizer o segredo em voz alta. Use fones.</translation>
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation>Segredo! Só {name} pode olhar.</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Que tal esta jogada?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation>Sua bruxa está esperando. Entre com ela primeiro.</translation>
    </message>
    <message>
        <source>When you roll a 6, a neutral witch comes in. This colour is best for you.</source>
        <translation>Com um 6, entra uma bruxa neutra. Esta é a melhor para você.</translation>
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation>Esta bruxa é sua e alcança o seu penhasco!</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff. Take off there, and she counts for you.</source>
        <translation>Esta bruxa é da cor daquele penhasco. Decole de lá, e ela conta para você.</translation>
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation>Nenhuma jogada ajuda muito agora. Espie esta bruxa.</translation>
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation>Esta jogada empurra sua bruxa para trás, para perto do seu penhasco.</translation>
    </message>
    <message>
        <source>This move shoves a rival&apos;s witch away from her cliff.</source>
        <translation>Esta jogada empurra uma bruxa rival para longe do penhasco dela.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her past her cliff, so she has to go all the way round again!</source>
        <translation>Esta bruxa não é sua. Faça ela passar do penhasco, para ter que dar a volta toda de novo!</translation>
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation>Esta bruxa é sua e talvez decole na próxima vez.</translation>
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation>Esta bruxa é sua. Ande com ela para mais perto do seu penhasco.</translation>
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation>Esta bruxa é neutra. Ela pode decolar do penhasco dela.</translation>
    </message>
    <message>
        <source>There&apos;s no good move right now. This move does the least harm.</source>
        <translation>Nenhuma jogada é boa agora. Esta é a que menos atrapalha.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her, so your own witches can stay on good spaces.</source>
        <translation>Esta bruxa não é sua. Ande com ela, para as suas continuarem em casas boas.</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she&apos;ll get home.</source>
        <translation>Esta bruxa é da cor daquele penhasco, então vai para a chegada.</translation>
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. Taking off is worth the risk.</source>
        <translation>Esta bruxa pode ser da cor daquele penhasco. Vale arriscar.</translation>
    </message>
    <message>
        <source>A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps.</source>
        <translation>Espiar deixa o amanhecer só um passo mais perto. Decolar do penhasco errado custaria quatro passos.</translation>
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation>Esta jogada empurra uma bruxa para trás, para perto do penhasco dela.</translation>
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation>Esta bruxa talvez alcance o penhasco dela na próxima vez.</translation>
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation>Com este número, esta bruxa anda bastante rumo ao penhasco dela.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>Esta bruxa quer dançar!</translation>
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation>Esta bruxa pode decolar!</translation>
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation>Esta bruxa fica mais perto da chegada!</translation>
    </message>
    <message>
        <source>Let&apos;s peek at this witch!</source>
        <translation>Vamos espiar esta bruxa!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>As outras bruxas podem esperar.</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>As bruxas são todas iguais. Quais são as suas?</translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} tira {die}.</translation>
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation>{name} entra com uma bruxa.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} move uma bruxa.</translation>
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation>Uma bruxa passa do penhasco dela.</translation>
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation>{name} empurra uma bruxa.</translation>
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation>{name} leva uma bruxa à chegada!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation>{name} leva a última bruxa à chegada e ganha!</translation>
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets that witch as a gift!</source>
        <translation>{name} decola com a bruxa errada. {other} ganha essa bruxa de presente!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation>{name} leva a última bruxa à chegada antes do amanhecer!</translation>
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation>Uma bruxa decola no penhasco errado, e o amanhecer se aproxima.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} espia uma bruxa.</translation>
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation>{name} usa um lembrete.</translation>
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation>Todas as bruxas mostram a cor.</translation>
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation>{name} move a própria bruxa.</translation>
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation>{name} faz a própria bruxa passar do penhasco.</translation>
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation>{name} empurra a própria bruxa.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch.</source>
        <translation>{name} move uma bruxa rival.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch past her cliff.</source>
        <translation>{name} faz uma bruxa rival passar do penhasco.</translation>
    </message>
    <message>
        <source>{name} shoves a rival&apos;s witch back.</source>
        <translation>{name} empurra uma bruxa rival.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation>{name} move uma bruxa neutra.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation>{name} faz uma bruxa neutra passar do penhasco.</translation>
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation>{name} empurra uma bruxa neutra.</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Role o dado primeiro.</translation>
    </message>
    <message>
        <source>You&apos;ve already rolled.</source>
        <translation>Você já rolou o dado.</translation>
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation>Entre com a sua bruxa primeiro.</translation>
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation>Você tirou 6, então entre com uma bruxa neutra.</translation>
    </message>
    <message>
        <source>You can&apos;t bring in a witch of that colour.</source>
        <translation>Não dá para entrar com uma bruxa dessa cor.</translation>
    </message>
    <message>
        <source>There&apos;s no witch on that space.</source>
        <translation>Não tem bruxa nessa casa.</translation>
    </message>
    <message>
        <source>You can&apos;t take off from that cliff.</source>
        <translation>Você não pode decolar desse penhasco.</translation>
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation>Com o número que você tirou, não dá para alcançar esse penhasco.</translation>
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation>Só dá para espiar com um 6.</translation>
    </message>
    <message>
        <source>That witch is on her shield, so you can&apos;t move her.</source>
        <translation>Essa bruxa está no escudo dela, então você não pode andar com ela.</translation>
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation>Ninguém decola até todos jogarem duas vezes.</translation>
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation>{count} (clássico)</translation>
    </message>
    <message>
        <source>Witches per player</source>
        <translation>Bruxas por jogador</translation>
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation>Menos bruxas para lembrar.</translation>
    </message>
    <message>
        <source>Show each witch&apos;s colour for longer</source>
        <translation>Mostrar a cor da bruxa por mais tempo</translation>
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation>A bruxa mostra a cor por quatro segundos.</translation>
    </message>
    <message>
        <source>A game for two needs &quot;neutrals&quot;: two different colours that nobody is playing.</source>
        <translation>Um jogo a dois precisa de &quot;neutrals&quot;: duas cores diferentes que ninguém esteja usando.</translation>
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation>Seus lembretes acabaram.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>Só o jogo a dois tem &quot;neutrals&quot;.</translation>
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation>Decolagens certas</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>Veja onde suas bruxas param!</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player&apos;s cliff.</extracomment>
        <translation>{home} de {goal} na chegada</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Uma bruxa anda na neblina.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don&apos;t take off.</extracomment>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>A button and a rule&apos;s title: see a witch&apos;s colour instead of moving.</extracomment>
        <translation>Espiar</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Decole com a bruxa marcada.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Espie a bruxa marcada.</translation>
    </message>
    <message>
        <source>Move the marked witch.</source>
        <translation>Mova a bruxa marcada.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Rolar o dado</translation>
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation>Entrar com todas</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, role o dado.</translation>
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation>{name}, role. Todas têm que chegar antes do amanhecer!</translation>
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation>{name}, entre com uma bruxa neutra.</translation>
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation>{name}, entre com uma bruxa.</translation>
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation>{name}, mova qualquer bruxa.</translation>
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation>{name}, mova uma bruxa ou espie.</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation>Decolar</translation>
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as &quot;Is she red?&quot;</extracomment>
        <translation>Então decole.</translation>
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation>Decolar ou seguir?</translation>
    </message>
    <message>
        <source>She&apos;s the wrong colour. Move on instead?</source>
        <translation>Esta bruxa é da cor errada. Seguir?</translation>
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation>Escolha uma bruxa para espiar.</translation>
    </message>
    <message>
        <source>Show all colours once</source>
        <translation>Mostrar as cores uma vez</translation>
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation>Lembrete ({count})</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>Deu {die} no dado</translation>
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation>uma bruxa</translation>
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation>pode decolar</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>Ela pode decolar!</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Como ganhar</translation>
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation>Leve todas as suas bruxas ao seu penhasco antes dos outros. Mas elas são todas iguais, então você tem que lembrar quais são as suas!</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Mova qualquer bruxa</translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. She doesn&apos;t have to be yours. Move a rival&apos;s witch past her cliff, and she has to go all the way round again. You can&apos;t skip your turn.</source>
        <translation>Depois que todas as suas bruxas entrarem, role o dado e mova qualquer bruxa, sua ou não, no sentido do relógio. Faça uma bruxa rival passar do penhasco dela, e ela terá que dar a volta toda de novo. Não vale passar a vez.</translation>
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she belongs to another player, she goes to that player&apos;s cliff instead. Your gift could win that player the game!</source>
        <translation>Se o número do dado der para uma bruxa passar da seta marrom do seu penhasco, você pode decolar com ela. Ela mostra a cor. Se for de outra pessoa, vai para o penhasco dessa pessoa, que pode até ganhar o jogo com o presente!</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch&apos;s colour instead of moving. The other players see which witch you pick, but not her colour.</source>
        <translation>Com um 6, você pode espiar a cor de uma bruxa em vez de mover. Os outros veem qual você escolheu, mas não a cor.</translation>
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation>Decolagem em time</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>É bom saber</translation>
    </message>
    <message>
        <source>• A witch can&apos;t take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation>• A bruxa não decola na jogada em que entra.
• Decolar nunca é obrigatório.
• Só vale espiar depois que todas as suas bruxas entrarem.
• Você escolhe qual cor neutra entra.</translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation>
            <numerusform>A noite dura %n passo.</numerusform>
            <numerusform>A noite dura %n passos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>Cada cor tem %n bruxa.</numerusform>
            <numerusform>Cada cor tem %n bruxas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. Don&apos;t move her past her cliff! Here&apos;s a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation>Depois que todas as suas bruxas entrarem, role o dado e mova qualquer bruxa no sentido do relógio. Não deixe ela passar do penhasco dela! Um atalho: empurre uma bruxa que acabou de entrar, e ela volta para perto do próprio penhasco.</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation>Com um 6, você pode espiar uma bruxa em vez de mover. Todos veem a cor dela.</translation>
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation>Entre com suas bruxas</translation>
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Start counting on the space at your coloured arrow. A 6 doesn&apos;t give you another roll.</source>
        <translation>Role o dado. Se tiver bruxa sua esperando, você tem que entrar com uma. Comece a contar na casa com a seta da sua cor: ela é o 1. Tirar 6 não dá direito a rolar de novo.</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Empurrão</translation>
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she keeps going back 7 spaces until she lands on a free space.</source>
        <translation>Caia em cima de outra bruxa para dar um empurrão. Ela mostra a cor a todos e volta 7 casas. Se a casa estiver ocupada, volta mais 7, até achar uma livre.</translation>
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn&apos;t in the printed rules.</source>
        <translation>Levem todas as bruxas à chegada antes do amanhecer, e todos ganham. Cada vez que alguém joga, o amanhecer fica um passo mais perto. Ainda dá para ganhar no último passo. Este modo não está nas regras impressas.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation>Antes do amanhecer</translation>
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she&apos;s home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation>Qualquer um pode decolar em qualquer penhasco que alcançar. Se a bruxa for da cor do penhasco, vai para a chegada. Se não, mostra a cor e volta 7 casas. Além disso, a noite encurta mais 3 passos.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. When one of these witches is on a shield, only the little one can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation>As bruxas de quem é caçula não usam máscara. Quando uma delas está em um escudo, os outros jogadores não podem mover essa bruxa, mas empurrar vale. Ninguém decola até todos jogarem duas vezes.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Caçula</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation>Entram duas cores neutras, com duas bruxas cada. Com um 6, você tem que entrar com uma bruxa neutra, se alguma estiver esperando. Você pode decolar no seu penhasco ou em um neutro. Se a bruxa for da cor do penhasco, conta para você. Se não, conta para o rival.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Dois jogadores</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>Leve %n bruxa à chegada para ganhar.</numerusform>
            <numerusform>Leve %n bruxas à chegada para ganhar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation>Cores neutras: {colours}</translation>
    </message>
    <message>
        <source>You can&apos;t see the computer&apos;s moves in the fog. Watch the die!</source>
        <translation>A neblina esconde as jogadas do computador. Olho no dado!</translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>Você tem %n lembrete, que mostra suas bruxas sem gastar a vez.</numerusform>
            <numerusform>Você tem %n lembretes, que mostram suas bruxas sem gastar a vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>These witches wear no masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation>Sem máscara: {colours}</translation>
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation>Esta bruxa é sua?</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Ver a cor dela</translation>
    </message>
    <message>
        <source>Press and hold to see the witch&apos;s colour.</source>
        <translation>Aperte e segure para ver a cor dela.</translation>
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation>Estas bruxas são suas!</translation>
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation>Nenhuma destas bruxas é sua.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>Quais bruxas são suas?</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Ajudinha de memória</translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>%n lembrete</numerusform>
            <numerusform>%n lembretes</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player&apos;s witches always show their colour.</extracomment>
        <translation>Sem máscara</translation>
    </message>
    <message>
        <source>A reminder shows which witches are yours. If your witches wear no masks, everybody can see their colour.</source>
        <translation>O lembrete mostra quais bruxas são suas. Sem máscara, todos veem quais são.</translation>
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation>Leve suas bruxas à chegada.</translation>
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation>Juntos, levem todas as bruxas à chegada.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>A dica escolhe uma bruxa para você e diz por quê.</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Quem começa?</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>No jogo solo, você joga com três cores.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Todos ganham ou perdem juntos.</translation>
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks. Nobody else can move those witches off the shields.</source>
        <translation>Ajudinha para {names}: bruxas sem máscara. Nos escudos, ninguém mais pode mover essas bruxas.</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation>No jogo a dois, entram quatro bruxas neutras para confundir.</translation>
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation>{name} escolhe uma cor neutra</translation>
    </message>
    <message>
        <source>Two witches of this colour join in. They don&apos;t belong to anybody.</source>
        <translation>Entram duas bruxas desta cor. Elas não são de ninguém.</translation>
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation>Opa! Presente para {name}!</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>Opa! Penhasco errado!</translation>
    </message>
    <message>
        <source>A neutral witch</source>
        <translation>Bruxa neutra</translation>
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation>É de {name}</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation>Casa {number}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation>vazia</translation>
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one&apos;s witch is safe.</extracomment>
        <translation>um escudo</translation>
    </message>
    <message>
        <source>The sun is up.</source>
        <translation>O sol nasceu.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>Falta %n passo para o amanhecer.</numerusform>
            <numerusform>Faltam %n passos para o amanhecer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>%n bruxa ainda estava a caminho.</numerusform>
            <numerusform>%n bruxas ainda estavam a caminho.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>O sol nasceu cedo demais.</translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>Deu certo bem no último passo!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>Deu certo, com %n passo de sobra.</numerusform>
            <numerusform>Deu certo, com %n passos de sobra.</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>Todas chegaram a tempo!</translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>%n bruxa está esperando.</numerusform>
            <numerusform>%n bruxas estão esperando.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation>Levem cada bruxa ao penhasco dela antes do amanhecer.</translation>
    </message>
    <message>
        <source>Talk about which witch is which! Taking off at the wrong cliff brings dawn 3 extra steps closer.</source>
        <translation>Conversem sobre quem é quem! Decolar errado adianta o amanhecer em mais 3 passos.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>Leve %n bruxa ao penhasco com o seu símbolo. Lembre qual é a sua!</numerusform>
            <numerusform>Leve %n bruxas ao penhasco com o seu símbolo. Lembre quais são as suas!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation>Decole com uma bruxa neutra no penhasco dela, e ela conta para você.</translation>
    </message>
    <message>
        <source>Only a little one can move their own witch off a shield.</source>
        <translation>Se a bruxa de quem é caçula está no escudo, os outros não podem mover essa bruxa.</translation>
    </message>
    <message>
        <source>You can move any witch. If you roll a 6, you can peek instead.</source>
        <translation>Você pode mover qualquer bruxa. Com um 6, pode espiar em vez de mover.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} rola o dado…</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name} decola!</translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Empurrão! A bruxa volta %n casa.</numerusform>
            <numerusform>Empurrão! A bruxa volta %n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation>O amanhecer se aproxima!</translation>
    </message>
    <message>
        <source>Everybody, have a good look at the witches!</source>
        <translation>Pessoal, olhem bem!</translation>
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation>Opa, bruxa errada! {name} fica com ela.</translation>
    </message>
    <message>
        <source>She&apos;s home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation>Ela chegou!</translation>
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation>Uma bruxa entra e para na casa {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation>{name} move uma bruxa da casa {start} para a casa {to}.</translation>
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation>A bruxa que estava ali é empurrada para a casa {to}.</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation>Penhasco errado! A bruxa da casa {start} volta para a casa {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation>A bruxa da casa {start} decola.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation>{name} espia a bruxa da casa {at}.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>Há %n jogada, esta bruxa mostrou que é azul.</numerusform>
            <numerusform>Há %n jogadas, esta bruxa mostrou que é azul.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>Há %n jogada, esta bruxa mostrou que é azul-clara.</numerusform>
            <numerusform>Há %n jogadas, esta bruxa mostrou que é azul-clara.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>Há %n jogada, esta bruxa mostrou que é vermelha.</numerusform>
            <numerusform>Há %n jogadas, esta bruxa mostrou que é vermelha.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>Há %n jogada, esta bruxa mostrou que é verde.</numerusform>
            <numerusform>Há %n jogadas, esta bruxa mostrou que é verde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>Há %n jogada, esta bruxa mostrou que é amarela.</numerusform>
            <numerusform>Há %n jogadas, esta bruxa mostrou que é amarela.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>Há %n jogada, esta bruxa mostrou que é rosa.</numerusform>
            <numerusform>Há %n jogadas, esta bruxa mostrou que é rosa.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Esta bruxa não era da cor do penhasco.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Uma bruxa estava pronta para decolar e ganhar o jogo.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Uma bruxa estava pronta para decolar.</translation>
    </message>
    <message>
        <source>This witch went past her cliff, and had to go all the way round again.</source>
        <translation>Esta bruxa passou do penhasco dela e teve que dar a volta toda de novo.</translation>
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped that rival.</source>
        <translation>Um rival estava para ganhar. Outra jogada teria segurado esse rival.</translation>
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation>Depois desta jogada, um rival podia decolar na vez seguinte.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Esta jogada empurrou a sua própria bruxa.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Esta jogada empurrou uma bruxa para mais longe do penhasco dela.</translation>
    </message>
    <message>
        <source>A different move would have sent a rival&apos;s witch a long way back.</source>
        <translation>Outra jogada teria mandado uma bruxa rival lá para trás.</translation>
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation>Um empurrão teria deixado uma bruxa perto do penhasco dela.</translation>
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation>Outra jogada teria deixado uma bruxa perto do penhasco dela.</translation>
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation>Esta jogada ajudou mais um rival do que você.</translation>
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation>Com outra jogada, as bruxas teriam chegado mais cedo.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>Bruxa certa, no penhasco certo.</translation>
    </message>
    <message>
        <source>This move stops a rival who was about to win.</source>
        <translation>Isso segura um rival que estava para ganhar.</translation>
    </message>
    <message>
        <source>This move sends a rival&apos;s witch a long way back.</source>
        <translation>Isso manda uma bruxa rival lá para trás.</translation>
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation>Este empurrão deixa uma bruxa perto do penhasco dela.</translation>
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation>Agora esta bruxa pode alcançar o penhasco em uma só jogada.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>É a bruxa certa para levar rumo ao penhasco.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation>Uh-uh! Sua cor é o amarelo. Para ganhar, leve duas bruxas ao penhasco das estrelas amarelas.</translation>
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation>Aperte o dado para rolar. Sua primeira bruxa vai entrar na dança.</translation>
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation>Agora é a vez de {rival}. Lá vem uma bruxa rosa.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one&apos;s yours. Keep an eye on her.</source>
        <translation>As bruxas são todas iguais! Esta é a sua. Fique de olho nela.</translation>
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in before you can move any.</source>
        <translation>Role de novo. Você só pode mover uma bruxa depois de entrar com todas as suas.</translation>
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation>Suas duas bruxas estão dançando. Agora começa a diversão. Role o dado!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She&apos;ll land right on another witch.</source>
        <translation>Um 4! Aperte a sua bruxa. Ela vai cair bem em cima de outra.</translation>
    </message>
    <message>
        <source>That witch wouldn&apos;t shove anybody. Press the witch at the big arrow!</source>
        <translation>Essa bruxa não empurraria ninguém. Aperte a bruxa da seta grande!</translation>
    </message>
    <message>
        <source>That&apos;s a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation>Isso é um empurrão! A bruxa empurrada mostra a cor e volta 7 casas.</translation>
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don&apos;t belong to anybody.</source>
        <translation>No jogo a dois, entram bruxas neutras. Elas não são de ninguém.</translation>
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation>Quando alguém tira 6, entra uma bruxa neutra. Olha só!</translation>
    </message>
    <message>
        <source>It&apos;s your turn. Roll the die!</source>
        <translation>É a sua vez. Role o dado!</translation>
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation>Um 6! Aperte o tapete azul-claro para entrar com uma bruxa neutra.</translation>
    </message>
    <message>
        <source>In a real game, you can pick either neutral colour. This time, press the light blue rug.</source>
        <translation>No jogo pra valer, você escolhe qualquer uma das duas cores neutras. Agora, aperte o tapete azul-claro.</translation>
    </message>
    <message>
        <source>Round and round the witches go. Let&apos;s skip ahead a few turns…</source>
        <translation>E a roda vai girando. Vamos pular algumas jogadas…</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation>Xi, e agora, quais são as suas bruxas? Role o dado e torça por um 6.</translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Com um 6, você pode espiar! Aperte o botão do olho. Depois, aperte a bruxa da seta grande.</translation>
    </message>
    <message>
        <source>Who&apos;s that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Quem é essa perto do seu penhasco? Aperte o botão do olho e depois a bruxa da seta grande.</translation>
    </message>
    <message>
        <source>That witch is yours! And only you saw her colour. Shh…</source>
        <translation>É sua! E só você viu a cor dela. Psiu…</translation>
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation>Sua bruxa está a 3 casas do penhasco. Tire 3 ou mais!</translation>
    </message>
    <message>
        <source>You rolled enough to take off! Press your witch. Then press your cliff.</source>
        <translation>Já dá para decolar! Aperte a sua bruxa. Depois, o seu penhasco.</translation>
    </message>
    <message>
        <source>Don&apos;t miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation>Não perca a chance! Aperte a bruxa da seta grande. Depois, o seu penhasco.</translation>
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation>Uma bruxa chegou! Agora {rival} decola com uma bruxa neutra, no penhasco vermelho.</translation>
    </message>
    <message>
        <source>That witch was red, like the cliff, so she counts for {rival}. You can take off with neutral witches too!</source>
        <translation>A bruxa era vermelha, como o penhasco, então conta para {rival}. Você também pode decolar com as neutras!</translation>
    </message>
    <message>
        <source>This is a pink witch, and she&apos;s nearly at the pink cliff. Time for a trick!</source>
        <translation>Esta bruxa é rosa e está quase no penhasco rosa. Hora de um truque!</translation>
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation>Você pode mover qualquer bruxa, não só as suas. Role o dado!</translation>
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation>Um 5! Qual bruxa você pode mover para {rival} não decolar?</translation>
    </message>
    <message>
        <source>That move won&apos;t stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation>Assim {rival} ainda decola. Faça a bruxa rosa passar do penhasco!</translation>
    </message>
    <message>
        <source>Hee-hee! Now the pink witch has to dance all the way round again.</source>
        <translation>Hi-hi! Agora a bruxa rosa tem que dançar a volta toda de novo.</translation>
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation>{rival} se confundiu e acha que esta bruxa também é rosa. Será?</translation>
    </message>
    <message>
        <source>{rival} takes off with that witch…</source>
        <translation>{rival} decola com ela…</translation>
    </message>
    <message>
        <source>Wrong witch! You get her as a gift. With three or more players, her owner would get her.</source>
        <translation>Bruxa errada! Ela fica de presente para você. Com três ou mais jogadores, iria para o dono.</translation>
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation>A entrada</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation>O empurrão</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Bruxas neutras</translation>
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation>A espiada</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
        <translation>A decolagem</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>Um truque danado</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>A bruxa errada</translation>
    </message>
    <message>
        <source>Both your witches are home. You&apos;re ready for a real game!</source>
        <translation>Suas duas bruxas chegaram. Você já pode jogar pra valer!</translation>
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Olho na sua bruxa!</translation>
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Lá vem uma bruxa neutra.</translation>
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Empurrão!</translation>
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Decolou!</translation>
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Nos escudos, só você move as suas bruxas.</translation>
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte o dado para rolar.</translation>
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte {button} para rolar.</translation>
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, role o dado!</translation>
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte um tapete que está brilhando para a bruxa entrar.</translation>
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Entre com uma bruxa.</translation>
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte uma bruxa para ela andar.</translation>
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Escolha uma bruxa e aperte {button}.</translation>
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Escolha uma bruxa.</translation>
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Mova uma bruxa ou aperte o olho para espiar.</translation>
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Mova uma bruxa ou aperte {button} para espiar.</translation>
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Mova uma bruxa ou espie.</translation>
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Para decolar, aperte o penhasco. Para seguir, a casa que brilha.</translation>
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Escolha o penhasco ou a casa que brilha e aperte {button}.</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Menina</translation>
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Menino</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Bruxa</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Vovó</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Lenhador</translation>
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Fada</translation>
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Elfo</translation>
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Rainha</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Cavaleiro</translation>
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
        <translation>Abóbora</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Dragão</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Ouriço</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Diabrete</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Unicórnio</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Lua</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Gertie</source>
        <extracomment>A goose, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Gertrudes</translation>
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o&apos;-the-wisp. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Faísca</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Continha</translation>
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Cavuco</translation>
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Cochicho</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Valpurga</translation>
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Pituca</translation>
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Nanquim</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Canela</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Soneca</translation>
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Carvão</translation>
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Zuca</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn&apos;t exist.</source>
        <translation>Este arquivo não existe.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Isto é uma pasta ou um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {cause}.</source>
        <translation>Não dá para ler o arquivo: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>O arquivo tem mais de {megabytes} MB.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation>{file} estava danificado, então o backup está em uso. O arquivo danificado foi guardado como {kept}.</translation>
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation>{file} não foi encontrado, então o backup está em uso.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file&apos;s name, and a sentence about what is wrong with it.</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won&apos;t be saved.</source>
        <translation>{file}: {cause} O arquivo fica como está, e as mudanças não serão salvas.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}</source>
        <translation>{file} está danificado e não tem backup. Foi guardado como {kept}. {cause}</translation>
    </message>
    <message>
        <source>The list of players in this file can&apos;t be read.</source>
        <translation>Não dá para ler a lista de jogadores deste arquivo.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation>{file} sumiu ou estava danificado, então o backup está em uso.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation>{file} está danificado e não tem backup. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Não dá para ler os jogadores de {file} agora: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Não dá para salvar as mudanças em jogadores e estrelas agora: {cause}.</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Os jogadores estão salvos, mas não dá para fazer backup agora: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation>{file} não foi encontrado e não tem backup. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation>Jogadores e vitórias estão sendo recuperados dos seus jogos salvos.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>outro programa está usando o arquivo</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>o disco está cheio</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>This isn&apos;t Unicode text. If it&apos;s a game, save it as UTF-8.</source>
        <translation>Isto não é texto Unicode. Se for um jogo, salve como UTF-8.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>O JSON tem um erro na linha {line}, coluna {column}.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>O arquivo está cortado na linha {line}.</translation>
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>O JSON tem mais de %n nível de aninhamento.</numerusform>
            <numerusform>O JSON tem mais de %n níveis de aninhamento.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>O arquivo tem valores demais ou texto demais.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; appears twice in one object.</source>
        <translation>A chave &quot;{key}&quot; aparece duas vezes no mesmo objeto.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>Um número tem dígitos demais.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; isn&apos;t a usable number.</source>
        <translation>&quot;{field}&quot; não é um número válido.</translation>
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation>O texto tem um caractere Unicode inválido.</translation>
    </message>
    <message>
        <source>The file doesn&apos;t hold a JSON object.</source>
        <translation>O arquivo não contém um objeto JSON.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation>jogada {number}: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep &quot;options&quot;, which is the name of a field.</extracomment>
        <translation>options: {cause}</translation>
    </message>
    <message>
        <source>The value must be one of these: {expected}.</source>
        <translation>Deve ser um destes: {expected}.</translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>O jogo salvo tem mais de %n jogada.</numerusform>
            <numerusform>O jogo salvo tem mais de %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>Mais de %n jogada está sem &quot;rest&quot;.</numerusform>
            <numerusform>Mais de %n jogadas estão sem &quot;rest&quot;.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s longer than a saved game can be.</source>
        <translation>É longo demais para um jogo salvo.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>O arquivo tem o formato {format} e precisa de uma versão mais nova do app.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>Falta &quot;{field}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; can&apos;t be {value}. {expected}</source>
        <translation>&quot;{field}&quot; não pode ser {value}. {expected}</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>&quot;{field}&quot; é longo demais.</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation>Isto deve ser um objeto entre chaves, não {value}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller&apos;s main button does.</extracomment>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>ABCÇDEFGHIJKLMNOPQRSTUVWXYZÁÂÃÉÊÍÓÔÕÚ</translation>
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller&apos;s keyboard.</extracomment>
        <translation>Maiúsc.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation>Não</translation>
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation>Um controle se desconectou. Conecte de novo ou continue sem ele.</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation>{name}: {news}</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is low. Charge it, or use another controller.</source>
        <translation>Um controle está com pouca bateria. Carregue ou use outro.</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Ouvir de novo</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Tem um controle conectado.</translation>
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller&apos;s sticks.</extracomment>
        <translation>Velocidade do analógico</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Trocar os analógicos</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller&apos;s vibration.</extracomment>
        <translation>Vibração</translation>
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation>Trocar os botões Escolher e Voltar</translation>
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} tem um controle</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Incluir computador</translation>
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
        <translation>Abaixar</translation>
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
        <translation>Próximo botão</translation>
    </message>
    <message>
        <source>Only {name} can press that button.</source>
        <translation>Só {name} pode apertar isso.</translation>
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation>Agora é a vez de {name}.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller&apos;s stick points at a witch.</extracomment>
        <translation>Apontar</translation>
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller&apos;s button, such as &quot;A&quot; or &quot;the top button&quot;.</extracomment>
        <translation>Aperte {button}.</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>o xis</translation>
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>a bolinha</translation>
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>o quadrado</translation>
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>o triângulo</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>o botão de baixo</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>o botão da direita</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>o botão da esquerda</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>o botão de cima</translation>
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation>{name}, segure o controle. Quatro vibrações rápidas querem dizer sim.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation>Duas vibrações lentas querem dizer não.</translation>
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation>Vibrações rápidas querem dizer sim.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Sentir de novo</translation>
    </message>
    <message>
        <source>Show me instead</source>
        <translation>Prefiro ver</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation>Mais novos</translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation>Mais antigos</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>No games yet. Play one, and you&apos;ll find it here.</source>
        <translation>Nenhum jogo ainda. Jogue um, e ele aparece aqui.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Escolha um jogo</translation>
    </message>
    <message>
        <source>The game couldn&apos;t be deleted: {cause}.</source>
        <translation>Não deu para apagar o jogo: {cause}.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir arquivo…</translation>
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family&apos;s saved games.</extracomment>
        <translation>Nossos jogos</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened.</source>
        <translation>Não dá para abrir este jogo.</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Delete this game for good? It won&apos;t count in the stats any more.</source>
        <translation>Apagar este jogo para sempre? Ele não vai mais contar nas estatísticas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salvar cópia…</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count in the stats.</source>
        <translation>Este jogo não conta nas estatísticas.</translation>
    </message>
    <message>
        <source>{name} plays next</source>
        <translation>É a vez de {name}</translation>
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation>Jogo solo</translation>
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation>Vitórias: {won} de {played}</translation>
    </message>
    <message>
        <source>Loading your games…</source>
        <translation>Carregando seus jogos…</translation>
    </message>
    <message>
        <source>Only people</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation>Só pessoas</translation>
    </message>
    <message>
        <source>Wins by opponent</source>
        <translation>Vitórias por adversário</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Ontem</translation>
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
        <translation>Ver quem ganhou</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation>Continuar {game}</translation>
    </message>
    <message>
        <source>Game progress</source>
        <extracomment>A bar that shows how far a saved game has got.</extracomment>
        <translation>Andamento do jogo</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation>Ler em voz alta</translation>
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
        <translation>Sair</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation>Família</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation>Tela cheia</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation>
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation>
            <numerusform>{fewest} a %n jogador</numerusform>
            <numerusform>{fewest} a %n jogadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won&apos;t earn any stars if somebody else takes over.</source>
        <translation>Se alguém jogar no seu lugar, você não ganha estrelas.</translation>
    </message>
    <message>
        <source>You won&apos;t earn any stars if you take a move back.</source>
        <translation>Se desfizer uma jogada, você não ganha estrelas.</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>Neste jogo, uma dica custa uma estrela.</translation>
    </message>
    <message>
        <source>See your new avatar</source>
        <translation>Ver o novo avatar</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>O truque: {idea}</translation>
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle&apos;s first star.</extracomment>
        <translation>Resolva</translation>
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation>Resolva de primeira, sem dicas</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>Tente ganhar a última estrela amanhã!</translation>
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation>Solução</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Solução (custa 1 estrela)</translation>
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation>Outra dica</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Dica (custa 1 estrela)</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>Siga a seta!</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation>Suas estrelas ficam salvas. Sem pressa.</translation>
    </message>
    <message>
        <source>That&apos;s how it&apos;s done. Now you try!</source>
        <translation>É assim que se faz. Agora é com você!</translation>
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation>Minha vez</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Não foi desta vez.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation>Desafios do dia</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>Falta %n hoje</numerusform>
            <numerusform>Faltam %n hoje</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today&apos;s puzzles are solved.</extracomment>
        <translation>Tudo feito!</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>Figurinhas</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today&apos;s puzzles.</extracomment>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation>Resolvidos: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Um jogo contra {name}</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>Of a puzzle that is not open yet.</extracomment>
        <translation>Trancado</translation>
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation>Resolva antes um dos desafios abertos.</translation>
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation>Primeiro, volte e jogue contra o rival anterior.</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation>Trocar jogador</translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>Ao juntar %n estrela, você ganha um avatar!</numerusform>
            <numerusform>Ao juntar %n estrelas, você ganha um avatar!</numerusform>
        </translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation>Pular</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>Você ganhou este avatar por ter %n estrela.</numerusform>
            <numerusform>Você ganhou este avatar por ter %n estrelas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation>Usar</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>É a sua cara!</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation>Entendi</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>You solved all three puzzles! Here&apos;s your sticker.</source>
        <translation>Resolveu os três! Aqui está sua figurinha.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation>Resolva os três desafios do dia e ganhe uma figurinha.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>%n figurinha</numerusform>
            <numerusform>%n figurinhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival&apos;s.</extracomment>
        <translation>Vença {name}</translation>
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation>Sem dicas</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Novo avatar: {avatar}</translation>
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
        <translation>A vila</translation>
    </message>
    <message>
        <source>The misty marsh</source>
        <translation>O brejo da neblina</translation>
    </message>
    <message>
        <source>The deep forest</source>
        <translation>A mata fechada</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <translation>A mina de prata</translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>As rochas do sussurro</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation>O monte Brocken</translation>
    </message>
    <message>
        <source>Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.</source>
        <translation>Cada um coloca um ímã na sua vez. Se os ímãs grudarem, você recolhe. Ganha quem colocar todos os seus primeiro.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>Quén! Sou a Gertrudes. Aqui nossos cordões têm formas engraçadas. Resolva nossos desafios e venha jogar comigo!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>Calma lá, meu bem! Ninguém sai da vila sem jogar. Amarrei o cordão no capricho.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation>Ora, vejam só! Perdi no meu próprio jogo!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>Quén! São sessenta anos de prática, meu bem.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>Pode ir, e não molhe os pés. Não confie nas luzinhas do brejo!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with the wrong witch, Wisp scores. In fog, watch the die!</source>
        <translation>Leve suas bruxas à chegada primeiro. Se você decolar com a errada, ela conta para Faísca. Na neblina, olho no dado!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>Hi-hi! Sou Faísca, e esta neblina é minha. Nela, você não vê as bruxas. Mas pode contar!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>Você me achou! Vamos dançar. Sempre que eu jogo, a neblina desce.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>Oh! Nem minha neblina enganou você.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>Hi-hi! Você se perdeu na neblina!</translation>
    </message>
    <message>
        <source>Follow my light. No tricks this time! The forest is just ahead.</source>
        <translation>Siga a minha luz. Desta vez, sem truques! A mata fica logo ali.</translation>
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation>Palpite certo vale 5 pontos. O Velho Baraz pontua com os palpites errados e quando uma carta alcança o Início.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Você é a visita número 412. Sou a Continha. Ensinei o caldeirão a contar, então aqui toda pista tem número.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who finds the secret witches first.</source>
        <translation>Contei suas estrelas, e a conta fecha. Agora vamos ver quem acha as bruxas secretas primeiro.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>Conferi três vezes. Você ganhou mesmo.</translation>
    </message>
    <message>
        <source>One win for me, none for you. Count again!</source>
        <translation>Uma vitória para mim, zero para você. Conte de novo!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>São 2.000 passos até a mina. Segure bem tudo o que for de ferro!</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. Place your giant magnet early, while there&apos;s still room!</source>
        <translation>Ganha quem ficar sem ímãs primeiro. Coloque logo o seu ímã gigante, enquanto ainda tem espaço!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>Cuidado com a cabeça! Sou o Cavuco. Desenterrei uns ímãs gigantes aqui, e eles puxam lá de longe.</translation>
    </message>
    <message>
        <source>A giant magnet for you, and one for me. Don&apos;t save yours for last!</source>
        <translation>Um ímã gigante para você, outro para mim. Não deixe o seu para o fim!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>Minhocas me mordam! Você tem patas de quem nasceu na mina.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant magnet.</source>
        <translation>Clac! Nunca dê as costas para um gigante.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Suba a escada. Fale baixinho nas rochas. Sempre tem alguém escutando.</translation>
    </message>
    <message>
        <source>Land on Start to ask about a witch. If Hush asks a question but doesn&apos;t guess, that&apos;s a clue.</source>
        <translation>Caia no Início para perguntar por uma bruxa. Se Cochicho perguntar e não der palpite, isso é uma pista.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Psiu. Sou o Cochicho. Aqui em cima, a gente sussurra para o caldeirão. Mas até um sussurro entrega alguma coisa.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Vamos procurar bruxas. Quando eu sussurrar, você não vai ouvir a resposta. Mas repare no que faço depois.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>BÉÉÉ! Desculpe. Ninguém nunca tinha me decifrado.</translation>
    </message>
    <message>
        <source>Shh. I knew the secret witches three cards ago.</source>
        <translation>Psiu. Faz três cartas que eu sei quais são as bruxas secretas.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Vou contar um segredo de graça. O topo fica logo atrás daquela pedra.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember which witches belong to Walpurga, and move them past her cliff.</source>
        <translation>Leve suas bruxas à chegada primeiro. Lembre quais são as de Valpurga e faça elas passarem do penhasco dela.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>Você veio a pé até aqui? Sou Valpurga, a rainha da dança. Aqui em cima, você não pode deixar o rival ganhar.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Uma dança, meu anjo, e a vassoura de ouro é sua. Mas será que você me impede de ganhar?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>Perdi, depois de trezentos anos! Que noite!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Você dançou muito bem, meu anjo. Volte qualquer noite dessas para tentar de novo.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Todo mundo veio voando. Você subiu a pé e dançou comigo. A vassoura de ouro é sua!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>É a Noite das Bruxas! Todas as bruxas estão voando para a grande dança no monte Brocken.</translation>
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation>Menos você, {name}. Sua vassoura quebrou! Aí a coruja tem uma ideia.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Uma vassoura de ouro espera quem subir a pé até o topo. Vamos!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>E quem puxa a dança hoje? {name}, na vassoura de ouro!</translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>Conseguiu! Você tem %n estrela neste desafio.</numerusform>
            <numerusform>Conseguiu! Você tem %n estrelas neste desafio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>Resolva antes mais %n desafio.</numerusform>
            <numerusform>Resolva antes mais %n desafios.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can try for the other stars tomorrow!</source>
        <translation>Amanhã você pode tentar ganhar as outras estrelas!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>Em todos os jogos</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation>Setas, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>Ir para a próxima opção</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation>Espaço, Enter</translation>
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation>Escolher uma opção ou pular uma animação</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation>Voltar ou pausar</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation>Shift + setas</translation>
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation>Explorar o tabuleiro todo</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Cutucar um brinquedo do tabuleiro</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app&apos;s menus.</extracomment>
        <translation>Menus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation>Mover o ímã (com Shift, vai devagar)</translation>
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation>Q (ou A) e E</translation>
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation>Girar o ímã</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Inverter o ímã</translation>
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation>Segure para abaixar o ímã e solte para colocar</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation>Colocar o ímã na hora</translation>
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation>Levantar o ímã de novo</translation>
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation>Escolher outro tamanho de ímã</translation>
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation>Alternar entre o cordão e o ímã</translation>
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation>Ouvir onde está o ímã (leitores de tela)</translation>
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
        <translation>Não dá para trocar de jogador na lição.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Sair da lição</translation>
    </message>
    <message>
        <source>If you leave, you&apos;ll start the lesson again next time.</source>
        <translation>Se você sair, vai ter que fazer a lição desde o começo.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jogar pra valer</translation>
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Parte {number} de {count}</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Quero aprender</translation>
    </message>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>%n de vocês ainda não jogou {game}.</numerusform>
            <numerusform>%n de vocês ainda não jogaram {game}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, you haven&apos;t played {game} yet.</source>
        <translation>{name}, você ainda não jogou {game}.</translation>
    </message>
    <message>
        <source>{name} and {other}, you haven&apos;t played {game} yet.</source>
        <translation>{name} e {other}, vocês ainda não jogaram {game}.</translation>
    </message>
    <message>
        <source>Let&apos;s try something else this time. Follow the arrow!</source>
        <translation>Desta vez não é aí. Siga a seta!</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computador: ao acaso</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computador: fácil</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computador: médio</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computador: difícil</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Computador: craque</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ao acaso</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Craque</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation>Este ímã ficou perto demais de outro. Tinha lugar com mais espaço.</translation>
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation>Este ímã ficou um pouquinho perto demais de outro.</translation>
    </message>
    <message>
        <source>There was room here, but the magnet was pointing the wrong way.</source>
        <translation>Tinha espaço aqui, mas faltou girar o ímã.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Só cabia um ímã menor.</translation>
    </message>
    <message>
        <source>On the way to its spot, this magnet came too close to another magnet.</source>
        <translation>No caminho, o ímã passou perto demais de outro.</translation>
    </message>
    <message>
        <source>There weren&apos;t many safe spots, but this magnet found one.</source>
        <translation>Os lugares seguros eram poucos, e este era um deles.</translation>
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation>Este lugar fica longe o bastante dos outros ímãs.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point your magnet&apos;s red end left. Then place your magnet in the middle of the white circle.</source>
        <translation>Tente de novo! Deixe a ponta vermelha para a esquerda. Depois, coloque o ímã no meio do círculo branco.</translation>
    </message>
    <message>
        <source>Oops, too close! I&apos;ve put the magnets back. Try the middle of the white circle.</source>
        <translation>Opa, perto demais! Já arrumei os ímãs. Tente no meio do círculo branco.</translation>
    </message>
    <message>
        <source>Nearly! Here&apos;s your magnet back. Place it inside the white circle.</source>
        <translation>Quase! Pegue seu ímã de volta. Coloque dentro do círculo branco.</translation>
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation>Desta vez é para grudar. Coloque seu ímã bem em cima do que está no círculo branco!</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation>Leve seu ímã até o círculo branco e clique. Ou use as setas e o Enter.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation>Um ímã puxa o outro! Leve o seu até o círculo branco. Depois, segure o botão do mouse ou a barra de espaço.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation>Devagar! Vá até o meio do círculo branco. Continue segurando o botão do mouse ou a barra de espaço.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end left. Press the button with the magnet on it, or press F.</source>
        <translation>Vire a ponta vermelha para a esquerda. Aperte o botão com o desenho do ímã ou a tecla F.</translation>
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation>Ainda não! Primeiro, aperte o botão com o ímã.</translation>
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation>Ainda não! Primeiro, inverta o ímã.</translation>
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place your magnet.</source>
        <translation>Com o analógico, leve seu ímã até o círculo branco. Depois, coloque o ímã ali.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation>Um ímã puxa o outro! Leve o seu até o círculo branco. Depois, aperte o gatilho para sentir a força.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation>Devagar! Vá até o meio do círculo branco. Continue apertando o gatilho.</translation>
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation>Inverta o ímã, para a ponta vermelha ficar à esquerda.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation>Uh-uh! Estes ímãs são seus. Para ganhar, coloque todos dentro do cordão.</translation>
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation>Muito bem! Agora é a vez de {rival}.</translation>
    </message>
    <message>
        <source>See that magnet rattle? The rattle means &quot;Don&apos;t come any closer!&quot; Now let go.</source>
        <translation>Viu o ímã tremer? Ele está dizendo: “Não chegue mais perto!” Agora solte.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>Ufa! Foi por pouco.</translation>
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation>E se chegar perto demais? Coloque seu ímã bem em cima do que está no círculo branco!</translation>
    </message>
    <message>
        <source>That&apos;s a clump! You have to pick it up, so now you have more magnets to place.</source>
        <translation>Isso é um grude! Você tem que recolher esses ímãs, então fica com mais para colocar.</translation>
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation>{rival} só tem mais um ímã e está com pressa…</translation>
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation>Agora {rival} tem mais ímãs do que antes. É a sua chance!</translation>
    </message>
    <message>
        <source>There&apos;s lots of room in the white circle. Place your magnet there.</source>
        <translation>Tem bastante espaço no círculo branco. Coloque seu ímã ali.</translation>
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation>Só falta um ímã!</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull together. Two blue ends push apart!</source>
        <translation>Todo ímã tem uma ponta vermelha e uma azul. Vermelho puxa azul, mas azul afasta azul!</translation>
    </message>
    <message>
        <source>Now the blue ends face each other. Place your magnet in the white circle to push the other magnet away!</source>
        <translation>Agora é azul com azul. Coloque seu ímã no círculo branco. Ele vai afastar o outro!</translation>
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation>Colocar um ímã</translation>
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation>O tremor</translation>
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation>O grude</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Vermelho e azul</translation>
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Chega pra lá</translation>
    </message>
    <message>
        <source>You&apos;ve placed all your magnets! A real game has more of them, so there&apos;s much less room.</source>
        <translation>Você colocou todos! No jogo pra valer tem mais ímãs, e fica bem mais apertado.</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation>Leve seu ímã até o círculo branco.</translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation>Cada círculo mostra onde estava um ímã.</translation>
    </message>
</context>
<context>
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Clac! {name} recolhe %n.</numerusform>
            <numerusform>Clac! {name} recolhe %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Clac! Velas acesas: %n.</numerusform>
            <numerusform>Clac! Velas acesas: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte dentro do cordão, longe dos outros ímãs.</translation>
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Mova o ímã com o analógico. Aperte {button} para colocar.</translation>
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Arraste o ímã para dentro do cordão e solte.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Sua vez, {name}.</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>%n ímã a menos</numerusform>
            <numerusform>%n ímãs a menos</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>Que tal aqui?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>Este parece o maior vão.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this, so it doesn&apos;t pull the other magnets as hard.</source>
        <translation>Gire o ímã assim, para ele puxar menos os outros.</translation>
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation>Aqui sobra espaço para os outros ímãs.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>Aqui tem espaço!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>Está apertado. Vá devagar!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation>Gire o ímã assim, para deixar menos espaço para os rivais.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next magnets.</source>
        <translation>Gire o ímã assim, para sobrar espaço para os seus próximos ímãs.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the other magnets.</source>
        <translation>Gire o ímã assim, para sobrar espaço para os outros ímãs.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation>Gire o ímã assim. Aqui a força é menor.</translation>
    </message>
    <message>
        <source>There isn&apos;t much room! Rotate your magnet just like this, and go slowly.</source>
        <translation>Está apertado! Gire o ímã bem assim e vá devagar.</translation>
    </message>
    <message>
        <source>Nowhere is safe. You&apos;ll probably pick up the fewest magnets here.</source>
        <translation>Nenhum lugar é seguro. Aqui, é provável que você recolha menos ímãs.</translation>
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation>Nenhum lugar parece seguro. Aqui o grude deve ser menor.</translation>
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Place your magnets. Don&apos;t let them snap together!</source>
        <translation>Coloque seus ímãs. Não deixe grudar!</translation>
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation>{name} coloca um ímã sem grudar.</translation>
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation>{name} coloca o último ímã sem grudar.</translation>
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation>{name} tem que recolher um ímã.</translation>
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>Clac! {name} recolhe %n ímã.</numerusform>
            <numerusform>Clac! {name} recolhe %n ímãs.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation>{name} faz um grude, mas o trevo da sorte ajuda.</translation>
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation>{name} faz caber um ímã.</translation>
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation>{name} faz caber o último ímã.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>Uma vela se apaga, e %n ímã volta para o monte.</numerusform>
            <numerusform>Uma vela se apaga, e %n ímãs voltam para o monte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation>{name} fica sem tempo e perde a vez.</translation>
    </message>
    <message>
        <source>Time&apos;s up before {name} can place a magnet.</source>
        <translation>O tempo acaba antes de {name} colocar um ímã.</translation>
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation>Coloque o ímã inteiro dentro do cordão.</translation>
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation>Você não tem ímã desse tamanho.</translation>
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation>Só dá para passar a vez quando há limite de tempo para jogar.</translation>
    </message>
    <message>
        <source>Time can&apos;t run out in a game with no clock.</source>
        <translation>O tempo não acaba em um jogo sem relógio.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists magnets that can&apos;t be on the table.</source>
        <translation>&quot;rest&quot; lista ímãs que não podem estar na mesa.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a magnet that isn&apos;t fully inside the string.</source>
        <translation>&quot;rest&quot; lista um ímã que não está todo dentro do cordão.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the magnets that were on the table.</source>
        <translation>&quot;nudged&quot; e &quot;caught&quot; devem descrever os ímãs que estavam na mesa.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string in this game.</source>
        <translation>Neste jogo, não vale puxar o cordão.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>O cordão tem que manter o tamanho, ficar na mesa e não se cruzar.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string over a magnet.</source>
        <translation>Não vale puxar o cordão por cima de um ímã.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation>Tempo de jogo</translation>
    </message>
    <message>
        <source>Everybody gets the same number of turns. Players who tie get one more magnet each.</source>
        <translation>Todos jogam o mesmo número de vezes. Quem empatar recebe mais um ímã.</translation>
    </message>
    <message>
        <source>Steer your magnet between the other magnets, close to the table. Only a rattle warns you when you&apos;re too close.</source>
        <translation>Guie seu ímã entre os outros, rente à mesa. Só o tremor avisa que você chegou perto demais.</translation>
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation>Com tanta gente, quem começa leva muita vantagem.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Time per turn</source>
        <translation>Tempo por jogada</translation>
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Forma do cordão</translation>
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Oval</translation>
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation>Amendoim</translation>
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation>Formas estreitas deixam menos espaço.</translation>
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation>Puxar o cordão na sua vez</translation>
    </message>
    <message>
        <source>Drag the string outwards to make room for your magnet.</source>
        <translation>Arraste o cordão para fora, uma vez só, e abra espaço para o ímã.</translation>
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation>Ímãs pequenos, normais e grandes</translation>
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation>Ímãs grandes puxam de mais longe.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Mão firme</translation>
    </message>
    <message>
        <source>Show the magnets&apos; pull</source>
        <translation>Mostrar a força dos ímãs</translation>
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation>Linhas na mesa mostram como os ímãs puxam.</translation>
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
        <translation>O jogo solo tem só um jogador.</translation>
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation>O final justo precisa de três ou mais jogadores.</translation>
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation>O jogo longo precisa de três ou mais jogadores.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a magnet.</source>
        <translation>&quot;handicap&quot; precisa de um número por jogador e deve deixar todos com algum ímã.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; deve deixar pelo menos três ímãs para quem é caçula.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; can&apos;t be used with &quot;solo&quot;.</source>
        <translation>A opção &quot;little_ones&quot; não pode ser usada com &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>You can&apos;t use Steady hand and show the magnets&apos; pull in the same game.</source>
        <translation>Não dá para usar “Mão firme” e “Mostrar a força dos ímãs” no mesmo jogo.</translation>
    </message>
    <message>
        <source>The string has no room for a magnet. Make &quot;string_mm&quot; larger.</source>
        <translation>Não cabe nenhum ímã no cordão. Aumente &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation>Maior grude</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation>Demorou demais!</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation>Acabou o tempo!</translation>
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation>Desempate!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! You each get one more magnet.</source>
        <translation>Empate! Mais um ímã para cada.</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Tempo: {time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>Nesta vez: {seconds} s</translation>
    </message>
    <message>
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation>no monte</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet&apos;s red and blue ends.</extracomment>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>As linhas mostram como os ímãs puxam.</translation>
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation>Fique fora do roxo, senão outro ímã se mexe.</translation>
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation>{name} abaixa um ímã…</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Prenda a respiração…</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>Foi por pouco! Mandou bem, {name}.</translation>
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation>A armadilha de {name} deu certo!</translation>
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation>No desempate</translation>
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation>Fora do desempate</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>Ímãs: %n</numerusform>
            <numerusform>Ímãs: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Siga a seta.</translation>
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation>Coloque seu gigante no círculo branco.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Coloque seu ímã no círculo branco.</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Puxar o cordão</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation>{name}, arraste o cordão e mude a forma.</translation>
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation>Voltar ao ímã</translation>
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation>{name}, mova o ímã e depois coloque.</translation>
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation>Sinta a força. Coloque ou levante o ímã.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Esc cancels.</source>
        <translation>Solte para colocar. Esc levanta.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Right-click cancels.</source>
        <translation>Solte para colocar. O botão direito levanta.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}, coloque o último ímã!</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>Última vela! {name}, coloque um ímã.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, traga um ímã do monte.</translation>
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation>Grudes apagam velas! {name}, coloque um ímã.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>Última rodada! {name}, coloque um ímã.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, traga um ímã do seu pratinho.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, coloque um ímã.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation>{name}, coloque um ímã dentro do cordão.</translation>
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation>Primeiro, leve o ímã para dentro do cordão com o analógico.</translation>
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation>Primeiro, leve o ímã para dentro do cordão. Use o mouse ou as setas.</translation>
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation>Para trocar de ímã, vá para fora do cordão.</translation>
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation>{name}, mexa o mouse para começar.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Pegue seu ímã aqui.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end this way.</source>
        <translation>Deixe a ponta vermelha como no desenho.</translation>
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation>Coloque todos os seus ímãs</translation>
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation>Todos recebem o mesmo número de ímãs. Na sua vez, coloque um dentro do cordão. Ganha quem ficar sem nenhum primeiro.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Não deixe grudar</translation>
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it&apos;s about to move.</source>
        <translation>Ímãs perto demais se juntam em um grude. Se isso acontecer na sua vez, você recolhe todos eles. O ímã treme quando está para sair do lugar.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>É bom saber</translation>
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed over the string while you&apos;re still holding your magnet, your turn ends.</source>
        <translation>• Os ímãs que sobram ficam na caixa.
• Você também recolhe os ímãs empurrados para fora do cordão.
• Se algum grudar ou sair enquanto você ainda segura o seu, sua vez acaba.</translation>
    </message>
    <message>
        <source>Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. Start near the string, and leave room for the other magnets. Talk it over!</source>
        <translation>Os ímãs que grudam ou saem do cordão voltam para o monte, e uma vela se apaga. Comecem pela beirada e deixem espaço para os outros ímãs. Conversem!</translation>
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit every magnet inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn&apos;t in the printed rules.</source>
        <translation>Cada um, na sua vez, coloca um ímã do monte. Se todos couberem no cordão, vocês ganham. Cada grude apaga uma vela. Se as três se apagarem, vocês perdem. Este modo não está nas regras impressas.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Cabe tudo</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. Their clumps go in the box, and they pick up nothing. But in a long game, or with only one or two magnets left, a little one picks up one magnet from the clump.</source>
        <translation>Quem é caçula tem um trevo da sorte. Se fizer um grude, não recolhe nada: os ímãs vão para a caixa. Mas, se só tiver um ou dois ímãs, ou se for um jogo longo, recolhe um ímã do grude.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Caçula</translation>
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You&apos;ll find all the keys under Help &gt; Keyboard.</source>
        <translation>Aperte e segure para abaixar o ímã, e solte para colocar. Para levantar de novo, clique com o botão direito ou leve o ímã para fora do cordão. O botão Inverter troca as pontas vermelha e azul. Gire com a rodinha do mouse ou com dois dedos. Segure Shift para ir devagar.

No teclado, as setas movem o ímã e Enter coloca. Veja todas as teclas em Ajuda &gt; Teclado.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Vermelho e azul</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Magnets fit closer together side by side than end to end.</source>
        <translation>Todo ímã tem uma ponta vermelha e uma azul. Vermelho e azul se puxam de longe. Pontas da mesma cor se afastam. Lado a lado, os ímãs podem ficar mais perto do que ponta com ponta.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>Cada jogador começa com %n ímã.</numerusform>
            <numerusform>Cada jogador começa com %n ímãs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>O monte tem %n ímã.</numerusform>
            <numerusform>O monte tem %n ímãs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>Se demorar mais de %n segundo, você perde a vez e recolhe o último ímã colocado.</numerusform>
            <numerusform>Se demorar mais de %n segundos, você perde a vez e recolhe o último ímã colocado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can drag the string into a new shape once. You can&apos;t drag the string over a magnet.</source>
        <translation>Antes de colocar seu ímã, você pode puxar o cordão uma vez e mudar a forma dele. O cordão não pode passar por cima de nenhum ímã.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation>Quem tem vantagem começa com menos ímãs.</translation>
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation>Coloque o máximo de ímãs que puder sem grudar.</translation>
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation>Cada um tem um ímã gigante, que puxa de muito mais longe.</translation>
    </message>
    <message>
        <source>One clock runs for everybody. When time&apos;s up, whoever has the fewest magnets left wins. If it&apos;s a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation>O relógio é um só para todos. Quando o tempo acaba, ganha quem tiver menos ímãs. Se der empate, a vitória é dividida. Coloque todos os seus antes disso, e você ganha na hora.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Contra o relógio</translation>
    </message>
    <message>
        <source>You can change the string&apos;s shape, mix magnet sizes or show the magnets&apos; pull. Three or more players can play a long game, where everybody gets the same number of turns. Players who tie get one more magnet each until somebody wins.</source>
        <translation>Dá para mudar a forma do cordão, misturar tamanhos de ímã ou mostrar a força dos ímãs. Com três ou mais jogadores, tem o jogo longo, em que todos jogam o mesmo número de vezes. Quem empatar recebe mais um ímã, até alguém ganhar.</translation>
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation>Com Mão firme, você guia seu ímã entre os outros, rente à mesa.</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation>Regras da casa</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>Façam caber %n ímã em um cordão longo.</numerusform>
            <numerusform>Façam caber %n ímãs em um cordão longo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>Façam caber %n ímã em um cordão mais curto.</numerusform>
            <numerusform>Façam caber %n ímãs em um cordão mais curto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>Façam caber %n ímã em um cordão bem curto.</numerusform>
            <numerusform>Façam caber %n ímãs em um cordão bem curto.</numerusform>
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Tamanho do cordão</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Curto</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Longo</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>O cordão longo é mais fácil.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation>Ganha quem ficar sem ímãs antes.</translation>
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation>Em time, façam caber todos os ímãs.</translation>
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation>Jogue com menos ímãs.</translation>
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Jogo longo</translation>
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation>Mais ímãs, e ninguém joga a mais.</translation>
    </message>
    <message>
        <source>Have the fewest magnets when time&apos;s up.</source>
        <translation>Tenha menos ímãs no fim do tempo.</translation>
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation>Solo</translation>
    </message>
    <message>
        <source>How many magnets can you place?</source>
        <translation>Quantos ímãs cabem?</translation>
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation>A dica mostra um bom lugar para o seu ímã.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} começa com %n ímã.</numerusform>
            <numerusform>{name} começa com %n ímãs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>Você tem %n segundo por jogada.</numerusform>
            <numerusform>Você tem %n segundos por jogada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>O relógio começa quando você mexe o ímã ou após %n segundo.</numerusform>
            <numerusform>O relógio começa quando você mexe o ímã ou após %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn&apos;t count as a win.</source>
        <translation>Com tanto tempo por jogada, ganhar do computador não conta como vitória.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>%n ímã colocado</numerusform>
            <numerusform>%n ímãs colocados</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation>Seu recorde: {count}</translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>Você colocou %n ímã.</numerusform>
            <numerusform>Você colocou %n ímãs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don&apos;t count towards your best score.</source>
        <translation>Jogos com dicas ou ajudinhas não valem para o recorde.</translation>
    </message>
    <message>
        <source>Can you place more?</source>
        <translation>Consegue colocar mais?</translation>
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation>Seu recorde é {best}.</translation>
    </message>
    <message>
        <source>That&apos;s your best score yet!</source>
        <translation>É o seu novo recorde!</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>Ainda falta %n ímã</numerusform>
            <numerusform>Ainda faltam %n ímãs</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>A última vela se apagou.</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>%n vela ainda está acesa.</numerusform>
            <numerusform>%n velas ainda estão acesas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets placed: {count} of {goal}</source>
        <translation>Ímãs colocados: {count} de {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Coube tudo!</translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>Ficou faltando só %n ímã.</numerusform>
            <numerusform>Ficaram faltando só %n ímãs.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation>Foi por pouco!</translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>Deu para colocar %n de {goal} ímãs.</numerusform>
            <numerusform>Deu para colocar %n de {goal} ímãs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation>Valeu a tentativa!</translation>
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation>{name} coloca um ímã.</translation>
    </message>
    <message>
        <source>{name} drags the string into a new shape.</source>
        <translation>{name} puxa o cordão e muda a forma.</translation>
    </message>
    <message>
        <source>{name} moves a magnet too close to another magnet.</source>
        <translation>{name} leva um ímã para perto demais de outro.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>Uma vela se apaga. Velas acesas: %n.</numerusform>
            <numerusform>Uma vela se apaga. Velas acesas: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>Trevo da sorte! {name} não recolhe nada.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation>Trevo da sorte! {name} recolhe só um.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name} recolhe %n ímã.</numerusform>
            <numerusform>{name} recolhe %n ímãs.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation>{name} fica sem tempo.</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} get one more magnet each.</source>
        <translation>Empate! {names} recebem mais um ímã cada.</translation>
    </message>
    <message>
        <source>That&apos;s in the middle.</source>
        <translation>Está no meio.</translation>
    </message>
    <message>
        <source>That&apos;s {distance} mm from the middle, towards {hour} o&apos;clock.</source>
        <translation>Está a {distance} mm do meio, na direção de {hour} h.</translation>
    </message>
    <message>
        <source>Its red end points to {hour} o&apos;clock.</source>
        <translation>A ponta vermelha está na direção de {hour} h.</translation>
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o&apos;clock.</source>
        <translation>O ímã mais perto está a {distance} mm, na direção de {hour} h.</translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>Clac! O ímã caiu em cima de outro.</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>Perto demais! Um ímã pulou.</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>Um ímã foi parar fora do cordão.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>Clac! Os ímãs grudaram.</translation>
    </message>
    <message>
        <source>One magnet set off all the others.</source>
        <translation>Um ímã fez todos os outros se mexerem.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. If you make a clump, you pick it up!</source>
        <translation>Ganha quem ficar sem ímãs primeiro. Se fizer um grude, você recolhe os ímãs grudados!</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Façam o monte todo caber no cordão. Cada grude apaga uma vela.</translation>
    </message>
    <message>
        <source>Start near the string, and leave room for the other magnets.</source>
        <translation>Comecem pela beirada e deixem espaço para os outros ímãs.</translation>
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation>Vermelho puxa azul. Pontas da mesma cor se afastam.</translation>
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation>Inverta o ímã com o botão direito ou o F. Gire com a rodinha do mouse ou com Q e E.</translation>
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation>Ímã que treme está para sair do lugar.</translation>
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Ímã normal</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Ímã gigante</translation>
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Ímã pequeno</translation>
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Ímã grande</translation>
    </message>
    <message>
        <source>Use a small one</source>
        <translation>Usar um pequeno</translation>
    </message>
    <message>
        <source>Use the giant</source>
        <translation>Usar o gigante</translation>
    </message>
    <message>
        <source>Fit every magnet in, together! {name}, you start.</source>
        <translation>Juntos, façam caber todos os ímãs! {name} começa.</translation>
    </message>
    <message>
        <source>Lucky clover for {names}: a clump costs one magnet at most.</source>
        <translation>Trevo da sorte para {names}: se os ímãs grudarem, é só recolher um, no máximo.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Regras de {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Aprender {game}</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Desfazer jogada</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>D&amp;ica</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Rever a última jogada</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Ou&amp;vir de novo</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Ouvir o p&amp;lacar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Noi&amp;te de jogos</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Jornada</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>D&amp;esafios do dia</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Família</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>N&amp;ossos jogos</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Menu principal</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Tela c&amp;heia</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Sem so&amp;m</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Aj&amp;ustes…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Regras deste jogo</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Teclado</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Abrir o re&amp;gistro</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Sobre o Magic Dance</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Exibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>Save &amp;a Copy…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Salvar &amp;cópia…</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>Olá, {name}!
O troféu é seu!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation>Olá,
campeões!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation>Aos prêmios!</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation>Noite de jogos</translation>
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation>Última noite de jogos: {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Nossas noites de jogos</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Termine uma noite de jogos, e ela aparece aqui.</translation>
    </message>
    <message>
        <source>New game night</source>
        <translation>Nova noite de jogos</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>E o troféu vai para…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation>Próximo prêmio</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Tem prêmio para todo mundo.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>Um prêmio para {name}!</translation>
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation>{number}º lugar</translation>
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>Uma noite de jogos pode ter até %n jogo.</numerusform>
            <numerusform>Uma noite de jogos pode ter até %n jogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation>Qual jogo?</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as &quot;Classic&quot;.</extracomment>
        <translation>Incluir {game}: {way}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} leva o troféu!</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>O troféu é de todos!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names} levam o troféu!</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>Vocês ganharam juntos!</translation>
    </message>
    <message>
        <source>Start game night</source>
        <translation>Começar a noite</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation>Incluir {game}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Incluir jogo</translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>Você ganha 1 ponto por jogador que ficar atrás de você. Quem vence leva %n ponto extra.</numerusform>
            <numerusform>Você ganha 1 ponto por jogador que ficar atrás de você. Quem vence leva %n pontos extras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Tirar o jogo {number}, {game}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as &quot;45 min&quot;.</extracomment>
        <translation>Hoje: cerca de {length}</translation>
    </message>
    <message>
        <source>Pick tonight&apos;s games.</source>
        <translation>Escolham os jogos de hoje.</translation>
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation>Quem entra começa com tantos pontos quanto o último colocado. Quem sai não perde os pontos.</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>A seguir: jogo {number} de {count}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game&apos;s title.</extracomment>
        <translation>Jogar {game}</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Encerrar a noite</translation>
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation>Os pontos são segredo até o fim!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>Joguem em time! Todos ganham os mesmos pontos.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Quem ganhar este jogo leva %n ponto extra.</numerusform>
            <numerusform>Quem ganhar este jogo leva %n pontos extras.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>A disputa está apertada!</translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name} ainda pode levar o troféu!</translation>
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation>{name} ainda pode empatar em primeiro!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Mudar o jogo {number}, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Jogar a seguir</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>Este jogo fica salvo. Dá para terminar outro dia.</translation>
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation>Encerrar a noite agora e ver quem ganhou?</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a game yet. End the night with no champion?</source>
        <translation>Vocês ainda não terminaram nenhum jogo. Encerrar a noite sem troféu?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Melhor virada</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>Subiu %n posição.</numerusform>
            <numerusform>Subiu %n posições.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Mais vitórias</translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>Ganhou %n jogo.</numerusform>
            <numerusform>Ganhou %n jogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Chave de ouro</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>Ganhou o último jogo.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Pé direito</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>Ganhou o primeiro jogo.</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>Estrela de {game}</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>Ganhou um jogo de {game}.</translation>
    </message>
    <message>
        <source>So close</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Por um triz</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>Ficou em segundo lugar em %n jogo.</numerusform>
            <numerusform>Ficou em segundo lugar em %n jogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <extracomment>A prize&apos;s title, for two who shared a colour.</extracomment>
        <translation>Dupla dinâmica</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>Jogou em dupla, lado a lado.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Visita surpresa</translation>
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation>Chegou depois e já entrou na dança.</translation>
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Veste a camisa</translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>Jogou %n vez com o time todo.</numerusform>
            <numerusform>Jogou %n vezes com o time todo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Coruja da noite</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>Participou de todos os jogos.</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>Deixou a noite mais divertida.</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>Incomparável {name}</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>Não existe ninguém como você.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game&apos;s title, and what a player did in it.</extracomment>
        <translation>{game}: {deed}</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Jogo {number} de {count}</translation>
    </message>
    <message>
        <source>Team game</source>
        <extracomment>Everybody wins or loses together.</extracomment>
        <translation>Em time</translation>
    </message>
    <message>
        <source>See the prizes</source>
        <translation>Ver os prêmios</translation>
    </message>
    <message>
        <source>In a team game, everybody gets the same points.</source>
        <translation>No jogo em time, todos ganham os mesmos pontos.</translation>
    </message>
    <message>
        <source>Press a game to play it as a team, or in another way.</source>
        <translation>Aperte um jogo para jogar em time ou de outro jeito.</translation>
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you&apos;re blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, sua cor é o azul.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, sua cor é o azul-claro.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, sua cor é o vermelho.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, sua cor é o verde.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, sua cor é o amarelo.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, sua cor é o rosa.</translation>
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Escolha um jogo!</translation>
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Digite seu nome ou escolha um desenho. Depois, aperte o botão laranja.</translation>
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller&apos;s button. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte {button} para incluir o computador.</translation>
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte o sinal de mais para entrar.</translation>
    </message>
    <message>
        <source>To add a computer player, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Para jogar contra o computador, aperte o bichinho perto do sinal de mais.</translation>
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte o botão vermelho grande para começar.</translation>
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte a lanterna para ter uma dica.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try to save again.</source>
        <translation>{problem} Pode continuar jogando. O app vai tentar salvar de novo.</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ainda não jogou</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Juntar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation>Trazer de volta…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>O que você quer fazer?</translation>
    </message>
    <message>
        <source>Players who have been in a game together can&apos;t be merged.</source>
        <translation>Não dá para juntar jogadores que já estiveram no mesmo jogo.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Quem é a mesma pessoa que {name}?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be the same person.</source>
        <translation>{one} e {other} já estiveram no mesmo jogo, então não são a mesma pessoa.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars that belong to {goes}. You can undo this later.</source>
        <translation>Todos os jogos e estrelas passam de {goes} para {stays}. Dá para desfazer depois.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Juntar</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>Remover {name}? Dá para trazer de volta depois, com todos os jogos e estrelas.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation>Quem você quer trazer de volta?</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (agora é {stays})</translation>
    </message>
    <message>
        <source>There&apos;s another {name} now, so this player is called {new_name}.</source>
        <translation>O nome {name} já está em uso, então esta pessoa agora se chama {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation>Família</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Escolha alguém</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players&apos; stats together.</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation>Quer ver as medalhas de quem?</translation>
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation>Inclua um jogador, e as medalhas aparecem aqui.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player&apos;s name.</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Digite seu nome</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation>Ajudinhas para todos os jogos</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Qual é o seu nome?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation>Ajudinhas</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation>Sou eu!</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>Junte %n estrela para ter este avatar. Jogue com alguém ou resolva desafios.</numerusform>
            <numerusform>Junte %n estrelas para ter este avatar. Jogue com alguém ou resolva desafios.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins a game first gets the colour.</source>
        <translation>{name} também gosta desta cor. Quem entrar primeiro no jogo fica com a cor.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>Trazer {name} de volta</translation>
    </message>
    <message>
        <source>There&apos;s already a player called {name}. Pick another name.</source>
        <translation>Já tem alguém com o nome {name}. Escolha outro.</translation>
    </message>
    <message>
        <source>Or just pick an avatar, and we&apos;ll call you {name}.</source>
        <translation>Ou só escolha um avatar, e seu nome fica {name}.</translation>
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation>{name} fica com todos os jogos e estrelas. Se for outra pessoa, inclua um novo jogador.</translation>
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation>Na sua vez, tudo é lido em voz alta. E os jogos ficam mais fáceis.</translation>
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation>Caçula</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Ajudinha de memória</translation>
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron&apos;s clues stay on the table.</source>
        <translation>Você ganha lembretes das suas bruxas, e as pistas do caldeirão ficam na mesa.</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation>Na sua vez, você pode pedir para ver uma boa jogada.</translation>
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation>Vantagem</translation>
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Você começa com menos ímãs no Magnetic Chess. Quem é caçula ganha um trevo da sorte em vez disso.</translation>
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation>Alguém vai entrar ou sair? Escolha um jogador.</translation>
    </message>
    <message>
        <source>Or pick somebody who&apos;s already playing:</source>
        <translation>Ou escolha quem já está jogando:</translation>
    </message>
    <message>
        <source>Who&apos;s joining in?</source>
        <translation>Quem vai entrar?</translation>
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation>Se {name} sair, este jogo ainda conta para essa pessoa.</translation>
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player&apos;s place.</extracomment>
        <translation>Trocar jogador</translation>
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer&apos;s place.</extracomment>
        <translation>Assumir</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation>Tirar {name}</translation>
    </message>
    <message>
        <source>Who&apos;s sharing a colour with {name}?</source>
        <translation>Quem divide a cor com {name}?</translation>
    </message>
    <message>
        <source>Who&apos;s playing instead of {name}?</source>
        <translation>Quem joga no lugar de {name}?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Qual é o nível do computador?</translation>
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation>{name} sai do jogo.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation>Novo</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Editar {name}</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one} e {other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>Dupla {names}</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{name} entra no lugar de {other}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} faz dupla com {other}.</translation>
    </message>
    <message>
        <source>Two players with one colour play as one, and win together.</source>
        <translation>Quem divide a cor joga em dupla e ganha junto.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>De máscara</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Watch your own witches closely.</source>
        <translation>De máscara, as bruxas ficam todas iguais. Fique de olho nas suas.</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>O empurrão</translation>
    </message>
    <message>
        <source>Land on another witch to shove her back 7 spaces. Is that space taken? She goes back 7 more spaces.</source>
        <translation>Caia em cima de outra bruxa, e ela volta 7 casas. Se a casa estiver ocupada, ela volta mais 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>A neblina</translation>
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each roll moves one witch clockwise. No witch lands on another.</source>
        <translation>Na neblina, não dá para ver quem anda. Cada dado, na ordem, move uma bruxa no sentido do relógio. Nenhuma cai em cima de outra.</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>A decolagem</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation>As bruxas andam no sentido do relógio. Se a sua for passar da seta marrom do seu penhasco, ela pode decolar. Os dados perto da fogueira mostram os próximos números.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Mova qualquer bruxa</translation>
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation>Você pode mover qualquer bruxa, não só as suas. Os outros também podem!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Bruxas neutras</translation>
    </message>
    <message>
        <source>Neutral witches belong to nobody. Take off with a neutral witch at her own cliff, and she counts for you. If a witch doesn&apos;t match the cliff, she counts for your rival.</source>
        <translation>As bruxas neutras não são de ninguém. Decole com uma no penhasco dela, e ela conta para você. Se a bruxa não for da cor do penhasco, conta para o rival.</translation>
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation>Não deixe decolar</translation>
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can&apos;t reach her cliff.</source>
        <translation>O rival pode ganhar com uma bruxa dele ou uma neutra. Mova ou empurre essa bruxa para ela não alcançar o penhasco.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Não deixe grudar</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation>Coloque seu ímã dentro do cordão. Ímãs perto demais grudam. Quanto mais perto, mais eles tremem.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Vermelho e azul</translation>
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation>Vermelho puxa azul, então faz diferença para onde o ímã aponta. Gire com a rodinha do mouse ou as teclas Q e E.</translation>
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation>O gigante</translation>
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation>O ímã gigante puxa de muito mais longe. A força é maior nas duas pontas.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Miçangas e X</translation>
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one secret witch. Crossed-out witches can&apos;t be secret witches.</source>
        <translation>Ache as bruxas secretas! Cada fileira de miçangas tem pelo menos uma. Bruxa com X não pode ser secreta.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Pule e pergunte</translation>
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If your card jumps over a secret witch, the cauldron roars WAZ! The witch your card lands on doesn&apos;t count. You pick up the card you jumped from.</source>
        <translation>Sua carta pula a partir da moldura verde. Se pular uma bruxa secreta, o caldeirão ruge: WAZ! A bruxa em que ela cai não conta. Você pega a carta de onde pulou.</translation>
    </message>
    <message>
        <source>An extra question</source>
        <translation>Uma pergunta extra</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on Start, and you get an extra question about one witch.</source>
        <translation>O Início conta como casa. Caia bem nele e ganhe uma pergunta extra sobre uma bruxa.</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Pistas com números</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation>O número de uma fileira de miçangas diz exatamente quantas bruxas secretas ela tem.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>O sussurro</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don&apos;t hear the answer. Then he says whether he knows both secret witches.</source>
        <translation>Cochicho vê as mesmas miçangas que você e nunca erra. Ele pergunta por uma bruxa, mas você não ouve a resposta. Depois, ele diz se já sabe quais são as duas bruxas secretas.</translation>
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
        <translation>Resolva de primeira</translation>
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation>Nunca decole com a bruxa errada</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Faça a bruxa rival passar do penhasco</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>Perdidas na neblina</translation>
    </message>
    <message>
        <source>Pick a roll. Count back that many spaces from each witch. Do you reach a space where a witch started?</source>
        <translation>Escolha um dado. A partir de cada bruxa, conte esse número de casas para trás. Alguma bruxa começou ali?</translation>
    </message>
    <message>
        <source>The witches have changed order. Use the rolls to count back to where each witch started.</source>
        <translation>As bruxas mudaram de ordem. Use os dados para contar para trás e achar onde cada uma começou.</translation>
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can&apos;t land on another witch.</source>
        <translation>Use os dados na ordem. Neste desafio, uma bruxa não pode cair em cima de outra.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Uma bruxa andou duas vezes. Tente somar dois dados.</translation>
    </message>
    <message>
        <source>A witch is standing where your witch started. Is she yours, or a different witch?</source>
        <translation>Tem uma bruxa onde a sua começou. Será que é a sua mesmo?</translation>
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation>Será que sua bruxa andou? Talvez as outras tenham usado todos os dados.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation>As casas coloridas mostram onde as bruxas começam. Onde a sua vai parar?</translation>
    </message>
    <message>
        <source>Follow the witches</source>
        <translation>Siga as bruxas</translation>
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation>Aponte para a sua bruxa. Só mexa o dedo quando ela andar.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the other witches.</source>
        <translation>Uma das suas bruxas fica parada. Decore a casa dela e olhe as outras.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Quando uma bruxa pula outra, elas trocam de lugar na fila.</translation>
    </message>
    <message>
        <source>Your witch gets shoved back. Follow your witch, not the witch who shoved her.</source>
        <translation>Sua bruxa leva um empurrão. Siga a sua, não a que empurrou.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation>A bruxa que empurra fica na casa. A outra volta.</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back again. Wait until she stops.</source>
        <translation>Se a bruxa empurrada cair em uma casa ocupada, ela volta de novo. Espere ela parar.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>As bruxas terminam lado a lado. Conte a partir da primeira da fila.</translation>
    </message>
    <message>
        <source>One of your witches moves a long way. Don&apos;t forget where your other witches are.</source>
        <translation>Uma das suas bruxas anda bastante. Não esqueça onde estão as suas outras bruxas.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Duas das suas bruxas terminam juntas. Pense nelas como uma dupla.</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Siga %n bruxa sua durante a dança.</numerusform>
            <numerusform>Siga suas %n bruxas durante a dança.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>Você escolheu %n bruxa da cor errada.</numerusform>
            <numerusform>Você escolheu %n bruxas da cor errada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation>Que olho bom!</translation>
    </message>
    <message>
        <source>Stop your rival</source>
        <translation>Segure o rival</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>Qual bruxa está para decolar? Faça ela passar do penhasco.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation>Duas bruxas estão para decolar. Uma só jogada segura as duas.</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation>Leve agora a bruxa rival para mais perto do penhasco dela. Depois, use o próximo dado para fazer ela passar do penhasco.</translation>
    </message>
    <message>
        <source>Shove your rival&apos;s witch, so that she can&apos;t reach her cliff.</source>
        <translation>Empurre a bruxa rival, para ela não alcançar o penhasco.</translation>
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Stop your rival taking off until the rolls run out.</source>
        <translation>Seu rival só precisa de mais uma bruxa para ganhar. Não deixe ele decolar até os dados acabarem.</translation>
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation>Você segurou o rival!</translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Ganhe a dança</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Conte as casas até o seu penhasco e olhe o próximo dado.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which witch can wait until later?</source>
        <translation>Duas bruxas podem decolar. Qual pode esperar?</translation>
    </message>
    <message>
        <source>You could take off now, but you need to make another move first.</source>
        <translation>Já dá para decolar, mas antes você precisa fazer outra jogada.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Com um empurrão, a bruxa volta 7 casas. Veja onde ela cairia!</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?</source>
        <translation>Se a casa estiver ocupada, a bruxa empurrada volta mais 7 casas. Onde ela iria parar?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Uma bruxa rival está para decolar. Primeiro, faça ela passar do penhasco.</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in your way. Shove her back.</source>
        <translation>A bruxa de alguém está no seu caminho. Dê um empurrão nela.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>Qual bruxa pode empurrar a sua? Mova essa primeiro.</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>Às vezes, a melhor jogada é a que não atrapalha.</translation>
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But then that witch is out of your way!</source>
        <translation>Decolar com a bruxa errada ajuda o rival. Mas aí ela sai do seu caminho!</translation>
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation>Lembre das bruxas neutras. Você pode decolar com elas também.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>Ninguém segura você!</translation>
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation>{name} leva uma bruxa à chegada antes de você.</translation>
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation>{name} empurra sua bruxa, e os dados acabam.</translation>
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation>{name} faz sua bruxa passar do penhasco.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Os dados acabaram antes de suas bruxas chegarem.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Have a good look at the witches first.</source>
        <translation>Primeiro, olhe bem.</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation>Tirando as máscaras…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation>Preste atenção!</translation>
    </message>
    <message>
        <source>Any witch with a mark is yours.</source>
        <translation>As marcadas são suas.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation>Tirar máscaras!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation>Dança rápida</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Escolha %n bruxa sua.</numerusform>
            <numerusform>Escolha suas %n bruxas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation>{number}º</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Os dados foram {rolls}. No começo: {witches}</translation>
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation>Próximos dados: {rolls}</translation>
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation>Recolha no máximo três ímãs</translation>
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation>Coloque seu ímã gigante sem grudar</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Faça caber</translation>
    </message>
    <message>
        <source>Look for the spot that&apos;s furthest from all the magnets.</source>
        <translation>Procure o lugar mais longe de todos os ímãs.</translation>
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside the string to pull your magnet.</source>
        <translation>Tente perto do cordão. Do lado de fora não tem ímã para puxar o seu.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>Desta vez, tem mais espaço no meio do que na beirada.</translation>
    </message>
    <message>
        <source>Magnets can lie close together when they&apos;re side by side. They need much more room end to end.</source>
        <translation>Lado a lado, os ímãs podem ficar bem mais perto do que ponta com ponta.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets. Place your first magnet at the edge of that gap.</source>
        <translation>Em um dos vãos cabem dois ímãs, se o primeiro ficar no cantinho.</translation>
    </message>
    <message>
        <source>A giant magnet pulls from far away. Leave lots of room around it, and rotate your magnet to fit.</source>
        <translation>O gigante puxa de longe. Fique longe dele e gire o seu ímã até caber.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation>Seu ímã gigante só cabe em um vão. Deixe esse vão livre!</translation>
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet&apos;s side instead.</source>
        <translation>O gigante puxa mais nas pontas. Coloque seu ímã perto da lateral dele.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Coloque %n ímã sem grudar.</numerusform>
            <numerusform>Coloque %n ímãs sem grudar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t push any other magnets</source>
        <translation>Não empurre outros ímãs</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Coube tudo!</translation>
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the other magnets together. The magnet marked 1 moved first.</source>
        <translation>Seu ímã ficou parado, mas fez os outros grudarem. O ímã número 1 se mexeu primeiro.</translation>
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation>Perto demais! O ímã número 1 se mexeu primeiro. Tente outro lugar ou gire o seu ímã.</translation>
    </message>
    <message>
        <source>Narrow it down</source>
        <translation>Feche o cerco</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren&apos;t crossed out.</source>
        <translation>A melhor carta pula mais ou menos metade das bruxas que não têm X.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Jump over one possible secret witch, and land on another.</source>
        <translation>A bruxa em que a carta cai não conta. Pule uma bruxa que pode ser secreta e caia em outra que também pode ser.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation>Caia bem no Início e ganhe uma pergunta extra.</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Planeje os pulos para uma das próximas cartas cair bem no Início.</translation>
    </message>
    <message>
        <source>Your first card doesn&apos;t have to tell you anything. It just has to land in a good place.</source>
        <translation>A primeira carta não precisa revelar nada. Basta cair em um bom lugar.</translation>
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Plan your next card too.</source>
        <translation>A carta que mais revela cai em um lugar ruim. Pense na carta seguinte.</translation>
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You&apos;ll need that card later!</source>
        <translation>Depois do pulo, você pega a carta da moldura verde. Vai precisar dela!</translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>Jogue até %n carta para descobrir as duas bruxas secretas.</numerusform>
            <numerusform>Jogue até %n cartas para descobrir as duas bruxas secretas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Use só %n carta</numerusform>
            <numerusform>Use só %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the secret witches! No other pair fits the clues.</source>
        <translation>Achou! Só estas bruxas batem com as pistas.</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>As cartas acabaram, e %n par ainda bate com as pistas.</numerusform>
            <numerusform>As cartas acabaram, e %n pares ainda batem com as pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Conte as bruxas</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Comece pela pista com o maior número.</translation>
    </message>
    <message>
        <source>Have you found all the secret witches in a row of beads? Then rule out that row&apos;s other witches.</source>
        <translation>Achou todas as bruxas secretas de uma fileira de miçangas? Então descarte as outras bruxas dessa fileira.</translation>
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation>Duas pistas pegam quase as mesmas bruxas, mas têm números diferentes. Por quê?</translation>
    </message>
    <message>
        <source>A secret witch doesn&apos;t have to be in a row of beads.</source>
        <translation>Uma bruxa secreta pode estar fora das fileiras de miçangas.</translation>
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation>O número de cada fileira de miçangas diz quantas bruxas secretas ela tem.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>Exatamente %n das bruxas iluminadas é secreta.</numerusform>
            <numerusform>Exatamente %n das bruxas iluminadas são secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation>Nenhum palpite errado</translation>
    </message>
    <message>
        <source>Land on Start and ask an extra question</source>
        <translation>Caia no Início e faça a pergunta extra</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Acerte as bruxas</translation>
    </message>
    <message>
        <source>Look for a clue with all its witches crossed out except one.</source>
        <translation>Procure uma pista em que só uma bruxa não tem X.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Tem mais pistas do que bruxas secretas. Veja onde duas pistas se cruzam.</translation>
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation>As bruxas secretas podem ser vizinhas.</translation>
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation>Uma pista continua depois do Início. Olhe dos dois lados dele.</translation>
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation>Cada bruxa secreta tem que estar em duas fileiras de miçangas ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches who aren&apos;t crossed out.</source>
        <translation>Comece pela pista em que sobram menos bruxas.</translation>
    </message>
    <message>
        <source>Find rows of beads that share no witches. Each of those rows has its own secret witch.</source>
        <translation>Ache fileiras de miçangas sem nenhuma bruxa em comum. Cada uma tem uma bruxa secreta diferente.</translation>
    </message>
    <message>
        <source>The witch who&apos;s in the most clues may not be a secret witch. Start with clues that don&apos;t overlap.</source>
        <translation>Não se engane com a bruxa que aparece em mais pistas. Comece pelas pistas que não se cruzam.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>Cada fileira de miçangas tem pelo menos uma bruxa secreta.</translation>
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation>Estas bruxas batem com todas as pistas!</translation>
    </message>
    <message>
        <source>You didn&apos;t pick any of the lit-up witches. At least one is a secret witch.</source>
        <translation>Você não escolheu nenhuma das bruxas iluminadas. Pelo menos uma delas é secreta.</translation>
    </message>
    <message>
        <source>You picked a witch who&apos;s crossed out.</source>
        <translation>Você escolheu uma bruxa que tem X.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation>O sussurro</translation>
    </message>
    <message>
        <source>After a no, Hush still wouldn&apos;t know both secret witches. So the answer he heard was yes.</source>
        <translation>Se a resposta fosse “não”, Cochicho ainda não saberia as duas bruxas. Então foi “sim”.</translation>
    </message>
    <message>
        <source>After a yes, Hush still wouldn&apos;t know both secret witches. So the answer he heard was no.</source>
        <translation>Se a resposta fosse “sim”, Cochicho ainda não saberia as duas bruxas. Então foi “não”.</translation>
    </message>
    <message>
        <source>Did Hush hear yes or no each time? Try both answers, and see which fits what he says.</source>
        <translation>Cochicho ouviu “sim” ou “não” em cada pergunta? Teste as duas respostas e veja qual bate com o que ele diz.</translation>
    </message>
    <message>
        <source>The beads alone aren&apos;t enough. What do you learn from what Hush says?</source>
        <translation>As miçangas não bastam. O que dá para descobrir pelo que Cochicho diz?</translation>
    </message>
    <message>
        <source>These witches fit the beads, but they don&apos;t fit what Hush said.</source>
        <translation>Estas bruxas batem com as miçangas, mas não com o que Cochicho disse.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Tem %n bruxa secreta.</numerusform>
            <numerusform>São %n bruxas secretas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>Escolha %n bruxa que bate com todas as pistas.</numerusform>
            <numerusform>Escolha as %n bruxas que batem com todas as pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both secret witches!”</source>
        <translation>Cochicho pergunta pela bruxa {witch} e diz: “Agora sei quais são as duas!”</translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don&apos;t know the whole pair.”</source>
        <translation>Cochicho pergunta pela bruxa {witch} e diz: “Ainda não sei quais são as duas.”</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>%n par bate com as pistas.</numerusform>
            <numerusform>%n pares batem com as pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Cartas jogadas: {count} de {most}</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>Leve mais %n bruxa à chegada antes de os dados acabarem. Não deixe um rival ganhar primeiro!</numerusform>
            <numerusform>Leve mais %n bruxas à chegada antes de os dados acabarem. Não deixe um rival ganhar primeiro!</numerusform>
        </translation>
    </message>
    <message>
        <source>Try rotating your magnet. It needs less room when it points the right way.</source>
        <translation>Tente girar o ímã. Na direção certa, ele precisa de menos espaço.</translation>
    </message>
    <message>
        <source>The biggest gap isn&apos;t always best. Try the smaller gaps too. You may need to rotate your magnet.</source>
        <translation>Nem sempre o maior vão é o melhor. Teste também os menores. Talvez você precise girar o ímã.</translation>
    </message>
    <message>
        <source>Solve it first time, with Fast dance</source>
        <translation>Resolva de primeira na dança rápida</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation>Olha só!</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Analisando o jogo…</translation>
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation>O começo</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Vez {turn} de {turns}</translation>
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation>Aperte Assistir ou escolha um momento abaixo.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation>O time comete um erro</translation>
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation>{name} comete um erro</translation>
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation>{name} faz uma ótima jogada</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>Ninguém errou!</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>Você não errou nada!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Vez anterior</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Vez seguinte</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Momento anterior</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Próximo momento</translation>
    </message>
    <message>
        <source>Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and down arrow keys skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation>Aperte Espaço para assistir ou pausar. As setas para os lados levam à vez anterior ou à seguinte. As setas para cima e para baixo voltam ou avançam uma jogada. Page Up e Page Down levam aos momentos marcados.</translation>
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
        <translation>Melhor jogada</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>Jogada feita</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation>Mostrar chances de ganhar</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>If you play from here, the new game won&apos;t count in the stats.</source>
        <translation>Se você jogar daqui, o novo jogo não conta nas estatísticas.</translation>
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation>{chance} de chance</translation>
    </message>
    <message>
        <source>Try this turn again</source>
        <translation>Refazer a jogada</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Consegue achar uma jogada melhor?</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Esta jogada é melhor.</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>Isso! Boa jogada!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Não foi desta vez.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation>Quase!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Voltar ao replay</translation>
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation>Termine o jogo primeiro. O replay entregaria os segredos.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Uh-uh! Fui eu?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>E olha que estou sem óculos!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Viva! Que jogo é este?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ai, minhas penas!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Pus os óculos ao contrário!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ué. Não era bingo?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Uh-uh! É meu aniversário?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Quer meus óculos emprestados?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Não liga. Eu já esqueci!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Crá! Bem como eu previ.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Vai pro meu livro. Duas vezes.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Admirem meu belo bico!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Minha bola de cristal está suja.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Vou comer essa página.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Crá! Sentei na tinta!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Meu mingau me avisou.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Prevejo um opa. Tarde demais!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hum. “Xi” é com X?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Que faro! Mereço um biscoito.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Corram, contem aos coelhos!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Até meu rabo bate palma!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Não contem aos coelhos!</translation>
    </message>
    <message>
        <source>Achoo! My sniffer&apos;s not working!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Atchim! Meu faro pifou!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Foi ideia do meu rabo.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Snif, snif. Cheiro de trapalhada!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Eu? Só estou penteando o rabo.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hum! Cheira melhor que linguiça.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ploft! Mereço uma soneca.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oba. Bolo de lama pra todos!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Vou arrotar de alegria.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ih. Splash.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Quero meu cobertor de lama.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Opa. Estava olhando uma mosca.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Croac. Eu nem me mexi.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Quer um abraço gosmento?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Uaaah. Algo fez ploft?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ronrom. Pode fazer carinho.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Moleza. Usei uma pata só.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Tragam meu peixe!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Miau! Foi de propósito.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Isso é pior que banho!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Vou pra minha caixa.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Que graça. Tem leitinho?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Não é sorriso. É o bigode.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ronrom. Até gato cai do sofá.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Iiic! De novo, de novo!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>E de cabeça pra baixo!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Flap, flap, flap! Iupi!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Iiic! Dei nó nas orelhas!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Opa, opa, opa!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>De ponta-cabeça, parecia ótimo!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Eu ouvi, eu ouvi, eu ouvi!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hi-hi! Fez cócegas na orelha!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Tente de cabeça pra baixo!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Quén! Vai sair no jornal da vila!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ora, vejam só! Minha touca!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Tsc, tsc. Ah, se os patos souberem!</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hi-hi! Olha eu aqui!</translation>
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oh! Minha luz quase apagou.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Se perdeu? Siga a minha luz!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>A conta fechou direitinho.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Puxa. Esqueci o “vai um”.</translation>
    </message>
    <message>
        <source>I&apos;m counting. That makes one oops.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Contei aqui. Dá um opa.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Achei prata!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ai. Quem pôs isso aí?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ouvi lá de baixo da terra.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Psiu. Estou vibrando por dentro.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Béé! Opa. Quer dizer, psiu.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Não conto pra ninguém.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Trezentos anos, e ainda danço!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Morcegos me mordam!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Olhe onde pisa, meu anjo.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>O jogo já acabou.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back.</source>
        <translation>Não dá para desfazer essa jogada.</translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>Um jogo pode ter até %n jogador, não {count}.</numerusform>
            <numerusform>Um jogo pode ter até %n jogadores, não {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation>Dois jogadores têm a mesma cor.</translation>
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>Este jogo aceita de {fewest} a %n jogador, não {count}.</numerusform>
            <numerusform>Este jogo aceita de {fewest} a %n jogadores, não {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>Não tem jogada para desfazer.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back, because it gave away a secret.</source>
        <translation>Não dá para desfazer essa jogada, porque ela revelou um segredo.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; can&apos;t be used with the option &quot;together&quot;.</source>
        <translation>A opção &quot;{name}&quot; não pode ser usada com &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot; cita uma cor que ninguém usa: {colour}.</translation>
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
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Abrir o registro</translation>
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
        <translation>Turbo</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation>Velocidade do jogo</translation>
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation>O computador espera você apertar Continuar</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation>Reduzir movimento</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation>Volume dos efeitos</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation>Volume da voz</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation>Sem som</translation>
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation>Volume da música</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation>Ver segredos sem segurar o botão</translation>
    </message>
    <message>
        <source>Your screen reader&apos;s speed</source>
        <translation>Velocidade do leitor de tela</translation>
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation>Tempo que a bruxa mostra a cor</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation>Animação</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Som</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation>Tela</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation>Som mais agudo se o ímã puxa mais</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation>Regras</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation>Como vai ser o jogo?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Começar o jogo</translation>
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation>Regras da casa ({count})</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game&apos;s rules.</extracomment>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translation>Primeiro, inclua um jogador.</translation>
    </message>
    <message>
        <source>House rules are on. Press here to turn them off.</source>
        <translation>As regras da casa estão ligadas. Aperte aqui para desligar.</translation>
    </message>
    <message>
        <source>Add another person or a computer player first.</source>
        <translation>Inclua mais um jogador: pessoa ou computador.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation>Cara ou coroa</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Dicas para todos</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jogar</translation>
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation>Dividir a cor</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation>Computador</translation>
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation>Quem mais?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>Jogar sem {name}</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Incluir jogador</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>On an empty place at the table.</extracomment>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation>Não cabe mais ninguém. Divida uma cor ou tire um jogador.</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>Jogando agora: {names}</translation>
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation>Qual é o nível de {name}?</translation>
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
        <translation>Neste jogo</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Jogo curto</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Quem começa?</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation>Sim</translation>
    </message>
    <message>
        <source>To add a voice, install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Para adicionar uma voz, instale os pacotes speech-dispatcher e espeak-ng.</translation>
    </message>
    <message>
        <source>Add a voice under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Adicione uma voz em Ajustes do Sistema &gt; Acessibilidade &gt; Conteúdo Falado.</translation>
    </message>
    <message>
        <source>Add a voice in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Adicione uma voz no Windows, em Configurações &gt; Hora e idioma &gt; Fala.</translation>
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation>Aperte o botão laranja.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so it can&apos;t read aloud.</source>
        <translation>Este computador não tem uma voz para este idioma, então não consegue ler em voz alta.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I&apos;ll read it to you.</source>
        <translation>Oi! Aponte para qualquer coisa, e eu leio para você.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation>Valeu a tentativa!</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as &quot;Mia: 2, Leo: 1&quot;.</extracomment>
        <translation>Vitórias: {tally}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Pular para o fim</translation>
    </message>
    <message>
        <source>This game was opened from a file, so it doesn&apos;t count in the stats.</source>
        <translation>Este jogo veio de um arquivo, então não conta nas estatísticas.</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>Desfazer sua última jogada, {name}?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>{name} pode desfazer a jogada? Todo mundo tem que concordar.</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>O jogo ainda conta, mas não dá estrelas.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Desfazer jogada</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer&apos;s last move again.</extracomment>
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation>Já!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>O relógio está parado. Vamos lá, {name}?</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} está pensando…</translation>
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation>Agora joga {name}. Vamos continuar?</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Agora joga {name}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>A dica está pronta.</translation>
    </message>
    <message>
        <source>Who goes first? Let&apos;s toss a coin!</source>
        <translation>Quem começa? Cara ou coroa!</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Ninguém ganhou.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation>{name} ganhou!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} win.</source>
        <translation>Empate! {names} ganharam.</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation>{name} começa!</translation>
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
        <translation>Pula-sela</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Reta final</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Abre alas!</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Calma lá!</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Neblina adentro</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Cotoveladas</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Um empurrãozinho</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Desencontro</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sapos em fila</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Vassoura emprestada</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>É você?</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sai da frente</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Tóim, tóim</translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pés de pluma</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pulando raízes</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Poço abaixo</translation>
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>De duas em duas</translation>
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>O caminho mais longo</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Na ponta dos pés</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Cabeça nas nuvens</translation>
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Chá de sumiço</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nem pensar!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Fumaça da fogueira</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Meia-noite</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>A última valsa</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Noite das Bruxas</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Sempre cabe mais um</translation>
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Uma giradinha</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Bom demais para ser verdade</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>A clareira errada</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>O gigante adormecido</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Entre as pedras</translation>
    </message>
    <message>
        <source>Your own giant magnet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Um gigante só seu</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Prenda a respiração</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Resta uma</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Na trave</translation>
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>A enxerida</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Juncos e taboas</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Fogo-fátuo</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Caminho das pedras</translation>
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pinhões</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Três no escuro</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ouro de tolo</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Galhos enroscados</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>O xodó da Continha</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>A carta brilhante</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Três pepitas</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Depois da curva</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Agora eu sei!</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Olhe antes de pular</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Cochicho sabe</translation>
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Quase sem X</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Na corda bamba</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pegando impulso</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ainda não sei</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nó de bruxa</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>A última do caldeirão</translation>
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>O último segredo</translation>
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>A conta final</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>Próximo nível: Médio</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>Próximo nível: Difícil</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button, after a team has lost.</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>Uma estrela por jogarem juntos</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>Duas estrelas pela vitória</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation>Qual nível?</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Que tal esta jogada?</translation>
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation>Bruxas sorteadas são as mais difíceis de acertar.</translation>
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation>Esta pergunta é a que mais revela, e só você vê a resposta.</translation>
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation>Você já tem pistas para saber quais são as bruxas secretas.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Só estas bruxas batem com todas as pistas.</translation>
    </message>
    <message>
        <source>These witches fit all the clues, but so do other witches. Take a chance!</source>
        <translation>Estas bruxas batem com todas as pistas, mas outras também. Coragem!</translation>
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation>Você precisa de mais pistas. Palpite errado ajuda o Mestre.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Esta carta cai no Início, e você ganha uma pergunta extra.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Com ou sem WAZ, esta carta é a que mais revela.</translation>
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation>Outra carta revelaria mais, mas também ajudaria os rivais.</translation>
    </message>
    <message>
        <source>No card tells you anything new. This card is the safest.</source>
        <translation>Nenhuma carta revela nada de novo. Esta é a mais segura.</translation>
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation>Esta carta cai no Início, e o time ganha uma pergunta extra.</translation>
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation>Esta pergunta é a que mais revela ao time.</translation>
    </message>
    <message>
        <source>Another card would tell you more now, but playing this card will help you later.</source>
        <translation>Outra carta revelaria mais agora, mas esta é melhor para depois.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Qualquer carta faria o Mestre ganhar. Dê um palpite agora!</translation>
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation>Deixe o próximo jogador dar o palpite primeiro.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>Só podem ser estas bruxas!</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>Última chance! Coragem!</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>Já sabemos o bastante!</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>Vamos descobrir mais!</translation>
    </message>
    <message>
        <source>Let&apos;s keep going!</source>
        <translation>Vamos em frente!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Ainda não temos certeza.</translation>
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>Follow the clues, and find the Master&apos;s secret witches!</source>
        <translation>Siga as pistas e ache as bruxas secretas do Mestre!</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>As cartas foram dadas.</translation>
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation>{name} escolhe as bruxas secretas.</translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} joga o {card}, e dá WAZ! Resta %n palpite possível.</numerusform>
            <numerusform>{name} joga o {card}, e dá WAZ! Restam %n palpites possíveis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} joga o {card}, e não dá WAZ. Resta %n palpite possível.</numerusform>
            <numerusform>{name} joga o {card}, e não dá WAZ. Restam %n palpites possíveis.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation>{name} joga o {card} e não descobre nada de novo.</translation>
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation>{name} passa pelo Início, e {master} ganha!</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} pergunta em segredo pela bruxa {witch}.</translation>
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation>{name} pula a pergunta.</translation>
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation>{name} acerta o palpite e ganha 5 pontos.</translation>
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation>{name} erra o palpite, e {master} ganha 2 pontos.</translation>
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation>O palpite está errado, e {master} ganha 2 pontos.</translation>
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation>A carta alcança o Início, e {master} ganha!</translation>
    </message>
    <message>
        <source>{name} doesn&apos;t guess.</source>
        <translation>{name} não dá palpite.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation>{name} pergunta pela bruxa {witch}. A resposta é sim.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation>{name} pergunta pela bruxa {witch}. A resposta é não.</translation>
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation>{name} acerta o palpite, e o time ganha 5 pontos.</translation>
    </message>
    <message>
        <source>{name} guesses right, but it&apos;s too early to win.</source>
        <translation>{name} acerta o palpite, mas ainda é cedo para ganhar.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for a WAZ, and wins the game!</source>
        <translation>{name} consegue um WAZ e ganha o jogo com esse ponto!</translation>
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation>{name} tem uma ideia e deixa o palpite para quem joga a seguir.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Com &quot;together&quot; em &quot;{level}&quot;, a opção &quot;{name}&quot; só pode ser {value}.</translation>
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation>Primeiro é preciso dar as cartas.</translation>
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation>Primeiro o Mestre tem que escolher as bruxas secretas.</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>Jogue uma carta primeiro.</translation>
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation>Sua carta está no Início. Pergunte por uma bruxa ou pule a pergunta.</translation>
    </message>
    <message>
        <source>You&apos;ve played your card. Guess, or end your turn.</source>
        <translation>Você já jogou sua carta. Dê um palpite ou passe a vez.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; can&apos;t include a permanent Master, because the Master plays no cards.</source>
        <translation>&quot;little_ones&quot; não pode citar um Mestre fixo, que não joga cartas.</translation>
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>O Mestre não recebe cartas, e cada um dos outros recebe %n carta.</numerusform>
            <numerusform>O Mestre não recebe cartas, e cada um dos outros recebe %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation>Foram dadas cartas demais com o mesmo número.</translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>Escolha exatamente %n bruxa.</numerusform>
            <numerusform>Escolha exatamente %n bruxas diferentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You don&apos;t have that card.</source>
        <translation>Você não tem essa carta.</translation>
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation>Na sua vez, só vale um palpite.</translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Você só pode dar outro palpite quando uma carta alcançar o Início.</translation>
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation>Jogadas por acerto</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation>Alguém já tinha dado este palpite.</translation>
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation>Uma pista já tinha descartado uma destas bruxas.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Estas bruxas não batiam com todas as pistas.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>Era cedo para arriscar. Ainda havia %n palpite possível.</numerusform>
            <numerusform>Era cedo para arriscar. Ainda havia %n palpites possíveis.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation>Um palpite errado aqui faria o Mestre ganhar.</translation>
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation>Era hora do palpite. Só um grupo de bruxas batia com as pistas.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Esta carta alcança o Início, e o Mestre ganha.</translation>
    </message>
    <message>
        <source>This card couldn&apos;t tell you much that was new.</source>
        <translation>Esta carta não tinha muita novidade para revelar.</translation>
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation>Outra carta teria revelado mais.</translation>
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation>Uma pergunta extra teria revelado algo novo.</translation>
    </message>
    <message>
        <source>This question couldn&apos;t tell you much that was new.</source>
        <translation>Esta pergunta não tinha muita novidade para revelar.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Só estas bruxas batem com todas as pistas.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Com ou sem WAZ, esta carta é a que mais revela.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you a lot.</source>
        <translation>Com ou sem WAZ, esta carta revela bastante.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Esta carta cai no Início, e você ganha uma pergunta extra.</translation>
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation>Esta pergunta é a que mais revela.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It&apos;s too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation>É cedo para um palpite. Você precisa de mais pistas. Aperte o botão com a seta de voltar.</translation>
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation>Uh-uh! Sua cor é o amarelo. Aí vêm as suas cartas.</translation>
    </message>
    <message>
        <source>The fox is the Master. He&apos;s picked 2 secret witches out of these 20. Can you find them?</source>
        <translation>A raposa é o Mestre. Ela escolheu 2 bruxas secretas entre estas 20. Você consegue achar as duas?</translation>
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation>As cartas pulam pela roda e perguntam: “Pulei uma bruxa secreta?” Jogue o seu 3.</translation>
    </message>
    <message>
        <source>Let&apos;s start with a small jump, over just two witches. Play your 3.</source>
        <translation>Vamos começar com um pulinho, por cima de só duas bruxas. Jogue o seu 3.</translation>
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She&apos;s witch 1 or witch 2.</source>
        <translation>WAZ quer dizer sim! Você pulou uma bruxa secreta. É a bruxa 1 ou a 2.</translation>
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!</source>
        <translation>Agora {rival} joga uma carta, que pula de onde a sua caiu. Escute o caldeirão!</translation>
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren&apos;t secret witches.</source>
        <translation>Sem WAZ, só bolhas. Então as bruxas de 4 a 10 não são secretas.</translation>
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation>No jogo clássico, só a última pista fica na mesa. Você tem que lembrar das outras!</translation>
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon space. Which of your cards lands there?</source>
        <translation>Quem cai bem no Início, a casa da lua, ganha um prêmio. Qual das suas cartas cai lá?</translation>
    </message>
    <message>
        <source>That card doesn&apos;t reach Start. Count the spaces from the last card played to Start.</source>
        <translation>Essa carta não alcança o Início. Conte as casas desde a última carta jogada até o Início.</translation>
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren&apos;t secret witches. But reaching Start gives the Master a point!</source>
        <translation>Sem WAZ: não é nenhuma de 12 a 20. Mas alcançar o Início dá um ponto ao Mestre!</translation>
    </message>
    <message>
        <source>Here&apos;s your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.</source>
        <translation>Seu prêmio: uma pergunta extra! É a bruxa 1 ou a 2? Aperte a bruxa 1.</translation>
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation>O WAZ veio da bruxa 1 ou da 2, então pergunte por uma delas. Aperte a bruxa 1.</translation>
    </message>
    <message>
        <source>It isn&apos;t witch 1. So the WAZ came from witch 2. She&apos;s a secret witch!</source>
        <translation>Não é a bruxa 1. Então o WAZ veio da 2. Ela é uma bruxa secreta!</translation>
    </message>
    <message>
        <source>Who&apos;s the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation>Quem é a outra bruxa secreta? Nenhuma carta pulou a bruxa 3 ainda.</translation>
    </message>
    <message>
        <source>No card has jumped over witch 11, either. Witch 3 or 11 is a secret witch. Wait for another clue.</source>
        <translation>A bruxa 11 também não foi pulada. Então a outra secreta é a 3 ou a 11. Vamos esperar mais uma pista.</translation>
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation>{rival} joga uma carta e dá um palpite…</translation>
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too.</source>
        <translation>Bruxas 2 e 3? Errou! O Mestre ganha 2 pontos. Mas palpite errado também é pista.</translation>
    </message>
    <message>
        <source>Now you know enough to guess! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation>Agora dá para descobrir! Aperte o ponto de interrogação lá embaixo. Depois, escolha as duas bruxas secretas.</translation>
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation>Pense de novo. Uma bruxa secreta é a 2. A outra é a 3 ou a 11, e a 3 deu errado.</translation>
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation>Você ganha 5 pontos, e seu peão alcança a bandeira! No jogo pra valer, ela fica mais longe.</translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Bruxas secretas</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Pule e pergunte</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Sem WAZ</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Passar pelo Início</translation>
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation>A pergunta extra</translation>
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation>O palpite</translation>
    </message>
    <message>
        <source>You found both witches. You&apos;re ready for a real game!</source>
        <translation>Você achou as duas bruxas. Já pode jogar pra valer!</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation>Ache as bruxas secretas</translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>O Mestre escolhe %n bruxa secreta entre 20. Os outros, cada um na sua vez, tentam descobrir qual é. O Mestre dá pistas em vez de jogar cartas.</numerusform>
            <numerusform>O Mestre escolhe %n bruxas secretas entre 20. Os outros, cada um na sua vez, tentam descobrir quais são. O Mestre dá pistas em vez de jogar cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Jogue uma carta</translation>
    </message>
    <message>
        <source>Your card&apos;s number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation>O número da sua carta diz quantas casas ela pula a partir da última carta. Ela pergunta pelas bruxas que ficam no caminho. Um 4 pula da bruxa 4 para a 8 e pergunta pela 5, pela 6 e pela 7. Depois, você pega a carta antiga.</translation>
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation>Com ou sem WAZ</translation>
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation>Se a sua carta pular pelo menos uma bruxa secreta, o caldeirão ruge: WAZ! Se não, ele só borbulha.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>É bom saber</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Passar pelo Início</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation>Sempre que uma carta alcança o Início ou passa por ele, o Mestre ganha 1 ponto. Se a sua cair bem no Início, você ganha uma pergunta extra sobre uma bruxa. Todos ouvem a pergunta, mas só você vê a resposta.</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Palpite</translation>
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you&apos;re right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn&apos;t say which witch was wrong.</source>
        <translation>Você pode dar um só palpite na sua vez, a qualquer momento antes de o próximo jogador jogar uma carta. Escolha todas as bruxas secretas. Se acertar, você ganha 5 pontos, e começa outra rodada. Se errar, o Mestre ganha 2 pontos e não diz qual bruxa estava errada.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Como ganhar</translation>
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>Seu peão anda pela roda a cada ponto. Ganha quem fizer %n ponto primeiro.</numerusform>
            <numerusform>Seu peão anda pela roda a cada ponto. Ganha quem fizer %n pontos primeiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you&apos;re all one team. You share one cone, and win or lose together. Talk it over! This way to play isn&apos;t in the printed rules.</source>
        <translation>O Velho Baraz é o Mestre, e vocês são um time. Vocês têm um só peão e ganham ou perdem juntos. Conversem! Este modo não está nas regras impressas.</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody sees the answer.</source>
        <translation>Sempre que uma carta alcança o Início ou passa por ele, o Velho Baraz ganha 1 ponto. Se a sua cair bem no Início, você ganha uma pergunta extra sobre uma bruxa. Todos veem a resposta.</translation>
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you&apos;re right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation>Na sua vez, você pode dar um só palpite. Escolha todas as bruxas secretas. Se você acertar, o time ganha 5 pontos, e o Velho Baraz escolhe novas bruxas. Se você errar, o Velho Baraz ganha 2 pontos.</translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>A bandeira fica em %n ponto. Levem o peão até lá antes do Velho Baraz, e todos ganham.</numerusform>
            <numerusform>A bandeira fica nos %n pontos. Levem o peão até lá antes do Velho Baraz, e todos ganham.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>Todos têm %n carta, menos o Mestre.</numerusform>
            <numerusform>Todos têm %n cartas, menos o Mestre.</numerusform>
        </translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation>Quem é caçula tem uma estrela no peão e ganha 1 ponto sempre que sua carta dá WAZ.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Quem é caçula só pode ganhar depois que os outros jogarem duas vezes.</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>O Velho Baraz é o Mestre o jogo todo. É preciso alcançar a bandeira antes dele!</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation>Cada pista diz exatamente quantas bruxas secretas a carta pulou.</translation>
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation>Só a última pista fica na mesa, então lembre das outras!</translation>
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation>As bruxas vão de 1 a 20, no sentido do relógio.</translation>
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.</source>
        <translation>As cartas vão de 3 a 10. São três de 6, três de 7 e duas de cada um dos outros números.</translation>
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation>Suas cartas ficam à vista de todos, embaixo do seu nome.</translation>
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation>A resposta da pergunta extra é sim ou não.</translation>
    </message>
    <message>
        <source>You can guess before or after you play your card. If you guess first and you&apos;re wrong, you still play your card.</source>
        <translation>O palpite pode vir antes ou depois da carta. Se errar, você ainda joga sua carta, caso não tenha jogado.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player&apos;s card jumps from Start.</source>
        <translation>Quem acerta vira Mestre e entrega suas cartas ao Mestre anterior. A próxima carta pula a partir do Início.</translation>
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation>Depois de um palpite certo, a próxima carta pula a partir do Início.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation>Bruxas secretas</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Duas</translation>
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Três (difícil)</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Pontos para ganhar</translation>
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation>A bandeira mostra até onde seu peão tem que ir.</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Não vale chutar</translation>
    </message>
    <message>
        <source>After a wrong guess, you can&apos;t guess until a card reaches Start.</source>
        <translation>Errou o palpite? Só pode dar outro quando uma carta alcançar o Início.</translation>
    </message>
    <message>
        <source>Show all clues</source>
        <translation>Mostrar todas as pistas</translation>
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation>Todas as pistas ficam na mesa, e você pode marcar as bruxas.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Contra o Velho Baraz</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Revezem-se como Mestre.</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Um só peão: ganhem ou percam juntos.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Ganha quem fizer 10 pontos primeiro.</translation>
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation>A dica usa todas as pistas para escolher uma carta ou um palpite.</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation>Velho Baraz</translation>
    </message>
    <message>
        <source>Who&apos;s the first Master?</source>
        <translation>Quem começa como Mestre?</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>O Velho Baraz é o Mestre o jogo todo. Alcance a bandeira antes dele!</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation>{witch}, escolhida</translation>
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation>Alcançou o Início!</translation>
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation>Ninguém achou estas bruxas!</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Acertou!</translation>
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Errou!</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron&apos;s roar for yes. Keep it.</extracomment>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron&apos;s no. Keep &quot;WAZ&quot;.</extracomment>
        <translation>Sem WAZ</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep &quot;WAZ&quot;.</extracomment>
        <translation>{count} WAZ!</translation>
    </message>
    <message>
        <source>See your secret witches</source>
        <translation>Ver suas bruxas secretas</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers&apos; turns.</extracomment>
        <translation>Adiantar</translation>
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation>Aperte o caldeirão para responder.</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, aperte o caldeirão!</translation>
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation>Estas são as suas bruxas secretas.</translation>
    </message>
    <message>
        <source>Show all clues once</source>
        <translation>Mostrar as pistas uma vez</translation>
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation>Miçanga: WAZ. X: sem WAZ.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, marcada com estrela</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, marcada com X</translation>
    </message>
    <message>
        <source>The Master is picking the secret witches.</source>
        <translation>O Mestre está escolhendo as bruxas secretas.</translation>
    </message>
    <message>
        <source>Pick in secret</source>
        <translation>Escolher em segredo</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation>Todos estão vendo! Primeiro, aperte “Escolher em segredo”.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, você é Mestre! Escolha %n bruxa secreta.</numerusform>
            <numerusform>{name}, você é Mestre! Escolha %n bruxas secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Sortear</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, escolha %n bruxa secreta.</numerusform>
            <numerusform>{name}, escolha %n bruxas secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master&apos;s secret witches.</extracomment>
        <translation>Pronto</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}, escolha %n bruxa para o palpite.</numerusform>
            <numerusform>{name}, escolha %n bruxas para o palpite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>Escolha %n bruxa. Se errar, você perde!</numerusform>
            <numerusform>Escolha %n bruxas. Se errar, você perde!</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>That&apos;s my guess</source>
        <translation>É meu palpite</translation>
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation>Jogue o {number}.</translation>
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation>Escolha as bruxas {witches}.</translation>
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation>Pergunte pela bruxa {witch}.</translation>
    </message>
    <message>
        <source>Skip the question.</source>
        <translation>Pule a pergunta.</translation>
    </message>
    <message>
        <source>Don&apos;t guess yet.</source>
        <translation>Não dê palpite ainda.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation>Passar</translation>
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation>A carta pulou uma bruxa secreta?</translation>
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation>Embaralhando as cartas…</translation>
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation>Para dar um palpite, aperte o ponto de interrogação lá embaixo.</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>Última chance, {name}! Dê um palpite.</translation>
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation>{friend} tem uma ideia. {name}, palpite ou carta?</translation>
    </message>
    <message>
        <source>Show the idea</source>
        <translation>Ver a ideia</translation>
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation>{name}, pergunte em segredo por uma bruxa.</translation>
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation>{name}, pergunte por uma bruxa.</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, quer dar um palpite?</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Palpite</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation>{name}: palpite</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>Pontos: {score} de {goal}</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 por WAZ</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Can&apos;t guess yet</source>
        <translation>Palpite, só depois</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn&apos;t want to guess yet.</extracomment>
        <translation>Ainda não</translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>Carta {number}. Você tem %n dessas.</numerusform>
            <numerusform>Carta {number}. Você tem %n dessas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{space}. The last card played is here. Its number is {number}.</source>
        <translation>{space}. Aqui está a última carta jogada, um {number}.</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} joga o {card}.</translation>
    </message>
    <message>
        <source>{witch} ({number})</source>
        <extracomment>A witch&apos;s card, as a screen reader names it.</extracomment>
        <translation>{witch} ({number})</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The space where the circle begins.</extracomment>
        <translation>Início</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <extracomment>A label for a run of witches, by their numbers.</extracomment>
        <translation>{first} a {last}</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation>{first} até {last}</translation>
    </message>
    <message>
        <source>The card asks about witches {first} to {last}.</source>
        <translation>A carta pergunta pelas bruxas de {first} a {last}.</translation>
    </message>
    <message>
        <source>The card asks about witch {first}.</source>
        <translation>A carta pergunta pela bruxa {first}.</translation>
    </message>
    <message>
        <source>The card asks about witches {first} round to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation>A carta pergunta pelas bruxas de {first} a {last}, passando pelo Início.</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>WAZ! Exatamente %n destas é bruxa secreta.</numerusform>
            <numerusform>WAZ! Exatamente %n destas são bruxas secretas.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ! The card jumped over at least one secret witch.</source>
        <translation>WAZ! Tem bruxa secreta entre elas.</translation>
    </message>
    <message>
        <source>No WAZ. The card didn&apos;t jump over a secret witch.</source>
        <translation>Sem WAZ. Não tem bruxa secreta entre elas.</translation>
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation>{name}, jogue ou dê um palpite.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, jogue uma carta.</translation>
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation>A bruxa {witch} é secreta?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Não</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation>A carta alcança o Início, e o Mestre ganha!</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation>A carta alcança o Início, e o Mestre ganha 1 ponto.</translation>
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation>Você cai no Início e ganha uma pergunta extra!</translation>
    </message>
    <message>
        <source>If you&apos;re right, you get 5 points.</source>
        <translation>Se acertar, você ganha 5 pontos.</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master gets 2 points.</source>
        <translation>Se você errar, o Mestre ganha 2 pontos.</translation>
    </message>
    <message>
        <source>If you&apos;re right, the team gets 5 points.</source>
        <translation>Se você acertar, o time ganha 5 pontos.</translation>
    </message>
    <message>
        <source>If you&apos;re right, you win!</source>
        <translation>Se acertar, você ganha!</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master wins!</source>
        <translation>Se você errar, o Mestre ganha!</translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>Só falta %n ponto para ganhar!</numerusform>
            <numerusform>Só faltam %n pontos para ganhar!</numerusform>
        </translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Você só pode dar outro palpite quando uma carta alcançar o Início.</translation>
    </message>
    <message>
        <source>You&apos;ve already guessed this turn.</source>
        <translation>Você já deu um palpite nesta vez.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation>{name} ganha 1 ponto a cada WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>O Velho Baraz escolhe %n bruxa secreta.</numerusform>
            <numerusform>O Velho Baraz escolhe %n bruxas secretas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>Ele começa %n ponto na frente.</numerusform>
            <numerusform>Ele começa %n pontos na frente.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>As pistas ficam na mesa.</translation>
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation>É preciso lembrar das pistas.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>O Velho Baraz ficou a %n ponto da bandeira.</numerusform>
            <numerusform>O Velho Baraz ficou a %n pontos da bandeira.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>Vitória sobre o Velho Baraz!</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>Faltou %n palpite certo.</numerusform>
            <numerusform>Faltaram %n palpites certos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation>Desta vez, o Velho Baraz alcançou a bandeira primeiro.</translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>Ache %n bruxa secreta. Sua carta pergunta pelas bruxas que ela pula.</numerusform>
            <numerusform>Ache as %n bruxas secretas. Sua carta pergunta pelas bruxas que ela pula.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation>WAZ quer dizer que sua carta pulou pelo menos uma bruxa secreta.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>Conversem! Levem o peão até a bandeira antes do Velho Baraz.</translation>
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation>Cada fileira de miçangas mostra onde uma carta deu WAZ. Aperte uma bruxa para marcar com estrela ou X.</translation>
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Descartadas: {list}</translation>
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Bruxas secretas: {list}</translation>
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as &quot;2 &amp; 3, 5 &amp; 9&quot;.</extracomment>
        <translation>Palpites errados: {list}</translation>
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as &quot;2 and 11&quot;.</extracomment>
        <translation>O palpite de {name} é {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>As cartas foram dadas.</translation>
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation>O Mestre escolheu as bruxas secretas!</translation>
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation>A carta alcança o Início.</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name} ganha %n ponto e fica com {total}.</numerusform>
            <numerusform>{name} ganha %n pontos e fica com {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>O time ganha %n ponto e fica com {total}.</numerusform>
            <numerusform>O time ganha %n pontos e fica com {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can&apos;t win until everybody else has had two turns.</source>
        <translation>{name} só pode ganhar depois que os outros jogarem duas vezes.</translation>
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation>Sim! A bruxa {witch} é secreta.</translation>
    </message>
    <message>
        <source>No, witch {witch} isn&apos;t a secret witch.</source>
        <translation>Não, a bruxa {witch} não é secreta.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} pergunta em segredo pela bruxa {witch}.</translation>
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation>Acertou! As bruxas secretas são {witches}.</translation>
    </message>
    <message>
        <source>No, {witches} is the wrong guess.</source>
        <translation>Não, {witches} não é o palpite certo.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation>{name} vira Mestre e entrega as cartas para {old}.</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation>{name} escolhe as bruxas {witches}.</translation>
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation>Sem pergunta</translation>
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation>Sem palpite</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, descartada</translation>
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation>{witch}, bruxa secreta</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation>{name} pergunta em segredo pela bruxa {witch}. A resposta é sim.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation>{name} pergunta em segredo pela bruxa {witch}. A resposta é não.</translation>
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>%n palpite possível</numerusform>
            <numerusform>%n palpites possíveis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} pontua!</translation>
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pontos para o time!</translation>
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Começa a busca!</translation>
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>É a bruxa {witch}?</translation>
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Agora {name} é Mestre.</translation>
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} é Mestre.</translation>
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master&apos;s cone.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Se você acertar, seu peão anda rumo à bandeira. Se errar, anda o peão do Mestre.</translation>
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch&apos;s card is pointed at. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Bruxa {number}</translation>
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Aperte uma das suas cartas, no meio.</translation>
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Escolha uma carta e aperte {button}.</translation>
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, carta ou palpite?</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Sua vez, {name}.</translation>
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Quer dar um palpite?</translation>
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Então aperte o botão laranja.</translation>
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Então aperte {button}.</translation>
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Para dar um palpite, aperte {button}.</translation>
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Bruxa {first}… WAZ!</translation>
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Bruxa {first}… sem WAZ.</translation>
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>De {first} a {last}… WAZ!</translation>
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>De {first} a {last}… sem WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>É %n bruxa secreta.</numerusform>
            <numerusform>São %n bruxas secretas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Todas as jogadas ficam salvas. Sem pressa.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver o replay</translation>
    </message>
    <message>
        <source>The last moves couldn&apos;t be saved: {cause}.</source>
        <translation>Não deu para salvar as últimas jogadas: {cause}.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Salvar em outro lugar…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Sair sem salvar</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salvar cópia…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation>Abrindo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation>Esse jogo está aberto em outra janela ou foi apagado.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened.</source>
        <translation>Não dá para abrir {file}.</translation>
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>Carregar só %n jogada</numerusform>
            <numerusform>Carregar as %n primeiras jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir um jogo</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be saved: {cause}.</source>
        <translation>Não deu para salvar {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} já existe. Substituir?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Salvar uma cópia do jogo</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Jogos salvos</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Sorry, something went wrong. You&apos;ll find the details under Help &gt; Open the Log.</source>
        <translation>Desculpe, algo deu errado. Os detalhes estão em Ajuda &gt; Abrir o registro.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>If you quit now, you&apos;ll lose the latest changes to players and stars.</source>
        <translation>Se sair agora, você perde as últimas mudanças em jogadores e estrelas.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>The log couldn&apos;t be opened. You&apos;ll find it at {path}</source>
        <translation>Não deu para abrir o registro. Ele fica em {path}</translation>
    </message>
    <message>
        <source>The settings couldn&apos;t be saved: {cause}.</source>
        <translation>Não deu para salvar os ajustes: {cause}.</translation>
    </message>
    <message>
        <source>This game can&apos;t be saved: {cause}. You can keep playing, or pause and save a copy somewhere else.</source>
        <translation>Não dá para salvar este jogo: {cause}. Você pode continuar jogando ou pausar e salvar uma cópia em outro lugar.</translation>
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She&apos;s blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é azul.</translation>
    </message>
    <message>
        <source>She&apos;s light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é azul-clara.</translation>
    </message>
    <message>
        <source>She&apos;s red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é vermelha.</translation>
    </message>
    <message>
        <source>She&apos;s green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é verde.</translation>
    </message>
    <message>
        <source>She&apos;s yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é amarela.</translation>
    </message>
    <message>
        <source>She&apos;s pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é rosa.</translation>
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é azul?</translation>
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é azul-clara?</translation>
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é vermelha?</translation>
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é verde?</translation>
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é amarela?</translation>
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Ela é rosa?</translation>
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Entre com uma bruxa azul.</translation>
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Entre com uma bruxa azul-clara.</translation>
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Entre com uma bruxa vermelha.</translation>
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Entre com uma bruxa verde.</translation>
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Entre com uma bruxa amarela.</translation>
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Entre com uma bruxa rosa.</translation>
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>uma bruxa azul</translation>
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>uma bruxa azul-clara</translation>
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>uma bruxa vermelha</translation>
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>uma bruxa verde</translation>
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>uma bruxa amarela</translation>
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>uma bruxa rosa</translation>
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>as bruxas azuis entram aqui</translation>
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>as bruxas azul-claras entram aqui</translation>
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>as bruxas vermelhas entram aqui</translation>
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>as bruxas verdes entram aqui</translation>
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>as bruxas amarelas entram aqui</translation>
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>as bruxas rosa entram aqui</translation>
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>o penhasco azul</translation>
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>o penhasco azul-claro</translation>
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>o penhasco vermelho</translation>
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>o penhasco verde</translation>
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>o penhasco amarelo</translation>
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>o penhasco rosa</translation>
    </message>
    <message>
        <source>This is the blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Este é o tapete azul.</translation>
    </message>
    <message>
        <source>This is the light blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Este é o tapete azul-claro.</translation>
    </message>
    <message>
        <source>This is the red rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Este é o tapete vermelho.</translation>
    </message>
    <message>
        <source>This is the green rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Este é o tapete verde.</translation>
    </message>
    <message>
        <source>This is the yellow rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Este é o tapete amarelo.</translation>
    </message>
    <message>
        <source>This is the pink rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Este é o tapete rosa.</translation>
    </message>
</context>
</TS>
