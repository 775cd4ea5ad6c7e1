<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It&apos;s built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>バージョン{version}。3つのボードゲームの非公式版で、絵と音はオリジナルです。QtとPySide6を、GNU LGPLバージョン3のもとで使用しています。</translation>
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation>オープンソースライセンス</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>さわやか賞</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>さいごまであそんだね。</translation>
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>もりあげ名人</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>ゲームを楽しくしてくれたね。</translation>
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>つぎの主役</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>つぎはかてるかも。</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>がんばりや</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>力いっぱいがんばったね。</translation>
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>きたいの星</translation>
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>あそぶたびに、うまくなるね。</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>大事ななかま</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>いてくれて、ありがとう。</translation>
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>タカの目</translation>
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>いつも正しいまじょでとびたったね。</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>はじき名人</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>まじょを%n人はじいたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>七転び八起き</translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n回はじかれても、おどりつづけたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>親切さん</translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>ほかの人のまじょを、%n人ゴールさせたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>サイコロ名人</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>6を%n回出したね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>知りたがりや</translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>まじょを%n人のぞいたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>ダンス名人</translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%nマスおどったね。</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>かたまり王</translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>じしゃくを%nこもくっつけたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>はがねの心</translation>
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>じしゃくが一度もくっつかなかったね。</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>ぎりぎり名人</translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>じしゃくが%nこもあるのに、すきまを見つけたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>れんぞく名人</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>くっつけずに、%n回れんぞくでおけたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>じしゃく王</translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>じしゃくを%nこひきとったね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>すきま名人</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>じしゃくを%nこ、うまくおいたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>百発百中</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>すいりがぜんぶ当たったね。</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>くせもの王</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>マスターで%n点とったね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>名たんてい</translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>すいりを%n回当てたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>大なべ名人</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>大なべを%n回さけばせたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>ゆうき満点</translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>%n回すいりしたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>ひそひそ名人</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>こっそり%n回しつもんしたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>しつもん王</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>大なべに%n回聞いたね。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You&apos;ve earned this badge.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>このバッジはもっているよ。</translation>
    </message>
    <message>
        <source>You haven&apos;t earned this badge yet.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>このバッジは、まだもっていないよ。</translation>
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>バッジ：{earned}/{count}</translation>
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>これからのバッジ</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge&apos;s title. A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>新しいバッジ：{badge}</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>きおく名人</translation>
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>1ゲームで、一度もまちがえずに、まじょを4人ゴールさせよう。</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>どいてどいて！</translation>
    </message>
    <message>
        <source>Shove other players&apos; witches five times in one game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>1ゲームで、ほかの人のまじょを5回はじこう。</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>そーっと名人</translation>
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>くっつけずに、8回れんぞくでおこう。</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>ガッチャン！</translation>
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>じしゃくを5こくっつけよう。</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>お見通し</translation>
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>ラウンドがはじまって8ターンのうちに、ひみつのまじょを当てよう。</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>くせものマスター</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>マスターになって、1ラウンドで8点とろう。</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>たびびと</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>星を25こあつめよう。</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>星はかせ</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>星を120こあつめよう。</translation>
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>山のてっぺん</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>ブロッケン山のライバルにかとう。</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>はじめてのかち</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>どれかのゲームでかとう。</translation>
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>ぜんいんしゅうごう</translation>
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>6人で、さいごまであそぼう。</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>なんでも名人</translation>
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>3つのゲームぜんぶでかとう。</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>ハットトリック</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>3回つづけてかとう。</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>チャンピオン</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>ゲーム大会で1位になろう。</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>大金星</translation>
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>「たつじん」のコンピューターにかとう。</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{page}/{count}</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>Of a book.</extracomment>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>Of a book.</extracomment>
        <translation>つぎのページ</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>青</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>水色</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>みどり</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>ピンク</translation>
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
        <translation>ひみつは、もう見えないよ。みんなに「もういいよ」と言ってね。</translation>
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation>みんな、もう見ていいよ！</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>つづける</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>きみだけのひみつ</translation>
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation>見ていいのは{name}だけ</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>ほかのみんなは、あっちをむいてね。</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>見る・かくす</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>長おしで見る</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>だれも見ていないよ</translation>
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller&apos;s buttons.</extracomment>
        <translation>{select}をおしたままにすると見えるよ。見たら、{back}をおしてね。</translation>
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation>目のボタンをおしたままにすると見えるよ。見たら、チェックマークをおしてね。</translation>
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation>スクリーンリーダーがひみつを読み上げるよ。ヘッドホンをつかってね。</translation>
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation>ひみつ！見ていいのは{name}だけ。</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this move?</source>
        <translation>これはどうかな？</translation>
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation>まじょがまっているよ。先に入れてあげよう。</translation>
    </message>
    <message>
        <source>When you roll a 6, a neutral witch comes in. This colour is best for you.</source>
        <translation>6が出たら、のらまじょを入れるよ。この色がおすすめ。</translation>
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation>これはきみのまじょ。がけにとどくよ！</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff. Take off there, and she counts for you.</source>
        <translation>このまじょは、あのがけと同じ色。そこからとびたてば、きみのゴールになるよ。</translation>
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation>今はいい手がないから、このまじょをのぞこう。</translation>
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation>じぶんのまじょをはじいて、がけの近くにもどせるよ。</translation>
    </message>
    <message>
        <source>This move shoves a rival&apos;s witch away from her cliff.</source>
        <translation>ライバルのまじょをはじいて、がけから遠ざけられるよ。</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her past her cliff, so she has to go all the way round again!</source>
        <translation>きみのまじょじゃないよ。がけを通りすぎるまですすめて、もう1しゅうさせちゃおう！</translation>
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation>これはきみのまじょ。つぎのターンにとびたてるかも。</translation>
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation>これはきみのまじょ。がけに近づけよう。</translation>
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation>これはのらまじょ。同じ色のがけから、とびたてるよ。</translation>
    </message>
    <message>
        <source>There&apos;s no good move right now. This move does the least harm.</source>
        <translation>今はいい手がないね。これなら、いちばんそんが少ないよ。</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her, so your own witches can stay on good spaces.</source>
        <translation>これは、ほかの人のまじょ。これをうごかせば、きみのまじょは、いいマスにのこれるよ。</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she&apos;ll get home.</source>
        <translation>このまじょは、あのがけと同じ色。ゴールできるよ。</translation>
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. Taking off is worth the risk.</source>
        <translation>このまじょは、あのがけと同じ色かも。思いきって、とびたってみよう。</translation>
    </message>
    <message>
        <source>A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps.</source>
        <translation>のぞくと、夜明けが1めもり近づくよ。まちがえてとびたつと、4めもりも近づくよ。</translation>
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation>まじょをはじいて、がけの近くにもどせるよ。</translation>
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation>このまじょは、つぎのターンでがけにとどくかも。</translation>
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation>この目なら、このまじょは、がけにぐっと近づくよ。</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>このまじょが、おどりたいって！</translation>
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation>このまじょは、とびたてるよ！</translation>
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation>このまじょが、ゴールに近づくよ！</translation>
    </message>
    <message>
        <source>Let&apos;s peek at this witch!</source>
        <translation>このまじょをのぞいてみよう！</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>ほかのまじょは、あとでいいよ。</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>まじょはみんなそっくり。きみのはどれかな？</translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name}が{die}を出したよ。</translation>
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation>{name}がまじょを入れたよ。</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name}がまじょをうごかしたよ。</translation>
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation>まじょが、がけを通りすぎたよ。</translation>
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation>{name}がまじょをはじいたよ。</translation>
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation>{name}のまじょがゴール！</translation>
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation>さいごのまじょがゴールして、{name}のかち！</translation>
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets that witch as a gift!</source>
        <translation>{name}が、ちがうまじょでとびたったよ。まじょは{other}のもの！</translation>
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation>{name}が、夜明け前にさいごのまじょをゴールさせたよ！</translation>
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation>ちがうがけからとびたって、夜明けが近づいたよ。</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name}がまじょをのぞいたよ。</translation>
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation>{name}がおさらいをしたよ。</translation>
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation>まじょがみんな、色を見せたよ。</translation>
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation>{name}が、じぶんのまじょをうごかしたよ。</translation>
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation>{name}がじぶんのまじょをうごかして、がけを通りすぎたよ。</translation>
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation>{name}が、じぶんのまじょをはじいたよ。</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch.</source>
        <translation>{name}が、ライバルのまじょをうごかしたよ。</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch past her cliff.</source>
        <translation>{name}がライバルのまじょをうごかして、がけを通りすぎたよ。</translation>
    </message>
    <message>
        <source>{name} shoves a rival&apos;s witch back.</source>
        <translation>{name}が、ライバルのまじょをはじいたよ。</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation>{name}が、のらまじょをうごかしたよ。</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation>{name}がのらまじょをうごかして、がけを通りすぎたよ。</translation>
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation>{name}が、のらまじょをはじいたよ。</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>先にサイコロをふってね。</translation>
    </message>
    <message>
        <source>You&apos;ve already rolled.</source>
        <translation>サイコロはもうふったよ。</translation>
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation>先に、じぶんのまじょを入れてね。</translation>
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation>6が出たから、のらまじょを入れてね。</translation>
    </message>
    <message>
        <source>You can&apos;t bring in a witch of that colour.</source>
        <translation>その色のまじょは入れられないよ。</translation>
    </message>
    <message>
        <source>There&apos;s no witch on that space.</source>
        <translation>そのマスに、まじょはいないよ。</translation>
    </message>
    <message>
        <source>You can&apos;t take off from that cliff.</source>
        <translation>そのがけからは、とびたてないよ。</translation>
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation>その目では、がけにとどかないよ。</translation>
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation>のぞけるのは、6が出たときだけだよ。</translation>
    </message>
    <message>
        <source>That witch is on her shield, so you can&apos;t move her.</source>
        <translation>そのまじょは、シールドの上にいるから、うごかせないよ。</translation>
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation>みんなが2ターンおえるまで、だれもとびたてないよ。</translation>
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation>{count}（クラシック）</translation>
    </message>
    <message>
        <source>Witches per player</source>
        <translation>1人分のまじょの数</translation>
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation>おぼえるまじょが少なめ。</translation>
    </message>
    <message>
        <source>Show each witch&apos;s colour for longer</source>
        <translation>まじょの色を長めに見せる</translation>
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation>まじょが色を4秒見せるよ。</translation>
    </message>
    <message>
        <source>A game for two needs &quot;neutrals&quot;: two different colours that nobody is playing.</source>
        <translation>2人のゲームには&quot;neutrals&quot;が必要です。だれも使っていない色を2色指定してください。</translation>
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation>おさらいは、もうのこっていないよ。</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>&quot;neutrals&quot;は、2人のゲームでのみ使えます。</translation>
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation>とびたちの正解率</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>じぶんのまじょが止まるマスを見てね！</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player&apos;s cliff.</extracomment>
        <translation>ゴール {home}/{goal}</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>きりの中で、まじょがうごいたよ。</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don&apos;t take off.</extracomment>
        <translation>すすむ</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>A button and a rule&apos;s title: see a witch&apos;s colour instead of moving.</extracomment>
        <translation>のぞく</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>しるしのまじょで、とびたとう。</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>しるしのまじょをのぞこう。</translation>
    </message>
    <message>
        <source>Move the marked witch.</source>
        <translation>しるしのまじょをうごかそう。</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>サイコロをふる</translation>
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation>まじょをみんな入れる</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation>ふる</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}、サイコロをふってね。</translation>
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation>{name}、ふってね。夜明けまでにみんなゴールしよう！</translation>
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation>{name}、のらまじょを入れてね。</translation>
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation>{name}、まじょを入れてね。</translation>
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation>{name}、どのまじょをうごかす？</translation>
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation>{name}、うごかす？それとものぞく？</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation>とびたつ</translation>
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as &quot;Is she red?&quot;</extracomment>
        <translation>それなら、とびたとう。</translation>
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation>とびたつ？すすむ？</translation>
    </message>
    <message>
        <source>She&apos;s the wrong colour. Move on instead?</source>
        <translation>このまじょは色がちがうよ。すすむ？</translation>
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation>どのまじょをのぞく？</translation>
    </message>
    <message>
        <source>Show all colours once</source>
        <translation>1回だけ色をぜんぶ見る</translation>
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation>おさらい（{count}）</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>サイコロの目は{die}</translation>
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation>まじょ</translation>
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation>とびたてる</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>とびたてるよ！</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>どうしたらかち？</translation>
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation>じぶんのまじょをみんな、だれよりも早くじぶんのがけにつれていけば、かち。でも、まじょはみんなそっくり。どれがじぶんのか、おぼえておこう！</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>どのまじょもうごかせる</translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. She doesn&apos;t have to be yours. Move a rival&apos;s witch past her cliff, and she has to go all the way round again. You can&apos;t skip your turn.</source>
        <translation>じぶんのまじょがみんな入ったら、サイコロをふって、すきなまじょを時計回りにうごかすよ。だれのまじょでもOK。ライバルのまじょも、がけを通りすぎるまですすめれば、もう1しゅうさせられるよ。パスはできないよ。</translation>
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she belongs to another player, she goes to that player&apos;s cliff instead. Your gift could win that player the game!</source>
        <translation>出た目で、きみのがけの茶色いやじるしをこえられるまじょは、とびたてるよ。とびたつと、色がわかるんだ。ほかの人のまじょだったら、その人のがけへ行くよ。そのプレゼントで、あいてがかつこともあるよ！</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch&apos;s colour instead of moving. The other players see which witch you pick, but not her colour.</source>
        <translation>6が出たら、うごかすかわりに、まじょの色をのぞけるよ。どのまじょをのぞいたかはみんなにわかるけど、色はきみにしか見えないよ。</translation>
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation>チームでとびたつ</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>知っておこう</translation>
    </message>
    <message>
        <source>• A witch can&apos;t take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation>• まじょは、ダンスに入ったターンには、とびたてないよ。
