<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It&apos;s built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Wersja {version}. To nieoficjalne wydanie trzech gier planszowych, z własną grafiką i dźwiękiem. Korzysta z Qt i PySide6 na licencji GNU LGPL w wersji 3.</translation>
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation>Licencje open source</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Fair play</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Za grę do samego końca.</translation>
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Dusza towarzystwa</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Z tobą gra się weselej.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Czarny koń</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Następna gra może być twoja.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Dzielne serce</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Za grę z całych sił.</translation>
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Wschodząca gwiazda</translation>
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Z każdą grą idzie ci lepiej.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Gość honorowy</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Bez ciebie to nie to samo.</translation>
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Sokole oko</translation>
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Za odloty bez jednej pomyłki.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ostre łokcie</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za zepchnięcie %n wiedźmy.</numerusform>
            <numerusform>Za zepchnięcie %n wiedźm.</numerusform>
            <numerusform>Za zepchnięcie %n wiedźm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Wańka-wstańka</translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za taniec mimo %n zepchnięcia.</numerusform>
            <numerusform>Za taniec mimo %n zepchnięć.</numerusform>
            <numerusform>Za taniec mimo %n zepchnięć.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Złote serce</translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n wiedźmę w prezencie dla innych.</numerusform>
            <numerusform>Za %n wiedźmy w prezencie dla innych.</numerusform>
            <numerusform>Za %n wiedźm w prezencie dla innych.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Szczęśliwa ręka</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n szóstkę.</numerusform>
            <numerusform>Za %n szóstki.</numerusform>
            <numerusform>Za %n szóstek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ciekawski nosek</translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za podglądanie %n wiedźmy.</numerusform>
            <numerusform>Za podglądanie %n wiedźm.</numerusform>
            <numerusform>Za podglądanie %n wiedźm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Lekki krok</translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n przetańczone pole.</numerusform>
            <numerusform>Za %n przetańczone pola.</numerusform>
            <numerusform>Za %n przetańczonych pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Największy zlepek</translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za zlepek z %n magnesu.</numerusform>
            <numerusform>Za zlepek z %n magnesów.</numerusform>
            <numerusform>Za zlepek z %n magnesów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Stalowe nerwy</translation>
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Za grę bez żadnego zlepka.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Na styk</translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za znalezienie luki obok %n magnesu.</numerusform>
            <numerusform>Za znalezienie luki wśród %n magnesów.</numerusform>
            <numerusform>Za znalezienie luki wśród %n magnesów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Najdłuższa seria</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n magnes z rzędu bez zlepka.</numerusform>
            <numerusform>Za %n magnesy z rzędu bez zlepka.</numerusform>
            <numerusform>Za %n magnesów z rzędu bez zlepka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Kolekcja magnesów</translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n zebrany magnes.</numerusform>
            <numerusform>Za %n zebrane magnesy.</numerusform>
            <numerusform>Za %n zebranych magnesów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Miarka w oku</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n dobrze położony magnes.</numerusform>
            <numerusform>Za %n dobrze położone magnesy.</numerusform>
            <numerusform>Za %n dobrze położonych magnesów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Bez pudła</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Za same trafne strzały.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Mistrzowski spryt</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n punkt w roli Mistrza.</numerusform>
            <numerusform>Za %n punkty w roli Mistrza.</numerusform>
            <numerusform>Za %n punktów w roli Mistrza.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Nos do wiedźm</translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n trafny strzał.</numerusform>
            <numerusform>Za %n trafne strzały.</numerusform>
            <numerusform>Za %n trafnych strzałów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Najgłośniejszy kocioł</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n ryk kotła.</numerusform>
            <numerusform>Za %n ryki kotła.</numerusform>
            <numerusform>Za %n ryków kotła.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Raz kozie śmierć</translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n odważny strzał.</numerusform>
            <numerusform>Za %n odważne strzały.</numerusform>
            <numerusform>Za %n odważnych strzałów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Szeptem na uszko</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n pytanie w sekrecie.</numerusform>
            <numerusform>Za %n pytania w sekrecie.</numerusform>
            <numerusform>Za %n pytań w sekrecie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Głowa pełna pytań</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Za %n pytanie do kotła.</numerusform>
            <numerusform>Za %n pytania do kotła.</numerusform>
            <numerusform>Za %n pytań do kotła.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You&apos;ve earned this badge.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Masz już tę odznakę.</translation>
    </message>
    <message>
        <source>You haven&apos;t earned this badge yet.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Nie masz jeszcze tej odznaki.</translation>
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Odznaki: {earned} z {count}</translation>
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Odznaki do zdobycia</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge&apos;s title. A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Nowa odznaka: {badge}</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Świetna pamięć</translation>
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Doprowadź do domu cztery wiedźmy w jednej grze, bez złego odlotu.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Z drogi!</translation>
    </message>
    <message>
        <source>Shove other players&apos; witches five times in one game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Zepchnij cudze wiedźmy pięć razy w jednej grze.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Pewna ręka</translation>
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Połóż osiem magnesów z rzędu tak, żeby żadne się nie zlepiły.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Ale pstryknęło!</translation>
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Zrób zlepek z pięciu magnesów.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Czytam w myślach</translation>
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Zgadnij tajne wiedźmy w pierwszych ośmiu turach rundy.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Chytra sztuka</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Zdobądź jako Mistrz osiem punktów w jednej rundzie.</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Na szlaku</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Zdobądź 25 gwiazdek.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Z głową w gwiazdach</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Zdobądź 120 gwiazdek.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Na szczycie</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Pokonaj rywalkę na Łysej Górze.</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Pierwsza wygrana</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Wygraj dowolną grę.</translation>
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Pełny stół</translation>
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Dokończ grę w sześć osób.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Trzy talenty</translation>
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Wygraj każdą z trzech gier.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Hat-trick</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Wygraj trzy gry z rzędu.</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Puchar</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Wygraj wieczór gier.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Postrach ekspertów</translation>
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Pokonaj komputer na poziomie Ekspert.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{page} z {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Poprzednia strona</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Następna strona</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Błękitny</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Żółty</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Różowy</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Done</source>
        <extracomment>Closes the controller&apos;s keyboard.</extracomment>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Your secret is safe. Tell the others they can look again.</source>
        <translation>Twój sekret jest bezpieczny. Powiedz innym, że mogą już patrzeć.</translation>
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation>Wszyscy mogą już patrzeć!</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>Tylko dla twoich oczu</translation>
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation>Patrzy tylko {name}</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Pozostali, nie patrzcie!</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Pokaż lub ukryj</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Przytrzymaj i patrz</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Nikt inny nie patrzy</translation>
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller&apos;s buttons.</extracomment>
        <translation>Przytrzymaj {select}, żeby zobaczyć. Potem naciśnij {back}.</translation>
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation>Przytrzymaj przycisk z okiem. Potem naciśnij ptaszek.</translation>
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation>Czytnik ekranu powie sekret na głos. Załóż słuchawki.</translation>
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation>Sekret! Patrzy tylko {name}.</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this move?</source>
        <translation>A może ten ruch?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation>Twoja wiedźma czeka, więc najpierw ją wprowadź.</translation>
    </message>
    <message>
        <source>When you roll a 6, a neutral witch comes in. This colour is best for you.</source>
        <translation>Po szóstce wchodzi niczyja wiedźma. Ten kolor jest dla ciebie najlepszy.</translation>
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation>To twoja wiedźma i może dotrzeć do twojej skały!</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff. Take off there, and she counts for you.</source>
        <translation>Ta wiedźma ma kolor tamtej skały. Jeśli z niej odleci, będzie się liczyć dla ciebie.</translation>
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation>Żaden ruch teraz wiele nie da, więc podejrzyj tę wiedźmę.</translation>
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation>Ten ruch spycha twoją wiedźmę blisko twojej skały.</translation>
    </message>
    <message>
        <source>This move shoves a rival&apos;s witch away from her cliff.</source>
        <translation>Ten ruch spycha wiedźmę rywala dalej od jej skały.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her past her cliff, so she has to go all the way round again!</source>
        <translation>Ta wiedźma nie jest twoja. Przesuń ją za jej skałę. Niech robi całe kółko od nowa!</translation>
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation>To twoja wiedźma. Być może odleci w następnej turze.</translation>
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation>To twoja wiedźma. Przesuń ją bliżej swojej skały.</translation>
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation>Ta wiedźma jest niczyja. Może odlecieć ze swojej skały.</translation>
    </message>
    <message>
        <source>There&apos;s no good move right now. This move does the least harm.</source>
        <translation>Nie ma teraz dobrego ruchu. Ten najmniej szkodzi.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her, so your own witches can stay on good spaces.</source>
        <translation>Ta wiedźma nie jest twoja. Przesuń ją, a twoje zostaną na dobrych polach.</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she&apos;ll get home.</source>
        <translation>Ta wiedźma pasuje do tamtej skały, więc trafi do domu.</translation>
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. Taking off is worth the risk.</source>
        <translation>Ta wiedźma być może pasuje do tamtej skały. Warto zaryzykować odlot.</translation>
    </message>
    <message>
        <source>A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps.</source>
        <translation>Podglądanie przybliża świt tylko o jeden krok, a odlot ze złej skały aż o cztery.</translation>
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation>Ten ruch spycha wiedźmę blisko jej skały.</translation>
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation>Ta wiedźma może dotrzeć do swojej skały w następnej turze.</translation>
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation>Dzięki temu rzutowi ta wiedźma będzie dużo bliżej swojej skały.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>Ta wiedźma chce tańczyć!</translation>
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation>Ta wiedźma może odlecieć!</translation>
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation>Ta wiedźma będzie bliżej domu!</translation>
    </message>
    <message>
        <source>Let&apos;s peek at this witch!</source>
        <translation>Podejrzyjmy tę wiedźmę!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Inne wiedźmy mogą poczekać.</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>Wszystkie wiedźmy wyglądają tak samo. Które są twoje?</translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} wyrzuca {die}.</translation>
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation>{name} wprowadza wiedźmę.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} przesuwa wiedźmę.</translation>
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation>Wiedźma mija swoją skałę.</translation>
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation>{name} spycha wiedźmę.</translation>
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation>{name} doprowadza wiedźmę do domu!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation>{name} doprowadza do domu ostatnią wiedźmę i wygrywa!</translation>
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets that witch as a gift!</source>
        <translation>{name} odlatuje nie tą wiedźmą. {other} dostaje ją w prezencie!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation>{name} doprowadza ostatnią wiedźmę do domu przed świtem!</translation>
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation>Wiedźma odlatuje ze złej skały, więc świt jest bliżej.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} podgląda wiedźmę.</translation>
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation>{name} zagląda do ściągi.</translation>
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation>Wszystkie wiedźmy pokazują kolory.</translation>
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation>{name} przesuwa swoją wiedźmę.</translation>
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation>{name} przesuwa swoją wiedźmę za jej skałę.</translation>
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation>{name} spycha swoją wiedźmę.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch.</source>
        <translation>{name} przesuwa wiedźmę rywala.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch past her cliff.</source>
        <translation>{name} przesuwa wiedźmę rywala za jej skałę.</translation>
    </message>
    <message>
        <source>{name} shoves a rival&apos;s witch back.</source>
        <translation>{name} spycha wiedźmę rywala.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation>{name} przesuwa niczyją wiedźmę.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation>{name} przesuwa niczyją wiedźmę za jej skałę.</translation>
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation>{name} spycha niczyją wiedźmę.</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Najpierw rzuć kostką.</translation>
    </message>
    <message>
        <source>You&apos;ve already rolled.</source>
        <translation>Kostka jest już rzucona.</translation>
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation>Najpierw wprowadź swoją wiedźmę.</translation>
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation>Wypadła szóstka, więc wprowadź niczyją wiedźmę.</translation>
    </message>
    <message>
        <source>You can&apos;t bring in a witch of that colour.</source>
        <translation>Nie możesz wprowadzić wiedźmy w tym kolorze.</translation>
    </message>
    <message>
        <source>There&apos;s no witch on that space.</source>
        <translation>Na tym polu nie ma wiedźmy.</translation>
    </message>
    <message>
        <source>You can&apos;t take off from that cliff.</source>
        <translation>Z tej skały nie możesz odlecieć.</translation>
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation>Za mało oczek, żeby dotrzeć do tej skały.</translation>
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation>Podglądać można tylko po szóstce.</translation>
    </message>
    <message>
        <source>That witch is on her shield, so you can&apos;t move her.</source>
        <translation>Ta wiedźma stoi na swojej tarczy, więc nie możesz jej przesunąć.</translation>
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation>Odlatywać można dopiero, gdy każdy rozegra dwie tury.</translation>
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation>{count} (klasycznie)</translation>
    </message>
    <message>
        <source>Witches per player</source>
        <translation>Wiedźmy na gracza</translation>
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation>Mniej wiedźm do zapamiętania.</translation>
    </message>
    <message>
        <source>Show each witch&apos;s colour for longer</source>
        <translation>Dłużej pokazuj kolor wiedźmy</translation>
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation>Wiedźma pokazuje kolor przez cztery sekundy.</translation>
    </message>
    <message>
        <source>A game for two needs &quot;neutrals&quot;: two different colours that nobody is playing.</source>
        <translation>Gra dla dwóch graczy wymaga &quot;neutrals&quot;: dwóch różnych kolorów, którymi nikt nie gra.</translation>
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation>Nie masz już ściąg.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>Tylko gra dla dwóch graczy ma &quot;neutrals&quot;.</translation>
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation>Udane odloty</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>Patrz, gdzie stają twoje wiedźmy!</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player&apos;s cliff.</extracomment>
        <translation>W domu {home} z {goal}</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Jakaś wiedźma rusza się we mgle.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don&apos;t take off.</extracomment>
        <translation>Idź dalej</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>A button and a rule&apos;s title: see a witch&apos;s colour instead of moving.</extracomment>
        <translation>Podejrzyj</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Odleć zaznaczoną wiedźmą.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Podejrzyj zaznaczoną wiedźmę.</translation>
    </message>
    <message>
        <source>Move the marked witch.</source>
        <translation>Przesuń zaznaczoną wiedźmę.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Rzuć kostką</translation>
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation>Wprowadź wszystkie</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation>Rzuć</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, rzuć kostką.</translation>
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation>{name}, rzuć. Wiedźmy muszą zdążyć przed świtem!</translation>
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation>{name}, wprowadź niczyją wiedźmę.</translation>
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation>{name}, wprowadź wiedźmę.</translation>
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation>{name}, przesuń dowolną wiedźmę.</translation>
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation>{name}, przesuń lub podejrzyj wiedźmę.</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation>Odleć</translation>
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as &quot;Is she red?&quot;</extracomment>
        <translation>Jeśli tak, odleć.</translation>
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation>Odlatujesz czy idziesz dalej?</translation>
    </message>
    <message>
        <source>She&apos;s the wrong colour. Move on instead?</source>
        <translation>Ten kolor nie pasuje. Wolisz iść dalej?</translation>
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation>Którą wiedźmę chcesz podejrzeć?</translation>
    </message>
    <message>
        <source>Show all colours once</source>
        <translation>Pokaż raz wszystkie kolory</translation>
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation>Ściąga ({count})</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>Na kostce jest {die}</translation>
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation>wiedźma</translation>
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation>może odlecieć</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>Może odlecieć!</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Jak wygrać</translation>
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation>Doprowadź wszystkie swoje wiedźmy do swojej skały, zanim zrobią to inni. Ale wiedźmy wyglądają tak samo, więc pamiętaj, które są twoje!</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Rusz dowolną wiedźmą</translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. She doesn&apos;t have to be yours. Move a rival&apos;s witch past her cliff, and she has to go all the way round again. You can&apos;t skip your turn.</source>
        <translation>Gdy wszystkie twoje wiedźmy tańczą, rzuć kostką i przesuń dowolną wiedźmę, swoją lub cudzą, zgodnie z ruchem wskazówek zegara. Jeśli wiedźma rywala minie swoją skałę, musi zrobić całe kółko od nowa. Tury nie wolno opuścić.</translation>
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she belongs to another player, she goes to that player&apos;s cliff instead. Your gift could win that player the game!</source>
        <translation>Jeśli po twoim rzucie wiedźma minęłaby brązową strzałkę przy twojej skale, możesz nią odlecieć. Wtedy pokazuje kolor. Jeśli jest cudza, trafia na skałę właściciela. Taki prezent może dać mu wygraną!</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch&apos;s colour instead of moving. The other players see which witch you pick, but not her colour.</source>
        <translation>Po szóstce możesz zamiast ruchu podejrzeć kolor wiedźmy. Inni widzą, którą wybierasz, ale nie widzą koloru.</translation>
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation>Odlot w drużynie</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Warto wiedzieć</translation>
    </message>
    <message>
        <source>• A witch can&apos;t take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation>• Wiedźma nie może odlecieć w ruchu, w którym wchodzi.
