<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It&apos;s built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Версия {version}. Это неофициальное издание трёх настольных игр со своими рисунками и звуками. Оно создано на Qt и PySide6, которые используются по лицензии GNU LGPL версии 3.</translation>
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation>Открытые лицензии</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Так держать!</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>В игре до самого конца.</translation>
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Душа компании</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>С тобой играть веселее.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Тёмная лошадка</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Следующая победа может стать твоей.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Храброе сердце</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>За большое старание.</translation>
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Будущая звезда</translation>
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>С каждой игрой всё лучше.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Почётный гость</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Без тебя было бы совсем не то.</translation>
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Орлиный глаз</translation>
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ни одной ошибки при взлёте.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Самые острые локти</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>С дороги отброшена %n ведьма.</numerusform>
            <numerusform>С дороги отброшены %n ведьмы.</numerusform>
            <numerusform>С дороги отброшено %n ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Неваляшка</translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Тебя толкнули %n раз, а ты всё танцуешь.</numerusform>
            <numerusform>Тебя толкнули %n раза, а ты всё танцуешь.</numerusform>
            <numerusform>Тебя толкнули %n раз, а ты всё танцуешь.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Доброе сердце</translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n ведьма в подарок соперникам.</numerusform>
            <numerusform>%n ведьмы в подарок соперникам.</numerusform>
            <numerusform>%n ведьм в подарок соперникам.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Лёгкая рука</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Шестёрка выпала %n раз.</numerusform>
            <numerusform>Шестёрка выпала %n раза.</numerusform>
            <numerusform>Шестёрка выпала %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Хочу всё знать</translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Удалось подглядеть цвет %n ведьмы.</numerusform>
            <numerusform>Удалось подглядеть цвет %n ведьм.</numerusform>
            <numerusform>Удалось подглядеть цвет %n ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Лёгкие ножки</translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>В танце пройдена %n клетка.</numerusform>
            <numerusform>В танце пройдено %n клетки.</numerusform>
            <numerusform>В танце пройдено %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Чудо-сцепка</translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Сцепка из %n магнита.</numerusform>
            <numerusform>Сцепка из %n магнитов.</numerusform>
            <numerusform>Сцепка из %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Стальные нервы</translation>
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Ни одной сцепки.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Юркий магнит</translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Нашлось место среди %n магнита.</numerusform>
            <numerusform>Нашлось место среди %n магнитов.</numerusform>
            <numerusform>Нашлось место среди %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Лучшая серия</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n магнит подряд без сцепки.</numerusform>
            <numerusform>%n магнита подряд без сцепки.</numerusform>
            <numerusform>%n магнитов подряд без сцепки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Гора магнитов</translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>В коллекции %n магнит.</numerusform>
            <numerusform>В коллекции %n магнита.</numerusform>
            <numerusform>В коллекции %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Знаток лазеек</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n магнит без сцепки.</numerusform>
            <numerusform>%n магнита без сцепки.</numerusform>
            <numerusform>%n магнитов без сцепки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Не проведёшь</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Все догадки верны.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Самый хитрый Мастер</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n очко в роли Мастера.</numerusform>
            <numerusform>%n очка в роли Мастера.</numerusform>
            <numerusform>%n очков в роли Мастера.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Сыщик</translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n верная догадка.</numerusform>
            <numerusform>%n верные догадки.</numerusform>
            <numerusform>%n верных догадок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Самый громкий котёл</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>Котёл взревел %n раз.</numerusform>
            <numerusform>Котёл взревел %n раза.</numerusform>
            <numerusform>Котёл взревел %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Сама смелость</translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n догадка за игру.</numerusform>
            <numerusform>%n догадки за игру.</numerusform>
            <numerusform>%n догадок за игру.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Шу-шу-шу</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n вопрос по секрету.</numerusform>
            <numerusform>%n вопроса по секрету.</numerusform>
            <numerusform>%n вопросов по секрету.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>Почемучка</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n вопрос котлу.</numerusform>
            <numerusform>%n вопроса котлу.</numerusform>
            <numerusform>%n вопросов котлу.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You&apos;ve earned this badge.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Этот значок уже твой.</translation>
    </message>
    <message>
        <source>You haven&apos;t earned this badge yet.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Этого значка у тебя пока нет.</translation>
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Значки: {earned} из {count}</translation>
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Пока не получено</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge&apos;s title. A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Новый значок: {badge}</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Цепкая память</translation>
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Верни домой четырёх ведьм за игру, ни разу не ошибившись при взлёте.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Посторонись!</translation>
    </message>
    <message>
        <source>Shove other players&apos; witches five times in one game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Толкни чужих ведьм пять раз за игру.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Твёрдая рука</translation>
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Положи восемь магнитов подряд без сцепки.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Вот так щёлк!</translation>
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Устрой сцепку из пяти магнитов.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Телепат</translation>
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Угадай тайных ведьм за первые восемь ходов раунда.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Хитрый Мастер</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Набери за раунд восемь очков в роли Мастера.</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Странник</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Собери 25 звёзд.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Звездочёт</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Собери 120 звёзд.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>На вершине</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Обыграй соперницу на горе Броккен.</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Победи в любой игре.</translation>
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Полный стол</translation>
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Сыграйте вшестером до конца.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>На все руки</translation>
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Победи в каждой из трёх игр.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Хет-трик</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Победи три раза подряд.</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Стань чемпионом вечера игр.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Гроза великанов</translation>
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>Обыграй компьютер на уровне «Эксперт».</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{page} из {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>Of a book.</extracomment>
        <translation>Следующая страница</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Голубой</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>Розовый</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Done</source>
        <extracomment>Closes the controller&apos;s keyboard.</extracomment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Your secret is safe. Tell the others they can look again.</source>
        <translation>Твой секрет спрятан. Скажи остальным, что можно смотреть.</translation>
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation>Всем можно смотреть!</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>Только для тебя</translation>
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation>Смотрит только {name}</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Остальные, отвернитесь, пожалуйста.</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>Показать или скрыть</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Держи и смотри</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Никто не подглядывает</translation>
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller&apos;s buttons.</extracomment>
        <translation>Держи {select} и смотри. Потом нажми {back}.</translation>
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation>Держи кнопку с глазом и смотри. Потом нажми галочку.</translation>
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation>Экранный диктор прочитает секрет вслух. Надень наушники.</translation>
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation>Секрет! Смотрит только {name}.</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Может, попробуешь этот ход?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation>Твоя ведьма ждёт. Сначала выведи её в круг.</translation>
    </message>
    <message>
        <source>When you roll a 6, a neutral witch comes in. This colour is best for you.</source>
        <translation>Когда выпадает 6, в круг выходит нейтральная ведьма. Тебе выгоднее этот цвет.</translation>
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation>Это твоя ведьма, и она может дойти до твоего утёса!</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff. Take off there, and she counts for you.</source>
        <translation>Эта ведьма того же цвета, что и утёс. Взлети с него — и она достанется тебе.</translation>
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation>Полезных ходов нет, так что подгляди цвет этой ведьмы.</translation>
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation>Так ты оттолкнёшь свою ведьму назад, поближе к утёсу.</translation>
    </message>
    <message>
        <source>This move shoves a rival&apos;s witch away from her cliff.</source>
        <translation>Так ты оттолкнёшь ведьму соперника от её утёса.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her past her cliff, so she has to go all the way round again!</source>
        <translation>Это не твоя ведьма. Проведи её мимо её утёса — пусть идёт ещё целый круг!</translation>
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation>Это твоя ведьма. В следующий ход она может взлететь.</translation>
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation>Это твоя ведьма. Подвинь её ближе к своему утёсу.</translation>
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation>Это нейтральная ведьма. Она может взлететь со своего утёса.</translation>
    </message>
    <message>
        <source>There&apos;s no good move right now. This move does the least harm.</source>
        <translation>Хороших ходов нет. Этот навредит меньше всего.</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her, so your own witches can stay on good spaces.</source>
        <translation>Это не твоя ведьма. Двигай её, а твои пусть стоят на удачных клетках.</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she&apos;ll get home.</source>
        <translation>Эта ведьма того же цвета, что и утёс, и попадёт домой.</translation>
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. Taking off is worth the risk.</source>
        <translation>Возможно, эта ведьма того же цвета, что и утёс. Стоит рискнуть и взлететь.</translation>
    </message>
    <message>
        <source>A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps.</source>
        <translation>Подглядишь — рассвет станет ближе на шаг. Ошибёшься при взлёте — на четыре.</translation>
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation>Так ведьма отскочит назад, поближе к своему утёсу.</translation>
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation>В следующий ход эта ведьма может дойти до своего утёса.</translation>
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation>С таким броском эта ведьма сильно приблизится к своему утёсу.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>Эта ведьма хочет танцевать!</translation>
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation>Эта ведьма может взлететь!</translation>
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation>Эта ведьма будет ближе к дому!</translation>
    </message>
    <message>
        <source>Let&apos;s peek at this witch!</source>
        <translation>Давай подглядим её цвет!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Остальные ведьмы подождут.</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>Все ведьмы на одно лицо. Где же твои?</translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} выбрасывает {die}.</translation>
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation>{name} выводит ведьму в круг.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} двигает ведьму.</translation>
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation>Ведьма проходит мимо своего утёса.</translation>
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation>{name} толкает ведьму.</translation>
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation>{name} возвращает ведьму домой!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation>{name} возвращает домой последнюю ведьму и побеждает!</translation>
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets that witch as a gift!</source>
        <translation>{name} взлетает не с той ведьмой. {other} получает её в подарок!</translation>
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation>{name} возвращает домой последнюю ведьму до рассвета!</translation>
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation>Ведьма взлетает не с того утёса, и рассвет приближается.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} подглядывает цвет ведьмы.</translation>
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation>{name} использует напоминание.</translation>
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation>Все ведьмы показывают свой цвет.</translation>
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation>{name} двигает свою ведьму.</translation>
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation>{name} проводит свою ведьму мимо её утёса.</translation>
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation>{name} толкает свою ведьму.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch.</source>
        <translation>{name} двигает ведьму соперника.</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch past her cliff.</source>
        <translation>{name} проводит ведьму соперника мимо её утёса.</translation>
    </message>
    <message>
        <source>{name} shoves a rival&apos;s witch back.</source>
        <translation>{name} толкает ведьму соперника.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation>{name} двигает нейтральную ведьму.</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation>{name} проводит нейтральную ведьму мимо её утёса.</translation>
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation>{name} толкает нейтральную ведьму.</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Сначала брось кубик.</translation>
    </message>
    <message>
        <source>You&apos;ve already rolled.</source>
        <translation>Кубик уже брошен.</translation>
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation>Сначала выведи свою ведьму.</translation>
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation>Выпало 6: выведи нейтральную ведьму.</translation>
    </message>
    <message>
        <source>You can&apos;t bring in a witch of that colour.</source>
        <translation>Ведьму этого цвета вывести нельзя.</translation>
    </message>
    <message>
        <source>There&apos;s no witch on that space.</source>
        <translation>На этой клетке нет ведьмы.</translation>
    </message>
    <message>
        <source>You can&apos;t take off from that cliff.</source>
        <translation>С этого утёса тебе взлетать нельзя.</translation>
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation>Выпало мало: до утёса не дойти.</translation>
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation>Подглядеть можно, только если выпало 6.</translation>
    </message>
    <message>
        <source>That witch is on her shield, so you can&apos;t move her.</source>
        <translation>Эта ведьма стоит на щите, тебе её двигать нельзя.</translation>
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation>Взлетать нельзя, пока все не сделают по два хода.</translation>
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation>{count} (классика)</translation>
    </message>
    <message>
        <source>Witches per player</source>
        <translation>Ведьм у игрока</translation>
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation>Меньше ведьм — легче запомнить.</translation>
    </message>
    <message>
        <source>Show each witch&apos;s colour for longer</source>
        <translation>Дольше показывать цвет ведьмы</translation>
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation>Цвет ведьмы виден четыре секунды.</translation>
    </message>
    <message>
        <source>A game for two needs &quot;neutrals&quot;: two different colours that nobody is playing.</source>
        <translation>Для игры вдвоём нужны &quot;neutrals&quot;: два разных цвета, которыми никто не играет.</translation>
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation>Напоминания кончились.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>&quot;neutrals&quot; бывают только в игре вдвоём.</translation>
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation>Верные взлёты</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>Следи, куда встают твои ведьмы!</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player&apos;s cliff.</extracomment>
        <translation>Дома: {home} из {goal}</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Ведьма двигается в тумане.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don&apos;t take off.</extracomment>
        <translation>Идти дальше</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>A button and a rule&apos;s title: see a witch&apos;s colour instead of moving.</extracomment>
        <translation>Подглядеть</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Взлети с отмеченной ведьмой.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Подгляди цвет отмеченной ведьмы.</translation>
    </message>
    <message>
        <source>Move the marked witch.</source>
        <translation>Подвинь отмеченную ведьму.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Бросить кубик</translation>
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation>Вывести всех ведьм</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, бросай кубик.</translation>
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation>{name}, бросай. Всем пора домой до рассвета!</translation>
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation>{name}, выведи нейтральную ведьму.</translation>
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation>{name}, выведи ведьму.</translation>
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation>{name}, двигай любую ведьму.</translation>
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation>{name}, двигай ведьму или подгляди.</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation>Взлететь</translation>
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as &quot;Is she red?&quot;</extracomment>
        <translation>Тогда взлетай.</translation>
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation>Взлететь или идти дальше?</translation>
    </message>
    <message>
        <source>She&apos;s the wrong colour. Move on instead?</source>
        <translation>Ведьма не того цвета. Идти дальше?</translation>
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation>Чей цвет подглядеть?</translation>
    </message>
    <message>
        <source>Show all colours once</source>
        <translation>Показать все цвета один раз</translation>
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation>Напомнить ({count})</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>На кубике {die}</translation>
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation>ведьма</translation>
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation>может взлететь</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>Она может взлететь!</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Как победить</translation>
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation>Приведи всех своих ведьм на свой утёс раньше других. Но ведьмы на одно лицо, так что запоминай, где твои!</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Двигай любую</translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. She doesn&apos;t have to be yours. Move a rival&apos;s witch past her cliff, and she has to go all the way round again. You can&apos;t skip your turn.</source>
        <translation>Когда все твои ведьмы в круге, бросай кубик и двигай по часовой стрелке любую ведьму, свою или чужую. Проведёшь ведьму соперника мимо её утёса — она пойдёт на новый круг. Пропускать ход нельзя.</translation>
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she belongs to another player, she goes to that player&apos;s cliff instead. Your gift could win that player the game!</source>
        <translation>Если броска хватает, чтобы ведьма прошла коричневую стрелку у твоего утёса, с ней можно взлететь. Она покажет цвет. Чужая ведьма улетит на утёс хозяина. Такой подарок может принести ему победу!</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch&apos;s colour instead of moving. The other players see which witch you pick, but not her colour.</source>
        <translation>Если выпало 6, можно не двигать ведьму, а подглядеть её цвет. Другие увидят, какая ведьма выбрана, но цвета не увидят.</translation>
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation>Взлёт в команде</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Полезно знать</translation>
    </message>
    <message>
        <source>• A witch can&apos;t take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation>• Выйти в круг и взлететь за один ход нельзя.
