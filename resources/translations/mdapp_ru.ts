<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. An unofficial edition of three table games, with original art and sound. It is built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>Версия {version}. Неофициальное издание трёх настольных игр с собственными рисунками и звуками. Создано на Qt и PySide6, которые используются по лицензии GNU LGPL версии 3.</translation>
    </message>
    <message>
        <source>Licences of the parts that others made</source>
        <translation>Лицензии сторонних компонентов</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <translation>Честная игра</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <translation>В игре до самого конца.</translation>
    </message>
    <message>
        <source>Never lost a witch</source>
        <translation>Ни одной потери</translation>
    </message>
    <message>
        <source>Every takeoff was the right witch.</source>
        <translation>Каждый взлёт был верным.</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <translation>Острые локти</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <translation>
            <numerusform>%n ведьма отлетела с дороги.</numerusform>
            <numerusform>%n ведьмы отлетели с дороги.</numerusform>
            <numerusform>%n ведьм отлетели с дороги.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never gave up</source>
        <translation>Не сдаваться!</translation>
    </message>
    <message numerus="yes">
        <source>Was shoved %n times, and danced on.</source>
        <translation>
            <numerusform>%n толчок, а танец продолжался.</numerusform>
            <numerusform>%n толчка, а танец продолжался.</numerusform>
            <numerusform>%n толчков, а танец продолжался.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <translation>Доброе сердце</translation>
    </message>
    <message numerus="yes">
        <source>Flew %n witches home for somebody else.</source>
        <translation>
            <numerusform>%n ведьма в подарок другим.</numerusform>
            <numerusform>%n ведьмы в подарок другим.</numerusform>
            <numerusform>%n ведьм в подарок другим.</numerusform>
        </translation>
    </message>
    <message>
        <source>Luckiest hand</source>
        <translation>Счастливая рука</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <translation>
            <numerusform>Выпала %n шестёрка.</numerusform>
            <numerusform>Выпало %n шестёрки.</numerusform>
            <numerusform>Выпало %n шестёрок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <translation>Любопытный нос</translation>
    </message>
    <message numerus="yes">
        <source>Peeked under %n hats.</source>
        <translation>
            <numerusform>%n взгляд под шляпу.</numerusform>
            <numerusform>%n взгляда под шляпу.</numerusform>
            <numerusform>%n взглядов под шляпу.</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <translation>Лёгкий шаг</translation>
    </message>
    <message numerus="yes">
        <source>Danced over %n stones.</source>
        <translation>
            <numerusform>Пройден %n камень.</numerusform>
            <numerusform>Пройдено %n камня.</numerusform>
            <numerusform>Пройдено %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <translation>Самый большой ком</translation>
    </message>
    <message numerus="yes">
        <source>Set off %n stones at once.</source>
        <translation>
            <numerusform>Разом слипся %n камень.</numerusform>
            <numerusform>Разом слиплись %n камня.</numerusform>
            <numerusform>Разом слиплись %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Стальные нервы</translation>
    </message>
    <message>
        <source>Never had to pick up a stone.</source>
        <translation>Не пришлось забрать ни камня.</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <translation>В тесноте</translation>
    </message>
    <message numerus="yes">
        <source>Found room among %n stones.</source>
        <translation>
            <numerusform>Нашлось место среди %n камня.</numerusform>
            <numerusform>Нашлось место среди %n камней.</numerusform>
            <numerusform>Нашлось место среди %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Лучшая серия</translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones in a row.</source>
        <translation>
            <numerusform>%n камень подряд.</numerusform>
            <numerusform>%n камня подряд.</numerusform>
            <numerusform>%n камней подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stone collector</source>
        <translation>Коллекция камней</translation>
    </message>
    <message numerus="yes">
        <source>Gathered up %n stones.</source>
        <translation>
            <numerusform>Собран %n камень.</numerusform>
            <numerusform>Собрано %n камня.</numerusform>
            <numerusform>Собрано %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gentle fingers</source>
        <translation>Нежные пальцы</translation>
    </message>
    <message numerus="yes">
        <source>Laid %n stones safely.</source>
        <translation>
            <numerusform>Удачно лёг %n камень.</numerusform>
            <numerusform>Удачно легли %n камня.</numerusform>
            <numerusform>Удачно легли %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <translation>Без ошибок</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <translation>Все догадки верны.</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <translation>Самый хитрый Мастер</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <translation>
            <numerusform>%n очко в роли Мастера.</numerusform>
            <numerusform>%n очка в роли Мастера.</numerusform>
            <numerusform>%n очков в роли Мастера.</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <translation>Сыщик</translation>
    </message>
    <message numerus="yes">
        <source>Solved %n rounds.</source>
        <translation>
            <numerusform>Разгадан %n раунд.</numerusform>
            <numerusform>Разгадано %n раунда.</numerusform>
            <numerusform>Разгадано %n раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <translation>Громкий котёл</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <translation>
            <numerusform>Котёл взревел %n раз.</numerusform>
            <numerusform>Котёл взревел %n раза.</numerusform>
            <numerusform>Котёл взревел %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <translation>Смелость</translation>
    </message>
    <message numerus="yes">
        <source>Dared %n guesses.</source>
        <translation>
            <numerusform>%n смелая догадка.</numerusform>
            <numerusform>%n смелые догадки.</numerusform>
            <numerusform>%n смелых догадок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <translation>Шёпот</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in private.</source>
        <translation>
            <numerusform>%n тайный вопрос.</numerusform>
            <numerusform>%n тайных вопроса.</numerusform>
            <numerusform>%n тайных вопросов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <translation>Почемучка</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <translation>
            <numerusform>%n вопрос котлу.</numerusform>
            <numerusform>%n вопроса котлу.</numerusform>
            <numerusform>%n вопросов котлу.</numerusform>
        </translation>
    </message>
    <message>
        <source>Great company</source>
        <translation>Душа компании</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <translation>С тобой играть веселее.</translation>
    </message>
    <message>
        <source>One to watch</source>
        <translation>Всё впереди</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <translation>Может выиграть следующую партию.</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Храброе сердце</translation>
    </message>
    <message>
        <source>Rising star</source>
        <translation>Восходящая звезда</translation>
    </message>
    <message>
        <source>Has one more game&apos;s practice now.</source>
        <translation>Опыта стало на одну партию больше.</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <translation>Почётное место</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <translation>Без тебя было бы совсем не то.</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <translation>Очень хорошая попытка.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>Badges: {earned} of {count}</source>
        <translation>Значки: {earned} из {count}</translation>
    </message>
    <message>
        <source>Next to try for</source>
        <translation>Следующие цели</translation>
    </message>
    <message>
        <source>Earned.</source>
        <translation>Получен.</translation>
    </message>
    <message>
        <source>Not yet earned.</source>
        <translation>Ещё не получен.</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <translation>Цепкая память</translation>
    </message>
    <message>
        <source>Fly four witches home in one dance, and never the wrong one.</source>
        <translation>Отправь домой четырёх ведьм за танец без ошибок.</translation>
    </message>
    <message>
        <source>Make way!</source>
        <translation>С дороги!</translation>
    </message>
    <message>
        <source>Shove other people&apos;s witches five times in one dance.</source>
        <translation>Толкни чужих ведьм пять раз за один танец.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Твёрдая рука</translation>
    </message>
    <message>
        <source>Lay eight stones in a row without a clump.</source>
        <translation>Положи восемь камней подряд без слипания.</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <translation>Вот это щёлк!</translation>
    </message>
    <message>
        <source>Set off a clump of five stones.</source>
        <translation>Заставь слипнуться пять камней.</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Телепат</translation>
    </message>
    <message>
        <source>Name the Master&apos;s witches within eight turns of a round.</source>
        <translation>Назови ведьм Мастера за первые восемь ходов раунда.</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <translation>Хитрый Мастер</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <translation>Набери восемь очков за раунд в роли Мастера.</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <translation>Выиграй любую партию.</translation>
    </message>
    <message>
        <source>Full table</source>
        <translation>Полный стол</translation>
    </message>
    <message>
        <source>Finish a game of six players.</source>
        <translation>Доиграй партию вшестером.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>На все руки</translation>
    </message>
    <message>
        <source>Win each of the games.</source>
        <translation>Выиграй в каждую из игр.</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <translation>Хет-трик</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <translation>Выиграй три партии подряд.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <translation>Выиграй вечер игр.</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <translation>Гроза великанов</translation>
    </message>
    <message>
        <source>Beat an expert computer player.</source>
        <translation>Победи бота-эксперта.</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <translation>Новый значок: {badge}</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <translation>Странник</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <translation>Собери 25 звёзд.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Звездочёт</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <translation>Собери 120 звёзд.</translation>
    </message>
    <message>
        <source>On the summit</source>
        <translation>На вершине</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <translation>Победи соперника на Брокене.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <translation>{page} из {count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <translation>Голубой</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовый</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>For your eyes only</source>
        <translation>Только для твоих глаз</translation>
    </message>
    <message>
        <source>Only {name} may look</source>
        <translation>Смотрит только {name}</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>Остальные, пожалуйста, отвернитесь.</translation>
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
        <source>A screen reader will speak the secret aloud. Use headphones.</source>
        <translation>Экранный диктор прочитает секрет вслух. Надень наушники.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>Никто не подглядывает</translation>
    </message>
    <message>
        <source>Everybody may look again</source>
        <translation>Всем можно смотреть</translation>
    </message>
    <message>
        <source>You may look again!</source>
        <translation>Можно снова смотреть!</translation>
    </message>
    <message>
        <source>Secret! Only {name} may look.</source>
        <translation>Секрет! Смотрит только {name}.</translation>
    </message>
    <message>
        <source>Your secret is hidden. Call the others back, and press once they are looking.</source>
        <translation>Твой секрет спрятан. Позови остальных и нажми, когда они посмотрят.</translation>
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
        <translation>Все ведьмы на одно лицо. Какие из них твои?</translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation>Может, попробовать так?</translation>
    </message>
    <message>
        <source>Your witch is waiting, so she must join the dance first.</source>
        <translation>Твоя ведьма ждёт: сначала она должна вступить в танец.</translation>
    </message>
    <message>
        <source>A 6 brings in a neutral witch, and this one suits you best.</source>
        <translation>На шестёрку входит нейтральная ведьма, и эта тебе выгоднее всего.</translation>
    </message>
    <message>
        <source>No move is good just now, and this one does the least harm.</source>
        <translation>Хороших ходов сейчас нет, а от этого меньше всего вреда.</translation>
    </message>
    <message>
        <source>Right takeoffs</source>
        <translation>Верные взлёты</translation>
    </message>
    <message>
        <source>{name} rolled a {die}.</source>
        <translation>{name} выбрасывает {die}.</translation>
    </message>
    <message>
        <source>{name} brought {witch} into the dance.</source>
        <translation>{name} вводит {witch} в танец.</translation>
    </message>
    <message>
        <source>{name} moved {witch} on.</source>
        <translation>{name} ведёт {witch} вперёд.</translation>
    </message>
    <message>
        <source>{name} walked {witch} past her exit.</source>
        <translation>{name} проводит {witch} мимо её выхода.</translation>
    </message>
    <message>
        <source>{name} shoved {witch} back.</source>
        <translation>{name} отталкивает {witch} назад.</translation>
    </message>
    <message>
        <source>{name} flew a witch home.</source>
        <translation>{name} отправляет ведьму домой.</translation>
    </message>
    <message>
        <source>{name} flew the winning witch home.</source>
        <translation>{name} отправляет домой решающую ведьму.</translation>
    </message>
    <message>
        <source>{name} flew the wrong witch, a gift to {other}.</source>
        <translation>{name} отправляет в полёт не ту ведьму, и {other} получает подарок.</translation>
    </message>
    <message>
        <source>{name} peeked at {witch}.</source>
        <translation>{name} тайком проверяет {witch}.</translation>
    </message>
    <message>
        <source>Every witch was shown once.</source>
        <translation>Всех ведьм один раз показали.</translation>
    </message>
    <message>
        <source>{owner}&apos;s witch</source>
        <translation>ведьму игрока {owner}</translation>
    </message>
    <message>
        <source>their own witch</source>
        <translation>свою ведьму</translation>
    </message>
    <message>
        <source>a neutral witch</source>
        <translation>нейтральную ведьму</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>Сначала брось кубик.</translation>
    </message>
    <message>
        <source>The die has already been rolled.</source>
        <translation>Кубик уже брошен.</translation>
    </message>
    <message>
        <source>Your own witch must come in from her start area first.</source>
        <translation>Сначала нужно ввести свою ведьму со старта.</translation>
    </message>
    <message>
        <source>On a 6, a waiting neutral witch must come in.</source>
        <translation>На шестёрку нужно ввести нейтральную ведьму, которая ждёт на старте.</translation>
    </message>
    <message>
        <source>You have no witch of that colour to bring in.</source>
        <translation>У тебя нет ведьмы этого цвета, которую можно ввести.</translation>
    </message>
    <message>
        <source>No witch stands on that space.</source>
        <translation>На этом камне нет ведьмы.</translation>
    </message>
    <message>
        <source>You cannot take off from that strip.</source>
        <translation>С этой полосы тебе взлетать нельзя.</translation>
    </message>
    <message>
        <source>The roll is too low for her to reach that strip.</source>
        <translation>Выпало слишком мало: до этой полосы ей не дойти.</translation>
    </message>
    <message>
        <source>Only a 6 allows a peek.</source>
        <translation>Подглядеть можно только на шестёрку.</translation>
    </message>
    <message>
        <source>Two players need &quot;neutrals&quot;: two different colours that neither plays.</source>
        <translation>Для двух игроков нужно поле &quot;neutrals&quot;: два разных цвета, за которые никто не играет.</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>Поле &quot;neutrals&quot; бывает только в игре вдвоём.</translation>
    </message>
    <message>
        <source>Home for {name}!</source>
        <translation>{name}: ведьма дома!</translation>
    </message>
    <message>
        <source>Oops! A gift for {name}</source>
        <translation>Ой! {name} получает подарок</translation>
    </message>
    <message>
        <source>{name} rolled {die}.</source>
        <translation>{name} выбрасывает {die}.</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <translation>Дома {home} из {goal}</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>Отправь отмеченную ведьму в полёт.</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>Подгляди цвет отмеченной ведьмы.</translation>
    </message>
    <message>
        <source>Walk the marked witch.</source>
        <translation>Походи отмеченной ведьмой.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Бросить кубик</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}, бросай кубик.</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose a neutral witch to bring in.</source>
        <translation>{name}, выпало {die}. Выбери, какую нейтральную ведьму ввести.</translation>
    </message>
    <message>
        <source>Peek instead</source>
        <translation>Подглядеть</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose any witch.</source>
        <translation>{name}, выпало {die}. Выбери любую ведьму.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>Идти дальше</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Взлететь</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>{name}, choose a witch to peek at.</source>
        <translation>{name}, выбери ведьму, чтобы подглядеть её цвет.</translation>
    </message>
    <message>
        <source>Show all witches once</source>
        <translation>Показать всех один раз</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>На кубике {die}</translation>
    </message>
    <message>
        <source>{place}, can take off</source>
        <translation>{place}, может взлететь</translation>
    </message>
    <message>
        <source>Bring in a witch of {colour}.</source>
        <translation>Введи ведьму, цвет&#xa0;— {colour}.</translation>
    </message>
    <message>
        <source>Who is the oldest, and starts?</source>
        <translation>Старший начинает</translation>
    </message>
    <message>
        <source>{count}, as usual</source>
        <translation>{count}, как обычно</translation>
    </message>
    <message>
        <source>Witches each</source>
        <translation>Ведьм у каждого</translation>
    </message>
    <message>
        <source>A longer look at each revealed witch</source>
        <translation>Дольше показывать раскрытую ведьму</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join the dance to muddle you.</source>
        <translation>В игре вдвоём танцуют ещё четыре нейтральные ведьмы, чтобы всех запутать.</translation>
    </message>
    <message>
        <source>Neutral colour picked by {name}</source>
        <translation>{name} выбирает нейтральный цвет</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Цель игры</translation>
    </message>
    <message>
        <source>Roll and enter</source>
        <translation>Бросай и входи</translation>
    </message>
    <message>
        <source>The oldest player starts. Roll the die. While you have a witch in your start area, you must bring one in: the stone at your arrow is her first step. A 6 gives no second roll.</source>
        <translation>Начинает тот, кто старше всех. Брось кубик. Пока у тебя на старте есть ведьмы, нужно вводить одну из них в танец: камень у твоей стрелки&#xa0;— её первый шаг. Шестёрка не даёт второго броска.</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Ходи любой ведьмой</translation>
    </message>
    <message>
        <source>Once your start area is empty, move any witch clockwise by the die, yours or not. Walk a rival&apos;s witch past her exit, and she has to go all the way round again. Nobody may pass.</source>
        <translation>Когда твой старт опустеет, веди любую ведьму, свою или чужую, по часовой стрелке на выпавшее число шагов. Проведи чужую ведьму мимо её выхода, и ей придётся идти ещё целый круг. Пропускать ход нельзя.</translation>
    </message>
    <message>
        <source>Shove</source>
        <translation>Толкайся</translation>
    </message>
    <message>
        <source>Land exactly on another witch, and she shows her colour to all and goes back 7 stones. If that stone is taken she goes back 7 more, until she finds a free one.</source>
        <translation>Попади точно на другую ведьму&#xa0;— она покажет всем свой цвет и отлетит на 7 камней назад. Если там занято, то ещё на 7, и так до свободного камня.</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Подглядывай</translation>
    </message>
    <message>
        <source>On a 6 you may look at one witch&apos;s colour in secret instead of moving. The others see which witch, but not her colour.</source>
        <translation>На шестёрку можно вместо хода тайком посмотреть цвет одной ведьмы. Остальные видят, какой именно, но цвета не видят.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Игра вдвоём</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>Уточнения этого издания</translation>
    </message>
    <message>
        <source>• A witch who is entering never takes off.
• Taking off is never compulsory.
• You may peek only once your start area is empty.
• You pick which neutral colour comes in.</source>
        <translation>• Ведьма не может взлететь тем же ходом, каким входит.