• Nigdy nie musisz odlatywać.
• Podglądać możesz dopiero, gdy wprowadzisz wszystkie swoje wiedźmy.
• Ty wybierasz, w którym kolorze wchodzi niczyja wiedźma.</translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation>
            <numerusform>Noc trwa %n krok.</numerusform>
            <numerusform>Noc trwa %n kroki.</numerusform>
            <numerusform>Noc trwa %n kroków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>Każdy kolor ma %n wiedźmę.</numerusform>
            <numerusform>Każdy kolor ma %n wiedźmy.</numerusform>
            <numerusform>Każdy kolor ma %n wiedźm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. Don&apos;t move her past her cliff! Here&apos;s a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation>Gdy wszystkie twoje wiedźmy tańczą, rzuć kostką i przesuń dowolną wiedźmę zgodnie z ruchem wskazówek zegara. Uważaj, żeby nie minęła swojej skały! Jest też skrót: zepchnij wiedźmę, która dopiero weszła, a cofnie się w stronę swojej skały.</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation>Po szóstce możesz zamiast ruchu podejrzeć wiedźmę. Wszyscy widzą jej kolor.</translation>
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation>Wprowadź wiedźmy</translation>
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Start counting on the space at your coloured arrow. A 6 doesn&apos;t give you another roll.</source>
        <translation>Rzuć kostką. Jeśli twoje wiedźmy czekają, musisz jedną wprowadzić. Pole przy strzałce w twoim kolorze liczy się jako 1. Szóstka nie daje drugiego rzutu.</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Spychanie</translation>
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she keeps going back 7 spaces until she lands on a free space.</source>
        <translation>Stań na polu innej wiedźmy, żeby ją zepchnąć. Pokaże wszystkim kolor i cofnie się o 7 pól. Jeśli tam też ktoś stoi, cofa się o kolejne 7, aż znajdzie wolne pole.</translation>
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn&apos;t in the printed rules.</source>
        <translation>Doprowadźcie wszystkie wiedźmy do domu przed świtem, a wygracie razem. Każda tura przybliża świt o krok. W ostatnim kroku też można wygrać. Tego wariantu nie ma w drukowanej instrukcji.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation>Przed świtem</translation>
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she&apos;s home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation>Każdy może odlecieć z każdej skały, do której dotrze. Jeśli wiedźma pasuje do skały, jest w domu. Jeśli nie, pokazuje kolor i cofa się o 7 pól. A świt przybliża się o 3 dodatkowe kroki.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. When one of these witches is on a shield, only the little one can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation>Wiedźmy malucha nie noszą masek. Gdy taka wiedźma stoi na tarczy, może ją przesunąć tylko maluch. Nadal można ją zepchnąć. Odlatywać można dopiero, gdy każdy rozegra dwie tury.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Maluch</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation>Dochodzą niczyje wiedźmy: po dwie w dwóch kolorach. Po szóstce musisz jedną wprowadzić, jeśli jakaś czeka. Możesz odlatywać ze swojej lub niczyjej skały. Jeśli wiedźma pasuje do skały, liczy się dla ciebie. Jeśli nie, dla rywala.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Dwóch graczy</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>Żeby wygrać, doprowadź do domu %n wiedźmę.</numerusform>
            <numerusform>Żeby wygrać, doprowadź do domu %n wiedźmy.</numerusform>
            <numerusform>Żeby wygrać, doprowadź do domu %n wiedźm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation>Niczyje kolory: {colours}</translation>
    </message>
    <message>
        <source>You can&apos;t see the computer&apos;s moves in the fog. Watch the die!</source>
        <translation>We mgle nie widać ruchów komputera. Patrz na kostkę!</translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>Masz %n ściągę, która pokazuje twoje wiedźmy. Jej użycie nie kosztuje tury.</numerusform>
            <numerusform>Masz %n ściągi, które pokazują twoje wiedźmy. Ich użycie nie kosztuje tury.</numerusform>
            <numerusform>Masz %n ściąg, które pokazują twoje wiedźmy. Ich użycie nie kosztuje tury.</numerusform>
        </translation>
    </message>
    <message>
        <source>These witches wear no masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation>Bez masek: {colours}</translation>
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation>Czy to twoja wiedźma?</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Zobacz jej kolor</translation>
    </message>
    <message>
        <source>Press and hold to see the witch&apos;s colour.</source>
        <translation>Przytrzymaj, żeby zobaczyć jej kolor.</translation>
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation>Te wiedźmy są twoje!</translation>
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation>Żadna z tych wiedźm nie jest twoja.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>Które wiedźmy są twoje?</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Łatwiej pamiętać</translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>%n ściąga</numerusform>
            <numerusform>%n ściągi</numerusform>
            <numerusform>%n ściąg</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player&apos;s witches always show their colour.</extracomment>
        <translation>Bez masek</translation>
    </message>
    <message>
        <source>A reminder shows which witches are yours. If your witches wear no masks, everybody can see their colour.</source>
        <translation>Ściąga pokazuje, które wiedźmy są twoje. Bez masek wszyscy widzą ich kolor.</translation>
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation>Doprowadź swoje wiedźmy do domu.</translation>
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation>Razem doprowadźcie wiedźmy do domu.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Podpowiedź wskazuje wiedźmę i wyjaśnia dlaczego.</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Kto zaczyna?</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>W pojedynkę grasz trzema kolorami.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Wygrywacie albo przegrywacie razem.</translation>
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks. Nobody else can move those witches off the shields.</source>
        <translation>Ułatwienie ({names}): wiedźmy nie noszą masek, a inni nie mogą ich przesuwać z tarcz.</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation>Przy dwóch graczach cztery niczyje wiedźmy robią zamieszanie.</translation>
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation>{name} wybiera niczyj kolor</translation>
    </message>
    <message>
        <source>Two witches of this colour join in. They don&apos;t belong to anybody.</source>
        <translation>Dołączą dwie wiedźmy w tym kolorze. Nie należą do nikogo.</translation>
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation>Ups! {name} dostaje prezent!</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>Ups! Nie ta skała!</translation>
    </message>
    <message>
        <source>A neutral witch</source>
        <translation>Niczyja wiedźma</translation>
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation>Ma ją {name}</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation>Pole {number}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation>puste</translation>
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one&apos;s witch is safe.</extracomment>
        <translation>tarcza</translation>
    </message>
    <message>
        <source>The sun is up.</source>
        <translation>Wzeszło słońce.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>%n krok do świtu.</numerusform>
            <numerusform>%n kroki do świtu.</numerusform>
            <numerusform>%n kroków do świtu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>%n wiedźma nie zdążyła do domu.</numerusform>
            <numerusform>%n wiedźmy nie zdążyły do domu.</numerusform>
            <numerusform>%n wiedźm nie zdążyło do domu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>Słońce wzeszło za wcześnie.</translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>Udało się w ostatniej chwili!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>Udało się %n krok przed świtem.</numerusform>
            <numerusform>Udało się %n kroki przed świtem.</numerusform>
            <numerusform>Udało się %n kroków przed świtem.</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>Wszystkie w domu przed świtem!</translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>Czeka %n wiedźma.</numerusform>
            <numerusform>Czekają %n wiedźmy.</numerusform>
            <numerusform>Czeka %n wiedźm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation>Doprowadźcie każdą wiedźmę do jej skały przed świtem.</translation>
    </message>
    <message>
        <source>Talk about which witch is which! Taking off at the wrong cliff brings dawn 3 extra steps closer.</source>
        <translation>Ustalajcie razem, która wiedźma jest która! Odlot ze złej skały przybliża świt o 3 dodatkowe kroki.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>Doprowadź %n wiedźmę do skały ze swoim symbolem. Pamiętaj, która jest twoja!</numerusform>
            <numerusform>Doprowadź %n wiedźmy do skały ze swoim symbolem. Pamiętaj, które są twoje!</numerusform>
            <numerusform>Doprowadź %n wiedźm do skały ze swoim symbolem. Pamiętaj, które są twoje!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation>Niczyja wiedźma liczy się dla ciebie, jeśli odlecisz nią z jej skały.</translation>
    </message>
    <message>
        <source>Only a little one can move their own witch off a shield.</source>
        <translation>Tylko maluch może ruszyć swoją wiedźmę z tarczy.</translation>
    </message>
    <message>
        <source>You can move any witch. If you roll a 6, you can peek instead.</source>
        <translation>Możesz przesunąć dowolną wiedźmę. Po szóstce możesz zamiast tego którąś podejrzeć.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} rzuca kostką…</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name} odlatuje!</translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Zepchnięta! Wiedźma cofa się o %n pole.</numerusform>
            <numerusform>Zepchnięta! Wiedźma cofa się o %n pola.</numerusform>
            <numerusform>Zepchnięta! Wiedźma cofa się o %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation>Świt coraz bliżej!</translation>
    </message>
    <message>
        <source>Everybody, have a good look at the witches!</source>
        <translation>Przyjrzyjcie się dobrze!</translation>
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation>Ups, nie ta wiedźma! Dostaje ją {name}.</translation>
    </message>
    <message>
        <source>She&apos;s home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation>Jest w domu!</translation>
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation>Wiedźma wchodzi i staje na polu {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation>{name} przesuwa wiedźmę z pola {start} na pole {to}.</translation>
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation>Wiedźma, która tam stała, zostaje zepchnięta na pole {to}.</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation>Nie ta skała! Wiedźma z pola {start} cofa się na pole {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation>Wiedźma z pola {start} odlatuje.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation>{name} podgląda wiedźmę na polu {at}.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>%n turę temu ta wiedźma okazała się niebieska.</numerusform>
            <numerusform>%n tury temu ta wiedźma okazała się niebieska.</numerusform>
            <numerusform>%n tur temu ta wiedźma okazała się niebieska.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>%n turę temu ta wiedźma okazała się błękitna.</numerusform>
            <numerusform>%n tury temu ta wiedźma okazała się błękitna.</numerusform>
            <numerusform>%n tur temu ta wiedźma okazała się błękitna.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>%n turę temu ta wiedźma okazała się czerwona.</numerusform>
            <numerusform>%n tury temu ta wiedźma okazała się czerwona.</numerusform>
            <numerusform>%n tur temu ta wiedźma okazała się czerwona.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>%n turę temu ta wiedźma okazała się zielona.</numerusform>
            <numerusform>%n tury temu ta wiedźma okazała się zielona.</numerusform>
            <numerusform>%n tur temu ta wiedźma okazała się zielona.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>%n turę temu ta wiedźma okazała się żółta.</numerusform>
            <numerusform>%n tury temu ta wiedźma okazała się żółta.</numerusform>
            <numerusform>%n tur temu ta wiedźma okazała się żółta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>%n turę temu ta wiedźma okazała się różowa.</numerusform>
            <numerusform>%n tury temu ta wiedźma okazała się różowa.</numerusform>
            <numerusform>%n tur temu ta wiedźma okazała się różowa.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Kolor tej wiedźmy nie pasował do skały.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Jedna z wiedźm mogła już odlecieć, a to dałoby wygraną.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Jedna z wiedźm mogła już odlecieć.</translation>
    </message>
    <message>
        <source>This witch went past her cliff, and had to go all the way round again.</source>
        <translation>Ta wiedźma minęła swoją skałę i musiała zrobić całe kółko.</translation>
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped that rival.</source>
        <translation>Rywal był o włos od wygranej. Inny ruch by go zatrzymał.</translation>
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation>Po tym ruchu rywalowi wystarczał jeden rzut do odlotu.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Ten ruch zepchnął twoją własną wiedźmę.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Ten ruch zepchnął wiedźmę dalej od jej skały.</translation>
    </message>
    <message>
        <source>A different move would have sent a rival&apos;s witch a long way back.</source>
        <translation>Inny ruch odesłałby wiedźmę rywala daleko w tył.</translation>
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation>Można było zepchnąć wiedźmę blisko jej skały.</translation>
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation>Po innym ruchu wiedźma stanęłaby blisko swojej skały.</translation>
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation>Ten ruch bardziej pomógł rywalowi niż tobie.</translation>
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation>Po innym ruchu wiedźmy szybciej trafiłyby do domu.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>Właściwa wiedźma na właściwej skale.</translation>
    </message>
    <message>
        <source>This move stops a rival who was about to win.</source>
        <translation>Ten ruch zatrzymuje rywala tuż przed wygraną.</translation>
    </message>
    <message>
        <source>This move sends a rival&apos;s witch a long way back.</source>
        <translation>Ten ruch odsyła wiedźmę rywala daleko w tył.</translation>
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation>Zepchnięta wiedźma staje blisko swojej skały.</translation>
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation>Teraz tej wiedźmie wystarczy jeden rzut do skały.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>Właśnie tę wiedźmę warto przesunąć ku jej skale.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation>Hu-hu! Grasz żółtymi. Żeby wygrać, doprowadź dwie wiedźmy do skały z żółtymi gwiazdkami.</translation>
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation>Naciśnij kostkę, żeby rzucić. Twoja pierwsza wiedźma wskoczy do tańca.</translation>
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation>Teraz gra {rival}. Wchodzi różowa wiedźma.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one&apos;s yours. Keep an eye on her.</source>
        <translation>Wszystkie wiedźmy wyglądają tak samo! Ta jest twoja. Miej ją na oku.</translation>
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in before you can move any.</source>
        <translation>Rzuć jeszcze raz. Zanim zaczniesz przesuwać wiedźmy, musisz wprowadzić wszystkie swoje.</translation>
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation>Obie twoje wiedźmy tańczą. Teraz zaczyna się zabawa. Rzuć kostką!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She&apos;ll land right on another witch.</source>
        <translation>Czwórka! Naciśnij swoją wiedźmę. Wskoczy prosto na inną.</translation>
    </message>
    <message>
        <source>That witch wouldn&apos;t shove anybody. Press the witch at the big arrow!</source>
        <translation>Ta wiedźma nikogo nie zepchnie. Naciśnij tę przy dużej strzałce!</translation>
    </message>
    <message>
        <source>That&apos;s a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation>Tak się spycha! Zepchnięta wiedźma pokazuje kolor i cofa się o 7 pól.</translation>
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don&apos;t belong to anybody.</source>
        <translation>W grze dla dwóch graczy tańczą też niczyje wiedźmy. Nie należą do nikogo.</translation>
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation>Gdy ktoś wyrzuci szóstkę, wchodzi niczyja wiedźma. Patrz!</translation>
    </message>
    <message>
        <source>It&apos;s your turn. Roll the die!</source>
        <translation>Teraz ty. Rzuć kostką!</translation>
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation>Szóstka! Naciśnij błękitny dywanik, żeby wprowadzić niczyją wiedźmę.</translation>
    </message>
    <message>
        <source>In a real game, you can pick either neutral colour. This time, press the light blue rug.</source>
        <translation>W prawdziwej grze możesz wybrać dowolny z dwóch niczyich kolorów. Teraz naciśnij błękitny dywanik.</translation>
    </message>
    <message>
        <source>Round and round the witches go. Let&apos;s skip ahead a few turns…</source>
        <translation>I tak w kółko, i w kółko. Przeskoczmy kilka tur…</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation>Ojej, które wiedźmy są teraz twoje? Rzuć kostką. Oby wypadła szóstka!</translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Szóstka pozwala podglądać! Naciśnij przycisk z okiem, a potem wiedźmę przy dużej strzałce.</translation>
    </message>
    <message>
        <source>Who&apos;s that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Kto to stoi koło twojej skały? Naciśnij przycisk z okiem, a potem wiedźmę przy dużej strzałce.</translation>
    </message>
    <message>
        <source>That witch is yours! And only you saw her colour. Shh…</source>
        <translation>Jest twoja! I tylko ty znasz jej kolor. Ciii…</translation>
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation>Twoja wiedźma ma 3 pola do twojej skały. Wyrzuć 3 lub więcej!</translation>
    </message>
    <message>
        <source>You rolled enough to take off! Press your witch. Then press your cliff.</source>
        <translation>Wystarczy, żeby odlecieć! Naciśnij swoją wiedźmę, a potem swoją skałę.</translation>
    </message>
    <message>
        <source>Don&apos;t miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation>Nie przegap okazji! Naciśnij wiedźmę przy dużej strzałce, a potem swoją skałę.</translation>
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation>Jedna wiedźma jest w domu! Teraz {rival} odlatuje niczyją wiedźmą z czerwonej skały.</translation>
    </message>
    <message>
        <source>That witch was red, like the cliff, so she counts for {rival}. You can take off with neutral witches too!</source>
        <translation>Czerwona wiedźma odleciała z czerwonej skały, więc dostaje ją {rival}. Ty też tak możesz!</translation>
    </message>
    <message>
        <source>This is a pink witch, and she&apos;s nearly at the pink cliff. Time for a trick!</source>
        <translation>To różowa wiedźma i jest tuż przy różowej skale. Czas na psikusa!</translation>
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation>Możesz przesuwać każdą wiedźmę, nie tylko swoją. Rzuć kostką!</translation>
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation>Piątka! {rival} chce odlecieć. Którą wiedźmę przesunąć, żeby w tym przeszkodzić?</translation>
    </message>
    <message>
        <source>That move won&apos;t stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation>Po tym ruchu {rival} i tak odleci. Przesuń różową wiedźmę za jej skałę!</translation>
    </message>
    <message>
        <source>Hee-hee! Now the pink witch has to dance all the way round again.</source>
        <translation>Hi, hi! Teraz różowa wiedźma musi przetańczyć całe kółko od nowa.</translation>
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation>{rival} ma mętlik w głowie i myśli, że ta wiedźma też jest różowa. Czy na pewno?</translation>
    </message>
    <message>
        <source>{rival} takes off with that witch…</source>
        <translation>{rival} odlatuje tą wiedźmą…</translation>
    </message>
    <message>
        <source>Wrong witch! You get her as a gift. With three or more players, her owner would get her.</source>
        <translation>Nie ta wiedźma! Dostajesz ją w prezencie. Gdyby graczy było więcej, trafiłaby do swojego właściciela.</translation>
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation>Wejście do tańca</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Spychanie</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Niczyje wiedźmy</translation>
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Podglądanie</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Odlot</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>Psikus</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>Nie ta wiedźma</translation>
    </message>
    <message>
        <source>Both your witches are home. You&apos;re ready for a real game!</source>
        <translation>Obie twoje wiedźmy są w domu. Czas na prawdziwą grę!</translation>
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Pilnuj swojej wiedźmy!</translation>
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wchodzi niczyja wiedźma.</translation>
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Zepchnięta!</translation>
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Odlatuje!</translation>
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Tylko ty możesz ruszyć swoje wiedźmy z tarcz.</translation>
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij kostkę.</translation>
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij {button}, żeby rzucić.</translation>
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, rzucaj!</translation>
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij świecący dywanik, a wejdzie wiedźma.</translation>
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wprowadź wiedźmę.</translation>
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij wiedźmę, żeby ją przesunąć.</translation>
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wybierz wiedźmę i naciśnij {button}.</translation>
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wybierz wiedźmę.</translation>
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Przesuń wiedźmę albo naciśnij oko i podejrzyj.</translation>
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Przesuń wiedźmę albo naciśnij {button} i podejrzyj.</translation>
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Przesuń lub podejrzyj wiedźmę.</translation>
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij skałę, żeby odlecieć, albo świecące pole, żeby iść dalej.</translation>
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wybierz skałę lub świecące pole i naciśnij {button}.</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Dziewczynka</translation>
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Chłopiec</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Wiedźma</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Czarodziej</translation>
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Babcia</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Drwal</translation>
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Wróżka</translation>
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Elf</translation>
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Królowa</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Rycerz</translation>
    </message>
    <message>
        <source>Pirate</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Pirat</translation>
    </message>
    <message>
        <source>Gnome</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Krasnal</translation>
    </message>
    <message>
        <source>Ghost</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Duszek</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Dynia</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Smok</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Jeż</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Troll</translation>
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Chochlik</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Jednorożec</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Księżyc</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Gertie</source>
        <extracomment>A goose, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Gienia</translation>
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o&apos;-the-wisp. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Ognik</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Liczysia</translation>
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Kopuś</translation>
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Szeptek</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Walpurga</translation>
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Huhu</translation>
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Kleks</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Rudek</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Plumka</translation>
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Smoluś</translation>
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Furkot</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn&apos;t exist.</source>
        <translation>Ten plik nie istnieje.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>To folder lub urządzenie, a nie plik.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {cause}.</source>
        <translation>Nie można odczytać pliku: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>Plik ma więcej niż {megabytes} MB.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation>Plik {file} był uszkodzony, więc użyto kopii zapasowej. Uszkodzony plik zachowano jako {kept}.</translation>
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation>Brakowało pliku {file}, więc użyto kopii zapasowej.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file&apos;s name, and a sentence about what is wrong with it.</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won&apos;t be saved.</source>
        <translation>{file}: {cause} Plik pozostaje nietknięty, a zmiany nie będą zapisywane.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}</source>
        <translation>Plik {file} jest uszkodzony i nie ma kopii zapasowej. Zachowano go jako {kept}. {cause}</translation>
    </message>
    <message>
        <source>The list of players in this file can&apos;t be read.</source>
        <translation>Nie można odczytać listy graczy z tego pliku.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation>Plik {file} zaginął lub był uszkodzony, więc użyto kopii zapasowej.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation>Plik {file} jest uszkodzony i nie ma kopii zapasowej. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Nie można teraz odczytać graczy z pliku {file}: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Nie można teraz zapisać zmian graczy i gwiazdek: {cause}.</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Gracze są zapisani, ale nie można teraz zrobić kopii zapasowej: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation>Brakuje pliku {file} i jego kopii zapasowej. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation>Odtwarzam graczy i wygrane z zapisanych gier.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>inny program używa tego pliku</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>dysk jest pełny</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>This isn&apos;t Unicode text. If it&apos;s a game, save it as UTF-8.</source>
        <translation>To nie jest tekst Unicode. Jeśli to gra, zapisz ją jako UTF-8.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>Błąd JSON w wierszu {line}, kolumnie {column}.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>Plik urywa się w wierszu {line}.</translation>
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>JSON ma ponad %n poziom zagnieżdżenia.</numerusform>
            <numerusform>JSON ma ponad %n poziomy zagnieżdżenia.</numerusform>
            <numerusform>JSON ma ponad %n poziomów zagnieżdżenia.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>Plik zawiera za dużo wartości lub za dużo tekstu.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; appears twice in one object.</source>
        <translation>Klucz &quot;{key}&quot; występuje dwa razy w jednym obiekcie.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>Liczba ma za dużo cyfr.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; isn&apos;t a usable number.</source>
        <translation>&quot;{field}&quot; nie jest poprawną liczbą.</translation>
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation>Tekst zawiera uszkodzony znak Unicode.</translation>
    </message>
    <message>
        <source>The file doesn&apos;t hold a JSON object.</source>
        <translation>Plik nie zawiera obiektu JSON.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation>ruch {number}: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep &quot;options&quot;, which is the name of a field.</extracomment>
        <translation>options: {cause}</translation>
    </message>
    <message>
        <source>The value must be one of these: {expected}.</source>
        <translation>Dozwolone wartości: {expected}.</translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>Zapis ma ponad %n ruch.</numerusform>
            <numerusform>Zapis ma ponad %n ruchy.</numerusform>
            <numerusform>Zapis ma ponad %n ruchów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>Brakuje &quot;rest&quot; w więcej niż %n ruchu.</numerusform>
            <numerusform>Brakuje &quot;rest&quot; w więcej niż %n ruchach.</numerusform>
            <numerusform>Brakuje &quot;rest&quot; w więcej niż %n ruchach.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s longer than a saved game can be.</source>
        <translation>Zapisana gra nie może być aż tak długa.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>Plik ma format {format} i wymaga nowszej wersji aplikacji.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>Brakuje &quot;{field}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; can&apos;t be {value}. {expected}</source>
        <translation>&quot;{field}&quot; nie może mieć wartości {value}. {expected}</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>Wartość &quot;{field}&quot; jest za długa.</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation>Tu musi być obiekt w nawiasach klamrowych, a nie {value}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller&apos;s main button does.</extracomment>
        <translation>Wybierz</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ</translation>
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller&apos;s keyboard.</extracomment>
        <translation>Duże</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation>Wył.</translation>
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation>Pad się rozłączył. Podłącz go ponownie albo graj bez niego.</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation>{name}: {news}</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is low. Charge it, or use another controller.</source>
        <translation>Pad ma słabą baterię. Naładuj go albo weź inny.</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Powiedz jeszcze raz</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Pad jest podłączony.</translation>
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller&apos;s sticks.</extracomment>
        <translation>Czułość gałek</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Zamień gałki</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller&apos;s vibration.</extracomment>
        <translation>Wibracje</translation>
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation>Zamień przyciski „Wybierz” i „Wróć”</translation>
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation>Pady</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} ma pada</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Dodaj komputer</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Przesuń</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Obróć</translation>
    </message>
    <message>
        <source>Lower</source>
        <extracomment>What the trigger does with the magnet.</extracomment>
        <translation>Opuść</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>Lets go of the magnet.</extracomment>
        <translation>Połóż</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>Takes the magnet up again.</extracomment>
        <translation>Unieś</translation>
    </message>
    <message>
        <source>Next button</source>
        <extracomment>What a controller&apos;s button does: it moves the focus on.</extracomment>
        <translation>Następny przycisk</translation>
    </message>
    <message>
        <source>Only {name} can press that button.</source>
        <translation>Tylko {name} może to nacisnąć.</translation>
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation>Teraz gra {name}.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation>Przeskocz</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller&apos;s stick points at a witch.</extracomment>
        <translation>Wskaż</translation>
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller&apos;s button, such as &quot;A&quot; or &quot;the top button&quot;.</extracomment>
        <translation>Naciśnij {button}.</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>krzyżyk</translation>
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>kółko</translation>
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>kwadrat</translation>
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>trójkąt</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>dolny przycisk</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>prawy przycisk</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>lewy przycisk</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>górny przycisk</translation>
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation>{name}, weź pada. Cztery szybkie wibracje to „tak”.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation>Dwie wolne wibracje to „nie”.</translation>
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation>Szybkie wibracje to „tak”.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Poczuj jeszcze raz</translation>
    </message>
    <message>
        <source>Show me instead</source>
        <translation>Wolę zobaczyć</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation>Nowsze</translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation>Starsze</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{number} z {count}</translation>
    </message>
    <message>
        <source>No games yet. Play one, and you&apos;ll find it here.</source>
        <translation>Nie ma jeszcze gier. Zagraj, a twoja gra się tu pojawi.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Wybierz grę</translation>
    </message>
    <message>
        <source>The game couldn&apos;t be deleted: {cause}.</source>
        <translation>Nie udało się usunąć gry: {cause}.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Otwórz plik…</translation>
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family&apos;s saved games.</extracomment>
        <translation>Nasze gry</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened.</source>
        <translation>Nie można otworzyć tej gry.</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Delete this game for good? It won&apos;t count in the stats any more.</source>
        <translation>Usunąć tę grę na zawsze? Zniknie też ze statystyk.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Zapisz kopię…</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count in the stats.</source>
        <translation>Ta gra nie liczy się do statystyk.</translation>
    </message>
    <message>
        <source>{name} plays next</source>
        <translation>Teraz gra {name}</translation>
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation>Gra solo</translation>
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation>Wygrane: {won} z {played}</translation>
    </message>
    <message>
        <source>Loading your games…</source>
        <translation>Wczytuję wasze gry…</translation>
    </message>
    <message>
        <source>Only people</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation>Tylko ludzie</translation>
    </message>
    <message>
        <source>Wins by opponent</source>
        <translation>Wygrane według rywala</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>{won} z {played}</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Dzisiaj</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Wczoraj</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Continue</source>
        <extracomment>Goes on with a saved game.</extracomment>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Kto wygrał?</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation>Graj dalej w {game}</translation>
    </message>
    <message>
        <source>Game progress</source>
        <extracomment>A bar that shows how far a saved game has got.</extracomment>
        <translation>Postęp gry</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation>Czytaj na głos</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch.</extracomment>
        <translation>Muzyka</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The app&apos;s name. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the app.</extracomment>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation>Rodzina</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation>Pełny ekran</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation>
            <numerusform>%n gracz</numerusform>
            <numerusform>%n graczy</numerusform>
            <numerusform>%n graczy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation>
            <numerusform>{fewest}–%n graczy</numerusform>
            <numerusform>{fewest}–%n graczy</numerusform>
            <numerusform>{fewest}–%n graczy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won&apos;t earn any stars if somebody else takes over.</source>
        <translation>Jeśli ktoś cię zastąpi, nie zdobędziesz gwiazdek.</translation>
    </message>
    <message>
        <source>You won&apos;t earn any stars if you take a move back.</source>
        <translation>Jeśli cofniesz ruch, nie zdobędziesz gwiazdek.</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>W tej grze podpowiedź kosztuje gwiazdkę.</translation>
    </message>
    <message>
        <source>See your new avatar</source>
        <translation>Zobacz nowy awatar</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>Sztuczka: {idea}</translation>
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle&apos;s first star.</extracomment>
        <translation>Rozwiąż zagadkę</translation>
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation>Rozwiąż za pierwszym razem, bez podpowiedzi</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>Jutro powalcz o ostatnią gwiazdkę!</translation>
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation>Rozwiązanie</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Rozwiązanie (za gwiazdkę)</translation>
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation>Kolejna podpowiedź</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Podpowiedź (za gwiazdkę)</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>Patrz na strzałkę!</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation>Twoje gwiazdki są zapisane. Nie ma pośpiechu.</translation>
    </message>
    <message>
        <source>That&apos;s how it&apos;s done. Now you try!</source>
        <translation>Tak to się robi. Teraz ty!</translation>
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation>Teraz ja</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Nie tym razem.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation>Zagadki dnia</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>Dziś jeszcze %n</numerusform>
            <numerusform>Dziś jeszcze %n</numerusform>
            <numerusform>Dziś jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today&apos;s puzzles are solved.</extracomment>
        <translation>Gotowe!</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation>Wyprawa</translation>
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>Naklejki</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today&apos;s puzzles.</extracomment>
        <translation>Dzisiaj</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation>Rozwiązane: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Twój rywal: {name}</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>Of a puzzle that is not open yet.</extracomment>
        <translation>Zamknięte</translation>
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation>Najpierw rozwiąż jedną z otwartych zagadek.</translation>
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation>Najpierw wróć i zagraj z poprzednim rywalem.</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation>Zmień gracza</translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>Uzbieraj %n gwiazdkę na nowy awatar!</numerusform>
            <numerusform>Uzbieraj %n gwiazdki na nowy awatar!</numerusform>
            <numerusform>Uzbieraj %n gwiazdek na nowy awatar!</numerusform>
        </translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation>Pomiń</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>To nagroda za %n gwiazdkę.</numerusform>
            <numerusform>To nagroda za %n gwiazdki.</numerusform>
            <numerusform>To nagroda za %n gwiazdek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation>Biorę!</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>Pasuje do ciebie!</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation>Jasne</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>You solved all three puzzles! Here&apos;s your sticker.</source>
        <translation>Wszystkie trzy rozwiązane! Oto twoja naklejka.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation>Rozwiąż trzy zagadki dnia, a dostaniesz naklejkę.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>%n naklejka</numerusform>
            <numerusform>%n naklejki</numerusform>
            <numerusform>%n naklejek</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival&apos;s.</extracomment>
        <translation>Pokonaj rywala: {name}</translation>
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation>Bez podpowiedzi</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Nowy awatar: {avatar}</translation>
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
        <translation>Wioska</translation>
    </message>
    <message>
        <source>The misty marsh</source>
        <translation>Mgliste bagna</translation>
    </message>
    <message>
        <source>The deep forest</source>
        <translation>Gęsty las</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <translation>Kopalnia srebra</translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>Szepczące turnie</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation>Łysa Góra</translation>
    </message>
    <message>
        <source>Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.</source>
        <translation>Kładziesz magnesy na zmianę z Gienią. Gdy się zlepią, zabierasz je. Wygrywa ten, kto pierwszy położy wszystkie.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>Gę, gę! Jestem Gienia. U nas wiąże się pętle w śmieszne kształty. Rozwiąż nasze zagadki, a potem zagraj ze mną!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>Nie tak prędko, złotko! Nikt nie wyjdzie z wioski bez partyjki. Specjalnie zawiązałam pętlę.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation>A to dopiero! Ograna we własnej grze!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>Gę, gę! Sześćdziesiąt lat wprawy, złotko.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>No, leć i nie zamocz nóg. I nie ufaj światełkom na bagnach!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with the wrong witch, Wisp scores. In fog, watch the die!</source>
        <translation>Doprowadź wiedźmy do domu przed Ognikiem. Jeśli odleci nie ta wiedźma, liczy się dla niego. We mgle patrz na kostkę!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>Hi, hi! Jestem Ognik, a to moja mgła. Nie widać w niej wiedźm. Ale można liczyć!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>Masz mnie! Zatańczmy. Przy każdym moim ruchu nadciąga mgła.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>Och! Moja mgła cię nie zmyliła.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>Hi, hi! Zgubiłem cię we mgle!</translation>
    </message>
    <message>
        <source>Follow my light. No tricks this time! The forest is just ahead.</source>
        <translation>Idź za moim światełkiem, tym razem bez psot. Las jest tuż-tuż.</translation>
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation>Trafny strzał daje ci 5 punktów. Stary Baraz dostaje punkty, gdy ktoś spudłuje lub karta dotrze do Startu.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Jesteś gościem numer 412. Ja jestem Liczysia. Nauczyłam nasz kocioł liczyć, więc każdy trop ma tu liczbę.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who finds the secret witches first.</source>
        <translation>Policzyłam twoje gwiazdki i wszystko się zgadza. Zobaczmy, kto pierwszy znajdzie tajne wiedźmy.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>Sprawdziłam trzy razy. Naprawdę wygrywasz.</translation>
    </message>
    <message>
        <source>One win for me, none for you. Count again!</source>
        <translation>Jeden zero dla mnie. Licz od nowa!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>Do kopalni jest 2000 kroków. Trzymaj mocno wszystko, co z żelaza!</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. Place your giant magnet early, while there&apos;s still room!</source>
        <translation>Połóż wszystkie magnesy, zanim zrobi to rywal. Olbrzyma połóż wcześnie, póki jest miejsce!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>Uwaga na głowę! Jestem Kopuś. Wykopałem tu magnesy olbrzymy. Przyciągają z bardzo, bardzo daleka.</translation>
    </message>
    <message>
        <source>A giant magnet for you, and one for me. Don&apos;t save yours for last!</source>
        <translation>Olbrzym dla ciebie, olbrzym dla mnie. Ja bym go nie zostawiał na koniec!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>A niech mnie żwir zasypie! Masz łapy górnika.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant magnet.</source>
        <translation>Pstryk! Nigdy nie odwracaj się plecami do olbrzyma.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Hop na drabinę! Na turniach mów cicho. Tam zawsze ktoś słucha.</translation>
    </message>
    <message>
        <source>Land on Start to ask about a witch. If Hush asks a question but doesn&apos;t guess, that&apos;s a clue.</source>
        <translation>Stań kartą na Starcie, żeby zapytać o wiedźmę. Jeśli Szeptek pyta, a potem nie zgaduje, to też jest trop.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Ciii. Jestem Szeptek. Tu, w górach, pytamy kocioł szeptem. Ale nawet szept coś zdradza.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Poszukajmy wiedźm. Gdy szepczę, nie słyszysz odpowiedzi. Ale patrz, co zrobię potem.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>MEEE! Przepraszam. Jeszcze nikt mnie nie przejrzał.</translation>
    </message>
    <message>
        <source>Shh. I knew the secret witches three cards ago.</source>
        <translation>Ciii. Znałem tajne wiedźmy już trzy karty temu.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Jeden sekret zdradzę ci za darmo. Szczyt jest tuż za tym głazem.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember which witches belong to Walpurga, and move them past her cliff.</source>
        <translation>Doprowadź wiedźmy do domu przed Walpurgą. Zapamiętaj też jej wiedźmy i przesuwaj je tak, żeby minęły jej skałę.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>Taki kawał drogi pieszo? Jestem Walpurga, królowa tańca. Tu, na górze, nie możesz dać rywalowi wygrać.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Jeden taniec, skarbie, i złota miotła jest twoja. Ale czy zdołasz mnie powstrzymać?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>Pokonana, po trzystu latach! Co za noc!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Pięknie tańczysz, skarbie. Wróć na rewanż, kiedy tylko zechcesz.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Inni tu przylecieli. A ty masz za sobą wspinaczkę i taniec ze mną. Złota miotła jest twoja!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>Dziś noc Walpurgii! Wszystkie wiedźmy lecą na wielki taniec na Łysej Górze.</translation>
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation>Ale nie ty, {name}. Twoja miotła się złamała! Na szczęście sowa ma pomysł.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Na tego, kto wejdzie na szczyt pieszo, czeka złota miotła. W drogę!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>A kto dziś prowadzi taniec? {name} na złotej miotle!</translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>Udało się! Masz %n gwiazdkę za tę zagadkę.</numerusform>
            <numerusform>Udało się! Masz %n gwiazdki za tę zagadkę.</numerusform>
            <numerusform>Udało się! Masz %n gwiazdek za tę zagadkę.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>Najpierw rozwiąż jeszcze %n zagadkę.</numerusform>
            <numerusform>Najpierw rozwiąż jeszcze %n zagadki.</numerusform>
            <numerusform>Najpierw rozwiąż jeszcze %n zagadek.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can try for the other stars tomorrow!</source>
        <translation>O pozostałe gwiazdki możesz powalczyć jutro!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>W każdej grze</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation>Strzałki, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>Przejdź do następnej opcji</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation>Spacja, Enter</translation>
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation>Wybierz opcję lub pomiń animację</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation>Wróć lub włącz pauzę</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation>Shift + strzałki</translation>
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation>Przejrzyj całą planszę</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Trąć zabawkę na planszy</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app&apos;s menus.</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation>Klawiatura</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation>Przesuń magnes (z Shiftem wolniej)</translation>
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation>Q (lub A) i E</translation>
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation>Obróć magnes</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Odwróć magnes</translation>
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation>Przytrzymaj, by opuścić magnes, i puść, by go położyć</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation>Od razu połóż magnes</translation>
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation>Unieś magnes z powrotem</translation>
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation>Wybierz magnes innej wielkości</translation>
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation>Przełącz między pętlą a magnesem</translation>
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation>Posłuchaj, gdzie jest magnes (czytniki ekranu)</translation>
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
        <translation>Podczas lekcji nie można zmieniać graczy.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Wyjdź z lekcji</translation>
    </message>
    <message>
        <source>If you leave, you&apos;ll start the lesson again next time.</source>
        <translation>Jeśli wyjdziesz, następnym razem zaczniesz lekcję od nowa.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Zagraj naprawdę</translation>
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Część {number} z {count}</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Pokaż, jak grać</translation>
    </message>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>%n osoba nie zna jeszcze gry {game}.</numerusform>
            <numerusform>%n osoby nie znają jeszcze gry {game}.</numerusform>
            <numerusform>%n osób nie zna jeszcze gry {game}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, you haven&apos;t played {game} yet.</source>
        <translation>{name}, nie znasz jeszcze gry {game}.</translation>
    </message>
    <message>
        <source>{name} and {other}, you haven&apos;t played {game} yet.</source>
        <translation>{name} i {other}, nie znacie jeszcze gry {game}.</translation>
    </message>
    <message>
        <source>Let&apos;s try something else this time. Follow the arrow!</source>
        <translation>Tym razem spróbujmy czegoś innego. Patrz na strzałkę!</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Osoba</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Komputer: losowy</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Komputer: łatwy</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Komputer: średni</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Komputer: trudny</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Komputer: ekspert</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Losowy</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Ekspert</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation>Ten magnes znalazł się za blisko innego. Gdzie indziej było więcej miejsca.</translation>
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation>Ten magnes znalazł się odrobinę za blisko innego.</translation>
    </message>
    <message>
        <source>There was room here, but the magnet was pointing the wrong way.</source>
        <translation>Miejsce było, ale trzeba było obrócić magnes.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Tu zmieściłby się tylko mniejszy magnes.</translation>
    </message>
    <message>
        <source>On the way to its spot, this magnet came too close to another magnet.</source>
        <translation>Magnes po drodze za bardzo zbliżył się do innego.</translation>
    </message>
    <message>
        <source>There weren&apos;t many safe spots, but this magnet found one.</source>
        <translation>Bezpiecznych miejsc było mało, ale udało się jedno znaleźć.</translation>
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation>Stąd jest wystarczająco daleko do wszystkich magnesów.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point your magnet&apos;s red end left. Then place your magnet in the middle of the white circle.</source>
        <translation>Jeszcze raz! Skieruj czerwony koniec w lewo. Potem połóż magnes na środku białego kółka.</translation>
    </message>
    <message>
        <source>Oops, too close! I&apos;ve put the magnets back. Try the middle of the white circle.</source>
        <translation>Ups, za blisko! Magnesy wróciły na miejsce. Spróbuj na środku białego kółka.</translation>
    </message>
    <message>
        <source>Nearly! Here&apos;s your magnet back. Place it inside the white circle.</source>
        <translation>Prawie! Masz swój magnes z powrotem. Połóż go w białym kółku.</translation>
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation>Tym razem chcemy zrobić zlepek. Połóż swój magnes prosto na magnesie w białym kółku!</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation>Przesuń magnes do białego kółka i kliknij. Możesz też użyć strzałek i klawisza Enter.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation>Magnesy się przyciągają! Przesuń swój do białego kółka. Potem przytrzymaj przycisk myszy lub spację.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation>Ostrożnie! Przesuń magnes na środek białego kółka. Nie puszczaj przycisku myszy ani spacji.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end left. Press the button with the magnet on it, or press F.</source>
        <translation>Skieruj czerwony koniec magnesu w lewo. Naciśnij przycisk z magnesem albo klawisz F.</translation>
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation>Jeszcze nie! Najpierw naciśnij przycisk z magnesem.</translation>
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation>Jeszcze nie! Najpierw odwróć magnes.</translation>
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place your magnet.</source>
        <translation>Przesuń gałką magnes do białego kółka. Potem go połóż.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation>Magnesy się przyciągają! Przesuń swój do białego kółka. Potem wciśnij spust i poczuj przyciąganie.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation>Ostrożnie! Przesuń magnes na środek białego kółka. Nie puszczaj spustu.</translation>
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation>Odwróć magnes czerwonym końcem w lewo.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation>Hu-hu! To twoje magnesy. Żeby wygrać, połóż wszystkie w pętli ze sznurka.</translation>
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation>Brawo! Teraz gra {rival}.</translation>
    </message>
    <message>
        <source>See that magnet rattle? The rattle means &quot;Don&apos;t come any closer!&quot; Now let go.</source>
        <translation>Widzisz, jak ten magnes drży? To znaczy: „Nie zbliżaj się!”. Teraz puść.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>Uff! Mało brakowało.</translation>
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation>A co, jeśli będzie za blisko? Połóż swój magnes prosto na magnesie w białym kółku!</translation>
    </message>
    <message>
        <source>That&apos;s a clump! You have to pick it up, so now you have more magnets to place.</source>
        <translation>To zlepek! Musisz go zabrać, więc masz teraz więcej magnesów do położenia.</translation>
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation>{rival} ma już tylko jeden magnes i bardzo się spieszy…</translation>
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation>Teraz {rival} ma więcej magnesów niż przedtem. To twoja szansa!</translation>
    </message>
    <message>
        <source>There&apos;s lots of room in the white circle. Place your magnet there.</source>
        <translation>W białym kółku jest dużo miejsca. Połóż tam magnes.</translation>
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation>Został tylko jeden magnes!</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull together. Two blue ends push apart!</source>
        <translation>Każdy magnes ma czerwony i niebieski koniec. Czerwony przyciąga niebieski, ale dwa niebieskie się odpychają!</translation>
    </message>
    <message>
        <source>Now the blue ends face each other. Place your magnet in the white circle to push the other magnet away!</source>
        <translation>Teraz niebieskie końce są naprzeciw siebie. Połóż swój magnes w białym kółku, a odepchnie ten drugi!</translation>
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation>Kładziemy magnes</translation>
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation>Drżenie</translation>
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Zlepek</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Czerwony i niebieski</translation>
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Odpychanie</translation>
    </message>
    <message>
        <source>You&apos;ve placed all your magnets! A real game has more of them, so there&apos;s much less room.</source>
        <translation>Wszystkie położone! W prawdziwej grze magnesów jest więcej, więc robi się dużo ciaśniej.</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation>Przesuń magnes do białego kółka.</translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation>Kółka pokazują, gdzie leżały magnesy.</translation>
    </message>