• Взлетать не обязательно.
• Подглядывать можно, когда все твои ведьмы вышли.
• Какой нейтральный цвет вывести, решаешь ты.</translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation>
            <numerusform>Ночь длится %n шаг.</numerusform>
            <numerusform>Ночь длится %n шага.</numerusform>
            <numerusform>Ночь длится %n шагов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>У каждого цвета %n ведьма.</numerusform>
            <numerusform>У каждого цвета %n ведьмы.</numerusform>
            <numerusform>У каждого цвета %n ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. Don&apos;t move her past her cliff! Here&apos;s a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation>Когда все твои ведьмы в круге, бросай кубик и двигай любую ведьму по часовой стрелке. Не пропусти её утёс! Есть короткий путь: толкни ведьму, которая только что вышла, и она отскочит к своему утёсу.</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation>Если выпало 6, можно не двигать ведьму, а подглядеть её цвет. Его увидят все.</translation>
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation>Выведи ведьм в круг</translation>
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Start counting on the space at your coloured arrow. A 6 doesn&apos;t give you another roll.</source>
        <translation>Брось кубик. Если твои ведьмы ещё ждут, одну надо вывести в круг. Начинай считать с клетки у стрелки своего цвета. Если выпало 6, второй раз не бросают.</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Толчок</translation>
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she keeps going back 7 spaces until she lands on a free space.</source>
        <translation>Поставь ведьму на клетку с другой, чтобы толкнуть её. Та покажет всем цвет и отскочит на 7 клеток назад. Если там занято — ещё на 7, и так до свободной клетки.</translation>
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn&apos;t in the printed rules.</source>
        <translation>Верните всех ведьм домой до рассвета, и вы победите. С каждым ходом рассвет на шаг ближе. Победить можно и на последнем шаге. В правилах из коробки такой игры нет.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation>До рассвета</translation>
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she&apos;s home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation>Каждый может взлететь с любого утёса, если хватает броска. Если ведьма того же цвета, что и утёс, она дома. Если нет, она покажет цвет и отскочит на 7 клеток назад. А рассвет станет ближе ещё на 3 шага.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. When one of these witches is on a shield, only the little one can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation>Ведьмы малыша не носят масок. Если такая ведьма стоит на щите, двигать её может только малыш. Но толкнуть её можно. Взлетать нельзя, пока все не сделают по два хода.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Малыш</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation>В игре два нейтральных цвета, по две ведьмы каждого. Если выпало 6, а такая ведьма ещё ждёт, её надо вывести. Взлетать можно со своего утёса или с нейтрального. Если ведьма того же цвета, что и утёс, она достаётся тебе. Если нет — сопернику.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Игра вдвоём</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>Побеждает тот, у кого дома %n ведьма.</numerusform>
            <numerusform>Побеждает тот, у кого дома %n ведьмы.</numerusform>
            <numerusform>Побеждает тот, у кого дома %n ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation>Нейтральные цвета: {colours}</translation>
    </message>
    <message>
        <source>You can&apos;t see the computer&apos;s moves in the fog. Watch the die!</source>
        <translation>В тумане ходов компьютера не видно. Следи за кубиком!</translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>У тебя %n напоминание: оно покажет твоих ведьм. Ход на это не тратится.</numerusform>
            <numerusform>У тебя %n напоминания: они покажут твоих ведьм. Ход на это не тратится.</numerusform>
            <numerusform>У тебя %n напоминаний: они покажут твоих ведьм. Ход на это не тратится.</numerusform>
        </translation>
    </message>
    <message>
        <source>These witches wear no masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation>Без масок: {colours}</translation>
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation>Это твоя ведьма?</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Узнать её цвет</translation>
    </message>
    <message>
        <source>Press and hold to see the witch&apos;s colour.</source>
        <translation>Нажми и держи, чтобы увидеть цвет.</translation>
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation>Вот твои ведьмы!</translation>
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation>Твоих ведьм тут нет.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>Где твои ведьмы?</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Помощь памяти</translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>%n напоминание</numerusform>
            <numerusform>%n напоминания</numerusform>
            <numerusform>%n напоминаний</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player&apos;s witches always show their colour.</extracomment>
        <translation>Без масок</translation>
    </message>
    <message>
        <source>A reminder shows which witches are yours. If your witches wear no masks, everybody can see their colour.</source>
        <translation>Напоминание показывает, где твои ведьмы. Если они без масок, их цвет видят все.</translation>
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation>Верни своих ведьм домой.</translation>
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation>Вместе верните всех ведьм домой.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Подсказка выберет ведьму и объяснит свой выбор.</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Кто начинает?</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>В одиночку ты играешь за три цвета.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Побеждаете и проигрываете вместе.</translation>
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks. Nobody else can move those witches off the shields.</source>
        <translation>{names}: помощь — ведьмы без масок. Другим игрокам нельзя сдвигать их со щитов.</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation>В игре вдвоём танцуют ещё четыре нейтральные ведьмы, чтобы вас запутать.</translation>
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation>{name} выбирает нейтральный цвет</translation>
    </message>
    <message>
        <source>Two witches of this colour join in. They don&apos;t belong to anybody.</source>
        <translation>В игру войдут две ведьмы этого цвета. Они ничьи.</translation>
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation>Ой! {name} получает подарок!</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>Ой! Не тот утёс!</translation>
    </message>
    <message>
        <source>A neutral witch</source>
        <translation>Нейтральная ведьма</translation>
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation>Ею играет {name}</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation>Клетка {number}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation>пусто</translation>
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one&apos;s witch is safe.</extracomment>
        <translation>щит</translation>
    </message>
    <message>
        <source>The sun is up.</source>
        <translation>Солнце взошло.</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>До рассвета %n шаг.</numerusform>
            <numerusform>До рассвета %n шага.</numerusform>
            <numerusform>До рассвета %n шагов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>%n ведьма не успела домой.</numerusform>
            <numerusform>%n ведьмы не успели домой.</numerusform>
            <numerusform>%n ведьм не успели домой.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>Солнце взошло слишком рано.</translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>Вы успели на самом последнем шаге!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>Вы успели, и в запасе ещё %n шаг.</numerusform>
            <numerusform>Вы успели, и в запасе ещё %n шага.</numerusform>
            <numerusform>Вы успели, и в запасе ещё %n шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>Все дома до рассвета!</translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>Ждёт %n ведьма.</numerusform>
            <numerusform>Ждут %n ведьмы.</numerusform>
            <numerusform>Ждут %n ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation>Приведите каждую ведьму на её утёс до рассвета.</translation>
    </message>
    <message>
        <source>Talk about which witch is which! Taking off at the wrong cliff brings dawn 3 extra steps closer.</source>
        <translation>Обсуждайте, где какая ведьма! Ошибка при взлёте приблизит рассвет ещё на 3 шага.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>На утёс с твоим знаком должна попасть %n ведьма. Запоминай, где твои!</numerusform>
            <numerusform>На утёс с твоим знаком должны попасть %n ведьмы. Запоминай, где твои!</numerusform>
            <numerusform>На утёс с твоим знаком должны попасть %n ведьм. Запоминай, где твои!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation>Взлетишь с нейтральной ведьмой у её утёса — она достанется тебе.</translation>
    </message>
    <message>
        <source>Only a little one can move their own witch off a shield.</source>
        <translation>Сдвинуть ведьму малыша со щита может только малыш.</translation>
    </message>
    <message>
        <source>You can move any witch. If you roll a 6, you can peek instead.</source>
        <translation>Двигать можно любую ведьму. Если выпало 6, можно вместо этого подглядеть.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} бросает кубик…</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name} взлетает!</translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Толчок! Ведьма отскакивает на %n клетку назад.</numerusform>
            <numerusform>Толчок! Ведьма отскакивает на %n клетки назад.</numerusform>
            <numerusform>Толчок! Ведьма отскакивает на %n клеток назад.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation>Рассвет всё ближе!</translation>
    </message>
    <message>
        <source>Everybody, have a good look at the witches!</source>
        <translation>Все внимательно посмотрите на ведьм!</translation>
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation>Ой, не та ведьма! Её получает {name}.</translation>
    </message>
    <message>
        <source>She&apos;s home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation>Она дома!</translation>
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation>Ведьма выходит в круг, на клетку {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation>{name} двигает ведьму с клетки {start} на клетку {to}.</translation>
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation>Ведьма, которая там стояла, отскакивает на клетку {to}.</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation>Не тот утёс! Ведьма с клетки {start} отскакивает на клетку {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation>Ведьма с клетки {start} взлетает.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation>{name} подглядывает цвет ведьмы на клетке {at}.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма синяя.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма синяя.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма синяя.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма голубая.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма голубая.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма голубая.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма красная.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма красная.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма красная.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма зелёная.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма зелёная.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма зелёная.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма жёлтая.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма жёлтая.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма жёлтая.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма розовая.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма розовая.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма розовая.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Цвет ведьмы не совпал с цветом утёса.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Одна ведьма могла взлететь и принести победу.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Одна ведьма уже могла взлететь.</translation>
    </message>
    <message>
        <source>This witch went past her cliff, and had to go all the way round again.</source>
        <translation>Ведьма прошла мимо своего утёса и отправилась на новый круг.</translation>
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped that rival.</source>
        <translation>Соперник был близок к победе. Другой ход помешал бы ему.</translation>
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation>После этого хода соперник мог взлететь с одного броска.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Этот ход оттолкнул назад твою же ведьму.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Этот ход оттолкнул ведьму дальше от её утёса.</translation>
    </message>
    <message>
        <source>A different move would have sent a rival&apos;s witch a long way back.</source>
        <translation>Другой ход отбросил бы ведьму соперника далеко назад.</translation>
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation>Можно было толкнуть ведьму поближе к её утёсу.</translation>
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation>Другой ход подвёл бы ведьму к её утёсу.</translation>
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation>Этот ход помог сопернику больше, чем тебе.</translation>
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation>Другой ход привёл бы ведьм домой быстрее.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>И ведьма, и утёс выбраны верно.</translation>
    </message>
    <message>
        <source>This move stops a rival who was about to win.</source>
        <translation>Это остановит соперника в шаге от победы.</translation>
    </message>
    <message>
        <source>This move sends a rival&apos;s witch a long way back.</source>
        <translation>Это отбросит ведьму соперника далеко назад.</translation>
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation>После толчка ведьма окажется рядом со своим утёсом.</translation>
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation>Теперь ведьма может дойти до утёса с одного броска.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>Именно эту ведьму и надо двигать к её утёсу.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation>Угу-угу! Твой цвет — жёлтый. Чтобы победить, приведи двух ведьм на утёс с жёлтыми звёздами.</translation>
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation>Нажми на кубик. Твоя первая ведьма прыгнет в круг.</translation>
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation>Теперь ходит {rival}. Вот и розовая ведьма.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one&apos;s yours. Keep an eye on her.</source>
        <translation>Все ведьмы на одно лицо! Эта — твоя. Не спускай с неё глаз.</translation>
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in before you can move any.</source>
        <translation>Бросай ещё. Пока не выведешь в круг всех своих ведьм, двигать никого нельзя.</translation>
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation>Обе твои ведьмы танцуют. Теперь самое интересное. Бросай кубик!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She&apos;ll land right on another witch.</source>
        <translation>Четвёрка! Нажми на свою ведьму. Она попадёт прямо на другую.</translation>
    </message>
    <message>
        <source>That witch wouldn&apos;t shove anybody. Press the witch at the big arrow!</source>
        <translation>Эта ведьма никого не толкнёт. Нажми на ту, что у большой стрелки!</translation>
    </message>
    <message>
        <source>That&apos;s a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation>Вот это толчок! Ведьма, которую толкнули, показывает цвет и отскакивает на 7 клеток назад.</translation>
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don&apos;t belong to anybody.</source>
        <translation>В игре вдвоём есть ещё нейтральные ведьмы. Они ничьи.</translation>
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation>Когда выпадает 6, в круг выходит нейтральная ведьма. Смотри!</translation>
    </message>
    <message>
        <source>It&apos;s your turn. Roll the die!</source>
        <translation>Твой ход. Бросай кубик!</translation>
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation>Шестёрка! Нажми на голубой коврик и выведи нейтральную ведьму.</translation>
    </message>
    <message>
        <source>In a real game, you can pick either neutral colour. This time, press the light blue rug.</source>
        <translation>В настоящей игре можно выбрать любой нейтральный цвет. А сейчас нажми на голубой коврик.</translation>
    </message>
    <message>
        <source>Round and round the witches go. Let&apos;s skip ahead a few turns…</source>
        <translation>Кружатся ведьмы, кружатся… Пропустим несколько ходов.</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation>Ой, где же теперь твои ведьмы? Бросай кубик: вдруг выпадет 6?</translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation>С шестёркой можно подглядеть! Нажми кнопку с глазом, а потом — на ведьму у большой стрелки.</translation>
    </message>
    <message>
        <source>Who&apos;s that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation>Кто это у твоего утёса? Нажми кнопку с глазом, а потом — на ведьму у большой стрелки.</translation>
    </message>
    <message>
        <source>That witch is yours! And only you saw her colour. Shh…</source>
        <translation>Эта ведьма твоя! И её цвет знаешь только ты. Тсс…</translation>
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation>Твоей ведьме осталось 3 клетки до утёса. Нужно выбросить 3 или больше!</translation>
    </message>
    <message>
        <source>You rolled enough to take off! Press your witch. Then press your cliff.</source>
        <translation>Этого хватит, чтобы взлететь! Нажми на свою ведьму, а потом — на свой утёс.</translation>
    </message>
    <message>
        <source>Don&apos;t miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation>Не упусти шанс! Нажми на ведьму у большой стрелки, а потом — на свой утёс.</translation>
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation>Одна ведьма дома! Теперь {rival} взлетает с нейтральной ведьмой у красного утёса.</translation>
    </message>
    <message>
        <source>That witch was red, like the cliff, so she counts for {rival}. You can take off with neutral witches too!</source>
        <translation>Ведьма красная, как и утёс, поэтому её получает {rival}. Ты тоже можешь взлетать с нейтральными ведьмами!</translation>
    </message>
    <message>
        <source>This is a pink witch, and she&apos;s nearly at the pink cliff. Time for a trick!</source>
        <translation>Это розовая ведьма, и она почти у розового утёса. Пора схитрить!</translation>
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation>Двигать можно любую ведьму, не только свою. Бросай кубик!</translation>
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation>Пятёрка! {rival} вот-вот взлетит. Какую ведьму подвинуть, чтобы помешать?</translation>
    </message>
    <message>
        <source>That move won&apos;t stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation>Так {rival} всё равно взлетит. Проведи розовую ведьму мимо её утёса!</translation>
    </message>
    <message>
        <source>Hee-hee! Now the pink witch has to dance all the way round again.</source>
        <translation>Хи-хи! Теперь розовой ведьме танцевать ещё целый круг.</translation>
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation>{rival} путается и думает, что эта ведьма тоже розовая. Так ли это?</translation>
    </message>
    <message>
        <source>{rival} takes off with that witch…</source>
        <translation>{rival} взлетает с этой ведьмой…</translation>
    </message>
    <message>
        <source>Wrong witch! You get her as a gift. With three or more players, her owner would get her.</source>
        <translation>Не та ведьма! Это подарок тебе. Если бы играли трое или больше, она досталась бы хозяину.</translation>
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation>Выход в круг</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Толчок</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Нейтральные ведьмы</translation>
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Подглядываем</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Взлёт</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>Коварная уловка</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>Не та ведьма</translation>
    </message>
    <message>
        <source>Both your witches are home. You&apos;re ready for a real game!</source>
        <translation>Обе твои ведьмы дома. Можно играть по-настоящему!</translation>
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Следи за своей ведьмой!</translation>
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Выходит нейтральная ведьма.</translation>
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Толчок!</translation>
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Взлетает!</translation>
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Сдвинуть твоих ведьм со щитов можешь только ты.</translation>
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Нажми на кубик.</translation>
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Нажми {button}, чтобы бросить.</translation>
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, бросай!</translation>
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Нажми на коврик, который светится, — выйдет ведьма.</translation>
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Выведи ведьму.</translation>
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Нажми на любую ведьму, и она пойдёт.</translation>
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Выбери ведьму и нажми {button}.</translation>
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Выбери ведьму.</translation>
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Двигай ведьму или нажми на глаз, чтобы подглядеть.</translation>
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Двигай ведьму или нажми {button}, чтобы подглядеть.</translation>
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Двигай ведьму или подгляди.</translation>
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Нажми на утёс, чтобы взлететь, или на светящуюся клетку, чтобы идти дальше.</translation>
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Выбери утёс или светящуюся клетку и нажми {button}.</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Девочка</translation>
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Мальчик</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Ведьма</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Волшебник</translation>
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Бабушка</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Лесник</translation>
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Фея</translation>
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Эльф</translation>
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Королева</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Рыцарь</translation>
    </message>
    <message>
        <source>Pirate</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Пират</translation>
    </message>
    <message>
        <source>Gnome</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Гном</translation>
    </message>
    <message>
        <source>Ghost</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Тыква</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Ёжик</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Тролль</translation>
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Чертёнок</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Единорог</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>Луна</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Gertie</source>
        <extracomment>A goose, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Герти</translation>
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o&apos;-the-wisp. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Огонёк</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Счетовод</translation>
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Копуша</translation>
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Тихоня</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Вальпурга</translation>
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Ухтик</translation>
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Клякса</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Рыжик</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Квакша</translation>
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Уголёк</translation>
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>Шустрик</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn&apos;t exist.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Это папка или устройство, а не файл.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {cause}.</source>
        <translation>Не удалось прочитать файл: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>Файл больше {megabytes} МБ.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation>Файл {file} повреждён, поэтому взята резервная копия. Повреждённый файл сохранён как {kept}.</translation>
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation>Файл {file} не найден, поэтому используется его резервная копия.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file&apos;s name, and a sentence about what is wrong with it.</extracomment>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won&apos;t be saved.</source>
        <translation>{file}: {cause} Файл останется как есть, изменения не сохранятся.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}</source>
        <translation>Файл {file} повреждён, а резервной копии нет. Он сохранён как {kept}. {cause}</translation>
    </message>
    <message>
        <source>The list of players in this file can&apos;t be read.</source>
        <translation>Не удалось прочитать список игроков в этом файле.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation>Файл {file} не найден или повреждён, поэтому взята резервная копия.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation>Файл {file} повреждён, а резервной копии нет. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Сейчас не удаётся прочитать игроков из файла {file}: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Сейчас не удаётся сохранить изменения игроков и звёзд: {cause}.</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Игроки сохранены, но сделать резервную копию сейчас не удаётся: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation>Файл {file} не найден, а резервной копии нет. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation>Игроки и победы восстанавливаются из сохранённых игр.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>файл занят другой программой</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>This isn&apos;t Unicode text. If it&apos;s a game, save it as UTF-8.</source>
        <translation>Это не текст в Юникоде. Если это игра, сохрани её в UTF-8.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>Ошибка в JSON: строка {line}, столбец {column}.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>Файл обрывается на строке {line}.</translation>
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>Вложенность JSON больше %n уровня.</numerusform>
            <numerusform>Вложенность JSON больше %n уровней.</numerusform>
            <numerusform>Вложенность JSON больше %n уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>В файле слишком много значений или текста.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; appears twice in one object.</source>
        <translation>Ключ &quot;{key}&quot; встречается в одном объекте дважды.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>В числе слишком много цифр.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; isn&apos;t a usable number.</source>
        <translation>В &quot;{field}&quot; недопустимое число.</translation>
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation>В тексте повреждённый символ Юникода.</translation>
    </message>
    <message>
        <source>The file doesn&apos;t hold a JSON object.</source>
        <translation>В файле нет объекта JSON.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation>ход {number}: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep &quot;options&quot;, which is the name of a field.</extracomment>
        <translation>options: {cause}</translation>
    </message>
    <message>
        <source>The value must be one of these: {expected}.</source>
        <translation>Допустимые значения: {expected}.</translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>В записи больше %n хода.</numerusform>
            <numerusform>В записи больше %n ходов.</numerusform>
            <numerusform>В записи больше %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>Ходов без &quot;rest&quot; больше %n.</numerusform>
            <numerusform>Ходов без &quot;rest&quot; больше %n.</numerusform>
            <numerusform>Ходов без &quot;rest&quot; больше %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s longer than a saved game can be.</source>
        <translation>Сохранённая игра не может быть такой длинной.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>Формат файла — {format}. Для него нужна версия приложения поновее.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>Нет поля &quot;{field}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; can&apos;t be {value}. {expected}</source>
        <translation>В &quot;{field}&quot; не может быть {value}. {expected}</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>Поле &quot;{field}&quot; слишком длинное.</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation>Здесь нужен объект в фигурных скобках, а не {value}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller&apos;s main button does.</extracomment>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ</translation>
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller&apos;s keyboard.</extracomment>
        <translation>Регистр</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation>Геймпад отключился. Подключи его снова или играй без него.</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation>{name}: {news}</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is low. Charge it, or use another controller.</source>
        <translation>Геймпад почти разряжен. Заряди его или возьми другой.</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Повторить вслух</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Геймпад подключён.</translation>
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller&apos;s sticks.</extracomment>
        <translation>Скорость стиков</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Поменять стики местами</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller&apos;s vibration.</extracomment>
        <translation>Вибрация</translation>
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation>Поменять местами «Выбрать» и «Назад»</translation>
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation>Геймпады</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation>Я играю</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name} играет с геймпадом</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Добавить компьютер</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Двигать</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Lower</source>
        <extracomment>What the trigger does with the magnet.</extracomment>
        <translation>Опустить</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>Lets go of the magnet.</extracomment>
        <translation>Положить</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>Takes the magnet up again.</extracomment>
        <translation>Поднять</translation>
    </message>
    <message>
        <source>Next button</source>
        <extracomment>What a controller&apos;s button does: it moves the focus on.</extracomment>
        <translation>След. кнопка</translation>
    </message>
    <message>
        <source>Only {name} can press that button.</source>
        <translation>Эту кнопку может нажать только {name}.</translation>
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation>Сейчас ходит {name}.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation>Перескочить</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller&apos;s stick points at a witch.</extracomment>
        <translation>Указать</translation>
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller&apos;s button, such as &quot;A&quot; or &quot;the top button&quot;.</extracomment>
        <translation>Нажми {button}.</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>крестик</translation>
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>кружок</translation>
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>квадрат</translation>
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>треугольник</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>нижнюю кнопку</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>правую кнопку</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>левую кнопку</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>верхнюю кнопку</translation>
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation>{name}, возьми геймпад. Четыре короткие вибрации — «да».</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation>Две длинные вибрации — «нет».</translation>
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation>Короткие вибрации — «да».</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Show me instead</source>
        <translation>Лучше покажи</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation>Новые</translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation>Старые</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{number} из {count}</translation>
    </message>
    <message>
        <source>No games yet. Play one, and you&apos;ll find it here.</source>
        <translation>Игр пока нет. Сыграй, и игра появится здесь.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Выбери игру</translation>
    </message>
    <message>
        <source>The game couldn&apos;t be deleted: {cause}.</source>
        <translation>Не удалось удалить игру: {cause}.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family&apos;s saved games.</extracomment>
        <translation>Наши игры</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened.</source>
        <translation>Эта игра не открывается.</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Delete this game for good? It won&apos;t count in the stats any more.</source>
        <translation>Удалить игру насовсем? Она пропадёт и из статистики.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count in the stats.</source>
        <translation>Эта игра не идёт в статистику.</translation>
    </message>
    <message>
        <source>{name} plays next</source>
        <translation>Сейчас ходит {name}</translation>
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation>Игра в одиночку</translation>
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation>Победы: {won} из {played}</translation>
    </message>
    <message>
        <source>Loading your games…</source>
        <translation>Загружаем игры…</translation>
    </message>
    <message>
        <source>Only people</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation>Только люди</translation>
    </message>
    <message>
        <source>Wins by opponent</source>
        <translation>Победы над соперниками</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>{won} из {played}</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>Вчера</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Continue</source>
        <extracomment>Goes on with a saved game.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Кто победил?</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation>Продолжить {game}</translation>
    </message>
    <message>
        <source>Game progress</source>
        <extracomment>A bar that shows how far a saved game has got.</extracomment>
        <translation>Сколько сыграно</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation>Читать вслух</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch.</extracomment>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The app&apos;s name. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the app.</extracomment>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation>Семья</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation>Во весь экран</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation>
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation>
            <numerusform>От {fewest} до %n игрока</numerusform>
            <numerusform>От {fewest} до %n игроков</numerusform>
            <numerusform>От {fewest} до %n игроков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won&apos;t earn any stars if somebody else takes over.</source>
        <translation>Если за тебя доиграет кто-то другой, звёзд не будет.</translation>
    </message>
    <message>
        <source>You won&apos;t earn any stars if you take a move back.</source>
        <translation>Если вернёшь ход, звёзд не будет.</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>В этой игре подсказка стоит звезду.</translation>
    </message>
    <message>
        <source>See your new avatar</source>
        <translation>Твой новый аватар</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>В чём хитрость? {idea}</translation>
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle&apos;s first star.</extracomment>
        <translation>Реши задачку</translation>
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation>Реши с первого раза без подсказок</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>За последней звездой приходи завтра!</translation>
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Решение (за звезду)</translation>
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation>Ещё подсказка</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Подсказка (за звезду)</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>Следуй за стрелкой!</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation>Твои звёзды сохранены. Можно не спешить.</translation>
    </message>
    <message>
        <source>That&apos;s how it&apos;s done. Now you try!</source>
        <translation>Вот как это делается. Теперь ты!</translation>
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation>Теперь я</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Пока не вышло.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation>Задачки дня</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>Осталось: %n</numerusform>
            <numerusform>Осталось: %n</numerusform>
            <numerusform>Осталось: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today&apos;s puzzles are solved.</extracomment>
        <translation>Всё решено!</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation>Путешествие</translation>
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>Наклейки</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today&apos;s puzzles.</extracomment>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation>Решено: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Твой соперник — {name}</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>Of a puzzle that is not open yet.</extracomment>
        <translation>Закрыто</translation>
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation>Сначала реши одну из открытых задачек.</translation>
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation>Сначала вернись и сыграй с предыдущим соперником.</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation>Сменить игрока</translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>Собери %n звезду и получи аватар!</numerusform>
            <numerusform>Собери %n звезды и получи аватар!</numerusform>
            <numerusform>Собери %n звёзд и получи аватар!</numerusform>
        </translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>У тебя уже %n звезда — этот аватар твой!</numerusform>
            <numerusform>У тебя уже %n звезды — этот аватар твой!</numerusform>
            <numerusform>У тебя уже %n звёзд — этот аватар твой!</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation>Беру!</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>Тебе идёт!</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation>Понятно</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>You solved all three puzzles! Here&apos;s your sticker.</source>
        <translation>Все три решены! Держи наклейку.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation>Реши все три задачки дня и получи наклейку.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>%n наклейка</numerusform>
            <numerusform>%n наклейки</numerusform>
            <numerusform>%n наклеек</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival&apos;s.</extracomment>
        <translation>Обыграй соперника ({name})</translation>
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation>Без подсказок</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Новый аватар: {avatar}</translation>
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
        <translation>Деревня</translation>
    </message>
    <message>
        <source>The misty marsh</source>
        <translation>Туманное болото</translation>
    </message>
    <message>
        <source>The deep forest</source>
        <translation>Дремучий лес</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <translation>Серебряная шахта</translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>Шепчущие скалы</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation>Гора Броккен</translation>
    </message>
    <message>
        <source>Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.</source>
        <translation>Магниты кладут по очереди. Сцепились — забирай. Побеждает тот, кто первым выложит все свои.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>Га-га! Я Герти. У нас шнуры вяжут затейливо. Реши наши задачки и приходи со мной сыграть!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>Не спеши, деточка! Не сыграешь — из деревни не уйдёшь. Я и шнур по-особому завязала.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation>Ну и ну! Обыграли в моей же игре!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>Га-га! Шестьдесят лет тренировок, деточка.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>Ступай, да ног не промочи. И не верь огонькам на болоте!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with the wrong witch, Wisp scores. In fog, watch the die!</source>
        <translation>Верни своих ведьм домой раньше Огонька. Взлетишь не с той — её получит он. В тумане следи за кубиком!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>Хи-хи! Я Огонёк, а это мой туман. Ведьм в нём не видно. Зато можно считать!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>Вот он я! Потанцуем? Когда хожу я, наползает туман.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>Ой! Ты видишь мой туман насквозь.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>Хи-хи! Запутал я тебя в тумане!</translation>
    </message>
    <message>
        <source>Follow my light. No tricks this time! The forest is just ahead.</source>
        <translation>Иди на мой свет, на этот раз без обмана. Лес уже рядом.</translation>
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation>Верная догадка даёт 5 очков. Старый Бараз получает очки за неверные догадки и когда карта доходит до Старта.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Ты гость номер 412. Я Счетовод. Я научила наш котёл считать, так что все улики тут с числами.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who finds the secret witches first.</source>
        <translation>Я пересчитала твои звёзды — всё сходится. Посмотрим, кто раньше вычислит ведьм.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>Я трижды проверила. Победа и правда твоя.</translation>
    </message>
    <message>
        <source>One win for me, none for you. Count again!</source>
        <translation>Один — ноль в мою пользу. Пересчитай!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>До шахты 2000 шагов. Всё железное держи покрепче!</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. Place your giant magnet early, while there&apos;s still room!</source>
        <translation>Выложи все магниты раньше Копуши. Один из них — великан: клади его, пока есть место!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>Береги голову! Я Копуша. Я откопал тут магниты-великаны. Ух, как далеко они тянут!</translation>
    </message>
    <message>
        <source>A giant magnet for you, and one for me. Don&apos;t save yours for last!</source>
        <translation>Тебе великан, и мне великан. Не оставляй своего напоследок!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>Чтоб меня щебёнкой засыпало! Да у тебя лапы шахтёра.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant magnet.</source>
        <translation>Щёлк! Не поворачивайся к великану спиной.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Полезай наверх. В скалах говори потише: там всегда кто-то слушает.</translation>
    </message>
    <message>
        <source>Land on Start to ask about a witch. If Hush asks a question but doesn&apos;t guess, that&apos;s a clue.</source>
        <translation>Попади картой на Старт и спроси про ведьму. Если Тихоня спросил и не угадывает, это тоже улика.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Тсс. Я Тихоня. Мы тут спрашиваем котёл шёпотом. Но и шёпот кое-что выдаёт.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Поищем ведьм. Когда я шепчу, ответа тебе не слышно. Но смотри, что я сделаю потом.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>МЕ-Е-Е! Извини. Меня ещё никто не мог раскусить.</translation>
    </message>
    <message>
        <source>Shh. I knew the secret witches three cards ago.</source>
        <translation>Тсс. Я вычислил тайных ведьм ещё три карты назад.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Один секрет открою даром. Вершина — вон за той скалой.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember which witches belong to Walpurga, and move them past her cliff.</source>
        <translation>Верни своих ведьм домой раньше Вальпурги. Её ведьм тоже запоминай и проводи мимо её утёса.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>Весь путь пешком? Я Вальпурга, королева танца. Здесь надо не дать сопернику победить.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Один танец, дитя моё, и золотая метла твоя. Но сумеешь ли ты меня остановить?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>Проиграла! Впервые за триста лет! Вот это ночь!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Славно танцуешь, дитя моё. Приходи снова в любую ночь.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Остальные сюда прилетели. А ты — в гору пешком, да ещё и танцуешь со мной. Золотая метла твоя!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>Настала Вальпургиева ночь! Все ведьмы летят на большой бал на горе Броккен.</translation>
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation>Все, кроме тебя, {name}. Твоя метла сломалась! Но сова кое-что придумала.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Того, кто взойдёт на вершину пешком, ждёт золотая метла. В путь!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>А кто сегодня ведёт танец? {name} на золотой метле!</translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>Решено! У тебя %n звезда за эту задачку.</numerusform>
            <numerusform>Решено! У тебя %n звезды за эту задачку.</numerusform>
            <numerusform>Решено! У тебя %n звёзд за эту задачку.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>Сначала реши ещё %n задачку.</numerusform>
            <numerusform>Сначала реши ещё %n задачки.</numerusform>
            <numerusform>Сначала реши ещё %n задачек.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can try for the other stars tomorrow!</source>
        <translation>Остальные звёзды можно будет получить завтра!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>В любой игре</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation>Стрелки, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>К следующему варианту</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation>Пробел, Enter</translation>
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation>Выбрать или пропустить анимацию</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation>Назад или пауза</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation>Shift + стрелки</translation>
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation>Осмотреть всё поле</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Потрогать игрушку на поле</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app&apos;s menus.</extracomment>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation>Двигать магнит (с Shift — медленно)</translation>
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation>Q (или A) и E</translation>
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation>Повернуть магнит</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Перевернуть магнит</translation>
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation>Держи, чтобы опустить магнит; отпусти, чтобы положить</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation>Сразу положить магнит</translation>
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation>Снова поднять магнит</translation>
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation>Взять магнит другого размера</translation>
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation>Выбрать шнур или магнит</translation>
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation>Услышать, где магнит (экранный диктор)</translation>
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
        <translation>Во время урока менять игроков нельзя.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Выйти из урока</translation>
    </message>
    <message>
        <source>If you leave, you&apos;ll start the lesson again next time.</source>
        <translation>Если выйдешь, в следующий раз урок начнётся заново.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Играть по-настоящему</translation>
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Часть {number} из {count}</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Научи меня</translation>
    </message>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>%n из вас ещё не играл в {game}.</numerusform>
            <numerusform>%n из вас ещё не играли в {game}.</numerusform>
            <numerusform>%n из вас ещё не играли в {game}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, you haven&apos;t played {game} yet.</source>
        <translation>{name}, ты ещё не знаешь игру {game}.</translation>
    </message>
    <message>
        <source>{name} and {other}, you haven&apos;t played {game} yet.</source>
        <translation>{name} и {other}, вы ещё не играли в {game}.</translation>
    </message>
    <message>
        <source>Let&apos;s try something else this time. Follow the arrow!</source>
        <translation>Сейчас попробуем другое. Следуй за стрелкой!</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Компьютер: наугад</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Компьютер: лёгкий</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Компьютер: средний</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Компьютер: трудный</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Компьютер: эксперт</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Наугад</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Трудный</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>Эксперт</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation>Слишком близко к другому магниту. Было место посвободнее.</translation>
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation>Этот магнит лёг чуть ближе к другому, чем надо.</translation>
    </message>
    <message>
        <source>There was room here, but the magnet was pointing the wrong way.</source>
        <translation>Места хватало, но магнит надо было повернуть.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Тут поместился бы только магнит поменьше.</translation>
    </message>
    <message>
        <source>On the way to its spot, this magnet came too close to another magnet.</source>
        <translation>По пути магнит прошёл слишком близко к другому.</translation>
    </message>
    <message>
        <source>There weren&apos;t many safe spots, but this magnet found one.</source>
        <translation>Безопасных мест было мало, и это одно из них.</translation>
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation>Отсюда достаточно далеко до всех магнитов.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point your magnet&apos;s red end left. Then place your magnet in the middle of the white circle.</source>
        <translation>Ещё раз! Направь красный конец влево и положи магнит в середину белого круга.</translation>
    </message>
    <message>
        <source>Oops, too close! I&apos;ve put the magnets back. Try the middle of the white circle.</source>
        <translation>Ой, слишком близко! Магниты снова на местах. Целься в середину белого круга.</translation>
    </message>
    <message>
        <source>Nearly! Here&apos;s your magnet back. Place it inside the white circle.</source>
        <translation>Почти! Вот твой магнит. Положи его в белый круг.</translation>
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation>Сейчас нам нужна сцепка. Положи магнит прямо на тот, что в белом круге!</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation>Подведи магнит к белому кругу и щёлкни мышью. Или используй стрелки и Enter.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation>Магниты притягиваются! Подведи свой к белому кругу. Потом зажми кнопку мыши или пробел.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation>Тихонько! Веди магнит к середине белого круга. Не отпускай кнопку мыши или пробел.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end left. Press the button with the magnet on it, or press F.</source>
        <translation>Направь красный конец влево. Нажми кнопку с магнитом или клавишу F.</translation>
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation>Рано! Сначала нажми кнопку с магнитом.</translation>
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation>Рано! Сначала переверни магнит.</translation>
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place your magnet.</source>
        <translation>Подведи магнит стиком к белому кругу. Потом положи его.</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation>Магниты притягиваются! Подведи свой к белому кругу. Зажми курок и почувствуй, как тянет.</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation>Тихонько! Веди магнит к середине белого круга. Не отпускай курок.</translation>
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation>Переверни магнит красным концом влево.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation>Угу-угу! Это твои магниты. Чтобы победить, выложи их все внутри шнура.</translation>
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation>Молодец! Теперь ходит {rival}.</translation>
    </message>
    <message>
        <source>See that magnet rattle? The rattle means &quot;Don&apos;t come any closer!&quot; Now let go.</source>
        <translation>Видишь, как дрожит магнит? Это значит: «Ближе не подходи!» Теперь отпускай.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>Уф! Пронесло.</translation>
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation>А если подойти слишком близко? Положи магнит прямо на тот, что в белом круге!</translation>
    </message>
    <message>
        <source>That&apos;s a clump! You have to pick it up, so now you have more magnets to place.</source>
        <translation>Это сцепка! Эти магниты придётся забрать, и у тебя их станет больше.</translation>
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation>{rival} спешит выложить последний магнит…</translation>
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation>{rival} забирает магниты, и теперь их на блюдце больше, чем было. Это твой шанс!</translation>
    </message>
    <message>
        <source>There&apos;s lots of room in the white circle. Place your magnet there.</source>
        <translation>В белом круге много места. Положи магнит туда.</translation>
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation>Остался всего один магнит!</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull together. Two blue ends push apart!</source>
        <translation>У магнита есть красный конец и синий. Красный притягивает синий, а два синих отталкиваются!</translation>
    </message>
    <message>
        <source>Now the blue ends face each other. Place your magnet in the white circle to push the other magnet away!</source>
        <translation>Теперь синие концы смотрят друг на друга. Положи магнит в белый круг — и он оттолкнёт соседа!</translation>
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation>Кладём магнит</translation>
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation>Магнит дрожит</translation>
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Сцепка</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Красный и синий</translation>
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Отталкивание</translation>
    </message>
    <message>
        <source>You&apos;ve placed all your magnets! A real game has more of them, so there&apos;s much less room.</source>
        <translation>Все магниты на столе! В настоящей игре их больше, и будет куда теснее.</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation>Подведи магнит к белому кругу.</translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation>Кружки показывают, где лежали магниты.</translation>
    </message>