• Взлетать не обязательно.
• Подглядывать можно, только когда твой старт пуст.
• Какой нейтральный цвет ввести, выбираешь ты.</translation>
    </message>
    <message>
        <source>Neutral: {colour}</source>
        <translation>Нейтральная: {colour}</translation>
    </message>
    <message>
        <source>{name}&apos;s witch</source>
        <translation>Ведьма игрока {name}</translation>
    </message>
    <message>
        <source>Stone {number}</source>
        <translation>Камень {number}</translation>
    </message>
    <message>
        <source>a witch of {colour}</source>
        <translation>ведьма (цвет&#xa0;— {colour})</translation>
    </message>
    <message>
        <source>a witch</source>
        <translation>ведьма</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>entrance of {colour}</source>
        <translation>{colour} вход</translation>
    </message>
    <message>
        <source>exit of {colour}</source>
        <translation>{colour} выход</translation>
    </message>
    <message numerus="yes">
        <source>Start area of {colour}. %n witches are waiting.</source>
        <translation>
            <numerusform>{colour} старт. Ждёт %n ведьма.</numerusform>
            <numerusform>{colour} старт. Ждут %n ведьмы.</numerusform>
            <numerusform>{colour} старт. Ждут %n ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name} выбрасывает {die}.</translation>
    </message>
    <message>
        <source>A witch of {colour} enters and lands on stone {to}.</source>
        <translation>Ведьма (цвет&#xa0;— {colour}) входит и встаёт на камень {to}.</translation>
    </message>
    <message>
        <source>{name} moves a witch from stone {start} to stone {to}.</source>
        <translation>{name} ведёт ведьму с камня {start} на камень {to}.</translation>
    </message>
    <message>
        <source>The witch who stood there is {colour}. She is shoved back to stone {to}.</source>
        <translation>Цвет стоявшей там ведьмы&#xa0;— {colour}. Она отлетает назад на камень {to}.</translation>
    </message>
    <message>
        <source>The witch from stone {start} takes off. She is {colour}, and counts for {name}.</source>
        <translation>Ведьма с камня {start} взлетает. Её цвет&#xa0;— {colour}, и её получает {name}.</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on stone {at}.</source>
        <translation>{name} тайком проверяет ведьму на камне {at}.</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name} бросает кубик…</translation>
    </message>
    <message>
        <source>{name} brings a witch into the dance.</source>
        <translation>{name} выводит ведьму в хоровод.</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name} двигает ведьму.</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name} подглядывает за ведьмой.</translation>
    </message>
    <message>
        <source>Everybody, have a good look!</source>
        <translation>Смотрите все внимательно!</translation>
    </message>
    <message>
        <source>Fly all your witches home.</source>
        <translation>Отправь домой всех своих ведьм.</translation>
    </message>
    <message>
        <source>Fewer witches to remember.</source>
        <translation>Меньше ведьм, легче запомнить.</translation>
    </message>
    <message>
        <source>She shows her colour for four seconds.</source>
        <translation>Её цвет виден четыре секунды.</translation>
    </message>
    <message>
        <source>Two witches of this colour dance for nobody.</source>
        <translation>Две ведьмы этого цвета ничьи.</translation>
    </message>
    <message>
        <source>She is yours, and she can reach your cliff. Let her fly!</source>
        <translation>Она твоя и долетит до твоего утёса. Пусть летит!</translation>
    </message>
    <message>
        <source>She has the colour of that cliff, so she will count for you.</source>
        <translation>Она того же цвета, что и утёс, и засчитается тебе.</translation>
    </message>
    <message>
        <source>No step helps much just now, so find out who she is.</source>
        <translation>Сейчас ходы мало помогут, лучше узнай, чья она.</translation>
    </message>
    <message>
        <source>She bumps your own witch back, to where she can soon fly home.</source>
        <translation>Она оттолкнёт твою ведьму туда, откуда та скоро улетит домой.</translation>
    </message>
    <message>
        <source>She bumps somebody else&apos;s witch away from her cliff.</source>
        <translation>Она оттолкнёт чужую ведьму подальше от её утёса.</translation>
    </message>
    <message>
        <source>She is not yours. She will miss her cliff, and must go all the way round!</source>
        <translation>Она не твоя. Она пропустит свой утёс и пойдёт на новый круг!</translation>
    </message>
    <message>
        <source>She is yours, and next time she may fly home.</source>
        <translation>Она твоя и в следующий раз, может быть, улетит домой.</translation>
    </message>
    <message>
        <source>She is yours, and she gets closer to your cliff.</source>
        <translation>Она твоя и подойдёт ближе к твоему утёсу.</translation>
    </message>
    <message>
        <source>She is neutral, and gets closer to her cliff. You can fly her from there.</source>
        <translation>Она нейтральная и подойдёт ближе к своему утёсу. Оттуда ты сможешь её запустить.</translation>
    </message>
    <message>
        <source>She is not yours. Move her to fool the others, while yours wait in good places.</source>
        <translation>Она не твоя. Сходи ею, чтобы всех запутать: твои и так стоят хорошо.</translation>
    </message>
    <message>
        <source>{name} took a private look.</source>
        <translation>{name}: тайный взгляд.</translation>
    </message>
    <message>
        <source>You have no private look left.</source>
        <translation>У тебя не осталось тайных взглядов.</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>Следи, куда встают твои ведьмы!</translation>
    </message>
    <message>
        <source>The witch who stood there is shoved back to stone {to}.</source>
        <translation>Стоявшая там ведьма отлетает на камень {to}.</translation>
    </message>
    <message>
        <source>Roll everybody in</source>
        <translation>Ввести всех</translation>
    </message>
    <message>
        <source>Which are mine? ({count})</source>
        <translation>Где мои? ({count})</translation>
    </message>
    <message>
        <source>Be the first to fly all your witches to your cliff. The catch: every witch looks the same, so you must remember which are yours.</source>
        <translation>Раньше всех отправь своих ведьм на свой утёс. Загвоздка в том, что все ведьмы одинаковы: своих надо запомнить.</translation>
    </message>
    <message>
        <source>If the roll takes a witch beyond your exit, you may fly her to your cliff. She is revealed. If she is somebody else&apos;s, she flies to that player&apos;s cliff instead: a gift that can win the game.</source>
        <translation>Если бросок уводит ведьму за твой выход, можешь отправить её на свой утёс. Она открывается. Если она чужая, то летит на утёс хозяина: такой подарок может решить игру.</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6 you must bring one in while any waits. You may take off from your own cliff or a neutral one: a witch of that cliff&apos;s colour counts for you, and any other for your opponent.</source>
        <translation>В игру входят два нейтральных цвета, по две ведьмы. На шестёрке нужно ввести одну, пока они ждут. Взлетать можно со своего утёса или с нейтрального: ведьма цвета утёса засчитывается тебе, любая другая&#xa0;— сопернику.</translation>
    </message>
    <message numerus="yes">
        <source>%n witches at home win.</source>
        <translation>
            <numerusform>Для победы нужна %n ведьма дома.</numerusform>
            <numerusform>Для победы нужны %n ведьмы дома.</numerusform>
            <numerusform>Для победы нужно %n ведьм дома.</numerusform>
        </translation>
    </message>
    <message>
        <source>The neutral colours are {colours}.</source>
        <translation>Нейтральные цвета: {colours}.</translation>
    </message>
    <message numerus="yes">
        <source>{colour} has %n private looks at their own witches, which cost no turn.</source>
        <translation>
            <numerusform>{colour}: %n тайный взгляд на своих ведьм без потери хода.</numerusform>
            <numerusform>{colour}: %n тайных взгляда на своих ведьм без потери хода.</numerusform>
            <numerusform>{colour}: %n тайных взглядов на своих ведьм без потери хода.</numerusform>
        </translation>
    </message>
    <message>
        <source>The witches of {colours} wear no masks.</source>
        <translation>Ведьмы этих цветов без масок: {colours}.</translation>
    </message>
    <message>
        <source>Hold her down to see whose she is.</source>
        <translation>Нажми на неё и держи, чтобы узнать, чья она.</translation>
    </message>
    <message>
        <source>These are yours!</source>
        <translation>Вот твои!</translation>
    </message>
    <message>
        <source>None is yours.</source>
        <translation>Твоих тут нет.</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>Какие ведьмы твои?</translation>
    </message>
    <message numerus="yes">
        <source>%n private looks</source>
        <translation>
            <numerusform>%n взгляд</numerusform>
            <numerusform>%n взгляда</numerusform>
            <numerusform>%n взглядов</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <translation>Без масок</translation>
    </message>
    <message>
        <source>A look shows you your own witches. Without masks, everybody sees them.</source>
        <translation>Взгляд показывает тебе твоих ведьм. Без масок их видят все.</translation>
    </message>
    <message>
        <source>Help with memory</source>
        <translation>Помощь памяти</translation>
    </message>
    <message numerus="yes">
        <source>Fly %n witches to the cliff with your sign. Remember which are yours!</source>
        <translation>
            <numerusform>Отправь %n ведьму на утёс с твоим знаком. Запоминай своих!</numerusform>
            <numerusform>Отправь %n ведьмы на утёс с твоим знаком. Запоминай своих!</numerusform>
            <numerusform>Отправь %n ведьм на утёс с твоим знаком. Запоминай своих!</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you too, if you fly her from her own cliff.</source>
        <translation>Нейтральная ведьма тоже засчитается тебе, если взлетит со своего утёса.</translation>
    </message>
    <message>
        <source>You may move any witch. On a 6 you may peek instead.</source>
        <translation>Ходить можно любой ведьмой. На шестёрке вместо хода можно подглядеть.</translation>
    </message>
    <message>
        <source>{name} takes a private look.</source>
        <translation>{name} тайно смотрит.</translation>
    </message>
    <message>
        <source>Is she yours?</source>
        <translation>Она твоя?</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>Она может взлететь!</translation>
    </message>
    <message>
        <source>A witch enters and lands on stone {to}.</source>
        <translation>Ведьма входит и встаёт на камень {to}.</translation>
    </message>
    <message>
        <source>The witch from stone {start} takes off.</source>
        <translation>Ведьма с камня {start} взлетает.</translation>
    </message>
    <message>
        <source>Bump! She is {colour}.</source>
        <translation>Бум! Её цвет&#xa0;— {colour}.</translation>
    </message>
    <message>
        <source>She is {colour}, and counts for {name}.</source>
        <translation>Её цвет&#xa0;— {colour}. Очко получает {name}.</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>Увидеть цвет</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Choose any witch, or peek instead.</source>
        <translation>{name}, выпало {die}. Выбери любую ведьму или подгляди.</translation>
    </message>
    <message>
        <source>{name}, is she yours? Then take off. If not, move on.</source>
        <translation>{name}, она твоя? Тогда на взлёт. Если нет, иди дальше.</translation>
    </message>
    <message>
        <source>{name}, is she a neutral {colour}? Then take off. If not, move on.</source>
        <translation>{name}, она нейтральная, и её цвет&#xa0;— {colour}? Тогда на взлёт. Если нет, иди дальше.</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>Совет подскажет, какую ведьму выбрать и почему.</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name} взлетает!</translation>
    </message>
    <message numerus="yes">
        <source>Shoved! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>Толчок! Ведьма летит назад на %n клетку.</numerusform>
            <numerusform>Толчок! Ведьма летит назад на %n клетки.</numerusform>
            <numerusform>Толчок! Ведьма летит назад на %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch has that cliff&apos;s colour, so she can go home.</source>
        <translation>Эта ведьма того же цвета, что утёс, и может лететь домой.</translation>
    </message>
    <message>
        <source>This witch may have that cliff&apos;s colour. It&apos;s worth the risk.</source>
        <translation>Возможно, эта ведьма того же цвета, что утёс. Стоит рискнуть.</translation>
    </message>
    <message>
        <source>A peek costs one step, and a wrong takeoff costs four.</source>
        <translation>Подглядеть стоит один шаг, а ошибиться со взлётом&#xa0;— четыре.</translation>
    </message>
    <message>
        <source>This shoves a witch back to where her cliff is near.</source>
        <translation>Так ведьму оттолкнут назад, поближе к её утёсу.</translation>
    </message>
    <message>
        <source>Next turn, this witch may reach her cliff.</source>
        <translation>Следующим ходом эта ведьма может дойти до своего утёса.</translation>
    </message>
    <message>
        <source>This roll takes her well on the way to her cliff.</source>
        <translation>Этот бросок заметно приблизит её к утёсу.</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>Эта ведьма хочет танцевать!</translation>
    </message>
    <message>
        <source>She can go home!</source>
        <translation>Она может лететь домой!</translation>
    </message>
    <message>
        <source>She gets closer to home!</source>
        <translation>Она будет ближе к дому!</translation>
    </message>
    <message>
        <source>Let&apos;s see her colour!</source>
        <translation>Посмотрим её цвет!</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>Другие ведьмы подождут.</translation>
    </message>
    <message>
        <source>{name} got {witch} home.</source>
        <translation>{name} отправляет {witch} домой.</translation>
    </message>
    <message>
        <source>{name} got the last witch home before dawn.</source>
        <translation>{name} отправляет домой последнюю ведьму до рассвета.</translation>
    </message>
    <message>
        <source>That witch is safe on her shield.</source>
        <translation>Эта ведьма в безопасности на своём щите.</translation>
    </message>
    <message>
        <source>Nobody takes off until everybody has had two turns.</source>
        <translation>Никто не взлетает, пока все не сделают по два хода.</translation>
    </message>
    <message>
        <source>{name}, you rolled {die}. Bring in a witch.</source>
        <translation>{name}, выпало {die}. Введи ведьму.</translation>
    </message>
    <message>
        <source>Taking off before dawn</source>
        <translation>Взлёт до рассвета</translation>
    </message>
    <message numerus="yes">
        <source>The night has %n steps.</source>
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
        <source>Once your start area is empty, move any witch clockwise by the die. Don&apos;t move her past her cliff! A witch who has just come in can be shoved back to it: that&apos;s a short cut.</source>
        <translation>Когда твой старт пуст, двигай любую ведьму по часовой стрелке. Не проведи её мимо утёса! Только что вошедшую ведьму можно оттолкнуть назад к нему: это короткий путь.</translation>
    </message>
    <message>
        <source>On a 6 you may peek at one witch instead of moving. Everybody sees her colour.</source>
        <translation>На шестёрке можно вместо хода подглядеть одну ведьму. Её цвет увидят все.</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own. Get all the witches home before the sun rises, and you all win. Every turn brings the dawn one step nearer. The last step still counts.</source>
        <translation>Этот вариант есть только в нашем издании. Отправьте всех ведьм домой до восхода, и победят все. Каждый ход приближает рассвет на шаг. Последний шаг ещё считается.</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <translation>До рассвета</translation>
    </message>
    <message>
        <source>Anybody may take off at any cliff that the roll reaches. A witch of that colour is home. Any other shows her colour and goes back 7 spaces, and the dawn comes 3 more steps nearer.</source>
        <translation>Взлетать можно с любого утёса, до которого хватает броска. Ведьма его цвета попадает домой. Любая другая показывает свой цвет и отходит на 7 клеток, а рассвет приближается ещё на 3 шага.</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. On the shields before their cliff, nobody else may move them, but they can still be shoved. Nobody takes off until everybody has had two turns.</source>
        <translation>Ведьмы малыша без масок. На щитах перед их утёсом никто другой не может ими ходить, но толкать их можно. Никто не взлетает, пока все не сделают по два хода.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Малыш</translation>
    </message>
    <message>
        <source>Get all the witches home, together.</source>
        <translation>Вместе верните всех ведьм домой.</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>В одиночку ты играешь тремя цветами.</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>Вы побеждаете или проигрываете вместе.</translation>
    </message>
    <message>
        <source>For {names}: the witches wear no masks, and are safe near their cliff.</source>
        <translation>{names}: ведьмы без масок и в безопасности у своего утёса.</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>Ой! Не тот утёс!</translation>
    </message>
    <message>
        <source>Is this a blue witch?</source>
        <translation>Это синяя ведьма?</translation>
    </message>
    <message>
        <source>Is this a light blue witch?</source>
        <translation>Это голубая ведьма?</translation>
    </message>
    <message>
        <source>Is this a red witch?</source>
        <translation>Это красная ведьма?</translation>
    </message>
    <message>
        <source>Is this a green witch?</source>
        <translation>Это зелёная ведьма?</translation>
    </message>
    <message>
        <source>Is this a yellow witch?</source>
        <translation>Это жёлтая ведьма?</translation>
    </message>
    <message>
        <source>Is this a pink witch?</source>
        <translation>Это розовая ведьма?</translation>
    </message>
    <message>
        <source>The witch is {colour}, and she&apos;s home!</source>
        <translation>Её цвет&#xa0;— {colour}, и она дома!</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch is {colour}.</source>
        <translation>Не тот утёс! Её цвет&#xa0;— {colour}.</translation>
    </message>
    <message>
        <source>The witch is {colour}.</source>
        <translation>Её цвет&#xa0;— {colour}.</translation>
    </message>
    <message>
        <source>a shield</source>
        <translation>щит</translation>
    </message>
    <message>
        <source>Dawn is here.</source>
        <translation>Наступил рассвет.</translation>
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
            <numerusform>Не успела домой %n ведьма.</numerusform>
            <numerusform>Не успели домой %n ведьмы.</numerusform>
            <numerusform>Не успели домой %n ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>Успели на самом последнем шаге!</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>Успели с запасом в %n шаг.</numerusform>
            <numerusform>Успели с запасом в %n шага.</numerusform>
            <numerusform>Успели с запасом в %n шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>Все дома до рассвета!</translation>
    </message>
    <message>
        <source>Get every witch to the cliff of her colour before the sun rises.</source>
        <translation>Доведите каждую ведьму до утёса её цвета, пока не взошло солнце.</translation>
    </message>
    <message>
        <source>Talk about who is who! A wrong takeoff costs 3 more steps.</source>
        <translation>Обсуждайте, кто есть кто! Ошибка со взлётом стоит ещё 3 шага.</translation>
    </message>
    <message>
        <source>Nobody else may move a little one&apos;s witch off her shields.</source>
        <translation>Никто другой не может увести ведьму малыша с её щитов.</translation>
    </message>
    <message>
        <source>The dawn jumps nearer!</source>
        <translation>Рассвет резко ближе!</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} is {colour}, and goes back to space {to}.</source>
        <translation>Не тот утёс! Цвет ведьмы с клетки {start}&#xa0;— {colour}, она отходит на клетку {to}.</translation>
    </message>
    <message>
        <source>The witch from space {start} goes back to space {to}.</source>
        <translation>Ведьма с клетки {start} отходит на клетку {to}.</translation>
    </message>
    <message>
        <source>Then take off. If not, move on.</source>
        <translation>Тогда взлетай. Если нет, иди дальше.</translation>
    </message>
    <message>
        <source>Get everybody home before dawn! {name}, roll the die.</source>
        <translation>Все должны быть дома до рассвета! {name}, бросай кубик.</translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>Солнце взошло слишком рано.</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>Какая-то ведьма идёт в тумане.</translation>
    </message>
    <message>
        <source>The fog hides what the computer does in it. Watch the die!</source>
        <translation>Туман скрывает ходы компьютера. Следи за кубиком!</translation>
    </message>
    <message>
        <source>A witch went past her cliff.</source>
        <translation>Ведьма прошла мимо своего утёса.</translation>
    </message>
    <message>
        <source>A witch took off at the wrong cliff, and the dawn jumped nearer.</source>
        <translation>Ведьма взлетела не у того утёса, и рассвет стал ближе.</translation>
    </message>
    <message>
        <source>{name}, take off or move on?</source>
        <translation>{name}, взлетаем или идём дальше?</translation>
    </message>
    <message>
        <source>{name}, move on? A takeoff here would score for a rival.</source>
        <translation>{name}, идём дальше? Взлёт здесь засчитается сопернику.</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch was shown to be blue %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма синяя.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма синяя.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма синяя.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be light blue %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма голубая.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма голубая.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма голубая.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be red %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма красная.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма красная.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма красная.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be green %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма зелёная.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма зелёная.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма зелёная.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be yellow %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма жёлтая.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма жёлтая.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма жёлтая.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch was shown to be pink %n turns ago.</source>
        <translation>
            <numerusform>%n ход назад было видно, что эта ведьма розовая.</numerusform>
            <numerusform>%n хода назад было видно, что эта ведьма розовая.</numerusform>
            <numerusform>%n ходов назад было видно, что эта ведьма розовая.</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>Цвет этой ведьмы не совпал с утёсом.</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>Ведьма могла взлететь и принести победу.</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>Ведьма могла взлететь.</translation>
    </message>
    <message>
        <source>This witch missed her cliff, and had to go all the way round.</source>
        <translation>Эта ведьма пропустила утёс и пошла на новый круг.</translation>
    </message>
    <message>
        <source>A rival was about to win, and could have been stopped.</source>
        <translation>Соперник был близок к победе, и его можно было остановить.</translation>
    </message>
    <message>
        <source>This move left a rival one roll from taking off.</source>
        <translation>После этого хода сопернику остался один бросок до взлёта.</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>Этот ход отбросил твою же ведьму.</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>Этот ход отбросил ведьму от её утёса.</translation>
    </message>
    <message>
        <source>A rival could have been sent a long way back.</source>
        <translation>Соперника можно было отбросить далеко назад.</translation>
    </message>
    <message>
        <source>A shove would have put a witch just before her cliff.</source>
        <translation>Толчок поставил бы ведьму прямо перед утёсом.</translation>
    </message>
    <message>
        <source>A witch could have come one roll from her cliff.</source>
        <translation>Ведьма могла встать в одном броске от утёса.</translation>
    </message>
    <message>
        <source>This move helped a rival, and not you.</source>
        <translation>Этот ход помог сопернику, а не тебе.</translation>
    </message>
    <message>
        <source>Another move would have brought the witches home sooner.</source>
        <translation>Другой ход привёл бы ведьм домой раньше.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>Та самая ведьма у того самого утёса.</translation>
    </message>
    <message>
        <source>This stops a rival who was about to win.</source>
        <translation>Это останавливает соперника перед самой победой.</translation>
    </message>
    <message>
        <source>This sends a rival a long way back.</source>
        <translation>Это отбрасывает соперника далеко назад.</translation>
    </message>
    <message>
        <source>This shove puts a witch just before her cliff.</source>
        <translation>Этот толчок ставит ведьму прямо перед утёсом.</translation>
    </message>
    <message>
        <source>This puts a witch one roll from her cliff.</source>
        <translation>Теперь ведьме один бросок до утёса.</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>Именно эту ведьму и стоит вести к утёсу.</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Press the die. Your first witch hops into the dance.</source>
        <translation>Нажми на кубик. Твоя первая ведьма вступит в танец.</translation>
    </message>
    <message>
        <source>All the witches look the same! This one is yours. Keep an eye on her.</source>
        <translation>Все ведьмы на одно лицо! Вот эта&#xa0;— твоя. Не спускай с неё глаз.</translation>
    </message>
    <message>
        <source>Roll again. All your witches must come in before you can do anything else.</source>
        <translation>Бросай ещё. Первым делом нужно ввести в танец всех своих ведьм.</translation>
    </message>
    <message>
        <source>Everybody is dancing. Now the fun begins. Roll!</source>
        <translation>Все танцуют. Начинается самое весёлое. Бросай!</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She will land right on top of another one.</source>
        <translation>Четвёрка! Нажми на свою ведьму. Она попадёт прямо на другую.</translation>
    </message>
    <message>
        <source>That witch would not bump into anybody. Try the one at the arrow!</source>
        <translation>Эта ведьма ни с кем не столкнётся. Попробуй ту, что у стрелки!</translation>
    </message>
    <message>
        <source>Bump! A shoved witch shows her colour and tumbles back 7 stones.</source>
        <translation>Бум! Ведьма, которую толкнули, показывает свой цвет и летит на 7 камней назад.</translation>
    </message>
    <message>
        <source>Round and round they go. Let us skip ahead a few turns…</source>
        <translation>Кружатся и кружатся. Пропустим несколько ходов…</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll, and hope for a 6.</source>
        <translation>Ох, и где же теперь твои ведьмы? Бросай: вдруг выпадет 6?</translation>
    </message>
    <message>
        <source>First find out who is near your cliff. Press “Peek instead”, then that witch.</source>
        <translation>Сначала узнай, кто стоит у твоего утёса. Нажми «Подглядеть», а потом на эту ведьму.</translation>
    </message>
    <message>
        <source>She is yours! And only you saw it. Hush…</source>
        <translation>Она твоя! И знаешь об этом только ты. Тсс…</translation>
    </message>
    <message>
        <source>She is 3 hops from your cliff. Roll a 3 or more!</source>
        <translation>До твоего утёса ей 3 прыжка. Выброси 3 или больше!</translation>
    </message>
    <message>
        <source>That is enough. Press her, then your cliff, and she takes off.</source>
        <translation>Хватает! Нажми на неё, потом на свой утёс, и она взлетит.</translation>
    </message>
    <message>
        <source>Do not miss your chance to fly! Press the witch at the arrow, then your cliff.</source>
        <translation>Не упусти случай взлететь! Нажми на ведьму у стрелки, а потом на свой утёс.</translation>
    </message>
    <message>
        <source>This witch is Pink&apos;s, and she is nearly at Pink&apos;s cliff. Time for a trick!</source>
        <translation>Это ведьма Розового, и она уже почти у его утёса. Пора схитрить!</translation>
    </message>
    <message>
        <source>You may move any witch, not just your own. Roll!</source>
        <translation>Ходить можно любой ведьмой, не только своей. Бросай!</translation>
    </message>
    <message>
        <source>Hee-hee! Now she has to dance all the way round again.</source>
        <translation>Хи-хи! Теперь ей танцевать ещё целый круг.</translation>
    </message>
    <message>
        <source>Pink is in a muddle, and thinks that this witch is pink too. Is she?</source>
        <translation>Розовый запутался и думает, что эта ведьма тоже розовая. Так ли это?</translation>
    </message>
    <message>
        <source>Pink takes off with her…</source>
        <translation>Розовый отправляет её в полёт…</translation>
    </message>
    <message>
        <source>Coming in</source>
        <translation>Вход в танец</translation>
    </message>
    <message>
        <source>The shove</source>
        <translation>Толчок</translation>
    </message>
    <message>
        <source>The peek</source>
        <translation>Подглядываем</translation>
    </message>
    <message>
        <source>Taking off</source>
        <translation>Взлёт</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>Хитрый трюк</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>Не та ведьма</translation>
    </message>
    <message>
        <source>Both your witches are home. You are ready for a real game!</source>
        <translation>Обе твои ведьмы дома. Пора играть по-настоящему!</translation>
    </message>
    <message>
        <source>Now it is Pink&apos;s turn. Here comes a pink witch.</source>
        <translation>Теперь ход Розового. Вот идёт розовая ведьма.</translation>
    </message>
    <message>
        <source>When just two play, neutral witches join in. They belong to nobody.</source>
        <translation>Когда играют двое, в танец входят нейтральные ведьмы. У них нет хозяина.</translation>
    </message>
    <message>
        <source>On a 6, one of them must come in. Watch Pink!</source>
        <translation>На шестёрке одна из них должна войти. Смотри на Розового!</translation>
    </message>
    <message>
        <source>Your turn. Roll!</source>
        <translation>Твой ход. Бросай!</translation>
    </message>
    <message>
        <source>No neutral witch waits, so a 6 lets you peek. Press “Peek instead”, then her.</source>
        <translation>Нейтральных ведьм в запасе нет, и шестёрка позволяет подглядеть. Нажми кнопку, потом ведьму.</translation>
    </message>
    <message>
        <source>One witch is home! Now Pink tries a neutral witch, at the red cliff.</source>
        <translation>Одна ведьма дома! Теперь Розовый пробует нейтральную ведьму у красного утёса.</translation>
    </message>
    <message>
        <source>A red witch from the red cliff counts for whoever flew her. You may do that too!</source>
        <translation>Красная ведьма с красного утёса засчитывается тому, кто её запустил. Тебе тоже так можно!</translation>
    </message>
    <message>
        <source>Wrong witch! She is a gift for you. With more players, she goes to her owner.</source>
        <translation>Не та ведьма! Это подарок тебе. Когда игроков больше, она достаётся хозяину.</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <translation>Нейтральные ведьмы</translation>
    </message>
    <message>
        <source>A 6! Bring in a light blue witch, and remember her.</source>
        <translation>Шестёрка! Введи голубую ведьму и запомни её.</translation>
    </message>
    <message>
        <source>In a real game you may pick either. Just now, take a light blue one.</source>
        <translation>В настоящей игре можно выбрать любую. А сейчас возьми голубую.</translation>
    </message>
    <message>
        <source>Hoo-hoo! You are Yellow. Get two witches to the cliff with the yellow stars, and you win.</source>
        <translation>Ух-ух! Твой цвет&#xa0;— жёлтый. Приведи двух ведьм на утёс с жёлтыми звёздами, и победа твоя.</translation>
    </message>
    <message>
        <source>A 5! You decide: which move stops Pink from taking off?</source>
        <translation>Пятёрка! Решай: какой ход не даст розовой ведьме взлететь?</translation>
    </message>
    <message>
        <source>Then Pink could still take off. Move Pink&apos;s witch right past her cliff!</source>
        <translation>Так она всё равно взлетит. Проведи розовую ведьму мимо её утёса!</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <translation>Девочка</translation>
    </message>
    <message>
        <source>Boy</source>
        <translation>Мальчик</translation>
    </message>
    <message>
        <source>Witch</source>
        <translation>Ведьма</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Волшебник</translation>
    </message>
    <message>
        <source>Granny</source>
        <translation>Бабушка</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <translation>Лесник</translation>
    </message>
    <message>
        <source>Fairy</source>
        <translation>Фея</translation>
    </message>
    <message>
        <source>Elf</source>
        <translation>Эльф</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Королева</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Рыцарь</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Пират</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Гном</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Тыква</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Ёжик</translation>
    </message>
    <message>
        <source>Troll</source>
        <translation>Тролль</translation>
    </message>
    <message>
        <source>Imp</source>
        <translation>Чертёнок</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Единорог</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Луна</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Hoot</source>
        <translation>Ухтик</translation>
    </message>
    <message>
        <source>Inky</source>
        <translation>Клякса</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Рыжик</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Квакша</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Уголёк</translation>
    </message>
    <message>
        <source>Flit</source>
        <translation>Шустрик</translation>
    </message>
    <message>
        <source>Gertie</source>
        <translation>Герти</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Огонёк</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Счетовод</translation>
    </message>
    <message>
        <source>Digby</source>
        <translation>Копуша</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Тихоня</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <translation>Вальпурга</translation>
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
        <translation>{file}: {cause} Файл останется как есть, а изменения не сохранятся.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Это папка или устройство, а не файл.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>Не удаётся прочитать файл: {cause}.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>Файл больше {megabytes} МБ.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its last good copy is used. The damaged file is kept as {kept}.</source>
        <translation>Файл {file} повреждён, поэтому взята его последняя целая копия. Повреждённый файл сохранён как {kept}.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no good copy. It is kept as {kept}. {cause}</source>
        <translation>Файл {file} повреждён, и целой копии нет. Он сохранён как {kept}. {cause}</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>Ошибка в JSON: строка {line}, столбец {column}.</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>Файл обрывается на строке {line}.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {depth} levels deep.</source>
        <translation>Уровней вложенности в JSON больше, чем {depth}.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; stands twice in one object.</source>
        <translation>Ключ &quot;{key}&quot; встречается в одном объекте дважды.</translation>
    </message>
    <message>
        <source>The text holds half a Unicode character.</source>
        <translation>В тексте есть половина символа Юникода.</translation>
    </message>
    <message>
        <source>The file does not hold a JSON object.</source>
        <translation>В файле нет объекта JSON.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>действие {number}: {cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <translation>параметры: {cause}</translation>
    </message>
    <message>
        <source>The record has more than {limit} moves.</source>
        <translation>Действий в записи больше, чем {limit}.</translation>
    </message>
    <message>
        <source>More than {limit} moves lack their &quot;rest&quot;.</source>
        <translation>Действий без поля &quot;rest&quot; больше, чем {limit}.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>У файла формат {format}: нужна более новая версия приложения.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>Нет поля &quot;{field}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; cannot be {value}. {expected}</source>
        <translation>Поле &quot;{field}&quot; не может иметь значение {value}. {expected}</translation>
    </message>
    <message>
        <source>An object in curly brackets must stand here, not {value}.</source>
        <translation>Здесь нужен объект в фигурных скобках, а не {value}.</translation>
    </message>
    <message>
        <source>It must be one of: {expected}.</source>
        <translation>Допустимые значения: {expected}.</translation>
    </message>
    <message>
        <source>The game is longer than a saved game can be.</source>
        <translation>Партия слишком длинна для сохранения.</translation>
    </message>
    <message>
        <source>This is not Unicode text. If it is a game, save it as UTF-8.</source>
        <translation>Это не текст в Юникоде. Если это игра, сохрани её в UTF-8.</translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>В файле слишком много значений или текста.</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>В числе слишком много цифр.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is not a usable number.</source>
        <translation>&quot;{field}&quot;&#xa0;— недопустимое число.</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>Поле &quot;{field}&quot; слишком длинное.</translation>
    </message>
    <message>
        <source>{file} was missing, so its last good copy is used.</source>
        <translation>Файл {file} пропал, поэтому взята его последняя целая копия.</translation>
    </message>
    <message>
        <source>It cannot be read as a list of players.</source>
        <translation>Его не удаётся прочитать как список игроков.</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its last good copy is used.</source>
        <translation>Файл {file} пропал или повреждён, поэтому взята его последняя целая копия.</translation>
    </message>
    <message>
        <source>{file} is damaged and has no good copy. {cause}</source>
        <translation>Файл {file} повреждён, а целой копии нет. {cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>Сейчас не удаётся прочитать игроков из {file}: {cause}.</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>Сейчас не удаётся сохранить игроков и звёзды: {cause}.</translation>
    </message>
    <message>
        <source>{file} is missing and has no good copy. {remedy}</source>
        <translation>Файл {file} пропал, а целой копии нет. {remedy}</translation>
    </message>
    <message>
        <source>Players and wins are read again from the saved games.</source>
        <translation>Игроки и победы будут заново прочитаны из сохранённых партий.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <translation>файл занят другой программой</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>Игроки сохранены, но резервную копию сейчас сделать не удаётся: {cause}.</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Заглавные</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>A controller has gone. Connect it again, or play on without it.</source>
        <translation>Геймпад отключился. Подключи его снова или играй без него.</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is nearly empty. Charge it, or take another.</source>
        <translation>Геймпад почти разрядился. Заряди его или возьми другой.</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Геймпады</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Вибрация</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Speed of the sticks</source>
        <translation>Скорость стиков</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>Поменять стики местами</translation>
    </message>
    <message>
        <source>Swap the buttons for Choose and Back</source>
        <translation>Поменять кнопки «Выбрать» и «Назад»</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Занять место</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name}: есть геймпад</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Нести</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Опустить</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Отпустить</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Поднять</translation>
    </message>
    <message>
        <source>That is for {name} to press.</source>
        <translation>Это нажимает {name}.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn.</source>
        <translation>Сейчас ходит {name}.</translation>
    </message>
    <message>
        <source>{name}, first try the two signs. Four quick buzzes mean yes.</source>
        <translation>{name}, сначала попробуй оба сигнала. Четыре коротких&#xa0;— это «да».</translation>
    </message>
    <message>
        <source>{name}, feel the answer. {question} Quick buzzes: yes. Slow ones: no.</source>
        <translation>{name}, почувствуй ответ. {question} Короткие&#xa0;— да, длинные&#xa0;— нет.</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Look instead</source>
        <translation>Посмотреть</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <translation>{name}: {news}</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>Геймпад подключён.</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no. Next comes the answer, while the others buzz to hide it.</source>
        <translation>Два длинных&#xa0;— это «нет». Дальше будет ответ, а остальные зажужжат для маскировки.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Reading the games</source>
        <translation>Читаем партии</translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation>Побед: {won} из {played}</translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Только люди</translation>
    </message>
    <message>
        <source>Wins by strongest opponent</source>
        <translation>Победы по уровню соперников</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} из {played}</translation>
    </message>
    <message>
        <source>{name} is to move</source>
        <translation>Ходит {name}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>No games yet. They will gather here as you play.</source>
        <translation>Партий пока нет. Играй, и они появятся здесь.</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Новее</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Старее</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete this game for good? It will leave the statistics too.</source>
        <translation>Удалить эту партию навсегда? Из статистики она тоже исчезнет.</translation>
    </message>
    <message>
        <source>The game could not be deleted: {cause}.</source>
        <translation>Не удалось удалить партию: {cause}.</translation>
    </message>
    <message>
        <source>Played alone</source>
        <translation>Игра в одиночку</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Наши партии</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Выбрать игру</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count.</source>
        <translation>Эта партия не засчитывается.</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} из {count}</translation>
    </message>
    <message>
        <source>This game can&apos;t be read.</source>
        <translation>Не удаётся прочитать эту партию.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Вчера</translation>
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
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Продолжить {game}</translation>
    </message>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>От {fewest} до {most} игроков</translation>
    </message>
    <message>
        <source>How far the leader has come</source>
        <translation>Как далеко ушёл лидер</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Читать вслух</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Кто победил?</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Семья</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>The village</source>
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
        <translation>Серебряный рудник</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <translation>Брокен</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Реши задачу</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>Следуй за стрелкой!</translation>
    </message>
    <message>
        <source>The puzzle waits for you. Your stars are saved.</source>
        <translation>Задача подождёт. Твои звёзды сохранены.</translation>
    </message>
    <message>
        <source>My turn</source>
        <translation>Мой черёд</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>В этот раз не вышло.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Solved! {stars}.</source>
        <translation>Решено! {stars}.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <translation>Решено: {count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>Игра с соперником: {name}</translation>
    </message>
    <message>
        <source>not open yet</source>
        <translation>пока закрыто</translation>
    </message>
    <message>
        <source>Solve a stop with an orange ring first.</source>
        <translation>Сначала реши задачу в оранжевом кольце.</translation>
    </message>
    <message>
        <source>A new face at {count}!</source>
        <translation>Новое лицо за {count}!</translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <translation>Победи соперника: {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>You get no stars if somebody else takes over.</source>
        <translation>Если играть будет кто-то другой, звёзд не будет.</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Задачи дня</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Сменить игрока</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>You get no stars if you take a move back.</source>
        <translation>Если вернуть ход, звёзд не будет.</translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>Новый аватар: {avatar}</translation>
    </message>
    <message>
        <source>Try it on</source>
        <translation>Примерить</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Без советов</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>Решение (стоит звезду)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Ещё совет</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>Совет (стоит звезду)</translation>
    </message>
    <message>
        <source>That&apos;s how it goes. Now you!</source>
        <translation>Вот как это делается. Теперь ты!</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <translation>
            <numerusform>Сегодня ещё %n</numerusform>
            <numerusform>Сегодня ещё %n</numerusform>
            <numerusform>Сегодня ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <translation>Всё решено!</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>Наклейки</translation>
    </message>
    <message>
        <source>Play the rival of the place before this one first.</source>
        <translation>Сначала сыграй с соперником из предыдущего места.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve earned it with %n stars.</source>
        <translation>
            <numerusform>Это награда за %n звезду.</numerusform>
            <numerusform>Это награда за %n звезды.</numerusform>
            <numerusform>Это награда за %n звёзд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Надеть</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>Тебе идёт!</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Понятно</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>All three solved! Here&apos;s your sticker.</source>
        <translation>Все три решены! Вот твоя наклейка.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Solve a day&apos;s three puzzles for a sticker.</source>
        <translation>Реши три задачи дня и получи наклейку.</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <translation>
            <numerusform>%n наклейка</numerusform>
            <numerusform>%n наклейки</numerusform>
            <numerusform>%n наклеек</numerusform>
        </translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>Шепчущие скалы</translation>
    </message>
    <message>
        <source>Take turns to place a magnet. You pick up any that clump. The first with none left wins.</source>
        <translation>Кладите магниты по очереди. Слипшиеся забираешь себе. Побеждает тот, у кого они кончатся.</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>Га-га! Я Герти. У нас петли забавной формы. Реши наши задачки и приходи играть со мной!</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>Не спеши, золотце! Без игры из деревни не уходят. Я и петлю особую связала.</translation>
    </message>
    <message>
        <source>Well, I never! Beaten in my own string!</source>
        <translation>Ну и ну! Обыграли в моей же петле!</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>Га-га! Шестьдесят лет тренировок, золотце.</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>Ступай, да не промочи ноги. И не верь огонькам на болоте!</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with a wrong witch, she counts for Wisp. Watch the die when the fog comes!</source>
        <translation>Приведи своих ведьм домой раньше. Взлетишь не с той&#xa0;— очко Огоньку. Когда ляжет туман, следи за кубиком!</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>Хи-хи! Я Огонёк, а это мой туман. Ведьм в нём не видно. Зато можно считать!</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>Вот и я! Потанцуем. Как только мой ход, ложится туман.</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>Ой! Мой туман тебе не помеха.</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>Хи-хи! Туман тебя запутал!</translation>
    </message>
    <message>
        <source>Follow my light, and this time I mean it. The forest is just ahead.</source>
        <translation>Иди на мой свет, на этот раз без обмана. Лес совсем рядом.</translation>
    </message>
    <message>
        <source>A right guess scores 5 points. A wrong guess, or passing Start, scores for Old Baraz. Every clue has a number.</source>
        <translation>Верная догадка даёт 5 очков. За ошибку и за Старт очки получает Старый Бараз. У каждой подсказки есть число.</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>Ты гость номер 412. Я Счетовод. Я научил наш котёл считать, так что у каждой подсказки есть число.</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who counts the witches first.</source>
        <translation>Я пересчитал твои звёзды, всё сходится. Посмотрим, кто раньше вычислит ведьм.</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>Я проверил трижды. Победа и правда твоя.</translation>
    </message>
    <message>
        <source>One for me, none for you. Count again!</source>
        <translation>Один&#xa0;— ноль в мою пользу. Пересчитай!</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>До рудника 2000 шагов. Держи покрепче всё железное!</translation>
    </message>
    <message>
        <source>The first with no magnets left wins. One of yours is a giant. Place it while there&apos;s room!</source>
        <translation>Побеждает тот, у кого кончатся магниты. Один из твоих&#xa0;— великан. Клади его, пока есть место!</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>Береги голову! Я Копуша. Я откопал тут магниты-великаны, и тянут они издалека.</translation>
    </message>
    <message>
        <source>A giant for you, and a giant for me. I wouldn&apos;t save it for last!</source>
        <translation>Великан тебе, великан мне. Я бы не оставлял его напоследок!</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>Засыпь меня щебнем! У тебя шахтёрские лапы.</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant.</source>
        <translation>Щёлк! Не поворачивайся к великану спиной.</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>Полезай наверх. На скалах говори тише. Там всегда кто-то слушает.</translation>
    </message>
    <message>
        <source>A right guess scores 5 points. Land on Start to ask in secret. If Hush asks and doesn&apos;t guess, that&apos;s a clue too.</source>
        <translation>Верная догадка даёт 5 очков. Попади на Старт, чтобы спросить по секрету. Если Тихоня спросил и молчит, это тоже подсказка.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>Тсс. Я Тихоня. У нас котёл спрашивают шёпотом. Но и шёпот кое-что выдаёт.</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>Поищем ведьм. Когда я шепчу, ответа тебе не слышно. Но смотри, что я сделаю потом.</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>МЕ-Е! Прости. Меня ещё никто не раскусывал.</translation>
    </message>
    <message>
        <source>Shh. I knew it three cards ago.</source>
        <translation>Тсс. Я знал это ещё три карты назад.</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>Один секрет открою даром. Вершина сразу за той скалой.</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember Walpurga&apos;s witches too, and move them past her cliff.</source>
        <translation>Приведи своих ведьм домой раньше. Запоминай и ведьм Вальпурги, чтобы провести их мимо её утёса.</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>Весь путь пешком? Я Вальпурга, королева танца. Здесь нужно не дать сопернику победить.</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>Один танец, дитя моё, и золотая метла твоя. Но сумеешь ли ты меня обыграть?</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>Впервые за триста лет проиграла! Что за ночь!</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>Славный танец, дитя моё. Приходи в любую ночь.</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>Все прилетели, а у тебя за плечами весь подъём и танец со мной. Золотая метла твоя!</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>Настала Вальпургиева ночь! Все ведьмы летят на большой танец на Брокен.</translation>
    </message>
    <message>
        <source>Everybody but you, {name}. Your broom has snapped. Then the owl has an idea.</source>
        <translation>Все, кроме тебя, {name}. Твоя метла сломалась. Но у совы есть идея.</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>Того, кто поднимется на вершину пешком, ждёт золотая метла. В путь!</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>И кто сегодня ведёт танец? {name} на золотой метле!</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>Хитрость: {idea}</translation>
    </message>
    <message>
        <source>First try, no hints</source>
        <translation>С первого раза, без советов</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>В этой партии совет стоит звезду.</translation>
    </message>
    <message>
        <source>More stars need a first try. You get a new one tomorrow!</source>
        <translation>Остальные звёзды&#xa0;— за первую попытку. Завтра будет новая!</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>За последней звездой приходи завтра!</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>At every table</source>
        <translation>Во всех играх</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <translation>Стрелки, Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>К следующему варианту</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Пробел, Enter</translation>
    </message>
    <message>
        <source>Choose, or skip an animation</source>
        <translation>Выбрать или пропустить анимацию</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <translation>Shift + стрелки</translation>
    </message>
    <message>
        <source>Go over every place on the board</source>
        <translation>Обойти все места на поле</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Carry the stone; with Shift, finely</source>
        <translation>Двигать камень; с Shift&#xa0;— точнее</translation>
    </message>
    <message>
        <source>Turn the stone</source>
        <translation>Повернуть камень</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Hold to lower the stone, let go to lay it down</source>
        <translation>Держи, чтобы опустить камень; отпусти, чтобы положить</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Lay the stone down at once</source>
        <translation>Сразу положить камень</translation>
    </message>
    <message>
        <source>Lift the stone again</source>
        <translation>Снова поднять камень</translation>
    </message>
    <message>
        <source>Take a stone of another size</source>
        <translation>Взять камень другого размера</translation>
    </message>
    <message>
        <source>Have a screen reader say where the stone is</source>
        <translation>Узнать у экранного диктора, где камень</translation>
    </message>
    <message>
        <source>Q or A, and E</source>
        <translation>Q или A, и E</translation>
    </message>
    <message>
        <source>Take the string, or the stone again</source>
        <translation>Взять петлю или снова камень</translation>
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
        <translation>Шаг назад или пауза</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>Потрогать игрушку на поле</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>Развернуть магнит</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Part {number} of {count}</source>
        <translation>Часть {number} из {count}</translation>
    </message>
    <message>
        <source>In a lesson, the seats stay as they are.</source>
        <translation>На уроке игроков менять нельзя.</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Выйти из урока</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Press Next when you are ready.</source>
        <translation>Когда захочешь, нажми «Дальше».</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Играть всерьёз</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message>
        <source>Not that one just now. Follow the arrow!</source>
        <translation>Пока не сюда. Смотри на стрелку!</translation>
    </message>
    <message>
        <source>The lesson waits for you. It is not saved if you leave it.</source>
        <translation>Урок подождёт. Если выйти, он не сохранится.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Научи меня</translation>
    </message>
    <message>
        <source>{game} is new to {names}.</source>
        <translation>Впервые в {game}: {names}.</translation>
    </message>
    <message>
        <source>{game} is new to {count} of you.</source>
        <translation>{count} из вас впервые в {game}.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <translation>Бот: наугад</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Бот: лёгкий</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation>Бот: средний</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <translation>Бот: сильный</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <translation>Бот: эксперт</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Наугад</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сильный</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This was too close to another magnet, and there was room elsewhere.</source>
        <translation>Слишком близко к другому магниту, а место ещё было.</translation>
    </message>
    <message>
        <source>This was just too close to another magnet.</source>
        <translation>Чуть-чуть ближе к другому магниту, чем можно.</translation>
    </message>
    <message>
        <source>There was room here, but only with the magnet rotated.</source>
        <translation>Место тут было, но магнит надо было повернуть.</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>Места хватало только для магнита поменьше.</translation>
    </message>
    <message>
        <source>The magnet came too close to another on its way.</source>
        <translation>По пути магнит прошёл слишком близко к другому.</translation>
    </message>
    <message>
        <source>This place is far enough from every other magnet.</source>
        <translation>Это место достаточно далеко от всех магнитов.</translation>
    </message>
    <message>
        <source>Few places were safe, and this is one of them.</source>
        <translation>Надёжных мест было мало, и это одно из них.</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Oops, too close! I have put the stones back. Try the middle of the ring.</source>
        <translation>Ой, слишком близко! Камни снова на местах. Попробуй в середине кольца.</translation>
    </message>
    <message>
        <source>Nearly! I have given you the stone back. Lay it inside the white ring.</source>
        <translation>Почти! Возвращаю тебе камень. Положи его в белое кольцо.</translation>
    </message>
    <message>
        <source>This time we want a clump of two. Lay your stone right on the one in the ring!</source>
        <translation>Сейчас нам нужно, чтобы два камня слиплись. Клади свой прямо на тот, что в кольце!</translation>
    </message>
    <message>
        <source>The ring lies {place}.</source>
        <translation>Кольцо лежит {place}.</translation>
    </message>
    <message>
        <source>Hoo-hoo! These stones are yours. Lay them all inside the string, and you win.</source>
        <translation>Ух-ух! Это твои камни. Выложи их все внутри шнура, и победа твоя.</translation>
    </message>
    <message>
        <source>Carry a stone to the white ring and click. Or steer with the arrow keys and press Enter.</source>
        <translation>Поднеси камень к белому кольцу и щёлкни. Или веди его стрелками и нажми Enter.</translation>
    </message>
    <message>
        <source>Well laid! Now it is Pink&apos;s turn.</source>
        <translation>Отлично! Теперь ходит Розовый.</translation>
    </message>
    <message>
        <source>The stones are magnets! Go to the ring, then hold the mouse button or Space down.</source>
        <translation>Камни&#xa0;— это магниты! Подведи камень к кольцу и держи кнопку мыши или пробел.</translation>
    </message>
    <message>
        <source>Gently! Go to the middle of the ring. Hold the button or Space down, and keep holding.</source>
        <translation>Осторожно! Веди в середину кольца. Нажми кнопку или пробел и не отпускай.</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>Уф! Ещё бы чуть-чуть…</translation>
    </message>
    <message>
        <source>What if you do come too close? Let us find out. Lay your stone right on Pink&apos;s!</source>
        <translation>А что, если поднести слишком близко? Проверим! Клади камень прямо на камень Розового.</translation>
    </message>
    <message>
        <source>Clack! Stones that clump go into your dish. Now you have more to get rid of.</source>
        <translation>Щёлк! Слипшиеся камни идут в твоё блюдце. Теперь выкладывать придётся больше.</translation>
    </message>
    <message>
        <source>Pink has only one stone left, and is in a hurry…</source>
        <translation>У Розового остался один камень, и он торопится…</translation>
    </message>
    <message>
        <source>Clack! Pink has to pick them up. This is your chance!</source>
        <translation>Щёлк! Розовый забирает их себе. Это твой шанс!</translation>
    </message>
    <message>
        <source>Just one stone to go!</source>
        <translation>Остался всего один камень!</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Твоя рука</translation>
    </message>
    <message>
        <source>The clump</source>
        <translation>Слипание</translation>
    </message>
    <message>
        <source>Your dish is empty. A real game has more stones, so it gets much tighter!</source>
        <translation>Твоё блюдце пусто. В настоящей игре камней больше, и места куда меньше!</translation>
    </message>
    <message>
        <source>Once more! Turn the red end to the left, and lay it in the middle of the ring.</source>
        <translation>Ещё раз! Поверни красный конец влево и положи камень в середину кольца.</translation>
    </message>
    <message>
        <source>See Pink&apos;s stone rattle? It warns you not to come any closer. Now let go.</source>
        <translation>Видишь, как дрожит камень Розового? Ближе нельзя. Теперь отпускай.</translation>
    </message>
    <message>
        <source>Every stone has a red end and a blue end. Red pulls blue, but blue pushes blue away!</source>
        <translation>У каждого камня есть красный и синий конец. Красный тянет синий, а синий отталкивает синий!</translation>
    </message>
    <message>
        <source>Not yet! First turn your stone, until its red end points left.</source>
        <translation>Рано! Сначала поверни камень красным концом влево.</translation>
    </message>
    <message>
        <source>Now blue faces blue. Lay it in the middle of the ring, and push Pink&apos;s stone aside!</source>
        <translation>Теперь синий смотрит на синий. Положи камень в середину кольца и оттолкни камень Розового!</translation>
    </message>
    <message>
        <source>The rattle</source>
        <translation>Дрожь</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Красный и синий</translation>
    </message>
    <message>
        <source>The push</source>
        <translation>Толчок</translation>
    </message>
    <message>
        <source>There is lots of room in the white ring. Lay your stone there.</source>
        <translation>В белом кольце много места. Положи камень туда.</translation>
    </message>
    <message>
        <source>Carry a stone to the white ring with the stick, and let go.</source>
        <translation>Отнеси камень стиком к белому кольцу и отпусти.</translation>
    </message>
    <message>
        <source>The stones are magnets! Go to the ring, then squeeze the trigger, and feel them pull.</source>
        <translation>Камни&#xa0;— это магниты! Иди к кольцу, нажми курок и почувствуй, как они тянут.</translation>
    </message>
    <message>
        <source>Gently! Go to the middle of the ring, and keep the trigger down.</source>
        <translation>Осторожно! Иди в середину кольца и держи курок нажатым.</translation>
    </message>
    <message>
        <source>Make your magnet&apos;s red end point left. Press Flip, right click or press F.</source>
        <translation>Направь красный конец магнита влево. Нажми «Развернуть», правую кнопку или F.</translation>
    </message>
    <message>
        <source>Flip your magnet, so that its red end points left.</source>
        <translation>Разверни магнит красным концом влево.</translation>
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
    <name>Magnets</name>
    <message>
        <source>Magnetic Chess</source>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Lay down your stones. Hold your breath.</source>
        <translation>Выкладывай камни. Затаи дыхание.</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>Может, сюда?</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>Похоже, здесь просторнее всего.</translation>
    </message>
    <message>
        <source>Turned like this, a stone should disturb its neighbours least here.</source>
        <translation>Если повернуть камень так, здесь он меньше всего потревожит соседей.</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <translation>Самое большое слипание</translation>
    </message>
    <message>
        <source>{name} ran out of time and lost the turn.</source>
        <translation>{name} не успевает и теряет ход.</translation>
    </message>
    <message>
        <source>The stone must lie wholly inside the string.</source>
        <translation>Камень должен целиком лежать внутри шнура.</translation>
    </message>
    <message>
        <source>You have no stone of that size.</source>
        <translation>У тебя нет камня такого размера.</translation>
    </message>
    <message>
        <source>Nobody may pass in a game with no turn limit.</source>
        <translation>Если время на ход не ограничено, пропускать ход нельзя.</translation>
    </message>
    <message>
        <source>Time cannot run out in a game with no clock.</source>
        <translation>В игре без часов время выйти не может.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists stones that cannot be on the table.</source>
        <translation>В &quot;rest&quot; указаны камни, которых не может быть на столе.</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a stone that is not wholly inside the string.</source>
        <translation>В &quot;rest&quot; указан камень, который не лежит целиком внутри шнура.</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the stones that were on the table.</source>
        <translation>&quot;nudged&quot; и &quot;caught&quot; должны описывать камни, которые были на столе.</translation>
    </message>
    <message>
        <source>A solo game has exactly one seat.</source>
        <translation>В одиночной игре ровно один игрок.</translation>
    </message>
    <message>
        <source>A fair finish is for three players or more.</source>
        <translation>Для честного финиша нужно не меньше трёх игроков.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a stone.</source>
        <translation>В &quot;handicap&quot; нужно число для каждого игрока, и у всех должен остаться хотя бы один камень.</translation>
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
        <source>{seconds} s</source>
        <translation>{seconds} с</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Время на ход</translation>
    </message>
    <message>
        <source>The round is played out, and players who are level play on.</source>
        <translation>Круг доигрывают до конца, а при ничьей лидеры играют дальше.</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <translation>Честный финиш</translation>
    </message>
    <message>
        <source>With so many players, the plain race favours those who start.</source>
        <translation>Когда игроков так много, в обычной гонке легче тем, кто ходит раньше.</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>Честный финиш (советуем)</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Овал</translation>
    </message>
    <message>
        <source>With a waist</source>
        <translation>С талией</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Короткая</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Длинная</translation>
    </message>
    <message>
        <source>Shape of the string</source>
        <translation>Форма петли</translation>
    </message>
    <message>
        <source>Length of the string</source>
        <translation>Длина петли</translation>
    </message>
    <message>
        <source>Mixed stones: small, standard and large</source>
        <translation>Разные камни: малые, обычные и большие</translation>
    </message>
    <message>
        <source>Field lens (a learning aid)</source>
        <translation>Магнитная лупа (для обучения)</translation>
    </message>
    <message numerus="yes">
        <source>%n stones fewer</source>
        <translation>
            <numerusform>На %n камень меньше</numerusform>
            <numerusform>На %n камня меньше</numerusform>
            <numerusform>На %n камней меньше</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Get rid of your stones</source>
        <translation>Избавься от камней</translation>
    </message>
    <message>
        <source>Mind the clump</source>
        <translation>Не дай им слипнуться</translation>
    </message>
    <message>
        <source>North and south</source>
        <translation>Север и юг</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>Игра на время</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Домашние правила</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>Уточнения этого издания</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Слишком долго!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Level! One more stone each.</source>
        <translation>Ничья! Ещё по камню.</translation>
    </message>
    <message numerus="yes">
        <source>%n stones laid</source>
        <translation>
            <numerusform>Выложен %n камень</numerusform>
            <numerusform>Выложено %n камня</numerusform>
            <numerusform>Выложено %n камней</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <translation>Твой рекорд: {count}</translation>
    </message>
    <message>
        <source>A new best: {count}!</source>
        <translation>Новый рекорд: {count}!</translation>
    </message>
    <message>
        <source>You laid {count}. Your best is {best}.</source>
        <translation>Выложено: {count}. Твой рекорд: {best}.</translation>
    </message>
    <message numerus="yes">
        <source>%n stones left</source>
        <translation>
            <numerusform>%n камень</numerusform>
            <numerusform>%n камня</numerusform>
            <numerusform>%n камней</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of the play-off</source>
        <translation>Вне финала</translation>
    </message>
    <message>
        <source>{name} lowers a stone…</source>
        <translation>{name} опускает камень…</translation>
    </message>
    <message>
        <source>Back to the stone</source>
        <translation>Назад к камню</translation>
    </message>
    <message>
        <source>Let go to lay it down. Right click or Esc lifts it again.</source>
        <translation>Отпусти, чтобы положить. Правая кнопка или Esc&#xa0;— поднять.</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>Затаи дыхание…</translation>
    </message>
    <message>
        <source>{name} came too close.</source>
        <translation>{name} подносит камень слишком близко.</translation>
    </message>
    <message>
        <source>{name} lays a stone {place}.</source>
        <translation>{name} кладёт камень {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n stones.</source>
        <translation>
            <numerusform>{name} забирает %n камень.</numerusform>
            <numerusform>{name} забирает %n камня.</numerusform>
            <numerusform>{name} забирает %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} took too long.</source>
        <translation>{name} думает слишком долго.</translation>
    </message>
    <message>
        <source>{names} are level, and play on with one more stone each.</source>
        <translation>{names} идут вровень и получают ещё по камню.</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>в центре</translation>
    </message>
    <message>
        <source>{distance} mm from the middle, toward {hour} o&apos;clock</source>
        <translation>в {distance} мм от центра, в сторону {hour} на циферблате</translation>
    </message>
    <message>
        <source>{stone} {place}, with its north at {hour} o&apos;clock.</source>
        <translation>{stone} {place}; север смотрит на {hour}.</translation>
    </message>
    <message>
        <source>The nearest stone is {distance} mm away, toward {hour} o&apos;clock.</source>
        <translation>Ближайший камень&#xa0;— в {distance} мм, в сторону {hour} на циферблате.</translation>
    </message>
    <message>
        <source>Standard stone</source>
        <translation>Обычный камень</translation>
    </message>
    <message>
        <source>Small stone</source>
        <translation>Малый камень</translation>
    </message>
    <message>
        <source>Large stone</source>
        <translation>Большой камень</translation>
    </message>
    <message>
        <source>The string has no room for a stone. Make &quot;string_mm&quot; larger.</source>
        <translation>Внутри шнура не помещается ни один камень. Увеличь &quot;string_mm&quot;.</translation>
    </message>
    <message>
        <source>Stones laid: {count}. Only a game without help can set a best.</source>
        <translation>Положено камней: {count}. Рекорд засчитывается только без помощи.</translation>
    </message>
    <message>
        <source>Stones laid: {count}.</source>
        <translation>Положено камней: {count}.</translation>
    </message>
    <message>
        <source>{name}, move the hand to begin your turn.</source>
        <translation>{name}, подвигай рукой, чтобы начать ход.</translation>
    </message>
    <message>
        <source>First carry the stone inside the string, by mouse or with the arrow keys.</source>
        <translation>Сначала перенеси камень внутрь шнура: мышью или стрелками.</translation>
    </message>
    <message>
        <source>The first with no stones left wins.</source>
        <translation>Выложи все камни раньше других.</translation>
    </message>
    <message>
        <source>Fewer stones, in a smaller loop.</source>
        <translation>Меньше камней, и петля меньше.</translation>
    </message>
    <message>
        <source>Hold the fewest stones at the bell.</source>
        <translation>К звонку оставь меньше всех камней.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>В одиночку</translation>
    </message>
    <message>
        <source>Lay all you can before the first clump.</source>
        <translation>Клади, пока камни не слипнутся.</translation>
    </message>
    <message>
        <source>The bell rings after</source>
        <translation>Звонок через</translation>
    </message>
    <message>
        <source>Narrow places leave less room.</source>
        <translation>В узких местах теснее.</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>С длинной петлёй легче.</translation>
    </message>
    <message>
        <source>Drag it outward to make room for your stone.</source>
        <translation>Оттяни его, чтобы освободить место.</translation>
    </message>
    <message>
        <source>The pull of the stones shows on the table.</source>
        <translation>Притяжение видно на столе.</translation>
    </message>
    <message>
        <source>You laid {count}. Can you lay more?</source>
        <translation>Выложено: {count}. Сможешь больше?</translation>
    </message>
    <message>
        <source>Turn your stone like this. It leaves the others the least room.</source>
        <translation>Поверни камень вот так. Другим останется меньше всего места.</translation>
    </message>
    <message>
        <source>Turn your stone like this. It leaves room for your next ones.</source>
        <translation>Поверни камень вот так. Останется место для следующих.</translation>
    </message>
    <message>
        <source>Turn your last stone like this. The others pull least here.</source>
        <translation>Поверни последний камень вот так. Здесь остальные тянут слабее всего.</translation>
    </message>
    <message>
        <source>It is tight, so turn your stone just like this, and hold your breath!</source>
        <translation>Тут тесно: поверни камень именно так и затаи дыхание!</translation>
    </message>
    <message>
        <source>There is no room left. Here you should pick up the fewest stones.</source>
        <translation>Места больше нет. Здесь, похоже, придётся забрать меньше всего камней.</translation>
    </message>
    <message>
        <source>The string may not be pulled in this game.</source>
        <translation>В этой игре петлю тянуть нельзя.</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>Петля должна сохранять длину, лежать на столе и не перекрещиваться.</translation>
    </message>
    <message>
        <source>The string may not be pulled over a stone.</source>
        <translation>Петлю нельзя тянуть через камень.</translation>
    </message>
    <message>
        <source>A long game is for three players or more.</source>
        <translation>Долгая игра рассчитана на троих и больше.</translation>
    </message>
    <message>
        <source>Play-off!</source>
        <translation>Переигровка!</translation>
    </message>
    <message>
        <source>In the play-off</source>
        <translation>В переигровке</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>Тянуть петлю</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape. You have one pull.</source>
        <translation>{name}, придай петле новую форму. Потянуть можно один раз.</translation>
    </message>
    <message>
        <source>The magnetic stones are shared out equally. In your turn, lay one wholly inside the string. The first player to end a turn with none left wins the race.</source>
        <translation>Магнитные камни делят поровну. В свой ход положи один целиком внутрь петли. Гонку выигрывает тот, кто первым закончит ход без камней.</translation>
    </message>
    <message>
        <source>Stones that come too near each other leap together, and a clump drags in more. You pick up every stone that clumps in your turn. A stone rattles when it is about to move.</source>
        <translation>Слишком близкие камни прыгают друг к другу, а слипшиеся притягивают новые. Ты забираешь все, что слиплись в твой ход. Перед тем как сдвинуться, камень дрожит.</translation>
    </message>
    <message>
        <source>Red is a stone&apos;s north, and blue its south. Red and blue pull from furthest away. Side by side, stones can lie closer, and ends of one colour push apart.</source>
        <translation>Красный конец камня&#xa0;— север, синий&#xa0;— юг. Красный и синий притягиваются с самого большого расстояния. Бок о бок камни могут лежать ближе, а одноцветные концы отталкиваются.</translation>
    </message>
    <message>
        <source>• Stones left over after sharing stay in the box.
• You also pick up any stone that is no longer wholly inside the string.
• If stones clump or leave the string while yours is still in your hand, your turn ends.</source>
        <translation>• Лишние при дележе камни остаются в коробке.
• Ты забираешь и любой камень, который уже не целиком внутри петли.
• Если камни слиплись или вышли за петлю, пока твой ещё в руке, ход окончен.</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n stones, in a string of {width} mm.</source>
        <translation>
            <numerusform>У каждого вначале %n камень, петля {width} мм.</numerusform>
            <numerusform>У каждого вначале %n камня, петля {width} мм.</numerusform>
            <numerusform>У каждого вначале %n камней, петля {width} мм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whoever takes over {seconds} s loses the turn, and picks up the newest stone.</source>
        <translation>Кто думает дольше {seconds} с, теряет ход и забирает последний камень.</translation>
    </message>
    <message>
        <source>A player with a head start has fewer.</source>
        <translation>У игрока с форой их меньше.</translation>
    </message>
    <message>
        <source>Before you lay your stone you may pull the string once, never over a stone.</source>
        <translation>Перед тем как положить камень, можно один раз потянуть петлю, но не через камень.</translation>
    </message>
    <message>
        <source>Large stones pull from farther away.</source>
        <translation>Большие камни притягивают издалека.</translation>
    </message>
    <message>
        <source>In a timed game one clock runs for the whole table. When it rings, the fewest stones in hand wins, and equal counts share the win. An empty hand still wins at once, and a stone let go before the bell counts.</source>
        <translation>В игре на время часы идут одни на всех. По звонку побеждает тот, у кого меньше камней, при равенстве победа общая. Пустая рука всё так же побеждает сразу, а камень, отпущенный до звонка, засчитывается.</translation>
    </message>
    <message>
        <source>Set-up offers other strings, mixed stones, a lens that shows the field, and a long game for three or more. That has a fair finish: the round is played out, and players who are level get one more stone each until one is ahead.</source>
        <translation>Перед игрой можно выбрать другие петли, разные камни, линзу, показывающую поле, и долгую игру для троих и больше. У неё честный финиш: круг доигрывают, а идущие вровень получают ещё по камню, пока один не выйдет вперёд.</translation>
    </message>
    <message>
        <source>Long game</source>
        <translation>Долгая игра</translation>
    </message>
    <message>
        <source>More stones, and fair to every seat.</source>
        <translation>Больше камней, и честно для всех.</translation>
    </message>
    <message>
        <source>With so much time for a turn, a win over a computer is not counted.</source>
        <translation>Когда на ход столько времени, победа над компьютером не засчитывается.</translation>
    </message>
    <message>
        <source>The string may be pulled once in a turn</source>
        <translation>Раз за ход можно потянуть петлю</translation>
    </message>
    <message>
        <source>{name} pulls the string into a new shape.</source>
        <translation>{name} придаёт петле новую форму.</translation>
    </message>
    <message>
        <source>Get rid of your stones. Those that clump come back to you!</source>
        <translation>Избавься от своих камней. Слипшиеся вернутся к тебе!</translation>
    </message>
    <message>
        <source>A stone that rattles is about to move.</source>
        <translation>Дрожащий камень вот-вот сдвинется.</translation>
    </message>
    <message>
        <source>Feel the pull. Let go here, or lift it and try another place.</source>
        <translation>Чувствуешь, как тянет? Отпусти здесь или подними и поищи другое место.</translation>
    </message>
    <message>
        <source>First carry the stone inside the string, with the stick.</source>
        <translation>Сначала занеси камень стиком внутрь шнура.</translation>
    </message>
    <message>
        <source>Red pulls blue, and like colours push.</source>
        <translation>Красный тянет синий, а одинаковые цвета отталкиваются.</translation>
    </message>
    <message>
        <source>Let go to lay it down. Escape lifts it again.</source>
        <translation>Отпусти, чтобы положить. Escape снова поднимет камень.</translation>
    </message>
    <message>
        <source>{name} lays a stone.</source>
        <translation>{name} кладёт камень.</translation>
    </message>
    <message>
        <source>{name}, move a magnet in with the stick.</source>
        <translation>{name}, занеси магнит в петлю стиком.</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>Последний круг! {name}, положи магнит.</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}, положи магнит.</translation>
    </message>
    <message>
        <source>A hint shows a good place for your magnet.</source>
        <translation>Совет покажет хорошее место для твоего магнита.</translation>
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
        <source>You have %n seconds for a turn.</source>
        <translation>
            <numerusform>У тебя %n секунда на ход.</numerusform>
            <numerusform>У тебя %n секунды на ход.</numerusform>
            <numerusform>У тебя %n секунд на ход.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move, or after %n seconds.</source>
        <translation>
            <numerusform>Часы пойдут, когда ты начнёшь ход, или через %n секунду.</numerusform>
            <numerusform>Часы пойдут, когда ты начнёшь ход, или через %n секунды.</numerusform>
            <numerusform>Часы пойдут, когда ты начнёшь ход, или через %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>Щёлк! Магнит попал на другой магнит.</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>Слишком близко! Магнит подпрыгнул.</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>Магнит вытолкнули за петлю.</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>Щёлк! Магниты слиплись.</translation>
    </message>
    <message>
        <source>The first magnet to move was {place}.</source>
        <translation>Первым сдвинулся магнит, который лежал {place}.</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string. Hold to lower it slowly.</source>
        <translation>{name}, положи магнит в петлю. Удерживай, чтобы опускать медленно.</translation>
    </message>
    <message>
        <source>Carry your magnet in low, between the others. No arrows or glow warn you.</source>
        <translation>Неси магнит низко, между другими. Ни стрелок, ни свечения не будет.</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Твёрдая рука</translation>
    </message>
    <message>
        <source>Steady hand allows no warnings, so it can&apos;t have the field lens.</source>
        <translation>В «Твёрдой руке» нет предупреждений, поэтому магнитная лупа недоступна.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Развернуть</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>На волоске! Отличный ход, {name}.</translation>
    </message>
    <message>
        <source>{name} set that trap!</source>
        <translation>{name} ловит соперника в ловушку!</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}, принеси магнит из своего блюдца.</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>Возьми свой магнит здесь.</translation>
    </message>
    <message>
        <source>Press to lower your magnet, and let go to place it. To lift it, right click or slide out of the string. Flip swaps its ends. The wheel or two fingers rotate it, and Shift makes every motion finer. A lowered magnet can push its neighbours aside.