</context>
<context>
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Pstryk! {name} zabiera %n.</numerusform>
            <numerusform>Pstryk! {name} zabiera %n.</numerusform>
            <numerusform>Pstryk! {name} zabiera %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Pstryk! Została %n świeczka.</numerusform>
            <numerusform>Pstryk! Zostały %n świeczki.</numerusform>
            <numerusform>Pstryk! Zostało %n świeczek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij miejsce w pętli, daleko od innych magnesów.</translation>
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Przesuń magnes gałką. Naciśnij {button}, żeby go położyć.</translation>
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Przeciągnij magnes do pętli i puść.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Teraz ty, {name}.</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>%n magnes mniej</numerusform>
            <numerusform>%n magnesy mniej</numerusform>
            <numerusform>%n magnesów mniej</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>A może tutaj?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>Tu chyba jest najwięcej miejsca.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this, so it doesn&apos;t pull the other magnets as hard.</source>
        <translation>Obróć magnes w ten sposób, a będzie słabiej przyciągał inne.</translation>
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation>Połóż tutaj, a zostanie miejsce na inne magnesy.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>Tu jest miejsce!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>Ciasno. Powolutku!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation>Obróć magnes w ten sposób, a rywale będą mieli mniej miejsca.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next magnets.</source>
        <translation>Obróć magnes w ten sposób, a zostanie miejsce na twoje kolejne magnesy.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the other magnets.</source>
        <translation>Obróć magnes w ten sposób, a zostanie miejsce na resztę.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation>Obróć magnes w ten sposób. Tu przyciąganie jest najsłabsze.</translation>
    </message>
    <message>
        <source>There isn&apos;t much room! Rotate your magnet just like this, and go slowly.</source>
        <translation>Ciasno! Obróć magnes dokładnie tak i nie spiesz się.</translation>
    </message>
    <message>
        <source>Nowhere is safe. You&apos;ll probably pick up the fewest magnets here.</source>
        <translation>Nigdzie nie jest bezpiecznie. Tu pewnie zabierzesz najmniej magnesów.</translation>
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation>Nie widać bezpiecznego miejsca. Tu zlepek powinien być najmniejszy.</translation>
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Place your magnets. Don&apos;t let them snap together!</source>
        <translation>Kładź magnesy tak, żeby się nie zlepiły!</translation>
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation>{name} bezpiecznie kładzie magnes.</translation>
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation>{name} bezpiecznie kładzie ostatni magnes.</translation>
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation>{name} musi zabrać magnes z powrotem.</translation>
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>Pstryk! {name} zabiera %n magnes.</numerusform>
            <numerusform>Pstryk! {name} zabiera %n magnesy.</numerusform>
            <numerusform>Pstryk! {name} zabiera %n magnesów.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation>{name} robi zlepek, ale pomaga koniczynka.</translation>
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation>{name} znajduje miejsce na magnes.</translation>
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation>{name} znajduje miejsce na ostatni magnes.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>Gaśnie świeczka, a %n magnes wraca na stos.</numerusform>
            <numerusform>Gaśnie świeczka, a %n magnesy wracają na stos.</numerusform>
            <numerusform>Gaśnie świeczka, a %n magnesów wraca na stos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation>Czas minął i {name} traci turę.</translation>
    </message>
    <message>
        <source>Time&apos;s up before {name} can place a magnet.</source>
        <translation>Koniec czasu! {name} nie zdąży już położyć magnesu.</translation>
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation>Połóż cały magnes w pętli.</translation>
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation>Nie masz magnesu tej wielkości.</translation>
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation>Spasować można tylko wtedy, gdy tura ma limit czasu.</translation>
    </message>
    <message>
        <source>Time can&apos;t run out in a game with no clock.</source>
        <translation>W grze bez zegara czas nie może się skończyć.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists magnets that can&apos;t be on the table.</source>
        <translation>&quot;rest&quot; zawiera magnesy, których nie może być na stole.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a magnet that isn&apos;t fully inside the string.</source>
        <translation>&quot;rest&quot; zawiera magnes, który nie leży w całości w pętli.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the magnets that were on the table.</source>
        <translation>&quot;nudged&quot; i &quot;caught&quot; muszą opisywać magnesy, które były na stole.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string in this game.</source>
        <translation>W tej grze nie można ciągnąć pętli.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>Pętla musi zachować długość, leżeć na stole i się nie krzyżować.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string over a magnet.</source>
        <translation>Nie można przeciągać pętli nad magnesem.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation>Limit czasu</translation>
    </message>
    <message>
        <source>Everybody gets the same number of turns. Players who tie get one more magnet each.</source>
        <translation>Każdy ma tyle samo tur. Remisujący dostają po jednym dodatkowym magnesie.</translation>
    </message>
    <message>
        <source>Steer your magnet between the other magnets, close to the table. Only a rattle warns you when you&apos;re too close.</source>
        <translation>Prowadź swój magnes wśród pozostałych, tuż nad stołem. Gdy jest za blisko, ostrzega cię tylko drżenie.</translation>
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation>Przy tylu graczach ten, kto zaczyna, ma dużą przewagę.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Time per turn</source>
        <translation>Czas na turę</translation>
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Kształt pętli</translation>
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Koło</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Owal</translation>
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation>Fistaszek</translation>
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation>W wąskiej pętli jest mniej miejsca.</translation>
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation>Pociągnij pętlę raz na turę</translation>
    </message>
    <message>
        <source>Drag the string outwards to make room for your magnet.</source>
        <translation>Odciągnij ją na zewnątrz, żeby zrobić miejsce na magnes.</translation>
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation>Małe, zwykłe i duże magnesy</translation>
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation>Duże magnesy przyciągają z większej odległości.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Pewna ręka</translation>
    </message>
    <message>
        <source>Show the magnets&apos; pull</source>
        <translation>Pokaż przyciąganie</translation>
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation>Linie na stole pokazują, jak magnesy się przyciągają.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Równe szanse</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Równe szanse (zalecane)</translation>
    </message>
    <message>
        <source>A solo game has exactly one player.</source>
        <translation>W grze solo jest dokładnie jeden gracz.</translation>
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation>„Równe szanse” wymagają co najmniej trzech graczy.</translation>
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation>Długa gra wymaga co najmniej trzech graczy.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a magnet.</source>
        <translation>&quot;handicap&quot; wymaga liczby dla każdego gracza i musi zostawić każdemu magnes.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; musi zostawić maluchowi co najmniej trzy magnesy.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; can&apos;t be used with &quot;solo&quot;.</source>
        <translation>Opcji &quot;little_ones&quot; nie można łączyć z &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>You can&apos;t use Steady hand and show the magnets&apos; pull in the same game.</source>
        <translation>Zasad „Pewna ręka” i „Pokaż przyciąganie” nie można włączyć jednocześnie.</translation>
    </message>
    <message>
        <source>The string has no room for a magnet. Make &quot;string_mm&quot; larger.</source>
        <translation>W pętli nie mieści się żaden magnes. Zwiększ &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation>Największy zlepek</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation>Za wolno!</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation>Koniec czasu!</translation>
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation>Dogrywka!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! You each get one more magnet.</source>
        <translation>Remis! Jeszcze po jednym magnesie.</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Zostało: {time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>Ta tura: {seconds} s</translation>
    </message>
    <message>
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation>na stosie</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet&apos;s red and blue ends.</extracomment>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Linie pokazują, jak magnesy się przyciągają.</translation>
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation>Omijaj fioletowe miejsca, bo ruszy się inny magnes.</translation>
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation>{name} opuszcza magnes…</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Wstrzymaj oddech…</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>O włos! Brawo, {name}.</translation>
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation>{name} zastawia pułapkę. Działa!</translation>
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation>W dogrywce</translation>
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation>Poza dogrywką</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>Magnesy: %n</numerusform>
            <numerusform>Magnesy: %n</numerusform>
            <numerusform>Magnesy: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Patrz na strzałkę.</translation>
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation>Połóż olbrzyma w białym kółku.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Połóż magnes w białym kółku.</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Pociągnij pętlę</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation>{name}, pociągnij pętlę i zmień jej kształt.</translation>
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation>Wróć do magnesu</translation>
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation>{name}, przesuń i połóż magnes.</translation>
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation>Poczuj przyciąganie. Połóż lub unieś magnes.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Esc cancels.</source>
        <translation>Puść, żeby położyć. Esc unosi magnes.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Right-click cancels.</source>
        <translation>Puść, by położyć. Prawy przycisk unosi magnes.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}, połóż ostatni magnes!</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>Ostatnia świeczka! {name}, połóż magnes.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, przenieś magnes ze stosu.</translation>
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation>Zlepki gaszą świeczki! {name}, połóż magnes.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>Ostatnia runda! {name}, połóż magnes.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, przenieś magnes ze swojej miseczki.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, połóż magnes.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation>{name}, połóż magnes w pętli.</translation>
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation>Najpierw przesuń magnes gałką do pętli.</translation>
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation>Najpierw przesuń magnes do pętli myszą lub strzałkami.</translation>
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation>Wysuń magnes poza pętlę, żeby go wymienić.</translation>
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation>{name}, rusz myszą, żeby zacząć turę.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Stąd weź swój magnes.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end this way.</source>
        <translation>Ustaw czerwony koniec tak, jak pokazano.</translation>
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation>Połóż wszystkie magnesy</translation>
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation>Każdy dostaje tyle samo magnesów. W swojej turze połóż jeden w pętli ze sznurka. Wygrywa ten, kto pierwszy pozbędzie się wszystkich.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Nie zrób zlepka</translation>
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it&apos;s about to move.</source>
        <translation>Gdy magnesy są za blisko, robi się z nich zlepek. Jeśli stanie się to w twojej turze, zabierasz cały zlepek. Magnes drży, gdy ma się zaraz ruszyć.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Warto wiedzieć</translation>
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed over the string while you&apos;re still holding your magnet, your turn ends.</source>
        <translation>• Magnesy, których nie rozdano, zostają w pudełku.