• とびたてるときでも、とびたたなくていいよ。
• のぞけるのは、じぶんのまじょがみんな入ってから。
• のらまじょは、すきなほうの色を入れていいよ。</translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation>
            <numerusform>夜の長さは%nめもり。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>まじょは、どの色も%n人。</numerusform>
        </translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. Don&apos;t move her past her cliff! Here&apos;s a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation>じぶんのまじょがみんな入ったら、サイコロをふって、すきなまじょを時計回りにうごかすよ。がけを通りすぎないようにね！近道もあるよ。入ったばかりのまじょをはじくと、がけのほうへもどるんだ。</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation>6が出たら、うごかすかわりに、まじょをのぞけるよ。色はみんなに見えるよ。</translation>
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation>まじょを入れよう</translation>
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Start counting on the space at your coloured arrow. A 6 doesn&apos;t give you another roll.</source>
        <translation>サイコロをふろう。じぶんのまじょがまっていたら、かならず1人入れるよ。じぶんの色のやじるしがあるマスを「1」と数えてね。6が出ても、もう1回はふれないよ。</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>はじく</translation>
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she keeps going back 7 spaces until she lands on a free space.</source>
        <translation>ほかのまじょがいるマスに止まると、そのまじょをはじくよ。はじかれたまじょは、みんなに色を見せて7マスもどるよ。そこにもだれかいたら、あいているマスにつくまで、7マスずつもどるよ。</translation>
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn&apos;t in the printed rules.</source>
        <translation>夜明けまでに、まじょがみんなゴールしたら、みんなのかち。1ターンごとに、夜明けが1めもり近づくよ。さいごのめもりでも間に合うよ。これは、もとのルールにはないあそびかただよ。</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation>夜明けまでに</translation>
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she&apos;s home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation>出た目でとどくなら、だれでも、どのがけからでもとびたてるよ。まじょとがけが同じ色ならゴール。ちがったら、色を見せて7マスもどるよ。夜明けも、3めもりよけいに近づくよ。</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. When one of these witches is on a shield, only the little one can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation>ちびっこのまじょは、かめんをつけないよ。そのまじょがシールドにいる間は、ほかの人にはうごかせないよ。でも、はじかれることはあるよ。みんなが2ターンおえるまで、だれもとびたてないよ。</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>ちびっこ</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation>のらまじょが2色、2人ずつくわわるよ。6が出たとき、まっているのらまじょがいたら、かならず1人入れてね。とびたてるのは、じぶんのがけと、のらまじょのがけ。まじょとがけが同じ色なら、きみのもの。ちがったら、ライバルのもの。</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>2人であそぶとき</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>まじょが%n人ゴールしたら、かち。</numerusform>
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation>のらまじょの色：{colours}</translation>
    </message>
    <message>
        <source>You can&apos;t see the computer&apos;s moves in the fog. Watch the die!</source>
        <translation>きりの中では、コンピューターの手が見えないよ。サイコロをよく見てね！</translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>じぶんのまじょがわかる「おさらい」が%n回できるよ。つかっても、きみのターンはつづくよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>These witches wear no masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation>かめんなし：{colours}</translation>
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation>きみのまじょかな？</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>色を見る</translation>
    </message>
    <message>
        <source>Press and hold to see the witch&apos;s colour.</source>
        <translation>おしている間、色が見えるよ。</translation>
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation>これがきみのまじょだよ！</translation>
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation>この中に、きみのまじょはいないよ。</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>きみのまじょはどれかな？</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>きおくのおたすけ</translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>おさらい%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player&apos;s witches always show their colour.</extracomment>
        <translation>かめんなし</translation>
    </message>
    <message>
        <source>A reminder shows which witches are yours. If your witches wear no masks, everybody can see their colour.</source>
        <translation>おさらいすると、じぶんのまじょがわかるよ。かめんなしだと、色がみんなに見えるよ。</translation>
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation>じぶんのまじょをゴールへ。</translation>
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation>力を合わせてゴールへ。</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>ヒントは、おすすめのまじょと、そのわけを教えてくれるよ。</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>だれからはじめる？</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>ひとりのときは、3色をうけもつよ。</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>かつのもまけるのも、みんないっしょ。</translation>
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks. Nobody else can move those witches off the shields.</source>
        <translation>{names}のおたすけ：まじょはかめんなし。シールドの上なら、ほかの人にうごかされないよ。</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation>2人のときは、のらまじょが4人まざるよ。</translation>
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation>{name}、のらまじょの色をえらんでね</translation>
    </message>
    <message>
        <source>Two witches of this colour join in. They don&apos;t belong to anybody.</source>
        <translation>この色のまじょが2人くわわるよ。だれのものでもないよ。</translation>
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation>あれれ！{name}にプレゼント！</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>あれれ！がけがちがう！</translation>
    </message>
    <message>
        <source>A neutral witch</source>
        <translation>のらまじょ</translation>
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation>{name}のまじょ</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation>マス{number}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation>だれもいない</translation>
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one&apos;s witch is safe.</extracomment>
        <translation>シールド</translation>
    </message>
    <message>
        <source>The sun is up.</source>
        <translation>お日さまがのぼったよ。</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>夜明けまで%nめもり。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>まだゴールしていないまじょが、%n人いたよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>先に夜が明けちゃった。</translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>さいごのめもりで、ぎりぎりセーフ！</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>のこり%n目もりで、間に合ったよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>夜明け前に、みんなゴール！</translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>まじょが%n人まっているよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation>夜明けまでに、まじょをみんな、同じ色のがけへつれていこう。</translation>
    </message>
    <message>
        <source>Talk about which witch is which! Taking off at the wrong cliff brings dawn 3 extra steps closer.</source>
        <translation>どれが何色か、そうだんしよう！まちがえてとびたつと、夜明けが3めもりよけいに近づくよ。</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>じぶんのマークのがけに、まじょを%n人つれていこう。どれがじぶんのか、おぼえておいてね！</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation>のらまじょを、そのまじょと同じ色のがけからとびたたせると、きみのものになるよ。</translation>
    </message>
    <message>
        <source>Only a little one can move their own witch off a shield.</source>
        <translation>ちびっこのまじょがシールドにいる間は、ほかの人にはうごかせないよ。</translation>
    </message>
    <message>
        <source>You can move any witch. If you roll a 6, you can peek instead.</source>
        <translation>どのまじょもうごかせるよ。6が出たら、うごかすかわりに、のぞいてもいいよ。</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name}がサイコロをふるよ…</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name}、とびたった！</translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>はじいた！まじょは%nマスもどるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation>夜明けが近づいた！</translation>
    </message>
    <message>
        <source>Everybody, have a good look at the witches!</source>
        <translation>みんな、よく見てね！</translation>
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation>あれれ、まじょちがい！{name}のものになったよ。</translation>
    </message>
    <message>
        <source>She&apos;s home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation>ゴール！</translation>
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation>まじょが入って、マス{to}に止まったよ。</translation>
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation>{name}が、まじょをマス{start}からマス{to}へうごかしたよ。</translation>
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation>そこにいたまじょは、マス{to}まではじかれたよ。</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation>がけがちがう！マス{start}のまじょは、マス{to}にもどるよ。</translation>
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation>マス{start}のまじょが、とびたったよ。</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation>{name}が、マス{at}のまじょをのぞいたよ。</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>このまじょは、%nターン前に青だとわかったよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>このまじょは、%nターン前に水色だとわかったよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>このまじょは、%nターン前に赤だとわかったよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>このまじょは、%nターン前にみどりだとわかったよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>このまじょは、%nターン前に黄色だとわかったよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>このまじょは、%nターン前にピンクだとわかったよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>まじょとがけの色がちがったね。</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>あのとき、まじょがとびたっていれば、かてたよ。</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>とびたてるまじょがいたよ。</translation>
    </message>
    <message>
        <source>This witch went past her cliff, and had to go all the way round again.</source>
        <translation>がけを通りすぎて、もう1しゅうになっちゃった。</translation>
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped that rival.</source>
        <translation>ライバルがかちそうだったよ。べつの手なら止められたね。</translation>
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation>この手のせいで、ライバルは、あと1回ふればとびたてるかもしれないよ。</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>じぶんのまじょをはじいちゃったね。</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>まじょをはじいて、がけから遠ざけちゃったね。</translation>
    </message>
    <message>
        <source>A different move would have sent a rival&apos;s witch a long way back.</source>
        <translation>べつの手なら、ライバルのまじょを大きくもどせたよ。</translation>
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation>はじけば、まじょをがけに近づけられたよ。</translation>
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation>べつの手なら、まじょをがけに近づけられたよ。</translation>
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation>じぶんより、ライバルがとくをする手だったね。</translation>
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation>べつの手なら、もっと早くゴールできたよ。</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>まじょもがけも、ばっちり。</translation>
    </message>
    <message>
        <source>This move stops a rival who was about to win.</source>
        <translation>かちそうなライバルを止める手だね。</translation>
    </message>
    <message>
        <source>This move sends a rival&apos;s witch a long way back.</source>
        <translation>ライバルのまじょを、大きくもどす手だね。</translation>
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation>はじいて、まじょをがけに近づける手だね。</translation>
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation>これで、あと1回ふれば、がけにとどくかも。</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>がけに近づけるなら、このまじょで正解。</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation>ホーホー！きみは黄色だよ。まじょを2人、黄色い星のがけにつれていけば、かち！</translation>
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation>サイコロをおして、ふってみよう。1人目のまじょが、ダンスに入るよ。</translation>
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation>つぎは{rival}。ピンクのまじょが来るよ。</translation>
    </message>
    <message>
        <source>All the witches look the same! This one&apos;s yours. Keep an eye on her.</source>
        <translation>まじょはみんなそっくり！これがきみのまじょ。目をはなさないでね。</translation>
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in before you can move any.</source>
        <translation>もう1回ふろう。じぶんのまじょをみんな入れるまでは、どのまじょもうごかせないんだ。</translation>
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation>2人ともダンスに入ったね。ここからがおもしろいよ。サイコロをふろう！</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She&apos;ll land right on another witch.</source>
        <translation>4だ！きみのまじょをおしてね。ちょうど、ほかのまじょがいるマスに止まるよ。</translation>
    </message>
    <message>
        <source>That witch wouldn&apos;t shove anybody. Press the witch at the big arrow!</source>
        <translation>そのまじょだと、だれもはじけないよ。大きなやじるしのまじょをおそう！</translation>
    </message>
    <message>
        <source>That&apos;s a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation>はじいたね！はじかれたまじょは、色を見せて7マスもどるよ。</translation>
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don&apos;t belong to anybody.</source>
        <translation>2人であそぶときは、のらまじょも入るよ。だれのものでもないまじょなんだ。</translation>
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation>だれかが6を出すと、のらまじょが入るよ。見ててね！</translation>
    </message>
    <message>
        <source>It&apos;s your turn. Roll the die!</source>
        <translation>きみのターンだよ。サイコロをふろう！</translation>
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation>6だ！水色のじゅうたんをおして、のらまじょを入れよう。</translation>
    </message>
    <message>
        <source>In a real game, you can pick either neutral colour. This time, press the light blue rug.</source>
        <translation>本番では、のらまじょはどちらの色でもいいよ。今は、水色のじゅうたんをおしてね。</translation>
    </message>
    <message>
        <source>Round and round the witches go. Let&apos;s skip ahead a few turns…</source>
        <translation>まじょたちは、ぐるぐる、ぐるぐる。ちょっと早おくりするよ…</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation>あれれ、きみのまじょはどれだっけ？サイコロをふろう。6が出るといいね。</translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation>6が出たら、のぞけるよ！目のボタンをおして、大きなやじるしのまじょをおそう。</translation>
    </message>
    <message>
        <source>Who&apos;s that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation>がけの近くにいるのはだれかな？目のボタンをおして、大きなやじるしのまじょをおそう。</translation>
    </message>
    <message>
        <source>That witch is yours! And only you saw her colour. Shh…</source>
        <translation>きみのまじょだ！色を見たのは、きみだけ。しーっ…</translation>
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation>きみのまじょは、がけまであと3マス。3いじょうを出そう！</translation>
    </message>
    <message>
        <source>You rolled enough to take off! Press your witch. Then press your cliff.</source>
        <translation>これならとびたてる！きみのまじょをおして、それから、がけをおそう。</translation>
    </message>
    <message>
        <source>Don&apos;t miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation>チャンスだよ！大きなやじるしのまじょをおして、きみのがけをおそう。</translation>
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation>1人ゴール！こんどは{rival}が、赤のがけから、のらまじょをとびたたせるよ。</translation>
    </message>
    <message>
        <source>That witch was red, like the cliff, so she counts for {rival}. You can take off with neutral witches too!</source>
        <translation>赤のまじょが赤のがけからとびたったから、{rival}のもの。きみにもできるよ！</translation>
    </message>
    <message>
        <source>This is a pink witch, and she&apos;s nearly at the pink cliff. Time for a trick!</source>
        <translation>これはピンクのまじょ。もうすぐピンクのがけだ。いたずらしちゃおう！</translation>
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation>じぶんのだけじゃなく、どのまじょもうごかせるよ。サイコロをふろう！</translation>
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation>5だ！どのまじょをうごかせば、{rival}がとびたつのを止められるかな？</translation>
    </message>
    <message>
        <source>That move won&apos;t stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation>それだと{rival}を止められないよ。ピンクのまじょを、がけを通りすぎるまですすめよう！</translation>
    </message>
    <message>
        <source>Hee-hee! Now the pink witch has to dance all the way round again.</source>
        <translation>うふふ！これでピンクのまじょは、もう1しゅうおどらなくちゃね。</translation>
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation>{rival}は頭がこんがらがって、このまじょもピンクだと思っているよ。本当かな？</translation>
    </message>
    <message>
        <source>{rival} takes off with that witch…</source>
        <translation>{rival}が、そのまじょをとびたたせると…</translation>
    </message>
    <message>
        <source>Wrong witch! You get her as a gift. With three or more players, her owner would get her.</source>
        <translation>まじょちがい！きみへのプレゼントになったよ。3人いじょうであそぶときは、その色の人のものになるよ。</translation>
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation>ダンスに入る</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation>はじく</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>のらまじょ</translation>
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation>のぞく</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
        <translation>とびたつ</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>いたずら</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>まじょちがい</translation>
    </message>
    <message>
        <source>Both your witches are home. You&apos;re ready for a real game!</source>
        <translation>2人ともゴール！さあ、本番であそぼう！</translation>
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>じぶんのまじょを見ててね！</translation>
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>のらまじょが来たよ。</translation>
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>はじいた！</translation>
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>とびたった！</translation>
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>シールドにいるきみのまじょは、きみしか動かせないよ。</translation>
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>サイコロをおしてね。</translation>
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{button}をおして、ふってね。</translation>
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}、ふってね！</translation>
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>光るじゅうたんをおして、まじょを入れよう。</translation>
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>まじょを入れよう。</translation>
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>うごかすまじょをおしてね。</translation>
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>まじょをえらんで、{button}をおしてね。</translation>
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>まじょをえらんでね。</translation>
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>まじょをうごかすか、目のボタンでのぞこう。</translation>
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>まじょをうごかすか、{button}でのぞこう。</translation>
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>うごかすか、のぞこう。</translation>
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>とびたつならがけを、すすむなら光るマスをおしてね。</translation>
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>がけか光るマスをえらんで、{button}をおしてね。</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>女の子</translation>
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>男の子</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>まじょ</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>まほうつかい</translation>
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>おばあちゃん</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>きこり</translation>
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>ようせい</translation>
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>エルフ</translation>
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>女王</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>ナイト</translation>
    </message>
    <message>
        <source>Pirate</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>かいぞく</translation>
    </message>
    <message>
        <source>Gnome</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>こびと</translation>
    </message>
    <message>
        <source>Ghost</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>おばけ</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>かぼちゃ</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>ハリネズミ</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>トロール</translation>
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>こおに</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>ユニコーン</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>お月さま</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Gertie</source>
        <extracomment>A goose, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>ガーコ</translation>
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o&apos;-the-wisp. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>ユラリ</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>カゾエ</translation>
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>ホリベエ</translation>
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>ヒソメエ</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>ワルプルガ</translation>
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>ホースケ</translation>
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>スミマル</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>コンタ</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>ケロスケ</translation>
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>クロミツ</translation>
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>パタコ</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn&apos;t exist.</source>
        <translation>このファイルは存在しません。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>これはファイルではなく、フォルダーかデバイスです。</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {cause}.</source>
        <translation>ファイルを読みこめません：{cause}。</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>ファイルが{megabytes} MBを超えています。</translation>
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation>{file}が壊れていたため、バックアップを使っています。壊れたファイルは{kept}として残してあります。</translation>
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation>{file}が見つからないため、バックアップを使っています。</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file&apos;s name, and a sentence about what is wrong with it.</extracomment>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won&apos;t be saved.</source>
        <translation>{file}：{cause}ファイルはそのまま残し、変更は保存しません。</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}</source>
        <translation>{file}が壊れていて、バックアップもありません。{kept}として残してあります。{cause}</translation>
    </message>
    <message>
        <source>The list of players in this file can&apos;t be read.</source>
        <translation>このファイルのプレイヤー一覧を読みこめません。</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation>{file}が見つからないか壊れていたため、バックアップを使っています。</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation>{file}が壊れていて、バックアップもありません。{cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>現在、{file}のプレイヤーを読みこめません：{cause}。</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>現在、プレイヤーと星の変更を保存できません：{cause}。</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>プレイヤーは保存しましたが、現在バックアップを作れません：{cause}。</translation>
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation>{file}が見つからず、バックアップもありません。{remedy}</translation>
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation>保存したゲームから、プレイヤーと勝利数を復元しています。</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>別のプログラムがファイルを使用中です</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>ディスクがいっぱいです</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>This isn&apos;t Unicode text. If it&apos;s a game, save it as UTF-8.</source>
        <translation>Unicodeのテキストではありません。ゲームのファイルなら、UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>JSONの{line}行目、{column}列目に誤りがあります。</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>ファイルが{line}行目で途切れています。</translation>
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>JSONの入れ子が%n階層を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>ファイル内の値またはテキストが多すぎます。</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; appears twice in one object.</source>
        <translation>1つのオブジェクトにキー&quot;{key}&quot;が2回あります。</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>桁数が多すぎる数値があります。</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; isn&apos;t a usable number.</source>
        <translation>&quot;{field}&quot;は使用できる数値ではありません。</translation>
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation>テキストに壊れたUnicode文字があります。</translation>
    </message>
    <message>
        <source>The file doesn&apos;t hold a JSON object.</source>
        <translation>ファイルの内容がJSONオブジェクトではありません。</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation>{number}手目：{cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep &quot;options&quot;, which is the name of a field.</extracomment>
        <translation>options：{cause}</translation>
    </message>
    <message>
        <source>The value must be one of these: {expected}.</source>
        <translation>次のいずれかにしてください：{expected}。</translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>記録が%n手を超えています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>&quot;rest&quot;のない手が%n手を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s longer than a saved game can be.</source>
        <translation>保存できるゲームの長さを超えています。</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>このファイルは形式{format}のため、新しいバージョンのアプリが必要です。</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>&quot;{field}&quot;がありません。</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; can&apos;t be {value}. {expected}</source>
        <translation>&quot;{field}&quot;に{value}は使えません。{expected}</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>&quot;{field}&quot;が長すぎます。</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation>{value}ではなく、波かっこで囲んだオブジェクトにしてください。</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller&apos;s main button does.</extracomment>
        <translation>けってい</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポヴァィゥェォッャュョー</translation>
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller&apos;s keyboard.</extracomment>
        <translation>大文字</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation>けす</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation>オフ</translation>
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation>コントローラーの接続が切れました。つなぎ直すか、そのままつづけてください。</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation>{name}：{news}</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is low. Charge it, or use another controller.</source>
        <translation>コントローラーの電池が少なくなっています。充電するか、別のものを使ってください。</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>もう一度聞く</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>コントローラーがつながっています。</translation>
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller&apos;s sticks.</extracomment>
        <translation>スティックの速さ</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>左右のスティックを入れかえる</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller&apos;s vibration.</extracomment>
        <translation>振動</translation>
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation>「けってい」と「もどる」を入れかえる</translation>
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation>入る</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name}はコントローラーをつかうよ</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>コンピューターを入れる</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>うごかす</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>回す</translation>
    </message>
    <message>
        <source>Lower</source>
        <extracomment>What the trigger does with the magnet.</extracomment>
        <translation>下ろす</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>Lets go of the magnet.</extracomment>
        <translation>おく</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>Takes the magnet up again.</extracomment>
        <translation>もち上げる</translation>
    </message>
    <message>
        <source>Next button</source>
        <extracomment>What a controller&apos;s button does: it moves the focus on.</extracomment>
        <translation>つぎのボタン</translation>
    </message>
    <message>
        <source>Only {name} can press that button.</source>
        <translation>それをおせるのは、{name}だけだよ。</translation>
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation>今は{name}のターンだよ。</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation>先へジャンプ</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller&apos;s stick points at a witch.</extracomment>
        <translation>ねらう</translation>
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller&apos;s button, such as &quot;A&quot; or &quot;the top button&quot;.</extracomment>
        <translation>{button}をおしてね。</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>バツボタン</translation>
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>マルボタン</translation>
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>四角ボタン</translation>
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>三角ボタン</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>下のボタン</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>右のボタン</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>左のボタン</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>上のボタン</translation>
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation>{name}、コントローラーをもってね。みじかく4回ふるえたら「はい」。</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation>長く2回ふるえたら「いいえ」。</translation>
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation>みじかくふるえたら「はい」。</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>もう1回ブルブル</translation>
    </message>
    <message>
        <source>Show me instead</source>
        <translation>画面で見る</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation>新しい</translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation>古い</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>No games yet. Play one, and you&apos;ll find it here.</source>
        <translation>まだきろくがないよ。あそぶと、ここにのこるよ。</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>ゲームをえらんでね</translation>
    </message>
    <message>
        <source>The game couldn&apos;t be deleted: {cause}.</source>
        <translation>ゲームを削除できませんでした：{cause}。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family&apos;s saved games.</extracomment>
        <translation>ゲームのきろく</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened.</source>
        <translation>このゲームは開けません。</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Delete this game for good? It won&apos;t count in the stats any more.</source>
        <translation>このゲームを削除しますか？元にはもどせず、せいせきからも消えます。</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count in the stats.</source>
        <translation>このゲームは、せいせきに入らないよ。</translation>
    </message>
    <message>
        <source>{name} plays next</source>
        <translation>つぎは{name}</translation>
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation>ひとりプレイ</translation>
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation>かち：{won}/{played}</translation>
    </message>
    <message>
        <source>Loading your games…</source>
        <translation>きろくを読みこみ中…</translation>
    </message>
    <message>
        <source>Only people</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation>人どうし</translation>
    </message>
    <message>
        <source>Wins by opponent</source>
        <translation>あいてごとのかった数</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>{won}/{played}</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>きのう</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Continue</source>
        <extracomment>Goes on with a saved game.</extracomment>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>けっかを見る</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation>{game}のつづき</translation>
    </message>
    <message>
        <source>Game progress</source>
        <extracomment>A bar that shows how far a saved game has got.</extracomment>
        <translation>ゲームのすすみぐあい</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation>読み上げ</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch.</extracomment>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The app&apos;s name. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the app.</extracomment>
        <translation>おわる</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation>かぞく</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation>全画面表示</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>How many can play.</extracomment>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to %n players</source>
        <translation>
            <numerusform>{fewest}〜%n人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won&apos;t earn any stars if somebody else takes over.</source>
        <translation>ほかの人と交代すると、星はもらえないよ。</translation>
    </message>
    <message>
        <source>You won&apos;t earn any stars if you take a move back.</source>
        <translation>1手もどすと、星はもらえないよ。</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>このゲームでヒントを見ると、星が1こへるよ。</translation>
    </message>
    <message>
        <source>See your new avatar</source>
        <translation>新しいアバターを見る</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>コツ：{idea}</translation>
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle&apos;s first star.</extracomment>
        <translation>パズルをとく</translation>
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation>ヒントなしで、1回でとく</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>さいごの星は、あしたまたちょうせん！</translation>
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation>答え</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>答え（星が1こへる）</translation>
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation>つぎのヒント</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>ヒント（星が1こへる）</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>やじるしを見てね！</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation>星は保存してあるよ。ゆっくりどうぞ。</translation>
    </message>
    <message>
        <source>That&apos;s how it&apos;s done. Now you try!</source>
        <translation>こうやるんだよ。さあ、やってみよう！</translation>
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>ざんねん。</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>もう1回</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation>毎日パズル</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>今日はあと%n問</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today&apos;s puzzles are solved.</extracomment>
        <translation>ぜんぶクリア！</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation>ぼうけん</translation>
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>シール</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today&apos;s puzzles.</extracomment>
        <translation>今日</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation>クリア：{count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>{name}としょうぶ</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>Of a puzzle that is not open yet.</extracomment>
        <translation>まだあそべないよ</translation>
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation>まずは、今あそべるパズルを1つとこう。</translation>
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation>まずは、1つ前のライバルとしょうぶしよう。</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation>プレイヤー交代</translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>星%nこで、新しいアバターがもらえるよ！</numerusform>
        </translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation>だれがあそぶ？</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>星を%nこあつめたごほうびだよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation>これにする</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>にあうね！</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation>わかった</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation>つぎの月</translation>
    </message>
    <message>
        <source>You solved all three puzzles! Here&apos;s your sticker.</source>
        <translation>3つともクリア！シールをどうぞ。</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation>毎日パズルを3つともとくと、シールがもらえるよ。</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>シール%nまい</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival&apos;s.</extracomment>
        <translation>{name}にかつ</translation>
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation>ヒントなし</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>星%nこ</numerusform>
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>新しいアバター：{avatar}</translation>
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
        <translation>ふもとの村</translation>
    </message>
    <message>
        <source>The misty marsh</source>
        <translation>きりのぬま</translation>
    </message>
    <message>
        <source>The deep forest</source>
        <translation>ふかい森</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <translation>ぎんのどうくつ</translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>ささやきの岩場</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation>ブロッケン山</translation>
    </message>
    <message>
        <source>Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.</source>
        <translation>じゅんばんに、じしゃくを1こおくよ。くっついたら、ひきとってね。先にぜんぶおけば、かち。</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>ガア！あたしはガーコ。この村では、ひもをおかしな形にむすぶのさ。パズルをといたら、しょうぶにおいで！</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>ちょいとおまち！しょうぶもせずに、村は出られないよ。ひもは、とくべつにむすんどいたからね。</translation>
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation>おやまあ！このあたしが、まけるなんて！</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>ガア！だてに60年やってないよ。</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>行っておいで。足をぬらさないようにね。ぬまの小さな光に、だまされるんじゃないよ！</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with the wrong witch, Wisp scores. In fog, watch the die!</source>
        <translation>先にまじょをゴールさせよう。ちがうまじょでとびたつと、ユラリのものになるよ。きりの中では、サイコロをよく見て！</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>うふふ！ぼくはユラリ。これは、ぼくのきり。まじょは見えないよ。でも、数えることはできるよね！</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>見つかっちゃった！さあ、おどろう。ぼくがうごくと、きりが出るよ。</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>わあ！きりの中までお見通しだ。</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>うふふ！きりでまよったね！</translation>
    </message>
    <message>
        <source>Follow my light. No tricks this time! The forest is just ahead.</source>
        <translation>ぼくの光についてきて。こんどは本当だよ。森はすぐそこ。</translation>
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation>すいりが当たると5点。外れたときと、カードがスタートにとどいたときは、バラズじいに点が入るよ。</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>あなたは412人目のおきゃくさま。わたしはカゾエ。大なべに数を教えたから、ここの手がかりは、みんな数字つきよ。</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who finds the secret witches first.</source>
        <translation>あなたの星、数えたわ。ちゃんと足りてる。さあ、先にひみつのまじょを見つけるのは、どっちかしら。</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>3回たしかめたわ。本当にあなたのかちね。</translation>
    </message>
    <message>
        <source>One win for me, none for you. Count again!</source>
        <translation>1たい0で、わたしのかち。数え直していらっしゃい！</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>どうくつまで2000歩よ。てつのものは、しっかりもっていてね！</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. Place your giant magnet early, while there&apos;s still room!</source>
        <translation>先にじしゃくをぜんぶおけば、かち。1こはジャンボだから、場所があるうちにおこう！</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>頭に気をつけな！おいらはホリベエ。ここでジャンボじしゃくをほり当てたんだ。うんと遠くから引っぱるぞ。</translation>
    </message>
    <message>
        <source>A giant magnet for you, and one for me. Don&apos;t save yours for last!</source>
        <translation>おまえさんにジャンボ1こ、おいらにも1こ。さいごまでのこさないほうがいいぞ！</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>こりゃまいった！おまえさん、あなほり名人になれるぞ。</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant magnet.</source>
        <translation>カチッ！ジャンボに、ゆだんはきんもつだ。</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>はしごをのぼっていきな。岩場では小声でな。いつもだれかが聞いてるぞ。</translation>
    </message>
    <message>
        <source>Land on Start to ask about a witch. If Hush asks a question but doesn&apos;t guess, that&apos;s a clue.</source>
        <translation>スタートに止まると、まじょ1人のことを聞けるよ。ヒソメエがしつもんのあとですいりしなかったら、それも手がかり。</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>しーっ。ぼくはヒソメエ。ここでは、大なべに小声で聞くんだ。でも、ないしょ話だって、少しはばれるものさ。</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>まじょをさがそう。ぼくが小声で聞くとき、答えはきみに聞こえない。でも、そのあとのぼくをよく見てて。</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>メエー！おっと、しつれい。見やぶられたのは、はじめてだ。</translation>
    </message>
    <message>
        <source>Shh. I knew the secret witches three cards ago.</source>
        <translation>しーっ。カード3まい前から、答えはわかってたよ。</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>ひみつを1つ、教えてあげる。てっぺんは、あの岩のすぐむこうだよ。</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember which witches belong to Walpurga, and move them past her cliff.</source>
        <translation>先にまじょをゴールさせよう。ワルプルガのまじょもおぼえて、がけを通りすぎるまですすめちゃおう。</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>ここまで歩いてきたの？わたくしはダンスの女王、ワルプルガ。ここでは、ライバルをかたせてはだめよ。</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>1曲おどりましょう。かてば、金のほうきはあなたのもの。でも、わたくしを止められるかしら？</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>まけたのは300年ぶり！なんてすてきな夜！</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>いいダンスだったわ。いつでもまたいらっしゃい。</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>みんなは空をとんできた。でも、あなたは山をのぼって、わたくしとおどったわ。金のほうきは、あなたのものよ！</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>今夜はワルプルギスの夜！まじょたちはみんな、ブロッケン山のダンスパーティーへとんでいきます。</translation>
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation>ところが、{name}はとべません。ほうきがポッキリおれたのです！そのとき、フクロウがひらめきました。</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>歩いててっぺんまでのぼれば、金のほうきがもらえるよ。さあ、行こう！</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>今夜のダンスの先頭は？金のほうきにのった、{name}です！</translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>クリア！このパズルの星は%nこだよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>まずは、パズルをあと%n問とこう。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can try for the other stars tomorrow!</source>
        <translation>ほかの星は、あしたまたちょうせんできるよ！</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation>矢印、Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>次の項目へ</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation>スペース、Enter</translation>
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation>決定、アニメーションのスキップ</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation>もどる、ひと休み</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation>Shift + 矢印</translation>
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation>ボード全体を見て回る</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>ボードのおもちゃをつつく</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app&apos;s menus.</extracomment>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation>じしゃくをうごかす（Shiftでゆっくり）</translation>
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation>Q（またはA）とE</translation>
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation>じしゃくを回す</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>じしゃくをぎゃくむきにする</translation>
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation>長おしでじしゃくを下ろし、はなすとおける</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation>じしゃくをすぐにおく</translation>
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation>じしゃくをもち上げる</translation>
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation>じしゃくの大きさをかえる</translation>
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation>ひもとじしゃくを切りかえる</translation>
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation>じしゃくの位置を聞く（スクリーンリーダー）</translation>
    </message>
    <message>
        <source>Cmd</source>
        <extracomment>The key with ⌘ on a Mac.</extracomment>
        <translation>Command</translation>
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
        <translation>れんしゅう中は、プレイヤーをかえられないよ。</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>れんしゅうをやめる</translation>
    </message>
    <message>
        <source>If you leave, you&apos;ll start the lesson again next time.</source>
        <translation>ここでやめると、つぎは、れんしゅうのはじめからだよ。</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>本番であそぶ</translation>
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation>パート {number}/{count}</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>あそびかたを見る</translation>
    </message>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>{game}がはじめての人が、%n人いるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, you haven&apos;t played {game} yet.</source>
        <translation>{name}は、{game}がはじめてだね。</translation>
    </message>
    <message>
        <source>{name} and {other}, you haven&apos;t played {game} yet.</source>
        <translation>{name}と{other}は、{game}がはじめてだね。</translation>
    </message>
    <message>
        <source>Let&apos;s try something else this time. Follow the arrow!</source>
        <translation>今は、それじゃないよ。やじるしを見てね！</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>人</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>コンピューター：きまぐれ</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>コンピューター：やさしい</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>コンピューター：ふつう</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>コンピューター：つよい</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>コンピューター：たつじん</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>きまぐれ</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>つよい</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>たつじん</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation>ほかのじしゃくに近すぎたね。もっと広い場所があったよ。</translation>
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation>ほかのじしゃくに、ちょっと近すぎたね。</translation>
    </message>
    <message>
        <source>There was room here, but the magnet was pointing the wrong way.</source>
        <translation>場所はよかったよ。じしゃくを回せばおけたね。</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>ここには、もっと小さいじしゃくしか入らなかったね。</translation>
    </message>
    <message>
        <source>On the way to its spot, this magnet came too close to another magnet.</source>
        <translation>はこぶとちゅうで、ほかのじしゃくに近づきすぎたね。</translation>
    </message>
    <message>
        <source>There weren&apos;t many safe spots, but this magnet found one.</source>
        <translation>おける場所は少なかったのに、よく見つけたね。</translation>
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation>ここなら、どのじしゃくからもはなれているね。</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point your magnet&apos;s red end left. Then place your magnet in the middle of the white circle.</source>
        <translation>もう1回！赤いはしを左にむけて、白いまるのまん中におこう。</translation>
    </message>
    <message>
        <source>Oops, too close! I&apos;ve put the magnets back. Try the middle of the white circle.</source>
        <translation>おっと、近すぎた！もとにもどしたよ。白いまるのまん中をねらおう。</translation>
    </message>
    <message>
        <source>Nearly! Here&apos;s your magnet back. Place it inside the white circle.</source>
        <translation>おしい！じしゃくをかえすね。白いまるの中におこう。</translation>
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation>こんどは、わざとくっつけるよ。白いまるの中にあるじしゃくの、ま上におこう！</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation>じしゃくを白いまるまでうごかして、クリック。やじるしキーとEnterでもいいよ。</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation>じしゃくは引き合うよ！じしゃくを白いまるまでうごかして、マウスのボタンかスペースキーをおしたままにしよう。</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation>そーっとね！マウスのボタンかスペースキーをおしたまま、白いまるのまん中へ。</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end left. Press the button with the magnet on it, or press F.</source>
        <translation>赤いはしを左にむけよう。じしゃくの絵のボタンか、Fキーをおしてね。</translation>
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation>まだだよ！先に、じしゃくの絵のボタンをおしてね。</translation>
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation>まだだよ！先に、じしゃくをぎゃくむきにしてね。</translation>
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place your magnet.</source>
        <translation>スティックで、じしゃくを白いまるまでうごかして、おいてみよう。</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation>じしゃくは引き合うよ！じしゃくを白いまるまでうごかしたら、トリガーを引いて、力をたしかめよう。</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation>そーっとね！トリガーを引いたまま、白いまるのまん中へ。</translation>
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation>じしゃくをぎゃくむきにして、赤いはしを左にむけよう。</translation>
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation>ホーホー！これがきみのじしゃく。ぜんぶひもの中におけたら、かちだよ。</translation>
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation>じょうず！つぎは{rival}だよ。</translation>
    </message>
    <message>
        <source>See that magnet rattle? The rattle means &quot;Don&apos;t come any closer!&quot; Now let go.</source>
        <translation>カタカタしているね。「もう近づかないで！」の合図だよ。さあ、ゆびをはなして。</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>ふう！あぶなかった。</translation>
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation>近づきすぎると、どうなるかな？白いまるの中にあるじしゃくの、ま上においてみよう！</translation>
    </message>
    <message>
        <source>That&apos;s a clump! You have to pick it up, so now you have more magnets to place.</source>
        <translation>くっついた！かたまりは、ひきとるのがルール。じしゃくがふえちゃったね。</translation>
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation>{rival}は、あと1こ。あわてているよ…</translation>
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation>{rival}のじしゃくがふえたよ。チャンス！</translation>
    </message>
    <message>
        <source>There&apos;s lots of room in the white circle. Place your magnet there.</source>
        <translation>白いまるのところは広いよ。そこにおこう。</translation>
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation>あと1こ！</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull together. Two blue ends push apart!</source>
        <translation>じしゃくには、赤いはしと青いはしがあるよ。赤と青は引き合って、青と青はおし合うんだ！</translation>
    </message>
    <message>
        <source>Now the blue ends face each other. Place your magnet in the white circle to push the other magnet away!</source>
        <translation>青と青がむき合ったね。白いまるにおいてみよう。となりのじしゃくが、にげていくよ！</translation>
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation>じしゃくをおく</translation>
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation>カタカタ</translation>
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation>くっつく</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>赤と青</translation>
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation>おし合う</translation>
    </message>
    <message>
        <source>You&apos;ve placed all your magnets! A real game has more of them, so there&apos;s much less room.</source>
        <translation>ぜんぶおけたね！本番はじしゃくが多いから、もっとせまくなるよ。</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation>じしゃくを、白いまるまでうごかそう。</translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation>まるは、じしゃくがあった場所だよ。</translation>
    </message>
</context>
<context>
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>カチッ！{name}、%n個ひきとってね。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>カチッ！ろうそくは、あと%n本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>ひもの中で、ほかのじしゃくから遠いところをおしてね。</translation>
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>スティックでうごかして、{button}でおいてね。</translation>
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>じしゃくをひもの中まではこんで、ゆびをはなしてね。</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}のターンだよ。</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>%nこ少なく</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>ここはどうかな？</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>ここが、いちばん広そうだよ。</translation>
    </message>
    <message>
        <source>Rotate your magnet like this, so it doesn&apos;t pull the other magnets as hard.</source>
        <translation>こんなふうに回すと、ほかのじしゃくを引く力が弱くなるよ。</translation>
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation>ここなら、ほかのじしゃくをおく場所ものこるよ。</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>ここがあいているよ！</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>せまいよ。そーっとね！</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation>こんなふうに回すと、ライバルがおきにくくなるよ。</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next magnets.</source>
        <translation>こんなふうに回すと、つぎにおく場所がのこるよ。</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the other magnets.</source>
        <translation>こんなふうに回すと、のこりをおく場所ができるよ。</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation>こんなふうに回そう。ここは、引く力がいちばん弱いよ。</translation>
    </message>
    <message>
        <source>There isn&apos;t much room! Rotate your magnet just like this, and go slowly.</source>
        <translation>せまいよ！ぴったりこのむきに回して、そーっとね。</translation>
    </message>
    <message>
        <source>Nowhere is safe. You&apos;ll probably pick up the fewest magnets here.</source>
        <translation>どこもあぶないね。ここなら、ひきとる数がいちばん少なそう。</translation>
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation>どこもあぶなそう。ここなら、かたまりがいちばん小さくてすむよ。</translation>
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Place your magnets. Don&apos;t let them snap together!</source>
        <translation>じしゃくをおこう。くっつかないように気をつけて！</translation>
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation>{name}が、じしゃくをうまくおいたよ。</translation>
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation>{name}が、さいごのじしゃくをうまくおいたよ。</translation>
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation>{name}が、じしゃくを1こひきとるよ。</translation>
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>カチッ！{name}が、じしゃくを%nこひきとるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation>くっついたけど、{name}はクローバーのおかげでたすかったよ。</translation>
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation>{name}が、じしゃくをうまくおいたよ。</translation>
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation>{name}が、さいごの1こをおいたよ。</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>ろうそくが1本きえて、じしゃく%nこが山にもどるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation>{name}は時間切れで、ターンはおしまい。</translation>
    </message>
    <message>
        <source>Time&apos;s up before {name} can place a magnet.</source>
        <translation>{name}がおく前に、時間切れ。</translation>
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation>ひもからはみ出さないようにおいてね。</translation>
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation>その大きさのじしゃくは、もっていないよ。</translation>
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation>パスできるのは、ターンに時間せいげんがあるときだけだよ。</translation>
    </message>
    <message>
        <source>Time can&apos;t run out in a game with no clock.</source>
        <translation>時計のないゲームに、時間切れはありません。</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists magnets that can&apos;t be on the table.</source>
        <translation>&quot;rest&quot;に、テーブルにあるはずのないじしゃくがあります。</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a magnet that isn&apos;t fully inside the string.</source>
        <translation>&quot;rest&quot;に、ひもからはみ出したじしゃくがあります。</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the magnets that were on the table.</source>
        <translation>&quot;nudged&quot;と&quot;caught&quot;には、テーブルにあったじしゃくを指定してください。</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string in this game.</source>
        <translation>このゲームでは、ひもを引っぱれないよ。</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>ひもは、長さをかえたり、テーブルから出したり、交差させたりできないよ。</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string over a magnet.</source>
        <translation>ひもは、じしゃくの上を通せないよ。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation>せいげん時間</translation>
    </message>
    <message>
        <source>Everybody gets the same number of turns. Players who tie get one more magnet each.</source>
        <translation>ターンの数はみんな同じ。引き分けの人は、じしゃくをもう1こずつおくよ。</translation>
    </message>
    <message>
        <source>Steer your magnet between the other magnets, close to the table. Only a rattle warns you when you&apos;re too close.</source>
        <translation>ほかのじしゃくをよけながら、テーブルすれすれにはこぼう。近すぎの合図は、カタカタだけ。</translation>
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation>この人数だと、さいしょにおく人がとても有利だよ。</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Time per turn</source>
        <translation>1ターンの時間</translation>
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>ひもの形</translation>
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>まる</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>だえん</translation>
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation>ピーナッツ</translation>
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation>細い形だと、おく場所がへるよ。</translation>
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation>1ターンに1回、ひもを引っぱれる</translation>
    </message>
    <message>
        <source>Drag the string outwards to make room for your magnet.</source>
        <translation>外へ引っぱって、おく場所を作ろう。</translation>
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation>大・中・小のじしゃく</translation>
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation>大きいじしゃくは、遠くからでも引っぱるよ。</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>そろりそろり</translation>
    </message>
    <message>
        <source>Show the magnets&apos; pull</source>
        <translation>じしゃくの力を見せる</translation>
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation>引く力が、テーブルに線で出るよ。</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>公平ルール</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>公平ルール（おすすめ）</translation>
    </message>
    <message>
        <source>A solo game has exactly one player.</source>
        <translation>ひとりプレイは1人用です。</translation>
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation>公平ルールは、3人いじょうでつかえるよ。</translation>
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation>「じっくり」は、3人いじょうであそべるよ。</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a magnet.</source>
        <translation>&quot;handicap&quot;には席ごとの数を指定し、全員にじしゃくが1こ以上残るようにしてください。</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>&quot;handicap&quot;は、ちびっこにじしゃくが3こ以上残るようにしてください。</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; can&apos;t be used with &quot;solo&quot;.</source>
        <translation>オプション&quot;little_ones&quot;は&quot;solo&quot;と同時に使えません。</translation>
    </message>
    <message>
        <source>You can&apos;t use Steady hand and show the magnets&apos; pull in the same game.</source>
        <translation>「そろりそろり」と「じしゃくの力を見せる」は、いっしょにはつかえないよ。</translation>
    </message>
    <message>
        <source>The string has no room for a magnet. Make &quot;string_mm&quot; larger.</source>
        <translation>ひもの中にじしゃくが入りません。&quot;string_mm&quot;を大きくしてください。</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation>いちばん大きいかたまり</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation>間に合わない！</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation>時間切れ！</translation>
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation>えんちょうせん！</translation>
    </message>
    <message>
        <source>It&apos;s a tie! You each get one more magnet.</source>
        <translation>引き分け！もう1こずつおこう。</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>のこり時間：{time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>このターン：{seconds}秒</translation>
    </message>
    <message>
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation>のこり</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet&apos;s red and blue ends.</extracomment>
        <translation>ぎゃくむき</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>線は、じしゃくの引く力だよ。</translation>
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation>むらさきのところはさけよう。ほかのじしゃくがうごくよ。</translation>
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation>{name}がじしゃくを下ろすよ…</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>ドキドキ…</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>ぎりぎりセーフ！うまいね、{name}。</translation>
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation>{name}のわなが、大せいこう！</translation>
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation>えんちょうせん中</translation>
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation>えんちょうせんはお休み</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>のこり%nこ</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>やじるしを見てね。</translation>
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation>ジャンボを、白いまるにおこう。</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>じしゃくを、白いまるにおこう。</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>ひもを引っぱる</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation>{name}、ひもを引っぱって形をかえてね。</translation>
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation>じしゃくにもどる</translation>
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation>{name}、じしゃくをうごかして、おいてね。</translation>
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation>力をたしかめよう。おく？もち上げる？</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Esc cancels.</source>
        <translation>ゆびをはなすと、おけるよ。もち上げるならEsc。</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Right-click cancels.</source>
        <translation>ゆびをはなすと、おけるよ。もち上げるなら右クリック。</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}、さいごの1こをおこう！</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>さいごのろうそく！{name}、おいてね。</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}、山からじしゃくをはこんでね。</translation>
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation>くっつくと、ろうそくがきえるよ！{name}、どうぞ。</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>さいごのラウンド！{name}、おいてね。</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}、おさらからじしゃくをはこんでね。</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}、じしゃくをおいてね。</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation>{name}、ひもの中にじしゃくをおいてね。</translation>
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation>まずスティックで、じしゃくをひもの中へうごかそう。</translation>
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation>まずマウスかやじるしキーで、じしゃくをひもの中へうごかそう。</translation>
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation>ひもの外へ出すと、じしゃくをとりかえられるよ。</translation>
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation>{name}、マウスをうごかしてターンをはじめてね。</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>ここでじしゃくをとってね。</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end this way.</source>
        <translation>赤いはしを、お手本と同じむきにしよう。</translation>
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation>ぜんぶおいたら、かち</translation>
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation>みんな、同じ数のじしゃくをもつよ。じぶんのターンに、ひもの中に1こおこう。じぶんのじしゃくが、いちばん早くなくなった人のかち。</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>くっつけないで</translation>
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it&apos;s about to move.</source>
        <translation>じしゃくは、近づきすぎると、くっついてかたまりになるよ。じぶんのターンにくっついたら、そのかたまりをぜんぶひきとってね。うごきそうなじしゃくは、カタカタするよ。</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>知っておこう</translation>
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed over the string while you&apos;re still holding your magnet, your turn ends.</source>
        <translation>• あまったじしゃくは、はこに入れておくよ。