Keys: the arrows move, F flips, Q (or A) and E rotate, Space lowers, Enter places and Esc lifts. S takes another size, C takes the string, and W tells a screen reader where you are.</source>
        <translation>Нажми, чтобы опустить магнит, и отпусти, чтобы положить. Поднять его можно правой кнопкой или выйдя за петлю. «Развернуть» меняет его концы местами. Колёсико или два пальца поворачивают его, а Shift делает движения точнее. Опущенный магнит может оттолкнуть соседей.

Клавиши: стрелки двигают, F разворачивает, Q (или A) и E поворачивают, пробел опускает, Enter кладёт, Esc поднимает. S берёт другой размер, C берёт петлю, а W сообщает экранному диктору, где ты.</translation>
    </message>
    <message>
        <source>With Steady hand, the way in matters too.</source>
        <translation>В «Твёрдой руке» важен и путь.</translation>
    </message>
    <message>
        <source>Flip your magnet with a right click or F. Rotate it with the wheel, or Q and E.</source>
        <translation>Разверни магнит правой кнопкой или клавишей F. Поворачивай его колёсиком или клавишами Q и E.</translation>
    </message>
    <message>
        <source>Swap your magnet outside the string.</source>
        <translation>Меняй магнит за пределами петли.</translation>
    </message>
    <message>
        <source>This place leaves room for the other magnets.</source>
        <translation>Так останется место для других магнитов.</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>Здесь есть место!</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>Тут тесно. Не спеши!</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. It leaves room for the rest.</source>
        <translation>Поверни магнит вот так. Останется место для остальных.</translation>
    </message>
    <message>
        <source>No place looks safe. This one should lose the fewest magnets.</source>
        <translation>Безопасных мест не видно. Здесь потери должны быть меньше всего.</translation>
    </message>
    <message>
        <source>{name} made a clump, but the lucky clover helped.</source>
        <translation>{name}: магниты слиплись, но помог счастливый клевер.</translation>
    </message>
    <message>
        <source>{name} fitted a magnet in.</source>
        <translation>{name} укладывает магнит.</translation>
    </message>
    <message>
        <source>{name} fitted the very last magnet in.</source>
        <translation>{name} укладывает самый последний магнит.</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot; должен оставлять малышу не меньше трёх магнитов.</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; cannot be used with &quot;solo&quot;.</source>
        <translation>Параметр &quot;little_ones&quot; нельзя использовать вместе с &quot;solo&quot;.</translation>
    </message>
    <message>
        <source>to go</source>
        <translation>осталось</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Следуй за стрелкой.</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}, положи самый последний магнит!</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>Последняя свеча! {name}, положи магнит.</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}, перенеси магнит из кучки в петлю.</translation>
    </message>
    <message>
        <source>Magnets that clump or leave the string go back to the pile. That puts out one candle, however many there are. Start at the edge, and leave room for the rest. Talk it over!</source>
        <translation>Магниты, которые слиплись или вышли за петлю, возвращаются в кучку. Сколько бы их ни было, гаснет одна свеча. Начинайте с края и оставляйте место для остальных. Советуйтесь!</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own. Take turns to place a magnet from the pile. Fit them all inside the string, and you all win. Each clump puts out a candle, and the third ends the game.</source>
        <translation>Так играют только в этом издании. По очереди кладите по магниту из кучки. Если все уместятся в петле, вы победили. Каждый раз, когда магниты слипаются, гаснет свеча. Третья заканчивает игру.</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>Уместить все</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. After a clump they pick up nothing, and the magnets go in the box. With only one or two magnets left, they pick up one. In a long game they always pick up one.</source>
        <translation>У малыша есть счастливый клевер. Если магниты слиплись, он ничего не забирает: они уходят в коробку. Когда у него остался один магнит или два, он забирает один. В долгой игре он всегда забирает один.</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>Малыш</translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>В кучке %n магнит.</numerusform>
            <numerusform>В кучке %n магнита.</numerusform>
            <numerusform>В кучке %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit every magnet in, together.</source>
        <translation>Вместе уместите все магниты.</translation>
    </message>
    <message>
        <source>For {names}: a lucky clover helps after a clump.</source>
        <translation>{names}: если магниты слипнутся, поможет счастливый клевер.</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets still to fit</source>
        <translation>
            <numerusform>Осталось уложить %n магнит</numerusform>
            <numerusform>Осталось уложить %n магнита</numerusform>
            <numerusform>Осталось уложить %n магнитов</numerusform>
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
        <source>Magnets in the string: {count} of {goal}</source>
        <translation>Магнитов в петле: {count} из {goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Все уместились!</translation>
    </message>
    <message numerus="yes">
        <source>At your best, you had only %n magnets to go.</source>
        <translation>
            <numerusform>В лучший момент оставался всего %n магнит.</numerusform>
            <numerusform>В лучший момент оставалось всего %n магнита.</numerusform>
            <numerusform>В лучший момент оставалось всего %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Почти!</translation>
    </message>
    <message numerus="yes">
        <source>At your best, you fitted %n magnets of {goal}.</source>
        <translation>
            <numerusform>В лучший момент вы уместили %n магнит из {goal}.</numerusform>
            <numerusform>В лучший момент вы уместили %n магнита из {goal}.</numerusform>
            <numerusform>В лучший момент вы уместили %n магнитов из {goal}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Хорошая попытка!</translation>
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
        <translation>Счастливый клевер! {name} ничего не забирает.</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one.</source>
        <translation>Счастливый клевер! {name} забирает только один.</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>Уместите всю кучку в петле. Если магниты слипнутся, погаснет свеча.</translation>
    </message>
    <message>
        <source>Start at the edge, and leave room for the rest.</source>
        <translation>Начинайте с края и оставляйте место для остальных.</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a wide string.</source>
        <translation>
            <numerusform>Уместите %n магнит в широкой петле.</numerusform>
            <numerusform>Уместите %n магнита в широкой петле.</numerusform>
            <numerusform>Уместите %n магнитов в широкой петле.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a smaller string.</source>
        <translation>
            <numerusform>Уместите %n магнит в петле поменьше.</numerusform>
            <numerusform>Уместите %n магнита в петле поменьше.</numerusform>
            <numerusform>Уместите %n магнитов в петле поменьше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets in a tight string.</source>
        <translation>
            <numerusform>Уместите %n магнит в тесной петле.</numerusform>
            <numerusform>Уместите %n магнита в тесной петле.</numerusform>
            <numerusform>Уместите %n магнитов в тесной петле.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A candle went out, and %n magnets went back.</source>
        <translation>
            <numerusform>Свеча гаснет, и возвращается %n магнит.</numerusform>
            <numerusform>Свеча гаснет, и возвращаются %n магнита.</numerusform>
            <numerusform>Свеча гаснет, и возвращаются %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit the whole pile in! {name}, start near the string.</source>
        <translation>Нужно уместить все! {name}, начни у края петли.</translation>
    </message>
    <message>
        <source>A clump puts out a candle. {name}, place a magnet.</source>
        <translation>Слипнутся — погаснет свеча. {name}, положи магнит.</translation>
    </message>
    <message>
        <source>Everybody has one giant, which pulls from much further away.</source>
        <translation>У каждого есть великан, который тянет издалека.</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <translation>Магнит-великан</translation>
    </message>
    <message>
        <source>Take a small one</source>
        <translation>Взять обычный</translation>
    </message>
    <message>
        <source>Take the giant</source>
        <translation>Взять великана</translation>
    </message>
    <message>
        <source>{name} placed a magnet safely.</source>
        <translation>{name} удачно кладёт магнит.</translation>
    </message>
    <message>
        <source>{name} placed the last magnet safely.</source>
        <translation>{name} удачно кладёт последний магнит.</translation>
    </message>
    <message>
        <source>{name} had to pick a magnet back up.</source>
        <translation>{name} забирает магнит обратно.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had to pick up %n magnets.</source>
        <translation>
            <numerusform>{name} забирает %n магнит.</numerusform>
            <numerusform>{name} забирает %n магнита.</numerusform>
            <numerusform>{name} забирает %n магнитов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out on {name}&apos;s turn.</source>
        <translation>{name}: время хода вышло.</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>Линии показывают, как тянут магниты.</translation>
    </message>
    <message>
        <source>In the purple, your magnet would move another.</source>
        <translation>В фиолетовом твой магнит сдвинет другой.</translation>
    </message>
    <message>
        <source>Place your giant in the white circle.</source>
        <translation>Положи великана в белый круг.</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>Положи магнит в белый круг.</translation>
    </message>
    <message>
        <source>Point its red end as shown.</source>
        <translation>Поверни красный конец, как показано.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Новая партия</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>&amp;Совет</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <translation>&amp;Вечер игр</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Главная</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Полный экран</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <translation>&amp;Правила этой игры</translation>
    </message>
    <message>
        <source>Rules of {game}</source>
        <translation>Правила {game}</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <translation>Урок {game}</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Клавиатура</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <translation>Открыть &amp;журнал</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <translation>&amp;О Magic Dance</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <translation>Наши па&amp;ртии</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <translation>Пока&amp;зать ход ещё раз</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <translation>П&amp;уть на Брокен</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <translation>Повторить вс&amp;лух</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <translation>Назвать с&amp;чёт</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <translation>Задачи &amp;дня</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <translation>Се&amp;мья</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <translation>Верну&amp;ть ход</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Begin the night</source>
        <translation>Начать вечер</translation>
    </message>
    <message>
        <source>Each game gives you a point for every player you beat, and {bonus} more for the win.</source>
        <translation>В каждой партии ты получаешь по очку за каждого, кого обгонишь, и ещё {bonus} за победу.</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>Во что играем?</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Вечер игр</translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>Убрать партию {number}, {game}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Играть в {game}</translation>
    </message>
    <message>
        <source>Another night</source>
        <translation>Новый вечер</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>Дальше партия {number} из {count}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name}&#xa0;— чемпион!</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names}&#xa0;— чемпионы!</translation>
    </message>
    <message>
        <source>To the standings</source>
        <translation>К таблице</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <translation>Добавить {game}: {way}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <translation>Сегодня: около {length}</translation>
    </message>
    <message>
        <source>A night has room for {count} games.</source>
        <translation>Партий за вечер: не больше {count}.</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Партия {number} из {count}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>Добавить игру</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <translation>Добавить {game}</translation>
    </message>
    <message>
        <source>To the finale</source>
        <translation>К финалу</translation>
    </message>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>Привет, {name},