• Zabierasz też każdy magnes wypchnięty poza pętlę.
• Jeśli magnesy się zlepią lub wypadną z pętli, gdy jeszcze trzymasz swój, twoja tura się kończy.</translation>
    </message>
    <message>
        <source>Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. Start near the string, and leave room for the other magnets. Talk it over!</source>
        <translation>Zlepione lub wypchnięte magnesy wracają na stos i gaśnie jedna świeczka. Zacznijcie od brzegu i zostawcie miejsce na resztę. Naradzajcie się!</translation>
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit every magnet inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn&apos;t in the printed rules.</source>
        <translation>Kładźcie po kolei magnesy ze stosu. Zmieśćcie wszystkie w pętli, a wygracie razem. Każdy zlepek gasi świeczkę. Gdy zgasną wszystkie trzy, przegrywacie. Tego wariantu nie ma w drukowanej instrukcji.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Wszystkie w pętli</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. Their clumps go in the box, and they pick up nothing. But in a long game, or with only one or two magnets left, a little one picks up one magnet from the clump.</source>
        <translation>Maluch ma koniczynkę na szczęście. Gdy zrobi zlepek, nic nie zabiera, a zlepek trafia do pudełka. Ale w długiej grze albo gdy ma już tylko jeden lub dwa magnesy, maluch zabiera ze zlepka jeden magnes.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Maluch</translation>
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You&apos;ll find all the keys under Help &gt; Keyboard.</source>
        <translation>Naciśnij i przytrzymaj, żeby opuścić magnes. Puść, żeby go położyć. Żeby go unieść, kliknij prawym przyciskiem lub wysuń go poza pętlę. Przycisk „Odwróć” zamienia czerwony koniec z niebieskim. Obracaj magnes kółkiem myszy lub dwoma palcami. Shift spowalnia ruch.