</context>
<context>
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Щёлк! {name} забирает %n.</numerusform>
            <numerusform>Щёлк! {name} забирает %n.</numerusform>
            <numerusform>Щёлк! {name} забирает %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Щёлк! Осталась %n свеча.</numerusform>
            <numerusform>Щёлк! Осталось %n свечи.</numerusform>
            <numerusform>Щёлк! Осталось %n свечей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Нажми внутри шнура, подальше от магнитов.</translation>
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Двигай магнит стиком. Нажми {button}, чтобы положить.</translation>
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Перетащи магнит внутрь шнура и отпусти.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Твой ход, {name}.</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>На %n магнит меньше</numerusform>
            <numerusform>На %n магнита меньше</numerusform>
            <numerusform>На %n магнитов меньше</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>Может, сюда?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>Кажется, тут свободнее всего.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this, so it doesn&apos;t pull the other magnets as hard.</source>
        <translation>Поверни магнит вот так: он будет меньше тянуть другие.</translation>
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation>Так останется место для других магнитов.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>Тут есть место!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>Тесно. Не спеши!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation>Поверни магнит вот так, чтобы соперникам осталось меньше места.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next magnets.</source>
        <translation>Поверни магнит вот так, чтобы осталось место для других твоих магнитов.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the other magnets.</source>
        <translation>Поверни магнит вот так, чтобы хватило места остальным магнитам.</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation>Поверни магнит вот так. Здесь тянет слабее всего.</translation>
    </message>
    <message>
        <source>There isn&apos;t much room! Rotate your magnet just like this, and go slowly.</source>
        <translation>Тесно! Поверни магнит точно так и не спеши.</translation>
    </message>
    <message>
        <source>Nowhere is safe. You&apos;ll probably pick up the fewest magnets here.</source>
        <translation>Опасно везде. Здесь, пожалуй, заберёшь меньше всего магнитов.</translation>
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation>Похоже, опасно везде. Здесь сцепка будет самой маленькой.</translation>
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Place your magnets. Don&apos;t let them snap together!</source>
        <translation>Выкладывай магниты. Не дай им сцепиться!</translation>
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation>{name} удачно кладёт магнит.</translation>
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation>{name} удачно кладёт последний магнит.</translation>
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation>{name} забирает магнит обратно.</translation>
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>Щёлк! {name} забирает %n магнит.</numerusform>
            <numerusform>Щёлк! {name} забирает %n магнита.</numerusform>
            <numerusform>Щёлк! {name} забирает %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation>{name} устраивает сцепку, но клевер удачи выручает.</translation>
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation>{name} находит место для магнита.</translation>
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation>{name} находит место для последнего магнита.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>Свеча гаснет, и %n магнит возвращается в запас.</numerusform>
            <numerusform>Свеча гаснет, и %n магнита возвращаются в запас.</numerusform>
            <numerusform>Свеча гаснет, и %n магнитов возвращаются в запас.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation>{name} не успевает и теряет ход.</translation>
    </message>
    <message>
        <source>Time&apos;s up before {name} can place a magnet.</source>
        <translation>Время вышло: {name} не успевает положить магнит.</translation>
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation>Положи магнит так, чтобы он весь был внутри шнура.</translation>
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation>У тебя нет магнита такого размера.</translation>
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation>Пропустить ход можно, только если время на ход ограничено.</translation>
    </message>
    <message>
        <source>Time can&apos;t run out in a game with no clock.</source>
        <translation>В игре без часов время выйти не может.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists magnets that can&apos;t be on the table.</source>
        <translation>В &quot;rest&quot; указаны магниты, которых не может быть на столе.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a magnet that isn&apos;t fully inside the string.</source>
        <translation>В &quot;rest&quot; указан магнит, который выходит за шнур.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the magnets that were on the table.</source>
        <translation>&quot;nudged&quot; и &quot;caught&quot; должны описывать магниты, которые были на столе.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string in this game.</source>
        <translation>В этой игре тянуть шнур нельзя.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>Шнур должен сохранять длину, лежать на столе и не пересекать сам себя.</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string over a magnet.</source>
        <translation>Тянуть шнур через магнит нельзя.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation>Время на игру</translation>
    </message>
    <message>
        <source>Everybody gets the same number of turns. Players who tie get one more magnet each.</source>
        <translation>У всех поровну ходов. Кто сыграл вничью, получает ещё один магнит.</translation>
    </message>
    <message>
        <source>Steer your magnet between the other magnets, close to the table. Only a rattle warns you when you&apos;re too close.</source>
        <translation>Веди магнит между другими, низко над столом. Об опасности предупредит только их дрожь.</translation>
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation>Когда игроков так много, ходить первым очень выгодно.</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} с</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>Time per turn</source>
        <translation>Время на ход</translation>
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Форма шнура</translation>
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>Овал</translation>
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation>Арахис</translation>
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation>В узкой петле меньше места.</translation>
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation>Тянуть шнур раз за ход</translation>
    </message>
    <message>
        <source>Drag the string outwards to make room for your magnet.</source>
        <translation>Оттяни шнур наружу, чтобы освободить место для магнита.</translation>
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation>Малые, обычные и большие магниты</translation>
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation>Большие магниты притягивают издалека.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Твёрдая рука</translation>
    </message>
    <message>
        <source>Show the magnets&apos; pull</source>
        <translation>Показывать притяжение</translation>
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation>Линии на столе показывают притяжение магнитов.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>Честный финиш</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Честный финиш (советуем)</translation>
    </message>
    <message>
        <source>A solo game has exactly one player.</source>
        <translation>В одиночной игре ровно один игрок.</translation>
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation>Для честного финиша нужно не меньше трёх игроков.</translation>
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation>Для долгой игры нужно не меньше трёх игроков.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a magnet.</source>
        <translation>В &quot;handicap&quot; нужно число для каждого игрока, и у каждого должен остаться хотя бы один магнит.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; должен оставлять малышу не меньше трёх магнитов.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; can&apos;t be used with &quot;solo&quot;.</source>
        <translation>Параметр &quot;little_ones&quot; нельзя использовать вместе с &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>You can&apos;t use Steady hand and show the magnets&apos; pull in the same game.</source>
        <translation>В одной игре нельзя включить и «Твёрдую руку», и показ притяжения.</translation>
    </message>
    <message>
        <source>The string has no room for a magnet. Make &quot;string_mm&quot; larger.</source>
        <translation>Внутри шнура нет места для магнита. Увеличь &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation>Крупнейшая сцепка</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation>Поздно!</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation>Доигровка!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! You each get one more magnet.</source>
        <translation>Ничья! Ещё по одному магниту.</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Осталось: {time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>На ход: {seconds} с</translation>
    </message>
    <message>
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation>в запасе</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet&apos;s red and blue ends.</extracomment>
        <translation>Перевернуть</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Линии показывают притяжение магнитов.</translation>
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation>Не заходи на фиолетовое, а то сдвинется другой магнит.</translation>
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation>{name} опускает магнит…</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Не дышим…</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>Пронесло! Ловко, {name}.</translation>
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation>{name} ставит ловушку, и она срабатывает!</translation>
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation>В доигровке</translation>
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation>Вне доигровки</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>%n магнит</numerusform>
            <numerusform>%n магнита</numerusform>
            <numerusform>%n магнитов</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Следуй за стрелкой.</translation>
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation>Положи великана в белый круг.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Положи магнит в белый круг.</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Тянуть шнур</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation>{name}, потяни шнур и измени его форму.</translation>
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation>К магниту</translation>
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation>{name}, выбери место и положи магнит.</translation>
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation>Чувствуешь, как тянет? Положи или подними магнит.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Esc cancels.</source>
        <translation>Отпусти, чтобы положить. Esc — поднять.</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Right-click cancels.</source>
        <translation>Отпусти, чтобы положить. Правая кнопка — поднять.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}, положи последний магнит!</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>Последняя свеча! {name}, клади магнит.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, принеси магнит из запаса.</translation>
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation>Сцепки гасят свечи! {name}, клади магнит.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>Последний раунд! {name}, клади магнит.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, принеси магнит со своего блюдца.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, положи магнит.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation>{name}, положи магнит внутри шнура.</translation>
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation>Сначала заведи магнит стиком внутрь шнура.</translation>
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation>Сначала заведи магнит внутрь шнура мышью или стрелками.</translation>
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation>Чтобы сменить магнит, выведи его за шнур.</translation>
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation>{name}, подвигай мышью, чтобы начать ход.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Возьми магнит здесь.</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end this way.</source>
        <translation>Направь красный конец, как показано.</translation>
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation>Выложи все магниты</translation>
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation>Магнитов у всех поровну. В свой ход положи один внутри шнура. Побеждает тот, кто первым останется без магнитов.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Избегай сцепок</translation>
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it&apos;s about to move.</source>
        <translation>Если магниты окажутся слишком близко, они сцепятся. Это сцепка. Случилась она в твой ход — забирай все эти магниты. Перед тем как сдвинуться, магнит дрожит.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Полезно знать</translation>
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed over the string while you&apos;re still holding your magnet, your turn ends.</source>
        <translation>• Лишние магниты остаются в коробке.