• ひもの外へおし出されたじしゃくも、ひきとるよ。
• おく前でも、じしゃくがくっついたり、おし出されたりしたら、そこでターンはおわり。</translation>
    </message>
    <message>
        <source>Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. Start near the string, and leave room for the other magnets. Talk it over!</source>
        <translation>くっついたり、ひもの外へおし出されたりしたじしゃくは山にもどって、ろうそくが1本きえるよ。ひものそばからはじめて、のこりをおく場所をあけておこう。みんなでそうだんしてね！</translation>
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit every magnet inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn&apos;t in the printed rules.</source>
        <translation>山のじしゃくを、じゅんばんに1こずつおこう。ぜんぶひもの中におけたら、みんなのかち。くっつくたびに、ろうそくが1本きえるよ。3本ともきえたら、まけ。これは、もとのルールにはないあそびかただよ。</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>みんなでおこう</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. Their clumps go in the box, and they pick up nothing. But in a long game, or with only one or two magnets left, a little one picks up one magnet from the clump.</source>
        <translation>ちびっこには、四つばのクローバーがあるよ。くっついても、かたまりは、はこに入れるだけ。ひきとらなくていいんだ。でも、のこりが1こか2このときと、「じっくり」であそぶときは、かたまりから1こひきとるよ。</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>ちびっこ</translation>
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You&apos;ll find all the keys under Help &gt; Keyboard.</source>
        <translation>ボタンをおしたままにするとじしゃくが下りて、ゆびをはなすとおけるよ。もち上げるには、右クリックするか、ひもの外へずらしてね。「ぎゃくむき」ボタンで赤と青が入れかわるよ。回すときは、マウスのホイールか2本ゆびで。Shiftをおしている間は、ゆっくりうごくよ。