Na klawiaturze strzałki przesuwają magnes, a Enter go kładzie. Wszystkie klawisze: Pomoc &gt; Klawiatura.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Czerwony i niebieski</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Magnets fit closer together side by side than end to end.</source>
        <translation>Każdy magnes ma czerwony i niebieski koniec. Czerwony i niebieski przyciągają się z daleka. Końce w tym samym kolorze się odpychają. Magnesy ułożone bok w bok mogą leżeć bliżej niż zwrócone do siebie końcami.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>Każdy ma na początku %n magnes.</numerusform>
            <numerusform>Każdy ma na początku %n magnesy.</numerusform>
            <numerusform>Każdy ma na początku %n magnesów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>Na stosie jest %n magnes.</numerusform>
            <numerusform>Na stosie są %n magnesy.</numerusform>
            <numerusform>Na stosie jest %n magnesów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>Jeśli nie zdążysz w %n sekundę, tracisz turę i zabierasz ostatnio położony magnes.</numerusform>
            <numerusform>Jeśli nie zdążysz w %n sekundy, tracisz turę i zabierasz ostatnio położony magnes.</numerusform>
            <numerusform>Jeśli nie zdążysz w %n sekund, tracisz turę i zabierasz ostatnio położony magnes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can drag the string into a new shape once. You can&apos;t drag the string over a magnet.</source>
        <translation>Zanim położysz magnes, możesz raz pociągnąć pętlę. Nie wolno jej przeciągać nad magnesem.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation>Kto dostaje fory, ma mniej magnesów.</translation>
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation>Połóż jak najwięcej magnesów bez zlepka.</translation>
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation>Każdy ma jednego olbrzyma: magnes, który przyciąga z bardzo daleka.</translation>
    </message>
    <message>
        <source>One clock runs for everybody. When time&apos;s up, whoever has the fewest magnets left wins. If it&apos;s a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation>Zegar jest wspólny. Gdy czas się skończy, wygrywa ten, kto ma najmniej magnesów. Przy remisie dzielicie się wygraną. Jeśli wcześniej położysz wszystkie, wygrywasz od razu.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Na czas</translation>
    </message>
    <message>
        <source>You can change the string&apos;s shape, mix magnet sizes or show the magnets&apos; pull. Three or more players can play a long game, where everybody gets the same number of turns. Players who tie get one more magnet each until somebody wins.</source>
        <translation>Możecie zmienić kształt pętli, wziąć magnesy różnej wielkości lub pokazać przyciąganie. Jeśli jest was co najmniej troje, możecie wybrać długą grę, w której każdy ma tyle samo tur. Przy remisie dostajecie jeszcze po jednym magnesie, aż ktoś wygra.</translation>
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation>Z zasadą „Pewna ręka” prowadzisz swój magnes wśród pozostałych, tuż nad stołem.</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation>Nasze zasady</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>Zmieśćcie %n magnes w długiej pętli.</numerusform>
            <numerusform>Zmieśćcie %n magnesy w długiej pętli.</numerusform>
            <numerusform>Zmieśćcie %n magnesów w długiej pętli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>Zmieśćcie %n magnes w krótszej pętli.</numerusform>
            <numerusform>Zmieśćcie %n magnesy w krótszej pętli.</numerusform>
            <numerusform>Zmieśćcie %n magnesów w krótszej pętli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>Zmieśćcie %n magnes w bardzo krótkiej pętli.</numerusform>
            <numerusform>Zmieśćcie %n magnesy w bardzo krótkiej pętli.</numerusform>
            <numerusform>Zmieśćcie %n magnesów w bardzo krótkiej pętli.</numerusform>
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Długość pętli</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Krótka</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Długa</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>Z długą pętlą jest łatwiej.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation>Pozbądź się magnesów przed innymi.</translation>
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation>Razem zmieśćcie wszystkie magnesy.</translation>
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation>Gra z mniejszą liczbą magnesów.</translation>
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Długa gra</translation>
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation>Więcej magnesów, równa liczba tur.</translation>
    </message>
    <message>
        <source>Have the fewest magnets when time&apos;s up.</source>
        <translation>Miej na koniec najmniej magnesów.</translation>
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation>Solo</translation>
    </message>
    <message>
        <source>How many magnets can you place?</source>
        <translation>Ile zdołasz położyć?</translation>
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation>Podpowiedź pokazuje dobre miejsce na magnes.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} ma na początku %n magnes.</numerusform>
            <numerusform>{name} ma na początku %n magnesy.</numerusform>
            <numerusform>{name} ma na początku %n magnesów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>Masz %n sekundę na turę.</numerusform>
            <numerusform>Masz %n sekundy na turę.</numerusform>
            <numerusform>Masz %n sekund na turę.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>Zegar startuje, gdy ruszysz magnes, albo po %n sekundzie.</numerusform>
            <numerusform>Zegar startuje, gdy ruszysz magnes, albo po %n sekundach.</numerusform>
            <numerusform>Zegar startuje, gdy ruszysz magnes, albo po %n sekundach.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn&apos;t count as a win.</source>
        <translation>Przy tak długich turach wygrana z komputerem się nie liczy.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>Położono %n magnes</numerusform>
            <numerusform>Położono %n magnesy</numerusform>
            <numerusform>Położono %n magnesów</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation>Twój rekord: {count}</translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>Twój wynik: %n magnes.</numerusform>
            <numerusform>Twój wynik: %n magnesy.</numerusform>
            <numerusform>Twój wynik: %n magnesów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don&apos;t count towards your best score.</source>
        <translation>Gry z podpowiedziami lub ułatwieniami nie liczą się do rekordu.</translation>
    </message>
    <message>
        <source>Can you place more?</source>
        <translation>Położysz więcej?</translation>
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation>Twój rekord to {best}.</translation>
    </message>
    <message>
        <source>That&apos;s your best score yet!</source>
        <translation>To twój nowy rekord!</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>Jeszcze %n magnes</numerusform>
            <numerusform>Jeszcze %n magnesy</numerusform>
            <numerusform>Jeszcze %n magnesów</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>Zgasła ostatnia świeczka.</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>Pali się jeszcze %n świeczka.</numerusform>
            <numerusform>Palą się jeszcze %n świeczki.</numerusform>
            <numerusform>Pali się jeszcze %n świeczek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets placed: {count} of {goal}</source>
        <translation>Położone magnesy: {count} z {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Wszystkie się mieszczą!</translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>Do końca brakowało tylko %n magnesu.</numerusform>
            <numerusform>Do końca brakowało tylko %n magnesów.</numerusform>
            <numerusform>Do końca brakowało tylko %n magnesów.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation>Tak blisko!</translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>Udało się zmieścić %n magnes z {goal}.</numerusform>
            <numerusform>Udało się zmieścić %n magnesy z {goal}.</numerusform>
            <numerusform>Udało się zmieścić %n magnesów z {goal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation>Głowa do góry!</translation>
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation>{name} kładzie magnes.</translation>
    </message>
    <message>
        <source>{name} drags the string into a new shape.</source>
        <translation>{name} zmienia kształt pętli.</translation>
    </message>
    <message>
        <source>{name} moves a magnet too close to another magnet.</source>
        <translation>{name} przysuwa swój magnes za blisko innego.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>Gaśnie świeczka. Została wam %n świeczka.</numerusform>
            <numerusform>Gaśnie świeczka. Zostały wam %n świeczki.</numerusform>
            <numerusform>Gaśnie świeczka. Zostało wam %n świeczek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>Koniczynka! {name} nic nie zabiera.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation>Koniczynka! {name} zabiera tylko jeden magnes.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name} zabiera %n magnes.</numerusform>
            <numerusform>{name} zabiera %n magnesy.</numerusform>
            <numerusform>{name} zabiera %n magnesów.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation>{name} nie mieści się w czasie.</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} get one more magnet each.</source>
        <translation>Remis! {names} dostają jeszcze po jednym magnesie.</translation>
    </message>
    <message>
        <source>That&apos;s in the middle.</source>
        <translation>To sam środek.</translation>
    </message>
    <message>
        <source>That&apos;s {distance} mm from the middle, towards {hour} o&apos;clock.</source>
        <translation>To {distance} mm od środka, na godzinie {hour}.</translation>
    </message>
    <message>
        <source>Its red end points to {hour} o&apos;clock.</source>
        <translation>Czerwony koniec wskazuje godzinę {hour}.</translation>
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o&apos;clock.</source>
        <translation>Najbliższy magnes leży {distance} mm stąd, na godzinie {hour}.</translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>Pstryk! Magnes wylądował na innym.</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>Za blisko! Jeden magnes podskoczył.</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>Magnes został wypchnięty poza pętlę.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>Pstryk! Magnesy się zlepiły.</translation>
    </message>
    <message>
        <source>One magnet set off all the others.</source>
        <translation>Wszystko zaczęło się od jednego magnesu.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. If you make a clump, you pick it up!</source>
        <translation>Połóż wszystkie swoje magnesy, zanim zrobią to inni. Jeśli zrobisz zlepek, zabierasz go!</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Zmieśćcie cały stos w pętli. Każdy zlepek gasi świeczkę.</translation>
    </message>
    <message>
        <source>Start near the string, and leave room for the other magnets.</source>
        <translation>Zacznijcie od brzegu i zostawcie miejsce na resztę.</translation>
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation>Czerwony przyciąga niebieski. Końce w tym samym kolorze się odpychają.</translation>
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation>Prawy przycisk myszy lub klawisz F odwraca magnes. Obracaj go kółkiem myszy albo klawiszami Q i E.</translation>
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation>Magnes, który drży, zaraz się ruszy.</translation>
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Zwykły magnes</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Olbrzym</translation>
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Mały magnes</translation>
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Duży magnes</translation>
    </message>
    <message>
        <source>Use a small one</source>
        <translation>Weź mały</translation>
    </message>
    <message>
        <source>Use the giant</source>
        <translation>Weź olbrzyma</translation>
    </message>
    <message>
        <source>Fit every magnet in, together! {name}, you start.</source>
        <translation>Zmieśćcie razem wszystkie magnesy! Zaczyna {name}.</translation>
    </message>
    <message>
        <source>Lucky clover for {names}: a clump costs one magnet at most.</source>
        <translation>Koniczynka ({names}): gdy magnesy się zlepią, zabiera się najwyżej jeden.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Zasady gry {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Nauka gry {game}</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Cofnij ruch</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Po&amp;dpowiedź</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Pokaż ostatni &amp;ruch</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Powiedz &amp;jeszcze raz</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Przecz&amp;ytaj wyniki</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Wieczór &amp;gier</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Wyprawa</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Zagadki dnia</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Rodz&amp;ina</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Na&amp;sze gry</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Menu główne</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>P&amp;ełny ekran</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Wycisz</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Zasady tej gry</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Klawiatura</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Otwórz &amp;dziennik</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;O Magic Dance</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Pomoc</translation>
    </message>
    <message>
        <source>Save &amp;a Copy…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Z&amp;apisz kopię…</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>Cześć, {name}!
Puchar jest twój!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation>Witajcie,
zwycięzcy!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation>Czas na nagrody!</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation>Wieczór gier</translation>
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation>Ostatni wieczór gier: {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Nasze wieczory gier</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation>Album</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Dokończcie wieczór gier, a pojawi się tutaj.</translation>
    </message>
    <message>
        <source>New game night</source>
        <translation>Nowy wieczór gier</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>A puchar zdobywa…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation>Następna nagroda</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Każdy dostanie nagrodę.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>Nagrodę dostaje {name}!</translation>
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation>Miejsce {number}</translation>
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>Wieczór gier może mieć najwyżej %n grę.</numerusform>
            <numerusform>Wieczór gier może mieć najwyżej %n gry.</numerusform>
            <numerusform>Wieczór gier może mieć najwyżej %n gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation>Która gra?</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as &quot;Classic&quot;.</extracomment>
        <translation>Dodaj {game}: {way}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} zdobywa puchar!</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>Puchar dla was wszystkich!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names} zdobywają puchar!</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>Wygrywacie razem!</translation>
    </message>
    <message>
        <source>Start game night</source>
        <translation>Zacznij wieczór gier</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation>Dodaj {game}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Dodaj grę</translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>Za każdego pokonanego gracza masz 1 punkt. Zwycięzca dostaje jeszcze %n punkt.</numerusform>
            <numerusform>Za każdego pokonanego gracza masz 1 punkt. Zwycięzca dostaje jeszcze %n punkty.</numerusform>
            <numerusform>Za każdego pokonanego gracza masz 1 punkt. Zwycięzca dostaje jeszcze %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Usuń grę {number}, {game}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as &quot;45 min&quot;.</extracomment>
        <translation>Dziś: około {length}</translation>
    </message>
    <message>
        <source>Pick tonight&apos;s games.</source>
        <translation>Wybierzcie gry na dziś.</translation>
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation>Nowi gracze zaczynają z tyloma punktami, ile ma osoba na ostatnim miejscu. Kto odchodzi, zachowuje swoje punkty.</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>Następna gra: {number} z {count}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game&apos;s title.</extracomment>
        <translation>Graj w {game}</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Zakończ wieczór</translation>
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation>Punkty są tajemnicą do samego końca!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>Gracie drużyną! Każdy dostaje tyle samo punktów.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Kto wygra tę grę, dostanie dodatkowo %n punkt.</numerusform>
            <numerusform>Kto wygra tę grę, dostanie dodatkowo %n punkty.</numerusform>
            <numerusform>Kto wygra tę grę, dostanie dodatkowo %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>Idziecie łeb w łeb!</translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name} wciąż może wygrać wieczór!</translation>
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation>{name} wciąż może dogonić lidera!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Zmień grę {number}, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation>Zamień</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Zagraj teraz</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>Ta gra jest zapisana. Możecie ją dokończyć innego dnia.</translation>
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation>Zakończyć wieczór i zobaczyć, kto wygrał?</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a game yet. End the night with no champion?</source>
        <translation>Nie macie jeszcze żadnej skończonej gry. Zakończyć wieczór bez zwycięzcy?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Wielki powrót</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>Za awans o %n miejsce.</numerusform>
            <numerusform>Za awans o %n miejsca.</numerusform>
            <numerusform>Za awans o %n miejsc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Najwięcej wygranych</translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>Za %n wygraną grę.</numerusform>
            <numerusform>Za %n wygrane gry.</numerusform>
            <numerusform>Za %n wygranych gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Wielki finał</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>Za wygraną w ostatniej grze.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Mocny początek</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>Za wygraną w pierwszej grze.</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>Gwiazda {game}</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>Za wygraną w {game}.</translation>
    </message>
    <message>
        <source>So close</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>O włos</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>Za drugie miejsce w %n grze.</numerusform>
            <numerusform>Za drugie miejsce w %n grach.</numerusform>
            <numerusform>Za drugie miejsce w %n grach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <extracomment>A prize&apos;s title, for two who shared a colour.</extracomment>
        <translation>Zgrany duet</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>Za grę ramię w ramię.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Gość niespodzianka</translation>
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation>Lepiej późno niż wcale!</translation>
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Duch drużyny</translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>Za %n grę z całą drużyną.</numerusform>
            <numerusform>Za %n gry z całą drużyną.</numerusform>
            <numerusform>Za %n gier z całą drużyną.</numerusform>
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Nocny marek</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>Za udział w każdej grze.</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>Z tobą wieczór był weselszy.</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>{name} we własnej osobie</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>Nie ma drugiej takiej osoby.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game&apos;s title, and what a player did in it.</extracomment>
        <translation>{game}: {deed}</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Gra {number} z {count}</translation>
    </message>
    <message>
        <source>Team game</source>
        <extracomment>Everybody wins or loses together.</extracomment>
        <translation>Drużynowo</translation>
    </message>
    <message>
        <source>See the prizes</source>
        <translation>Zobacz nagrody</translation>
    </message>
    <message>
        <source>In a team game, everybody gets the same points.</source>
        <translation>W grze drużynowej wszyscy dostają tyle samo punktów.</translation>
    </message>
    <message>
        <source>Press a game to play it as a team, or in another way.</source>
        <translation>Naciśnij grę, żeby zagrać w nią drużynowo lub inaczej.</translation>
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you&apos;re blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, twój kolor to niebieski.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, twój kolor to błękitny.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, twój kolor to czerwony.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, twój kolor to zielony.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, twój kolor to żółty.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, twój kolor to różowy.</translation>
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wybierz grę!</translation>
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wpisz imię albo wybierz obrazek. Potem naciśnij pomarańczowy przycisk.</translation>
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller&apos;s button. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij {button}, żeby dodać komputer.</translation>
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij plus, żeby dołączyć.</translation>
    </message>
    <message>
        <source>To add a computer player, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Chcesz grać z komputerem? Naciśnij zwierzaka obok plusa.</translation>
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij duży czerwony przycisk, żeby zacząć.</translation>
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij latarenkę, a podpowiem.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try to save again.</source>
        <translation>{problem} Możesz grać dalej, a aplikacja spróbuje zapisać dane jeszcze raz.</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Jeszcze bez gier</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Połącz…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation>Przywróć…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Co chcesz zrobić?</translation>
    </message>
    <message>
        <source>Players who have been in a game together can&apos;t be merged.</source>
        <translation>Nie można połączyć graczy, którzy grali w tej samej grze.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Który gracz to ta sama osoba co {name}?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be the same person.</source>
        <translation>{one} i {other} mają za sobą wspólną grę, więc to nie ta sama osoba.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars that belong to {goes}. You can undo this later.</source>
        <translation>{stays} przejmie wszystkie gry i gwiazdki, które ma {goes}. Można to potem cofnąć.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Połącz</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>Usunąć gracza „{name}”? Można go potem przywrócić ze wszystkimi grami i gwiazdkami.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation>Kogo chcesz przywrócić?</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (teraz jako {stays})</translation>
    </message>
    <message>
        <source>There&apos;s another {name} now, so this player is called {new_name}.</source>
        <translation>Imię {name} jest już zajęte, więc ten gracz to teraz {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation>Rodzina</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Edytuj</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Wybierz gracza</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players&apos; stats together.</extracomment>
        <translation>Wszyscy</translation>
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation>Czyje odznaki chcesz zobaczyć?</translation>
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation>Dodaj gracza, a pojawią się tu jego odznaki.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player&apos;s name.</extracomment>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Wpisz swoje imię</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation>Zmień imię</translation>
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation>Ułatwienia w każdej grze</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Jak masz na imię?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation>Ułatwienia</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation>To ja!</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>Uzbieraj %n gwiazdkę, a dostaniesz ten awatar. Graj z innymi lub rozwiązuj zagadki.</numerusform>
            <numerusform>Uzbieraj %n gwiazdki, a dostaniesz ten awatar. Graj z innymi lub rozwiązuj zagadki.</numerusform>
            <numerusform>Uzbieraj %n gwiazdek, a dostaniesz ten awatar. Graj z innymi lub rozwiązuj zagadki.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins a game first gets the colour.</source>
        <translation>{name} też lubi ten kolor. Dostanie go ten, kto pierwszy dołączy do gry.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>Przywróć: {name}</translation>
    </message>
    <message>
        <source>There&apos;s already a player called {name}. Pick another name.</source>
        <translation>Jest już gracz o imieniu {name}. Wybierz inne imię.</translation>
    </message>
    <message>
        <source>Or just pick an avatar, and we&apos;ll call you {name}.</source>
        <translation>Albo po prostu wybierz awatar, a dostaniesz imię {name}.</translation>
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation>{name} zachowa wszystkie gry i gwiazdki. Jeśli to ktoś inny, dodaj nowego gracza.</translation>
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation>W twojej turze lektor czyta na głos, a każda gra jest dla ciebie łatwiejsza.</translation>
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation>Maluch</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Łatwiej pamiętać</translation>
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron&apos;s clues stay on the table.</source>
        <translation>Ściągi przypominają, które wiedźmy są twoje, a tropy z kotła zostają na stole.</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation>Podpowiedzi</translation>
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation>W swojej turze możesz poprosić o pokazanie dobrego ruchu.</translation>
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation>Fory</translation>
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>W Magnetic Chess zaczynasz z mniejszą liczbą magnesów. Maluch dostaje zamiast tego koniczynkę na szczęście.</translation>
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation>Ktoś dołącza albo odchodzi? Wybierz gracza.</translation>
    </message>
    <message>
        <source>Or pick somebody who&apos;s already playing:</source>
        <translation>Albo wybierz kogoś, kto już gra:</translation>
    </message>
    <message>
        <source>Who&apos;s joining in?</source>
        <translation>Kto dołącza?</translation>
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation>Nawet jeśli {name} odejdzie, będzie mieć tę grę w statystykach.</translation>
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player&apos;s place.</extracomment>
        <translation>Zmień gracza</translation>
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer&apos;s place.</extracomment>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation>Usuń: {name}</translation>
    </message>
    <message>
        <source>Who&apos;s sharing a colour with {name}?</source>
        <translation>Z kim {name} gra w parze?</translation>
    </message>
    <message>
        <source>Who&apos;s playing instead of {name}?</source>
        <translation>{name} odchodzi. Kto wchodzi?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Jak dobrze ma grać komputer?</translation>
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation>{name} opuszcza grę.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation>Nowy</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation>Nowy gracz</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Edytuj: {name}</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one} i {other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>Duet {names}</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{other} odchodzi, a dalej gra {name}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} i {other} grają teraz w parze.</translation>
    </message>
    <message>
        <source>Two players with one colour play as one, and win together.</source>
        <translation>Para gra jednym kolorem i wygrywa razem.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Maski włóż!</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Watch your own witches closely.</source>
        <translation>W maskach wszystkie wiedźmy wyglądają tak samo. Nie spuszczaj swoich z oka.</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Spychanie</translation>
    </message>
    <message>
        <source>Land on another witch to shove her back 7 spaces. Is that space taken? She goes back 7 more spaces.</source>
        <translation>Stań na polu innej wiedźmy, a ona cofnie się o 7 pól. Jeśli tam też ktoś stoi, cofnie się o kolejne 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Mgła</translation>
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each roll moves one witch clockwise. No witch lands on another.</source>
        <translation>We mgle nie widać, która wiedźma się rusza. Rzuty idą po kolei, a każdy przesuwa jedną wiedźmę zgodnie z ruchem wskazówek zegara. Żadna nie staje na innej.</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Odlot</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation>Wiedźmy idą zgodnie z ruchem wskazówek zegara. Jeśli twoja miałaby minąć brązową strzałkę przy twojej skale, może odlecieć. Kostki przy ognisku pokazują następne rzuty.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Rusz dowolną wiedźmą</translation>
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation>Możesz przesuwać każdą wiedźmę, nie tylko swoją. Inni też mogą!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Niczyje wiedźmy</translation>
    </message>
    <message>
        <source>Neutral witches belong to nobody. Take off with a neutral witch at her own cliff, and she counts for you. If a witch doesn&apos;t match the cliff, she counts for your rival.</source>
        <translation>Niczyje wiedźmy nie należą do żadnego gracza. Odleć taką wiedźmą z jej skały, a będzie się liczyć dla ciebie. Jeśli wiedźma nie pasuje do skały, liczy się dla rywala.</translation>
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation>Nie pozwól jej odlecieć</translation>
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can&apos;t reach her cliff.</source>
        <translation>Rywal może wygrać dzięki swojej albo niczyjej wiedźmie. Przesuń ją lub zepchnij, żeby nie dotarła do swojej skały.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Nie zrób zlepka</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation>Połóż magnes w pętli ze sznurka. Gdy magnesy są za blisko, zlepiają się. Im są bliżej, tym mocniej drżą.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Czerwony i niebieski</translation>
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation>Czerwony koniec przyciąga niebieski, więc ważne, jak ustawisz magnes. Obracaj go kółkiem myszy lub klawiszami Q i E.</translation>
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation>Olbrzym</translation>
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation>Olbrzym przyciąga z dużo większej odległości. Najmocniej na obu końcach.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Koraliki i krzyżyki</translation>
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one secret witch. Crossed-out witches can&apos;t be secret witches.</source>
        <translation>Znajdź tajne wiedźmy! W każdym rzędzie koralików jest co najmniej jedna. Skreślona wiedźma nie może być tajna.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Skacz i pytaj</translation>
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If your card jumps over a secret witch, the cauldron roars WAZ! The witch your card lands on doesn&apos;t count. You pick up the card you jumped from.</source>
        <translation>Twoja karta skacze z pola z zieloną ramką. Jeśli przeskoczy tajną wiedźmę, kocioł ryknie WAZ! Wiedźma, na której stanie karta, się nie liczy. Poprzednią kartę zabierasz.</translation>
    </message>
    <message>
        <source>An extra question</source>
        <translation>Dodatkowe pytanie</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on Start, and you get an extra question about one witch.</source>
        <translation>Start liczy się jako pole. Jeśli staniesz dokładnie na nim, masz dodatkowe pytanie o jedną wiedźmę.</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Tropy z liczbami</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation>Liczba na rzędzie koralików mówi, ile dokładnie jest w nim tajnych wiedźm.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Szept</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don&apos;t hear the answer. Then he says whether he knows both secret witches.</source>
        <translation>Szeptek widzi te same koraliki co ty i nigdy się nie myli. Pyta o jedną wiedźmę, ale ty nie słyszysz odpowiedzi. Potem mówi, czy zna już obie tajne wiedźmy.</translation>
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
        <translation>Rozwiąż za pierwszym razem</translation>
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation>Ani razu nie pomyl wiedźmy przy odlocie</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Przesuń wiedźmę rywala za jej skałę</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>Zgubione we mgle</translation>
    </message>
    <message>
        <source>Pick a roll. Count back that many spaces from each witch. Do you reach a space where a witch started?</source>
        <translation>Wybierz rzut. Odlicz tyle pól wstecz od każdej wiedźmy. Czy trafiasz na pole, na którym zaczynała któraś z nich?</translation>
    </message>
    <message>
        <source>The witches have changed order. Use the rolls to count back to where each witch started.</source>
        <translation>Wiedźmy zmieniły kolejność. Odlicz rzuty wstecz i sprawdź, gdzie każda zaczynała.</translation>
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can&apos;t land on another witch.</source>
        <translation>Sprawdzaj rzuty po kolei. W tej zagadce wiedźma nie może stanąć na zajętym polu.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Jedna wiedźma ruszyła się dwa razy. Spróbuj dodać dwa rzuty.</translation>
    </message>
    <message>
        <source>A witch is standing where your witch started. Is she yours, or a different witch?</source>
        <translation>Tam, gdzie zaczynała twoja wiedźma, ktoś stoi. Czy to na pewno ona?</translation>
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation>Czy twoja wiedźma w ogóle się ruszyła? Może inne zużyły wszystkie rzuty.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation>Wiedźmy zaczynają na kolorowych polach. Gdzie na koniec stanie twoja?</translation>
    </message>
    <message>
        <source>Follow the witches</source>
        <translation>Obserwuj wiedźmy</translation>
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation>Wskaż palcem swoją wiedźmę. Przesuwaj palec tylko wtedy, gdy ona się rusza.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the other witches.</source>
        <translation>Jedna z twoich wiedźm stoi w miejscu. Zapamiętaj jej pole i patrz na resztę.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Gdy jedna wiedźma przeskakuje drugą, zamieniają się miejscami w rzędzie.</translation>
    </message>
    <message>
        <source>Your witch gets shoved back. Follow your witch, not the witch who shoved her.</source>
        <translation>Twoja wiedźma zostanie zepchnięta. Patrz na nią, a nie na tę, która ją spycha.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation>Wiedźma, która spycha, zostaje na polu. Ta druga się cofa.</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back again. Wait until she stops.</source>
        <translation>Gdy zepchnięta wiedźma trafi na zajęte pole, cofa się znowu. Poczekaj, aż stanie.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>Na koniec wiedźmy stoją obok siebie. Licz od początku rzędu.</translation>
    </message>
    <message>
        <source>One of your witches moves a long way. Don&apos;t forget where your other witches are.</source>
        <translation>Jedna z twoich wiedźm idzie daleko. Nie zapomnij o tych, które zostają z tyłu.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Dwie twoje wiedźmy staną razem. Zapamiętaj je jako parę.</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Śledź w tańcu %n swoją wiedźmę.</numerusform>
            <numerusform>Śledź w tańcu swoje %n wiedźmy.</numerusform>
            <numerusform>Śledź w tańcu %n swoich wiedźm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>%n wybrana wiedźma ma zły kolor.</numerusform>
            <numerusform>%n wybrane wiedźmy mają zły kolor.</numerusform>
            <numerusform>%n wybranych wiedźm ma zły kolor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation>Ale masz oko!</translation>
    </message>
    <message>
        <source>Stop your rival</source>
        <translation>Zatrzymaj rywala</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>Która wiedźma może zaraz odlecieć? Przesuń ją za jej skałę.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation>Dwie wiedźmy mogą zaraz odlecieć. Jeden ruch zatrzyma obie.</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation>Przesuń teraz wiedźmę rywala bliżej jej skały. Następnym rzutem przesuń ją za skałę.</translation>
    </message>
    <message>
        <source>Shove your rival&apos;s witch, so that she can&apos;t reach her cliff.</source>
        <translation>Zepchnij wiedźmę rywala, żeby nie dotarła do swojej skały.</translation>
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Stop your rival taking off until the rolls run out.</source>
        <translation>Rywalowi brakuje do wygranej jednej wiedźmy. Nie daj mu odlecieć, dopóki nie skończą się rzuty.</translation>
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation>Rywal zatrzymany!</translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Wygraj taniec</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Policz pola do swojej skały i spójrz na następny rzut.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which witch can wait until later?</source>
        <translation>Dwie wiedźmy mogą odlecieć. Która może poczekać?</translation>
    </message>
    <message>
        <source>You could take off now, but you need to make another move first.</source>
        <translation>Możesz już odlecieć, ale najpierw trzeba zrobić inny ruch.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Zepchnięta wiedźma cofa się o 7 pól. Zobacz, gdzie stanie!</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?</source>
        <translation>Gdy zepchnięta wiedźma trafi na zajęte pole, cofa się o kolejne 7 pól. Gdzie się zatrzyma?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Wiedźma rywala zaraz odleci. Najpierw przesuń ją tak, żeby minęła swoją skałę.</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in your way. Shove her back.</source>
        <translation>Cudza wiedźma stoi ci na drodze. Zepchnij ją.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>Która wiedźma może zepchnąć twoją? To ją przesuń najpierw.</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>Czasem najlepszy jest ruch, który nie szkodzi.</translation>
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But then that witch is out of your way!</source>
        <translation>Odlot cudzej wiedźmy pomaga rywalowi. Ale za to ona znika ci z drogi!</translation>
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation>Pamiętaj o niczyich wiedźmach. Nimi też możesz odlecieć.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>Nie ma na ciebie mocnych!</translation>
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation>{name} doprowadza wiedźmę do domu przed tobą.</translation>
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation>{name} spycha twoją wiedźmę i rzuty się kończą.</translation>
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation>{name} przesuwa twoją wiedźmę za twoją skałę.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Rzuty się skończyły, zanim twoje wiedźmy dotarły do domu.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation>Już!</translation>
    </message>
    <message>
        <source>Have a good look at the witches first.</source>
        <translation>Najpierw dobrze się przyjrzyj.</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation>Zdejmujemy maski…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation>Patrz uważnie!</translation>
    </message>
    <message>
        <source>Any witch with a mark is yours.</source>
        <translation>Każda zaznaczona wiedźma jest twoja.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation>Maski zdjąć!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation>Szybki taniec</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Wskaż %n swoją wiedźmę.</numerusform>
            <numerusform>Wskaż swoje %n wiedźmy.</numerusform>
            <numerusform>Wskaż %n swoich wiedźm.</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation>{number}.</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Rzuty: {rolls}. Na początku: {witches}</translation>
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation>Następne rzuty: {rolls}</translation>
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation>Zabierz najwyżej trzy magnesy</translation>
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation>Połóż olbrzyma bez zlepka</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Zmieść magnesy</translation>
    </message>
    <message>
        <source>Look for the spot that&apos;s furthest from all the magnets.</source>
        <translation>Poszukaj miejsca najdalej od wszystkich magnesów.</translation>
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside the string to pull your magnet.</source>
        <translation>Spróbuj przy brzegu pętli. Poza nią nie ma magnesów, które przyciągałyby twój.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>Tym razem na środku jest więcej miejsca niż z brzegu.</translation>
    </message>
    <message>
        <source>Magnets can lie close together when they&apos;re side by side. They need much more room end to end.</source>
        <translation>Magnesy ułożone bok w bok mogą leżeć dużo bliżej siebie niż zwrócone do siebie końcami.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets. Place your first magnet at the edge of that gap.</source>
        <translation>W jednej z luk zmieszczą się dwa magnesy. Połóż pierwszy na jej skraju.</translation>
    </message>
    <message>
        <source>A giant magnet pulls from far away. Leave lots of room around it, and rotate your magnet to fit.</source>
        <translation>Olbrzym przyciąga z daleka. Nie zbliżaj się do niego i obróć swój magnes.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation>Twój olbrzym zmieści się tylko w jednej luce. Nie zajmuj jej!</translation>
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet&apos;s side instead.</source>
        <translation>Olbrzym najmocniej przyciąga końcami. Połóż magnes przy jego boku.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Połóż %n magnes bez zlepka.</numerusform>
            <numerusform>Połóż %n magnesy bez zlepka.</numerusform>
            <numerusform>Połóż %n magnesów bez zlepka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t push any other magnets</source>
        <translation>Nie popchnij żadnego magnesu</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Wszystkie się mieszczą!</translation>
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the other magnets together. The magnet marked 1 moved first.</source>
        <translation>Twój magnes nie drgnął, ale przez niego zlepiły się inne. Pierwszy ruszył ten z numerem 1.</translation>
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation>Za blisko! Pierwszy ruszył magnes z numerem 1. Spróbuj gdzie indziej albo obróć swój magnes.</translation>
    </message>
    <message>
        <source>Narrow it down</source>
        <translation>Coraz cieplej</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren&apos;t crossed out.</source>
        <translation>Najlepsza karta przeskakuje mniej więcej połowę nieskreślonych wiedźm.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Jump over one possible secret witch, and land on another.</source>
        <translation>Karta nie pyta o wiedźmę, na której staje. Znajdź dwie wiedźmy, które mogą być tajne. Jedną przeskocz, a na drugiej stań.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation>Stań dokładnie na Starcie, a dostaniesz dodatkowe pytanie.</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Zaplanuj skoki tak, żeby któraś z kolejnych kart stanęła na Starcie.</translation>
    </message>
    <message>
        <source>Your first card doesn&apos;t have to tell you anything. It just has to land in a good place.</source>
        <translation>Pierwsza karta nie musi ci nic mówić. Wystarczy, że stanie w dobrym miejscu.</translation>
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Plan your next card too.</source>
        <translation>Karta, która mówi najwięcej, staje w złym miejscu. Pomyśl też o następnej karcie.</translation>
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You&apos;ll need that card later!</source>
        <translation>Po skoku zabierasz kartę z zielonej ramki. Przyda ci się!</translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>Znajdź obie tajne wiedźmy. Możesz zagrać najwyżej %n kartę.</numerusform>
            <numerusform>Znajdź obie tajne wiedźmy. Możesz zagrać najwyżej %n karty.</numerusform>
            <numerusform>Znajdź obie tajne wiedźmy. Możesz zagrać najwyżej %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Zagraj tylko %n kartę</numerusform>
            <numerusform>Zagraj tylko %n karty</numerusform>
            <numerusform>Zagraj tylko %n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the secret witches! No other pair fits the clues.</source>
        <translation>Mamy je! Tylko te wiedźmy pasują do tropów.</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>Nie masz już kart, a do tropów wciąż pasuje %n para.</numerusform>
            <numerusform>Nie masz już kart, a do tropów wciąż pasują %n pary.</numerusform>
            <numerusform>Nie masz już kart, a do tropów wciąż pasuje %n par.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Policz wiedźmy</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Zacznij od tropu z największą liczbą.</translation>
    </message>
    <message>
        <source>Have you found all the secret witches in a row of beads? Then rule out that row&apos;s other witches.</source>
        <translation>Znasz już wszystkie tajne wiedźmy w rzędzie koralików? Pozostałe w tym rzędzie możesz wykluczyć.</translation>
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation>Dwa tropy obejmują prawie te same wiedźmy, a mają różne liczby. Dlaczego?</translation>
    </message>
    <message>
        <source>A secret witch doesn&apos;t have to be in a row of beads.</source>
        <translation>Tajna wiedźma nie musi być w żadnym rzędzie koralików.</translation>
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation>Liczba na rzędzie koralików mówi, ile jest w nim tajnych wiedźm.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>Dokładnie %n z podświetlonych wiedźm jest tajna.</numerusform>
            <numerusform>Dokładnie %n z podświetlonych wiedźm są tajne.</numerusform>
            <numerusform>Dokładnie %n z podświetlonych wiedźm jest tajnych.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation>Bez złych strzałów</translation>
    </message>
    <message>
        <source>Land on Start and ask an extra question</source>
        <translation>Stań na Starcie i zadaj dodatkowe pytanie</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Odgadnij wiedźmy</translation>
    </message>
    <message>
        <source>Look for a clue with all its witches crossed out except one.</source>
        <translation>Poszukaj tropu, w którym tylko jedna wiedźma nie jest skreślona.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Tropów jest więcej niż tajnych wiedźm. Zobacz, gdzie dwa tropy się nakładają.</translation>
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation>Tajne wiedźmy mogą stać obok siebie.</translation>
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation>Jeden trop ciągnie się za Start. Spójrz po obu stronach Startu.</translation>
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation>Każda tajna wiedźma musi być w dwóch rzędach koralików naraz.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches who aren&apos;t crossed out.</source>
        <translation>Zacznij od tropu, w którym jest najmniej nieskreślonych wiedźm.</translation>
    </message>
    <message>
        <source>Find rows of beads that share no witches. Each of those rows has its own secret witch.</source>
        <translation>Znajdź rzędy koralików, które nie mają wspólnych wiedźm. W każdym z nich jest inna tajna wiedźma.</translation>
    </message>
    <message>
        <source>The witch who&apos;s in the most clues may not be a secret witch. Start with clues that don&apos;t overlap.</source>
        <translation>Wiedźma, która jest w największej liczbie tropów, wcale nie musi być tajna. Zacznij od tropów, które się nie nakładają.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>W każdym rzędzie koralików jest co najmniej jedna tajna wiedźma.</translation>
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation>Te wiedźmy pasują do każdego tropu!</translation>
    </message>
    <message>
        <source>You didn&apos;t pick any of the lit-up witches. At least one is a secret witch.</source>
        <translation>Nie wybrano żadnej z podświetlonych wiedźm, a co najmniej jedna z nich jest tajna.</translation>
    </message>
    <message>
        <source>You picked a witch who&apos;s crossed out.</source>
        <translation>Jedna z wybranych wiedźm jest skreślona.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation>Szept</translation>
    </message>
    <message>
        <source>After a no, Hush still wouldn&apos;t know both secret witches. So the answer he heard was yes.</source>
        <translation>Po odpowiedzi „nie” Szeptek nadal nie znałby całej pary tajnych wiedźm. Czyli usłyszał „tak”.</translation>
    </message>
    <message>
        <source>After a yes, Hush still wouldn&apos;t know both secret witches. So the answer he heard was no.</source>
        <translation>Po odpowiedzi „tak” Szeptek nadal nie znałby całej pary tajnych wiedźm. Czyli usłyszał „nie”.</translation>
    </message>
    <message>
        <source>Did Hush hear yes or no each time? Try both answers, and see which fits what he says.</source>
        <translation>Co Szeptek usłyszał po każdym pytaniu: „tak” czy „nie”? Sprawdź, która odpowiedź pasuje do jego słów.</translation>
    </message>
    <message>
        <source>The beads alone aren&apos;t enough. What do you learn from what Hush says?</source>
        <translation>Koraliki nie wystarczą. Co zdradzają słowa Szeptka?</translation>
    </message>
    <message>
        <source>These witches fit the beads, but they don&apos;t fit what Hush said.</source>
        <translation>Te wiedźmy pasują do koralików, ale nie do słów Szeptka.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Jest %n tajna wiedźma.</numerusform>
            <numerusform>Są %n tajne wiedźmy.</numerusform>
            <numerusform>Jest %n tajnych wiedźm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>Wybierz %n wiedźmę pasującą do wszystkich tropów.</numerusform>
            <numerusform>Wybierz %n wiedźmy pasujące do wszystkich tropów.</numerusform>
            <numerusform>Wybierz %n wiedźm pasujących do wszystkich tropów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both secret witches!”</source>
        <translation>Szeptek pyta o wiedźmę {witch} i mówi: „Znam już obie tajne wiedźmy!”.</translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don&apos;t know the whole pair.”</source>
        <translation>Szeptek pyta o wiedźmę {witch} i mówi: „Nadal nie znam całej pary”.</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>Do tropów pasuje %n para.</numerusform>
            <numerusform>Do tropów pasują %n pary.</numerusform>
            <numerusform>Do tropów pasuje %n par.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Zagrane karty: {count} z {most}</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>Doprowadź do domu jeszcze %n wiedźmę, zanim skończą się rzuty. Nie daj się uprzedzić rywalowi!</numerusform>
            <numerusform>Doprowadź do domu jeszcze %n wiedźmy, zanim skończą się rzuty. Nie daj się uprzedzić rywalowi!</numerusform>
            <numerusform>Doprowadź do domu jeszcze %n wiedźm, zanim skończą się rzuty. Nie daj się uprzedzić rywalowi!</numerusform>
        </translation>
    </message>
    <message>
        <source>Try rotating your magnet. It needs less room when it points the right way.</source>
        <translation>Spróbuj obrócić magnes. Dobrze ustawiony potrzebuje mniej miejsca.</translation>
    </message>
    <message>
        <source>The biggest gap isn&apos;t always best. Try the smaller gaps too. You may need to rotate your magnet.</source>
        <translation>Największa luka nie zawsze jest najlepsza. Sprawdź też mniejsze. Może trzeba będzie obrócić magnes.</translation>
    </message>
    <message>
        <source>Solve it first time, with Fast dance</source>
        <translation>Rozwiąż za pierwszym razem w szybkim tańcu</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation>Patrz!</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Przeglądam grę…</translation>
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Tura {turn} z {turns}</translation>
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation>Naciśnij „Odtwórz” lub wybierz moment poniżej.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation>Drużyna popełnia błąd</translation>
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation>{name} popełnia błąd</translation>
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation>{name} robi świetny ruch</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>Nikt się nie pomylił!</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>Ani jednego błędu!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Poprzednia tura</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Następna tura</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Poprzedni moment</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Następny moment</translation>
    </message>
    <message>
        <source>Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and down arrow keys skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation>Spacja odtwarza lub zatrzymuje. Strzałki w lewo i w prawo przewijają o turę, a w górę i w dół o ruch. Page Up i Page Down przenoszą do zaznaczonych momentów.</translation>
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
        <translation>Najlepszy ruch</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>Zagrano</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>Lepiej</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation>Pokaż szanse na wygraną</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Graj od tego miejsca</translation>
    </message>
    <message>
        <source>If you play from here, the new game won&apos;t count in the stats.</source>
        <translation>Jeśli zagrasz od tego miejsca, nowa gra nie będzie się liczyć do statystyk.</translation>
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation>{chance} szans</translation>
    </message>
    <message>
        <source>Try this turn again</source>
        <translation>Zagraj tę turę od nowa</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Znajdziesz lepszy ruch?</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Ten ruch jest lepszy.</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>Tak, to dobry ruch!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Nie tym razem.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation>Prawie!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Wróć do powtórki</translation>
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation>Najpierw dokończ tę grę. Powtórka zdradziłaby jej sekrety.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hu! To ja tak umiem?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>I to bez okularów!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hura! A w co gramy?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Na moje piórka!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mam okulary tył na przód!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ups. To nie bingo?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hu! Mam dziś urodziny?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Pożyczyć ci okulary?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Nie szkodzi. Już nie pamiętam!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Kra! Jak przepowiedziałem.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Zapiszę to w księdze. Dwa razy.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Podziwiajcie mój dziób!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Muszę umyć szklaną kulę.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Zjem tę stronę.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Kra! Siadłem w atramencie!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Wyczytałem to z owsianki.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Przewiduję wpadkę. Za późno!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ekhem. Jak się pisze „ojojoj”?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mądry nosek! Masz ciastko.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Szybko, powiedzcie królikom!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Nawet mój ogon bije brawo!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Tylko nie mówcie królikom!</translation>
    </message>
    <message>
        <source>Achoo! My sniffer&apos;s not working!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Apsik! Nos mi się zepsuł!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>To był pomysł mojego ogona.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Niuch, niuch. Czuję wpadkę!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ja? Ja tylko czeszę kitę.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mmm! Pachnie lepiej niż kiełbaski.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Plum! Należy się drzemka.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hura. Babki z błota dla każdego!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Chyba beknę z radości.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oj. Plask.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Chcę pod kołderkę z błota.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ups. Mucha leciała.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Kum. A ja tylko siedzę.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Chcesz mokrego przytulasa?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ziew. Coś chlupnęło?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mrr. Wolno mnie pogłaskać.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Łatwizna. Jedną łapą.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Podać mi rybę!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Miau! Tak miało być.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>To gorsze niż kąpiel!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Idę do swojego pudełka.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Urocze. A śmietanka będzie?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>To nie uśmiech. To wąsy.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mrr. Nawet koty spadają z kanapy.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Iii! Jeszcze, jeszcze, jeszcze!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>I to do góry nogami!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Fru, fru, fru! Juhuu!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Iii! Uszy mi się splątały!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Oj, oj, ojojoj!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Do góry nogami było super!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Słyszę, słyszę, słyszę!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hi, hi! Aż łaskocze w uszy!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Spróbuj do góry nogami!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Gę! Niech napiszą o tym w gazecie!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>A to dopiero! Mój czepek!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>No, no. Niech się kaczki dowiedzą.</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Hi, hi! A kuku!</translation>
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Och! Prawie zgasłem.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Błądzisz? Chodź za światełkiem!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Rachunek się zgadza.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Masz ci los. Zgubiłam jedynkę.</translation>
    </message>
    <message>
        <source>I&apos;m counting. That makes one oops.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Policzyłam. Razem jedna wpadka.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Żyła srebra!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Auć. Kto to tu postawił?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Słychać było aż pod ziemią.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ciii. Cieszę się w duchu.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Mee! Ups. To znaczy: ciii.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Nikomu nie powiem.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Trzysta lat i wciąż tańczę!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Do stu mioteł!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Patrz pod nogi, skarbie.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>Gra już się skończyła.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back.</source>
        <translation>Tego ruchu nie można cofnąć.</translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>Gra może mieć najwyżej %n gracza, a nie {count}.</numerusform>
            <numerusform>Gra może mieć najwyżej %n graczy, a nie {count}.</numerusform>
            <numerusform>Gra może mieć najwyżej %n graczy, a nie {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation>Dwóch graczy ma ten sam kolor.</translation>
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>Liczba graczy w tej grze to od {fewest} do %n, a nie {count}.</numerusform>
            <numerusform>Liczba graczy w tej grze to od {fewest} do %n, a nie {count}.</numerusform>
            <numerusform>Liczba graczy w tej grze to od {fewest} do %n, a nie {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>Nie ma ruchu do cofnięcia.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back, because it gave away a secret.</source>
        <translation>Tego ruchu nie można cofnąć, bo zdradził sekret.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; can&apos;t be used with the option &quot;together&quot;.</source>
        <translation>Opcji &quot;{name}&quot; nie można łączyć z &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot; wskazuje kolor, którym nikt nie gra: {colour}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <extracomment>The title of the sheet, and its button.</extracomment>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>Język</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The language of the computer.</extracomment>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>About this app.</extracomment>
        <translation>O aplikacji</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Otwórz dziennik</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A speed.</extracomment>
        <translation>Wolno</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A speed.</extracomment>
        <translation>Normalnie</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Szybko</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Najszybciej</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation>Tempo gry</translation>
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation>Komputer czeka, aż naciśniesz „Dalej”</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation>Mniej animacji</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation>Głośność efektów</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation>Głośność lektora</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation>Wycisz</translation>
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation>Głośność muzyki</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation>Rozmiar tekstu</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation>Pokazuj sekrety bez przytrzymywania</translation>
    </message>
    <message>
        <source>Your screen reader&apos;s speed</source>
        <translation>Tempo czytnika ekranu</translation>
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation>Jak długo wiedźma pokazuje kolor</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation>Animacje</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation>Ekran</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Gry</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation>Coraz wyższy dźwięk, gdy rośnie przyciąganie</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation>Jak gramy?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Zacznij grę</translation>
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation>Nasze zasady ({count})</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game&apos;s rules.</extracomment>
        <translation>Nasze zasady</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translation>Najpierw dodaj gracza.</translation>
    </message>
    <message>
        <source>House rules are on. Press here to turn them off.</source>
        <translation>Nasze zasady są włączone. Naciśnij, by je wyłączyć.</translation>
    </message>
    <message>
        <source>Add another person or a computer player first.</source>
        <translation>Dodaj jeszcze jednego gracza: osobę albo komputer.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation>Rzut monetą</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Podpowiedzi dla wszystkich</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Nauka gry</translation>
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation>Graj w parze</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation>Kto jeszcze?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>{name} nie gra</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Dodaj gracza</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>On an empty place at the table.</extracomment>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation>Nie ma już miejsc. Graj w parze albo usuń gracza.</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>Teraz w grze: {names}</translation>
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation>Jak dobrze ma grać {name}?</translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <extracomment>Minutes.</extracomment>
        <translation>
            <numerusform>%n min</numerusform>
            <numerusform>%n min</numerusform>
            <numerusform>%n min</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>W tej grze</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation>Klasyczna</translation>
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Krótka gra</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Kto zaczyna?</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation>Wł.</translation>
    </message>
    <message>
        <source>To add a voice, install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Aby dodać głos, zainstaluj pakiety speech-dispatcher i espeak-ng.</translation>
    </message>
    <message>
        <source>Add a voice under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Głos dodasz tu: Ustawienia systemowe &gt; Dostępność &gt; Zawartość mówiona.</translation>
    </message>
    <message>
        <source>Add a voice in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Głos dodasz w Windows: Ustawienia &gt; Czas i język &gt; Mowa.</translation>
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation>Naciśnij pomarańczowy przycisk.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so it can&apos;t read aloud.</source>
        <translation>Ten komputer nie ma głosu dla tego języka, więc nie może czytać na głos.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I&apos;ll read it to you.</source>
        <translation>Cześć! Wskaż cokolwiek, a ja ci to przeczytam.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation>Głowa do góry!</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as &quot;Mia: 2, Leo: 1&quot;.</extracomment>
        <translation>Wygrane gry: {tally}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Przewiń do końca</translation>
    </message>
    <message>
        <source>This game was opened from a file, so it doesn&apos;t count in the stats.</source>
        <translation>Tę grę otwarto z pliku, więc nie liczy się do statystyk.</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>{name}, cofnąć twój ostatni ruch?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>Czy {name} może cofnąć ten ruch? Wszyscy muszą się zgodzić.</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>Gra nadal się liczy, ale nie będzie za nią gwiazdek.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Cofnij ruch</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer&apos;s last move again.</extracomment>
        <translation>Pokaż znowu</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation>Już!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>Zegar stoi. {name}, zaczynamy?</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} myśli…</translation>
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation>Teraz {name}. Gramy dalej?</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Teraz {name}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>Podpowiedź jest gotowa.</translation>
    </message>
    <message>
        <source>Who goes first? Let&apos;s toss a coin!</source>
        <translation>Kto zaczyna? Rzućmy monetą!</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Nikt nie wygrywa.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Wygrywa {name}!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} win.</source>
        <translation>Remis! Wygrywają {names}.</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation>Zaczyna {name}!</translation>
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
        <translation>Żabie skoki</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ostatnia prosta</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Z drogi!</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nie tak prędko!</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Prosto w mgłę</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ostre łokcie</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Miły kuksaniec</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Mijanka</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Żabki w rządku</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Pożyczona miotła</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Czy to ty?</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Posuń się!</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Hop, hop</translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Lekki krok</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Przez korzenie</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>W głąb szybu</translation>
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Para za parą</translation>
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Okrężną drogą</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Na paluszkach</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Z głową w chmurach</translation>
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Jak kamfora</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nic z tego!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Dym z ogniska</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Północ</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ostatni walc</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Noc Walpurgii</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Jeszcze jeden wejdzie</translation>
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Mały obrót</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Zbyt piękne</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nie ta polana</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Śpiący olbrzym</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Wśród głazów</translation>
    </message>
    <message>
        <source>Your own giant magnet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Własny olbrzym</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Wstrzymaj oddech</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ostatnia na placu boju</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>O mały włos</translation>
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Wszędobylska</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>W szuwarach</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Błędny ognik</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Z kamienia na kamień</translation>
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Żołędzie</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Trzy w ciemności</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Złoto głupców</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Plątanina gałązek</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ulubienica Liczysi</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Błyszcząca karta</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Trzy samorodki</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Za zakrętem</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Już wiem!</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nie mów hop</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Szeptek wie</translation>
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Mało krzyżyków</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Na linie</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Długi rozbieg</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Nadal nie wiem</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Wiedźmi supeł</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Kocioł się nie poddaje</translation>
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ostatni sekret</translation>
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Wielkie liczenie</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>Dalej: poziom średni</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>Dalej: poziom trudny</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button, after a team has lost.</extracomment>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>Gwiazdka za wspólną grę</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>Dwie gwiazdki za wygraną</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation>Jaki poziom?</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this move?</source>
        <translation>A może ten ruch?</translation>
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation>Najtrudniej zgadnąć wiedźmy wybrane losowo.</translation>
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation>To pytanie powie ci najwięcej, a odpowiedź zobaczysz tylko ty.</translation>
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation>Masz dość tropów, żeby wskazać tajne wiedźmy.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Tylko te wiedźmy pasują do wszystkich tropów.</translation>
    </message>
    <message>
        <source>These witches fit all the clues, but so do other witches. Take a chance!</source>
        <translation>Te wiedźmy pasują do wszystkich tropów, choć inne też. Zaryzykuj!</translation>
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation>Potrzebujesz więcej tropów. Zły strzał pomaga Mistrzowi.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Ta karta staje na Starcie, więc masz dodatkowe pytanie.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Cokolwiek odpowie kocioł, ta karta powie ci najwięcej.</translation>
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation>Inna karta powiedziałaby więcej, ale pomogłaby też rywalom.</translation>
    </message>
    <message>
        <source>No card tells you anything new. This card is the safest.</source>
        <translation>Żadna karta nie powie nic nowego. Ta jest najbezpieczniejsza.</translation>
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation>Ta karta staje na Starcie, więc drużyna ma dodatkowe pytanie.</translation>
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation>To pytanie powie drużynie najwięcej.</translation>
    </message>
    <message>
        <source>Another card would tell you more now, but playing this card will help you later.</source>
        <translation>Inna karta powiedziałaby teraz więcej, ale ta opłaci się później.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Każda karta da wygraną Mistrzowi. Zgaduj teraz!</translation>
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation>Niech najpierw zgaduje następny gracz.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>To na pewno te wiedźmy!</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>Ostatnia szansa! Śmiało!</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>Wiemy już dość!</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>Dowiedzmy się więcej!</translation>
    </message>
    <message>
        <source>Let&apos;s keep going!</source>
        <translation>Gramy dalej!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Jeszcze nie mamy pewności.</translation>
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>Follow the clues, and find the Master&apos;s secret witches!</source>
        <translation>Idź za tropem i znajdź tajne wiedźmy Mistrza!</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Karty rozdane.</translation>
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation>{name} wybiera tajne wiedźmy.</translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} zagrywa kartę {card} i jest WAZ! Zostaje %n możliwość.</numerusform>
            <numerusform>{name} zagrywa kartę {card} i jest WAZ! Zostają %n możliwości.</numerusform>
            <numerusform>{name} zagrywa kartę {card} i jest WAZ! Zostaje %n możliwości.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} zagrywa kartę {card} i nie ma WAZ. Zostaje %n możliwość.</numerusform>
            <numerusform>{name} zagrywa kartę {card} i nie ma WAZ. Zostają %n możliwości.</numerusform>
            <numerusform>{name} zagrywa kartę {card} i nie ma WAZ. Zostaje %n możliwości.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation>{name} zagrywa kartę {card} i nie dowiaduje się niczego nowego.</translation>
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation>{name} mija Start, więc wygrywa {master}!</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} pyta w sekrecie o wiedźmę {witch}.</translation>
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation>{name} pomija pytanie.</translation>
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation>{name} zgaduje dobrze i dostaje 5 punktów.</translation>
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation>{name} zgaduje źle, więc {master} dostaje 2 punkty.</translation>
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation>Zły strzał, więc {master} dostaje 2 punkty.</translation>
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation>Karta dociera do Startu, więc wygrywa {master}!</translation>
    </message>
    <message>
        <source>{name} doesn&apos;t guess.</source>
        <translation>{name} nie zgaduje.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation>{name} pyta o wiedźmę {witch}. Odpowiedź: tak.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation>{name} pyta o wiedźmę {witch}. Odpowiedź: nie.</translation>
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation>{name} zgaduje dobrze i drużyna dostaje 5 punktów.</translation>
    </message>
    <message>
        <source>{name} guesses right, but it&apos;s too early to win.</source>
        <translation>{name} zgaduje dobrze, ale na wygraną jest za wcześnie.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for a WAZ, and wins the game!</source>
        <translation>{name} dostaje 1 punkt za WAZ i wygrywa!</translation>
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation>{name} ma pomysł i pozwala zgadywać następnej osobie.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Gdy &quot;together&quot; ma wartość &quot;{level}&quot;, opcja &quot;{name}&quot; może mieć tylko wartość {value}.</translation>
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation>Najpierw trzeba rozdać karty.</translation>
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation>Najpierw Mistrz musi wybrać tajne wiedźmy.</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>Najpierw zagraj kartę.</translation>
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation>Twoja karta jest na Starcie. Zapytaj o wiedźmę albo pomiń pytanie.</translation>
    </message>
    <message>
        <source>You&apos;ve played your card. Guess, or end your turn.</source>
        <translation>Karta już zagrana. Zgaduj albo zakończ turę.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; can&apos;t include a permanent Master, because the Master plays no cards.</source>
        <translation>&quot;little_ones&quot; nie może wskazywać stałego Mistrza, który nie gra kartami.</translation>
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>Mistrz nie dostaje kart, a każdy inny gracz dostaje %n kartę.</numerusform>
            <numerusform>Mistrz nie dostaje kart, a każdy inny gracz dostaje %n karty.</numerusform>
            <numerusform>Mistrz nie dostaje kart, a każdy inny gracz dostaje %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation>Rozdano za dużo kart z tą samą liczbą.</translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>Wybierz dokładnie %n wiedźmę.</numerusform>
            <numerusform>Wybierz dokładnie %n różne wiedźmy.</numerusform>
            <numerusform>Wybierz dokładnie %n różnych wiedźm.</numerusform>
        </translation>
    </message>
    <message>
        <source>You don&apos;t have that card.</source>
        <translation>Nie masz takiej karty.</translation>
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation>Zgadywać można tylko raz na turę.</translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Nie możesz zgadywać, dopóki jakaś karta nie dotrze do Startu.</translation>
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation>Tury na trafny strzał</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation>Ktoś już tak zgadywał.</translation>
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation>Wcześniejszy trop wykluczył jedną z tych wiedźm.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Te wiedźmy nie pasowały do wszystkich tropów.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>Za wcześnie na zgadywanie. Była jeszcze %n możliwość.</numerusform>
            <numerusform>Za wcześnie na zgadywanie. Były jeszcze %n możliwości.</numerusform>
            <numerusform>Za wcześnie na zgadywanie. Było jeszcze %n możliwości.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation>Zły strzał dałby tu wygraną Mistrzowi.</translation>
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation>Trzeba było zgadywać. Do tropów pasował tylko jeden zestaw wiedźm.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Ta karta dociera do Startu, więc Mistrz wygrywa.</translation>
    </message>
    <message>
        <source>This card couldn&apos;t tell you much that was new.</source>
        <translation>Ta karta nie mogła powiedzieć wiele nowego.</translation>
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation>Inna karta powiedziałaby ci więcej.</translation>
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation>Dodatkowe pytanie powiedziałoby ci coś nowego.</translation>
    </message>
    <message>
        <source>This question couldn&apos;t tell you much that was new.</source>
        <translation>To pytanie nie mogło powiedzieć wiele nowego.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Tylko te wiedźmy pasują do wszystkich tropów.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Cokolwiek odpowie kocioł, ta karta powie ci najwięcej.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you a lot.</source>
        <translation>Cokolwiek odpowie kocioł, dzięki tej karcie dużo się dowiesz.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Ta karta staje na Starcie, więc masz dodatkowe pytanie.</translation>
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation>To pytanie powie ci najwięcej.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It&apos;s too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation>Za wcześnie na zgadywanie. Potrzebujesz więcej tropów. Naciśnij przycisk ze strzałką wstecz.</translation>
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation>Hu-hu! Twój kolor to żółty. Oto twoje karty.</translation>
    </message>
    <message>
        <source>The fox is the Master. He&apos;s picked 2 secret witches out of these 20. Can you find them?</source>
        <translation>Lis jest Mistrzem. Z tych 20 wiedźm wybrał 2 tajne. Znajdziesz je?</translation>
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation>Karty skaczą po kręgu i pytają: „Czy przeskoczyłam tajną wiedźmę?”. Zagraj trójkę.</translation>
    </message>
    <message>
        <source>Let&apos;s start with a small jump, over just two witches. Play your 3.</source>
        <translation>Zacznijmy od małego skoku, tylko przez dwie wiedźmy. Zagraj trójkę.</translation>
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She&apos;s witch 1 or witch 2.</source>
        <translation>WAZ znaczy „tak”! Twoja karta przeskoczyła tajną wiedźmę. To wiedźma 1 albo 2.</translation>
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!</source>
        <translation>Teraz kartę zagrywa {rival}. Ta karta skacze z pola, na którym leży twoja. Posłuchaj kotła!</translation>
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren&apos;t secret witches.</source>
        <translation>Nie ma WAZ, tylko bąbelki. Czyli wiedźmy od 4 do 10 nie są tajne.</translation>
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation>W klasycznej grze na stole zostaje tylko ostatni trop. Resztę trzeba pamiętać!</translation>
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon space. Which of your cards lands there?</source>
        <translation>Start to pole z księżycem. Stań dokładnie na nim, a dostaniesz nagrodę. Która z twoich kart tam doskoczy?</translation>
    </message>
    <message>
        <source>That card doesn&apos;t reach Start. Count the spaces from the last card played to Start.</source>
        <translation>Ta karta nie doskoczy. Policz pola od ostatniej karty do Startu.</translation>
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren&apos;t secret witches. But reaching Start gives the Master a point!</source>
        <translation>Nie ma WAZ, więc wiedźmy od 12 do 20 nie są tajne. Ale gdy karta dociera do Startu, Mistrz dostaje punkt!</translation>
    </message>
    <message>
        <source>Here&apos;s your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.</source>
        <translation>Oto nagroda: dodatkowe pytanie! Która wiedźma jest tajna: 1 czy 2? Naciśnij wiedźmę 1.</translation>
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation>Kocioł ryknął WAZ z powodu wiedźmy 1 albo 2, więc zapytaj o jedną z nich. Naciśnij wiedźmę 1.</translation>
    </message>
    <message>
        <source>It isn&apos;t witch 1. So the WAZ came from witch 2. She&apos;s a secret witch!</source>
        <translation>To nie wiedźma 1. Czyli kocioł ryknął WAZ z powodu wiedźmy 2. To ona jest tajna!</translation>
    </message>
    <message>
        <source>Who&apos;s the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation>A druga tajna wiedźma? Żadna karta nie przeskoczyła jeszcze wiedźmy 3.</translation>
    </message>
    <message>
        <source>No card has jumped over witch 11, either. Witch 3 or 11 is a secret witch. Wait for another clue.</source>
        <translation>Żadna karta nie przeskoczyła też wiedźmy 11. Czyli tajna jest wiedźma 3 albo 11. Poczekajmy na kolejny trop.</translation>
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation>{rival} zagrywa kartę i zgaduje…</translation>
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too.</source>
        <translation>Wiedźmy 2 i 3? Pudło! Mistrz dostaje 2 punkty. Ale zły strzał to też trop.</translation>
    </message>
    <message>
        <source>Now you know enough to guess! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation>Teraz już zgadniesz! Naciśnij znak zapytania na dole. Potem wybierz obie tajne wiedźmy.</translation>
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation>Pomyśl jeszcze. Jedna tajna wiedźma to 2. Druga to 3 albo 11, ale wiedźma 3 już odpadła.</translation>
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation>Dostajesz 5 punktów i twój pionek dochodzi do flagi! W prawdziwej grze flaga stoi dalej.</translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Tajne wiedźmy</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Skacz i pytaj</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Bez WAZ</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Mijanie Startu</translation>
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Dodatkowe pytanie</translation>
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Zgadywanie</translation>
    </message>
    <message>
        <source>You found both witches. You&apos;re ready for a real game!</source>
        <translation>Obie wiedźmy znalezione. Czas na prawdziwą grę!</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation>Znajdź tajne wiedźmy</translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>Mistrz wybiera %n tajną wiedźmę spośród 20. Pozostali po kolei próbują ją znaleźć. Mistrz nie gra kartami, tylko daje tropy.</numerusform>
            <numerusform>Mistrz wybiera %n tajne wiedźmy spośród 20. Pozostali po kolei próbują je znaleźć. Mistrz nie gra kartami, tylko daje tropy.</numerusform>
            <numerusform>Mistrz wybiera %n tajnych wiedźm spośród 20. Pozostali po kolei próbują je znaleźć. Mistrz nie gra kartami, tylko daje tropy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Zagraj kartę</translation>
    </message>
    <message>
        <source>Your card&apos;s number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation>Liczba na karcie mówi, o ile pól skoczy ona od poprzedniej karty. Karta pyta o wiedźmy po drodze. Na przykład czwórka skacze z wiedźmy 4 na 8 i pyta o 5, 6 i 7. Potem zabierasz poprzednią kartę.</translation>
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation>Jest WAZ czy nie?</translation>
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation>Jeśli twoja karta przeskoczy choć jedną tajną wiedźmę, kocioł ryknie WAZ! Jeśli nie, tylko zabulgocze.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Warto wiedzieć</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Mijanie Startu</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation>Gdy karta dociera do Startu lub go mija, Mistrz dostaje 1 punkt. Jeśli twoja stanie dokładnie na Starcie, masz dodatkowe pytanie o jedną wiedźmę. Pytanie słyszą wszyscy, ale odpowiedź widzisz tylko ty.</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Zgadywanie</translation>
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you&apos;re right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn&apos;t say which witch was wrong.</source>
        <translation>Możesz zgadywać raz na turę, zanim następny gracz zagra kartę. Wybierz wszystkie tajne wiedźmy. Jeśli trafisz, dostajesz 5 punktów i zaczyna się nowa runda. Jeśli nie, Mistrz dostaje 2 punkty i nie mówi, gdzie jest błąd.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Jak wygrać</translation>
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>Gdy zdobywasz punkty, twój pionek idzie po kręgu. Wygrywa ten, kto pierwszy zdobędzie %n punkt.</numerusform>
            <numerusform>Gdy zdobywasz punkty, twój pionek idzie po kręgu. Wygrywa ten, kto pierwszy zdobędzie %n punkty.</numerusform>
            <numerusform>Gdy zdobywasz punkty, twój pionek idzie po kręgu. Wygrywa ten, kto pierwszy zdobędzie %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you&apos;re all one team. You share one cone, and win or lose together. Talk it over! This way to play isn&apos;t in the printed rules.</source>
        <translation>Mistrzem jest Stary Baraz, a wy jesteście drużyną. Macie wspólny pionek i razem wygrywacie lub przegrywacie. Naradzajcie się! Tego wariantu nie ma w drukowanej instrukcji.</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody sees the answer.</source>
        <translation>Gdy karta dociera do Startu lub go mija, Stary Baraz dostaje 1 punkt. Jeśli twoja stanie dokładnie na Starcie, masz dodatkowe pytanie o jedną wiedźmę. Odpowiedź widzą wszyscy.</translation>
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you&apos;re right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation>Możesz zgadywać raz na turę. Wybierz wszystkie tajne wiedźmy. Jeśli trafisz, drużyna dostaje 5 punktów, a Stary Baraz wybiera nowe wiedźmy. Jeśli nie, on dostaje 2 punkty.</translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>Do flagi potrzeba %n punktu. Dojdźcie tam pionkiem przed Starym Barazem, a wygracie.</numerusform>
            <numerusform>Do flagi potrzeba %n punktów. Dojdźcie tam pionkiem przed Starym Barazem, a wygracie.</numerusform>
            <numerusform>Do flagi potrzeba %n punktów. Dojdźcie tam pionkiem przed Starym Barazem, a wygracie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>Każdy oprócz Mistrza ma %n kartę.</numerusform>
            <numerusform>Każdy oprócz Mistrza ma %n karty.</numerusform>
            <numerusform>Każdy oprócz Mistrza ma %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation>Pionek malucha ma gwiazdkę. Maluch dostaje 1 punkt, ilekroć po jego karcie kocioł ryknie WAZ.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Maluch może wygrać dopiero, gdy wszyscy pozostali rozegrają po dwie tury.</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Stary Baraz jest Mistrzem przez całą grę. Dojdź do flagi przed nim!</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation>Każdy trop mówi, ile dokładnie tajnych wiedźm przeskoczyła karta.</translation>
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation>Na stole zostaje tylko ostatni trop, więc pamiętaj poprzednie!</translation>
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation>Wiedźmy są ułożone od 1 do 20, zgodnie z ruchem wskazówek zegara.</translation>
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.</source>
        <translation>Karty mają liczby od 3 do 10. Szóstek i siódemek jest po trzy, pozostałych po dwie.</translation>
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation>Wszyscy widzą twoje karty pod twoim imieniem.</translation>
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation>Odpowiedź na dodatkowe pytanie to „tak” albo „nie”.</translation>
    </message>
    <message>
        <source>You can guess before or after you play your card. If you guess first and you&apos;re wrong, you still play your card.</source>
        <translation>Możesz zgadywać przed zagraniem karty lub po nim. Jeśli spudłujesz przed zagraniem, i tak musisz zagrać kartę.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player&apos;s card jumps from Start.</source>
        <translation>Kto zgadnie, zostaje nowym Mistrzem i oddaje karty poprzedniemu Mistrzowi. Karta następnego gracza skacze ze Startu.</translation>
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation>Po trafnym strzale następna karta skacze ze Startu.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation>
            <numerusform>%n punkt</numerusform>
            <numerusform>%n punkty</numerusform>
            <numerusform>%n punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation>Tajne wiedźmy</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Dwie</translation>
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Trzy (trudne)</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Punkty do wygranej</translation>
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation>Flaga pokazuje, dokąd musisz dojść pionkiem, żeby wygrać.</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Bez strzelania na oślep</translation>
    </message>
    <message>
        <source>After a wrong guess, you can&apos;t guess until a card reaches Start.</source>
        <translation>Po złym strzale nie możesz zgadywać, dopóki jakaś karta nie dotrze do Startu.</translation>
    </message>
    <message>
        <source>Show all clues</source>
        <translation>Pokaż wszystkie tropy</translation>
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation>Wszystkie tropy zostają na stole i można oznaczać wiedźmy.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Razem na Baraza</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Mistrzem jesteście na zmianę.</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Wspólny pionek, wspólny wynik.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Gramy do 10 punktów.</translation>
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation>Podpowiedź podsuwa kartę lub strzał na podstawie wszystkich tropów.</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation>Stary Baraz</translation>
    </message>
    <message>
        <source>Who&apos;s the first Master?</source>
        <translation>Kto zaczyna jako Mistrz?</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Stary Baraz jest Mistrzem przez całą grę. Dojdź do flagi przed nim!</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation>{witch}, wybrana</translation>
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation>Karta doszła do Startu!</translation>
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation>Tych wiedźm nikt nie znalazł!</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Dobrze!</translation>
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Pudło!</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron&apos;s roar for yes. Keep it.</extracomment>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron&apos;s no. Keep &quot;WAZ&quot;.</extracomment>
        <translation>Bez WAZ</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep &quot;WAZ&quot;.</extracomment>
        <translation>{count} WAZ!</translation>
    </message>
    <message>
        <source>See your secret witches</source>
        <translation>Zobacz tajne wiedźmy</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers&apos; turns.</extracomment>
        <translation>Przewiń</translation>
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation>Naciśnij kocioł, żeby odpowiedzieć.</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, naciśnij kocioł!</translation>
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation>To twoje tajne wiedźmy.</translation>
    </message>
    <message>
        <source>Show all clues once</source>
        <translation>Pokaż raz wszystkie tropy</translation>
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation>Koraliki to WAZ. Krzyżyki to brak WAZ.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, oznaczona gwiazdką</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, oznaczona krzyżykiem</translation>
    </message>
    <message>
        <source>The Master is picking the secret witches.</source>
        <translation>Mistrz wybiera tajne wiedźmy.</translation>
    </message>
    <message>
        <source>Pick in secret</source>
        <translation>Wybierz w sekrecie</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation>Wszyscy widzą! Najpierw naciśnij „Wybierz w sekrecie”.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, jesteś Mistrzem! Wybierz %n tajną wiedźmę.</numerusform>
            <numerusform>{name}, jesteś Mistrzem! Wybierz %n tajne wiedźmy.</numerusform>
            <numerusform>{name}, jesteś Mistrzem! Wybierz %n tajnych wiedźm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Wybierz za mnie</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, wybierz %n tajną wiedźmę.</numerusform>
            <numerusform>{name}, wybierz %n tajne wiedźmy.</numerusform>
            <numerusform>{name}, wybierz %n tajnych wiedźm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master&apos;s secret witches.</extracomment>
        <translation>Gotowe</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}, zgaduj: wybierz %n wiedźmę.</numerusform>
            <numerusform>{name}, zgaduj: wybierz %n wiedźmy.</numerusform>
            <numerusform>{name}, zgaduj: wybierz %n wiedźm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>Wybierz %n wiedźmę. Zły strzał to przegrana!</numerusform>
            <numerusform>Wybierz %n wiedźmy. Zły strzał to przegrana!</numerusform>
            <numerusform>Wybierz %n wiedźm. Zły strzał to przegrana!</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>That&apos;s my guess</source>
        <translation>To te!</translation>
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation>Zagraj kartę {number}.</translation>
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation>Wybierz wiedźmy {witches}.</translation>
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation>Zapytaj o wiedźmę {witch}.</translation>
    </message>
    <message>
        <source>Skip the question.</source>
        <translation>Pomiń pytanie.</translation>
    </message>
    <message>
        <source>Don&apos;t guess yet.</source>
        <translation>Jeszcze nie zgaduj.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation>Czy karta przeskoczyła tajną wiedźmę?</translation>
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation>Tasuję karty…</translation>
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation>Żeby zgadywać, naciśnij znak zapytania na dole.</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>Ostatnia szansa, {name}! Zgaduj.</translation>
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation>{friend} ma pomysł. {name}, zgaduj lub graj.</translation>
    </message>
    <message>
        <source>Show the idea</source>
        <translation>Pokaż pomysł</translation>
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation>{name}, zapytaj w sekrecie o jedną wiedźmę.</translation>
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation>{name}, zapytaj o jedną wiedźmę.</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, chcesz zgadywać?</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Zgaduj</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation>{name}: zgaduję</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>Punkty: {score} z {goal}</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 za WAZ</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation>Mistrz</translation>
    </message>
    <message>
        <source>Can&apos;t guess yet</source>
        <translation>Nie może zgadywać</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn&apos;t want to guess yet.</extracomment>
        <translation>Jeszcze nie</translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>Karta {number}. Masz %n taką.</numerusform>
            <numerusform>Karta {number}. Masz %n takie.</numerusform>
            <numerusform>Karta {number}. Masz %n takich.</numerusform>
        </translation>
    </message>
    <message>
        <source>{space}. The last card played is here. Its number is {number}.</source>
        <translation>{space}. Tu leży ostatnio zagrana karta: {number}.</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} zagrywa kartę {card}.</translation>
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
        <translation>od {first} do {last}</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation>od {first} aż do {last}</translation>
    </message>
    <message>
        <source>The card asks about witches {first} to {last}.</source>
        <translation>Karta pyta o wiedźmy od {first} do {last}.</translation>
    </message>
    <message>
        <source>The card asks about witch {first}.</source>
        <translation>Karta pyta o wiedźmę {first}.</translation>
    </message>
    <message>
        <source>The card asks about witches {first} round to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation>Karta pyta o wiedźmy od {first} przez Start do {last}.</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>WAZ! Dokładnie %n z nich jest tajna.</numerusform>
            <numerusform>WAZ! Dokładnie %n z nich są tajne.</numerusform>
            <numerusform>WAZ! Dokładnie %n z nich jest tajnych.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ! The card jumped over at least one secret witch.</source>
        <translation>WAZ! Karta przeskoczyła choć jedną tajną wiedźmę.</translation>
    </message>
    <message>
        <source>No WAZ. The card didn&apos;t jump over a secret witch.</source>
        <translation>Bez WAZ. Karta nie przeskoczyła żadnej tajnej wiedźmy.</translation>
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation>{name}, zagraj kartę lub zgaduj.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, zagraj kartę.</translation>
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation>Czy wiedźma {witch} jest tajna?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Nie</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation>Dociera do Startu, więc Mistrz wygrywa!</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation>Dociera do Startu, więc Mistrz dostaje 1 punkt.</translation>
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation>Stajesz na Starcie i masz dodatkowe pytanie!</translation>
    </message>
    <message>
        <source>If you&apos;re right, you get 5 points.</source>
        <translation>Jeśli trafisz, dostaniesz 5 punktów.</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master gets 2 points.</source>
        <translation>Jeśli się pomylisz, Mistrz dostanie 2 punkty.</translation>
    </message>
    <message>
        <source>If you&apos;re right, the team gets 5 points.</source>
        <translation>Jeśli trafisz, drużyna dostanie 5 punktów.</translation>
    </message>
    <message>
        <source>If you&apos;re right, you win!</source>
        <translation>Trafny strzał daje wygraną!</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master wins!</source>
        <translation>Jeśli się pomylisz, wygra Mistrz!</translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>Tylko %n punkt do wygranej!</numerusform>
            <numerusform>Tylko %n punkty do wygranej!</numerusform>
            <numerusform>Tylko %n punktów do wygranej!</numerusform>
        </translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Nie możesz zgadywać, dopóki jakaś karta nie dotrze do Startu.</translation>
    </message>
    <message>
        <source>You&apos;ve already guessed this turn.</source>
        <translation>W tej turze nie możesz już zgadywać.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation>{name} dostaje 1 punkt za każde WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>Stary Baraz wybiera %n tajną wiedźmę.</numerusform>
            <numerusform>Stary Baraz wybiera %n tajne wiedźmy.</numerusform>
            <numerusform>Stary Baraz wybiera %n tajnych wiedźm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>Stary Baraz ma na początku %n punkt przewagi.</numerusform>
            <numerusform>Stary Baraz ma na początku %n punkty przewagi.</numerusform>
            <numerusform>Stary Baraz ma na początku %n punktów przewagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Tropy zostają na stole.</translation>
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation>Tropy trzeba pamiętać.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>Staremu Barazowi zabrakło do flagi %n punktu.</numerusform>
            <numerusform>Staremu Barazowi zabrakło do flagi %n punktów.</numerusform>
            <numerusform>Staremu Barazowi zabrakło do flagi %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>Stary Baraz pokonany!</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>Zabrakło wam %n trafnego strzału.</numerusform>
            <numerusform>Zabrakło wam %n trafnych strzałów.</numerusform>
            <numerusform>Zabrakło wam %n trafnych strzałów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation>Tym razem Stary Baraz był pierwszy przy fladze.</translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>Znajdź %n tajną wiedźmę. Karta pyta o wiedźmy, które przeskakuje.</numerusform>
            <numerusform>Znajdź %n tajne wiedźmy. Karta pyta o wiedźmy, które przeskakuje.</numerusform>
            <numerusform>Znajdź %n tajnych wiedźm. Karta pyta o wiedźmy, które przeskakuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation>WAZ znaczy, że karta przeskoczyła choć jedną tajną wiedźmę.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>Naradzajcie się! Dojdźcie pionkiem do flagi przed Starym Barazem.</translation>
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation>Każdy rząd koralików pokazuje, gdzie było WAZ. Naciśnij wiedźmę, żeby oznaczyć ją gwiazdką lub krzyżykiem.</translation>
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Wykluczone: {list}</translation>
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Tajne wiedźmy: {list}</translation>
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as &quot;2 &amp; 3, 5 &amp; 9&quot;.</extracomment>
        <translation>Złe strzały: {list}</translation>
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as &quot;2 and 11&quot;.</extracomment>
        <translation>{name} zgaduje: {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Karty rozdane.</translation>
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation>Tajne wiedźmy są już wybrane!</translation>
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation>Karta dociera do Startu.</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name} dostaje %n punkt i ma już {total}.</numerusform>
            <numerusform>{name} dostaje %n punkty i ma już {total}.</numerusform>
            <numerusform>{name} dostaje %n punktów i ma już {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>Drużyna dostaje %n punkt i ma już {total}.</numerusform>
            <numerusform>Drużyna dostaje %n punkty i ma już {total}.</numerusform>
            <numerusform>Drużyna dostaje %n punktów i ma już {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can&apos;t win until everybody else has had two turns.</source>
        <translation>{name} może wygrać dopiero, gdy wszyscy pozostali rozegrają po dwie tury.</translation>
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation>Tak! Wiedźma {witch} jest tajna.</translation>
    </message>
    <message>
        <source>No, witch {witch} isn&apos;t a secret witch.</source>
        <translation>Nie, wiedźma {witch} nie jest tajna.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} pyta w sekrecie o wiedźmę {witch}.</translation>
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation>Dobrze! Tajne wiedźmy to {witches}.</translation>
    </message>
    <message>
        <source>No, {witches} is the wrong guess.</source>
        <translation>Nie, {witches} to zły zestaw.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation>{name} zostaje Mistrzem, a karty przejmuje {old}.</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation>{name} wybiera wiedźmy {witches}.</translation>
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation>Bez pytania</translation>
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation>Bez zgadywania</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, wykluczona</translation>
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation>{witch}, tajna wiedźma</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation>{name} pyta w sekrecie o wiedźmę {witch}. Odpowiedź: tak.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation>{name} pyta w sekrecie o wiedźmę {witch}. Odpowiedź: nie.</translation>
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>%n możliwość</numerusform>
            <numerusform>%n możliwości</numerusform>
            <numerusform>%n możliwości</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} zdobywa punkty!</translation>
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Punkty dla was!</translation>
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Zaczynamy szukać!</translation>
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Czy to wiedźma {witch}?</translation>
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} zostaje Mistrzem.</translation>
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} jest Mistrzem.</translation>
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master&apos;s cone.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Gdy zgadniesz, twój pionek idzie w stronę flagi. Gdy się pomylisz, idzie pionek Mistrza.</translation>
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch&apos;s card is pointed at. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wiedźma {number}</translation>
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Naciśnij jedną ze swoich kart na środku.</translation>
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wybierz kartę i naciśnij {button}.</translation>
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, graj lub zgaduj.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Teraz ty, {name}.</translation>
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Chcesz zgadywać?</translation>
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Potem naciśnij pomarańczowy przycisk.</translation>
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Potem naciśnij {button}.</translation>
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Żeby zgadywać, naciśnij {button}.</translation>
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wiedźma {first}… WAZ!</translation>
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Wiedźma {first}… bez WAZ.</translation>
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Od {first} do {last}… WAZ!</translation>
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Od {first} do {last}… bez WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Jest tam %n tajna wiedźma.</numerusform>
            <numerusform>Są tam %n tajne wiedźmy.</numerusform>
            <numerusform>Jest tam %n tajnych wiedźm.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation>Menu główne</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Każdy ruch jest zapisany. Nie ma pośpiechu.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Obejrzyj powtórkę</translation>
    </message>
    <message>
        <source>The last moves couldn&apos;t be saved: {cause}.</source>
        <translation>Nie udało się zapisać ostatnich ruchów: {cause}.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Zapisz gdzie indziej…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Wyjdź bez zapisu</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Zapisz kopię…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation>Otwieram…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation>Ta gra jest otwarta w innym oknie albo została usunięta.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened.</source>
        <translation>Nie można otworzyć pliku {file}.</translation>
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>Wczytaj tylko %n ruch</numerusform>
            <numerusform>Wczytaj pierwsze %n ruchy</numerusform>
            <numerusform>Wczytaj pierwszych %n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Otwórz grę</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be saved: {cause}.</source>
        <translation>Nie udało się zapisać pliku {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>Plik {file} już istnieje. Zastąpić go?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Zapisz kopię gry</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Zapisane gry</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Sorry, something went wrong. You&apos;ll find the details under Help &gt; Open the Log.</source>
        <translation>Przepraszamy, coś poszło nie tak. Szczegóły znajdziesz w menu Pomoc &gt; Otwórz dziennik.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>If you quit now, you&apos;ll lose the latest changes to players and stars.</source>
        <translation>Jeśli teraz zakończysz, ostatnie zmiany graczy i gwiazdek przepadną.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation>Zakończ mimo to</translation>
    </message>
    <message>
        <source>The log couldn&apos;t be opened. You&apos;ll find it at {path}</source>
        <translation>Nie udało się otworzyć dziennika. Znajdziesz go tu: {path}</translation>
    </message>
    <message>
        <source>The settings couldn&apos;t be saved: {cause}.</source>
        <translation>Nie udało się zapisać ustawień: {cause}.</translation>
    </message>
    <message>
        <source>This game can&apos;t be saved: {cause}. You can keep playing, or pause and save a copy somewhere else.</source>
        <translation>Nie można zapisać tej gry: {cause}. Możesz grać dalej albo włączyć pauzę i zapisać kopię gdzie indziej.</translation>
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She&apos;s blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest niebieska.</translation>
    </message>
    <message>
        <source>She&apos;s light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest błękitna.</translation>
    </message>
    <message>
        <source>She&apos;s red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest czerwona.</translation>
    </message>
    <message>
        <source>She&apos;s green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest zielona.</translation>
    </message>
    <message>
        <source>She&apos;s yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest żółta.</translation>
    </message>
    <message>
        <source>She&apos;s pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest różowa.</translation>
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest niebieska?</translation>
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest błękitna?</translation>
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest czerwona?</translation>
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest zielona?</translation>
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest żółta?</translation>
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Jest różowa?</translation>
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Wprowadź niebieską wiedźmę.</translation>
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Wprowadź błękitną wiedźmę.</translation>
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Wprowadź czerwoną wiedźmę.</translation>
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Wprowadź zieloną wiedźmę.</translation>
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Wprowadź żółtą wiedźmę.</translation>
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Wprowadź różową wiedźmę.</translation>
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>niebieska wiedźma</translation>
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>błękitna wiedźma</translation>
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>czerwona wiedźma</translation>
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>zielona wiedźma</translation>
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>żółta wiedźma</translation>
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>różowa wiedźma</translation>
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>tu wchodzą niebieskie wiedźmy</translation>
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>tu wchodzą błękitne wiedźmy</translation>
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>tu wchodzą czerwone wiedźmy</translation>
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>tu wchodzą zielone wiedźmy</translation>
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>tu wchodzą żółte wiedźmy</translation>
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>tu wchodzą różowe wiedźmy</translation>
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>niebieska skała</translation>
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>błękitna skała</translation>
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>czerwona skała</translation>
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>zielona skała</translation>
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>żółta skała</translation>
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>różowa skała</translation>
    </message>
    <message>
        <source>This is the blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Tu zaczynają niebieskie wiedźmy.</translation>
    </message>
    <message>
        <source>This is the light blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Tu zaczynają błękitne wiedźmy.</translation>
    </message>
    <message>
        <source>This is the red rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>To dywanik czerwonych wiedźm.</translation>
    </message>
    <message>
        <source>This is the green rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Tu zaczynają zielone wiedźmy.</translation>
    </message>
    <message>
        <source>This is the yellow rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Tu zaczynają żółte wiedźmy.</translation>
    </message>
    <message>
        <source>This is the pink rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Tu zaczynają różowe wiedźmy.</translation>
    </message>
</context>
</TS>