• Магнит, который вытолкнуло за шнур, тоже забираешь ты.
• Если магниты сцепились или вылетели за шнур, пока твой ещё в руке, ход окончен.</translation>
    </message>
    <message>
        <source>Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. Start near the string, and leave room for the other magnets. Talk it over!</source>
        <translation>Если магниты сцепились или вылетели за шнур, они возвращаются в запас, а одна свеча гаснет. Начинайте с краю и оставляйте место для других магнитов. Советуйтесь!</translation>
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit every magnet inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn&apos;t in the printed rules.</source>
        <translation>По очереди кладите магниты из запаса. Уместите все внутри шнура, и вы победите. Каждая сцепка гасит свечу. Погаснут все три — вы проиграли. В правилах из коробки такой игры нет.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Уместите все</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. Their clumps go in the box, and they pick up nothing. But in a long game, or with only one or two magnets left, a little one picks up one magnet from the clump.</source>
        <translation>У малыша есть клевер удачи. Если его магниты сцепились, они уходят в коробку, и забирать ничего не надо. Но в долгой игре или когда у малыша всего один-два магнита, он берёт из сцепки один магнит.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Малыш</translation>
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You&apos;ll find all the keys under Help &gt; Keyboard.</source>
        <translation>Нажми и держи, чтобы опустить магнит, отпусти — чтобы положить. Чтобы поднять, нажми правую кнопку или выведи его за шнур. Кнопка «Перевернуть» меняет концы местами. Поворачивай колёсиком или двумя пальцами. С Shift магнит идёт медленнее.