наш чемпион!</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <translation>Привет,
чемпионы!</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <translation>Время призов!</translation>
    </message>
    <message>
        <source>Last game night won by {names}</source>
        <translation>Победа на прошлом вечере игр: {names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>Наши вечера игр</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Альбом</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>Доиграйте вечер игр, и он появится здесь.</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>А чемпион…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <translation>Следующий приз</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>Приз найдётся для каждого.</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>Приз получает {name}!</translation>
    </message>
    <message>
        <source>Place {number}</source>
        <translation>Место {number}</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Какая игра?</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>Вы все чемпионы!</translation>
    </message>
    <message>
        <source>Won together!</source>
        <translation>Общая победа!</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Закончить</translation>
    </message>
    <message>
        <source>The points are a secret until the finale!</source>
        <translation>Очки&#xa0;— секрет до самого финала!</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>Играйте командой! Все получат поровну очков.</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>За победу в этой игре&#xa0;— ещё %n очко.</numerusform>
            <numerusform>За победу в этой игре&#xa0;— ещё %n очка.</numerusform>
            <numerusform>За победу в этой игре&#xa0;— ещё %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name} ещё может выиграть вечер!</translation>
    </message>
    <message>
        <source>{name} can still share the crown!</source>
        <translation>{name} ещё может разделить корону!</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>Изменить игру {number}, {game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Сыграть сейчас</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>Эта игра сохранится. Её можно доиграть в другой день.</translation>
    </message>
    <message>
        <source>No game is over yet. End the night with no champion?</source>
        <translation>Ни одна игра не доиграна. Закончить вечер без чемпиона?</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Лучший рывок</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>Подъём на %n место.</numerusform>
            <numerusform>Подъём на %n места.</numerusform>
            <numerusform>Подъём на %n мест.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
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
        <translation>Яркий финиш</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>Победа в последней игре.</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Быстрый старт</translation>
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
        <translation>Совсем близко</translation>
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
        <translation>Дуэт</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>Игра плечом к плечу в паре.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Нежданный гость</translation>
    </message>
    <message>
        <source>Came later and joined right in.</source>
        <translation>С порога&#xa0;— сразу в игру.</translation>
    </message>
    <message>
        <source>Team player</source>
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
        <translation>Только {name}</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>Таких, как ты, больше нет.</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <translation>{game}: {deed}</translation>
    </message>
    <message>
        <source>Newcomers start level with the last. Nobody loses points by leaving.</source>
        <translation>Новички начинают наравне с последним. Кто уходит, сохраняет свои очки.</translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>Идут ноздря в ноздрю!</translation>
    </message>
    <message>
        <source>Finish the night now, and see who won?</source>
        <translation>Закончить вечер сейчас и узнать, кто победил?</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Not played yet</source>
        <translation>Ещё не играли</translation>
    </message>
    <message>
        <source>Pick a face, and this shelf will fill with your badges.</source>
        <translation>Выбери лицо, и на этой полке появятся твои значки.</translation>
    </message>
    <message>
        <source>Pick a face</source>
        <translation>Выбрать лицо</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Слить…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Убрать…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Слить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Help in every game</source>
        <translation>Помощь в каждой игре</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <translation>Это я!</translation>
    </message>
    <message>
        <source>Somebody is called {name} already. Choose another name.</source>
        <translation>Имя {name} уже занято. Выбери другое.</translation>
    </message>
    <message>
        <source>Help with memory</source>
        <translation>Помощь памяти</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>On your turn, you can ask for a good move.</source>
        <translation>В свой ход можно попросить совет.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>Изменить: {name}</translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever sits down first gets it.</source>
        <translation>Этот цвет любит и {name}. Он у того, кто сядет первым.</translation>
    </message>
    <message>
        <source>A few private looks at your witches, and the cauldron&apos;s answers stay in sight.</source>
        <translation>Несколько тайных взглядов на своих ведьм, а ответы котла остаются на виду.</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <translation>Вернуть…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes} (теперь это {stays})</translation>
    </message>
    <message>
        <source>Who plays instead of {name}?</source>
        <translation>Кто заменит игрока {name}?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>{name} keeps all games and stars. For somebody else, add a new player.</source>
        <translation>{name} сохранит все партии и звёзды. Для другого человека добавь нового игрока.</translation>
    </message>
    <message>
        <source>{problem} You can play on. The app keeps trying.</source>
        <translation>{problem} Можно играть дальше. Приложение будет пробовать снова.</translation>
    </message>
    <message>
        <source>People who have played together can&apos;t be merged.</source>
        <translation>Нельзя слить тех, кто играл вместе.</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars of {goes}. You can undo this later.</source>
        <translation>{stays} получит все партии и звёзды игрока {goes}. Потом это можно отменить.</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>Убрать игрока {name}? Потом игрока можно вернуть со всеми партиями и звёздами.</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>Вернуть: {name}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Что ты хочешь сделать?</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>Кто тот же человек, что и {name}?</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be one person.</source>
        <translation>{one} и {other} играли вместе, значит, это разные люди.</translation>
    </message>
    <message>
        <source>Who is coming back?</source>
        <translation>Кто возвращается?</translation>
    </message>
    <message>
        <source>We have another {name} now, so this is {new_name}.</source>
        <translation>Имя {name} уже занято, поэтому теперь это {new_name}.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Семья</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Whose badges shall we look at?</source>
        <translation>Чьи значки посмотрим?</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Введи своё имя</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Как тебя зовут?</translation>
    </message>
    <message>
        <source>Boosts</source>
        <translation>Поддержка</translation>
    </message>
    <message>
        <source>Or just pick a picture, and be called {name}.</source>
        <translation>Или просто выбери картинку, и твоё имя будет — {name}.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Win {count} stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>Для этого аватара нужно звёзд: {count}. Играй с другими или решай задачи.</translation>
    </message>
    <message>
        <source>Their turns are read aloud, and every game is easier for them.</source>
        <translation>Его ходы читаются вслух, и любая игра для него легче.</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Малыш</translation>
    </message>
    <message>
        <source>Somebody coming or going? Press a player.</source>
        <translation>Кто-то пришёл или уходит? Нажми на игрока.</translation>
    </message>
    <message>
        <source>Or somebody at the table:</source>
        <translation>Или кто-то за столом:</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Передать</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Сменить</translation>
    </message>
    <message>
        <source>{name} leaves</source>
        <translation>{name} уходит</translation>
    </message>
    <message>
        <source>Who plays with {name}?</source>
        <translation>{name} и кто ещё?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Насколько сильно играет компьютер?</translation>
    </message>
    <message>
        <source>{name} leaves.</source>
        <translation>{name} уходит.</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one} и {other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>Команда {names}</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{other} передаёт место. Теперь играет {name}.</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name} и {other} теперь в паре.</translation>
    </message>
    <message>
        <source>For Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Для Magnetic Chess. Малыш вместо этого получает счастливый клевер.</translation>
    </message>
    <message>
        <source>{name} can leave, and still gets this game&apos;s result.</source>
        <translation>{name} может уйти и всё равно получит результат этой игры.</translation>
    </message>
    <message>
        <source>Press whoever is joining in.</source>
        <translation>Выбери, кто присоединится.</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <translation>В масках</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Follow yours with your eyes.</source>
        <translation>В масках все ведьмы одинаковые. Следи за своими.</translation>
    </message>
    <message>
        <source>The shove</source>
        <translation>Толчок</translation>
    </message>
    <message>
        <source>Land on another witch, and she goes back 7 spaces. If that space is taken, she goes back 7 more.</source>
        <translation>Попадёшь на другую ведьму&#xa0;— она отлетит на 7 клеток назад. Если там занято, ещё на 7.</translation>
    </message>
    <message>
        <source>The fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Taking off</source>
        <translation>Взлёт</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>Ходи любой ведьмой</translation>
    </message>
    <message>
        <source>You may move any witch, not just yours. So may everybody else!</source>
        <translation>Ходить можно любой ведьмой, не только своей. Но и другим тоже!</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <translation>Нейтральные ведьмы</translation>
    </message>
    <message>
        <source>Spoil the takeoff</source>
        <translation>Сорви взлёт</translation>
    </message>
    <message>
        <source>Your rival wins with their own witch or a neutral one. Move or shove her out of reach of her cliff.</source>
        <translation>Соперник победит со своей или нейтральной ведьмой. Уведи или оттолкни её от утёса.</translation>
    </message>
    <message>
        <source>Mind the clump</source>
        <translation>Не дай им слипнуться</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>Красный и синий</translation>
    </message>
    <message>
        <source>The giant</source>
        <translation>Великан</translation>
    </message>
    <message>
        <source>A giant pulls from much further away, and hardest at its two ends.</source>
        <translation>Великан тянет издалека, и сильнее всего концами.</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>Бусы и крестики</translation>
    </message>
    <message>
        <source>A few of the witches are secret witches. Each row of beads holds at least one. A crossed-out witch isn&apos;t one.</source>
        <translation>Несколько ведьм&#xa0;— тайные. На каждой нитке бус есть хотя бы одна. Зачёркнутые не тайные.</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Прыгай и спрашивай</translation>
    </message>
    <message>
        <source>A free question</source>
        <translation>Вопрос в подарок</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>Подсказки с числами</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches it holds.</source>
        <translation>Число на нитке бус говорит, сколько на ней тайных ведьм.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <translation>Шёпот</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch. You don&apos;t hear the answer, only whether it was enough.</source>
        <translation>Тихоня видит те же бусы и никогда не ошибается. Он спрашивает про одну ведьму. Ответа не слышно, но ты узнаешь, хватило ли его.</translation>
    </message>
    <message>
        <source>Red pulls blue. A new magnet also swings its neighbours round, so mind which way it points. Rotate it with the wheel, or Q and E.</source>
        <translation>Красный тянет синий. Новый магнит ещё и разворачивает соседей, так что важно, куда он смотрит. Поворачивай колёсиком или Q и E.</translation>
    </message>
    <message>
        <source>You can&apos;t see who moves in the fog. The rolls come in order, and each moves one witch clockwise. Nobody lands on a taken space.</source>
        <translation>В тумане не видно, кто ходит. Броски идут по порядку, каждый двигает одну ведьму по часовой стрелке. На занятую клетку никто не встаёт.</translation>
    </message>
    <message>
        <source>A card jumps on from the green frame. The cauldron roars WAZ if it jumps over a secret witch, but not if it lands on her. You pick up the old card.</source>
        <translation>Карта прыгает от зелёной рамки. Котёл ревёт WAZ, если она перепрыгнула тайную ведьму, но не если легла на неё. Прежнюю карту ты берёшь себе.</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your roll takes your witch past the brown arrow at your cliff, she may take off. The dice by the fire are the rolls to come.</source>
        <translation>Ведьмы идут по часовой стрелке. Если твоя проходит коричневую стрелку у твоего утёса, она может взлететь. Кубики у костра&#xa0;— будущие броски.</translation>
    </message>
    <message>
        <source>Some colours have no player. You may take off at their cliffs too. A witch of that cliff&apos;s colour counts for you, and any other for your rival.</source>
        <translation>Некоторые цвета ничьи. У их утёсов тоже можно взлетать. Ведьма цвета утёса засчитается тебе, любая другая&#xa0;— сопернику.</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that come too close snap together. The closer you come, the harder they rattle.</source>
        <translation>Положи магнит внутрь петли. Слишком близкие магниты слипаются. Чем ближе, тем сильнее они дребезжат.</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on it, and you may also ask about any one witch.</source>
        <translation>Старт тоже клетка. Попадёшь точно на него&#xa0;— можешь спросить ещё про любую ведьму.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Follow the witches</source>
        <translation>Следи за ведьмами</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>Уследи в танце за %n своей ведьмой.</numerusform>
            <numerusform>Уследи в танце за %n своими ведьмами.</numerusform>
            <numerusform>Уследи в танце за %n своими ведьмами.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the fast dance</source>
        <translation>Уследи за быстрым танцем</translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of another colour.</source>
        <translation>
            <numerusform>Среди выбранных %n чужая ведьма.</numerusform>
            <numerusform>Среди выбранных %n чужие ведьмы.</numerusform>
            <numerusform>Среди выбранных %n чужих ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>Выиграй танец</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in the way. Shove her out of it.</source>
        <translation>Чужая ведьма мешает. Столкни её с дороги.</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>Тебя было не остановить!</translation>
    </message>
    <message>
        <source>{name} got home first.</source>
        <translation>{name} приходит домой раньше.</translation>
    </message>
    <message>
        <source>{name} shoved your witch back, and the rolls ran out.</source>
        <translation>{name} сталкивает твою ведьму, и броски кончаются.</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>Броски кончились раньше, чем твои ведьмы добрались домой.</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>Найди им место</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>Все уместились!</translation>
    </message>
    <message>
        <source>Make no wrong guess</source>
        <translation>Ни одной неверной догадки</translation>
    </message>
    <message>
        <source>Corner the cauldron</source>
        <translation>Загони котёл в угол</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>Рассчитай прыжки так, чтобы одна из следующих карт попала точно на Старт.</translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>Уложись в %n карту</numerusform>
            <numerusform>Уложись в %n карты</numerusform>
            <numerusform>Уложись в %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>They fit every clue!</source>
        <translation>Они подходят под все подсказки!</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <translation>Быстрый танец</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>You are {colour}. Have a good look, and press “Ready”.</source>
        <translation>Твой цвет: {colour}. Рассмотри всё и нажми «Готово».</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <translation>Маски долой…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <translation>Смотри внимательно!</translation>
    </message>
    <message>
        <source>Have a good look first.</source>
        <translation>Сначала всё рассмотри.</translation>
    </message>
    <message>
        <source>A marked witch is yours.</source>
        <translation>Отмеченная ведьма&#xa0;— твоя.</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <translation>Маски долой!</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>Выбери %n свою ведьму.</numerusform>
            <numerusform>Выбери %n свои ведьмы.</numerusform>
            <numerusform>Выбери %n своих ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rolls to come: {rolls}</source>
        <translation>Будущие броски: {rolls}</translation>
    </message>
    <message>
        <source>{name}, pick the {count} witches that fit every clue.</source>
        <translation>{name}, выбери {count} ведьмы, подходящие под все подсказки.</translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>Карты: {count} из {most}</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Вот это зоркость!</translation>
    </message>
    <message>
        <source>Never take off with a wrong witch</source>
        <translation>Ни разу не взлети не с той ведьмой</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>Проведи ведьму соперницы мимо её утёса</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>Затерянные в тумане</translation>
    </message>
    <message>
        <source>Count back from each witch by a roll. Do you land where a witch began?</source>
        <translation>Отсчитай от каждой ведьмы бросок назад. Там кто-то стоял?</translation>
    </message>
    <message>
        <source>The witches didn&apos;t stay in the same order. Count back by the rolls.</source>
        <translation>Ведьмы поменялись местами. Отсчитай броски назад.</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>Одна ведьма ходила дважды. Сложи два броска.</translation>
    </message>
    <message>
        <source>A witch stands where yours began. Is it really the same witch?</source>
        <translation>На месте твоей ведьмы кто-то стоит. Точно ли это она?</translation>
    </message>
    <message>
        <source>Did your witch move at all? See if the others can use up every roll.</source>
        <translation>А ходила ли твоя ведьма? Может, все броски ушли на других.</translation>
    </message>
    <message>
        <source>Keep a finger on your witch. Move it only when she moves.</source>
        <translation>Держи палец на своей ведьме. Двигай его только вместе с ней.</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the rest.</source>
        <translation>Одна твоя ведьма стоит на месте. Запомни её клетку и следи за остальными.</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>Когда одна ведьма перепрыгивает другую, их порядок меняется.</translation>
    </message>
    <message>
        <source>Your witch gets shoved. Follow her back, not the witch who shoved her.</source>
        <translation>Твою ведьму толкнут. Следи за ней, а не за той, что толкнула.</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other one tumbles back.</source>
        <translation>Та, что толкает, остаётся на клетке. Другая отлетает назад.</translation>
    </message>
    <message>
        <source>A shoved witch bounces off a taken space. Wait until she has landed.</source>
        <translation>От занятой клетки ведьма отскакивает. Дождись, пока она приземлится.</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>В конце ведьмы встанут в ряд. Считай с начала ряда.</translation>
    </message>
    <message>
        <source>One of your witches runs far. Don&apos;t forget the ones she leaves behind.</source>
        <translation>Одна твоя ведьма убежит далеко. Не забудь про остальных.</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>Две твои ведьмы окажутся рядом. Запомни их парой.</translation>
    </message>
    <message>
        <source>Stop the win</source>
        <translation>Не дай победить</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>Какая ведьма вот-вот взлетит? Проведи её мимо утёса.</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can spoil both.</source>
        <translation>Взлететь могут две ведьмы. Один ход помешает обеим.</translation>
    </message>
    <message>
        <source>Move the dangerous witch closer now. Then your next roll takes her past.</source>
        <translation>Подведи опасную ведьму поближе. Следующим броском проведёшь её мимо.</translation>
    </message>
    <message>
        <source>You stopped the win!</source>
        <translation>Соперник остановлен!</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>Сосчитай клетки до утёса и посмотри на свой следующий бросок.</translation>
    </message>
    <message>
        <source>Two witches could take off. Which one can wait?</source>
        <translation>Взлететь могут две ведьмы. Какая подождёт?</translation>
    </message>
    <message>
        <source>A witch could take off right now, but something else can&apos;t wait.</source>
        <translation>Взлететь можно сразу, но есть дело поважнее.</translation>
    </message>
    <message>
        <source>A shoved witch bounces 7 more from a taken space. Where would she land?</source>
        <translation>От занятой клетки ведьма отлетает ещё на 7. Где она окажется?</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>Чужая ведьма вот-вот взлетит. Сначала проведи её мимо утёса.</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>Какая ведьма может толкнуть твою? Сначала сходи ею.</translation>
    </message>
    <message>
        <source>{name} moved your witch past your cliff.</source>
        <translation>{name} проводит твою ведьму мимо утёса.</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>Броски: {rolls}. Вначале: {witches}</translation>
    </message>
    <message>
        <source>Pick up three magnets at most</source>
        <translation>Забери не больше трёх магнитов</translation>
    </message>
    <message>
        <source>Place your giant without a clump</source>
        <translation>Положи великана так, чтобы ничего не слиплось</translation>
    </message>
    <message>
        <source>Look for the place that is furthest from every magnet.</source>
        <translation>Найди место подальше от всех магнитов.</translation>
    </message>
    <message>
        <source>Right by the string, a magnet has neighbours on one side only.</source>
        <translation>У самой петли соседи только с одной стороны.</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>На этот раз в середине просторнее, чем с краю.</translation>
    </message>
    <message>
        <source>Rotate your magnet. It only fits if it points the right way.</source>
        <translation>Поверни магнит. Он ляжет, только если смотрит куда надо.</translation>
    </message>
    <message>
        <source>Side by side, magnets can lie much closer than end to end.</source>
        <translation>Бок о бок магниты лежат куда ближе, чем концами друг к другу.</translation>
    </message>
    <message>
        <source>One gap has room for two magnets, if the first keeps to its edge.</source>
        <translation>В один просвет войдут два магнита, если первый положить с краю.</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant. Save it for the giant!</source>
        <translation>Великану хватит места только в одном просвете. Прибереги его!</translation>
    </message>
    <message>
        <source>A giant pulls hardest at its two ends. Try right beside it.</source>
        <translation>Великан сильнее тянет концами. Попробуй сбоку от него.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>Положи %n магнит, чтобы ничего не слиплось.</numerusform>
            <numerusform>Положи %n магнита, чтобы ничего не слиплось.</numerusform>
            <numerusform>Положи %n магнитов, чтобы ничего не слиплось.</numerusform>
        </translation>
    </message>
    <message>
        <source>Push no other magnet</source>
        <translation>Не сдвинь другие магниты</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches who are left.</source>
        <translation>Лучшая карта перепрыгивает примерно половину оставшихся ведьм.</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Use that to split neighbours.</source>
        <translation>Карта не спрашивает про ведьму, на которую легла. Так можно разделить соседок.</translation>
    </message>
    <message>
        <source>Land right on Start, and you get a free question.</source>
        <translation>Попади точно на Старт и получишь вопрос в подарок.</translation>
    </message>
    <message>
        <source>Your first card needn&apos;t tell you anything. It only has to land well.</source>
        <translation>Первая карта может ничего не узнать. Ей нужно только удачно лечь.</translation>
    </message>
    <message>
        <source>The card that tells you most lands in a bad place. Think one card ahead.</source>
        <translation>Самая полезная карта ложится неудачно. Думай на карту вперёд.</translation>
    </message>
    <message>
        <source>You take the card in the green frame into your hand. You&apos;ll need it!</source>
        <translation>Карта в зелёной рамке перейдёт тебе в руку. Она пригодится!</translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>Сосчитай ведьм</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>Начни с подсказки с самым большим числом.</translation>
    </message>
    <message>
        <source>Once a clue has its number of witches, all its other witches are out.</source>
        <translation>Когда число на нитке набрано, остальные её ведьмы отпадают.</translation>
    </message>
    <message>
        <source>Two clues are nearly the same, but their numbers aren&apos;t. Why?</source>
        <translation>Две подсказки почти одинаковы, а числа разные. Почему?</translation>
    </message>
    <message>
        <source>Each row of beads holds exactly its number of secret witches.</source>
        <translation>На каждой нитке ровно столько тайных ведьм, сколько указано.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit witches are secret witches.</source>
        <translation>
            <numerusform>Среди подсвеченных ровно %n тайная ведьма.</numerusform>
            <numerusform>Среди подсвеченных ровно %n тайные ведьмы.</numerusform>
            <numerusform>Среди подсвеченных ровно %n тайных ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Land on Start and ask in secret</source>
        <translation>Попади на Старт и спроси по секрету</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>Угадай ведьм</translation>
    </message>
    <message>
        <source>Look for a clue in which only one witch isn&apos;t crossed out.</source>
        <translation>Найди подсказку, где не зачёркнута только одна ведьма.</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>Подсказок больше, чем тайных ведьм. Смотри, где две пересекаются.</translation>
    </message>
    <message>
        <source>The secret witches may well be neighbours.</source>
        <translation>Тайные ведьмы вполне могут быть соседками.</translation>
    </message>
    <message>
        <source>One clue runs on past Start. Look at both of its ends.</source>
        <translation>Одна подсказка проходит через Старт. Посмотри на оба её конца.</translation>
    </message>
    <message>
        <source>Every secret witch has to be in two clues at once.</source>
        <translation>Каждая тайная ведьма должна быть сразу в двух подсказках.</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches left.</source>
        <translation>Начни с подсказки, где осталось меньше всего ведьм.</translation>
    </message>
    <message>
        <source>Find clues that don&apos;t overlap. Each needs a secret witch of its own.</source>
        <translation>Найди подсказки, которые не пересекаются. Каждой нужна своя ведьма.</translation>
    </message>
    <message>
        <source>The witch in the most clues is a trap. Start with clues that don&apos;t overlap.</source>
        <translation>Самая частая ведьма&#xa0;— ловушка. Начни с подсказок, которые не пересекаются.</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>На каждой нитке бус есть хотя бы одна тайная ведьма.</translation>
    </message>
    <message>
        <source>A secret witch is among the lit ones, but you picked none of them.</source>
        <translation>Среди подсвеченных есть тайная ведьма, но ни одна не выбрана.</translation>
    </message>
    <message>
        <source>You picked a witch who is crossed out.</source>
        <translation>Выбрана зачёркнутая ведьма.</translation>
    </message>
    <message>
        <source>The whisper</source>
        <translation>Шёпот</translation>
    </message>
    <message>
        <source>The beads aren&apos;t enough. What does the whisper give away?</source>
        <translation>Одних бус мало. Что выдаёт шёпот?</translation>
    </message>
    <message>
        <source>Those fit the beads, but not what was said after the whisper.</source>
        <translation>К бусам они подходят, а к словам после шёпота&#xa0;— нет.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>Здесь %n тайная ведьма.</numerusform>
            <numerusform>Здесь %n тайные ведьмы.</numerusform>
            <numerusform>Здесь %n тайных ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about {witch}, and says: “Now I know both!”</source>
        <translation>Вопрос Тихони: {witch}? Он говорит: «Теперь я знаю обеих!»</translation>
    </message>
    <message>
        <source>Hush asks about {witch}, and says: “I still don&apos;t know both.”</source>
        <translation>Вопрос Тихони: {witch}? Он говорит: «Обеих я пока не знаю».</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>С первого раза</translation>
    </message>
    <message>
        <source>A takeoff with the wrong witch is a gift. But it also gets her out of your way!</source>
        <translation>Взлёт не с той ведьмой&#xa0;— подарок сопернику. Зато она уйдёт с дороги!</translation>
    </message>
    <message>
        <source>Your magnet stayed put, but it set the others off. Number 1 moved first.</source>
        <translation>Твой магнит устоял, но растревожил другие. Первым сдвинулся номер 1.</translation>
    </message>
    <message>
        <source>Too close! Number 1 moved first. Try another place, or rotate your magnet.</source>
        <translation>Слишком близко! Первым сдвинулся номер 1. Выбери другое место или поверни магнит.</translation>
    </message>
    <message numerus="yes">
        <source>Play at most %n cards, so that only one pair can be the secret witches.</source>
        <translation>
            <numerusform>Сыграй не больше %n карты, чтобы осталась только одна пара ведьм.</numerusform>
            <numerusform>Сыграй не больше %n карт, чтобы осталась только одна пара ведьм.</numerusform>
            <numerusform>Сыграй не больше %n карт, чтобы осталась только одна пара ведьм.</numerusform>
        </translation>
    </message>
    <message>
        <source>A no would have left Hush unsure. So the answer was yes.</source>
        <translation>Ответа «нет» Тихоне бы не хватило. Значит, было «да».</translation>
    </message>
    <message>
        <source>A yes would have left Hush unsure. So the answer was no.</source>
        <translation>Ответа «да» Тихоне бы не хватило. Значит, было «нет».</translation>
    </message>
    <message>
        <source>Take the rolls in order. A witch can&apos;t land on a space that&apos;s still taken.</source>
        <translation>Бери броски по порядку. На ещё занятую клетку встать нельзя.</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches begin. Where does yours end up?</source>
        <translation>На цветных клетках ведьмы стоят вначале. Где окажется твоя?</translation>
    </message>
    <message>
        <source>{number}.</source>
        <translation>{number}.</translation>
    </message>
    <message>
        <source>Cornered! Only these witches fit the clues.</source>
        <translation>Попался! Подходят только эти ведьмы.</translation>
    </message>
    <message numerus="yes">
        <source>Your cards are used up, and %n pairs still fit the clues.</source>
        <translation>
            <numerusform>Карты кончились, а подходит ещё %n пара.</numerusform>
            <numerusform>Карты кончились, а подходят ещё %n пары.</numerusform>
            <numerusform>Карты кончились, а подходит ещё %n пар.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try a yes and a no for each question. Only one way makes Hush say just that.</source>
        <translation>Попробуй «да» и «нет» для каждого вопроса. Только в одном случае Тихоня скажет именно так.</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs fit the clues.</source>
        <translation>
            <numerusform>Подходит %n пара.</numerusform>
            <numerusform>Подходят %n пары.</numerusform>
            <numerusform>Подходит %n пар.</numerusform>
        </translation>
    </message>
    <message>
        <source>A secret witch can be outside every row of beads.</source>
        <translation>Тайная ведьма может не попасть ни на одну нитку бус.</translation>
    </message>
    <message>
        <source>A shove can put a dangerous witch out of reach of her cliff.</source>
        <translation>Толчок может отбросить опасную ведьму от её утёса.</translation>
    </message>
    <message>
        <source>Your rival needs one more witch. Hold out until the rolls run out.</source>
        <translation>Сопернику нужна ещё одна ведьма. Продержись, пока не кончатся броски.</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>Толчок отбрасывает на 7 клеток назад. Посмотри, где окажется ведьма!</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>Иногда лучший ход&#xa0;— тот, что не вредит.</translation>
    </message>
    <message>
        <source>Think of the neutral witches too. One near her cliff is a second way to win.</source>
        <translation>Не забывай о нейтральных. Ведьма у своего утёса&#xa0;— второй путь к победе.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out.</source>
        <translation>
            <numerusform>Приведи домой ещё %n ведьму, пока не кончились броски.</numerusform>
            <numerusform>Приведи домой ещё %n ведьмы, пока не кончились броски.</numerusform>
            <numerusform>Приведи домой ещё %n ведьм, пока не кончились броски.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fast dance earns an extra star.</source>
        <translation>Быстрый танец даёт ещё одну звезду.</translation>
    </message>
    <message>
        <source>Room isn&apos;t everything. Try each gap, and rotate your magnet to suit its neighbours.</source>
        <translation>Простор&#xa0;— ещё не всё. Проверь каждый просвет и поверни магнит под соседей.</translation>
    </message>
    <message>
        <source>A giant pulls from far away. Keep clear of it, and rotate your magnet to suit its neighbours.</source>
        <translation>Великан тянет издалека. Держись подальше и поверни магнит под соседей.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Previous turn</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Space plays and pauses. Left and Right step by a turn, Up and Down by a single move, and Page Up and Page Down go from mark to mark.</source>
        <translation>Пробел&#xa0;— пуск и пауза. Стрелки влево и вправо листают по ходам, вверх и вниз&#xa0;— по отдельным действиям, а Page Up и Page Down&#xa0;— от метки к метке.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>Ход {turn} из {turns}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>This game is not over yet. Looking back now would be taking notes.</source>
        <translation>Партия ещё не окончена. Пересматривать её сейчас&#xa0;— всё равно что вести записи.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Просмотр партии…</translation>
    </message>
    <message>
        <source>Show the chances</source>
        <translation>Показать шансы</translation>
    </message>
    <message>
        <source>Pick a moment of the story, or press Play.</source>
        <translation>Выбери момент или запусти просмотр.</translation>
    </message>
    <message>
        <source>Previous moment</source>
        <translation>Предыдущий момент</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Следующий момент</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>If you play on from here, that game won&apos;t count in the stats.</source>
        <translation>Если играть отсюда, новая партия не пойдёт в статистику.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <translation>Шанс: {chance}</translation>
    </message>
    <message>
        <source>A mistake by the team</source>
        <translation>Ошибка команды</translation>
    </message>
    <message>
        <source>A mistake by {name}</source>
        <translation>{name}: ошибка</translation>
    </message>
    <message>
        <source>The best move by {name}</source>
        <translation>{name}: лучший ход</translation>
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
        <source>Best move</source>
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
        <source>Try it again</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Найдёшь ход получше?</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>Смотри!</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>Вот ход получше.</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>Да, это хороший ход!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>В этот раз не вышло.</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>Почти!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>К повтору</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <translation>Ух! Неужели это я?</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <translation>И это без очков!</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <translation>Ура! А во что мы играем?</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <translation>Ох, мои пёрышки!</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <translation>Очки-то задом наперёд!</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <translation>Ой. Разве это не лото?</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <translation>Ух! У меня день рождения?</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <translation>Одолжить тебе очки?</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <translation>Ничего. Я уже и не помню!</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <translation>Кар! Как и было предсказано.</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <translation>Запишу это в книгу. Дважды.</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <translation>Узрите мой великолепный клюв!</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <translation>Пора помыть хрустальный шар.</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <translation>Эту страницу я съем.</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <translation>Кар! Я сижу в чернилах!</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <translation>Мне это каша предсказала.</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <translation>Предвижу «ой». Поздно!</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <translation>Кхм. Как пишется «ой-ой-ой»?</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <translation>Умница, нос! Держи печенье.</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <translation>Скорее расскажите зайцам!</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <translation>Даже мой хвост аплодирует!</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <translation>Только зайцам не говорите!</translation>
    </message>
    <message>
        <source>Achoo! My nose is broken!</source>
        <translation>Апчхи! Мой нос сломался!</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <translation>Это всё хвост придумал.</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <translation>Нюх-нюх. Пахнет промашкой!</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <translation>Я? Я просто расчёсываю хвост.</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <translation>М-м! Пахнет лучше сосисок.</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <translation>Плюх! За это можно и вздремнуть.</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everyone!</source>
        <translation>Ура. Всем по куличику из грязи!</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <translation>Сейчас икну от счастья.</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <translation>Ой. Шмяк.</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <translation>Хочу под одеялко из тины.</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <translation>Ой. Тут муха пролетала.</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <translation>Ква. А я просто сижу.</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <translation>Хочешь скользкие обнимашки?</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <translation>А-ах. Что-то плюхнулось?</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <translation>Мур. Можете меня погладить.</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <translation>Легко. Одной лапой.</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <translation>Подайте мне рыбку!</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <translation>Мяу! Так и было задумано.</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <translation>Это хуже купания!</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <translation>Я буду у себя в коробке.</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <translation>Прелестно. А сливки будут?</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <translation>Я не улыбаюсь. Это усы.</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <translation>Мур. Даже кошки падают с дивана.</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <translation>Пи-и! Ещё, ещё, ещё!</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <translation>И это вниз головой!</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <translation>Хлоп-хлоп-хлоп! Уи-и-и!</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <translation>Пи-и! У меня уши запутались!</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <translation>Ой, ой, ой-ёй-ёй!</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <translation>Вниз головой казалось отлично!</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <translation>Слышу, слышу, слышу!</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <translation>Хи-хи! Ушам щекотно!</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <translation>Попробуй вниз головой!</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <translation>Га-га! Напишите об этом в газете!</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <translation>Ну и ну! Мой чепчик!</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <translation>Ай-ай. Вот утки узнают.</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <translation>Хи-хи! А вот и я!</translation>
    </message>
    <message>
        <source>Oh! I nearly went out.</source>
        <translation>Ой! Я чуть не погас.</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <translation>Заблудились? Иди на свет!</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <translation>Всё отлично сходится.</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <translation>Эх. Забыл один в уме.</translation>
    </message>
    <message>
        <source>I counted that. It makes one oops.</source>
        <translation>Я посчитал. Выходит один ой.</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <translation>Нашёл серебро!</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <translation>Уф. Кто это тут положил?</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <translation>Даже под землёй слышно.</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <translation>Тсс. Я ликую про себя.</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <translation>Ме-е! Ой. То есть тсс.</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <translation>Я никому не скажу.</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <translation>Триста лет, а всё танцую!</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <translation>Мётлы-метёлки!</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <translation>Смотри под ноги, дитя моё.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>Партия уже окончена.</translation>
    </message>
    <message>
        <source>That move cannot be taken back.</source>
        <translation>Этот ход нельзя отменить.</translation>
    </message>
    <message>
        <source>Two seats have the same colour.</source>
        <translation>У двух игроков один и тот же цвет.</translation>
    </message>
    <message>
        <source>This game is for {fewest} to {most} players, not {count}.</source>
        <translation>В этой игре может быть от {fewest} до {most} игроков, а не {count}.</translation>
    </message>
    <message>
        <source>A game has at most {most} seats, not {count}.</source>
        <translation>Мест в игре не больше {most}, а здесь их {count}.</translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>Нет хода, который можно вернуть.</translation>
    </message>
    <message>
        <source>A secret has been shown, so that move has to stay.</source>
        <translation>Секрет уже показан, поэтому ход остаётся.</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; cannot be used with &quot;together&quot;.</source>
        <translation>Параметр &quot;{name}&quot; нельзя использовать с &quot;together&quot;.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>В &quot;little_ones&quot; указан цвет, которым никто не играет: {colour}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Низкая</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Высокая</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Очень высокая</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} с</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Time to see a revealed witch</source>
        <translation>Время показа раскрытой ведьмы</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>A tone that rises with the pull on a held magnet</source>
        <translation>Сигнал: тон растёт, когда магнит в руке притягивается</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Высокий контраст</translation>
    </message>
    <message>
        <source>Press once to see a secret and again to hide it</source>
        <translation>Одно нажатие показывает секрет, второе&#xa0;— прячет</translation>
    </message>
    <message>
        <source>About</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Открыть журнал</translation>
    </message>
    <message>
        <source>Computers wait for a press before their turn</source>
        <translation>Компьютер ждёт нажатия перед своим ходом</translation>
    </message>
    <message>
        <source>Volume of the effects</source>
        <translation>Громкость звуков</translation>
    </message>
    <message>
        <source>Volume of the music</source>
        <translation>Громкость музыки</translation>
    </message>
    <message>
        <source>Volume of the voice</source>
        <translation>Громкость голоса</translation>
    </message>
    <message>
        <source>Wait for a screen reader at this speed</source>
        <translation>Ждать программу чтения с такой скоростью</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Who plays?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Домашние правила</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Начать игру</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Научиться играть</translation>
    </message>
    <message>
        <source>How shall we play?</source>
        <translation>Как играем?</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>По жребию</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Кто начинает?</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>Советы для всех</translation>
    </message>
    <message>
        <source>House rules: {count} on</source>
        <translation>Домашние правила: {count}</translation>
    </message>
    <message>
        <source>Somebody else must sit down first: a person or a computer.</source>
        <translation>Сначала нужен ещё игрок: человек или бот.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Как в коробке</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Короткая игра</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} мин</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>В этой игре</translation>
    </message>
    <message>
        <source>With house rules. Tap to turn them off.</source>
        <translation>С домашними правилами. Нажми, чтобы отключить.</translation>
    </message>
    <message>
        <source>{question}: {answer}</source>
        <translation>{question}: {answer}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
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
        <translation>Я играю!</translation>
    </message>
    <message>
        <source>Who else?</source>
        <translation>Кто ещё?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>How well does {name} play?</source>
        <translation>Насколько хорошо играет {name}?</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>В паре</translation>
    </message>
    <message>
        <source>The table is full. Pair up, or take a player out.</source>
        <translation>Стол полон. Сыграйте в паре или уберите игрока.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Add one in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>Добавь его в Windows: Параметры &gt; Время и язык &gt; Речь.</translation>
    </message>
    <message>
        <source>Add one under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>Добавь его: Системные настройки &gt; Универсальный доступ &gt; Устный контент.</translation>
    </message>
    <message>
        <source>Install speech-dispatcher and espeak-ng.</source>
        <translation>Установи speech-dispatcher и espeak-ng.</translation>
    </message>
    <message>
        <source>This computer has no voice for reading aloud in this language.</source>
        <translation>На этом компьютере нет голоса для чтения на этом языке.</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I will read it to you.</source>
        <translation>Привет! Укажи на что-нибудь, и я это прочитаю.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} думает…</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>Совет готов.</translation>
    </message>
    <message>
        <source>The lot falls on {name}!</source>
        <translation>По жребию начинает {name}!</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Игровое поле</translation>
    </message>
    <message>
        <source>Who starts? The lot decides.</source>
        <translation>Кто начинает? Решит жребий.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>Побеждает {name}!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} делят победу!</translation>
    </message>
    <message>
        <source>Well tried!</source>
        <translation>Неплохо!</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <translation>Победы: {tally}</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Дальше ходит {name}.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>{name} plays when the bar runs out. Anything to do first?</source>
        <translation>{name} сходит, когда кончится полоска. Успеешь?</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Никто не победил.</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Поехали!</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>Часы остановлены. Продолжаем, {name}?</translation>
    </message>
    <message>
        <source>This game is from a file. It doesn&apos;t count for anybody here.</source>
        <translation>Эта партия открыта из файла. Здесь она никому не засчитывается.</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>{name} ({colour}), {level}</source>
        <translation>{name} ({colour}), {level}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Сразу к концу</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>{name}, вернуть твой последний ход?</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>{name} хочет вернуть ход. Все согласны?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>Игра всё равно засчитается, но звёзд не принесёт.</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Leapfrog</source>
        <translation>Чехарда</translation>
    </message>
    <message>
        <source>Make way!</source>
        <translation>С дороги!</translation>
    </message>
    <message>
        <source>Two by two</source>
        <translation>Парочка</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <translation>Прыг-скок</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <translation>Острые локти</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <translation>Финишная прямая</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <translation>Не спеши!</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <translation>Дружеский толчок</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <translation>С дороги</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <translation>Чужая метла</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Окольный путь</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <translation>Последний вальс</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <translation>Ещё одно место</translation>
    </message>
    <message>
        <source>A little twist</source>
        <translation>Лёгкий поворот</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <translation>Спящий великан</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <translation>По канату</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <translation>Слишком просто</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <translation>Среди валунов</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <translation>Не дыши</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <translation>Последняя ведьма</translation>
    </message>
    <message>
        <source>Hardly a cross</source>
        <translation>Почти без крестов</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <translation>Ведьмин узел</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <translation>Блестящая карта</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <translation>Не всё то золото</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <translation>Семь раз отмерь</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <translation>Долгий разбег</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <translation>Последний бой котла</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <translation>В туман</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <translation>Корабли в ночи</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <translation>Это ты?</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <translation>Ну уж нет!</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <translation>Дым костра</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <translation>Не та поляна</translation>
    </message>
    <message>
        <source>A giant of your own</source>
        <translation>Свой великан</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <translation>За поворотом</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <translation>Трое в темноте</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <translation>Теперь знаю!</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <translation>Пока не знаю</translation>
    </message>
    <message>
        <source>The last secret</source>
        <translation>Последний секрет</translation>
    </message>
    <message>
        <source>The final count</source>
        <translation>Последний подсчёт</translation>
    </message>
    <message>
        <source>Light feet</source>
        <translation>Лёгкий шаг</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <translation>На цыпочках</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <translation>В облаках</translation>
    </message>
    <message>
        <source>The busybody</source>
        <translation>Всюду поспела</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <translation>Путаница веток</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <translation>Тихоня знает</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <translation>Лягушки в ряд</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <translation>Через корни</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <translation>Вниз по шахте</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Эхо</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Горный воздух</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Полночь</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <translation>Вальпургиева ночь</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>Чуть-чуть мимо</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <translation>Камыш да осока</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <translation>Болотный огонёк</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>По кочкам</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>Жёлуди</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <translation>Любимая задача Счетовода</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <translation>Три самородка</translation>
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
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>Какой уровень?</translation>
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
        <translation>Мастер загадал ведьм. Сможешь вычислить, каких?</translation>
    </message>
    <message>
        <source>Why not try this one?</source>
        <translation>Может, попробовать так?</translation>
    </message>
    <message>
        <source>Witches picked by chance are the hardest to guess.</source>
        <translation>Труднее всего угадать ведьм, выбранных наугад.</translation>
    </message>
    <message>
        <source>Turns to a right guess</source>
        <translation>Ходов до разгадки</translation>
    </message>
    <message>
        <source>The cards were dealt.</source>
        <translation>Карты розданы.</translation>
    </message>
    <message>
        <source>{name} chose the witches.</source>
        <translation>{name} загадывает ведьм.</translation>
    </message>
    <message>
        <source>{name} played the {card} and learnt nothing new.</source>
        <translation>{name} кладёт карту {card} и не узнаёт ничего нового.</translation>
    </message>
    <message>
        <source>{name} completed a lap, and its point won {master} the game.</source>
        <translation>{name} завершает круг, и благодаря этому очку побеждает {master}.</translation>
    </message>
    <message>
        <source>{name} asked in private about witch {witch}.</source>
        <translation>{name} тайно спрашивает о ведьме {witch}.</translation>
    </message>
    <message>
        <source>{name} asked no question.</source>
        <translation>{name} не задаёт вопроса.</translation>
    </message>
    <message>
        <source>{name} guessed right and scored 5 points.</source>
        <translation>{name} угадывает и получает 5 очков.</translation>
    </message>
    <message>
        <source>{name} guessed wrong, which gave {master} 2 points.</source>
        <translation>{name} ошибается, и {master} получает 2 очка.</translation>
    </message>
    <message>
        <source>{name} did not risk a guess.</source>
        <translation>{name} не рискует угадывать.</translation>
    </message>
    <message>
        <source>The cards must be dealt first.</source>
        <translation>Сначала нужно раздать карты.</translation>
    </message>
    <message>
        <source>The Master must choose the witches first.</source>
        <translation>Сначала Мастер должен загадать ведьм.</translation>
    </message>
    <message>
        <source>A card must be played first.</source>
        <translation>Сначала нужно сыграть карту.</translation>
    </message>
    <message>
        <source>The card lies on the start: ask about a witch, or decline.</source>
        <translation>Карта лежит на Старте: спроси о ведьме или откажись.</translation>
    </message>
    <message>
        <source>The card has been played: guess, or end the turn.</source>
        <translation>Карта уже сыграна: угадывай или заверши ход.</translation>
    </message>
    <message>
        <source>The Master is dealt no cards, and each other seat {count}.</source>
        <translation>Мастеру карт не раздают, а остальным&#xa0;— по {count}.</translation>
    </message>
    <message>
        <source>The deal has more cards of one number than the box does.</source>
        <translation>В раздаче больше карт с одним числом, чем есть в коробке.</translation>
    </message>
    <message>
        <source>Name exactly {count} different witches.</source>
        <translation>Назови ровно {count} разных ведьм.</translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation>Такой карты у игрока нет.</translation>
    </message>
    <message>
        <source>Only one guess is allowed in a turn.</source>
        <translation>Угадывать можно только раз за ход.</translation>
    </message>
    <message>
        <source>After a wrong guess, you must wait for the next lap.</source>
        <translation>После ошибки нужно дождаться следующего круга.</translation>
    </message>
    <message>
        <source>{name} played the {card} and heard WAZ! Answers still possible: {count}.</source>
        <translation>{name} играет {card} и слышит WAZ! Осталось вариантов: {count}.</translation>
    </message>
    <message>
        <source>{name} played the {card} and met silence. Answers still possible: {count}.</source>
        <translation>{name} играет {card}, в ответ тишина. Осталось вариантов: {count}.</translation>
    </message>
    <message>
        <source>Yes or no, her answer helps you most, and only you will see it.</source>
        <translation>Да или нет, этот ответ поможет больше всего, и увидишь его только ты.</translation>
    </message>
    <message>
        <source>You have heard enough to know the witches already.</source>
        <translation>Ответов уже хватает, чтобы узнать ведьм.</translation>
    </message>
    <message>
        <source>Only these witches fit every answer so far.</source>
        <translation>Только эти ведьмы подходят под все ответы.</translation>
    </message>
    <message>
        <source>It could be others, but these fit every answer so far. Be brave!</source>
        <translation>Могут быть и другие, но эти подходят под все ответы. Смелее!</translation>
    </message>
    <message>
        <source>It could still be too many others, and a wrong guess helps the Master.</source>
        <translation>Вариантов пока слишком много, а ошибка поможет Мастеру.</translation>
    </message>
    <message>
        <source>It lands on Start, so you get an extra question, just for you.</source>
        <translation>Она попадёт на Старт, и ты получишь ещё один вопрос, только для себя.</translation>
    </message>
    <message>
        <source>WAZ or silence, this card will tell you the most.</source>
        <translation>WAZ или тишина, эта карта расскажет больше всех.</translation>
    </message>
    <message>
        <source>Another card would tell more, but it would help the others too.</source>
        <translation>Другая карта рассказала бы больше, но помогла бы и соперникам.</translation>
    </message>
    <message>
        <source>No card can tell you anything new, and this one does the least harm.</source>
        <translation>Ни одна карта не скажет нового, а эта вредит меньше всех.</translation>
    </message>
    <message>
        <source>It lands on Start, so the team gets an extra question.</source>
        <translation>Она попадает на Старт, и команда получает лишний вопрос.</translation>
    </message>
    <message>
        <source>Yes or no, this answer helps the team most.</source>
        <translation>«Да» или «нет», этот ответ полезнее всего команде.</translation>
    </message>
    <message>
        <source>Another card would tell more now, but this one is better for later.</source>
        <translation>Другая карта сейчас скажет больше, но эта лучше на будущее.</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>С любой картой победит Мастер. Угадывай сейчас!</translation>
    </message>
    <message>
        <source>The next player can guess first.</source>
        <translation>Пусть сначала угадывает следующий игрок.</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>Это точно эти ведьмы!</translation>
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
        <source>Let&apos;s move on!</source>
        <translation>Идём дальше!</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>Мы пока не уверены.</translation>
    </message>
    <message>
        <source>{name} asked about witch {witch}, and everybody heard yes.</source>
        <translation>{name} спрашивает про ведьму {witch}, и все слышат «да».</translation>
    </message>
    <message>
        <source>{name} asked about witch {witch}, and everybody heard no.</source>
        <translation>{name} спрашивает про ведьму {witch}, и все слышат «нет».</translation>
    </message>
    <message>
        <source>{name} guessed right, and the team scored 5 points.</source>
        <translation>{name} угадывает, и команда получает 5 очков.</translation>
    </message>
    <message>
        <source>{name} guessed right, but it was too early to win.</source>
        <translation>{name} угадывает, но побеждать ещё рано.</translation>
    </message>
    <message>
        <source>{name} heard WAZ, and that point won the game.</source>
        <translation>{name} слышит WAZ, и это очко приносит победу.</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>При &quot;together&quot; со значением &quot;{level}&quot; параметр &quot;{name}&quot; может быть только {value}.</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; cannot name a permanent Master, who plays no cards.</source>
        <translation>В &quot;little_ones&quot; нельзя указать постоянного Мастера: он не играет картами.</translation>
    </message>
    <message>
        <source>{name} had a hunch, and let the next player guess first.</source>
        <translation>{name} догадывается, но даёт угадать следующему игроку.</translation>
    </message>
    <message>
        <source>The guess was wrong, which gave {master} 2 points.</source>
        <translation>Догадка неверна, и {master} получает 2 очка.</translation>
    </message>
    <message>
        <source>The card reached Start, and that point won {master} the game.</source>
        <translation>Карта дошла до Старта, и с этим очком побеждает {master}.</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>This guess had already been tried.</source>
        <translation>Эту догадку уже пробовали.</translation>
    </message>
    <message>
        <source>One of these witches had already been ruled out.</source>
        <translation>Одну из этих ведьм уже исключили.</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>Эти ведьмы подходили не ко всем подсказкам.</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess: %n answers still fitted the clues.</source>
        <translation>
            <numerusform>Угадывать было рано: подходил ещё %n ответ.</numerusform>
            <numerusform>Угадывать было рано: подходили ещё %n ответа.</numerusform>
            <numerusform>Угадывать было рано: подходило ещё %n ответов.</numerusform>
        </translation>
    </message>
    <message>
        <source>This guess risked losing the game to the Master.</source>
        <translation>Эта догадка могла отдать победу Мастеру.</translation>
    </message>
    <message>
        <source>It was time to guess: only one answer fitted the clues.</source>
        <translation>Пора было угадывать: подходил только один ответ.</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>Эта карта доходит до Старта, и Мастер побеждает.</translation>
    </message>
    <message>
        <source>This card could tell almost nothing new.</source>
        <translation>Эта карта почти ничего нового не давала.</translation>
    </message>
    <message>
        <source>Another card would have told more.</source>
        <translation>Другая карта рассказала бы больше.</translation>
    </message>
    <message>
        <source>A free question would have told something new.</source>
        <translation>Вопрос в подарок дал бы что-то новое.</translation>
    </message>
    <message>
        <source>This question could tell almost nothing new.</source>
        <translation>Этот вопрос почти ничего нового не давал.</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>Только эти ведьмы подходят ко всем подсказкам.</translation>
    </message>
    <message>
        <source>This card tells the most, WAZ or not.</source>
        <translation>Эта карта скажет больше всех, будет WAZ или нет.</translation>
    </message>
    <message>
        <source>This card tells a lot, WAZ or not.</source>
        <translation>Эта карта скажет много, будет WAZ или нет.</translation>
    </message>
    <message>
        <source>This card lands on Start, and earns a free question.</source>
        <translation>Эта карта попадает на Старт и даёт вопрос в подарок.</translation>
    </message>
    <message>
        <source>This question tells the most, yes or no.</source>
        <translation>Этот вопрос скажет больше всех при любом ответе.</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>Hoo-hoo! You are Yellow. Here come your cards.</source>
        <translation>Ух-ух! Твой цвет&#xa0;— жёлтый. А вот и твои карты.</translation>
    </message>
    <message>
        <source>The Master has picked 2 of these 20 witches in secret. Can you find out which?</source>
        <translation>Мастер загадал двух из этих 20 ведьм. Сможешь узнать, каких?</translation>
    </message>
    <message>
        <source>A card jumps round the circle, and asks about the witches it jumps over. Play your 3.</source>
        <translation>Карта прыгает по кругу и спрашивает о ведьмах, через которых перелетает. Сыграй тройку.</translation>
    </message>
    <message>
        <source>Let us start with a small jump, over just two witches. Play your 3.</source>
        <translation>Начнём с маленького прыжка, всего через двух ведьм. Сыграй тройку.</translation>
    </message>
    <message>
        <source>WAZ! That means yes: a secret witch is among those you jumped over, 1 and 2.</source>
        <translation>WAZ! Это значит «да»: среди ведьм 1 и 2, через которых прыгнула карта, есть загаданная.</translation>
    </message>
    <message>
        <source>Pink jumps on from your card. Listen to the answer!</source>
        <translation>Розовый прыгает дальше от твоей карты. Слушай ответ!</translation>
    </message>
    <message>
        <source>No WAZ, only bubbles. So no secret witch is among 4 to 10.</source>
        <translation>Никакого WAZ, одни пузыри. Значит, с 4 по 10 загаданных ведьм нет.</translation>
    </message>
    <message>
        <source>Silence again: 12 to 20 are out. But each lap gives the Master a point, so be quick!</source>
        <translation>Снова тишина: ведьмы с 12 по 20 отпадают. Но каждый круг даёт Мастеру очко, так что поспеши!</translation>
    </message>
    <message>
        <source>Landing on Start lets you ask about one witch in secret. Was it 1 or 2? Ask about 1.</source>
        <translation>На Старте можно тайно спросить об одной ведьме. Так 1 или 2? Спроси о ведьме 1.</translation>
    </message>
    <message>
        <source>The WAZ came from 1 or 2, so that is the best thing to ask. Press witch 1.</source>
        <translation>WAZ был из-за ведьмы 1 или 2, о них и стоит спросить. Нажми на ведьму 1.</translation>
    </message>
    <message>
        <source>No card has jumped over 3 or 11. One of those two is the other secret witch.</source>
        <translation>Через 3 и 11 карты не прыгали. Одна из них&#xa0;— вторая загаданная ведьма.</translation>
    </message>
    <message>
        <source>Pink plays a card, and dares to guess…</source>
        <translation>Розовый кладёт карту и решается угадать…</translation>
    </message>
    <message>
        <source>Right! You score 5. In a real game you would be the next Master, and 21 points win.</source>
        <translation>Верно! Тебе 5 очков. В настоящей игре ты после этого станешь Мастером, а для победы нужно 21 очко.</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>Секрет</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>Прыгай и спрашивай</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Тишина</translation>
    </message>
    <message>
        <source>The lap</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Тайный вопрос</translation>
    </message>
    <message>
        <source>The guess</source>
        <translation>Разгадка</translation>
    </message>
    <message>
        <source>You found both witches. You are ready for a real game!</source>
        <translation>Обе ведьмы найдены. Пора играть по-настоящему!</translation>
    </message>
    <message>
        <source>It is too soon to guess: you do not know enough yet. Press “Back”.</source>
        <translation>Угадывать рано: ты пока мало знаешь. Нажми «Назад».</translation>
    </message>
    <message>
        <source>You may guess until the next card is played. But which is it? Better wait.</source>
        <translation>Угадывать можно, пока не сыграна следующая карта. Но которая из них? Лучше подожди.</translation>
    </message>
    <message>
        <source>There&apos;s a treat for landing right on Start. Which of your cards does that?</source>
        <translation>За попадание точно на Старт есть награда. Какая твоя карта туда попадёт?</translation>
    </message>
    <message>
        <source>That one stops short. Count the spaces from the last card to Start.</source>
        <translation>Эта не долетит. Сосчитай клетки от последней карты до Старта.</translation>
    </message>
    <message>
        <source>It isn&apos;t 1. So who made the cauldron roar? Keep her in mind!</source>
        <translation>Это не 1. Из-за кого же ревел котёл? Запомни её!</translation>
    </message>
    <message>
        <source>2 and 3 is wrong, so the Master gets 2 points. That&apos;s a clue for you, too.</source>
        <translation>2 и 3&#xa0;— неверно, Мастер получает 2 очка. Это подсказка и для тебя.</translation>
    </message>
    <message>
        <source>Now you can work it out! Press “Guess”, and pick both secret witches.</source>
        <translation>Теперь можно догадаться! Нажми «Угадать» и выбери обеих тайных ведьм.</translation>
    </message>
    <message>
        <source>In the classic game, only the latest clue stays on the table. You have to remember the others!</source>
        <translation>В классической игре на столе остаётся только последняя подсказка. Остальные надо запоминать!</translation>
    </message>
    <message>
        <source>Think again. Your first card jumped over Agnes and who else? Her partner is Cinder or Kora, and Pink tried Cinder.</source>
        <translation>Подумай. Твоя первая карта перепрыгнула Agnes и кого ещё? Вторая&#xa0;— Cinder или Kora, а Cinder уже пробовали.</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the Master&apos;s witches</source>
        <translation>Найди ведьм Мастера</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Сыграй карту</translation>
    </message>
    <message>
        <source>Your card is laid that many spaces on from the marker, the card played last. It asks about the witches between the two: from 4, a 4 lands on 8 and asks about 5, 6 and 7. You take the old marker into your hand.</source>
        <translation>Число на твоей карте показывает, на сколько шагов она ляжет дальше метки&#xa0;— последней сыгранной карты. Она спрашивает о ведьмах между ними: с места 4 четвёрка попадает на 8 и спрашивает о 5, 6 и 7. Старую метку ты берёшь в руку.</translation>
    </message>
    <message>
        <source>WAZ, or silence</source>
        <translation>WAZ или тишина</translation>
    </message>
    <message>
        <source>The start card</source>
        <translation>Карта Старта</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master scores 1 point. If yours lands exactly on it, you may also ask about any one witch. Everybody hears which, but only you see the answer.</source>
        <translation>Когда карта доходит до Старта или минует его, Мастер получает 1 очко. Если твоя карта попала точно на Старт, можешь ещё и спросить о любой одной ведьме. Вопрос слышат все, а ответ видишь только ты.</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Угадывай</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>This edition&apos;s rulings</source>
        <translation>Уточнения этого издания</translation>
    </message>
    <message>
        <source>The witches lie clockwise in the order of their numbers.</source>
        <translation>Ведьмы лежат по часовой стрелке в порядке номеров.</translation>
    </message>
    <message>
        <source>There are three movement cards each of 6 and 7, and two each of 3, 4, 5, 8, 9 and 10.</source>
        <translation>Карт хода с числами 6 и 7&#xa0;— по три, а с числами 3, 4, 5, 8, 9 и 10&#xa0;— по две.</translation>
    </message>
    <message>
        <source>The witch of a private question is named aloud, and the answer is yes or no.</source>
        <translation>В тайном вопросе ведьму называют вслух, а ответ&#xa0;— «да» или «нет».</translation>
    </message>
    <message>
        <source>You may guess before your card or after it. After a wrong guess before it, you still play.</source>
        <translation>Угадывать можно до или после карты. Если ошибёшься до неё, карту всё равно нужно сыграть.</translation>
    </message>
    <message>
        <source>The Master secretly chooses {count} of the twenty witches. The others take turns to work out which. The Master has no turns: he only answers.</source>
        <translation>Мастер тайно выбирает ведьм: {count} из двадцати. Остальные по очереди выясняют каких. Сам Мастер не ходит, а только отвечает.</translation>
    </message>
    <message>
        <source>If at least one chosen witch is among them, the cauldron roars WAZ! If none is, it only bubbles.</source>
        <translation>Если среди них есть хоть одна загаданная ведьма, котёл ревёт WAZ! Если нет, он только булькает.</translation>
    </message>
    <message>
        <source>Once in your turn, before your card or until the next player moves, you may name all the chosen witches. If you are right, you score 5 points and a new round begins. If not, the Master scores 2, and nobody learns which part was wrong.</source>
        <translation>Раз за ход, до своей карты или пока не сходил следующий, можно назвать всех загаданных ведьм. Если верно, ты получаешь 5 очков и начинается новый раунд. Если нет, Мастер получает 2, и никто не узнаёт, где ошибка.</translation>
    </message>
    <message>
        <source>The cones count points round the circle. The first to reach {count} wins at once.</source>
        <translation>Фишки отсчитывают очки по кругу. Кто первым наберёт {count}, сразу побеждает.</translation>
    </message>
    <message numerus="yes">
        <source>Each player but the Master holds %n cards.</source>
        <translation>
            <numerusform>У каждого, кроме Мастера, %n карта.</numerusform>
            <numerusform>У каждого, кроме Мастера, %n карты.</numerusform>
            <numerusform>У каждого, кроме Мастера, %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz stays the Master all game. Beat him to the finish!</source>
        <translation>Старый Бараз остаётся Мастером всю игру. Обгони его!</translation>
    </message>
    <message>
        <source>Remember well: only the latest answer stays on the table.</source>
        <translation>Запоминай: на столе остаётся только последний ответ.</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives his cards to the old one. The marker goes back to Start, and the player on his left begins.</source>
        <translation>Угадавший становится Мастером и отдаёт карты прежнему. Метка возвращается на Старт, начинает игрок слева от него.</translation>
    </message>
    <message>
        <source>After a right guess, the marker goes back to Start.</source>
        <translation>После верной догадки метка возвращается на Старт.</translation>
    </message>
    <message>
        <source>Hands are open: everybody&apos;s cards are under their name.</source>
        <translation>Играют в открытую: карты каждого игрока видны под его именем.</translation>
    </message>
    <message>
        <source>This way to play is this edition&apos;s own, and isn&apos;t in the printed rules. Old Baraz is the Master. You share one cone, and win or lose together. Talk it over!</source>
        <translation>Этого варианта нет в печатных правилах, он только наш. Старый Бараз&#xa0;— Мастер. У вас одна фишка, и вы побеждаете или проигрываете вместе. Советуйтесь!</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz scores 1 point. If yours lands exactly on it, you may also ask about any one witch. Everybody sees the answer.</source>
        <translation>Когда карта доходит до Старта или проходит его, Старый Бараз получает 1 очко. Если твоя попадёт точно на Старт, можно ещё спросить про одну ведьму. Ответ увидят все.</translation>
    </message>
    <message>
        <source>Once in your turn, you may guess all the secret witches. If you&apos;re right, the team scores 5 points and Old Baraz hides new witches. If not, he scores 2.</source>
        <translation>Раз за ход можно назвать всех тайных ведьм. Если верно, команда получает 5 очков, а Старый Бараз загадывает новых. Если нет, он получает 2.</translation>
    </message>
    <message>
        <source>The flag stands at {count}. If your cone gets there before Old Baraz&apos;s, you all win.</source>
        <translation>Флажок стоит на отметке {count}. Если ваша фишка дойдёт раньше фишки Старого Бараза, победят все.</translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. It moves 1 point for each WAZ that their card gets.</source>
        <translation>На фишке малыша звезда. Она идёт на 1 очко вперёд за каждое WAZ в ответ на его карту.</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>Малыш не может победить, пока остальные не сделают по два хода.</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches it holds.</source>
        <translation>Каждая подсказка говорит, сколько в ней тайных ведьм.</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message>
        <source>Two witches</source>
        <translation>Двух ведьм</translation>
    </message>
    <message>
        <source>Three witches (hard)</source>
        <translation>Трёх ведьм (сложно)</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>The Master hides</source>
        <translation>Мастер загадывает</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Для победы нужно</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>Не гадать наобум</translation>
    </message>
    <message>
        <source>After a wrong guess, you may not guess again until the next lap.</source>
        <translation>После ошибки нельзя угадывать до следующего круга.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <translation>Старый Бараз</translation>
    </message>
    <message>
        <source>Who is the first Master?</source>
        <translation>Кто первый Мастер?</translation>
    </message>
    <message>
        <source>The app will be the Master all game: beat it to the finish.</source>
        <translation>Всю партию Мастером будет компьютер: обгони его!</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>Мастер меняется.</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>Игра до 10 очков.</translation>
    </message>
    <message>
        <source>A flag marks the finish.</source>
        <translation>Финиш отмечен флажком.</translation>
    </message>
    <message>
        <source>The round&apos;s answers are drawn on the circle, and you can mark cards.</source>
        <translation>Ответы раунда рисуются на круге, а карты можно помечать.</translation>
    </message>
    <message>
        <source>A hint remembers every clue, and picks a card or a guess.</source>
        <translation>Совет учтёт все подсказки и предложит карту или догадку.</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>Все против Бараза</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>Одна фишка на всех: вы команда.</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>Wrong!</source>
        <translation>Неверно!</translation>
    </message>
    <message>
        <source>Play card {number}.</source>
        <translation>Сыграй карту {number}.</translation>
    </message>
    <message>
        <source>Pick {witches}.</source>
        <translation>Выбери ведьм {witches}.</translation>
    </message>
    <message>
        <source>Ask about {witch}.</source>
        <translation>Спроси о ведьме {witch}.</translation>
    </message>
    <message>
        <source>Ask nothing.</source>
        <translation>Ничего не спрашивай.</translation>
    </message>
    <message>
        <source>Is a chosen witch among {span}?</source>
        <translation>Есть ли загаданная ведьма на участке {span}?</translation>
    </message>
    <message>
        <source>Is {witch} one of the chosen?</source>
        <translation>Загадана ли {witch}?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}, нажми на котёл!</translation>
    </message>
    <message>
        <source>The cauldron. Press to answer.</source>
        <translation>Котёл. Нажми, чтобы ответить.</translation>
    </message>
    <message>
        <source>The cards are shuffled.</source>
        <translation>Карты перетасованы.</translation>
    </message>
    <message>
        <source>{name}, you landed on Start! Ask in private about any one witch.</source>
        <translation>{name}, ты на Старте! Тайно спроси о любой ведьме.</translation>
    </message>
    <message>
        <source>Ask nothing</source>
        <translation>Не спрашивать</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Угадать</translation>
    </message>
    <message>
        <source>To name witches, press “Guess” first.</source>
        <translation>Чтобы назвать ведьм, сначала нажми «Угадать».</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>Очки: {score} из {goal}</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Name them</source>
        <translation>Назвать</translation>
    </message>
    <message>
        <source>The Master is about to choose the witches.</source>
        <translation>Сейчас Мастер загадает ведьм.</translation>
    </message>
    <message>
        <source>{name}, you are the Master. Choose {count} witches.</source>
        <translation>{name}, ты Мастер. Загадай {count}&#xa0;ведьм.</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Choose in secret”.</source>
        <translation>Всем же видно! Нажми «Загадать тайно».</translation>
    </message>
    <message>
        <source>Choose in secret</source>
        <translation>Загадать тайно</translation>
    </message>
    <message>
        <source>Let the cauldron choose</source>
        <translation>Пусть выберет котёл</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>Загадать</translation>
    </message>
    <message>
        <source>{name}, pick {count} witches. A wrong guess gives the Master 2 points.</source>
        <translation>{name}, выбери {count} ведьм. За ошибку Мастер получит 2 очка.</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Тишина</translation>
    </message>
    <message>
        <source>A lap!</source>
        <translation>Круг!</translation>
    </message>
    <message>
        <source>Card {number}, {count} in hand.</source>
        <translation>Карта {number}, в руке: {count}.</translation>
    </message>
    <message>
        <source>{witch}, picked</source>
        <translation>{witch}, выбрана</translation>
    </message>
    <message>
        <source>{space}. The marker, card {number}, lies here.</source>
        <translation>{space}. Здесь лежит метка, карта {number}.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>с {first} по {last}</translation>
    </message>
    <message>
        <source>WAZ! A chosen witch is among {span}.</source>
        <translation>WAZ! На участке {span} есть загаданная ведьма.</translation>
    </message>
    <message>
        <source>Silence. No chosen witch is among {span}.</source>
        <translation>Тишина. На участке {span} загаданных ведьм нет.</translation>
    </message>
    <message>
        <source>Asks about {span}.</source>
        <translation>Вопрос об участке {span}.</translation>
    </message>
    <message>
        <source>A lap: 1 point for the Master.</source>
        <translation>Круг: 1 очко Мастеру.</translation>
    </message>
    <message>
        <source>Lands on Start: a private question for you!</source>
        <translation>Попадает на Старт: у тебя тайный вопрос!</translation>
    </message>
    <message>
        <source>Right: 5 points for you.</source>
        <translation>Верно: 5&#xa0;очков&#xa0;тебе.</translation>
    </message>
    <message>
        <source>Wrong: 2 points for the Master.</source>
        <translation>Неверно: 2&#xa0;очка&#xa0;Мастеру.</translation>
    </message>
    <message>
        <source>WAZ: {list}</source>
        <translation>WAZ: {list}</translation>
    </message>
    <message>
        <source>{name} names {witches}.</source>
        <translation>{name} называет ведьм: {witches}.</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>Карты розданы.</translation>
    </message>
    <message>
        <source>The witches are chosen. The hunt begins!</source>
        <translation>Ведьмы загаданы. Поиски начинаются!</translation>
    </message>
    <message>
        <source>{name} plays {card} and asks about {span}.</source>
        <translation>{name} кладёт карту {card} и спрашивает об участке {span}.</translation>
    </message>
    <message>
        <source>A lap is complete.</source>
        <translation>Круг пройден.</translation>
    </message>
    <message numerus="yes">
        <source>{name} scores %n points and now has {total}.</source>
        <translation>
            <numerusform>{name} получает %n очко, всего {total}.</numerusform>
            <numerusform>{name} получает %n очка, всего {total}.</numerusform>
            <numerusform>{name} получает %n очков, всего {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} asks in private about {witch}.</source>
        <translation>{name} тайно спрашивает о ведьме {witch}.</translation>
    </message>
    <message>
        <source>Right! It was {witches}.</source>
        <translation>Верно! Это {witches}.</translation>
    </message>
    <message>
        <source>Wrong! At least one of {witches} was not chosen.</source>
        <translation>Неверно! {witches}: хотя бы одна из них не загадана.</translation>
    </message>
    <message>
        <source>{name} is the new Master, and {old} takes the cards.</source>
        <translation>Теперь Мастер&#xa0;— {name}, а {old} забирает карты.</translation>
    </message>
    <message>
        <source>Nobody found…</source>
        <translation>Никто не нашёл…</translation>
    </message>
    <message>
        <source>Master&apos;s witches</source>
        <translation>Ведьмы Мастера</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Промотать</translation>
    </message>
    <message>
        <source>Your hidden witches.</source>
        <translation>Твои загаданные ведьмы.</translation>
    </message>
    <message>
        <source>Show the answers once</source>
        <translation>Показать ответы</translation>
    </message>
    <message>
        <source>Have a good look! Each string of beads is a WAZ, and crossed witches are out.</source>
        <translation>Смотрите внимательно! Каждая нитка бус&#xa0;— это WAZ, зачёркнутые ведьмы отпали.</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}, помечена звездой</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}, помечена крестиком</translation>
    </message>
    <message>
        <source>{name}, secretly pick the {count} witches that the others must find.</source>
        <translation>{name}, тайно выбери {count} ведьмы, которых будут искать остальные.</translation>
    </message>
    <message>
        <source>{name}, pick {count} witches. If you are wrong, the Master wins!</source>
        <translation>{name}, выбери {count} ведьмы. Ошибёшься&#xa0;— Мастер победит!</translation>
    </message>
    <message>
        <source>Do not guess yet.</source>
        <translation>Пока не угадывай.</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <translation>{name}: угадать</translation>
    </message>
    <message>
        <source>No guess until the lap</source>
        <translation>Ждёт конца круга</translation>
    </message>
    <message>
        <source>A lap: the Master wins!</source>
        <translation>Круг: Мастер побеждает!</translation>
    </message>
    <message>
        <source>Right: you win!</source>
        <translation>Верно: ты побеждаешь!</translation>
    </message>
    <message>
        <source>Wrong: the Master wins!</source>
        <translation>Неверно: Мастер побеждает!</translation>
    </message>
    <message numerus="yes">
        <source>%n points from winning!</source>
        <translation>
            <numerusform>До победы %n очко!</numerusform>
            <numerusform>До победы %n очка!</numerusform>
            <numerusform>До победы %n очков!</numerusform>
        </translation>
    </message>
    <message>
        <source>You guessed wrong: no guessing until the next lap.</source>
        <translation>Была ошибка: угадывать нельзя до следующего круга.</translation>
    </message>
    <message>
        <source>You have had your guess for this turn.</source>
        <translation>В этот ход догадка уже была.</translation>
    </message>
    <message>
        <source>WAZ! means that at least one of them is chosen.</source>
        <translation>WAZ! значит, что хотя бы одна из них загадана.</translation>
    </message>
    <message>
        <source>Not chosen: {list}</source>
        <translation>Не загаданы: {list}</translation>
    </message>
    <message>
        <source>Chosen: {list}</source>
        <translation>Загаданы: {list}</translation>
    </message>
    <message numerus="yes">
        <source>The Master hides %n witches. A card asks about the witches that it jumps over.</source>
        <translation>
            <numerusform>Мастер прячет %n ведьму. Карта спрашивает о тех, кого перепрыгивает.</numerusform>
            <numerusform>Мастер прячет %n ведьмы. Карта спрашивает о тех, кого перепрыгивает.</numerusform>
            <numerusform>Мастер прячет %n ведьм. Карта спрашивает о тех, кого перепрыгивает.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each string of beads is a WAZ. Press a witch for a star or a cross of your own.</source>
        <translation>Каждая нитка бус&#xa0;— это WAZ. Нажми на ведьму, чтобы поставить свою звезду или крестик.</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}, сыграй карту.</translation>
    </message>
    <message>
        <source>Wrong pairs: {list}</source>
        <translation>Неверные пары: {list}</translation>
    </message>
    <message>
        <source>Wrong trios: {list}</source>
        <translation>Неверные тройки: {list}</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>{name}, последний шанс! Угадывай.</translation>
    </message>
    <message>
        <source>{name}, ask about any one witch!</source>
        <translation>{name}, спроси про любую ведьму!</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}, хочешь угадать?</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>+1 за WAZ</translation>
    </message>
    <message>
        <source>Lands on Start: an extra question!</source>
        <translation>Попадает на Старт: ещё один вопрос!</translation>
    </message>
    <message>
        <source>Right: 5 points for the team.</source>
        <translation>Верно: 5 очков команде.</translation>
    </message>
    <message numerus="yes">
        <source>He needs only %n more points!</source>
        <translation>
            <numerusform>Ему нужно всего %n очко!</numerusform>
            <numerusform>Ему нужно всего %n очка!</numerusform>
            <numerusform>Ему нужно всего %n очков!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} scores 1 point for each card that gets a WAZ.</source>
        <translation>{name} получает 1 очко за каждую карту с ответом WAZ.</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz hides %n witches.</source>
        <translation>
            <numerusform>Старый Бараз загадывает %n ведьму.</numerusform>
            <numerusform>Старый Бараз загадывает %n ведьмы.</numerusform>
            <numerusform>Старый Бараз загадывает %n ведьм.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>He starts %n points ahead.</source>
        <translation>
            <numerusform>У него фора в %n очко.</numerusform>
            <numerusform>У него фора в %n очка.</numerusform>
            <numerusform>У него фора в %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>Подсказки остаются на столе.</translation>
    </message>
    <message>
        <source>You must remember the clues.</source>
        <translation>Подсказки надо запоминать.</translation>
    </message>
    <message numerus="yes">
        <source>He was %n points from the flag.</source>
        <translation>
            <numerusform>До флажка ему оставалось %n очко.</numerusform>
            <numerusform>До флажка ему оставалось %n очка.</numerusform>
            <numerusform>До флажка ему оставалось %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>Старый Бараз побеждён!</translation>
    </message>
    <message numerus="yes">
        <source>You were %n right guesses from the flag.</source>
        <translation>
            <numerusform>До флажка не хватило %n верной догадки.</numerusform>
            <numerusform>До флажка не хватило %n верных догадок.</numerusform>
            <numerusform>До флажка не хватило %n верных догадок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz got there first this time.</source>
        <translation>На этот раз Старый Бараз быстрее.</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>Советуйтесь! Доведите фишку до флажка раньше Старого Бараза.</translation>
    </message>
    <message numerus="yes">
        <source>The team scores %n points and now has {total}.</source>
        <translation>
            <numerusform>Команда получает %n очко, всего {total}.</numerusform>
            <numerusform>Команда получает %n очка, всего {total}.</numerusform>
            <numerusform>Команда получает %n очков, всего {total}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} waits until everybody has had two turns.</source>
        <translation>{name} ждёт, пока все не сделают по два хода.</translation>
    </message>
    <message>
        <source>Yes! {witch} is a secret witch.</source>
        <translation>Да! {witch}&#xa0;— тайная ведьма.</translation>
    </message>
    <message>
        <source>No, {witch} isn&apos;t a secret witch.</source>
        <translation>Нет, {witch}&#xa0;— не тайная ведьма.</translation>
    </message>
    <message>
        <source>{friend} has a hunch. {name}, guess or play a card.</source>
        <translation>{friend} догадывается. {name}, угадай или сыграй карту.</translation>
    </message>
    <message>
        <source>{name}, guess or play a card.</source>
        <translation>{name}, угадай или сыграй карту.</translation>
    </message>
    <message>
        <source>Show the hunch</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <translation>{count} WAZ!</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n secret witches are among {span}.</source>
        <translation>
            <numerusform>WAZ! Ровно %n тайная ведьма: {span}.</numerusform>
            <numerusform>WAZ! Ровно %n тайные ведьмы: {span}.</numerusform>
            <numerusform>WAZ! Ровно %n тайных ведьм: {span}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Пока нет</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} chose {witches}.</source>
        <translation>{name} загадывает ведьм: {witches}.</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}, исключена</translation>
    </message>
    <message>
        <source>{witch}, chosen</source>
        <translation>{witch}, загадана</translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told yes.</source>
        <translation>{name} тайно спрашивает о ведьме {witch}. Ответ: да.</translation>
    </message>
    <message>
        <source>{name} asked in private about {witch}, and was told no.</source>
        <translation>{name} тайно спрашивает о ведьме {witch}. Ответ: нет.</translation>
    </message>
    <message numerus="yes">
        <source>%n answers left</source>
        <translation>
            <numerusform>%n вариант</numerusform>
            <numerusform>%n варианта</numerusform>
            <numerusform>%n вариантов</numerusform>
        </translation>
    </message>
    <message>
        <source>No question</source>
        <translation>Без вопроса</translation>
    </message>
    <message>
        <source>No guess</source>
        <translation>Не угадывать</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Сохранить копию партии</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Сохранённые партии</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}.</source>
        <translation>Не удалось сохранить {file}: {cause}.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Открываем…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>{file} cannot be opened.</source>
        <translation>Не удаётся открыть {file}.</translation>
    </message>
    <message>
        <source>Open it up to move {number}</source>
        <translation>Открыть до действия {number}</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>Все ходы сохранены. Можно не спешить.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. Play on, or use Save As to keep it elsewhere.</source>
        <translation>Эта партия не сохраняется: {cause}. Играй дальше или выбери «Сохранить как», чтобы записать её в другое место.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>See what happened</source>
        <translation>Как это было</translation>
    </message>
    <message>
        <source>No program opened the log. It is at {path}</source>
        <translation>Ни одна программа не открыла журнал. Он лежит здесь: {path}</translation>
    </message>
    <message>
        <source>The latest moves could not be saved: {cause}.</source>
        <translation>Не удалось сохранить последние ходы: {cause}.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Сохранить в другое место…</translation>
    </message>
    <message>
        <source>Leave without them</source>
        <translation>Выйти без них</translation>
    </message>
    <message>
        <source>Sorry, something went wrong in the app. The log in the Help menu has the details.</source>
        <translation>Извини, в приложении что-то пошло не так. Подробности&#xa0;— в журнале, в меню «Справка».</translation>
    </message>
    <message>
        <source>The settings could not be saved: {cause}.</source>
        <translation>Не удалось сохранить настройки: {cause}.</translation>
    </message>
    <message>
        <source>{file} exists already. Replace it?</source>
        <translation>{file} уже существует. Заменить?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>That game has been taken up in another window, or deleted.</source>
        <translation>Эту партию продолжили в другом окне или удалили.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes to players and stars are lost.</source>
        <translation>Если выйти сейчас, последние изменения игроков и звёзд пропадут.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
</context>
</TS>