キーボードなら、やじるしキーでうごかして、Enterでおくよ。ほかのキーは「ヘルプ &gt; キーボード」を見てね。</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>赤と青</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Magnets fit closer together side by side than end to end.</source>
        <translation>じしゃくには、赤いはしと青いはしがあるよ。赤と青は、遠くからでも引き合うよ。同じ色どうしは、おし合うよ。はしとはしをむかい合わせるより、よこにならべるほうが近くにおけるよ。</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>はじめのじしゃくは、1人%nこ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>山のじしゃくは%nこ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>%n秒をすぎるとターンはおわりで、さいごにおかれたじしゃくをひきとるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can drag the string into a new shape once. You can&apos;t drag the string over a magnet.</source>
        <translation>おく前に、ひもを1回引っぱれるよ。じしゃくの上は通せないよ。</translation>
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation>「じしゃくをへらす」をえらんだ人は、じしゃくが少ないよ。</translation>
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation>くっつけずに、できるだけたくさんおこう。</translation>
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation>みんな、ジャンボじしゃくを1こもつよ。ジャンボは、ずっと遠くからでも引っぱるよ。</translation>
    </message>
    <message>
        <source>One clock runs for everybody. When time&apos;s up, whoever has the fewest magnets left wins. If it&apos;s a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation>時計は、みんなで1つ。時間切れのとき、のこりのじしゃくがいちばん少ない人のかち。同じ数なら、その人たちみんなのかち。時間切れの前にぜんぶおけたら、その場でかちだよ。</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>時間しょうぶ</translation>
    </message>
    <message>
        <source>You can change the string&apos;s shape, mix magnet sizes or show the magnets&apos; pull. Three or more players can play a long game, where everybody gets the same number of turns. Players who tie get one more magnet each until somebody wins.</source>
        <translation>ひもの形をかえたり、大きさのちがうじしゃくをまぜたり、じしゃくの力を見せたりできるよ。3人いじょうなら、ターンの数がみんな同じ「じっくり」もあそべるよ。引き分けなら、かちがきまるまで、1こずつおいていくよ。</translation>
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation>「そろりそろり」では、ほかのじしゃくをよけながら、じぶんのじしゃくをテーブルすれすれにはこぶよ。</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation>おうちルール</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>長いひもの中に、%nこおこう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>みじかめのひもの中に、%nこおこう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>とてもみじかいひもの中に、%nこおこう。</numerusform>
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>ひもの長さ</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation>みじかい</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation>長い</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>長いほうが、かんたんだよ。</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation>先にぜんぶおけば、かち。</translation>
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation>力を合わせて、ぜんぶおこう。</translation>
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation>じしゃくが少ないよ。</translation>
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation>じっくり</translation>
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation>じしゃく多め。ターンの数は同じ。</translation>
    </message>
    <message>
        <source>Have the fewest magnets when time&apos;s up.</source>
        <translation>時間切れのとき、のこりが少ない人のかち。</translation>
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation>ひとりプレイ</translation>
    </message>
    <message>
        <source>How many magnets can you place?</source>
        <translation>いくつおけるかな？</translation>
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation>ヒントは、おすすめの場所を教えてくれるよ。</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name}は、じしゃく%nこではじめるよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>1ターンは%n秒だよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>じしゃくをうごかすか、%n秒たつと、時計がすすみはじめるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn&apos;t count as a win.</source>
        <translation>1ターンがこの長さだと、コンピューターにかっても、かった数には入らないよ。</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>%nこおいた</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation>ベスト：{count}</translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>じしゃくを%nこおけたよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don&apos;t count towards your best score.</source>
        <translation>ヒントやおたすけをつかうと、ベストきろくには入らないよ。</translation>
    </message>
    <message>
        <source>Can you place more?</source>
        <translation>もっとおけるかな？</translation>
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation>ベストきろくは{best}こだよ。</translation>
    </message>
    <message>
        <source>That&apos;s your best score yet!</source>
        <translation>新きろくだよ！</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>あと%nこ</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>さいごのろうそくがきえちゃった。</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>ろうそくは、まだ%n本ついているよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets placed: {count} of {goal}</source>
        <translation>おいたじしゃく：{count}/{goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>ぜんぶおけた！</translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>あとたった%nこだったね。</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation>おしい！</translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>{goal}こ中、%nこまでおけたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation>よくがんばったね！</translation>
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation>{name}がじしゃくをおいたよ。</translation>
    </message>
    <message>
        <source>{name} drags the string into a new shape.</source>
        <translation>{name}が、ひもの形をかえたよ。</translation>
    </message>
    <message>
        <source>{name} moves a magnet too close to another magnet.</source>
        <translation>{name}のじしゃくが、ほかのじしゃくに近づきすぎたよ。</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>ろうそくが1本きえたよ。あと%n本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>四つばのクローバー！{name}は、ひきとらなくていいよ。</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation>四つばのクローバー！{name}がひきとるのは1こだけ。</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name}が、じしゃくを%nこひきとるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation>{name}は時間切れ。</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} get one more magnet each.</source>
        <translation>引き分け！{names}は、もう1こずつ。</translation>
    </message>
    <message>
        <source>That&apos;s in the middle.</source>
        <translation>まん中だよ。</translation>
    </message>
    <message>
        <source>That&apos;s {distance} mm from the middle, towards {hour} o&apos;clock.</source>
        <translation>まん中から{hour}時の方向に、{distance}ミリ。</translation>
    </message>
    <message>
        <source>Its red end points to {hour} o&apos;clock.</source>
        <translation>赤いはしは、{hour}時の方向。</translation>
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o&apos;clock.</source>
        <translation>いちばん近いじしゃくは、{hour}時の方向に{distance}ミリ。</translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>カチッ！ほかのじしゃくの上にのっちゃった。</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>近すぎた！じしゃくがとびついたよ。</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>じしゃくが、ひもの外へおし出されたよ。</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>カチッ！じしゃくがくっついたよ。</translation>
    </message>
    <message>
        <source>One magnet set off all the others.</source>
        <translation>1こがきっかけで、ほかのじしゃくもつぎつぎうごいたよ。</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. If you make a clump, you pick it up!</source>
        <translation>だれよりも早く、じしゃくをぜんぶおこう。くっついたら、ひきとってね！</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>山のじしゃくを、ぜんぶひもの中におこう。くっつくたびに、ろうそくが1本きえるよ。</translation>
    </message>
    <message>
        <source>Start near the string, and leave room for the other magnets.</source>
        <translation>ひものそばからはじめて、のこりをおく場所をあけておこう。</translation>
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation>赤と青は引き合うよ。同じ色は、おし合うよ。</translation>
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation>右クリックかFキーで、ぎゃくむき。ホイールか、QキーとEキーで回せるよ。</translation>
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation>カタカタしているじしゃくは、今にもうごくよ。</translation>
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation>ふつうのじしゃく</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation>ジャンボじしゃく</translation>
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation>小さいじしゃく</translation>
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation>大きいじしゃく</translation>
    </message>
    <message>
        <source>Use a small one</source>
        <translation>小さいのにする</translation>
    </message>
    <message>
        <source>Use the giant</source>
        <translation>ジャンボにする</translation>
    </message>
    <message>
        <source>Fit every magnet in, together! {name}, you start.</source>
        <translation>みんなで、じしゃくをぜんぶおこう！{name}からだよ。</translation>
    </message>
    <message>
        <source>Lucky clover for {names}: a clump costs one magnet at most.</source>
        <translation>{names}には四つばのクローバー：くっついても、ひきとるのは1こまで。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>{game}のルール</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>{game}のれんしゅう</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>1手もどす(&amp;T)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>ヒント(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>今の手をもう一度見る(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>もう一度聞く(&amp;Y)</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>点数を読み上げる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>ひと休み(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>ゲーム大会(&amp;G)</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>ぼうけん(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>毎日パズル(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>かぞく(&amp;F)</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>ゲームのきろく(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>メインメニュー(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>このゲームのルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>キーボード(&amp;K)</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>ログを開く(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>Magic Danceについて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Save &amp;a Copy…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>コピーを保存(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>ようこそ、
チャンピオン{name}！</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation>ようこそ、
チャンピオンたち！</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation>ひょうしょう式！</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation>ゲーム大会</translation>
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation>前回のチャンピオン：{names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>ゲーム大会の思い出</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation>アルバム</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>ゲーム大会がおわると、ここにのこるよ。</translation>
    </message>
    <message>
        <source>New game night</source>
        <translation>新しいゲーム大会</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>チャンピオンは…</translation>
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation>つぎの賞</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>みんなに賞があるよ。</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>{name}、おめでとう！</translation>
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation>{number}位</translation>
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>ゲーム大会は、%nゲームまでだよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation>どのゲーム？</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as &quot;Classic&quot;.</extracomment>
        <translation>{game}（{way}）を入れる</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name}がチャンピオン！</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>みんながチャンピオン！</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names}がチャンピオン！</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>みんなのかち！</translation>
    </message>
    <message>
        <source>Start game night</source>
        <translation>ゲーム大会をはじめる</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation>{game}を入れる</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>ゲームを入れる</translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>じぶんより下のじゅんいの人1人につき、1点。かった人は、さらに%n点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>{number}ゲーム目の{game}を外す</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as &quot;45 min&quot;.</extracomment>
        <translation>ぜんぶで{length}くらい</translation>
    </message>
    <message>
        <source>Pick tonight&apos;s games.</source>
        <translation>あそぶゲームをえらぼう。</translation>
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation>あとから入る人は、点がいちばん少ない人と同じ点からはじめるよ。ぬけた人の点は、そのままのこるよ。</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>つぎはゲーム {number}/{count}</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game&apos;s title.</extracomment>
        <translation>{game}であそぶ</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>大会をおえる</translation>
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation>点数は、さいごまでひみつ！</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>チームであそぼう！みんな同じ点がもらえるよ。</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>このゲームでかった人は、さらに%n点。</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>いいしょうぶ！</translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name}も、まだチャンピオンになれるよ！</translation>
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation>{name}も、まだ1位にならべるよ！</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>{number}ゲーム目の{game}をかえる</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation>とりかえる</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>つぎにあそぶ</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>このゲームは保存しておくよ。つづきは、またこんど。</translation>
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation>ここで大会をおわりにして、けっかを見る？</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a game yet. End the night with no champion?</source>
        <translation>まだ1ゲームもおわっていないよ。チャンピオンなしで、おわりにする？</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>おい上げ賞</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>じゅんいを%nランク上げたね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>たくさんかったで賞</translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>ゲームで%n回かったね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>ラストスパート賞</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>さいごのゲームでかったね。</translation>
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>スタートダッシュ賞</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>はじめのゲームでかったね。</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>{game}のスター</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>{game}でかったね。</translation>
    </message>
    <message>
        <source>So close</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>おしかったで賞</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>2位に%n回なったね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <extracomment>A prize&apos;s title, for two who shared a colour.</extracomment>
        <translation>名コンビ賞</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>ペアで力を合わせたね。</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>とび入り賞</translation>
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation>とちゅうから入ってくれたね。</translation>
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>チームワーク賞</translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>みんなとチームで%nゲームあそんだね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>フル出場賞</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>ぜんぶのゲームに出たね。</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>大会を楽しくしてくれたね。</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>せかいにひとりの{name}</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>きみのかわりは、どこにもいないよ。</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game&apos;s title, and what a player did in it.</extracomment>
        <translation>{game}：{deed}</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>ゲーム {number}/{count}</translation>
    </message>
    <message>
        <source>Team game</source>
        <extracomment>Everybody wins or loses together.</extracomment>
        <translation>チームせん</translation>
    </message>
    <message>
        <source>See the prizes</source>
        <translation>賞を見る</translation>
    </message>
    <message>
        <source>In a team game, everybody gets the same points.</source>
        <translation>チームせんでは、みんな同じ点をもらうよ。</translation>
    </message>
    <message>
        <source>Press a game to play it as a team, or in another way.</source>
        <translation>ゲームをおすと、チームせんなどにかえられるよ。</translation>
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you&apos;re blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}は青だよ。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}は水色だよ。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}は赤だよ。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}はみどりだよ。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}は黄色だよ。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}はピンクだよ。</translation>
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>ゲームをえらんでね！</translation>
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>名前を入れるか、絵をえらんで、オレンジのボタンをおしてね。</translation>
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller&apos;s button. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{button}をおすと、コンピューターが入るよ。</translation>
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>プラスをおして、入ってね。</translation>
    </message>
    <message>
        <source>To add a computer player, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>コンピューターとあそぶなら、プラスのそばのどうぶつをおしてね。</translation>
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>大きな赤いボタンをおすと、はじまるよ。</translation>
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>ランタンをおすと、ヒントが出るよ。</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try to save again.</source>
        <translation>{problem}このまま遊べます。あとで自動的に保存し直します。</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>そのほか</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>まだあそんでいないよ</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation>せいせき</translation>
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>まとめる…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation>外す…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation>よびもどす…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>どうする？</translation>
    </message>
    <message>
        <source>Players who have been in a game together can&apos;t be merged.</source>
        <translation>同じゲームで遊んだプレイヤーどうしは、まとめられません。</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>{name}と同じ人はだれ？</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be the same person.</source>
        <translation>{one}と{other}はいっしょに遊んだことがあるので、同じ人にはできません。</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars that belong to {goes}. You can undo this later.</source>
        <translation>{goes}のきろくと星を、すべて{stays}に移します。あとで元にもどせます。</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>まとめる</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>{name}を外しますか？あとで、きろくや星といっしょによびもどせます。</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation>外す</translation>
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation>だれをよびもどす？</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes}（{stays}にまとめ済み）</translation>
    </message>
    <message>
        <source>There&apos;s another {name} now, so this player is called {new_name}.</source>
        <translation>ほかにも{name}がいるので、名前を{new_name}にしました。</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation>かぞく</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>へんこう</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>プレイヤーをえらんでね</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players&apos; stats together.</extracomment>
        <translation>みんな</translation>
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation>だれのバッジを見る？</translation>
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation>プレイヤーを作ると、ここにバッジがならぶよ。</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player&apos;s name.</extracomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>名前を入れてね</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation>名前をかえる</translation>
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation>全ゲームのおたすけ</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>お名前は？</translation>
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation>おたすけ</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation>これでOK！</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>このアバターは、星%nこでもらえるよ。みんなであそぶか、パズルをとこう。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins a game first gets the colour.</source>
        <translation>{name}もこの色がすきだよ。ゲームに先に入った人が、この色をつかうよ。</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>{name}をよびもどす</translation>
    </message>
    <message>
        <source>There&apos;s already a player called {name}. Pick another name.</source>
        <translation>{name}はもういるよ。べつの名前にしてね。</translation>
    </message>
    <message>
        <source>Or just pick an avatar, and we&apos;ll call you {name}.</source>
        <translation>アバターをえらぶだけなら、名前は「{name}」になるよ。</translation>
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation>{name}のきろくと星は、そのままだよ。べつの人なら、新しいプレイヤーを作ってね。</translation>
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation>じぶんのターンに読み上げがついて、どのゲームもやさしくなるよ。</translation>
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation>ちびっこ</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>きおくのおたすけ</translation>
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron&apos;s clues stay on the table.</source>
        <translation>じぶんのまじょをおさらいできるよ。大なべの手がかりも、ずっとのこるよ。</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation>じぶんのターンに、いい手を教えてもらえるよ。</translation>
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation>じしゃくをへらす</translation>
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>Magnetic Chessで、はじめのじしゃくが少なくなるよ。ちびっこは、かわりに四つばのクローバーがもらえるよ。</translation>
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation>入る人や、ぬける人がいる？プレイヤーをえらんでね。</translation>
    </message>
    <message>
        <source>Or pick somebody who&apos;s already playing:</source>
        <translation>今あそんでいる人からもえらべるよ：</translation>
    </message>
    <message>
        <source>Who&apos;s joining in?</source>
        <translation>だれが入る？</translation>
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation>{name}がぬけても、このゲームはその人のせいせきに入るよ。</translation>
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player&apos;s place.</extracomment>
        <translation>交代する</translation>
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer&apos;s place.</extracomment>
        <translation>かわりに入る</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation>{name}を外す</translation>
    </message>
    <message>
        <source>Who&apos;s sharing a colour with {name}?</source>
        <translation>{name}とペアをくむのはだれ？</translation>
    </message>
    <message>
        <source>Who&apos;s playing instead of {name}?</source>
        <translation>{name}のかわりはだれ？</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>コンピューターの強さは？</translation>
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation>{name}がぬけるよ。</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation>新しい人</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation>新しいプレイヤー</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>{name}の設定をかえる</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one}＆{other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>{names}チーム</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{other}にかわって、{name}が入るよ。</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name}が、{other}とペアをくむよ。</translation>
    </message>
    <message>
        <source>Two players with one colour play as one, and win together.</source>
        <translation>ペアは2人で1つの色をつかうよ。かつときもいっしょ。</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>かめんをつけて</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Watch your own witches closely.</source>
        <translation>かめんをつけると、まじょはみんなそっくり。じぶんのまじょから目をはなさないでね。</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>はじく</translation>
    </message>
    <message>
        <source>Land on another witch to shove her back 7 spaces. Is that space taken? She goes back 7 more spaces.</source>
        <translation>ほかのまじょがいるマスに止まると、そこにいたまじょは7マスもどるよ。もどった先にもだれかいたら、もう7マス。</translation>
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>きり</translation>
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each roll moves one witch clockwise. No witch lands on another.</source>
        <translation>きりの中では、どのまじょがうごいたか見えないよ。出た目をじゅんにつかって、1つの目で1人が時計回りにうごくよ。ほかのまじょがいるマスには止まらないよ。</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>とびたつ</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation>まじょは時計回りにすすむよ。じぶんのがけの茶色いやじるしをこえられる目が出たら、とびたてるよ。たき火のそばのサイコロが、これから出る目だよ。</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>どのまじょもうごかせる</translation>
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation>じぶんのだけじゃなく、どのまじょもうごかせるよ。ほかのみんなも同じ！</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>のらまじょ</translation>
    </message>
    <message>
        <source>Neutral witches belong to nobody. Take off with a neutral witch at her own cliff, and she counts for you. If a witch doesn&apos;t match the cliff, she counts for your rival.</source>
        <translation>のらまじょは、だれのものでもないよ。同じ色のがけからとびたたせると、きみのもの。そのがけでちがう色のまじょをとびたたせると、ライバルのものになるよ。</translation>
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation>とびたたせるな</translation>
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can&apos;t reach her cliff.</source>
        <translation>ライバルは、じぶんのまじょでも、のらまじょでもかてるよ。そのまじょをうごかしたり、はじいたりして、がけにとどかなくしよう。</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>くっつけないで</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation>じしゃくをひもの中におこう。近づきすぎると、くっついちゃうよ。近いほど、強くカタカタするよ。</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>赤と青</translation>
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation>赤と青は引き合うから、むきが大切。マウスのホイールか、QキーとEキーで回せるよ。</translation>
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation>ジャンボじしゃく</translation>
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation>ジャンボじしゃくは、ずっと遠くからでも引っぱるよ。いちばん強いのは、りょうはしだよ。</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>ビーズとバツ</translation>
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one secret witch. Crossed-out witches can&apos;t be secret witches.</source>
        <translation>ひみつのまじょを見つけよう！どのビーズのれつにも、少なくとも1人いるよ。バツのついたまじょは、ちがうよ。</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>とびこして聞く</translation>
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If your card jumps over a secret witch, the cauldron roars WAZ! The witch your card lands on doesn&apos;t count. You pick up the card you jumped from.</source>
        <translation>カードは、みどりのわくからジャンプするよ。ひみつのまじょをとびこすと、大なべが「WAZ!」とさけぶよ。止まったところのまじょは数えないよ。わくにあったカードは、きみがもらうよ。</translation>
    </message>
    <message>
        <source>An extra question</source>
        <translation>おまけのしつもん</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on Start, and you get an extra question about one witch.</source>
        <translation>スタートも1マスに数えるよ。ぴったり止まると、まじょ1人のことを聞けるよ。</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>数字つきの手がかり</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation>ビーズのれつの数字は、そこにひみつのまじょがちょうど何人いるかを教えてくれるよ。</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>ないしょ話</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don&apos;t hear the answer. Then he says whether he knows both secret witches.</source>
        <translation>ヒソメエは、きみと同じビーズを見ていて、ぜったいにまちがえないよ。まじょ1人のことを聞くけど、答えはきみには聞こえないんだ。そのあと、ひみつのまじょが2人ともわかったかどうかを教えてくれるよ。</translation>
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>{label}.</source>
        <extracomment>Ends a label that is read as a sentence.</extracomment>
        <translation>{label}。</translation>
    </message>
    <message>
        <source>{one} {other}</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>{one}{other}</translation>
    </message>
    <message>
        <source>{one}, {other}</source>
        <extracomment>Two items of a list.</extracomment>
        <translation>{one}、{other}</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <extracomment>Such as a player&apos;s name and their score.</extracomment>
        <translation>{label}：{value}</translation>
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
        <translation>1回でとく</translation>
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation>まちがえずにとびたつ</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>ライバルのまじょに、がけを通りこさせる</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>きりの中のまいご</translation>
    </message>
    <message>
        <source>Pick a roll. Count back that many spaces from each witch. Do you reach a space where a witch started?</source>
        <translation>出た目を1つえらんで、それぞれのまじょから、その数だけもどってみよう。はじめ、そこにまじょはいたかな？</translation>
    </message>
    <message>
        <source>The witches have changed order. Use the rolls to count back to where each witch started.</source>
        <translation>まじょのじゅんばんがかわったよ。出た目の数だけもどって、はじめの場所をさがそう。</translation>
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can&apos;t land on another witch.</source>
        <translation>出た目をじゅんばんにつかおう。このパズルでは、ほかのまじょのマスには止まれないよ。</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>2回うごいたまじょがいるよ。2つの目をたしてみよう。</translation>
    </message>
    <message>
        <source>A witch is standing where your witch started. Is she yours, or a different witch?</source>
        <translation>きみのまじょがはじめにいたマスに、だれかいるね。本当にきみのまじょかな？</translation>
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation>きみのまじょは、うごいたのかな？出た目はぜんぶ、ほかのまじょの分だったのかも。</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation>色のついたマスが、まじょのはじめの場所だよ。きみのまじょは、さいごにどこにいるかな？</translation>
    </message>
    <message>
        <source>Follow the witches</source>
        <translation>まじょをおいかけろ</translation>
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation>じぶんのまじょをゆびさそう。まじょがうごいたときだけ、ゆびもうごかしてね。</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the other witches.</source>
        <translation>きみのまじょのうち、1人はうごかないよ。そのマスをおぼえて、ほかのまじょを見ていよう。</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>まじょがまじょをとびこすと、ならびが入れかわるよ。</translation>
    </message>
    <message>
        <source>Your witch gets shoved back. Follow your witch, not the witch who shoved her.</source>
        <translation>きみのまじょがはじかれるよ。はじいたほうじゃなく、はじかれたほうを目でおいかけよう。</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation>はじいたまじょは、そのマスにのこるよ。もどるのは、はじかれたほう。</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back again. Wait until she stops.</source>
        <translation>もどった先にもまじょがいたら、さらにもどるよ。止まるまで見ていよう。</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>さいごは、まじょが1れつにならぶよ。前から数えよう。</translation>
    </message>
    <message>
        <source>One of your witches moves a long way. Don&apos;t forget where your other witches are.</source>
        <translation>きみのまじょが1人、遠くまで行くよ。のこったまじょも、わすれないでね。</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>きみのまじょが2人、さいごにとなりどうしになるよ。セットでおぼえよう。</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>おどっている間、きみのまじょ%n人を目でおいかけよう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>ちがう色のまじょを、%n人えらんじゃった。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation>よく見ていたね！</translation>
    </message>
    <message>
        <source>Stop your rival</source>
        <translation>ライバルを止めろ</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>つぎにとびたちそうなまじょはどれ？がけを通りすぎるまで、すすめちゃおう。</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation>とびたちそうなまじょが2人いるよ。1手で、2人とも止められるよ。</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation>まず、ライバルのまじょをがけに近づけよう。つぎの目で、がけを通りすぎるまですすめちゃおう。</translation>
    </message>
    <message>
        <source>Shove your rival&apos;s witch, so that she can&apos;t reach her cliff.</source>
        <translation>ライバルのまじょをはじいて、がけにとどかなくしよう。</translation>
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Stop your rival taking off until the rolls run out.</source>
        <translation>ライバルは、まじょがあと1人ゴールしたらかちだよ。サイコロがなくなるまで、くい止めよう。</translation>
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation>ライバルを止めたよ！</translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>ダンスでかとう</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>がけまでのマスを数えて、つぎのサイコロの目とくらべよう。</translation>
    </message>
    <message>
        <source>Two witches could take off. Which witch can wait until later?</source>
        <translation>とびたてるまじょは2人。あとでもいいのは、どっち？</translation>
    </message>
    <message>
        <source>You could take off now, but you need to make another move first.</source>
        <translation>今すぐとびたてるけど、先にやることがあるよ。</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>はじかれたまじょは、7マスもどるよ。どこに止まるかな？</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?</source>
        <translation>もどった先にもまじょがいたら、もう7マスもどるよ。どこに止まるかな？</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>ライバルのまじょがとびたちそう。先に、がけを通りすぎるまですすめちゃおう。</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in your way. Shove her back.</source>
        <translation>ほかの人のまじょがじゃまだね。はじいちゃおう。</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>きみのまじょをはじきそうなのは、どのまじょ？そっちを先にうごかそう。</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>そんをしない手が、いちばんいいこともあるよ。</translation>
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But then that witch is out of your way!</source>
        <translation>ちがうまじょでとびたつと、ライバルがとくをするよ。でも、じゃまなまじょはいなくなるね！</translation>
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation>のらまじょをわすれないで。のらまじょも、とびたてるよ。</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>だれにも止められなかったね！</translation>
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation>{name}のまじょが、先にゴール。</translation>
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation>{name}にまじょをはじかれて、サイコロもなくなっちゃった。</translation>
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation>{name}にうごかされて、きみのまじょは、がけを通りすぎちゃった。</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>ゴールする前に、サイコロがなくなっちゃった。</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation>じゅんびOK</translation>
    </message>
    <message>
        <source>Have a good look at the witches first.</source>
        <translation>まずは、よく見てね。</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation>かめんをとると…</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation>よーく見てね！</translation>
    </message>
    <message>
        <source>Any witch with a mark is yours.</source>
        <translation>しるしのまじょが、きみのだよ。</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation>かめんをとる！</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation>はやいダンス</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>きみのまじょを%n人えらぼう。</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation>{number}.</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>出た目は{rolls}。はじめの場所：{witches}</translation>
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation>これから出る目：{rolls}</translation>
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation>ひきとるじしゃくを3こまでにする</translation>
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation>ジャンボじしゃくを、くっつけずにおく</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>ぜんぶおこう</translation>
    </message>
    <message>
        <source>Look for the spot that&apos;s furthest from all the magnets.</source>
        <translation>どのじしゃくからも、いちばん遠い場所をさがそう。</translation>
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside the string to pull your magnet.</source>
        <translation>ひものそばはどうかな。ひもの外には、引っぱってくるじしゃくがないよ。</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>こんどは、はしよりまん中があいているよ。</translation>
    </message>
    <message>
        <source>Magnets can lie close together when they&apos;re side by side. They need much more room end to end.</source>
        <translation>はしとはしをむかい合わせるより、よこにならべるほうが、ずっと近くにおけるよ。</translation>
    </message>
    <message>
        <source>One gap has room for two magnets. Place your first magnet at the edge of that gap.</source>
        <translation>2こ入るすきまが1つあるよ。1こ目を、そのすみによせてみよう。</translation>
    </message>
    <message>
        <source>A giant magnet pulls from far away. Leave lots of room around it, and rotate your magnet to fit.</source>
        <translation>ジャンボは遠くからでも引っぱるよ。ジャンボからはなれて、じしゃくのむきを合わせよう。</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation>ジャンボじしゃくが入るすきまは、1つだけ。そこはあけておこう！</translation>
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet&apos;s side instead.</source>
        <translation>ジャンボは、りょうはしの力がいちばん強いよ。はしはさけて、よこがわにおこう。</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>くっつけずに、じしゃくを%nこおこう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t push any other magnets</source>
        <translation>ほかのじしゃくをうごかさない</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>ぜんぶおけた！</translation>
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the other magnets together. The magnet marked 1 moved first.</source>
        <translation>きみのじしゃくはうごかなかったけど、その力で、ほかのじしゃくどうしがくっついちゃった。はじめにうごいたのは「1」だよ。</translation>
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation>近すぎた！はじめにうごいたのは「1」だよ。場所をかえるか、じしゃくを回してみよう。</translation>
    </message>
    <message>
        <source>Narrow it down</source>
        <translation>しぼりこもう</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren&apos;t crossed out.</source>
        <translation>バツのないまじょを、半分くらいとびこすカードがいいよ。</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Jump over one possible secret witch, and land on another.</source>
        <translation>カードが止まったところのまじょは、しらべられないよ。あやしいまじょを1人とびこして、べつのあやしいまじょに止まろう。</translation>
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation>スタートにぴったり止まると、おまけのしつもんができるよ。</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>あとのカードがスタートにぴったり止まるように、考えよう。</translation>
    </message>
    <message>
        <source>Your first card doesn&apos;t have to tell you anything. It just has to land in a good place.</source>
        <translation>1まい目は、何もわからなくてもOK。いい場所に止まればいいんだ。</translation>
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Plan your next card too.</source>
        <translation>いちばんたくさんわかるカードは、止まる場所がよくないよ。1まい先まで考えよう。</translation>
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You&apos;ll need that card later!</source>
        <translation>ジャンプのあと、みどりのわくのカードがもらえるよ。あとでやくに立つよ！</translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>ひみつのまじょを2人ともつきとめよう。出せるカードは%nまいまで。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>カード%nまいだけでとく</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the secret witches! No other pair fits the clues.</source>
        <translation>見つけた！手がかりに合うのは、このまじょたちだけ。</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>カードがなくなっちゃった。手がかりに合うペアは、まだ%n組あるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>まじょを数えよう</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>数がいちばん大きい手がかりから考えよう。</translation>
    </message>
    <message>
        <source>Have you found all the secret witches in a row of beads? Then rule out that row&apos;s other witches.</source>
        <translation>ビーズのれつのひみつのまじょを、みんな見つけた？それなら、そのれつのほかのまじょは、ちがうね。</translation>
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation>ほとんど同じはんいなのに、数がちがう手がかりが2つあるよ。どうしてかな？</translation>
    </message>
    <message>
        <source>A secret witch doesn&apos;t have to be in a row of beads.</source>
        <translation>ひみつのまじょは、ビーズのれつの外にいることもあるよ。</translation>
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation>ビーズのれつの数字は、そこにいるひみつのまじょの数だよ。</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>光っているまじょのうち、ちょうど%n人がひみつのまじょだよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation>すいりのミスなし</translation>
    </message>
    <message>
        <source>Land on Start and ask an extra question</source>
        <translation>スタートに止まって、おまけのしつもん</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>まじょをすいりしよう</translation>
    </message>
    <message>
        <source>Look for a clue with all its witches crossed out except one.</source>
        <translation>バツのないまじょが1人だけの手がかりをさがそう。</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>ひみつのまじょより、手がかりのほうが多いね。2つの手がかりがかさなるところを見よう。</translation>
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation>ひみつのまじょは、となりどうしかもしれないよ。</translation>
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation>スタートをまたぐ手がかりがあるよ。スタートのりょうがわを見てみよう。</translation>
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation>どのひみつのまじょも、2つのビーズのれつに入っているはずだよ。</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches who aren&apos;t crossed out.</source>
        <translation>バツのついていないまじょがいちばん少ない手がかりから、考えよう。</translation>
    </message>
    <message>
        <source>Find rows of beads that share no witches. Each of those rows has its own secret witch.</source>
        <translation>かさならない手がかりをさがそう。それぞれに、べつのひみつのまじょがいるよ。</translation>
    </message>
    <message>
        <source>The witch who&apos;s in the most clues may not be a secret witch. Start with clues that don&apos;t overlap.</source>
        <translation>いちばん多くの手がかりに入っていても、ひみつのまじょとはかぎらないよ。かさならない手がかりから考えよう。</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>どのビーズのれつにも、ひみつのまじょが少なくとも1人いるよ。</translation>
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation>ぜんぶの手がかりにぴったり！</translation>
    </message>
    <message>
        <source>You didn&apos;t pick any of the lit-up witches. At least one is a secret witch.</source>
        <translation>光っているまじょを、1人もえらんでいないよ。少なくとも1人は、ひみつのまじょだよ。</translation>
    </message>
    <message>
        <source>You picked a witch who&apos;s crossed out.</source>
        <translation>バツのついたまじょをえらんでいるよ。</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation>ないしょ話</translation>
    </message>
    <message>
        <source>After a no, Hush still wouldn&apos;t know both secret witches. So the answer he heard was yes.</source>
        <translation>「いいえ」だったら、ヒソメエはまだ2人を当てられないはず。だから答えは「はい」。</translation>
    </message>
    <message>
        <source>After a yes, Hush still wouldn&apos;t know both secret witches. So the answer he heard was no.</source>
        <translation>「はい」だったら、ヒソメエはまだ2人を当てられないはず。だから答えは「いいえ」。</translation>
    </message>
    <message>
        <source>Did Hush hear yes or no each time? Try both answers, and see which fits what he says.</source>
        <translation>ヒソメエが聞いた答えは、それぞれ「はい」かな、「いいえ」かな？どちらがヒソメエのことばに合うか、りょうほうためそう。</translation>
    </message>
    <message>
        <source>The beads alone aren&apos;t enough. What do you learn from what Hush says?</source>
        <translation>ビーズだけでは足りないよ。ヒソメエのことばから、何がわかるかな？</translation>
    </message>
    <message>
        <source>These witches fit the beads, but they don&apos;t fit what Hush said.</source>
        <translation>ビーズには合うけど、ヒソメエのことばには合わないよ。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>ひみつのまじょは%n人。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>ぜんぶの手がかりに合うまじょを、%n人えらぼう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both secret witches!”</source>
        <translation>ヒソメエは{witch}番のことを聞いて、「2人ともわかった！」</translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don&apos;t know the whole pair.”</source>
        <translation>ヒソメエは{witch}番のことを聞いて、「まだ2人にしぼれない」</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>手がかりに合うペアは%n組。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>出したカード：{count}/{most}</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>サイコロがなくなる前に、まじょをあと%n人ゴールさせよう。ライバルに先をこされないでね！</numerusform>
        </translation>
    </message>
    <message>
        <source>Try rotating your magnet. It needs less room when it points the right way.</source>
        <translation>じしゃくを回してみよう。むきが合えば、せまいところにもおけるよ。</translation>
    </message>
    <message>
        <source>The biggest gap isn&apos;t always best. Try the smaller gaps too. You may need to rotate your magnet.</source>
        <translation>広ければいいとはかぎらないよ。せまいすきまもためそう。じしゃくを回すといいかも。</translation>
    </message>
    <message>
        <source>Solve it first time, with Fast dance</source>
        <translation>はやいダンスで1回でとく</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation>見ててね！</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>ゲームをふりかえり中…</translation>
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation>はじめ</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>ターン {turn}/{turns}</translation>
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation>「さいせい」をおすか、下の場面をえらんでね。</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation>チームのミス</translation>
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation>{name}のミス</translation>
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation>{name}のナイスプレー</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>だれもミスしなかったよ！</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>ミスは1つもなかったよ！</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation>さいせい</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation>とめる</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>前のターン</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>つぎのターン</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>前の場面</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>つぎの場面</translation>
    </message>
    <message>
        <source>Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and down arrow keys skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation>スペースキーで再生・一時停止。左右キーで1ターン、上下キーで1手ずつ移動します。Page UpとPage Downで、印のある場面に移動します。</translation>
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
        <translation>いちばんいい手</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>えらんだ手</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>もっといい手</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>そのほか</translation>
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation>かつ見こみを見る</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここからあそぶ</translation>
    </message>
    <message>
        <source>If you play from here, the new game won&apos;t count in the stats.</source>
        <translation>ここからあそぶゲームは、せいせきに入らないよ。</translation>
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation>かつ見こみ {chance}</translation>
    </message>
    <message>
        <source>Try this turn again</source>
        <translation>このターンをやり直す</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>もっといい手が見つかるかな？</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>これが、もっといい手だよ。</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>そう、いい手だね！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>ざんねん。</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation>おしい！</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>もう1回</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>リプレイにもどる</translation>
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation>リプレイは、ゲームがおわってからね。ひみつがばれちゃうよ。</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ホー！今の、わし？</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>めがねなしでできたわい！</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>やった！何のゲームじゃ？</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>羽がぬけるわい！</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>めがねがさかさじゃった！</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>おや、ビンゴじゃないのかの？</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ホー！わしのたんじょう日？</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>めがね、かそうか？</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>なあに、もうわすれたわい！</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>カア！うらないどおり。</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>本に書いておこう。2回もな。</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>見よ、このくちばし！</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>水しょう玉をあらわねば。</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>このページは食べてしまおう。</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>カア！インクにしりもち！</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>おかゆのおつげどおりだ。</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>しっぱいが見える…おそかった！</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>「うっかり」はどう書くのだ？</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>えらいぞ、ぼくのはな！</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ウサギたちに知らせて！</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>しっぽもはくしゅしてる！</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ウサギにはないしょだよ！</translation>
    </message>
    <message>
        <source>Achoo! My sniffer&apos;s not working!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ハクション！はながきかない！</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>今のは、しっぽのせい。</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>くんくん。うっかりのにおい！</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ぼく？しっぽの手入れ中。</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ソーセージよりいいにおい！</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ぽちゃん！さあ、おひるね。</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>わーい。どろだんごをどうぞ！</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>うれしくて、げっぷが出そう。</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>あ。べちゃ。</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>どろのおふとん、どこ？</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>あ、ハエを見てた。</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ケロ。何もしてないのに。</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ぬるぬるのだっこ、いる？</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ふわあ。ぽちゃんっていった？</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ゴロゴロ。なでてもよくてよ。</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>前足1本でじゅうぶんよ。</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>お魚をもってきて！</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ニャッ！わざとよ。</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>おふろよりひどいわ！</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>はこにこもるわ。</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>すてき。ミルクもあるかしら？</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>わらってないわ。ひげのせいよ。</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ネコもソファからおちるのよ。</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>キャー！もっと、もっと！</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>さかさまでできちゃった！</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>パタパタパタ！わーい！</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>キャッ！耳がからまった！</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>あれ、あれ、あれれ！</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>さかさなら、ばっちりなのに！</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>聞いちゃった、聞いちゃった！</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>うふふ！耳がくすぐったい！</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>さかさまでやってみたら？</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ガア！村の新聞にのせとくれ！</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>おやまあ！ぼうしがとんだよ！</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>あらあら。アヒルに話さなきゃ。</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>うふふ！ここだよー！</translation>
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>わっ！火がきえそう。</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>まいご？光についておいで！</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>計算どおりね。</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>あら、くり上がりをわすれたわ。</translation>
    </message>
    <message>
        <source>I&apos;m counting. That makes one oops.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>数えたわよ。うっかり1回。</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ぎんをほり当てた！</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>いてっ。だれがおいたんだ？</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>土の中まで聞こえたぞ。</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>しーっ。心の中でばんざい。</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>メエー！おっと、しーっ。</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>だれにも言わないよ。</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>300年、まだまだおどるわよ！</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>ほうきからおちそう！</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>足もとにお気をつけて。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>ゲームはもうおわったよ。</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back.</source>
        <translation>その手はもどせないよ。</translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>あそべるのは%n人までだよ。{count}人ではあそべないよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation>同じ色のプレイヤーが2人いるよ。</translation>
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>このゲームは{fewest}〜%n人用だよ。{count}人ではあそべないよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>もどせる手がないよ。</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back, because it gave away a secret.</source>
        <translation>ひみつが見えたから、その手はもどせないよ。</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; can&apos;t be used with the option &quot;together&quot;.</source>
        <translation>オプション&quot;{name}&quot;は&quot;together&quot;と同時に使えません。</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>&quot;little_ones&quot;に、だれも使っていない色があります：{colour}。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <extracomment>The title of the sheet, and its button.</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>言語</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The language of the computer.</extracomment>
        <translation>自動</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>About this app.</extracomment>
        <translation>このアプリについて</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A speed.</extracomment>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A speed.</extracomment>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed.</extracomment>
        <translation>速い</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>A speed.</extracomment>
        <translation>最速</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation>ゲームの速さ</translation>
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation>「つづける」を押すまでコンピューターが待つ</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation>効果音の音量</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation>声の音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation>音楽の音量</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation>長押しせず、1回押してひみつを見る</translation>
    </message>
    <message>
        <source>Your screen reader&apos;s speed</source>
        <translation>スクリーンリーダーの速さ</translation>
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation>まじょが色を見せる時間</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation>動き</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>音</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation>表示</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>その他</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation>引く力が強くなるほど高い音を鳴らす</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation>ルール</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation>どうやってあそぶ？</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ゲームをはじめる</translation>
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation>おうちルール({count})</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game&apos;s rules.</extracomment>
        <translation>おうちルール</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translation>まず、プレイヤーを入れてね。</translation>
    </message>
    <message>
        <source>House rules are on. Press here to turn them off.</source>
        <translation>おうちルールがオンだよ。おすとオフになるよ。</translation>
    </message>
    <message>
        <source>Add another person or a computer player first.</source>
        <translation>人かコンピューターを、もう1人入れてね。</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation>コイントス</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>みんなにヒント</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>れんしゅうする</translation>
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation>ペアをくむ</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation>ほかには？</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>{name}なしであそぶ</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>プレイヤーを入れる</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>On an empty place at the table.</extracomment>
        <translation>入る</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation>だれがあそぶ？</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation>もっと</translation>
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation>もういっぱいだよ。ペアをくむか、だれかを外してね。</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>あそぶ人：{names}</translation>
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation>{name}の強さは？</translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <extracomment>Minutes.</extracomment>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>このゲームでは</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation>さくっと</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>だれからはじめる？</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation>オン</translation>
    </message>
    <message>
        <source>To add a voice, install the packages speech-dispatcher and espeak-ng.</source>
        <translation>音声を追加するには、speech-dispatcherとespeak-ngのパッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>Add a voice under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>音声は「システム設定 &gt; アクセシビリティ &gt; 読み上げコンテンツ」で追加できます。</translation>
    </message>
    <message>
        <source>Add a voice in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>音声はWindowsの「設定 &gt; 時刻と言語 &gt; 音声認識」で追加できます。</translation>
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation>オレンジのボタンをおしてね。</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so it can&apos;t read aloud.</source>
        <translation>このパソコンには日本語の音声がないため、読み上げができません。</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I&apos;ll read it to you.</source>
        <translation>こんにちは！カーソルを合わせたところを、読んであげるね。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation>よくがんばったね！</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as &quot;Mia: 2, Leo: 1&quot;.</extracomment>
        <translation>かった数：{tally}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>さいごまでスキップ</translation>
    </message>
    <message>
        <source>This game was opened from a file, so it doesn&apos;t count in the stats.</source>
        <translation>ファイルからひらいたゲームは、せいせきに入らないよ。</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>{name}、1手もどす？</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>{name}の手をもどしてもいい？ぜんいんが「いいよ」なら、もどせるよ。</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>せいせきには入るけど、星はもらえないよ。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>1手もどす</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation>だれがあそぶ？</translation>
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer&apos;s last move again.</extracomment>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation>けっか</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation>はじめ！</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>時計は止まっているよ。{name}、じゅんびはいい？</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name}が考え中…</translation>
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation>つぎは{name}。つづけていい？</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>つぎは{name}。</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>つづける</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>ヒントが出たよ。</translation>
    </message>
    <message>
        <source>Who goes first? Let&apos;s toss a coin!</source>
        <translation>だれからはじめる？コインできめよう！</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation>かった人はいないよ。</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation>{name}のかち！</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} win.</source>
        <translation>引き分け！{names}がそろって1位。</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation>ゲームボード</translation>
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation>{name}からはじめるよ！</translation>
    </message>
    <message>
        <source>{name} ({colour}), {level}</source>
        <extracomment>A player, as a screen reader names them. The level is &quot;Person&quot; or such as &quot;Computer: easy&quot;.</extracomment>
        <translation>{name}（{colour}）、{level}</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Leapfrog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>うまとび</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ラストスパート</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>どいてどいて！</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ちょっとまった！</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>きりの中へ</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>おしくらまんじゅう</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>やさしくドン</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>夜のすれちがい</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>カエルの行列</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>かりもののほうき</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>きみはだれ？</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>道をあけて</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ぴょん、ぴょん</translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>かるいステップ</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ねっこをこえて</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>あなのそこへ</translation>
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ふたりずつ</translation>
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>いそがば回れ</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ぬき足さし足</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>やまびこ</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>雲の中</translation>
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ドロンときえた</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>そうはさせない！</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>たき火のけむり</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>真夜中</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>さいごのワルツ</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ワルプルギスの夜</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>もう1こ入る？</translation>
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ちょっとひねって</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>うまい話にご用心</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>広場のわな</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ねむるジャンボ</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>岩のすきま</translation>
    </message>
    <message>
        <source>Your own giant magnet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>きみのジャンボ</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>いきを止めて</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>さいごの1人</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>あと一歩</translation>
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>でしゃばりさん</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>アシのしげみ</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>おに火</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>とび石</translation>
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>どんぐり</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>くらやみの3人</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>にせものの金</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>からまる小えだ</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>カゾエのお気に入り</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ぴかぴかカード</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>3つの金のつぶ</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>まがり角の先</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>わかったぞ！</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>よく見てジャンプ</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>ヒソメエは知っている</translation>
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>バツはちょっぴり</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>つなわたり</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>長いじょそう</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>まだわからない</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>まじょのむすび目</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>大なべの大しょうぶ</translation>
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>さいごのひみつ</translation>
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>さいごの数あて</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>つぎは「ふつう」</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>つぎは「むずかしい」</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button, after a team has lost.</extracomment>
        <translation>もう1回</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>いっしょにあそんで星1こ</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>かったから星2こ</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation>むずかしさは？</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this move?</source>
        <translation>これはどうかな？</translation>
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation>でたらめにえらぶと、いちばん当てられにくいよ。</translation>
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation>このしつもんが、いちばんやくに立つよ。答えはきみにしか見えないよ。</translation>
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation>手がかりはそろったよ。もう、ひみつのまじょがわかるはず。</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>ぜんぶの手がかりに合うのは、このまじょたちだけ。</translation>
    </message>
    <message>
        <source>These witches fit all the clues, but so do other witches. Take a chance!</source>
        <translation>この組み合わせは、ぜんぶの手がかりに合うよ。合うのはほかにもあるけど、思いきっていこう！</translation>
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation>手がかりがまだ足りないよ。すいりが外れると、マスターの点になるよ。</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>このカードはスタートに止まるから、おまけのしつもんができるよ。</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>WAZでもWAZなしでも、このカードがいちばんやくに立つよ。</translation>
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation>もっとたくさんわかるカードもあるけど、ライバルにもわかっちゃうよ。</translation>
    </message>
    <message>
        <source>No card tells you anything new. This card is the safest.</source>
        <translation>どのカードでも、新しいことはわからないね。これがいちばんあんぜん。</translation>
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation>このカードはスタートに止まるから、チームでおまけのしつもんができるよ。</translation>
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation>このしつもんが、いちばんチームのやくに立つよ。</translation>
    </message>
    <message>
        <source>Another card would tell you more now, but playing this card will help you later.</source>
        <translation>今もっとたくさんわかるカードもあるけど、あとのことを考えると、こっちだよ。</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>どのカードを出しても、マスターのかちになるよ。今すいりしよう！</translation>
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation>つぎの人に、先にすいりしてもらおう。</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>きっと、このまじょたちだ！</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>さいごのチャンス！思いきって！</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>もうわかったね！</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>もっとしらべよう！</translation>
    </message>
    <message>
        <source>Let&apos;s keep going!</source>
        <translation>先へすすもう！</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>まだわからないね。</translation>
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>Follow the clues, and find the Master&apos;s secret witches!</source>
        <translation>手がかりをたどって、マスターのひみつのまじょを見つけよう！</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>カードをくばったよ。</translation>
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation>{name}が、ひみつのまじょをえらんだよ。</translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name}が{card}を出して、WAZ！のこりは%n通り。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name}が{card}を出して、WAZなし。のこりは%n通り。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation>{name}が{card}を出したけど、新しいことはわからなかったよ。</translation>
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation>{name}のカードがスタートを通って、{master}のかち！</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name}が、{witch}番のまじょのことをこっそり聞いたよ。</translation>
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation>{name}は、しつもんしなかったよ。</translation>
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation>{name}のすいりが当たって、5点。</translation>
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation>{name}のすいりが外れて、{master}に2点。</translation>
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation>すいりが外れて、{master}に2点。</translation>
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation>カードがスタートにとどいて、{master}のかち！</translation>
    </message>
    <message>
        <source>{name} doesn&apos;t guess.</source>
        <translation>{name}は、すいりしなかったよ。</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation>{name}が{witch}番のまじょのことを聞いたよ。答えは「はい」。</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation>{name}が{witch}番のまじょのことを聞いたよ。答えは「いいえ」。</translation>
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation>{name}のすいりが当たって、チームに5点。</translation>
    </message>
    <message>
        <source>{name} guesses right, but it&apos;s too early to win.</source>
        <translation>{name}のすいりは当たり。でも、まだかちにはならないよ。</translation>
    </message>
    <message>
        <source>{name} gets 1 point for a WAZ, and wins the game!</source>
        <translation>{name}がWAZを出して1点。これで、かち！</translation>
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation>{name}がひらめいて、つぎの人にすいりをまかせたよ。</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>&quot;together&quot;が&quot;{level}&quot;のとき、オプション&quot;{name}&quot;は{value}にしかできません。</translation>
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation>先にカードをくばってね。</translation>
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation>先にマスターが、ひみつのまじょをえらぶよ。</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>先にカードを出してね。</translation>
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation>スタートに止まったよ。まじょのことを聞くか、スキップしてね。</translation>
    </message>
    <message>
        <source>You&apos;ve played your card. Guess, or end your turn.</source>
        <translation>カードはもう出したよ。すいりするか、ターンをおわりにしてね。</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; can&apos;t include a permanent Master, because the Master plays no cards.</source>
        <translation>ずっとマスターの人はカードを出さないため、&quot;little_ones&quot;に指定できません。</translation>
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>マスターはカードなし。ほかの人は%nまいずつだよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation>同じ数のカードをくばりすぎています。</translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>べつべつのまじょを、ちょうど%n人えらんでね。</numerusform>
        </translation>
    </message>
    <message>
        <source>You don&apos;t have that card.</source>
        <translation>そのカードはもっていないよ。</translation>
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation>すいりは、1ターンに1回だけだよ。</translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>カードがスタートにとどくまで、すいりできないよ。</translation>
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation>当てるまでのターン数</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation>このすいりは、もうだれかがためしていたよ。</translation>
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation>この中の1人は、手がかりでちがうとわかっていたよ。</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>このまじょたちだと、合わない手がかりがあったよ。</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>すいりするのが早すぎたね。まだ%n通りあったよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation>ここですいりが外れたら、マスターのかちになるところだったよ。</translation>
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation>すいりのチャンスだったね。手がかりに合うのは1通りだけだったよ。</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>このカードはスタートにとどくから、マスターのかち。</translation>
    </message>
    <message>
        <source>This card couldn&apos;t tell you much that was new.</source>
        <translation>このカードでは、新しいことがあまりわからなかったね。</translation>
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation>べつのカードなら、もっとたくさんわかったよ。</translation>
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation>おまけのしつもんをすれば、新しいことがわかったよ。</translation>
    </message>
    <message>
        <source>This question couldn&apos;t tell you much that was new.</source>
        <translation>このしつもんでは、新しいことがあまりわからなかったね。</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>ぜんぶの手がかりに合うのは、このまじょたちだけ。</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>WAZでもWAZなしでも、このカードがいちばんやくに立つよ。</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you a lot.</source>
        <translation>WAZでもWAZなしでも、このカードでたくさんわかるよ。</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>このカードはスタートに止まるから、おまけのしつもんができるよ。</translation>
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation>このしつもんが、いちばんやくに立つよ。</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It&apos;s too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation>すいりはまだ早いよ。手がかりをあつめよう。もどるやじるしのボタンをおしてね。</translation>
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation>ホーホー！きみは黄色だよ。カードをくばるね。</translation>
    </message>
    <message>
        <source>The fox is the Master. He&apos;s picked 2 secret witches out of these 20. Can you find them?</source>
        <translation>キツネがマスターだよ。この20人から、ひみつのまじょを2人えらんだんだ。見つけられるかな？</translation>
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation>カードはジャンプして、「ひみつのまじょをとびこした？」と聞くよ。3のカードを出そう。</translation>
    </message>
    <message>
        <source>Let&apos;s start with a small jump, over just two witches. Play your 3.</source>
        <translation>はじめは小さく、2人だけとびこそう。3を出してね。</translation>
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She&apos;s witch 1 or witch 2.</source>
        <translation>WAZは「はい」のこと！ひみつのまじょをとびこしたよ。1番か2番だね。</translation>
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!</source>
        <translation>つぎは{rival}。カードは、きみのカードのところからジャンプするよ。大なべの声を聞こう！</translation>
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren&apos;t secret witches.</source>
        <translation>ブクブクだけで、WAZなし。4番から10番は、ひみつのまじょじゃないね。</translation>
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation>「クラシック」では、いちばん新しい手がかりしかのこらないよ。前の手がかりは、おぼえておこう！</translation>
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon space. Which of your cards lands there?</source>
        <translation>月のマスがスタート。ぴったり止まると、ごほうびがあるよ。どのカードなら止まれるかな？</translation>
    </message>
    <message>
        <source>That card doesn&apos;t reach Start. Count the spaces from the last card played to Start.</source>
        <translation>それだと、とどかないよ。さいごに出たカードからスタートまで、マスを数えよう。</translation>
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren&apos;t secret witches. But reaching Start gives the Master a point!</source>
        <translation>WAZなしだから、12番から20番はちがうね。でも、スタートにとどくと、マスターに1点入るよ！</translation>
    </message>
    <message>
        <source>Here&apos;s your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.</source>
        <translation>ごほうびは、おまけのしつもん！1番かな、2番かな？1番のまじょをおしてね。</translation>
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation>WAZが出たのは1番か2番だから、どちらかのことを聞こう。1番のまじょをおしてね。</translation>
    </message>
    <message>
        <source>It isn&apos;t witch 1. So the WAZ came from witch 2. She&apos;s a secret witch!</source>
        <translation>1番じゃなかった。ということは、2番がひみつのまじょだ！</translation>
    </message>
    <message>
        <source>Who&apos;s the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation>もう1人はだれかな？3番は、まだどのカードもとびこしていないよ。</translation>
    </message>
    <message>
        <source>No card has jumped over witch 11, either. Witch 3 or 11 is a secret witch. Wait for another clue.</source>
        <translation>11番も、まだだね。だから、もう1人は3番か11番。つぎの手がかりをまとう。</translation>
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation>{rival}がカードを出して、すいりするよ…</translation>
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too.</source>
        <translation>2番と3番？はずれ！マスターに2点。でも、外れたすいりも手がかりになるよ。</translation>
    </message>
    <message>
        <source>Now you know enough to guess! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation>もうわかるね！下の「？」をおして、ひみつのまじょを2人えらぼう。</translation>
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation>よく考えて。1人は2番。もう1人は3番か11番で、3番ははずれだったよ。</translation>
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation>5点もらって、コマがはたにとどいたよ！本番のはたは、もっと遠いよ。</translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>ひみつのまじょ</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>とびこして聞く</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation>WAZなし</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation>スタートを通る</translation>
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation>おまけのしつもん</translation>
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation>すいり</translation>
    </message>
    <message>
        <source>You found both witches. You&apos;re ready for a real game!</source>
        <translation>2人とも見つけたね。さあ、本番であそぼう！</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation>ひみつのまじょをさがせ</translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>マスターが、20人の中から、ひみつのまじょを%n人えらぶよ。ほかのみんなは、じゅんばんにさがそう。マスターはカードを出さずに、手がかりを教えるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>カードを出す</translation>
    </message>
    <message>
        <source>Your card&apos;s number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation>カードは、書いてある数だけ、前のカードからジャンプして、間にいるまじょをしらべるよ。4番のまじょから4を出すと、8番までとんで、5番、6番、7番をしらべるんだ。そのあと、前のカードをもらうよ。</translation>
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation>WAZかWAZなしか</translation>
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation>ひみつのまじょを1人でもとびこすと、大なべが「WAZ!」とさけぶよ。とびこさなければ、ブクブクいうだけ。</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>知っておこう</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>スタートを通る</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation>カードがスタートに止まるか、通りすぎるたびに、マスターに1点。ぴったり止まったら、まじょ1人のことを聞けるよ。しつもんはみんなに聞こえるけど、答えはきみにしか見えないよ。</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>すいり</translation>
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you&apos;re right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn&apos;t say which witch was wrong.</source>
        <translation>すいりは1ターンに1回。つぎの人がカードを出す前なら、いつでもできるよ。ひみつのまじょを、ぜんいんえらぼう。当たったら5点入って、つぎのラウンドへ。外れたらマスターに2点。どのまじょがちがったかは、教えてもらえないよ。</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>どうしたらかち？</translation>
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>点が入ると、コマがすすむよ。いちばん早く%n点とった人のかち。</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you&apos;re all one team. You share one cone, and win or lose together. Talk it over! This way to play isn&apos;t in the printed rules.</source>
        <translation>マスターはバラズじい。みんなは1つのチームだよ。コマは1つで、かつのもまけるのもいっしょ。そうだんしよう！これは、もとのルールにはないあそびかただよ。</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody sees the answer.</source>
        <translation>カードがスタートに止まるか、通りすぎるたびに、バラズじいに1点。ぴったり止まったら、まじょ1人のことを聞けるよ。答えはみんなに見えるよ。</translation>
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you&apos;re right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation>すいりは1ターンに1回。ひみつのまじょを、ぜんいんえらぼう。当たったらチームに5点入って、バラズじいがまじょをえらび直すよ。外れたら、バラズじいに2点。</translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>はたは%n点のところ。バラズじいより先にコマがとどけば、みんなのかち。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>マスターいがいは、カードを%nまいもつよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation>ちびっこのコマには、星がついているよ。ちびっこは、じぶんのカードでWAZが出るたびに1点入るよ。</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>ほかのみんなが2ターンおえるまで、ちびっこはかちにならないよ。</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>さいごまで、バラズじいがマスター。バラズじいより先に、はたをめざそう！</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation>手がかりには、とびこしたひみつのまじょの数も出るよ。</translation>
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation>のこるのは、いちばん新しい手がかりだけ。前の手がかりは、おぼえておこう！</translation>
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation>まじょは、1番から20番まで時計回りにならぶよ。</translation>
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.</source>
        <translation>カードは3から10まで。6と7は3まいずつ、ほかは2まいずつあるよ。</translation>
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation>きみのカードは名前の下にあって、みんなに見えるよ。</translation>
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation>おまけのしつもんの答えは、「はい」か「いいえ」。</translation>
    </message>
    <message>
        <source>You can guess before or after you play your card. If you guess first and you&apos;re wrong, you still play your card.</source>
        <translation>すいりは、カードを出す前でも、あとでもいいよ。すいりが外れても、カードがまだなら出してね。</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player&apos;s card jumps from Start.</source>
        <translation>当てた人が新しいマスターになって、カードを前のマスターにわたすよ。つぎの人のカードは、スタートからジャンプするよ。</translation>
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation>すいりが当たったら、つぎのカードはスタートからジャンプするよ。</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation>ひみつのまじょ</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation>2人</translation>
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation>3人（むずかしい）</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>何点でかち？</translation>
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation>はたのところまでコマがすすめば、かちだよ。</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>当てずっぽうなし</translation>
    </message>
    <message>
        <source>After a wrong guess, you can&apos;t guess until a card reaches Start.</source>
        <translation>すいりを外した人は、カードがスタートにとどくまで、すいりできないよ。</translation>
    </message>
    <message>
        <source>Show all clues</source>
        <translation>手がかりをぜんぶ見せる</translation>
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation>手がかりがぜんぶのこって、まじょにしるしもつけられるよ。</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>バラズじいとしょうぶ</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>マスターは、かわりばんこ。</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>コマは1つ。かちもまけもいっしょ。</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>先に10点とった人のかち。</translation>
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation>ヒントは、ぜんぶの手がかりから、おすすめのカードやすいりを教えてくれるよ。</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation>バラズじい</translation>
    </message>
    <message>
        <source>Who&apos;s the first Master?</source>
        <translation>はじめのマスターはだれ？</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>さいごまで、バラズじいがマスター。バラズじいより先に、はたをめざそう！</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation>{witch}、選択中</translation>
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation>スタートにとどいた！</translation>
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation>このまじょたちは、見つからなかったね！</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>当たり！</translation>
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>はずれ！</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron&apos;s roar for yes. Keep it.</extracomment>
        <translation>WAZ!</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron&apos;s no. Keep &quot;WAZ&quot;.</extracomment>
        <translation>WAZなし</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep &quot;WAZ&quot;.</extracomment>
        <translation>{count} WAZ!</translation>
    </message>
    <message>
        <source>See your secret witches</source>
        <translation>ひみつのまじょを見る</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers&apos; turns.</extracomment>
        <translation>先へスキップ</translation>
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation>大なべをおして答えてね。</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}、大なべをおしてね！</translation>
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation>これが、きみのひみつのまじょだよ。</translation>
    </message>
    <message>
        <source>Show all clues once</source>
        <translation>1回だけ手がかりをぜんぶ見る</translation>
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation>ビーズはWAZ、バツはWAZなしだよ。</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}、星のしるしつき</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}、バツのしるしつき</translation>
    </message>
    <message>
        <source>The Master is picking the secret witches.</source>
        <translation>マスターが、ひみつのまじょをえらんでいるよ。</translation>
    </message>
    <message>
        <source>Pick in secret</source>
        <translation>こっそりえらぶ</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation>みんなに見えちゃう！先に「こっそりえらぶ」をおしてね。</translation>
    </message>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>{name}がマスター！ひみつのまじょを%n人えらんでね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>おまかせ</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}、ひみつのまじょを%n人えらんでね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master&apos;s secret witches.</extracomment>
        <translation>できた</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}、これだと思うまじょを%n人えらんでね。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>%n人えらんでね。外れたら、まけだよ！</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation>もどる</translation>
    </message>
    <message>
        <source>That&apos;s my guess</source>
        <translation>これできまり</translation>
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation>{number}を出そう。</translation>
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation>{witches}のまじょをえらぼう。</translation>
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation>{witch}番のまじょのことを聞こう。</translation>
    </message>
    <message>
        <source>Skip the question.</source>
        <translation>しつもんはスキップしよう。</translation>
    </message>
    <message>
        <source>Don&apos;t guess yet.</source>
        <translation>すいりは、まだやめておこう。</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation>ひみつのまじょを、とびこしたかな？</translation>
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation>カードをまぜているよ…</translation>
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation>すいりするなら、下の「？」をおしてね。</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>{name}、さいごのチャンス！すいりしよう。</translation>
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation>{friend}がひらめいた！{name}、すいりかカードをどうぞ。</translation>
    </message>
    <message>
        <source>Show the idea</source>
        <translation>ひらめきを見る</translation>
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation>{name}、どのまじょのことをこっそり聞く？</translation>
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation>{name}、どのまじょのことを聞く？</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}、すいりする？</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>すいり</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation>{name}：すいり</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>点数：{score}/{goal}</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>WAZで+1</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation>マスター</translation>
    </message>
    <message>
        <source>Can&apos;t guess yet</source>
        <translation>すいりお休み</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn&apos;t want to guess yet.</extracomment>
        <translation>まだしない</translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>{number}のカード。%nまいもっているよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>{space}. The last card played is here. Its number is {number}.</source>
        <translation>{space}。さいごに出た{number}のカードは、ここだよ。</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name}が{card}を出したよ。</translation>
    </message>
    <message>
        <source>{witch} ({number})</source>
        <extracomment>A witch&apos;s card, as a screen reader names it.</extracomment>
        <translation>{witch}（{number}番）</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The space where the circle begins.</extracomment>
        <translation>スタート</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <extracomment>A label for a run of witches, by their numbers.</extracomment>
        <translation>{first}〜{last}</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation>{first}からぐるっと{last}</translation>
    </message>
    <message>
        <source>The card asks about witches {first} to {last}.</source>
        <translation>{first}番から{last}番のまじょをしらべるよ。</translation>
    </message>
    <message>
        <source>The card asks about witch {first}.</source>
        <translation>{first}番のまじょをしらべるよ。</translation>
    </message>
    <message>
        <source>The card asks about witches {first} round to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation>{first}番から、ぐるっと{last}番までをしらべるよ。</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>WAZ! この中に、ひみつのまじょがちょうど%n人。</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ! The card jumped over at least one secret witch.</source>
        <translation>WAZ! この中に、ひみつのまじょがいるよ。</translation>
    </message>
    <message>
        <source>No WAZ. The card didn&apos;t jump over a secret witch.</source>
        <translation>WAZなし。この中に、ひみつのまじょはいないよ。</translation>
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation>{name}、カードを出すか、すいりしてね。</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}、カードを出してね。</translation>
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation>{witch}番は、ひみつのまじょ？</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation>スタートにとどくから、マスターのかち！</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation>スタートにとどくから、マスターに1点。</translation>
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation>スタートに止まって、おまけのしつもんができるよ！</translation>
    </message>
    <message>
        <source>If you&apos;re right, you get 5 points.</source>
        <translation>当たったら、きみに5点。</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master gets 2 points.</source>
        <translation>外れたら、マスターに2点。</translation>
    </message>
    <message>
        <source>If you&apos;re right, the team gets 5 points.</source>
        <translation>当たったら、チームに5点。</translation>
    </message>
    <message>
        <source>If you&apos;re right, you win!</source>
        <translation>当たったら、かち！</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master wins!</source>
        <translation>外れたら、マスターのかち！</translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>あと%n点でかち！</numerusform>
        </translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>カードがスタートにとどくまで、すいりできないよ。</translation>
    </message>
    <message>
        <source>You&apos;ve already guessed this turn.</source>
        <translation>このターンは、もうすいりしたよ。</translation>
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation>{name}には、WAZを出すたびに1点入るよ。</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>バラズじいが、ひみつのまじょを%n人えらぶよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>バラズじいは、%n点リードではじめるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>手がかりは、きえずにのこるよ。</translation>
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation>手がかりは、おぼえておいてね。</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>バラズじいは、はたまであと%n点だったよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>バラズじいにかった！</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>あと%n回当てれば、かちだったね。</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation>今回は、バラズじいが先に、はたについたよ。</translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>ひみつのまじょを%n人見つけよう。カードは、とびこしたまじょをしらべるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation>WAZは、ひみつのまじょを少なくとも1人とびこしたという合図だよ。</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>そうだんしよう！バラズじいより先に、はたまでコマをすすめてね。</translation>
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation>ビーズのれつは、WAZが出たところ。まじょをおすと、星やバツのしるしをつけられるよ。</translation>
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>ちがうとわかったまじょ：{list}</translation>
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>ひみつのまじょ：{list}</translation>
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as &quot;2 &amp; 3, 5 &amp; 9&quot;.</extracomment>
        <translation>外れたすいり：{list}</translation>
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as &quot;2 and 11&quot;.</extracomment>
        <translation>{name}のすいりは、{witches}。</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>カードをくばったよ。</translation>
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation>マスターが、ひみつのまじょをえらんだよ！</translation>
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation>カードがスタートにとどいたよ。</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name}に%n点入って、合わせて{total}点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>チームに%n点入って、合わせて{total}点。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can&apos;t win until everybody else has had two turns.</source>
        <translation>ほかのみんなが2ターンおえるまで、{name}はかちにならないよ。</translation>
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation>はい！{witch}番は、ひみつのまじょだよ。</translation>
    </message>
    <message>
        <source>No, witch {witch} isn&apos;t a secret witch.</source>
        <translation>いいえ、{witch}番は、ひみつのまじょじゃないよ。</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name}が、{witch}番のまじょのことをこっそり聞いたよ。</translation>
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation>当たり！ひみつのまじょは、{witches}。</translation>
    </message>
    <message>
        <source>No, {witches} is the wrong guess.</source>
        <translation>はずれ。{witches}の組み合わせじゃないよ。</translation>
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation>{name}が新しいマスターになって、カードを{old}にわたすよ。</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation>{name}が、{witches}のまじょをえらんだよ。</translation>
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation>しつもんなし</translation>
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation>すいりなし</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}、ちがうとわかっている</translation>
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation>{witch}、ひみつのまじょ</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation>{name}が{witch}番のまじょのことをこっそり聞いたよ。答えは「はい」。</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation>{name}が{witch}番のまじょのことをこっそり聞いたよ。答えは「いいえ」。</translation>
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>のこり%n通り</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}に点が入ったよ！</translation>
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>チームに点が入ったよ！</translation>
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>まじょさがし、はじめ！</translation>
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{witch}番かな？</translation>
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>新しいマスターは{name}。</translation>
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>マスターは{name}。</translation>
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master&apos;s cone.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>当たると、きみのコマが旗に近づくよ。外れると、マスターのコマが進むよ。</translation>
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch&apos;s card is pointed at. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{number}番のまじょ</translation>
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>まん中のカードを、1枚おしてね。</translation>
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>カードをえらんで、{button}をおしてね。</translation>
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}、カードを出すか、すいりしてね。</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}のターンだよ。</translation>
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>すいりする？</translation>
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>そうしたら、オレンジのボタンをおしてね。</translation>
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>そうしたら、{button}をおしてね。</translation>
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>すいりするなら、{button}をおしてね。</translation>
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first}番は…WAZ!</translation>
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first}番は…WAZなし。</translation>
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first}番から{last}番は…WAZ!</translation>
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first}番から{last}番は…WAZなし。</translation>
    </message>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>ひみつのまじょが%n人いるよ。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>ひと休み</translation>
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation>メインメニュー</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>ぜんぶ保存してあるよ。ゆっくりどうぞ。</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>The last moves couldn&apos;t be saved: {cause}.</source>
        <translation>最後の数手を保存できませんでした：{cause}。</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>保存せずにやめる</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation>もう1回</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation>そのゲームは別のウィンドウで開いているか、削除されています。</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened.</source>
        <translation>{file}を開けません。</translation>
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>最初の%n手を読みこむ</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation>ひと休み中</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be saved: {cause}.</source>
        <translation>{file}を保存できませんでした：{cause}。</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file}はすでにあります。置きかえますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation>置きかえる</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>ゲームのコピーを保存</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>保存したゲーム</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Sorry, something went wrong. You&apos;ll find the details under Help &gt; Open the Log.</source>
        <translation>すみません、問題が起きました。詳しくは「ヘルプ &gt; ログを開く」をご覧ください。</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation>つづける</translation>
    </message>
    <message>
        <source>If you quit now, you&apos;ll lose the latest changes to players and stars.</source>
        <translation>今終了すると、プレイヤーと星の最新の変更が失われます。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation>このまま終了</translation>
    </message>
    <message>
        <source>The log couldn&apos;t be opened. You&apos;ll find it at {path}</source>
        <translation>ログを開けませんでした。保存場所：{path}</translation>
    </message>
    <message>
        <source>The settings couldn&apos;t be saved: {cause}.</source>
        <translation>設定を保存できませんでした：{cause}。</translation>
    </message>
    <message>
        <source>This game can&apos;t be saved: {cause}. You can keep playing, or pause and save a copy somewhere else.</source>
        <translation>このゲームを保存できません：{cause}。このまま遊ぶか、「ひと休み」から別の場所にコピーを保存してください。</translation>
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She&apos;s blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>青だよ。</translation>
    </message>
    <message>
        <source>She&apos;s light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>水色だよ。</translation>
    </message>
    <message>
        <source>She&apos;s red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>赤だよ。</translation>
    </message>
    <message>
        <source>She&apos;s green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>みどりだよ。</translation>
    </message>
    <message>
        <source>She&apos;s yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>黄色だよ。</translation>
    </message>
    <message>
        <source>She&apos;s pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>ピンクだよ。</translation>
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>青かな？</translation>
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>水色かな？</translation>
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>赤かな？</translation>
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>みどりかな？</translation>
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>黄色かな？</translation>
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>ピンクかな？</translation>
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>青のまじょを入れよう。</translation>
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>水色のまじょを入れよう。</translation>
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>赤のまじょを入れよう。</translation>
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>みどりのまじょを入れよう。</translation>
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>黄色のまじょを入れよう。</translation>
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>ピンクのまじょを入れよう。</translation>
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>青のまじょ</translation>
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>水色のまじょ</translation>
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>赤のまじょ</translation>
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>みどりのまじょ</translation>
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>黄色のまじょ</translation>
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>ピンクのまじょ</translation>
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>青のまじょの入り口</translation>
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>水色のまじょの入り口</translation>
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>赤のまじょの入り口</translation>
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>みどりのまじょの入り口</translation>
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>黄色のまじょの入り口</translation>
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>ピンクのまじょの入り口</translation>
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>青のがけ</translation>
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>水色のがけ</translation>
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>赤のがけ</translation>
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>みどりのがけ</translation>
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>黄色のがけ</translation>
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>ピンクのがけ</translation>
    </message>
    <message>
        <source>This is the blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>青のじゅうたんだよ。</translation>
    </message>
    <message>
        <source>This is the light blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>水色のじゅうたんだよ。</translation>
    </message>
    <message>
        <source>This is the red rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>赤のじゅうたんだよ。</translation>
    </message>
    <message>
        <source>This is the green rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>みどりのじゅうたんだよ。</translation>
    </message>
    <message>
        <source>This is the yellow rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>黄色のじゅうたんだよ。</translation>
    </message>
    <message>
        <source>This is the pink rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>ピンクのじゅうたんだよ。</translation>
    </message>
</context>
</TS>