На клавиатуре стрелки двигают магнит, а Enter кладёт. Все клавиши: «Справка» &gt; «Клавиатура».</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Красный и синий</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Magnets fit closer together side by side than end to end.</source>
        <translation>У магнита есть красный конец и синий. Концы разного цвета притягиваются издалека, а одного цвета — отталкиваются. Бок о бок магниты могут лежать ближе, чем концами друг к другу.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>В начале у каждого %n магнит.</numerusform>
            <numerusform>В начале у каждого %n магнита.</numerusform>
            <numerusform>В начале у каждого %n магнитов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>В запасе %n магнит.</numerusform>
            <numerusform>В запасе %n магнита.</numerusform>
            <numerusform>В запасе %n магнитов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>Думаешь дольше %n секунды — теряешь ход и забираешь магнит, который положили последним.</numerusform>
            <numerusform>Думаешь дольше %n секунд — теряешь ход и забираешь магнит, который положили последним.</numerusform>
            <numerusform>Думаешь дольше %n секунд — теряешь ход и забираешь магнит, который положили последним.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can drag the string into a new shape once. You can&apos;t drag the string over a magnet.</source>
        <translation>Перед тем как положить магнит, можно один раз потянуть шнур. Только не через магнит.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation>У игрока с форой магнитов меньше.</translation>
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation>Положи как можно больше магнитов без сцепки.</translation>
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation>У каждого есть один магнит-великан. Он тянет издалека.</translation>
    </message>
    <message>
        <source>One clock runs for everybody. When time&apos;s up, whoever has the fewest magnets left wins. If it&apos;s a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation>Часы одни на всех. Когда время выйдет, победит тот, у кого осталось меньше всего магнитов. При ничьей победа общая. Выложишь все магниты раньше — победишь сразу.</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>На время</translation>
    </message>
    <message>
        <source>You can change the string&apos;s shape, mix magnet sizes or show the magnets&apos; pull. Three or more players can play a long game, where everybody gets the same number of turns. Players who tie get one more magnet each until somebody wins.</source>
        <translation>Можно менять форму шнура, брать магниты разных размеров и показывать притяжение. Для троих и больше есть долгая игра, где ходов у всех поровну. При ничьей игроки получают ещё по магниту, пока кто-то не победит.</translation>
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation>С правилом «Твёрдая рука» ты ведёшь свой магнит между другими, низко над столом.</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation>Свои правила</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>Уместите %n магнит внутри длинного шнура.</numerusform>
            <numerusform>Уместите %n магнита внутри длинного шнура.</numerusform>
            <numerusform>Уместите %n магнитов внутри длинного шнура.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>Уместите %n магнит внутри шнура покороче.</numerusform>
            <numerusform>Уместите %n магнита внутри шнура покороче.</numerusform>
            <numerusform>Уместите %n магнитов внутри шнура покороче.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>Уместите %n магнит внутри совсем короткого шнура.</numerusform>
            <numerusform>Уместите %n магнита внутри совсем короткого шнура.</numerusform>
            <numerusform>Уместите %n магнитов внутри совсем короткого шнура.</numerusform>
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>Длина шнура</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Короткий</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation>Длинный</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>С длинным шнуром легче.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation>Выложи магниты раньше всех.</translation>
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation>Вместе уместите все магниты.</translation>
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation>Магнитов поменьше.</translation>
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Долгая игра</translation>
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation>Больше магнитов, ходов поровну.</translation>
    </message>
    <message>
        <source>Have the fewest magnets when time&apos;s up.</source>
        <translation>У кого останется меньше магнитов?</translation>
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation>В одиночку</translation>
    </message>
    <message>
        <source>How many magnets can you place?</source>
        <translation>Сколько сможешь выложить?</translation>
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation>Подсказка покажет хорошее место для магнита.</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name} начинает с %n магнитом.</numerusform>
            <numerusform>{name} начинает с %n магнитами.</numerusform>
            <numerusform>{name} начинает с %n магнитами.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>На ход даётся %n секунда.</numerusform>
            <numerusform>На ход даётся %n секунды.</numerusform>
            <numerusform>На ход даётся %n секунд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>Часы пойдут, когда двинешь магнит, или через %n секунду.</numerusform>
            <numerusform>Часы пойдут, когда двинешь магнит, или через %n секунды.</numerusform>
            <numerusform>Часы пойдут, когда двинешь магнит, или через %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn&apos;t count as a win.</source>
        <translation>Когда на ход даётся так много времени, победа над компьютером не засчитывается.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>На столе %n магнит</numerusform>
            <numerusform>На столе %n магнита</numerusform>
            <numerusform>На столе %n магнитов</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation>Твой рекорд: {count}</translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>Твой результат: %n магнит.</numerusform>
            <numerusform>Твой результат: %n магнита.</numerusform>
            <numerusform>Твой результат: %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don&apos;t count towards your best score.</source>
        <translation>Игры с подсказками или помощью в рекорд не идут.</translation>
    </message>
    <message>
        <source>Can you place more?</source>
        <translation>А больше сможешь?</translation>
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation>Твой рекорд — {best}.</translation>
    </message>
    <message>
        <source>That&apos;s your best score yet!</source>
        <translation>Это твой новый рекорд!</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>Ещё %n магнит</numerusform>
            <numerusform>Ещё %n магнита</numerusform>
            <numerusform>Ещё %n магнитов</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>Последняя свеча погасла.</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>Ещё горит %n свеча.</numerusform>
            <numerusform>Ещё горят %n свечи.</numerusform>
            <numerusform>Ещё горят %n свечей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets placed: {count} of {goal}</source>
        <translation>На столе: {count} из {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Все поместились!</translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>Оставалось положить всего %n магнит.</numerusform>
            <numerusform>Оставалось положить всего %n магнита.</numerusform>
            <numerusform>Оставалось положить всего %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation>Чуть-чуть не хватило!</translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>Вы уместили %n магнит из {goal}.</numerusform>
            <numerusform>Вы уместили %n магнита из {goal}.</numerusform>
            <numerusform>Вы уместили %n магнитов из {goal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation>Хорошая попытка!</translation>
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation>{name} кладёт магнит.</translation>
    </message>
    <message>
        <source>{name} drags the string into a new shape.</source>
        <translation>{name} тянет шнур и меняет его форму.</translation>
    </message>
    <message>
        <source>{name} moves a magnet too close to another magnet.</source>
        <translation>{name} подносит магнит слишком близко к другому.</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>Свеча гаснет. Осталась %n свеча.</numerusform>
            <numerusform>Свеча гаснет. Осталось %n свечи.</numerusform>
            <numerusform>Свеча гаснет. Осталось %n свечей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>Клевер удачи! {name} ничего не забирает.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation>Клевер удачи! {name} забирает только один магнит.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name} забирает %n магнит.</numerusform>
            <numerusform>{name} забирает %n магнита.</numerusform>
            <numerusform>{name} забирает %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation>{name} не успевает.</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} get one more magnet each.</source>
        <translation>Ничья! {names} получают ещё по магниту.</translation>
    </message>
    <message>
        <source>That&apos;s in the middle.</source>
        <translation>Это середина.</translation>
    </message>
    <message>
        <source>That&apos;s {distance} mm from the middle, towards {hour} o&apos;clock.</source>
        <translation>Это в {distance} мм от середины, направление — на {hour} ч.</translation>
    </message>
    <message>
        <source>Its red end points to {hour} o&apos;clock.</source>
        <translation>Красный конец смотрит на {hour} ч.</translation>
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o&apos;clock.</source>
        <translation>До ближайшего магнита {distance} мм, направление — на {hour} ч.</translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>Щёлк! Магнит попал на другой.</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>Слишком близко! Магнит подпрыгнул.</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>Магнит вытолкнуло за шнур.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>Щёлк! Магниты сцепились.</translation>
    </message>
    <message>
        <source>One magnet set off all the others.</source>
        <translation>Один магнит потянул за собой остальные.</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. If you make a clump, you pick it up!</source>
        <translation>Выложи свои магниты раньше всех. Сцепятся — забирай!</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Уместите весь запас внутри шнура. Каждая сцепка гасит свечу.</translation>
    </message>
    <message>
        <source>Start near the string, and leave room for the other magnets.</source>
        <translation>Начинайте с краю и оставляйте место для других магнитов.</translation>
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation>Красный притягивает синий. Одинаковые концы отталкиваются.</translation>
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation>Перевернуть магнит — правая кнопка мыши или F. Повернуть — колёсико или Q и E.</translation>
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation>Если магнит дрожит, он вот-вот сдвинется.</translation>
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Обычный магнит</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Магнит-великан</translation>
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Малый магнит</translation>
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation>Большой магнит</translation>
    </message>
    <message>
        <source>Use a small one</source>
        <translation>Взять малый</translation>
    </message>
    <message>
        <source>Use the giant</source>
        <translation>Взять великана</translation>
    </message>
    <message>
        <source>Fit every magnet in, together! {name}, you start.</source>
        <translation>Вместе уместите все магниты! Начинает {name}.</translation>
    </message>
    <message>
        <source>Lucky clover for {names}: a clump costs one magnet at most.</source>
        <translation>{names}: помощь — клевер удачи. С ним после сцепки забирают не больше одного магнита.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Правила {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Урок {game}</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Вернуть ход</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>По&amp;дсказка</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Пока&amp;зать последний ход</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Пов&amp;торить вслух</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Назвать с&amp;чёт</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>В&amp;ечер игр</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>П&amp;утешествие</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>З&amp;адачки дня</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Семья</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Наши &amp;игры</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Главное меню</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Наст&amp;ройки…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Правила этой игры</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Клавиатура</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Открыть &amp;журнал</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;О Magic Dance</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Save &amp;a Copy…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Сохранить &amp;копию…</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>Привет, {name},
наш чемпион!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation>Привет,
чемпионы!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation>Призы ждут!</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation>Вечер игр</translation>
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation>Чемпионы прошлого вечера: {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Наши вечера игр</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation>Альбом</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Доиграйте вечер игр, и он появится здесь.</translation>
    </message>
    <message>
        <source>New game night</source>
        <translation>Новый вечер игр</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>А чемпионом становится…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation>Следующий приз</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Призов хватит на всех.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>Приз получает {name}!</translation>
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation>{number}-е место</translation>
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>За вечер можно сыграть не больше %n игры.</numerusform>
            <numerusform>За вечер можно сыграть не больше %n игр.</numerusform>
            <numerusform>За вечер можно сыграть не больше %n игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation>Какая игра?</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as &quot;Classic&quot;.</extracomment>
        <translation>Добавить {game}: {way}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name} — чемпион!</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>Вы все чемпионы!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names} — чемпионы!</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>Вы победили вместе!</translation>
    </message>
    <message>
        <source>Start game night</source>
        <translation>Начать вечер игр</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation>Добавить {game}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Добавить игру</translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>По 1 очку за каждого, кого обыграешь. Победителю — ещё %n очко.</numerusform>
            <numerusform>По 1 очку за каждого, кого обыграешь. Победителю — ещё %n очка.</numerusform>
            <numerusform>По 1 очку за каждого, кого обыграешь. Победителю — ещё %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Убрать игру {number}, {game}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as &quot;45 min&quot;.</extracomment>
        <translation>Сегодня: около {length}</translation>
    </message>
    <message>
        <source>Pick tonight&apos;s games.</source>
        <translation>Выберите игры на вечер.</translation>
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation>Новый игрок получает столько же очков, сколько у игрока на последнем месте. У тех, кто уходит, очки сохраняются.</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>Дальше игра {number} из {count}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game&apos;s title.</extracomment>
        <translation>Играть в {game}</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Закончить вечер</translation>
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation>Очки — секрет до самого конца!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>Играйте командой! Очков у всех будет поровну.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>Победитель этой игры получит ещё %n очко.</numerusform>
            <numerusform>Победитель этой игры получит ещё %n очка.</numerusform>
            <numerusform>Победитель этой игры получит ещё %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>Идёте почти вровень!</translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name} ещё может стать чемпионом!</translation>
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation>{name} ещё может разделить первое место!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Изменить игру {number}, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Сыграть следующей</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>Игра сохранится. Доиграть можно в другой день.</translation>
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation>Закончить вечер и узнать, кто победил?</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a game yet. End the night with no champion?</source>
        <translation>Вы не доиграли ни одной игры. Закончить вечер без чемпиона?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Лучший рывок</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>На %n место вверх.</numerusform>
            <numerusform>На %n места вверх.</numerusform>
            <numerusform>На %n мест вверх.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Больше всех побед</translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>%n победа.</numerusform>
            <numerusform>%n победы.</numerusform>
            <numerusform>%n побед.</numerusform>
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Яркий финал</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>Победа в последней игре.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>С места в карьер</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>Победа в первой игре.</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>Звезда {game}</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>Победа в {game}.</translation>
    </message>
    <message>
        <source>So close</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>В шаге от победы</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>Второе место в %n игре.</numerusform>
            <numerusform>Второе место в %n играх.</numerusform>
            <numerusform>Второе место в %n играх.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <extracomment>A prize&apos;s title, for two who shared a colour.</extracomment>
        <translation>Дружный дуэт</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>За игру в паре, плечом к плечу.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Гость-сюрприз</translation>
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation>С порога — сразу в игру.</translation>
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Командный дух</translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>%n игра со всей командой.</numerusform>
            <numerusform>%n игры со всей командой.</numerusform>
            <numerusform>%n игр со всей командой.</numerusform>
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>Ночная сова</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>Ни одной пропущенной игры.</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>С тобой вечер веселее.</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>{name} собственной персоной</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>Таких, как ты, больше нет.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game&apos;s title, and what a player did in it.</extracomment>
        <translation>{game}: {deed}</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Игра {number} из {count}</translation>
    </message>
    <message>
        <source>Team game</source>
        <extracomment>Everybody wins or loses together.</extracomment>
        <translation>Командой</translation>
    </message>
    <message>
        <source>See the prizes</source>
        <translation>К призам</translation>
    </message>
    <message>
        <source>In a team game, everybody gets the same points.</source>
        <translation>В командной игре все получают очков поровну.</translation>
    </message>
    <message>
        <source>Press a game to play it as a team, or in another way.</source>
        <translation>Нажми на игру, чтобы сыграть командой или по-другому.</translation>
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you&apos;re blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, твой цвет — синий.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, твой цвет — голубой.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, твой цвет — красный.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, твой цвет — зелёный.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, твой цвет — жёлтый.</translation>
    </message>
    <message>
        <source>{name}, you&apos;re pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}, твой цвет — розовый.</translation>
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Выбери игру!</translation>
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Напиши имя или просто выбери картинку. Потом нажми оранжевую кнопку.</translation>
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller&apos;s button. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Нажми {button}, чтобы добавить компьютер.</translation>
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Хочешь играть — нажми на плюс.</translation>
    </message>
    <message>
        <source>To add a computer player, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Чтобы играть с компьютером, нажми на зверька рядом с плюсом.</translation>
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Чтобы начать, нажми большую красную кнопку.</translation>
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Нужна подсказка — нажми на фонарь.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try to save again.</source>
        <translation>{problem} Можно играть дальше: приложение ещё раз попробует всё сохранить.</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Игр пока нет</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Объединить…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Убрать…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation>Вернуть…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Что нужно сделать?</translation>
    </message>
    <message>
        <source>Players who have been in a game together can&apos;t be merged.</source>
        <translation>Игроков, которые играли вместе, объединить нельзя.</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Под каким ещё именем играет {name}?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be the same person.</source>
        <translation>{one} и {other} играли вместе, значит, это разные люди.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars that belong to {goes}. You can undo this later.</source>
        <translation>{goes} будет играть под именем {stays} — со всеми своими играми и звёздами. Потом это можно отменить.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>Убрать игрока по имени {name}? Потом его можно будет вернуть со всеми играми и звёздами.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation>Кого вернуть?</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (теперь {stays})</translation>
    </message>
    <message>
        <source>There&apos;s another {name} now, so this player is called {new_name}.</source>
        <translation>Имя {name} уже занято, поэтому этот игрок теперь {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation>Семья</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Выбери игрока</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players&apos; stats together.</extracomment>
        <translation>Все</translation>
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation>Чьи значки показать?</translation>
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation>Добавь игрока, и здесь появятся его значки.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player&apos;s name.</extracomment>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Напиши своё имя</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation>Сменить имя</translation>
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation>Помощь во всех играх</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Как тебя зовут?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation>Это я!</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>Этот аватар дают за %n звезду. Играй с другими или решай задачки.</numerusform>
            <numerusform>Этот аватар дают за %n звезды. Играй с другими или решай задачки.</numerusform>
            <numerusform>Этот аватар дают за %n звёзд. Играй с другими или решай задачки.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins a game first gets the colour.</source>
        <translation>{name} тоже любит этот цвет. Кто первым сядет играть, тому он и достанется.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>Вернуть: {name}</translation>
    </message>
    <message>
        <source>There&apos;s already a player called {name}. Pick another name.</source>
        <translation>Игрок по имени {name} уже есть. Выбери другое имя.</translation>
    </message>
    <message>
        <source>Or just pick an avatar, and we&apos;ll call you {name}.</source>
        <translation>Или просто выбери аватар, и твоё имя будет {name}.</translation>
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation>{name} сохранит все игры и звёзды. Для другого человека добавь нового игрока.</translation>
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation>В твой ход всё читается вслух, а игры для тебя проще.</translation>
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation>Малыш</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>Помощь памяти</translation>
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron&apos;s clues stay on the table.</source>
        <translation>Тебе напоминают, где твои ведьмы, а улики котла остаются на столе.</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation>В свой ход можно спросить, как лучше сыграть.</translation>
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation>Фора</translation>
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Меньше магнитов в Magnetic Chess. Малышу вместо этого дают клевер удачи.</translation>
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation>Кто-то пришёл или уходит? Выбери игрока.</translation>
    </message>
    <message>
        <source>Or pick somebody who&apos;s already playing:</source>
        <translation>Или выбери того, кто уже играет:</translation>
    </message>
    <message>
        <source>Who&apos;s joining in?</source>
        <translation>Кто ещё с нами?</translation>
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation>Даже если {name} уйдёт, игра зачтётся этому игроку.</translation>
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player&apos;s place.</extracomment>
        <translation>Сменить игрока</translation>
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer&apos;s place.</extracomment>
        <translation>Занять место</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation>Убрать: {name}</translation>
    </message>
    <message>
        <source>Who&apos;s sharing a colour with {name}?</source>
        <translation>{name} играет в паре. С кем?</translation>
    </message>
    <message>
        <source>Who&apos;s playing instead of {name}?</source>
        <translation>{name} уходит. Кто на замену?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Какой уровень у компьютера?</translation>
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation>{name} выходит из игры.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation>Новый</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>Изменить: {name}</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one} и {other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>Команда «{names}»</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{other} уступает место. Играет {name}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} и {other} теперь играют в паре.</translation>
    </message>
    <message>
        <source>Two players with one colour play as one, and win together.</source>
        <translation>Пара играет одним цветом и побеждает вместе.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Маски надеты</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Watch your own witches closely.</source>
        <translation>В масках все ведьмы одинаковые. Не спускай глаз со своих.</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Толчок</translation>
    </message>
    <message>
        <source>Land on another witch to shove her back 7 spaces. Is that space taken? She goes back 7 more spaces.</source>
        <translation>Поставь ведьму на клетку с другой, и та отскочит на 7 клеток назад. Если там занято — ещё на 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Туман</translation>
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each roll moves one witch clockwise. No witch lands on another.</source>
        <translation>В тумане не видно, кто ходит. Броски идут по порядку, и каждый двигает одну ведьму по часовой стрелке. На занятые клетки никто не встаёт.</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Взлёт</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation>Ведьмы идут по часовой стрелке. Если твоя может пройти коричневую стрелку у твоего утёса, с ней можно взлететь. Кубики у костра — это следующие броски.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Двигай любую</translation>
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation>Двигать можно любую ведьму, не только свою. Но и другие игроки могут двигать твоих!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Нейтральные ведьмы</translation>
    </message>
    <message>
        <source>Neutral witches belong to nobody. Take off with a neutral witch at her own cliff, and she counts for you. If a witch doesn&apos;t match the cliff, she counts for your rival.</source>
        <translation>Нейтральные ведьмы ничьи. Взлетишь с такой ведьмой у её утёса — она достанется тебе. Если ведьма не того цвета, что утёс, она достанется сопернику.</translation>
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation>Не дай взлететь</translation>
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can&apos;t reach her cliff.</source>
        <translation>Сопернику может принести победу и его ведьма, и нейтральная. Подвинь или толкни такую ведьму, чтобы она не попала на свой утёс.</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>Избегай сцепок</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation>Положи магнит внутри шнура. Если магниты слишком близко, они сцепятся. Чем они ближе, тем сильнее дрожат.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Красный и синий</translation>
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation>Красный притягивает синий, поэтому важно, куда смотрит магнит. Поворачивай его колёсиком мыши или клавишами Q и E.</translation>
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation>Великан</translation>
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation>Магнит-великан тянет издалека. Сильнее всего — своими концами.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Бусы и крестики</translation>
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one secret witch. Crossed-out witches can&apos;t be secret witches.</source>
        <translation>Найди тайных ведьм! В каждом ряду бус есть хотя бы одна. Зачёркнутая ведьма тайной быть не может.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Прыгни и спроси</translation>
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If your card jumps over a secret witch, the cauldron roars WAZ! The witch your card lands on doesn&apos;t count. You pick up the card you jumped from.</source>
        <translation>Твоя карта прыгает с клетки в зелёной рамке. Если перепрыгнет тайную ведьму, котёл взревёт: WAZ! Ведьма, на которую попала карта, не в счёт. Карту из рамки ты забираешь себе.</translation>
    </message>
    <message>
        <source>An extra question</source>
        <translation>Призовой вопрос</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on Start, and you get an extra question about one witch.</source>
        <translation>Старт — тоже клетка. Попадёшь точно на него — задашь призовой вопрос про одну ведьму.</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Улики с числами</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation>Число на бусах говорит, сколько именно тайных ведьм в этом ряду.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Шёпот</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don&apos;t hear the answer. Then he says whether he knows both secret witches.</source>
        <translation>Тихоня видит те же бусы, что и ты, и никогда не ошибается. Он спрашивает про одну ведьму, но ответа ты не слышишь. Потом он говорит, знает ли обеих тайных ведьм.</translation>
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
        <translation>{name} — {number}</translation>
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
        <translation>Реши с первого раза</translation>
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation>Ни разу не ошибись при взлёте</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Проведи ведьму соперника мимо её утёса</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>В тумане</translation>
    </message>
    <message>
        <source>Pick a roll. Count back that many spaces from each witch. Do you reach a space where a witch started?</source>
        <translation>Выбери бросок. Отсчитай столько клеток назад от каждой ведьмы. Стояла ли там ведьма в начале?</translation>
    </message>
    <message>
        <source>The witches have changed order. Use the rolls to count back to where each witch started.</source>
        <translation>Ведьмы теперь стоят в другом порядке. Отсчитай назад выпавшие числа и узнай, где каждая была в начале.</translation>
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can&apos;t land on another witch.</source>
        <translation>Используй выпавшие числа по порядку. В этой задачке на занятую клетку вставать нельзя.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Одна ведьма ходила дважды. Попробуй сложить два броска.</translation>
    </message>
    <message>
        <source>A witch is standing where your witch started. Is she yours, or a different witch?</source>
        <translation>Там, где была твоя ведьма, кто-то стоит. А точно ли это она?</translation>
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation>А твоя ведьма вообще двигалась? Может, все броски достались другим.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation>На цветных клетках ведьмы стояли в начале. Где теперь твоя?</translation>
    </message>
    <message>
        <source>Follow the witches</source>
        <translation>Следи за ведьмами</translation>
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation>Покажи пальцем на свою ведьму. Двигай палец, только когда она ходит.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the other witches.</source>
        <translation>Одна из твоих ведьм стоит на месте. Запомни её клетку и следи за остальными.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Когда одна ведьма перепрыгивает другую, они меняются местами в ряду.</translation>
    </message>
    <message>
        <source>Your witch gets shoved back. Follow your witch, not the witch who shoved her.</source>
        <translation>Твою ведьму толкнут. Следи за ней, а не за той, что толкнула.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation>Ведьма, которая толкнула, остаётся на клетке. Другая идёт назад.</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back again. Wait until she stops.</source>
        <translation>Если ведьму толкнули на занятую клетку, она отскочит ещё раз. Подожди, пока она остановится.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>В конце ведьмы встанут друг за другом. Считай от начала ряда.</translation>
    </message>
    <message>
        <source>One of your witches moves a long way. Don&apos;t forget where your other witches are.</source>
        <translation>Одна из твоих ведьм уйдёт далеко. Не забудь, где остальные твои ведьмы.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Две твои ведьмы окажутся рядом. Запомни их как пару.</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>У тебя %n ведьма. Уследи за ней в танце.</numerusform>
            <numerusform>У тебя %n ведьмы. Уследи за ними в танце.</numerusform>
            <numerusform>У тебя %n ведьм. Уследи за ними в танце.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>Выбрана %n ведьма не того цвета.</numerusform>
            <numerusform>Выбраны %n ведьмы не того цвета.</numerusform>
            <numerusform>Выбрано %n ведьм не того цвета.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation>Глаз-алмаз!</translation>
    </message>
    <message>
        <source>Stop your rival</source>
        <translation>Останови соперника</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>Какая ведьма вот-вот взлетит? Проведи её мимо утёса.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation>Взлететь могут две ведьмы. Один ход остановит обеих.</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation>Подвинь ведьму соперника ближе к её утёсу. А следующим броском проведи мимо.</translation>
    </message>
    <message>
        <source>Shove your rival&apos;s witch, so that she can&apos;t reach her cliff.</source>
        <translation>Толкни ведьму соперника, чтобы она не дошла до утёса.</translation>
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Stop your rival taking off until the rolls run out.</source>
        <translation>Сопернику до победы нужна всего одна ведьма. Не давай ему взлететь, пока не кончатся броски.</translation>
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation>Соперник остановлен!</translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Победи в танце</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Сосчитай клетки до своего утёса и посмотри на следующий бросок.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which witch can wait until later?</source>
        <translation>Взлететь могут две ведьмы. Какая может подождать?</translation>
    </message>
    <message>
        <source>You could take off now, but you need to make another move first.</source>
        <translation>Взлететь можно и сейчас, но сначала надо кое-что сделать.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>От толчка ведьма отскочит на 7 клеток назад. Посмотри, куда она попадёт!</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?</source>
        <translation>Если ведьму толкнули на занятую клетку, она отскочит ещё на 7 клеток. Где она остановится?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Ведьма соперника вот-вот взлетит. Сначала проведи её мимо утёса.</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in your way. Shove her back.</source>
        <translation>Тебе мешает чужая ведьма. Толкни её.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>Какая ведьма может толкнуть твою? Вот эту задиру и подвинь первой.</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>Иногда лучший ход — тот, что не навредит.</translation>
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But then that witch is out of your way!</source>
        <translation>Взлетишь не с той ведьмой — поможешь сопернику. Зато она больше не будет мешать!</translation>
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation>Не забывай про нейтральных ведьм. С ними тоже можно взлетать.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>Тебя не остановить!</translation>
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation>{name} возвращает ведьму домой раньше тебя.</translation>
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation>{name} толкает твою ведьму, и броски кончаются.</translation>
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation>{name} проводит твою ведьму мимо утёса.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Броски кончились, а твои ведьмы ещё не дома.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation>Начали</translation>
    </message>
    <message>
        <source>Have a good look at the witches first.</source>
        <translation>Сначала как следует рассмотри ведьм.</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation>Снимаем маски…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation>Смотри внимательно!</translation>
    </message>
    <message>
        <source>Any witch with a mark is yours.</source>
        <translation>Все отмеченные ведьмы — твои.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation>Снять маски!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation>Быстрый танец</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Где твоя %n ведьма? Выбери её.</numerusform>
            <numerusform>Где твои %n ведьмы? Выбери их.</numerusform>
            <numerusform>Где твои %n ведьм? Выбери их.</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation>{number}-й</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Броски: {rolls}. В начале: {witches}</translation>
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation>Следующие броски: {rolls}</translation>
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation>Забери не больше трёх магнитов</translation>
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation>Положи магнит-великан без сцепки</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Найди место</translation>
    </message>
    <message>
        <source>Look for the spot that&apos;s furthest from all the magnets.</source>
        <translation>Ищи место подальше от всех магнитов.</translation>
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside the string to pull your magnet.</source>
        <translation>Попробуй у самого шнура. За ним нет магнитов, и оттуда ничто не тянет.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>На этот раз в середине свободнее, чем с краю.</translation>
    </message>
    <message>
        <source>Magnets can lie close together when they&apos;re side by side. They need much more room end to end.</source>
        <translation>Бок о бок магниты могут лежать куда ближе, чем концами друг к другу.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets. Place your first magnet at the edge of that gap.</source>
        <translation>В один просвет войдут два магнита, если первый положить с краю.</translation>
    </message>
    <message>
        <source>A giant magnet pulls from far away. Leave lots of room around it, and rotate your magnet to fit.</source>
        <translation>Великан тянет издалека. Держись от него подальше и поворачивай магнит.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation>Твой магнит-великан войдёт только в один просвет. Не занимай его!</translation>
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet&apos;s side instead.</source>
        <translation>Сильнее всего великан тянет концами. Положи свой магнит сбоку от него.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Положи %n магнит без сцепки.</numerusform>
            <numerusform>Положи %n магнита без сцепки.</numerusform>
            <numerusform>Положи %n магнитов без сцепки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t push any other magnets</source>
        <translation>Не сдвинь другие магниты</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Все поместились!</translation>
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the other magnets together. The magnet marked 1 moved first.</source>
        <translation>Твой магнит не двинулся, но из-за него сцепились другие. Первым поехал магнит с цифрой 1.</translation>
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation>Слишком близко! Первым поехал магнит с цифрой 1. Найди другое место или поверни свой магнит.</translation>
    </message>
    <message>
        <source>Narrow it down</source>
        <translation>Сужаем круг</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren&apos;t crossed out.</source>
        <translation>Лучшая карта перепрыгивает примерно половину незачёркнутых ведьм.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Jump over one possible secret witch, and land on another.</source>
        <translation>Ведьма, на которую попала карта, не считается. Перепрыгни одну из возможных тайных ведьм и встань на другую.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation>Попади точно на Старт — и получишь призовой вопрос.</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Рассчитай прыжки так, чтобы потом попасть точно на Старт.</translation>
    </message>
    <message>
        <source>Your first card doesn&apos;t have to tell you anything. It just has to land in a good place.</source>
        <translation>Первая карта может и не сказать ничего нового. Главное, чтобы она попала в удачное место.</translation>
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Plan your next card too.</source>
        <translation>Карта, которая расскажет больше всех, встанет неудачно. Подумай и о следующей карте.</translation>
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You&apos;ll need that card later!</source>
        <translation>После прыжка ты заберёшь карту в зелёной рамке. Она пригодится!</translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>Найди обеих тайных ведьм, сыграв не больше %n карты.</numerusform>
            <numerusform>Найди обеих тайных ведьм, сыграв не больше %n карт.</numerusform>
            <numerusform>Найди обеих тайных ведьм, сыграв не больше %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Сыграй всего %n карту</numerusform>
            <numerusform>Сыграй всего %n карты</numerusform>
            <numerusform>Сыграй всего %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the secret witches! No other pair fits the clues.</source>
        <translation>Тайные ведьмы найдены! Другие пары к уликам не подходят.</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>Карты кончились, а к уликам подходит ещё %n пара.</numerusform>
            <numerusform>Карты кончились, а к уликам подходят ещё %n пары.</numerusform>
            <numerusform>Карты кончились, а к уликам подходят ещё %n пар.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Сосчитай ведьм</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Начни с улики с самым большим числом.</translation>
    </message>
    <message>
        <source>Have you found all the secret witches in a row of beads? Then rule out that row&apos;s other witches.</source>
        <translation>Все тайные ведьмы в ряду бус найдены? Тогда остальных в этом ряду можно исключить.</translation>
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation>В двух уликах почти одни и те же ведьмы, а числа разные. Почему?</translation>
    </message>
    <message>
        <source>A secret witch doesn&apos;t have to be in a row of beads.</source>
        <translation>Тайная ведьма может и не попасть ни в один ряд бус.</translation>
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation>Число на бусах говорит, сколько в этом ряду тайных ведьм.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>Среди подсвеченных ровно %n тайная ведьма.</numerusform>
            <numerusform>Среди подсвеченных ровно %n тайные ведьмы.</numerusform>
            <numerusform>Среди подсвеченных ровно %n тайных ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation>Без неверных догадок</translation>
    </message>
    <message>
        <source>Land on Start and ask an extra question</source>
        <translation>Попади на Старт и задай призовой вопрос</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Угадай ведьм</translation>
    </message>
    <message>
        <source>Look for a clue with all its witches crossed out except one.</source>
        <translation>Найди улику, в которой зачёркнуты все ведьмы, кроме одной.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Улик больше, чем тайных ведьм. Посмотри, где две улики пересекаются.</translation>
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation>Тайные ведьмы могут стоять рядом.</translation>
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation>Один ряд бус проходит через Старт. Посмотри по обе стороны от Старта.</translation>
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation>Каждая тайная ведьма должна быть сразу в двух рядах бус.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches who aren&apos;t crossed out.</source>
        <translation>Начни с улики, где меньше всего незачёркнутых ведьм.</translation>
    </message>
    <message>
        <source>Find rows of beads that share no witches. Each of those rows has its own secret witch.</source>
        <translation>Найди ряды бус, у которых нет общих ведьм. В каждом таком ряду — своя тайная ведьма.</translation>
    </message>
    <message>
        <source>The witch who&apos;s in the most clues may not be a secret witch. Start with clues that don&apos;t overlap.</source>
        <translation>Ведьма, на которую указывает больше всего улик, может и не быть тайной. Начни с улик, которые не пересекаются.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>В каждом ряду бус есть хотя бы одна тайная ведьма.</translation>
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation>Эти ведьмы подходят ко всем уликам!</translation>
    </message>
    <message>
        <source>You didn&apos;t pick any of the lit-up witches. At least one is a secret witch.</source>
        <translation>Ни одна из подсвеченных ведьм не выбрана. А среди них есть хотя бы одна тайная.</translation>
    </message>
    <message>
        <source>You picked a witch who&apos;s crossed out.</source>
        <translation>Выбрана зачёркнутая ведьма.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation>Шёпот</translation>
    </message>
    <message>
        <source>After a no, Hush still wouldn&apos;t know both secret witches. So the answer he heard was yes.</source>
        <translation>После ответа «нет» Тихоня ещё не знал бы обеих ведьм. Значит, ответ был «да».</translation>
    </message>
    <message>
        <source>After a yes, Hush still wouldn&apos;t know both secret witches. So the answer he heard was no.</source>
        <translation>После ответа «да» Тихоня ещё не знал бы обеих ведьм. Значит, ответ был «нет».</translation>
    </message>
    <message>
        <source>Did Hush hear yes or no each time? Try both answers, and see which fits what he says.</source>
        <translation>Что каждый раз слышал Тихоня: «да» или «нет»? Проверь оба ответа: какой сходится с его словами?</translation>
    </message>
    <message>
        <source>The beads alone aren&apos;t enough. What do you learn from what Hush says?</source>
        <translation>Одних бус мало. Что выдают слова Тихони?</translation>
    </message>
    <message>
        <source>These witches fit the beads, but they don&apos;t fit what Hush said.</source>
        <translation>Эти ведьмы подходят к бусам, но не к словам Тихони.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Здесь %n тайная ведьма.</numerusform>
            <numerusform>Здесь %n тайные ведьмы.</numerusform>
            <numerusform>Здесь %n тайных ведьм.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>Выбери %n ведьму так, чтобы сошлись все улики.</numerusform>
            <numerusform>Выбери %n ведьм так, чтобы сошлись все улики.</numerusform>
            <numerusform>Выбери %n ведьм так, чтобы сошлись все улики.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both secret witches!”</source>
        <translation>Тихоня спрашивает про ведьму {witch} и говорит: «Теперь знаю обеих!»</translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don&apos;t know the whole pair.”</source>
        <translation>Тихоня спрашивает про ведьму {witch} и говорит: «Обеих пока не знаю».</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>К уликам подходит %n пара.</numerusform>
            <numerusform>К уликам подходят %n пары.</numerusform>
            <numerusform>К уликам подходят %n пар.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Сыграно карт: {count} из {most}</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>Верни домой ещё %n ведьму, пока не кончились броски. Не дай сопернику победить первым!</numerusform>
            <numerusform>Верни домой ещё %n ведьм, пока не кончились броски. Не дай сопернику победить первым!</numerusform>
            <numerusform>Верни домой ещё %n ведьм, пока не кончились броски. Не дай сопернику победить первым!</numerusform>
        </translation>
    </message>
    <message>
        <source>Try rotating your magnet. It needs less room when it points the right way.</source>
        <translation>Попробуй повернуть магнит. Если он повёрнут верно, ему нужно меньше места.</translation>
    </message>
    <message>
        <source>The biggest gap isn&apos;t always best. Try the smaller gaps too. You may need to rotate your magnet.</source>
        <translation>Самый большой просвет — не всегда лучший. Попробуй и те, что поменьше. Возможно, магнит придётся повернуть.</translation>
    </message>
    <message>
        <source>Solve it first time, with Fast dance</source>
        <translation>Реши с первого раза в быстром танце</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation>Смотри!</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Разбираем игру…</translation>
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Ход {turn} из {turns}</translation>
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation>Нажми «Смотреть» или выбери момент внизу.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation>Команда ошибается</translation>
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation>{name} ошибается</translation>
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation>{name} находит отличный ход</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>Никто не ошибся!</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>У тебя ни одной ошибки!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Предыдущий момент</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>Следующий момент</translation>
    </message>
    <message>
        <source>Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and down arrow keys skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation>Пробел — пуск и пауза. Стрелки влево и вправо листают ходы, вверх и вниз — отдельные действия. Page Up и Page Down ведут к отмеченным моментам.</translation>
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation>Показать шансы на победу</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>If you play from here, the new game won&apos;t count in the stats.</source>
        <translation>Если играть отсюда, новая игра не попадёт в статистику.</translation>
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation>Шансы: {chance}</translation>
    </message>
    <message>
        <source>Try this turn again</source>
        <translation>Переиграть этот ход</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation>Лента ходов</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Найдёшь ход получше?</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Вот этот ход лучше.</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>Да, это хороший ход!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Пока не вышло.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation>Почти!</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Назад к повтору</translation>
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation>Сначала доиграй: повтор выдаст все секреты.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ух! Это что, я?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>И даже без очков!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ура! А во что играем?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ох, мои пёрышки!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Очки задом наперёд надел!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ой. А это не лото?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ух! У меня день рождения?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Одолжить тебе очки?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ничего. Я уже забыл!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Кар! Предсказание сбылось.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Это я запишу. Дважды.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Дивитесь моему клюву!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Пора помыть волшебный шар.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Эту страницу я съем.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Кар! Сижу в чернилах!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Мне это каша нагадала.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Предвижу «ой». Поздно!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Кхм. Как пишется «ой-ой»?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Умный нос! Держи печенье.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Скорей расскажите зайцам!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Даже хвост хлопает!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Только зайцам ни слова!</translation>
    </message>
    <message>
        <source>Achoo! My sniffer&apos;s not working!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Апчхи! Нюх пропал!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Это хвост придумал.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Нюх-нюх. Пахнет промашкой!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Я? Я хвост причёсываю.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>М-м! Пахнет лучше сосисок.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Плюх! Можно и вздремнуть.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ура. Всем куличики из тины!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Сейчас икну от счастья.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ой. Шлёп.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Хочу под одеяло из тины.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ой. На муху загляделась.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ква. А я и не шевелилась.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Обнять? Я склизкая.</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Э-эх. Что-то плюхнулось?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Мур. Можете меня погладить.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Легко. Одной лапой.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Подайте мне рыбку!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Мяу! Так и задумано.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Это хуже купания!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Пойду в свою коробку.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Мило. А сливки будут?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Я не улыбаюсь. Это усы.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Мур. И коты падают с дивана.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Пи! Ещё, ещё, ещё!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>И это вверх ногами!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Хлоп-хлоп-хлоп! Уи-и!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Пи! Уши запутались!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ой, ой, ой-ёй-ёй!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Вверх ногами было красиво!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Слышал, слышал, слышал!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Хи-хи! Ушам щекотно!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Попробуй вверх ногами!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Га-га! Напишите в газету!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ну и ну! Мой чепчик!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ай-ай. Вот утки узнают!</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Хи-хи! А вот и я!</translation>
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ой! Чуть не погас.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Заблудились? За мной!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Всё отлично сходится.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Эх. Забыла один в уме.</translation>
    </message>
    <message>
        <source>I&apos;m counting. That makes one oops.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Я посчитала. Итого один «ой».</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Серебряная жила!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Уф. Кто это тут положил?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Даже под землёй слышно.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Тсс. Я ликую про себя.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Ме-е! Ой. То есть тсс.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Я никому не скажу.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Триста лет, а всё танцую!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Мётлы-метёлки!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>Не оступись, дитя моё.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>Игра уже закончилась.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back.</source>
        <translation>Этот ход вернуть нельзя.</translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>В игре может быть не больше %n игрока, а здесь их {count}.</numerusform>
            <numerusform>В игре может быть не больше %n игроков, а здесь их {count}.</numerusform>
            <numerusform>В игре может быть не больше %n игроков, а здесь их {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation>У двух игроков один цвет.</translation>
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>В этой игре от {fewest} до %n игрока, а здесь их {count}.</numerusform>
            <numerusform>В этой игре от {fewest} до %n игроков, а здесь их {count}.</numerusform>
            <numerusform>В этой игре от {fewest} до %n игроков, а здесь их {count}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>Возвращать пока нечего.</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back, because it gave away a secret.</source>
        <translation>Этот ход не вернуть: он раскрыл секрет.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; can&apos;t be used with the option &quot;together&quot;.</source>
        <translation>Параметр &quot;{name}&quot; нельзя использовать вместе с &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>В &quot;little_ones&quot; указан цвет, которым никто не играет: {colour}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <extracomment>The title of the sheet, and its button.</extracomment>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The language of the computer.</extracomment>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>About this app.</extracomment>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Открыть журнал</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A speed.</extracomment>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A speed.</extracomment>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>A speed.</extracomment>
        <translation>Очень быстро</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds} с</translation>
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation>Скорость игры</translation>
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation>Компьютер ждёт нажатия «Продолжить»</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation>Громкость звуков</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation>Громкость голоса</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation>Громкость музыки</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation>Высокий контраст</translation>
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation>Показывать секреты без удержания кнопки</translation>
    </message>
    <message>
        <source>Your screen reader&apos;s speed</source>
        <translation>Скорость экранного диктора</translation>
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation>Как долго виден цвет ведьмы</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Игры</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation>Чем сильнее притяжение, тем выше звук</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation>Правила</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation>Как будем играть?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Начать игру</translation>
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation>Свои правила ({count})</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game&apos;s rules.</extracomment>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translation>Сначала добавь игрока.</translation>
    </message>
    <message>
        <source>House rules are on. Press here to turn them off.</source>
        <translation>Включены свои правила. Нажми, чтобы выключить.</translation>
    </message>
    <message>
        <source>Add another person or a computer player first.</source>
        <translation>Добавь ещё игрока: человека или компьютер.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation>Бросить монетку</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Подсказки для всех</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Научиться играть</translation>
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation>Играть в паре</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation>Кто ещё?</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>{name} не играет</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Добавить игрока</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>On an empty place at the table.</extracomment>
        <translation>Я играю</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation>Мест больше нет. Играйте в паре или уберите игрока.</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>Сейчас в игре: {names}</translation>
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation>На каком уровне играет {name}?</translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <extracomment>Minutes.</extracomment>
        <translation>
            <numerusform>%n мин</numerusform>
            <numerusform>%n мин</numerusform>
            <numerusform>%n мин</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>В этой игре</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation>Короткая игра</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Кто начинает?</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>To add a voice, install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Чтобы добавить голос, установи пакеты speech-dispatcher и espeak-ng.</translation>
    </message>
    <message>
        <source>Add a voice under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Голос можно добавить здесь: «Системные настройки» &gt; «Универсальный доступ» &gt; «Устный контент».</translation>
    </message>
    <message>
        <source>Add a voice in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Голос можно добавить в Windows: «Параметры» &gt; «Время и язык» &gt; «Речь».</translation>
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation>Нажми оранжевую кнопку.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so it can&apos;t read aloud.</source>
        <translation>На этом компьютере нет голоса для этого языка, поэтому читать вслух он не может.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I&apos;ll read it to you.</source>
        <translation>Привет! Наведи на что угодно, и я прочитаю.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation>Хорошая попытка!</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as &quot;Mia: 2, Leo: 1&quot;.</extracomment>
        <translation>Победы: {tally}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Сразу к концу</translation>
    </message>
    <message>
        <source>This game was opened from a file, so it doesn&apos;t count in the stats.</source>
        <translation>Эта игра открыта из файла и в статистику не попадёт.</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>{name}, вернуть твой последний ход?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>{name} хочет вернуть ход. Можно? Согласиться должны все.</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>Игра будет засчитана, но звёзд не принесёт.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer&apos;s last move again.</extracomment>
        <translation>Показать снова</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation>Поехали!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>Часы стоят. Начинаем, {name}?</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} думает…</translation>
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation>Дальше ходит {name}. Продолжаем?</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Дальше ходит {name}.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>Подсказка готова.</translation>
    </message>
    <message>
        <source>Who goes first? Let&apos;s toss a coin!</source>
        <translation>Кто начинает? Бросим монетку!</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Победителя нет.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Побеждает {name}!</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} win.</source>
        <translation>Ничья! Побеждают {names}.</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation>Игровое поле</translation>
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation>Начинает {name}!</translation>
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
        <translation>Чехарда</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>До дома рукой подать</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Посторонись!</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Не так быстро!</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Шаг в туман</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Острые локти</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Дружеский толчок</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Разминулись</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Лягушки в ряд</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Метла напрокат</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Это ты?</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Прочь с дороги</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Прыг-скок</translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Лёгкие ножки</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>По корням</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Вниз, в шахту</translation>
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Парами</translation>
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>В обход</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>На цыпочках</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Эхо</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>В облаках</translation>
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Горный воздух</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Не тут-то было!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Дым костра</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Полночь</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Последний вальс</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Вальпургиева ночь</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ещё один влезет</translation>
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Лёгкий поворот</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Подозрительно просто</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Не та поляна</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Спящий великан</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Среди валунов</translation>
    </message>
    <message>
        <source>Your own giant magnet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Свой великан</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Не дыши</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Осталась одна</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Чуть-чуть мимо</translation>
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Любопытный нос</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Камыш и осока</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Болотный огонёк</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>С камня на камень</translation>
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Жёлуди</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Трое в темноте</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Не всё то золото</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Бурелом</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Любимица Счетовода</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Блестящая карта</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Три самородка</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>За поворотом</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Теперь знаю!</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Семь раз отмерь</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Тихоня знает</translation>
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Почти без крестиков</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>По канату</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Долгий разбег</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Всё ещё не знаю</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Ведьмин узел</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Котёл не сдаётся</translation>
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Последняя тайна</translation>
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>Последний подсчёт</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>Дальше: средний уровень</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>Дальше: трудный уровень</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button, after a team has lost.</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>Звезда за игру вместе</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>Две звезды за победу</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation>Какая сложность?</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this move?</source>
        <translation>Может, попробуешь этот ход?</translation>
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation>Выбери ведьм наугад: таких найти труднее всего.</translation>
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation>Этот вопрос самый полезный, а ответ увидишь только ты.</translation>
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation>Улик уже хватает, чтобы найти тайных ведьм.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Ко всем уликам подходят только эти ведьмы.</translation>
    </message>
    <message>
        <source>These witches fit all the clues, but so do other witches. Take a chance!</source>
        <translation>Эти ведьмы подходят ко всем уликам, но есть и другие варианты. Рискни!</translation>
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation>Улик пока мало. Неверная догадка поможет Мастеру.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Эта карта попадёт на Старт и даст призовой вопрос.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Будет WAZ или нет, эта карта расскажет больше всех.</translation>
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation>Другая карта рассказала бы больше, но помогла бы и соперникам.</translation>
    </message>
    <message>
        <source>No card tells you anything new. This card is the safest.</source>
        <translation>Ни одна карта не скажет ничего нового. Эта — самая безопасная.</translation>
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation>Эта карта попадёт на Старт и даст команде призовой вопрос.</translation>
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation>Этот вопрос полезнее всего для команды.</translation>
    </message>
    <message>
        <source>Another card would tell you more now, but playing this card will help you later.</source>
        <translation>Сейчас другая карта рассказала бы больше, но эта лучше на будущее.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>Какую карту ни сыграй, победит Мастер. Угадывай сейчас!</translation>
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation>Пусть сначала угадывает следующий игрок.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>Это точно они!</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>Последний шанс! Смелее!</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>Мы знаем достаточно!</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>Узнаем побольше!</translation>
    </message>
    <message>
        <source>Let&apos;s keep going!</source>
        <translation>Идём дальше!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Мы пока не уверены.</translation>
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>Follow the clues, and find the Master&apos;s secret witches!</source>
        <translation>Собирай улики и найди тайных ведьм Мастера!</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Карты розданы.</translation>
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation>{name} выбирает тайных ведьм.</translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} играет карту {card}: WAZ! Остаётся %n вариант.</numerusform>
            <numerusform>{name} играет карту {card}: WAZ! Остаётся %n варианта.</numerusform>
            <numerusform>{name} играет карту {card}: WAZ! Остаётся %n вариантов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name} играет карту {card}: нет WAZ. Остаётся %n вариант.</numerusform>
            <numerusform>{name} играет карту {card}: нет WAZ. Остаётся %n варианта.</numerusform>
            <numerusform>{name} играет карту {card}: нет WAZ. Остаётся %n вариантов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation>{name} играет карту {card} и не узнаёт ничего нового.</translation>
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation>{name} проходит Старт, и побеждает {master}!</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} спрашивает по секрету про ведьму {witch}.</translation>
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation>{name} пропускает вопрос.</translation>
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation>{name} угадывает и получает 5 очков.</translation>
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation>{name} ошибается, и {master} получает 2 очка.</translation>
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation>Догадка неверна, и {master} получает 2 очка.</translation>
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation>Карта доходит до Старта, и побеждает {master}!</translation>
    </message>
    <message>
        <source>{name} doesn&apos;t guess.</source>
        <translation>{name} решает не угадывать.</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation>{name} спрашивает про ведьму {witch}. Ответ — «да».</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation>{name} спрашивает про ведьму {witch}. Ответ — «нет».</translation>
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation>{name} угадывает, и команда получает 5 очков.</translation>
    </message>
    <message>
        <source>{name} guesses right, but it&apos;s too early to win.</source>
        <translation>{name} угадывает, но побеждать ещё рано.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for a WAZ, and wins the game!</source>
        <translation>{name} получает 1 очко за WAZ и побеждает!</translation>
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation>{name} делится идеей и даёт угадать следующему игроку.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>Если в &quot;together&quot; указано &quot;{level}&quot;, параметр &quot;{name}&quot; может быть только {value}.</translation>
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation>Сначала нужно раздать карты.</translation>
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation>Сначала Мастер должен выбрать тайных ведьм.</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>Сначала сыграй карту.</translation>
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation>Твоя карта на Старте. Спроси про ведьму или пропусти вопрос.</translation>
    </message>
    <message>
        <source>You&apos;ve played your card. Guess, or end your turn.</source>
        <translation>Карта сыграна. Угадывай или заканчивай ход.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; can&apos;t include a permanent Master, because the Master plays no cards.</source>
        <translation>В &quot;little_ones&quot; нельзя указать постоянного Мастера: он не играет картами.</translation>
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>Мастеру карт не дают, а остальные получают по %n карте.</numerusform>
            <numerusform>Мастеру карт не дают, а остальные получают по %n карты.</numerusform>
            <numerusform>Мастеру карт не дают, а остальные получают по %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation>Роздано слишком много карт с одним числом.</translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>Выбери ровно %n ведьму.</numerusform>
            <numerusform>Выбери ровно %n разных ведьм.</numerusform>
            <numerusform>Выбери ровно %n разных ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>You don&apos;t have that card.</source>
        <translation>У тебя нет такой карты.</translation>
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation>Угадывать можно только раз за ход.</translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Угадывать снова нельзя, пока карта не дойдёт до Старта.</translation>
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation>Ходов на верную догадку</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation>Такая догадка уже была.</translation>
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation>Одну из этих ведьм улика уже исключила.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Эти ведьмы подходили не ко всем уликам.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>Угадывать было рано. Оставался ещё %n вариант.</numerusform>
            <numerusform>Угадывать было рано. Оставалось ещё %n варианта.</numerusform>
            <numerusform>Угадывать было рано. Оставалось ещё %n вариантов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation>Неверная догадка здесь принесла бы победу Мастеру.</translation>
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation>Пора было угадывать. К уликам подходил только один вариант.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Эта карта доходит до Старта, и Мастер побеждает.</translation>
    </message>
    <message>
        <source>This card couldn&apos;t tell you much that was new.</source>
        <translation>Эта карта не могла сказать почти ничего нового.</translation>
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation>Другая карта рассказала бы больше.</translation>
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation>Призовой вопрос помог бы узнать что-то новое.</translation>
    </message>
    <message>
        <source>This question couldn&apos;t tell you much that was new.</source>
        <translation>Этот вопрос не мог дать почти ничего нового.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Ко всем уликам подходят только эти ведьмы.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>Будет WAZ или нет, эта карта расскажет больше всех.</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you a lot.</source>
        <translation>Будет WAZ или нет, эта карта расскажет многое.</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>Эта карта попадёт на Старт и даст призовой вопрос.</translation>
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation>Этот вопрос самый полезный.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It&apos;s too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation>Угадывать рано: улик пока мало. Нажми кнопку со стрелкой назад.</translation>
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation>Угу-угу! Твой цвет — жёлтый. А вот и твои карты.</translation>
    </message>
    <message>
        <source>The fox is the Master. He&apos;s picked 2 secret witches out of these 20. Can you find them?</source>
        <translation>Лис — Мастер. Он выбрал двух тайных ведьм из этих двадцати. Найдёшь их?</translation>
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation>Карты прыгают по кругу и спрашивают: «Я перепрыгнула тайную ведьму?» Сыграй тройку.</translation>
    </message>
    <message>
        <source>Let&apos;s start with a small jump, over just two witches. Play your 3.</source>
        <translation>Начнём с маленького прыжка, всего через двух ведьм. Сыграй тройку.</translation>
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She&apos;s witch 1 or witch 2.</source>
        <translation>WAZ значит «да»! Карта перепрыгнула тайную ведьму. Это ведьма 1 или 2.</translation>
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!</source>
        <translation>Ходит {rival}. Новая карта прыгает от твоей. Слушай котёл!</translation>
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren&apos;t secret witches.</source>
        <translation>Нет WAZ, одни пузыри. Значит, среди ведьм с 4 по 10 тайных нет.</translation>
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation>В классической игре на столе остаётся только последняя улика. Остальные надо помнить!</translation>
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon space. Which of your cards lands there?</source>
        <translation>Старт — это клетка с луной. Попадёшь точно на неё — будет сюрприз. Какая из твоих карт туда попадёт?</translation>
    </message>
    <message>
        <source>That card doesn&apos;t reach Start. Count the spaces from the last card played to Start.</source>
        <translation>Эта карта не допрыгнет. Сосчитай клетки от последней сыгранной карты до Старта.</translation>
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren&apos;t secret witches. But reaching Start gives the Master a point!</source>
        <translation>Нет WAZ: ведьмы с 12 по 20 не тайные. Но карта дошла до Старта, и Мастеру — очко!</translation>
    </message>
    <message>
        <source>Here&apos;s your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.</source>
        <translation>А вот и сюрприз: призовой вопрос! Какая ведьма тайная: 1 или 2? Нажми на ведьму 1.</translation>
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation>WAZ был из-за ведьмы 1 или 2, так что спроси про одну из них. Нажми на ведьму 1.</translation>
    </message>
    <message>
        <source>It isn&apos;t witch 1. So the WAZ came from witch 2. She&apos;s a secret witch!</source>
        <translation>Это не ведьма 1. Значит, WAZ был из-за ведьмы 2. Она тайная!</translation>
    </message>
    <message>
        <source>Who&apos;s the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation>А кто вторая тайная ведьма? Через ведьму 3 ещё никто не прыгал.</translation>
    </message>
    <message>
        <source>No card has jumped over witch 11, either. Witch 3 or 11 is a secret witch. Wait for another clue.</source>
        <translation>И через ведьму 11 тоже. Значит, тайная ведьма — 3 или 11. Подождём новую улику.</translation>
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation>{rival} играет карту и пробует угадать…</translation>
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too.</source>
        <translation>Ведьмы 2 и 3? Неверно! Мастер получает 2 очка. Но неверная догадка — тоже улика.</translation>
    </message>
    <message>
        <source>Now you know enough to guess! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation>Теперь можно догадаться! Нажми на знак вопроса внизу и выбери обеих тайных ведьм.</translation>
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation>Подумай ещё. Ведьма 2 — тайная. Другая — 3 или 11, но 3 не подошла.</translation>
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation>Тебе 5 очков, и твоя фишка у флажка! В настоящей игре флажок стоит дальше.</translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Тайные ведьмы</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Прыгни и спроси</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Нет WAZ</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Через Старт</translation>
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Призовой вопрос</translation>
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation>Догадка</translation>
    </message>
    <message>
        <source>You found both witches. You&apos;re ready for a real game!</source>
        <translation>Обе ведьмы найдены. Можно играть по-настоящему!</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation>Найди тайных ведьм</translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>Мастер выбирает %n тайную ведьму из 20. Остальные игроки по очереди её ищут. Мастер не ходит картами, а даёт улики.</numerusform>
            <numerusform>Мастер выбирает %n тайных ведьм из 20. Остальные игроки по очереди их ищут. Мастер не ходит картами, а даёт улики.</numerusform>
            <numerusform>Мастер выбирает %n тайных ведьм из 20. Остальные игроки по очереди их ищут. Мастер не ходит картами, а даёт улики.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Сыграй карту</translation>
    </message>
    <message>
        <source>Your card&apos;s number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation>Число на карте — это длина прыжка от последней карты. Карта спрашивает о ведьмах, которых перепрыгнула. Например, четвёрка прыгает от ведьмы 4 к ведьме 8 и спрашивает про 5, 6 и 7. Старую карту ты забираешь.</translation>
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation>WAZ или нет</translation>
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation>Если карта перепрыгнет хотя бы одну тайную ведьму, котёл взревёт: WAZ! Если нет, он только булькнет.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Полезно знать</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Через Старт</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation>Когда карта доходит до Старта или проходит его, Мастер получает 1 очко. Попадёшь точно на Старт — задашь призовой вопрос про одну ведьму. Вопрос слышат все, а ответ видишь только ты.</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>Догадка</translation>
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you&apos;re right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn&apos;t say which witch was wrong.</source>
        <translation>Угадывать можно раз за ход, пока следующий игрок не сыграл карту. Выбери всех тайных ведьм. Угадаешь — тебе 5 очков, и начнётся новый раунд. Если нет, Мастер получит 2 очка и не скажет, где ошибка.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Как победить</translation>
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>С каждым очком твоя фишка идёт дальше по кругу. Побеждает тот, кто первым наберёт %n очко.</numerusform>
            <numerusform>С каждым очком твоя фишка идёт дальше по кругу. Побеждает тот, кто первым наберёт %n очка.</numerusform>
            <numerusform>С каждым очком твоя фишка идёт дальше по кругу. Побеждает тот, кто первым наберёт %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you&apos;re all one team. You share one cone, and win or lose together. Talk it over! This way to play isn&apos;t in the printed rules.</source>
        <translation>Старый Бараз — Мастер, а вы — одна команда. Фишка у вас общая, победа или проигрыш — тоже. Советуйтесь! В правилах из коробки такой игры нет.</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody sees the answer.</source>
        <translation>Когда карта доходит до Старта или проходит его, Старый Бараз получает 1 очко. Попадёшь точно на Старт — задашь призовой вопрос про одну ведьму. Ответ видят все.</translation>
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you&apos;re right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation>Угадывать можно раз за ход. Выбери всех тайных ведьм. Угадаешь — команде 5 очков, а Старый Бараз выберет новых ведьм. Если нет, он получит 2 очка.</translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>До флажка %n очко. Доведите туда фишку раньше Старого Бараза, и вы победите.</numerusform>
            <numerusform>До флажка %n очка. Доведите туда фишку раньше Старого Бараза, и вы победите.</numerusform>
            <numerusform>До флажка %n очков. Доведите туда фишку раньше Старого Бараза, и вы победите.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>У всех, кроме Мастера, по %n карте.</numerusform>
            <numerusform>У всех, кроме Мастера, по %n карты.</numerusform>
            <numerusform>У всех, кроме Мастера, по %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation>На фишке малыша — звезда. Каждый раз, когда его карта вызывает WAZ, малыш получает 1 очко.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Малыш не может победить, пока остальные не сделают по два хода.</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Старый Бараз — Мастер на всю игру. Дойдите до флажка первыми!</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation>Каждая улика говорит, сколько именно тайных ведьм перепрыгнула карта.</translation>
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation>На столе остаётся только последняя улика, так что запоминай остальные!</translation>
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation>Ведьмы стоят по часовой стрелке, с 1 по 20.</translation>
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.</source>
        <translation>Карты бывают от 3 до 10. Шестёрок и семёрок по три, остальных — по две.</translation>
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation>Твои карты лежат под твоим именем и видны всем.</translation>
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation>Ответ на призовой вопрос — «да» или «нет».</translation>
    </message>
    <message>
        <source>You can guess before or after you play your card. If you guess first and you&apos;re wrong, you still play your card.</source>
        <translation>Угадывать можно до того, как сыграешь карту, или после. Если догадка неверна, а карта ещё не сыграна, её всё равно надо сыграть.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player&apos;s card jumps from Start.</source>
        <translation>Кто угадал, становится Мастером и отдаёт свои карты прежнему Мастеру. Карта следующего игрока прыгает от Старта.</translation>
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation>После верной догадки следующая карта прыгает от Старта.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation>Тайные ведьмы</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Две</translation>
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation>Три (трудно)</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Очков для победы</translation>
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation>Флажок показывает, куда должна дойти фишка для победы.</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Не гадать наобум</translation>
    </message>
    <message>
        <source>After a wrong guess, you can&apos;t guess until a card reaches Start.</source>
        <translation>После неверной догадки угадывать нельзя, пока карта не дойдёт до Старта.</translation>
    </message>
    <message>
        <source>Show all clues</source>
        <translation>Показывать все улики</translation>
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation>Все улики остаются на столе, а ведьм можно отмечать.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Все против Бараза</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Будьте Мастером по очереди.</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Одна фишка и одна победа на всех.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Игра до 10 очков.</translation>
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation>Подсказка учтёт все улики и выберет карту или догадку.</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation>Старый Бараз</translation>
    </message>
    <message>
        <source>Who&apos;s the first Master?</source>
        <translation>Кто первый Мастер?</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>Старый Бараз — Мастер на всю игру. Дойдите до флажка первыми!</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation>{witch}, выбрана</translation>
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation>Вот и Старт!</translation>
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation>Этих ведьм никто не нашёл!</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>Неверно!</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron&apos;s roar for yes. Keep it.</extracomment>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron&apos;s no. Keep &quot;WAZ&quot;.</extracomment>
        <translation>Нет WAZ</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep &quot;WAZ&quot;.</extracomment>
        <translation>{count} WAZ!</translation>
    </message>
    <message>
        <source>See your secret witches</source>
        <translation>Мои тайные ведьмы</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers&apos; turns.</extracomment>
        <translation>Промотать</translation>
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation>Нажми на котёл, чтобы ответить.</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, нажми на котёл!</translation>
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation>Вот твои тайные ведьмы.</translation>
    </message>
    <message>
        <source>Show all clues once</source>
        <translation>Показать все улики один раз</translation>
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation>Бусы — это WAZ. Крестики — нет WAZ.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, отмечена звездой</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, отмечена крестиком</translation>
    </message>
    <message>
        <source>The Master is picking the secret witches.</source>
        <translation>Мастер выбирает тайных ведьм.</translation>
    </message>
    <message>
        <source>Pick in secret</source>
        <translation>Выбрать тайком</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation>Всем же видно! Сначала нажми «Выбрать тайком».</translation>
    </message>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, ты Мастер! Выбери %n тайную ведьму.</numerusform>
            <numerusform>{name}, ты Мастер! Выбери %n тайных ведьм.</numerusform>
            <numerusform>{name}, ты Мастер! Выбери %n тайных ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Выбери за меня</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}, выбери %n тайную ведьму.</numerusform>
            <numerusform>{name}, выбери %n тайных ведьм.</numerusform>
            <numerusform>{name}, выбери %n тайных ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master&apos;s secret witches.</extracomment>
        <translation>Готово</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}, угадывай: выбери %n ведьму.</numerusform>
            <numerusform>{name}, угадывай: выбери %n ведьм.</numerusform>
            <numerusform>{name}, угадывай: выбери %n ведьм.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>Выбери %n ведьму. Ошибёшься — проиграешь!</numerusform>
            <numerusform>Выбери %n ведьм. Ошибёшься — проиграешь!</numerusform>
            <numerusform>Выбери %n ведьм. Ошибёшься — проиграешь!</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>That&apos;s my guess</source>
        <translation>Это они!</translation>
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation>Сыграй карту {number}.</translation>
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation>Выбери ведьм {witches}.</translation>
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation>Спроси про ведьму {witch}.</translation>
    </message>
    <message>
        <source>Skip the question.</source>
        <translation>Пропусти вопрос.</translation>
    </message>
    <message>
        <source>Don&apos;t guess yet.</source>
        <translation>Пока не угадывай.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation>Карта перепрыгнула тайную ведьму?</translation>
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation>Тасуем карты…</translation>
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation>Чтобы угадать, нажми на знак вопроса внизу.</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>Последний шанс, {name}! Угадывай.</translation>
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation>{friend} делится идеей. {name}, угадывай или ходи.</translation>
    </message>
    <message>
        <source>Show the idea</source>
        <translation>Показать идею</translation>
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation>{name}, спроси по секрету про одну ведьму.</translation>
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation>{name}, спроси про одну ведьму.</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, будешь угадывать?</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Угадать</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation>{name}: угадать</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>Очки: {score} из {goal}</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 за WAZ</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Can&apos;t guess yet</source>
        <translation>Угадывать рано</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn&apos;t want to guess yet.</extracomment>
        <translation>Пока нет</translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>Карта {number}. У тебя таких %n.</numerusform>
            <numerusform>Карта {number}. У тебя таких %n.</numerusform>
            <numerusform>Карта {number}. У тебя таких %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>{space}. The last card played is here. Its number is {number}.</source>
        <translation>{space}. Здесь последняя сыгранная карта: {number}.</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} играет карту {card}.</translation>
    </message>
    <message>
        <source>{witch} ({number})</source>
        <extracomment>A witch&apos;s card, as a screen reader names it.</extracomment>
        <translation>{witch} ({number})</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The space where the circle begins.</extracomment>
        <translation>Старт</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <extracomment>A label for a run of witches, by their numbers.</extracomment>
        <translation>{first}–{last}</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation>с {first} по кругу до {last}</translation>
    </message>
    <message>
        <source>The card asks about witches {first} to {last}.</source>
        <translation>Карта спрашивает про ведьм с {first} по {last}.</translation>
    </message>
    <message>
        <source>The card asks about witch {first}.</source>
        <translation>Карта спрашивает про ведьму {first}.</translation>
    </message>
    <message>
        <source>The card asks about witches {first} round to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation>Карта спрашивает про ведьм от {first} через Старт до {last}.</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>WAZ! Среди них ровно %n тайная ведьма.</numerusform>
            <numerusform>WAZ! Среди них ровно %n тайные ведьмы.</numerusform>
            <numerusform>WAZ! Среди них ровно %n тайных ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ! The card jumped over at least one secret witch.</source>
        <translation>WAZ! Среди них есть хотя бы одна тайная ведьма.</translation>
    </message>
    <message>
        <source>No WAZ. The card didn&apos;t jump over a secret witch.</source>
        <translation>Нет WAZ. Тайных ведьм среди них нет.</translation>
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation>{name}, сыграй карту или угадывай.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, сыграй карту.</translation>
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation>Ведьма {witch} — тайная?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation>Карта дойдёт до Старта, и Мастер победит!</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation>Карта дойдёт до Старта, и Мастер получит 1 очко.</translation>
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation>Ты попадёшь на Старт и получишь призовой вопрос!</translation>
    </message>
    <message>
        <source>If you&apos;re right, you get 5 points.</source>
        <translation>Угадаешь — получишь 5 очков.</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master gets 2 points.</source>
        <translation>Ошибёшься — Мастер получит 2 очка.</translation>
    </message>
    <message>
        <source>If you&apos;re right, the team gets 5 points.</source>
        <translation>Угадаешь — команда получит 5 очков.</translation>
    </message>
    <message>
        <source>If you&apos;re right, you win!</source>
        <translation>Угадаешь — победишь!</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master wins!</source>
        <translation>Ошибёшься — победит Мастер!</translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>До победы всего %n очко!</numerusform>
            <numerusform>До победы всего %n очка!</numerusform>
            <numerusform>До победы всего %n очков!</numerusform>
        </translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>Угадывать снова нельзя, пока карта не дойдёт до Старта.</translation>
    </message>
    <message>
        <source>You&apos;ve already guessed this turn.</source>
        <translation>На этом ходу догадка уже была.</translation>
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation>{name} получает 1 очко за каждый WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>Старый Бараз выбирает %n тайную ведьму.</numerusform>
            <numerusform>Старый Бараз выбирает %n тайных ведьм.</numerusform>
            <numerusform>Старый Бараз выбирает %n тайных ведьм.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>У Старого Бараза фора в %n очко.</numerusform>
            <numerusform>У Старого Бараза фора в %n очка.</numerusform>
            <numerusform>У Старого Бараза фора в %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Улики остаются на столе.</translation>
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation>Улики надо запоминать.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>Старому Баразу не хватило %n очка до флажка.</numerusform>
            <numerusform>Старому Баразу не хватило %n очков до флажка.</numerusform>
            <numerusform>Старому Баразу не хватило %n очков до флажка.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>Вы обыграли Старого Бараза!</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>Вам не хватило %n верной догадки.</numerusform>
            <numerusform>Вам не хватило %n верных догадок.</numerusform>
            <numerusform>Вам не хватило %n верных догадок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation>На этот раз Старый Бараз дошёл до флажка первым.</translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>Найди %n тайную ведьму. Карта спрашивает о тех, кого перепрыгнула.</numerusform>
            <numerusform>Найди %n тайных ведьм. Карта спрашивает о тех, кого перепрыгнула.</numerusform>
            <numerusform>Найди %n тайных ведьм. Карта спрашивает о тех, кого перепрыгнула.</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation>WAZ значит, что карта перепрыгнула хотя бы одну тайную ведьму.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>Советуйтесь! Доведите фишку до флажка раньше Старого Бараза.</translation>
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation>Каждый ряд бус показывает, где был WAZ. Нажми на ведьму, чтобы отметить её звездой или крестиком.</translation>
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Исключены: {list}</translation>
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>Тайные ведьмы: {list}</translation>
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as &quot;2 &amp; 3, 5 &amp; 9&quot;.</extracomment>
        <translation>Неверные догадки: {list}</translation>
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as &quot;2 and 11&quot;.</extracomment>
        <translation>{name} думает, что это {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Карты розданы.</translation>
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation>Тайные ведьмы выбраны!</translation>
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation>Карта доходит до Старта.</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name} получает %n очко, всего — {total}.</numerusform>
            <numerusform>{name} получает %n очка, всего — {total}.</numerusform>
            <numerusform>{name} получает %n очков, всего — {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>Команда получает %n очко, всего — {total}.</numerusform>
            <numerusform>Команда получает %n очка, всего — {total}.</numerusform>
            <numerusform>Команда получает %n очков, всего — {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can&apos;t win until everybody else has had two turns.</source>
        <translation>{name} не может победить, пока остальные не сделают по два хода.</translation>
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation>Да! Ведьма {witch} — тайная.</translation>
    </message>
    <message>
        <source>No, witch {witch} isn&apos;t a secret witch.</source>
        <translation>Нет, ведьма {witch} не тайная.</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name} спрашивает по секрету про ведьму {witch}.</translation>
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation>Верно! Тайные ведьмы — {witches}.</translation>
    </message>
    <message>
        <source>No, {witches} is the wrong guess.</source>
        <translation>Нет, {witches} — неверная догадка.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation>Теперь Мастер — {name}, а карты получает {old}.</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation>{name} выбирает ведьм {witches}.</translation>
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation>Не угадывать</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, исключена</translation>
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation>{witch}, тайная ведьма</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation>{name} спрашивает по секрету про ведьму {witch}. Ответ — «да».</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation>{name} спрашивает по секрету про ведьму {witch}. Ответ — «нет».</translation>
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>%n вариант</numerusform>
            <numerusform>%n варианта</numerusform>
            <numerusform>%n вариантов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name} получает очки!</translation>
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Очки вашей команде!</translation>
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Поиски начались!</translation>
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Это ведьма {witch}?</translation>
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Теперь Мастер — {name}.</translation>
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Мастер — {name}.</translation>
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master&apos;s cone.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Угадаешь — к флажку пойдёт твоя фишка. Ошибёшься — фишка Мастера.</translation>
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch&apos;s card is pointed at. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Ведьма {number}</translation>
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Нажми на одну из своих карт в середине.</translation>
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Выбери карту и нажми {button}.</translation>
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}, ходи или угадывай.</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Твой ход, {name}.</translation>
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Будешь угадывать?</translation>
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Потом нажми оранжевую кнопку.</translation>
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Потом нажми {button}.</translation>
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Чтобы угадать, нажми {button}.</translation>
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Ведьма {first}… WAZ!</translation>
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>Ведьма {first}… нет WAZ.</translation>
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>От {first} до {last}… WAZ!</translation>
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>От {first} до {last}… нет WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>Тайных ведьм тут: %n.</numerusform>
            <numerusform>Тайных ведьм тут: %n.</numerusform>
            <numerusform>Тайных ведьм тут: %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation>Главное меню</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Все ходы сохранены. Можно не спешить.</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Смотреть повтор</translation>
    </message>
    <message>
        <source>The last moves couldn&apos;t be saved: {cause}.</source>
        <translation>Последние ходы не сохранились: {cause}.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Сохранить в другое место…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Выйти без сохранения</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation>Открываем…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation>Эта игра открыта в другом окне или удалена.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened.</source>
        <translation>Не удалось открыть {file}.</translation>
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>Загрузить начало: %n ход</numerusform>
            <numerusform>Загрузить начало: %n хода</numerusform>
            <numerusform>Загрузить начало: %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть игру</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be saved: {cause}.</source>
        <translation>Не удалось сохранить {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>Файл {file} уже есть. Заменить?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Сохранить копию игры</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Сохранённые игры</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Sorry, something went wrong. You&apos;ll find the details under Help &gt; Open the Log.</source>
        <translation>Извини, что-то пошло не так. Подробности: «Справка» &gt; «Открыть журнал».</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>If you quit now, you&apos;ll lose the latest changes to players and stars.</source>
        <translation>Если выйти сейчас, последние изменения игроков и звёзд пропадут.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>The log couldn&apos;t be opened. You&apos;ll find it at {path}</source>
        <translation>Не удалось открыть журнал. Он лежит здесь: {path}</translation>
    </message>
    <message>
        <source>The settings couldn&apos;t be saved: {cause}.</source>
        <translation>Не удалось сохранить настройки: {cause}.</translation>
    </message>
    <message>
        <source>This game can&apos;t be saved: {cause}. You can keep playing, or pause and save a copy somewhere else.</source>
        <translation>Не удаётся сохранить игру: {cause}. Можно играть дальше или нажать на паузу и сохранить копию в другом месте.</translation>
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She&apos;s blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она синяя.</translation>
    </message>
    <message>
        <source>She&apos;s light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она голубая.</translation>
    </message>
    <message>
        <source>She&apos;s red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она красная.</translation>
    </message>
    <message>
        <source>She&apos;s green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она зелёная.</translation>
    </message>
    <message>
        <source>She&apos;s yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она жёлтая.</translation>
    </message>
    <message>
        <source>She&apos;s pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она розовая.</translation>
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она синяя?</translation>
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она голубая?</translation>
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она красная?</translation>
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она зелёная?</translation>
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она жёлтая?</translation>
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Она розовая?</translation>
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Выведи синюю ведьму.</translation>
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Выведи голубую ведьму.</translation>
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Выведи красную ведьму.</translation>
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Выведи зелёную ведьму.</translation>
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Выведи жёлтую ведьму.</translation>
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Выведи розовую ведьму.</translation>
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>синяя ведьма</translation>
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>голубая ведьма</translation>
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>красная ведьма</translation>
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>зелёная ведьма</translation>
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>жёлтая ведьма</translation>
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>розовая ведьма</translation>
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>здесь выходят синие ведьмы</translation>
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>здесь выходят голубые ведьмы</translation>
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>здесь выходят красные ведьмы</translation>
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>здесь выходят зелёные ведьмы</translation>
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>здесь выходят жёлтые ведьмы</translation>
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>здесь выходят розовые ведьмы</translation>
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>синий утёс</translation>
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>голубой утёс</translation>
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>красный утёс</translation>
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>зелёный утёс</translation>
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>жёлтый утёс</translation>
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>розовый утёс</translation>
    </message>
    <message>
        <source>This is the blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Это синий коврик.</translation>
    </message>
    <message>
        <source>This is the light blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Это голубой коврик.</translation>
    </message>
    <message>
        <source>This is the red rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Это красный коврик.</translation>
    </message>
    <message>
        <source>This is the green rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Это зелёный коврик.</translation>
    </message>
    <message>
        <source>This is the yellow rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Это жёлтый коврик.</translation>
    </message>
    <message>
        <source>This is the pink rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>Это розовый коврик.</translation>
    </message>
</context>
</TS>
