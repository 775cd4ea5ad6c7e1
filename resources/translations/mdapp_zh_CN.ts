<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. This is an unofficial edition of three tabletop games, with its own art and sound. It&apos;s built on Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <translation>版本{version}。本应用是三款桌游的非官方版本，美术和音效均为自制。它基于Qt和PySide6开发，二者依GNU LGPL第3版使用。</translation>
    </message>
    <message>
        <source>Open-source licences</source>
        <extracomment>A heading.</extracomment>
        <translation>开源许可</translation>
    </message>
</context>
<context>
    <name>Awards</name>
    <message>
        <source>Good sport</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>最有风度</translation>
    </message>
    <message>
        <source>Stayed to the very end.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>一直坚持到了最后。</translation>
    </message>
    <message>
        <source>Great company</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>最佳玩伴</translation>
    </message>
    <message>
        <source>Made the game more fun.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>让游戏更好玩了。</translation>
    </message>
    <message>
        <source>One to watch</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>小黑马</translation>
    </message>
    <message>
        <source>Could win the next game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>下一局说不定就赢了。</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>勇敢的心</translation>
    </message>
    <message>
        <source>Gave it a really good try.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>真的很努力。</translation>
    </message>
    <message>
        <source>Rising star</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>明日之星</translation>
    </message>
    <message>
        <source>Gets better with every game.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>一局比一局棒。</translation>
    </message>
    <message>
        <source>Guest of honour</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>头号贵宾</translation>
    </message>
    <message>
        <source>It wouldn&apos;t be the same without you.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>少了你可不行。</translation>
    </message>
    <message>
        <source>Eagle eyes</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>火眼金睛</translation>
    </message>
    <message>
        <source>Always took off with the right witch.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>起飞时从没认错女巫。</translation>
    </message>
    <message>
        <source>Sharpest elbows</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>碰碰车</translation>
    </message>
    <message numerus="yes">
        <source>Shoved %n witches out of the way.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>撞开了%n个女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounced back</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>不倒翁</translation>
    </message>
    <message numerus="yes">
        <source>Got shoved %n times, and kept dancing.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>被撞了%n次，照样跳舞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind heart</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>热心肠</translation>
    </message>
    <message numerus="yes">
        <source>Got %n witches home for somebody else.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>帮别人把%n个女巫送到了家。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky roller</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>手气最好</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %n sixes.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>掷出了%n次6点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nosiest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>好奇宝宝</translation>
    </message>
    <message numerus="yes">
        <source>Peeked at %n witches.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>偷看了%n个女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>舞步轻盈</translation>
    </message>
    <message numerus="yes">
        <source>Danced %n spaces.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>跳着舞走了%n格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The biggest clump</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>最大的一团</translation>
    </message>
    <message numerus="yes">
        <source>Made a clump of %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>让%n颗磁铁吸成了团。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>稳如泰山</translation>
    </message>
    <message>
        <source>Never made a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>一次也没吸成团。</translation>
    </message>
    <message>
        <source>Tightest squeeze</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>夹缝高手</translation>
    </message>
    <message numerus="yes">
        <source>Found room for one more among %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>在%n颗磁铁中间找到了空位。</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>一气呵成</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets in a row without a clump.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>连放%n颗磁铁，都没吸成团。</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnet collector</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>磁铁收藏家</translation>
    </message>
    <message numerus="yes">
        <source>Picked up %n magnets.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>收回了%n颗磁铁。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gap finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>空位小侦探</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n magnets safely.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>稳稳放好了%n颗磁铁。</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fooled</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>百猜百中</translation>
    </message>
    <message>
        <source>Every guess was right.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>每次都猜对了。</translation>
    </message>
    <message>
        <source>Slyest Master</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>最机灵的魔法师</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n points as the Master.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>当魔法师得了%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Witch finder</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>女巫小侦探</translation>
    </message>
    <message numerus="yes">
        <source>Guessed right %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>猜对了%n次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Loudest cauldron</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>最响的魔法锅</translation>
    </message>
    <message numerus="yes">
        <source>Made the cauldron roar %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>让魔法锅大喊了%n次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Boldest</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>胆子最大</translation>
    </message>
    <message numerus="yes">
        <source>Made %n guesses.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>猜了%n次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Whisperer</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>悄悄话大王</translation>
    </message>
    <message numerus="yes">
        <source>Asked %n questions in secret.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>悄悄问了%n次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Full of questions</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>十万个为什么</translation>
    </message>
    <message numerus="yes">
        <source>Asked the cauldron %n times.</source>
        <extracomment>A playful title after a game, or what earned it. It must fit a player of any gender.</extracomment>
        <translation>
            <numerusform>问了魔法锅%n次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>You&apos;ve earned this badge.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>你已获得这枚徽章。</translation>
    </message>
    <message>
        <source>You haven&apos;t earned this badge yet.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>你还没获得这枚徽章。</translation>
    </message>
    <message>
        <source>Badges: {earned} of {count}</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>徽章：{earned}/{count}</translation>
    </message>
    <message>
        <source>Badges to earn</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>待收集的徽章</translation>
    </message>
    <message>
        <source>New badge: {badge}</source>
        <extracomment>The blank is the badge&apos;s title. A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>新徽章：{badge}</translation>
    </message>
    <message>
        <source>Sharp memory</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>过目不忘</translation>
    </message>
    <message>
        <source>Get four witches home in one game, with no wrong takeoffs.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>一局里送四个女巫到家，一次也不飞错。</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>让一让！</translation>
    </message>
    <message>
        <source>Shove other players&apos; witches five times in one game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>一局里撞别人的女巫五次。</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>稳稳的手</translation>
    </message>
    <message>
        <source>Place eight magnets in a row without a clump.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>连放八颗磁铁，都不吸成团。</translation>
    </message>
    <message>
        <source>What a clack!</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>啪的一声！</translation>
    </message>
    <message>
        <source>Make a clump of five magnets.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>让五颗磁铁吸成团。</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>读心术</translation>
    </message>
    <message>
        <source>Guess the secret witches in the first eight turns of a round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>在一轮的前八个回合里猜出神秘女巫。</translation>
    </message>
    <message>
        <source>Sly Master</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>机灵魔法师</translation>
    </message>
    <message>
        <source>Score eight points as the Master in one round.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>当魔法师时，一轮得八分。</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>小旅行家</translation>
    </message>
    <message>
        <source>Earn 25 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>得到25颗星星。</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>摘星人</translation>
    </message>
    <message>
        <source>Earn 120 stars.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>得到120颗星星。</translation>
    </message>
    <message>
        <source>On the summit</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>登上山顶</translation>
    </message>
    <message>
        <source>Beat the rival on the Brocken.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>战胜布罗肯山上的对手。</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>旗开得胜</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>赢下任意一局。</translation>
    </message>
    <message>
        <source>Full table</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>满满一桌</translation>
    </message>
    <message>
        <source>Finish a game with six players.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>玩完一局六人游戏。</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>全能高手</translation>
    </message>
    <message>
        <source>Win each of the three games.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>三个游戏各赢一次。</translation>
    </message>
    <message>
        <source>Hat trick</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>三连胜</translation>
    </message>
    <message>
        <source>Win three games in a row.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>连赢三局。</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Win a game night.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>赢下一次游戏之夜。</translation>
    </message>
    <message>
        <source>Giant slayer</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>高手克星</translation>
    </message>
    <message>
        <source>Beat an Expert computer player.</source>
        <extracomment>A badge&apos;s playful title, or what to do to earn it.</extracomment>
        <translation>战胜专家级电脑玩家。</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>{page} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{page}/{count}页</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>Of a book.</extracomment>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>Of a book.</extracomment>
        <translation>下一页</translation>
    </message>
</context>
<context>
    <name>Colours</name>
    <message>
        <source>Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Light Blue</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>浅蓝色</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>A colour on its own, as a label. It&apos;s also the name of a player who has none.</extracomment>
        <translation>粉色</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Done</source>
        <extracomment>Closes the controller&apos;s keyboard.</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Your secret is safe. Tell the others they can look again.</source>
        <translation>秘密藏好了。告诉大家可以转回来啦。</translation>
    </message>
    <message>
        <source>Everybody can look again!</source>
        <translation>大家可以看啦！</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>For your eyes only</source>
        <translation>只给你一个人看</translation>
    </message>
    <message>
        <source>Only {name} can look</source>
        <translation>只有{name}能看</translation>
    </message>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>其他人请转过头去。</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>显示或隐藏</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>按住查看</translation>
    </message>
    <message>
        <source>Nobody else is looking</source>
        <translation>别人都没在看</translation>
    </message>
    <message>
        <source>Hold {select} to see. Then press {back}.</source>
        <extracomment>Only spoken. The blanks are a controller&apos;s buttons.</extracomment>
        <translation>按住{select}看，看完按{back}。</translation>
    </message>
    <message>
        <source>Hold the eye button. Then press the tick.</source>
        <translation>按住眼睛看，看完按对勾。</translation>
    </message>
    <message>
        <source>Your screen reader will say the secret out loud. Use headphones.</source>
        <translation>屏幕阅读器会把秘密读出来，请戴上耳机。</translation>
    </message>
    <message>
        <source>Secret! Only {name} can look.</source>
        <translation>秘密！只有{name}能看。</translation>
    </message>
</context>
<context>
    <name>Dance</name>
    <message>
        <source>Why not try this move?</source>
        <translation>试试这一步怎么样？</translation>
    </message>
    <message>
        <source>Your witch is waiting, so bring her in first.</source>
        <translation>你的女巫还等着呢，先让她上场吧。</translation>
    </message>
    <message>
        <source>When you roll a 6, a neutral witch comes in. This colour is best for you.</source>
        <translation>掷到6，中立女巫就要上场。选这个颜色对你最有利。</translation>
    </message>
    <message>
        <source>This witch is yours, and she can reach your cliff!</source>
        <translation>这个女巫是你的，她能到你的山崖了！</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff. Take off there, and she counts for you.</source>
        <translation>这个女巫和那座山崖同色。从那里起飞，她就算你的。</translation>
    </message>
    <message>
        <source>No move helps much now, so peek at this witch.</source>
        <translation>现在怎么走都没多大用，偷看一下这个女巫吧。</translation>
    </message>
    <message>
        <source>This move shoves your own witch back, close to your cliff.</source>
        <translation>这样能把你的女巫撞回去，正好靠近你的山崖。</translation>
    </message>
    <message>
        <source>This move shoves a rival&apos;s witch away from her cliff.</source>
        <translation>这样能撞开对手的女巫，让她离自己的山崖更远。</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her past her cliff, so she has to go all the way round again!</source>
        <translation>这个女巫不是你的。让她错过她的山崖，再绕一整圈！</translation>
    </message>
    <message>
        <source>This witch is yours, and she might take off next turn.</source>
        <translation>这个女巫是你的，下回合也许就能起飞。</translation>
    </message>
    <message>
        <source>This witch is yours. Move her closer to your cliff.</source>
        <translation>这个女巫是你的，让她往你的山崖走吧。</translation>
    </message>
    <message>
        <source>This witch is neutral. She can take off from her own cliff.</source>
        <translation>这是中立女巫，可以从她自己的山崖起飞。</translation>
    </message>
    <message>
        <source>There&apos;s no good move right now. This move does the least harm.</source>
        <translation>现在没什么好棋，这样走最不吃亏。</translation>
    </message>
    <message>
        <source>This witch isn&apos;t yours. Move her, so your own witches can stay on good spaces.</source>
        <translation>这个女巫不是你的。让她往前走，你的女巫就能留在好位置。</translation>
    </message>
    <message>
        <source>This witch is the same colour as that cliff, so she&apos;ll get home.</source>
        <translation>这个女巫和那座山崖同色，能到家。</translation>
    </message>
    <message>
        <source>This witch might be the same colour as that cliff. Taking off is worth the risk.</source>
        <translation>这个女巫可能和那座山崖同色，值得试试。</translation>
    </message>
    <message>
        <source>A peek brings dawn just one step closer. Taking off at the wrong cliff would cost four steps.</source>
        <translation>偷看一次，离天亮只近一步。要是飞错山崖，一下就近了四步。</translation>
    </message>
    <message>
        <source>This move shoves a witch back, close to her cliff.</source>
        <translation>这样能把一个女巫撞回她的山崖附近。</translation>
    </message>
    <message>
        <source>This witch might reach her cliff next turn.</source>
        <translation>这个女巫下回合也许就能到她的山崖。</translation>
    </message>
    <message>
        <source>This roll takes this witch a long way towards her cliff.</source>
        <translation>这个点数能让她朝山崖走一大段。</translation>
    </message>
    <message>
        <source>This witch wants to dance!</source>
        <translation>这个女巫想跳舞啦！</translation>
    </message>
    <message>
        <source>This witch can take off!</source>
        <translation>这个女巫能起飞啦！</translation>
    </message>
    <message>
        <source>This witch gets closer to home!</source>
        <translation>这个女巫离家更近啦！</translation>
    </message>
    <message>
        <source>Let&apos;s peek at this witch!</source>
        <translation>偷看一下这个女巫吧！</translation>
    </message>
    <message>
        <source>The other witches can wait.</source>
        <translation>别的女巫可以先等等。</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>All the witches look alike. Which ones are yours?</source>
        <translation>女巫长得都一样，哪些是你的？</translation>
    </message>
    <message>
        <source>{name} rolls {die}.</source>
        <translation>{name}掷出了{die}点。</translation>
    </message>
    <message>
        <source>{name} brings a witch in.</source>
        <translation>{name}让一个女巫上场。</translation>
    </message>
    <message>
        <source>{name} moves a witch.</source>
        <translation>{name}让一个女巫往前走。</translation>
    </message>
    <message>
        <source>A witch goes past her cliff.</source>
        <translation>一个女巫错过了她的山崖。</translation>
    </message>
    <message>
        <source>{name} shoves a witch back.</source>
        <translation>{name}把一个女巫撞了回去。</translation>
    </message>
    <message>
        <source>{name} gets a witch home!</source>
        <translation>{name}把一个女巫送到家啦！</translation>
    </message>
    <message>
        <source>{name} gets the last witch home, and wins!</source>
        <translation>{name}把最后一个女巫送到家，赢啦！</translation>
    </message>
    <message>
        <source>{name} takes off with the wrong witch. {other} gets that witch as a gift!</source>
        <translation>{name}起飞时认错了女巫，白送给{other}一个！</translation>
    </message>
    <message>
        <source>{name} gets the last witch home before dawn!</source>
        <translation>{name}赶在天亮前把最后一个女巫送到家啦！</translation>
    </message>
    <message>
        <source>A witch takes off at the wrong cliff, so dawn comes closer.</source>
        <translation>有个女巫飞错了山崖，离天亮更近了。</translation>
    </message>
    <message>
        <source>{name} peeks at a witch.</source>
        <translation>{name}偷看了一个女巫。</translation>
    </message>
    <message>
        <source>{name} uses a reminder.</source>
        <translation>{name}用了一张提醒卡。</translation>
    </message>
    <message>
        <source>All the witches show their colours.</source>
        <translation>所有女巫都亮出了颜色。</translation>
    </message>
    <message>
        <source>{name} moves their own witch.</source>
        <translation>{name}让自己的女巫往前走。</translation>
    </message>
    <message>
        <source>{name} moves their own witch past her cliff.</source>
        <translation>{name}让自己的女巫错过了山崖。</translation>
    </message>
    <message>
        <source>{name} shoves their own witch back.</source>
        <translation>{name}把自己的女巫撞了回去。</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch.</source>
        <translation>{name}让对手的女巫往前走。</translation>
    </message>
    <message>
        <source>{name} moves a rival&apos;s witch past her cliff.</source>
        <translation>{name}让对手的女巫错过了山崖。</translation>
    </message>
    <message>
        <source>{name} shoves a rival&apos;s witch back.</source>
        <translation>{name}把对手的女巫撞了回去。</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch.</source>
        <translation>{name}让一个中立女巫往前走。</translation>
    </message>
    <message>
        <source>{name} moves a neutral witch past her cliff.</source>
        <translation>{name}让中立女巫错过了山崖。</translation>
    </message>
    <message>
        <source>{name} shoves a neutral witch back.</source>
        <translation>{name}把中立女巫撞了回去。</translation>
    </message>
    <message>
        <source>Roll the die first.</source>
        <translation>先掷骰子吧。</translation>
    </message>
    <message>
        <source>You&apos;ve already rolled.</source>
        <translation>你已经掷过了。</translation>
    </message>
    <message>
        <source>Bring your own witch in first.</source>
        <translation>先让你自己的女巫上场。</translation>
    </message>
    <message>
        <source>You rolled a 6, so bring in a neutral witch.</source>
        <translation>你掷到了6，要让一个中立女巫上场。</translation>
    </message>
    <message>
        <source>You can&apos;t bring in a witch of that colour.</source>
        <translation>你不能让这个颜色的女巫上场。</translation>
    </message>
    <message>
        <source>There&apos;s no witch on that space.</source>
        <translation>那一格没有女巫。</translation>
    </message>
    <message>
        <source>You can&apos;t take off from that cliff.</source>
        <translation>你不能从那座山崖起飞。</translation>
    </message>
    <message>
        <source>Your roll is too low to reach that cliff.</source>
        <translation>点数不够，到不了那座山崖。</translation>
    </message>
    <message>
        <source>You can only peek on a 6.</source>
        <translation>掷到6才能偷看。</translation>
    </message>
    <message>
        <source>That witch is on her shield, so you can&apos;t move her.</source>
        <translation>那个女巫站在自己的盾牌上，你不能动她。</translation>
    </message>
    <message>
        <source>Nobody can take off until everybody has had two turns.</source>
        <translation>等每个人都玩过两个回合，才能起飞。</translation>
    </message>
    <message>
        <source>{count} (classic)</source>
        <extracomment>The number of witches in the printed rules.</extracomment>
        <translation>{count}（经典）</translation>
    </message>
    <message>
        <source>Witches per player</source>
        <translation>每人的女巫数</translation>
    </message>
    <message>
        <source>There are fewer witches to remember.</source>
        <translation>要记的女巫少一些。</translation>
    </message>
    <message>
        <source>Show each witch&apos;s colour for longer</source>
        <translation>女巫的颜色亮得久一点</translation>
    </message>
    <message>
        <source>A witch shows her colour for four seconds.</source>
        <translation>女巫的颜色会显示四秒钟。</translation>
    </message>
    <message>
        <source>A game for two needs &quot;neutrals&quot;: two different colours that nobody is playing.</source>
        <translation>双人游戏需要“neutrals”：两种不同且没人用的颜色。</translation>
    </message>
    <message>
        <source>You have no reminders left.</source>
        <translation>你的提醒卡用完了。</translation>
    </message>
    <message>
        <source>Only a game for two has &quot;neutrals&quot;.</source>
        <translation>只有双人游戏才有“neutrals”。</translation>
    </message>
    <message>
        <source>Correct takeoffs</source>
        <extracomment>A row of the stats: how often it was the right witch.</extracomment>
        <translation>起飞正确率</translation>
    </message>
    <message>
        <source>Watch where your witches land!</source>
        <translation>看好你的女巫落在哪儿！</translation>
    </message>
    <message>
        <source>{home} of {goal} home</source>
        <extracomment>A score: how many witches are on the player&apos;s cliff.</extracomment>
        <translation>到家{home}/{goal}</translation>
    </message>
    <message>
        <source>A witch moves in the fog.</source>
        <translation>有个女巫在雾里往前走。</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a choice.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Move on</source>
        <extracomment>A button: move the witch on round the circle, and don&apos;t take off.</extracomment>
        <translation>往前走</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>A button and a rule&apos;s title: see a witch&apos;s colour instead of moving.</extracomment>
        <translation>偷看</translation>
    </message>
    <message>
        <source>Take off with the marked witch.</source>
        <translation>让标出的女巫起飞。</translation>
    </message>
    <message>
        <source>Peek at the marked witch.</source>
        <translation>偷看标出的女巫。</translation>
    </message>
    <message>
        <source>Move the marked witch.</source>
        <translation>让标出的女巫往前走。</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>Bring all witches in</source>
        <translation>全部上场</translation>
    </message>
    <message>
        <source>Roll</source>
        <extracomment>A button: roll the die.</extracomment>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>{name}, roll the die.</source>
        <translation>{name}，掷骰子吧。</translation>
    </message>
    <message>
        <source>{name}, roll. Get every witch home before dawn!</source>
        <translation>{name}，掷骰子吧。天亮前把所有女巫送到家！</translation>
    </message>
    <message>
        <source>{name}, bring in a neutral witch.</source>
        <translation>{name}，让一个中立女巫上场。</translation>
    </message>
    <message>
        <source>{name}, bring in a witch.</source>
        <translation>{name}，让一个女巫上场。</translation>
    </message>
    <message>
        <source>{name}, pick any witch to move.</source>
        <translation>{name}，任选一个女巫来走。</translation>
    </message>
    <message>
        <source>{name}, move any witch, or peek.</source>
        <translation>{name}，任选一个女巫走，或者偷看。</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>A button: the witch leaves the circle for a cliff.</extracomment>
        <translation>起飞</translation>
    </message>
    <message>
        <source>If so, take off.</source>
        <extracomment>It follows a question such as &quot;Is she red?&quot;</extracomment>
        <translation>是的话就起飞吧。</translation>
    </message>
    <message>
        <source>Take off or move on?</source>
        <translation>起飞，还是往前走？</translation>
    </message>
    <message>
        <source>She&apos;s the wrong colour. Move on instead?</source>
        <translation>这个女巫颜色不对。要改成往前走吗？</translation>
    </message>
    <message>
        <source>Pick a witch to peek at.</source>
        <translation>选一个女巫偷看。</translation>
    </message>
    <message>
        <source>Show all colours once</source>
        <translation>看一次所有颜色</translation>
    </message>
    <message>
        <source>Reminder ({count})</source>
        <extracomment>A button that shows a player their own witches, with how many uses are left.</extracomment>
        <translation>提醒卡（{count}）</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>骰子是{die}点</translation>
    </message>
    <message>
        <source>a witch</source>
        <extracomment>What stands on a space.</extracomment>
        <translation>一个女巫</translation>
    </message>
    <message>
        <source>can take off</source>
        <extracomment>Of the witch on a space, for screen readers.</extracomment>
        <translation>可以起飞</translation>
    </message>
    <message>
        <source>She can take off!</source>
        <translation>她可以起飞啦！</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>怎样算赢</translation>
    </message>
    <message>
        <source>Be the first to get all your witches to your cliff. But every witch looks the same, so you have to remember which are yours!</source>
        <translation>最先把自己的女巫都送到自己山崖的人获胜。不过女巫长得都一样，要记住哪些是你的哦！</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>哪个女巫都能走</translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. She doesn&apos;t have to be yours. Move a rival&apos;s witch past her cliff, and she has to go all the way round again. You can&apos;t skip your turn.</source>
        <translation>你的女巫都上场后，掷骰子，任选一个女巫顺时针走，别人的也行。让对手的女巫错过山崖，她就得再绕一整圈。轮到你时不能不走。</translation>
    </message>
    <message>
        <source>If your roll would take a witch past the brown arrow at your cliff, you can take off with her. She shows her colour. If she belongs to another player, she goes to that player&apos;s cliff instead. Your gift could win that player the game!</source>
        <translation>如果点数够让一个女巫越过你山崖前的棕色箭头，你就可以让她起飞。她会亮出颜色。如果她是别人的，就会去那个人的山崖。这份礼物说不定会让别人赢哦！</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch&apos;s colour instead of moving. The other players see which witch you pick, but not her colour.</source>
        <translation>掷到6时，你可以不走，改成偷看一个女巫的颜色。别人知道你选了谁，但看不到颜色。</translation>
    </message>
    <message>
        <source>Taking off as a team</source>
        <translation>合作起飞</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>小贴士</translation>
    </message>
    <message>
        <source>• A witch can&apos;t take off on the move that brings her in.
• You never have to take off.
• You can only peek once all your witches are in.
• You pick which neutral colour comes in.</source>
        <translation>• 女巫上场的那一步不能起飞。
• 能起飞时，也可以不飞。
• 你的女巫都上场后才能偷看。
• 哪种颜色的中立女巫上场，由你来选。</translation>
    </message>
    <message numerus="yes">
        <source>Dawn is %n steps away at the start.</source>
        <translation>
            <numerusform>开局时，离天亮有%n步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour has %n witches.</source>
        <translation>
            <numerusform>每种颜色有%n个女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>Once all your witches are in, roll the die and move any witch clockwise. Don&apos;t move her past her cliff! Here&apos;s a shortcut: shove a witch who has just come in, and she goes back towards her cliff.</source>
        <translation>你的女巫都上场后，掷骰子，任选一个女巫顺时针走。别让她错过山崖！有条近路：撞一下刚上场的女巫，她一后退，反而离自己的山崖更近。</translation>
    </message>
    <message>
        <source>On a 6, you can peek at a witch instead of moving. Everybody sees her colour.</source>
        <translation>掷到6时，你可以不走，改成偷看一个女巫。大家都能看到她的颜色。</translation>
    </message>
    <message>
        <source>Bring your witches in</source>
        <translation>让女巫上场</translation>
    </message>
    <message>
        <source>Roll the die. If any of your witches are waiting, you have to bring one in. Start counting on the space at your coloured arrow. A 6 doesn&apos;t give you another roll.</source>
        <translation>掷骰子。只要你还有女巫没上场，就必须让一个上场。找到和你同色的箭头，它指着的格子算第1格。掷到6也不能多掷一次。</translation>
    </message>
    <message>
        <source>Shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>撞一下</translation>
    </message>
    <message>
        <source>Land on another witch to shove her. She shows everybody her colour and goes back 7 spaces. If that space is taken, she keeps going back 7 spaces until she lands on a free space.</source>
        <translation>落到别的女巫那一格，就会把她撞开。她要向大家亮出颜色，再退7格。如果那里也有女巫，就再退7格，直到退到空格子为止。</translation>
    </message>
    <message>
        <source>Get all the witches home before dawn, and you all win. Every turn brings dawn one step closer. You can still win on the last step. This way to play isn&apos;t in the printed rules.</source>
        <translation>天亮前把所有女巫送到家，大家就一起赢。每过一个回合，离天亮就近一步。最后一步到家也算赢。原版规则里没有这种玩法。</translation>
    </message>
    <message>
        <source>Before dawn</source>
        <extracomment>The name of the way to play as a team.</extracomment>
        <translation>天亮之前</translation>
    </message>
    <message>
        <source>Anybody can take off at any cliff they can reach. If the witch matches the cliff, she&apos;s home. If not, she shows her colour and goes back 7 spaces. Dawn comes 3 extra steps closer, too.</source>
        <translation>只要点数够，谁都能从任意山崖起飞。女巫和山崖同色，就到家了。不同色，她就要亮出颜色并退7格，天亮还会提前3步。</translation>
    </message>
    <message>
        <source>A little one&apos;s witches wear no masks. When one of these witches is on a shield, only the little one can move her. She can still be shoved. Nobody can take off until everybody has had two turns.</source>
        <translation>小宝贝的女巫不戴面具。她们站在盾牌上时，别人不能移动她们，不过她们还是会被撞。等每个人都玩过两个回合，才能起飞。</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>小宝贝</translation>
    </message>
    <message>
        <source>Two neutral colours join in, with two witches each. On a 6, you have to bring in a neutral witch if any are waiting. You can take off at your own cliff or a neutral cliff. If the witch matches the cliff, she counts for you. If not, she counts for your rival.</source>
        <translation>会有两种中立颜色加入，各两个女巫。掷到6时，只要还有中立女巫在等，就必须让一个上场。你可以从自己的山崖或中立山崖起飞。女巫和山崖同色，就算你的；不同色，就算对手的。</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>两个人玩</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches home to win.</source>
        <translation>
            <numerusform>送%n个女巫到家就赢了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Neutral colours: {colours}</source>
        <translation>中立颜色：{colours}</translation>
    </message>
    <message>
        <source>You can&apos;t see the computer&apos;s moves in the fog. Watch the die!</source>
        <translation>雾里看不见电脑怎么走。盯紧骰子！</translation>
    </message>
    <message numerus="yes">
        <source>You get %n reminders that show which witches are yours. A reminder doesn&apos;t use up your turn.</source>
        <translation>
            <numerusform>你有%n张提醒卡，能看到哪些女巫是你的。用卡不占回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>These witches wear no masks: {colours}</source>
        <extracomment>The colours whose witches can always be told apart.</extracomment>
        <translation>不戴面具：{colours}</translation>
    </message>
    <message>
        <source>Is this witch yours?</source>
        <translation>这个女巫是你的吗？</translation>
    </message>
    <message>
        <source>See her colour</source>
        <translation>看她的颜色</translation>
    </message>
    <message>
        <source>Press and hold to see the witch&apos;s colour.</source>
        <translation>按住就能看她的颜色。</translation>
    </message>
    <message>
        <source>These witches are yours!</source>
        <translation>这些女巫是你的！</translation>
    </message>
    <message>
        <source>None of these witches are yours.</source>
        <translation>这些女巫都不是你的。</translation>
    </message>
    <message>
        <source>Which witches are yours?</source>
        <translation>哪些女巫是你的？</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>记忆助力</translation>
    </message>
    <message numerus="yes">
        <source>%n reminders</source>
        <extracomment>A reminder shows a player their own witches.</extracomment>
        <translation>
            <numerusform>%n张提醒卡</numerusform>
        </translation>
    </message>
    <message>
        <source>No masks</source>
        <extracomment>This player&apos;s witches always show their colour.</extracomment>
        <translation>不戴面具</translation>
    </message>
    <message>
        <source>A reminder shows which witches are yours. If your witches wear no masks, everybody can see their colour.</source>
        <translation>提醒卡能告诉你哪些女巫是你的。不戴面具的话，大家都能看出哪些是你的。</translation>
    </message>
    <message>
        <source>Get all your witches home.</source>
        <translation>把你的女巫都送到家。</translation>
    </message>
    <message>
        <source>Work together to get every witch home.</source>
        <translation>合力把女巫都送到家。</translation>
    </message>
    <message>
        <source>A hint picks a witch for you, and says why.</source>
        <translation>提示会帮你选一个女巫，还会说明原因。</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>谁先来？</translation>
    </message>
    <message>
        <source>On your own, you play three colours.</source>
        <translation>一个人玩时，你要管三种颜色。</translation>
    </message>
    <message>
        <source>You all win or lose together.</source>
        <translation>要赢一起赢，要输一起输。</translation>
    </message>
    <message>
        <source>Boost for {names}: their witches wear no masks. Nobody else can move those witches off the shields.</source>
        <translation>给{names}的助力：女巫不戴面具，站在盾牌上时别人不能移动她们。</translation>
    </message>
    <message>
        <source>With two players, four neutral witches join in to mix things up.</source>
        <translation>两个人玩时，会有四个中立女巫来凑热闹。</translation>
    </message>
    <message>
        <source>{name} picks a neutral colour</source>
        <translation>{name}选一种中立颜色</translation>
    </message>
    <message>
        <source>Two witches of this colour join in. They don&apos;t belong to anybody.</source>
        <translation>两个这种颜色的女巫会加入，她们不属于任何人。</translation>
    </message>
    <message>
        <source>Oops! {name} gets a gift!</source>
        <translation>哎呀！白送给{name}啦！</translation>
    </message>
    <message>
        <source>Oops! Wrong cliff!</source>
        <translation>哎呀！飞错山崖啦！</translation>
    </message>
    <message>
        <source>A neutral witch</source>
        <translation>中立女巫</translation>
    </message>
    <message>
        <source>Belongs to {name}</source>
        <extracomment>A label on a witch who shows her colour.</extracomment>
        <translation>是{name}的</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <extracomment>A place on the board, as a screen reader names it.</extracomment>
        <translation>第{number}格</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Of a space with no witch on it.</extracomment>
        <translation>空格子</translation>
    </message>
    <message>
        <source>a shield</source>
        <extracomment>Of a space on which a little one&apos;s witch is safe.</extracomment>
        <translation>盾牌</translation>
    </message>
    <message>
        <source>The sun is up.</source>
        <translation>太阳出来了。</translation>
    </message>
    <message numerus="yes">
        <source>%n steps until dawn.</source>
        <translation>
            <numerusform>离天亮还有%n步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n witches were still on the way home.</source>
        <translation>
            <numerusform>还有%n个女巫没到家。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun came up too soon.</source>
        <translation>太阳出来得太早啦。</translation>
    </message>
    <message>
        <source>You made it on the very last step!</source>
        <translation>正好赶上最后一步！</translation>
    </message>
    <message numerus="yes">
        <source>You made it with %n steps to spare.</source>
        <translation>
            <numerusform>成功啦，离天亮还有%n步呢。</numerusform>
        </translation>
    </message>
    <message>
        <source>All home before dawn!</source>
        <translation>天亮前全都到家啦！</translation>
    </message>
    <message numerus="yes">
        <source>%n witches are waiting.</source>
        <translation>
            <numerusform>有%n个女巫在等着。</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every witch to her own cliff before dawn.</source>
        <translation>天亮前，把每个女巫送到她自己的山崖。</translation>
    </message>
    <message>
        <source>Talk about which witch is which! Taking off at the wrong cliff brings dawn 3 extra steps closer.</source>
        <translation>一起商量哪个女巫是什么颜色！飞错一次，天亮就提前3步。</translation>
    </message>
    <message numerus="yes">
        <source>Get %n witches to the cliff with your symbol. Remember which are yours!</source>
        <translation>
            <numerusform>把%n个女巫送到有你图案的山崖。记住哪些是你的！</numerusform>
        </translation>
    </message>
    <message>
        <source>A neutral witch counts for you if you take off with her at her own cliff.</source>
        <translation>让中立女巫从她自己的山崖起飞，就算你的。</translation>
    </message>
    <message>
        <source>Only a little one can move their own witch off a shield.</source>
        <translation>小宝贝的女巫在盾牌上时，别人不能移动她。</translation>
    </message>
    <message>
        <source>You can move any witch. If you roll a 6, you can peek instead.</source>
        <translation>哪个女巫都能走。掷到6，还可以改成偷看。</translation>
    </message>
    <message>
        <source>{name} rolls the die…</source>
        <translation>{name}在掷骰子……</translation>
    </message>
    <message>
        <source>{name} takes off!</source>
        <translation>{name}让女巫起飞啦！</translation>
    </message>
    <message numerus="yes">
        <source>Shove! The witch goes back %n spaces.</source>
        <translation>
            <numerusform>撞上啦！女巫后退%n格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn comes closer!</source>
        <translation>离天亮更近了！</translation>
    </message>
    <message>
        <source>Everybody, have a good look at the witches!</source>
        <translation>大家都看仔细啦！</translation>
    </message>
    <message>
        <source>Oops, wrong witch! {name} gets her.</source>
        <translation>哎呀，认错女巫了！她归{name}啦。</translation>
    </message>
    <message>
        <source>She&apos;s home!</source>
        <extracomment>A witch has taken off at the right cliff.</extracomment>
        <translation>她到家啦！</translation>
    </message>
    <message>
        <source>A witch comes in and lands on space {to}.</source>
        <translation>一个女巫上场，落在第{to}格。</translation>
    </message>
    <message>
        <source>{name} moves a witch from space {start} to space {to}.</source>
        <translation>{name}让女巫从第{start}格走到第{to}格。</translation>
    </message>
    <message>
        <source>The witch who was there is shoved back to space {to}.</source>
        <translation>原来在那里的女巫被撞回第{to}格。</translation>
    </message>
    <message>
        <source>Wrong cliff! The witch from space {start} goes back to space {to}.</source>
        <translation>飞错山崖了！第{start}格的女巫退到第{to}格。</translation>
    </message>
    <message>
        <source>The witch from space {start} takes off.</source>
        <translation>第{start}格的女巫起飞了。</translation>
    </message>
    <message>
        <source>{name} peeks at the witch on space {at}.</source>
        <translation>{name}偷看了第{at}格的女巫。</translation>
    </message>
</context>
<context>
    <name>DanceCoach</name>
    <message numerus="yes">
        <source>This witch showed she was blue %n turns ago.</source>
        <translation>
            <numerusform>%n个回合前，这个女巫亮出过蓝色。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was light blue %n turns ago.</source>
        <translation>
            <numerusform>%n个回合前，这个女巫亮出过浅蓝色。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was red %n turns ago.</source>
        <translation>
            <numerusform>%n个回合前，这个女巫亮出过红色。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was green %n turns ago.</source>
        <translation>
            <numerusform>%n个回合前，这个女巫亮出过绿色。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was yellow %n turns ago.</source>
        <translation>
            <numerusform>%n个回合前，这个女巫亮出过黄色。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This witch showed she was pink %n turns ago.</source>
        <translation>
            <numerusform>%n个回合前，这个女巫亮出过粉色。</numerusform>
        </translation>
    </message>
    <message>
        <source>This witch&apos;s colour didn&apos;t match the cliff.</source>
        <translation>这个女巫和山崖的颜色不一样。</translation>
    </message>
    <message>
        <source>A witch was ready to take off and win the game.</source>
        <translation>本来有个女巫可以起飞，飞了就能赢。</translation>
    </message>
    <message>
        <source>A witch was ready to take off.</source>
        <translation>本来有个女巫可以起飞。</translation>
    </message>
    <message>
        <source>This witch went past her cliff, and had to go all the way round again.</source>
        <translation>这个女巫错过了山崖，只好再绕一整圈。</translation>
    </message>
    <message>
        <source>A rival was about to win. A different move would have stopped that rival.</source>
        <translation>当时对手马上就要赢了，换个走法本来能拦住。</translation>
    </message>
    <message>
        <source>After this move, a rival could take off with one roll.</source>
        <translation>这样一走，对手掷一次就可能起飞。</translation>
    </message>
    <message>
        <source>This move shoved your own witch back.</source>
        <translation>这一步把你自己的女巫撞回去了。</translation>
    </message>
    <message>
        <source>This move shoved a witch further from her cliff.</source>
        <translation>这一步把女巫撞得离她的山崖更远了。</translation>
    </message>
    <message>
        <source>A different move would have sent a rival&apos;s witch a long way back.</source>
        <translation>换个走法，本来能让对手的女巫退一大段。</translation>
    </message>
    <message>
        <source>A shove would have put a witch close to her cliff.</source>
        <translation>本来撞一下，就能让一个女巫靠近她的山崖。</translation>
    </message>
    <message>
        <source>A different move would have put a witch close to her cliff.</source>
        <translation>换个走法，本来能让一个女巫靠近她的山崖。</translation>
    </message>
    <message>
        <source>This move helped a rival more than it helped you.</source>
        <translation>这一步没怎么帮到你，反而帮了对手。</translation>
    </message>
    <message>
        <source>A different move would have brought the witches home sooner.</source>
        <translation>换个走法，女巫们本来能更早到家。</translation>
    </message>
    <message>
        <source>That&apos;s the right witch, at the right cliff.</source>
        <translation>女巫选对了，山崖也选对了。</translation>
    </message>
    <message>
        <source>This move stops a rival who was about to win.</source>
        <translation>这一步拦住了快要赢的对手。</translation>
    </message>
    <message>
        <source>This move sends a rival&apos;s witch a long way back.</source>
        <translation>这一步让对手的女巫退了一大段。</translation>
    </message>
    <message>
        <source>This shove puts a witch close to her cliff.</source>
        <translation>这一撞，让女巫靠近了她的山崖。</translation>
    </message>
    <message>
        <source>Now this witch can reach her cliff with one roll.</source>
        <translation>现在掷一次，这个女巫就可能到她的山崖。</translation>
    </message>
    <message>
        <source>That&apos;s the right witch to move towards her cliff.</source>
        <translation>选对了，就该让这个女巫往她的山崖走。</translation>
    </message>
</context>
<context>
    <name>DanceLesson</name>
    <message>
        <source>Hoo-hoo! Your colour is yellow. To win, get two witches to the cliff with the yellow stars.</source>
        <translation>咕咕！你用黄色。把两个女巫送到有黄星星的山崖，你就赢了。</translation>
    </message>
    <message>
        <source>Press the die to roll. Your first witch will hop into the dance.</source>
        <translation>按一下骰子，你的第一个女巫就会上场跳舞。</translation>
    </message>
    <message>
        <source>{rival} plays next. Here comes a pink witch.</source>
        <translation>该{rival}了。粉色女巫来啦。</translation>
    </message>
    <message>
        <source>All the witches look the same! This one&apos;s yours. Keep an eye on her.</source>
        <translation>女巫长得都一样！这个是你的，盯紧她哦。</translation>
    </message>
    <message>
        <source>Roll again. You have to bring all your witches in before you can move any.</source>
        <translation>再掷一次。你的女巫全都上场后，才能选女巫往前走。</translation>
    </message>
    <message>
        <source>Both your witches are dancing. Now the fun begins. Roll the die!</source>
        <translation>你的两个女巫都跳起舞来了。好戏开始啦，掷骰子吧！</translation>
    </message>
    <message>
        <source>A 4! Press your witch. She&apos;ll land right on another witch.</source>
        <translation>4点！按一下你的女巫，她会正好落到另一个女巫那一格。</translation>
    </message>
    <message>
        <source>That witch wouldn&apos;t shove anybody. Press the witch at the big arrow!</source>
        <translation>那个女巫谁也撞不到。按大箭头指着的女巫！</translation>
    </message>
    <message>
        <source>That&apos;s a shove! A shoved witch shows her colour and goes back 7 spaces.</source>
        <translation>撞上啦！被撞的女巫要亮出颜色，再后退7格。</translation>
    </message>
    <message>
        <source>In a game for two, neutral witches join in. They don&apos;t belong to anybody.</source>
        <translation>两个人玩时，中立女巫也会加入。她们不属于任何人。</translation>
    </message>
    <message>
        <source>When somebody rolls a 6, a neutral witch comes in. Watch!</source>
        <translation>有人掷到6，中立女巫就上场。看好啦！</translation>
    </message>
    <message>
        <source>It&apos;s your turn. Roll the die!</source>
        <translation>轮到你了，掷骰子吧！</translation>
    </message>
    <message>
        <source>A 6! Press the light blue rug to bring in a neutral witch.</source>
        <translation>6点！按浅蓝色地毯，让中立女巫上场。</translation>
    </message>
    <message>
        <source>In a real game, you can pick either neutral colour. This time, press the light blue rug.</source>
        <translation>正式玩时，两种中立颜色都能选。这次先按浅蓝色地毯。</translation>
    </message>
    <message>
        <source>Round and round the witches go. Let&apos;s skip ahead a few turns…</source>
        <translation>她们转了一圈又一圈。我们快进几个回合……</translation>
    </message>
    <message>
        <source>Oh dear, which witches are yours now? Roll the die, and hope for a 6.</source>
        <translation>哎呀，哪些才是你的女巫？掷骰子吧，最好来个6。</translation>
    </message>
    <message>
        <source>A 6 lets you peek! Press the eye button. Then press the witch at the big arrow.</source>
        <translation>掷到6就能偷看！先按眼睛按钮，再按大箭头指着的女巫。</translation>
    </message>
    <message>
        <source>Who&apos;s that near your cliff? Press the eye button. Then press the witch at the big arrow.</source>
        <translation>你的山崖边上是谁？先按眼睛按钮，再按大箭头指着的女巫。</translation>
    </message>
    <message>
        <source>That witch is yours! And only you saw her colour. Shh…</source>
        <translation>她是你的！只有你看到了她的颜色。嘘……</translation>
    </message>
    <message>
        <source>Your witch is 3 spaces from your cliff. Roll a 3 or more!</source>
        <translation>你的女巫离山崖还有3格。至少要掷到3点！</translation>
    </message>
    <message>
        <source>You rolled enough to take off! Press your witch. Then press your cliff.</source>
        <translation>点数够了，可以起飞啦！先按你的女巫，再按你的山崖。</translation>
    </message>
    <message>
        <source>Don&apos;t miss your chance! Press the witch at the big arrow. Then press your cliff.</source>
        <translation>别错过机会！先按大箭头指着的女巫，再按你的山崖。</translation>
    </message>
    <message>
        <source>One witch is home! Now {rival} takes off with a neutral witch, at the red cliff.</source>
        <translation>一个女巫到家啦！现在{rival}要让中立女巫从红色山崖起飞。</translation>
    </message>
    <message>
        <source>That witch was red, like the cliff, so she counts for {rival}. You can take off with neutral witches too!</source>
        <translation>那个女巫是红色的，和山崖同色，所以算{rival}的。你也能让中立女巫起飞！</translation>
    </message>
    <message>
        <source>This is a pink witch, and she&apos;s nearly at the pink cliff. Time for a trick!</source>
        <translation>这是粉色女巫，她快到粉色山崖了。该使个小花招啦！</translation>
    </message>
    <message>
        <source>You can move any witch, not just your own. Roll the die!</source>
        <translation>哪个女巫你都能走，别人的也行。掷骰子吧！</translation>
    </message>
    <message>
        <source>A 5! Which witch can you move to stop {rival} taking off?</source>
        <translation>5点！走哪个女巫，能让{rival}没法起飞？</translation>
    </message>
    <message>
        <source>That move won&apos;t stop {rival} taking off. Move the pink witch past her cliff!</source>
        <translation>这样可拦不住{rival}。让粉色女巫错过她的山崖！</translation>
    </message>
    <message>
        <source>Hee-hee! Now the pink witch has to dance all the way round again.</source>
        <translation>嘻嘻！粉色女巫得再跳一整圈啦。</translation>
    </message>
    <message>
        <source>{rival} is in a muddle, and thinks this witch is pink too. Is she?</source>
        <translation>{rival}记混了，以为这个女巫也是粉色的。真的是吗？</translation>
    </message>
    <message>
        <source>{rival} takes off with that witch…</source>
        <translation>{rival}让她起飞了……</translation>
    </message>
    <message>
        <source>Wrong witch! You get her as a gift. With three or more players, her owner would get her.</source>
        <translation>认错啦！这个女巫白送给你了。三个人或更多人玩时，她是谁的就归谁。</translation>
    </message>
    <message>
        <source>Coming in</source>
        <extracomment>The title of a part: witches join the dance.</extracomment>
        <translation>上场</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a part.</extracomment>
        <translation>撞一下</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>中立女巫</translation>
    </message>
    <message>
        <source>The peek</source>
        <extracomment>The title of a part.</extracomment>
        <translation>偷看</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a part.</extracomment>
        <translation>起飞</translation>
    </message>
    <message>
        <source>A wicked trick</source>
        <translation>小花招</translation>
    </message>
    <message>
        <source>The wrong witch</source>
        <translation>认错女巫</translation>
    </message>
    <message>
        <source>Both your witches are home. You&apos;re ready for a real game!</source>
        <translation>你的两个女巫都到家了。可以正式玩一局啦！</translation>
    </message>
</context>
<context>
    <name>DanceVoice</name>
    <message>
        <source>Watch your witch!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>盯紧你的女巫！</translation>
    </message>
    <message>
        <source>Here comes a neutral witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>中立女巫来啦。</translation>
    </message>
    <message>
        <source>Shove!</source>
        <extracomment>One witch has landed on another. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>撞上啦！</translation>
    </message>
    <message>
        <source>She takes off!</source>
        <extracomment>A witch leaves the circle for a cliff. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>起飞啦！</translation>
    </message>
    <message>
        <source>Nobody else can move your witches off the shields.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>你的女巫站在盾牌上，别人就不能移动她。</translation>
    </message>
    <message>
        <source>Press the die to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>按一下骰子。</translation>
    </message>
    <message>
        <source>Press {button} to roll.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>按{button}掷骰子。</translation>
    </message>
    <message>
        <source>{name}, roll!</source>
        <extracomment>Roll the die. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}，掷骰子！</translation>
    </message>
    <message>
        <source>Press a glowing rug to bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>按发光的地毯，让女巫上场。</translation>
    </message>
    <message>
        <source>Bring in a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>让女巫上场。</translation>
    </message>
    <message>
        <source>Press any witch to move her.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>想走哪个女巫，就按她。</translation>
    </message>
    <message>
        <source>Pick a witch, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>选个女巫，再按{button}。</translation>
    </message>
    <message>
        <source>Pick a witch.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>选个女巫。</translation>
    </message>
    <message>
        <source>Move a witch, or press the eye to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>走一个女巫，或按眼睛偷看。</translation>
    </message>
    <message>
        <source>Move a witch, or press {button} to peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>走一个女巫，或按{button}偷看。</translation>
    </message>
    <message>
        <source>Move a witch, or peek.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>走一个女巫，或者偷看。</translation>
    </message>
    <message>
        <source>Press the cliff to take off, or the glowing space to move on.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>按山崖起飞，或按发光的格子往前走。</translation>
    </message>
    <message>
        <source>Pick the cliff or the glowing space, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>选山崖或发光的格子，再按{button}。</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Girl</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>女孩</translation>
    </message>
    <message>
        <source>Boy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>男孩</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>女巫</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>巫师</translation>
    </message>
    <message>
        <source>Granny</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>奶奶</translation>
    </message>
    <message>
        <source>Woodsman</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>樵夫</translation>
    </message>
    <message>
        <source>Fairy</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>小仙女</translation>
    </message>
    <message>
        <source>Elf</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Queen</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>女王</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>骑士</translation>
    </message>
    <message>
        <source>Pirate</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>海盗</translation>
    </message>
    <message>
        <source>Gnome</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>小矮人</translation>
    </message>
    <message>
        <source>Ghost</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>小幽灵</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>小龙</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>刺猬</translation>
    </message>
    <message>
        <source>Troll</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>山怪</translation>
    </message>
    <message>
        <source>Imp</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>捣蛋鬼</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>独角兽</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>An avatar. It&apos;s also the name of a player who has typed none.</extracomment>
        <translation>月亮</translation>
    </message>
</context>
<context>
    <name>Familiars</name>
    <message>
        <source>Gertie</source>
        <extracomment>A goose, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>嘎嘎婶</translation>
    </message>
    <message>
        <source>Wisp</source>
        <extracomment>A will-o&apos;-the-wisp. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>小闪闪</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>A badger who counts everything, female. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>算盘姐</translation>
    </message>
    <message>
        <source>Digby</source>
        <extracomment>A mole, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>挖挖叔</translation>
    </message>
    <message>
        <source>Hush</source>
        <extracomment>A goat who whispers, male. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>悄悄羊</translation>
    </message>
    <message>
        <source>Walpurga</source>
        <extracomment>The queen of the witches. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>瓦普加</translation>
    </message>
    <message>
        <source>Hoot</source>
        <extracomment>An owl who wears spectacles and forgets things. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>咕咕</translation>
    </message>
    <message>
        <source>Inky</source>
        <extracomment>A raven who tells fortunes. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>墨墨</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>A fox. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>红尾巴</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>A sleepy toad. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>泥泥</translation>
    </message>
    <message>
        <source>Soot</source>
        <extracomment>A vain cat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>煤球</translation>
    </message>
    <message>
        <source>Flit</source>
        <extracomment>An excited bat. A character&apos;s name. Make up one that suits your language.</extracomment>
        <translation>扑扑</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This file doesn&apos;t exist.</source>
        <translation>这个文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: {cause}.</source>
        <translation>无法读取文件：{cause}。</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB.</source>
        <translation>文件超过了{megabytes} MB。</translation>
    </message>
    <message>
        <source>{file} was damaged, so its backup is being used. The damaged file is kept as {kept}.</source>
        <translation>{file}已损坏，现改用备份。损坏的文件保留为{kept}。</translation>
    </message>
    <message>
        <source>{file} was missing, so its backup is being used.</source>
        <translation>找不到{file}，现改用备份。</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <extracomment>A file&apos;s name, and a sentence about what is wrong with it.</extracomment>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>{file}: {cause} The file is left as it is, and changes won&apos;t be saved.</source>
        <translation>{file}：{cause}文件将保持原样，更改不会保存。</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. The damaged file is kept as {kept}. {cause}</source>
        <translation>{file}已损坏，且没有备份。损坏的文件已另存为{kept}。{cause}</translation>
    </message>
    <message>
        <source>The list of players in this file can&apos;t be read.</source>
        <translation>无法读取这个文件里的玩家名单。</translation>
    </message>
    <message>
        <source>{file} was missing or damaged, so its backup is being used.</source>
        <translation>{file}已丢失或损坏，现改用备份。</translation>
    </message>
    <message>
        <source>{file} is damaged and has no backup. {cause}</source>
        <translation>{file}已损坏且没有备份。{cause}</translation>
    </message>
    <message>
        <source>The players in {file} can&apos;t be read right now: {cause}.</source>
        <translation>暂时无法读取{file}里的玩家：{cause}。</translation>
    </message>
    <message>
        <source>Changes to players and stars can&apos;t be saved right now: {cause}.</source>
        <translation>暂时无法保存玩家和星星的变动：{cause}。</translation>
    </message>
    <message>
        <source>The players are saved, but no backup can be made right now: {cause}.</source>
        <translation>玩家已保存，但暂时无法备份：{cause}。</translation>
    </message>
    <message>
        <source>{file} is missing and has no backup. {remedy}</source>
        <translation>找不到{file}，也没有备份。{remedy}</translation>
    </message>
    <message>
        <source>Players and wins are being restored from your saved games.</source>
        <translation>正在从游戏存档恢复玩家和获胜记录。</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>其他程序正在使用这个文件</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>The cause of a failure. It follows a colon.</extracomment>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This isn&apos;t Unicode text. If it&apos;s a game, save it as UTF-8.</source>
        <translation>这不是Unicode文本。如果是游戏存档，请保存为UTF-8。</translation>
    </message>
    <message>
        <source>The JSON is broken at line {line}, column {column}.</source>
        <translation>JSON在第{line}行第{column}列有错误。</translation>
    </message>
    <message>
        <source>The file is cut off at line {line}.</source>
        <translation>文件在第{line}行中断了。</translation>
    </message>
    <message numerus="yes">
        <source>The JSON is nested more than %n levels deep.</source>
        <translation>
            <numerusform>JSON嵌套超过了%n层。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds too many values, or too much text.</source>
        <translation>文件里的值或文本太多。</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; appears twice in one object.</source>
        <translation>键“{key}”在同一个对象里出现了两次。</translation>
    </message>
    <message>
        <source>A number has too many digits.</source>
        <translation>有个数字的位数太多。</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; isn&apos;t a usable number.</source>
        <translation>“{field}”不是有效的数字。</translation>
    </message>
    <message>
        <source>The text has a broken Unicode character.</source>
        <translation>文本里有损坏的Unicode字符。</translation>
    </message>
    <message>
        <source>The file doesn&apos;t hold a JSON object.</source>
        <translation>文件内容不是JSON对象。</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <extracomment>Where in a file the fault is.</extracomment>
        <translation>第{number}步：{cause}</translation>
    </message>
    <message>
        <source>options: {cause}</source>
        <extracomment>Where in a file the fault is. Keep &quot;options&quot;, which is the name of a field.</extracomment>
        <translation>options：{cause}</translation>
    </message>
    <message>
        <source>The value must be one of these: {expected}.</source>
        <translation>必须是以下之一：{expected}。</translation>
    </message>
    <message numerus="yes">
        <source>The record has more than %n moves.</source>
        <translation>
            <numerusform>记录超过了%n步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n moves have no &quot;rest&quot;.</source>
        <translation>
            <numerusform>缺少“rest”的走法超过了%n步。</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s longer than a saved game can be.</source>
        <translation>长度超过了游戏存档的上限。</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer version of the app.</source>
        <translation>文件的格式版本为{format}，请先更新应用。</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is missing.</source>
        <translation>缺少“{field}”。</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; can&apos;t be {value}. {expected}</source>
        <translation>“{field}”不能是{value}。{expected}</translation>
    </message>
    <message>
        <source>&quot;{field}&quot; is too long.</source>
        <translation>“{field}”太长了。</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets, not {value}.</source>
        <translation>这里必须是用花括号括起的对象，不能是{value}。</translation>
    </message>
</context>
<context>
    <name>Gamepad</name>
    <message>
        <source>Select</source>
        <extracomment>What a controller&apos;s main button does.</extracomment>
        <translation>选择</translation>
    </message>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ</source>
        <extracomment>The letters of your language, in capitals and in order, for typing a name.</extracomment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZ</translation>
    </message>
    <message>
        <source>Caps</source>
        <extracomment>The shift key of the controller&apos;s keyboard.</extracomment>
        <translation>大写</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>The backspace key.</extracomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A switch.</extracomment>
        <translation>关</translation>
    </message>
    <message>
        <source>A controller has disconnected. Reconnect it, or continue without it.</source>
        <translation>有个手柄断开了。可以重新连接，也可以不管它，接着玩。</translation>
    </message>
    <message>
        <source>{name}: {news}</source>
        <extracomment>A player, and a sentence about their controller.</extracomment>
        <translation>{name}：{news}</translation>
    </message>
    <message>
        <source>A controller&apos;s battery is low. Charge it, or use another controller.</source>
        <translation>有个手柄快没电了。请充电，或换一个手柄。</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>再说一遍</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>手柄已连接。</translation>
    </message>
    <message>
        <source>Stick speed</source>
        <extracomment>Of a controller&apos;s sticks.</extracomment>
        <translation>摇杆速度</translation>
    </message>
    <message>
        <source>Swap the sticks</source>
        <translation>互换左右摇杆</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>A controller&apos;s vibration.</extracomment>
        <translation>振动</translation>
    </message>
    <message>
        <source>Swap the Select and Back buttons</source>
        <translation>互换“选择”和“返回”键</translation>
    </message>
    <message>
        <source>Controllers</source>
        <extracomment>A tab of the settings: game controllers.</extracomment>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>Gives this controller to a player.</extracomment>
        <translation>加入</translation>
    </message>
    <message>
        <source>{name} has a controller</source>
        <translation>{name}有手柄</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>添加电脑</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>What a stick does with the magnet.</extracomment>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Lower</source>
        <extracomment>What the trigger does with the magnet.</extracomment>
        <translation>放低</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>Lets go of the magnet.</extracomment>
        <translation>放下</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>Takes the magnet up again.</extracomment>
        <translation>拿起</translation>
    </message>
    <message>
        <source>Next button</source>
        <extracomment>What a controller&apos;s button does: it moves the focus on.</extracomment>
        <translation>下个按钮</translation>
    </message>
    <message>
        <source>Only {name} can press that button.</source>
        <translation>只有{name}能按这个。</translation>
    </message>
    <message>
        <source>{name} is playing now.</source>
        <translation>现在是{name}的回合。</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <extracomment>The focus jumps a quarter of the way round the ring of witches.</extracomment>
        <translation>往前跳</translation>
    </message>
    <message>
        <source>Point</source>
        <extracomment>A controller&apos;s stick points at a witch.</extracomment>
        <translation>指向</translation>
    </message>
    <message>
        <source>Press {button}.</source>
        <extracomment>Only spoken. The blank is a controller&apos;s button, such as &quot;A&quot; or &quot;the top button&quot;.</extracomment>
        <translation>按{button}。</translation>
    </message>
    <message>
        <source>cross</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>叉键</translation>
    </message>
    <message>
        <source>circle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>圆圈键</translation>
    </message>
    <message>
        <source>square</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>方块键</translation>
    </message>
    <message>
        <source>triangle</source>
        <extracomment>A PlayStation button. It follows &quot;Press&quot;.</extracomment>
        <translation>三角键</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>下面的键</translation>
    </message>
    <message>
        <source>the right button</source>
        <translation>右边的键</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>左边的键</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>上面的键</translation>
    </message>
    <message>
        <source>{name}, hold your controller. Four quick buzzes mean yes.</source>
        <translation>{name}，握好手柄。快速振动四下，表示“是”。</translation>
    </message>
    <message>
        <source>Two slow buzzes mean no.</source>
        <translation>慢慢振动两下，表示“不是”。</translation>
    </message>
    <message>
        <source>Quick buzzes mean yes.</source>
        <translation>振得快，表示“是”。</translation>
    </message>
    <message>
        <source>Feel it again</source>
        <translation>再振一次</translation>
    </message>
    <message>
        <source>Show me instead</source>
        <translation>直接给我看</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Newer</source>
        <extracomment>Turns to the newer games.</extracomment>
        <translation>较新</translation>
    </message>
    <message>
        <source>Older</source>
        <extracomment>Turns to the older games.</extracomment>
        <translation>较早</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>Which page of how many.</extracomment>
        <translation>{number}/{count}页</translation>
    </message>
    <message>
        <source>No games yet. Play one, and you&apos;ll find it here.</source>
        <translation>还没有记录。玩一局，就能在这里看到啦。</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>选一局</translation>
    </message>
    <message>
        <source>The game couldn&apos;t be deleted: {cause}.</source>
        <translation>无法删除这一局：{cause}。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Our games</source>
        <extracomment>The title of the family&apos;s saved games.</extracomment>
        <translation>游戏记录</translation>
    </message>
    <message>
        <source>This game can&apos;t be opened.</source>
        <translation>这一局打不开。</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>A button that shows a finished game again.</extracomment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Delete this game for good? It won&apos;t count in the stats any more.</source>
        <translation>要永久删除这一局吗？它将不再计入战绩。</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>A button.</extracomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>This game doesn&apos;t count in the stats.</source>
        <translation>这一局不计入战绩。</translation>
    </message>
    <message>
        <source>{name} plays next</source>
        <translation>该{name}了</translation>
    </message>
    <message>
        <source>Solo game</source>
        <extracomment>A game with one player.</extracomment>
        <translation>单人游戏</translation>
    </message>
    <message>
        <source>Wins: {won} of {played}</source>
        <translation>玩了{played}局，赢了{won}局</translation>
    </message>
    <message>
        <source>Loading your games…</source>
        <translation>正在加载游戏记录…</translation>
    </message>
    <message>
        <source>Only people</source>
        <extracomment>The row for games with people alone.</extracomment>
        <translation>真人对局</translation>
    </message>
    <message>
        <source>Wins by opponent</source>
        <translation>对战成绩</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>{played}局{won}胜</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>The day on which a game was played.</extracomment>
        <translation>昨天</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Continue</source>
        <extracomment>Goes on with a saved game.</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>看看谁赢了</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <extracomment>Goes on with a saved game. The blank is its title.</extracomment>
        <translation>继续玩{game}</translation>
    </message>
    <message>
        <source>Game progress</source>
        <extracomment>A bar that shows how far a saved game has got.</extracomment>
        <translation>游戏进度</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <extracomment>A switch for the voice.</extracomment>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch.</extracomment>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Magic Dance</source>
        <extracomment>The app&apos;s name. Keep it.</extracomment>
        <translation>Magic Dance</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the app.</extracomment>
        <translation>退出</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The page of all players.</extracomment>
        <translation>我们一家</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>A setting.</extracomment>
        <translation>全屏</translation>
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
            <numerusform>{fewest}到%n人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>You won&apos;t earn any stars if somebody else takes over.</source>
        <translation>换别人来玩，你就得不到星星了。</translation>
    </message>
    <message>
        <source>You won&apos;t earn any stars if you take a move back.</source>
        <translation>悔棋就得不到星星了。</translation>
    </message>
    <message>
        <source>In this game, a hint costs a star.</source>
        <translation>这一局用提示要扣一颗星星。</translation>
    </message>
    <message>
        <source>See your new avatar</source>
        <translation>看看新头像</translation>
    </message>
    <message>
        <source>The trick: {idea}</source>
        <translation>窍门：{idea}</translation>
    </message>
    <message>
        <source>Solve it</source>
        <extracomment>What earns a puzzle&apos;s first star.</extracomment>
        <translation>解开谜题</translation>
    </message>
    <message>
        <source>Solve it first time, with no hints</source>
        <translation>无提示，一次解开</translation>
    </message>
    <message>
        <source>Try for the last star tomorrow!</source>
        <translation>明天再来拿最后一颗星星吧！</translation>
    </message>
    <message>
        <source>Solution</source>
        <extracomment>A button that shows how to solve the puzzle.</extracomment>
        <translation>答案</translation>
    </message>
    <message>
        <source>Solution (costs a star)</source>
        <translation>答案（扣一颗星）</translation>
    </message>
    <message>
        <source>Another hint</source>
        <extracomment>A button.</extracomment>
        <translation>再提示一下</translation>
    </message>
    <message>
        <source>Hint (costs a star)</source>
        <translation>提示（扣一颗星）</translation>
    </message>
    <message>
        <source>Follow the arrow!</source>
        <translation>跟着箭头走！</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button that leaves the puzzle.</extracomment>
        <translation>离开</translation>
    </message>
    <message>
        <source>Your stars are saved. Take your time.</source>
        <translation>星星都保存好了，不用着急。</translation>
    </message>
    <message>
        <source>That&apos;s how it&apos;s done. Now you try!</source>
        <translation>就是这样做的。你来试试！</translation>
    </message>
    <message>
        <source>My turn</source>
        <extracomment>A button: the player wants to try the puzzle now.</extracomment>
        <translation>我来试试</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>这次没成功。</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <extracomment>Three new puzzles each day.</extracomment>
        <translation>每日谜题</translation>
    </message>
    <message numerus="yes">
        <source>%n left today</source>
        <extracomment>How many of today&apos;s puzzles are unsolved.</extracomment>
        <translation>
            <numerusform>今天还剩%n题</numerusform>
        </translation>
    </message>
    <message>
        <source>All done!</source>
        <extracomment>All of today&apos;s puzzles are solved.</extracomment>
        <translation>全部完成！</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The puzzle adventure for one player.</extracomment>
        <translation>冒险之旅</translation>
    </message>
    <message>
        <source>Stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>贴纸</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a puzzle.</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>Goes to today&apos;s puzzles.</extracomment>
        <translation>今天</translation>
    </message>
    <message>
        <source>Solved: {count}</source>
        <extracomment>How many puzzles.</extracomment>
        <translation>已解开：{count}</translation>
    </message>
    <message>
        <source>A game against {name}</source>
        <translation>和{name}比一局</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>Of a puzzle that is not open yet.</extracomment>
        <translation>未解锁</translation>
    </message>
    <message>
        <source>Solve one of the unlocked puzzles first.</source>
        <translation>先解开一道已解锁的谜题吧。</translation>
    </message>
    <message>
        <source>Go back and play the previous rival first.</source>
        <translation>先回去和上一位对手比一局吧。</translation>
    </message>
    <message>
        <source>Change player</source>
        <extracomment>A button.</extracomment>
        <translation>换玩家</translation>
    </message>
    <message numerus="yes">
        <source>You get a new avatar at %n stars!</source>
        <translation>
            <numerusform>集满%n颗星星，就有新头像！</numerusform>
        </translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Asks who is at the table.</extracomment>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Skips the story.</extracomment>
        <translation>跳过</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;ve collected %n stars, so this avatar is yours!</source>
        <translation>
            <numerusform>你集满了%n颗星星，这个头像归你啦！</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it</source>
        <extracomment>Takes the new avatar.</extracomment>
        <translation>换上它</translation>
    </message>
    <message>
        <source>It suits you!</source>
        <translation>真适合你！</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>Closes a card of rules.</extracomment>
        <translation>知道啦</translation>
    </message>
    <message>
        <source>Start again</source>
        <extracomment>Gives up the saved game for a new one.</extracomment>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>A button.</extracomment>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>A button.</extracomment>
        <translation>下个月</translation>
    </message>
    <message>
        <source>You solved all three puzzles! Here&apos;s your sticker.</source>
        <translation>三题全解开啦！送你一张贴纸。</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar.</extracomment>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>Solve all three daily puzzles to get a sticker.</source>
        <translation>解开每天的三道谜题，就能得到贴纸。</translation>
    </message>
    <message numerus="yes">
        <source>%n stickers</source>
        <extracomment>A day&apos;s three puzzles earn one.</extracomment>
        <translation>
            <numerusform>%n张贴纸</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat {name}</source>
        <extracomment>What earns a star. The name is the rival&apos;s.</extracomment>
        <translation>战胜{name}</translation>
    </message>
    <message>
        <source>No hints</source>
        <extracomment>What earns a star.</extracomment>
        <translation>不用提示</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <extracomment>What puzzles and games earn.</extracomment>
        <translation>
            <numerusform>%n颗星星</numerusform>
        </translation>
    </message>
    <message>
        <source>New avatar: {avatar}</source>
        <translation>新头像：{avatar}</translation>
    </message>
    <message>
        <source>The village</source>
        <extracomment>A place of the journey.</extracomment>
        <translation>小村庄</translation>
    </message>
    <message>
        <source>The misty marsh</source>
        <translation>迷雾沼泽</translation>
    </message>
    <message>
        <source>The deep forest</source>
        <translation>密林深处</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <translation>银矿洞</translation>
    </message>
    <message>
        <source>The whispering crags</source>
        <translation>低语石林</translation>
    </message>
    <message>
        <source>The Brocken</source>
        <extracomment>The mountain in Germany where witches meet.</extracomment>
        <translation>布罗肯山</translation>
    </message>
    <message>
        <source>Take turns placing magnets. If you make a clump, pick it up. Place all your magnets first to win.</source>
        <translation>轮流放磁铁。吸成团，就得收回。先放完的人获胜。</translation>
    </message>
    <message>
        <source>Honk! I&apos;m Gertie. We tie our strings in funny shapes here. Solve our puzzles, then come and play me!</source>
        <translation>嘎！我是嘎嘎婶。我们这儿的绳圈奇形怪状。先解开谜题，再来和我比一局！</translation>
    </message>
    <message>
        <source>Not so fast, dearie! Nobody leaves the village without a game. I&apos;ve tied the string specially.</source>
        <translation>别急着走，乖乖！不比一局，谁也别想出村。这绳圈可是我特意系的。</translation>
    </message>
    <message>
        <source>Well, I never! Beaten at my own game!</source>
        <translation>哎哟喂！这可是我最拿手的，居然输了！</translation>
    </message>
    <message>
        <source>Honk! That&apos;s sixty years of practice, dearie.</source>
        <translation>嘎！我可练了六十年呢，乖乖。</translation>
    </message>
    <message>
        <source>Off you go, and keep your feet dry. Don&apos;t trust any little lights in the marsh!</source>
        <translation>去吧，别把脚弄湿了。沼泽里的小亮光，可千万别信！</translation>
    </message>
    <message>
        <source>Get your witches home first. If you take off with the wrong witch, Wisp scores. In fog, watch the die!</source>
        <translation>抢先把你的女巫送到家。飞错的女巫算小闪闪的。起雾时盯紧骰子！</translation>
    </message>
    <message>
        <source>Tee-hee! I&apos;m Wisp, and this is my fog. You can&apos;t see the witches in it. But you can count!</source>
        <translation>嘻嘻！我是小闪闪，这是我的雾。雾里看不见女巫，不过你可以数呀！</translation>
    </message>
    <message>
        <source>You found me! Let&apos;s dance. Whenever I move, the fog rolls in.</source>
        <translation>被你找到啦！来跳舞吧。我一走棋，雾就会飘过来。</translation>
    </message>
    <message>
        <source>Oh! You saw right through my fog.</source>
        <translation>呀！我的雾被你看穿了。</translation>
    </message>
    <message>
        <source>Tee-hee! Lost you in the fog!</source>
        <translation>嘻嘻！在雾里迷路了吧！</translation>
    </message>
    <message>
        <source>Follow my light. No tricks this time! The forest is just ahead.</source>
        <translation>跟着我的光走，这回不骗你。前面就是森林啦。</translation>
    </message>
    <message>
        <source>A right guess gets you 5 points. Old Baraz scores for wrong guesses, and when a card reaches Start.</source>
        <translation>猜对一次得5分。有人猜错，或有牌到达起点，老巴拉兹就得分。</translation>
    </message>
    <message>
        <source>You&apos;re visitor 412. I&apos;m Tally. I taught our cauldron to count, so every clue here has a number.</source>
        <translation>你是第412位客人。我是算盘姐。我教会了魔法锅数数，所以这里的线索都带数字。</translation>
    </message>
    <message>
        <source>I&apos;ve counted your stars, and they add up. Now let&apos;s see who finds the secret witches first.</source>
        <translation>你的星星我数过了，一颗不少。来比比谁先找出神秘女巫吧。</translation>
    </message>
    <message>
        <source>I&apos;ve checked it three times. You really did win.</source>
        <translation>我验算了三遍，你真的赢了。</translation>
    </message>
    <message>
        <source>One win for me, none for you. Count again!</source>
        <translation>我赢一局，你赢零局。再数一遍吧！</translation>
    </message>
    <message>
        <source>It&apos;s 2,000 steps to the mine. Hold on to anything made of iron!</source>
        <translation>到矿洞要走2000步。身上的铁东西可要抓牢了！</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. Place your giant magnet early, while there&apos;s still room!</source>
        <translation>先放完磁铁的人获胜。有一颗是巨型磁铁，趁有地方赶紧放！</translation>
    </message>
    <message>
        <source>Mind your head! I&apos;m Digby. I dug up giant magnets down here, and they pull from ever so far.</source>
        <translation>小心碰头！我是挖挖叔。我在这儿挖到了巨型磁铁，隔老远都能吸。</translation>
    </message>
    <message>
        <source>A giant magnet for you, and one for me. Don&apos;t save yours for last!</source>
        <translation>巨型磁铁，你一颗，我一颗。你那颗可别留到最后！</translation>
    </message>
    <message>
        <source>Well, bury me in gravel! You&apos;ve got a miner&apos;s paws.</source>
        <translation>好家伙，我服啦！你这双手天生就是挖矿的料。</translation>
    </message>
    <message>
        <source>Clack! Never turn your back on a giant magnet.</source>
        <translation>啪！对巨型磁铁可不能大意。</translation>
    </message>
    <message>
        <source>Up the ladder you go. Speak softly on the crags. Somebody is always listening.</source>
        <translation>顺着梯子上去吧。到了石林小声点，总有人在偷听呢。</translation>
    </message>
    <message>
        <source>Land on Start to ask about a witch. If Hush asks a question but doesn&apos;t guess, that&apos;s a clue.</source>
        <translation>让牌落在起点，就能问一个女巫是不是神秘女巫。要是悄悄羊问完却不猜，那也是线索。</translation>
    </message>
    <message>
        <source>Shh. I&apos;m Hush. Up here we ask the cauldron in whispers. But even a whisper gives something away.</source>
        <translation>嘘，我是悄悄羊。在这儿，问魔法锅都得说悄悄话。可悄悄话也会走漏秘密。</translation>
    </message>
    <message>
        <source>Let&apos;s hunt witches. When I whisper, you won&apos;t hear the answer. But watch what I do next.</source>
        <translation>来找女巫吧。我悄悄问，你听不到答案。不过，留意我接下来怎么做。</translation>
    </message>
    <message>
        <source>BAA! Sorry. Nobody has ever worked me out before.</source>
        <translation>咩——！抱歉。还从没有人看穿过我呢。</translation>
    </message>
    <message>
        <source>Shh. I knew the secret witches three cards ago.</source>
        <translation>嘘，三张牌之前，我就知道神秘女巫是谁了。</translation>
    </message>
    <message>
        <source>I&apos;ll tell you one secret for free. The top is just round that rock.</source>
        <translation>白送你一个秘密：绕过那块大石头就是山顶。</translation>
    </message>
    <message>
        <source>Get your witches home first. Remember which witches belong to Walpurga, and move them past her cliff.</source>
        <translation>抢先把你的女巫送到家。也要记住瓦普加的女巫，让她们错过山崖。</translation>
    </message>
    <message>
        <source>You walked all this way? I&apos;m Walpurga, queen of the dance. Up here, you must stop your rival winning.</source>
        <translation>你是一路走来的？我是舞会女王瓦普加。在这山顶上，你得学会拦住对手。</translation>
    </message>
    <message>
        <source>One dance, my dear, and the golden broom is yours. But can you stop me winning it?</source>
        <translation>孩子，赢下这支舞，金扫帚就是你的。可你拦得住我吗？</translation>
    </message>
    <message>
        <source>Beaten, after three hundred years! What a night!</source>
        <translation>三百年了，我头一回输！真是难忘的一夜！</translation>
    </message>
    <message>
        <source>Well danced, my dear. Come and try me again any night.</source>
        <translation>跳得不错，孩子。哪天晚上都欢迎你再来挑战。</translation>
    </message>
    <message>
        <source>Everybody else flew here. You climbed, and you danced with me. The golden broom is yours!</source>
        <translation>别人都是飞来的，只有你一步步爬上来，还陪我跳了舞。金扫帚归你啦！</translation>
    </message>
    <message>
        <source>It&apos;s Walpurgis night! Every witch is flying to the great dance on the Brocken.</source>
        <translation>女巫之夜到啦！所有女巫都要飞去布罗肯山，参加盛大的舞会。</translation>
    </message>
    <message>
        <source>But not you, {name}. Your broom has snapped! Then the owl has an idea.</source>
        <translation>可是{name}，你去不了，你的扫帚断啦！这时，猫头鹰想到了一个主意。</translation>
    </message>
    <message>
        <source>A golden broom waits for whoever climbs to the top on foot. Let&apos;s go!</source>
        <translation>谁能徒步爬到山顶，谁就能得到金扫帚。出发吧！</translation>
    </message>
    <message>
        <source>And who leads the dance tonight? {name}, on the golden broom!</source>
        <translation>今晚谁来领舞？是骑着金扫帚的{name}！</translation>
    </message>
    <message numerus="yes">
        <source>Solved! You have %n stars for this puzzle.</source>
        <translation>
            <numerusform>解开啦！这道题你得了%n颗星星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more puzzles first.</source>
        <translation>
            <numerusform>还得再解开%n道谜题才行。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can try for the other stars tomorrow!</source>
        <translation>其他星星明天可以再来拿！</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>空格</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>所有游戏通用</translation>
    </message>
    <message>
        <source>Arrows, Tab</source>
        <extracomment>Keys.</extracomment>
        <translation>方向键、Tab</translation>
    </message>
    <message>
        <source>Go to the next choice</source>
        <translation>移到下一个选项</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <extracomment>Keys.</extracomment>
        <translation>空格键、回车键</translation>
    </message>
    <message>
        <source>Select, or skip an animation</source>
        <translation>选择，或跳过动画</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>The key.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back, or pause</source>
        <translation>返回或暂停</translation>
    </message>
    <message>
        <source>Shift + arrows</source>
        <extracomment>Keys.</extracomment>
        <translation>Shift + 方向键</translation>
    </message>
    <message>
        <source>Explore the whole board</source>
        <translation>浏览整个棋盘</translation>
    </message>
    <message>
        <source>Poke a toy on the board</source>
        <translation>戳戳棋盘上的小玩意儿</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>The app&apos;s menus.</extracomment>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>The title of the list of keys.</extracomment>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the magnet (hold Shift to go slowly)</source>
        <translation>移动磁铁（按住Shift会变慢）</translation>
    </message>
    <message>
        <source>Q (or A) and E</source>
        <translation>Q（或A）和E</translation>
    </message>
    <message>
        <source>Rotate the magnet</source>
        <translation>旋转磁铁</translation>
    </message>
    <message>
        <source>Flip the magnet</source>
        <translation>给磁铁掉头</translation>
    </message>
    <message>
        <source>Hold to lower the magnet, and let go to place it</source>
        <translation>按住放低磁铁，松开就放下</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>回车键</translation>
    </message>
    <message>
        <source>Place the magnet straight away</source>
        <translation>直接放下磁铁</translation>
    </message>
    <message>
        <source>Lift the magnet again</source>
        <translation>重新拿起磁铁</translation>
    </message>
    <message>
        <source>Pick a different size of magnet</source>
        <translation>换一种大小的磁铁</translation>
    </message>
    <message>
        <source>Switch between the string and the magnet</source>
        <translation>在绳圈和磁铁之间切换</translation>
    </message>
    <message>
        <source>Hear where the magnet is (screen readers)</source>
        <translation>听听磁铁在哪儿（屏幕阅读器）</translation>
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
        <translation>教程里不能换玩家。</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出教程</translation>
    </message>
    <message>
        <source>If you leave, you&apos;ll start the lesson again next time.</source>
        <translation>现在退出，下次就要从头学哦。</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button that goes on to the next step.</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>正式玩一局</translation>
    </message>
    <message>
        <source>Part {number} of {count}</source>
        <translation>第{number}节，共{count}节</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>教教我</translation>
    </message>
    <message numerus="yes">
        <source>%n of you haven&apos;t played {game} yet.</source>
        <translation>
            <numerusform>你们有%n人还没玩过{game}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, you haven&apos;t played {game} yet.</source>
        <translation>{name}，你还没玩过{game}。</translation>
    </message>
    <message>
        <source>{name} and {other}, you haven&apos;t played {game} yet.</source>
        <translation>{name}、{other}，你们还没玩过{game}。</translation>
    </message>
    <message>
        <source>Let&apos;s try something else this time. Follow the arrow!</source>
        <translation>这次不选那个。跟着箭头走！</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Person</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>真人</translation>
    </message>
    <message>
        <source>Computer: random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>电脑：随机</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>电脑：简单</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>电脑：中等</translation>
    </message>
    <message>
        <source>Computer: hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>电脑：困难</translation>
    </message>
    <message>
        <source>Computer: expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>电脑：专家</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>随机</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>Who plays, or how well a computer does.</extracomment>
        <translation>专家</translation>
    </message>
</context>
<context>
    <name>MagnetCoach</name>
    <message>
        <source>This magnet was too close to another one. There was more room somewhere else.</source>
        <translation>这颗磁铁离另一颗太近了，别处还有更大的空位。</translation>
    </message>
    <message>
        <source>This magnet was a little too close to another one.</source>
        <translation>这颗磁铁离另一颗稍微近了点。</translation>
    </message>
    <message>
        <source>There was room here, but the magnet was pointing the wrong way.</source>
        <translation>这里本来放得下，只是磁铁的方向不对。</translation>
    </message>
    <message>
        <source>There was only room for a smaller magnet.</source>
        <translation>这里只放得下小一点的磁铁。</translation>
    </message>
    <message>
        <source>On the way to its spot, this magnet came too close to another magnet.</source>
        <translation>磁铁在半路上离另一颗太近了。</translation>
    </message>
    <message>
        <source>There weren&apos;t many safe spots, but this magnet found one.</source>
        <translation>安全的位置不多，这里正好是一个。</translation>
    </message>
    <message>
        <source>This spot is far enough from every other magnet.</source>
        <translation>这里离其他磁铁都够远。</translation>
    </message>
</context>
<context>
    <name>MagnetLesson</name>
    <message>
        <source>Try again! Point your magnet&apos;s red end left. Then place your magnet in the middle of the white circle.</source>
        <translation>再试一次！让红色那头朝左，再把磁铁放在白圈正中间。</translation>
    </message>
    <message>
        <source>Oops, too close! I&apos;ve put the magnets back. Try the middle of the white circle.</source>
        <translation>哎呀，太近了！我把磁铁摆回去了。试试白圈正中间。</translation>
    </message>
    <message>
        <source>Nearly! Here&apos;s your magnet back. Place it inside the white circle.</source>
        <translation>就差一点！磁铁还给你，把它放进白圈里。</translation>
    </message>
    <message>
        <source>This time we want a clump. Place your magnet on top of the magnet in the white circle!</source>
        <translation>这次就是要吸成团。把磁铁直接放到白圈里那颗磁铁上！</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle, and click. Or use the arrow keys and Enter.</source>
        <translation>把磁铁移到白圈里，点一下鼠标。也可以用方向键和回车键。</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then hold down the mouse button or space bar.</source>
        <translation>磁铁会互相吸引！把你的磁铁移到白圈里，再按住鼠标键或空格键。</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.</source>
        <translation>轻一点！移到白圈正中间，按住鼠标键或空格键别松开。</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end left. Press the button with the magnet on it, or press F.</source>
        <translation>让磁铁红色那头朝左。按画着磁铁的按钮，或者按F。</translation>
    </message>
    <message>
        <source>Not yet! First press the button with the magnet on it.</source>
        <translation>别急！先按画着磁铁的按钮。</translation>
    </message>
    <message>
        <source>Not yet! First flip your magnet.</source>
        <translation>别急！先给磁铁掉个头。</translation>
    </message>
    <message>
        <source>Use the stick to move your magnet to the white circle. Then place your magnet.</source>
        <translation>用摇杆把磁铁移到白圈里，再放下。</translation>
    </message>
    <message>
        <source>Magnets pull each other! Move your magnet to the white circle. Then squeeze the trigger to feel the pull.</source>
        <translation>磁铁会互相吸引！把你的磁铁移到白圈里，再按住扳机键，感受一下吸力。</translation>
    </message>
    <message>
        <source>Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.</source>
        <translation>轻一点！移到白圈正中间，按住扳机键别松开。</translation>
    </message>
    <message>
        <source>Flip your magnet so its red end points left.</source>
        <translation>给磁铁掉个头，让红色那头朝左。</translation>
    </message>
    <message>
        <source>Hoo-hoo! These magnets are yours. To win, place them all inside the string.</source>
        <translation>咕咕！这些磁铁是你的。把它们全放进绳圈里，你就赢了。</translation>
    </message>
    <message>
        <source>Well done! {rival} plays next.</source>
        <translation>真棒！该{rival}了。</translation>
    </message>
    <message>
        <source>See that magnet rattle? The rattle means &quot;Don&apos;t come any closer!&quot; Now let go.</source>
        <translation>看到那颗磁铁在抖动吗？它在说：“别再靠近啦！”现在松手吧。</translation>
    </message>
    <message>
        <source>Phew! That was close.</source>
        <translation>呼！好险。</translation>
    </message>
    <message>
        <source>What if you get too close? Place your magnet on top of the magnet in the white circle!</source>
        <translation>靠得太近会怎样？把磁铁直接放到白圈里那颗磁铁上！</translation>
    </message>
    <message>
        <source>That&apos;s a clump! You have to pick it up, so now you have more magnets to place.</source>
        <translation>吸成团啦！这些磁铁都得收回，你手里的就变多了。</translation>
    </message>
    <message>
        <source>{rival} has only one magnet left, and is in a hurry…</source>
        <translation>{rival}只剩一颗磁铁了，有点心急……</translation>
    </message>
    <message>
        <source>Now {rival} has more magnets than before. This is your chance!</source>
        <translation>{rival}的磁铁比刚才还多了。你的机会来啦！</translation>
    </message>
    <message>
        <source>There&apos;s lots of room in the white circle. Place your magnet there.</source>
        <translation>白圈里很空，把磁铁放在那儿吧。</translation>
    </message>
    <message>
        <source>Just one magnet to go!</source>
        <translation>只剩一颗磁铁啦！</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull together. Two blue ends push apart!</source>
        <translation>每颗磁铁都是一头红、一头蓝。红和蓝会互相吸引，蓝和蓝会互相推开！</translation>
    </message>
    <message>
        <source>Now the blue ends face each other. Place your magnet in the white circle to push the other magnet away!</source>
        <translation>现在蓝色对着蓝色了。把磁铁放进白圈，它会把另一颗推开！</translation>
    </message>
    <message>
        <source>Placing a magnet</source>
        <translation>放磁铁</translation>
    </message>
    <message>
        <source>The rattle</source>
        <extracomment>The title of a part: a magnet trembles before it moves.</extracomment>
        <translation>抖动</translation>
    </message>
    <message>
        <source>The clump</source>
        <extracomment>The title of a part.</extracomment>
        <translation>吸成团</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>红和蓝</translation>
    </message>
    <message>
        <source>The push</source>
        <extracomment>The title of a part.</extracomment>
        <translation>推开</translation>
    </message>
    <message>
        <source>You&apos;ve placed all your magnets! A real game has more of them, so there&apos;s much less room.</source>
        <translation>全放好啦！正式玩时磁铁更多，会挤得多哦。</translation>
    </message>
    <message>
        <source>Move your magnet to the white circle.</source>
        <translation>把磁铁移到白圈里。</translation>
    </message>
</context>
<context>
    <name>MagnetTruth</name>
    <message>
        <source>Each circle shows where a magnet was.</source>
        <translation>每个圆圈都是磁铁原来的位置。</translation>
    </message>
</context>
<context>
    <name>MagnetVoice</name>
    <message numerus="yes">
        <source>Clack! {name} picks up %n.</source>
        <extracomment>The count is of magnets. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>啪！{name}收回%n颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clack! %n candles left.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>啪！还剩%n根蜡烛。</numerusform>
        </translation>
    </message>
    <message>
        <source>Press inside the string, far from other magnets.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>在绳圈里按一下，离其他磁铁远点。</translation>
    </message>
    <message>
        <source>Move your magnet with the stick. Press {button} to place it.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>用摇杆移动磁铁，按{button}放下。</translation>
    </message>
    <message>
        <source>Drag your magnet inside the string, and let go.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>把磁铁拖进绳圈，再松手。</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}，该你啦。</translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n fewer magnets</source>
        <translation>
            <numerusform>少%n颗磁铁</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No head start.</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Why not try here?</source>
        <translation>试试这里怎么样？</translation>
    </message>
    <message>
        <source>This looks like the widest gap.</source>
        <translation>这个空位看起来最大。</translation>
    </message>
    <message>
        <source>Rotate your magnet like this, so it doesn&apos;t pull the other magnets as hard.</source>
        <translation>把磁铁转成这样，对别的磁铁的吸力会小一些。</translation>
    </message>
    <message>
        <source>This spot leaves room for the other magnets.</source>
        <translation>放这里，能给别的磁铁留出地方。</translation>
    </message>
    <message>
        <source>There&apos;s room here!</source>
        <translation>这里有空位！</translation>
    </message>
    <message>
        <source>It&apos;s tight. Go slowly!</source>
        <translation>有点挤，慢慢来！</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave your rivals less room.</source>
        <translation>把磁铁转成这样，给对手少留点地方。</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for your next magnets.</source>
        <translation>把磁铁转成这样，给你后面的磁铁留地方。</translation>
    </message>
    <message>
        <source>Rotate your magnet like this to leave room for the other magnets.</source>
        <translation>把磁铁转成这样，给剩下的留地方。</translation>
    </message>
    <message>
        <source>Rotate your magnet like this. The pull is weakest here.</source>
        <translation>把磁铁转成这样。这里的吸力最小。</translation>
    </message>
    <message>
        <source>There isn&apos;t much room! Rotate your magnet just like this, and go slowly.</source>
        <translation>很挤哦！照这样转好磁铁，慢慢放。</translation>
    </message>
    <message>
        <source>Nowhere is safe. You&apos;ll probably pick up the fewest magnets here.</source>
        <translation>哪儿都不安全。放这里，要收回的磁铁大概最少。</translation>
    </message>
    <message>
        <source>Nowhere looks safe. This spot should make the smallest clump.</source>
        <translation>看来哪儿都不安全。放这里，吸成团的磁铁应该最少。</translation>
    </message>
    <message>
        <source>Magnetic Chess</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Magnetic Chess</translation>
    </message>
    <message>
        <source>Place your magnets. Don&apos;t let them snap together!</source>
        <translation>放好你的磁铁，别让它们吸到一起！</translation>
    </message>
    <message>
        <source>{name} places a magnet safely.</source>
        <translation>{name}稳稳放好了一颗磁铁。</translation>
    </message>
    <message>
        <source>{name} places the last magnet safely.</source>
        <translation>{name}稳稳放好了最后一颗磁铁。</translation>
    </message>
    <message>
        <source>{name} has to pick a magnet back up.</source>
        <translation>{name}得收回一颗磁铁。</translation>
    </message>
    <message numerus="yes">
        <source>Clack! {name} picks up %n magnets.</source>
        <translation>
            <numerusform>啪！{name}收回%n颗磁铁。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} makes a clump, but the lucky clover helps.</source>
        <translation>{name}的磁铁吸成团了，还好有幸运草。</translation>
    </message>
    <message>
        <source>{name} fits a magnet in.</source>
        <translation>{name}放进了一颗磁铁。</translation>
    </message>
    <message>
        <source>{name} fits the very last magnet in.</source>
        <translation>{name}放进了最后一颗磁铁。</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out, and %n magnets go back to the pile.</source>
        <translation>
            <numerusform>一根蜡烛灭了，%n颗磁铁回到磁铁堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time and loses the turn.</source>
        <translation>{name}超时了，这回合不能再放。</translation>
    </message>
    <message>
        <source>Time&apos;s up before {name} can place a magnet.</source>
        <translation>{name}还没放好磁铁，时间就到了。</translation>
    </message>
    <message>
        <source>Place the whole magnet inside the string.</source>
        <translation>整颗磁铁都要放在绳圈里。</translation>
    </message>
    <message>
        <source>You have no magnet of that size.</source>
        <translation>你没有这种大小的磁铁。</translation>
    </message>
    <message>
        <source>You can only pass when turns have a time limit.</source>
        <translation>只有回合限时的时候才能跳过。</translation>
    </message>
    <message>
        <source>Time can&apos;t run out in a game with no clock.</source>
        <translation>不计时的游戏不会超时。</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists magnets that can&apos;t be on the table.</source>
        <translation>“rest”列出了不可能在桌上的磁铁。</translation>
    </message>
    <message>
        <source>&quot;rest&quot; lists a magnet that isn&apos;t fully inside the string.</source>
        <translation>“rest”列出了一颗没有完全在绳圈里的磁铁。</translation>
    </message>
    <message>
        <source>&quot;nudged&quot; and &quot;caught&quot; must describe the magnets that were on the table.</source>
        <translation>“nudged”和“caught”必须对应原本在桌上的磁铁。</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string in this game.</source>
        <translation>这一局不能拉绳圈。</translation>
    </message>
    <message>
        <source>The string must keep its length, stay on the table and not cross itself.</source>
        <translation>绳圈的长度不能变，不能拉出桌面，也不能交叉。</translation>
    </message>
    <message>
        <source>You can&apos;t pull the string over a magnet.</source>
        <translation>拉绳圈时不能越过磁铁。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <extracomment>For the whole game.</extracomment>
        <translation>限时</translation>
    </message>
    <message>
        <source>Everybody gets the same number of turns. Players who tie get one more magnet each.</source>
        <translation>每人的回合数一样多。打平的玩家每人再加一颗磁铁。</translation>
    </message>
    <message>
        <source>Steer your magnet between the other magnets, close to the table. Only a rattle warns you when you&apos;re too close.</source>
        <translation>贴近桌面，让磁铁从其他磁铁之间穿过。只有抖动会提醒你靠得太近。</translation>
    </message>
    <message>
        <source>With this many players, going first is a big advantage.</source>
        <translation>人这么多，先放的人很占便宜。</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>No time limit for a turn.</extracomment>
        <translation>不限时</translation>
    </message>
    <message>
        <source>Time per turn</source>
        <translation>每回合时间</translation>
    </message>
    <message>
        <source>String shape</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>绳圈形状</translation>
    </message>
    <message>
        <source>Circle</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Oval</source>
        <extracomment>A shape of the string.</extracomment>
        <translation>椭圆形</translation>
    </message>
    <message>
        <source>Peanut</source>
        <extracomment>A shape of the string, narrow in the middle.</extracomment>
        <translation>花生形</translation>
    </message>
    <message>
        <source>Narrow shapes leave less room.</source>
        <translation>形状越窄，地方越小。</translation>
    </message>
    <message>
        <source>Pull the string once per turn</source>
        <translation>每回合可拉一次绳圈</translation>
    </message>
    <message>
        <source>Drag the string outwards to make room for your magnet.</source>
        <translation>往外拉，给你的磁铁腾地方。</translation>
    </message>
    <message>
        <source>Small, standard and large magnets</source>
        <translation>小号、标准和大号磁铁</translation>
    </message>
    <message>
        <source>Large magnets pull from further away.</source>
        <translation>大号磁铁隔得更远也能吸。</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>手要稳</translation>
    </message>
    <message>
        <source>Show the magnets&apos; pull</source>
        <translation>显示磁力</translation>
    </message>
    <message>
        <source>Lines on the table show how the magnets pull.</source>
        <translation>桌上会用线条画出磁力。</translation>
    </message>
    <message>
        <source>Fair finish</source>
        <extracomment>The name of a house rule.</extracomment>
        <translation>公平收尾</translation>
    </message>
    <message>
        <source>Fair finish (recommended)</source>
        <translation>公平收尾（推荐）</translation>
    </message>
    <message>
        <source>A solo game has exactly one player.</source>
        <translation>单人游戏只能有一位玩家。</translation>
    </message>
    <message>
        <source>A fair finish needs three or more players.</source>
        <translation>公平收尾至少要三位玩家。</translation>
    </message>
    <message>
        <source>A long game needs three or more players.</source>
        <translation>加长局至少要三位玩家。</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; needs a number for each seat, and must leave everybody a magnet.</source>
        <translation>“handicap”要给每位玩家一个数字，并且每人至少留一颗磁铁。</translation>
    </message>
    <message>
        <source>&quot;handicap&quot; must leave a little one at least three magnets.</source>
        <translation>“handicap”必须给小宝贝至少留三颗磁铁。</translation>
    </message>
    <message>
        <source>The option &quot;little_ones&quot; can&apos;t be used with &quot;solo&quot;.</source>
        <translation>选项“little_ones”不能和“solo”同时使用。</translation>
    </message>
    <message>
        <source>You can&apos;t use Steady hand and show the magnets&apos; pull in the same game.</source>
        <translation>同一局里不能同时开启“手要稳”和“显示磁力”。</translation>
    </message>
    <message>
        <source>The string has no room for a magnet. Make &quot;string_mm&quot; larger.</source>
        <translation>绳圈里放不下磁铁。请把“string_mm”调大。</translation>
    </message>
    <message>
        <source>Biggest clump</source>
        <extracomment>A row of the stats.</extracomment>
        <translation>最大的一团</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <extracomment>The time for a turn has run out.</extracomment>
        <translation>超时啦！</translation>
    </message>
    <message>
        <source>Time&apos;s up!</source>
        <extracomment>The time for the game has run out.</extracomment>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>Tiebreak!</source>
        <extracomment>Those who are tied play on.</extracomment>
        <translation>加赛！</translation>
    </message>
    <message>
        <source>It&apos;s a tie! You each get one more magnet.</source>
        <translation>平局！每人再加一颗磁铁。</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>剩余时间：{time}</translation>
    </message>
    <message>
        <source>This turn: {seconds} s</source>
        <translation>本回合：{seconds}秒</translation>
    </message>
    <message>
        <source>to go</source>
        <extracomment>Under the number of magnets that are left in the pile.</extracomment>
        <translation>颗待放</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>Swaps the magnet&apos;s red and blue ends.</extracomment>
        <translation>掉头</translation>
    </message>
    <message>
        <source>The lines show how the magnets pull.</source>
        <translation>这些线条就是磁铁的磁力。</translation>
    </message>
    <message>
        <source>Avoid the purple areas, or another magnet will move.</source>
        <translation>别进紫色区域，不然别的磁铁会动。</translation>
    </message>
    <message>
        <source>{name} lowers a magnet…</source>
        <translation>{name}正把磁铁往下放……</translation>
    </message>
    <message>
        <source>Hold your breath…</source>
        <translation>屏住呼吸……</translation>
    </message>
    <message>
        <source>That was close! Well placed, {name}.</source>
        <translation>好险！{name}，放得真好。</translation>
    </message>
    <message>
        <source>{name} sets a trap, and it works!</source>
        <translation>{name}设的陷阱成功啦！</translation>
    </message>
    <message>
        <source>In the tiebreak</source>
        <translation>参加加赛</translation>
    </message>
    <message>
        <source>Out of the tiebreak</source>
        <translation>不参加加赛</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left</source>
        <translation>
            <numerusform>剩%n颗磁铁</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>跟着箭头走。</translation>
    </message>
    <message>
        <source>Place the giant magnet in the white circle.</source>
        <translation>把巨型磁铁放进白圈。</translation>
    </message>
    <message>
        <source>Place your magnet in the white circle.</source>
        <translation>把磁铁放进白圈。</translation>
    </message>
    <message>
        <source>Pull the string</source>
        <translation>拉绳圈</translation>
    </message>
    <message>
        <source>{name}, drag the string into a new shape.</source>
        <translation>{name}，把绳圈拉成新形状。</translation>
    </message>
    <message>
        <source>Back to the magnet</source>
        <translation>回去放磁铁</translation>
    </message>
    <message>
        <source>{name}, move your magnet, then place it.</source>
        <translation>{name}，移动磁铁，再放下。</translation>
    </message>
    <message>
        <source>Feel the pull. Place or lift your magnet.</source>
        <translation>感受一下吸力。放下或拿起磁铁。</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Esc cancels.</source>
        <translation>松手放下，按Esc取消。</translation>
    </message>
    <message>
        <source>Let go to place your magnet. Right-click cancels.</source>
        <translation>松手放下，点右键取消。</translation>
    </message>
    <message>
        <source>{name}, place the very last magnet!</source>
        <translation>{name}，放最后一颗磁铁吧！</translation>
    </message>
    <message>
        <source>Last candle! {name}, place a magnet.</source>
        <translation>最后一根蜡烛！{name}，放一颗磁铁。</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from the pile.</source>
        <translation>{name}，从磁铁堆里移一颗进来。</translation>
    </message>
    <message>
        <source>Clumps put out candles! {name}, place a magnet.</source>
        <translation>吸成团，蜡烛就会灭！{name}，放一颗磁铁。</translation>
    </message>
    <message>
        <source>Last round! {name}, place a magnet.</source>
        <translation>最后一轮！{name}，放一颗磁铁。</translation>
    </message>
    <message>
        <source>{name}, carry a magnet in from your dish.</source>
        <translation>{name}，从你的盘子里移一颗磁铁进来。</translation>
    </message>
    <message>
        <source>{name}, place a magnet.</source>
        <translation>{name}，放一颗磁铁。</translation>
    </message>
    <message>
        <source>{name}, place a magnet inside the string.</source>
        <translation>{name}，往绳圈里放一颗磁铁。</translation>
    </message>
    <message>
        <source>First use the stick to move your magnet inside the string.</source>
        <translation>先用摇杆把磁铁移进绳圈。</translation>
    </message>
    <message>
        <source>First move your magnet inside the string. Use the mouse or the arrow keys.</source>
        <translation>先用鼠标或方向键把磁铁移进绳圈。</translation>
    </message>
    <message>
        <source>Move outside the string to swap your magnet.</source>
        <translation>移到绳圈外面才能换磁铁。</translation>
    </message>
    <message>
        <source>{name}, move the mouse to start your turn.</source>
        <translation>{name}，动一下鼠标，开始你的回合。</translation>
    </message>
    <message>
        <source>Pick up your magnet here.</source>
        <translation>从这里拿起你的磁铁。</translation>
    </message>
    <message>
        <source>Point your magnet&apos;s red end this way.</source>
        <translation>照图上的样子，转好磁铁红色那头的方向。</translation>
    </message>
    <message>
        <source>Place all your magnets</source>
        <translation>放完你的磁铁</translation>
    </message>
    <message>
        <source>Everybody gets the same number of magnets. On your turn, place one inside the string. The first player with none left wins.</source>
        <translation>每人的磁铁一样多。轮到你时，往绳圈里放一颗。最先放完的人获胜。</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>别吸成团</translation>
    </message>
    <message>
        <source>Magnets that get too close snap together in a clump. If that happens on your turn, you pick them all up. A magnet rattles when it&apos;s about to move.</source>
        <translation>磁铁靠得太近就会吸成团。如果发生在你的回合，你就得把这一团全收回。磁铁快要移动时，会先抖动。</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>小贴士</translation>
    </message>
    <message>
        <source>• Any spare magnets stay in the box.
• You also pick up any magnet that gets pushed over the string.
• If magnets clump or get pushed over the string while you&apos;re still holding your magnet, your turn ends.</source>
        <translation>• 分剩的磁铁留在盒子里。
• 被推出绳圈的磁铁，你也要收回。
• 你还没松手，就有磁铁吸成团或被推出去，你的回合也会结束。</translation>
    </message>
    <message>
        <source>Magnets that clump or get pushed over the string go back to the pile, and one candle goes out. Start near the string, and leave room for the other magnets. Talk it over!</source>
        <translation>吸成团或被推出去的磁铁要回到磁铁堆，还会灭一根蜡烛。从边上放起，给剩下的留地方。一起商量吧！</translation>
    </message>
    <message>
        <source>Take turns placing a magnet from the pile. Fit every magnet inside the string, and you all win. Each clump puts out a candle. If all three candles go out, you lose. This way to play isn&apos;t in the printed rules.</source>
        <translation>轮流从磁铁堆里拿一颗来放。全都放进绳圈，大家就一起赢。每吸成团一次，就灭一根蜡烛。三根全灭就输了。原版规则里没有这种玩法。</translation>
    </message>
    <message>
        <source>Fit them all</source>
        <translation>全都放进去</translation>
    </message>
    <message>
        <source>A little one has a lucky clover. Their clumps go in the box, and they pick up nothing. But in a long game, or with only one or two magnets left, a little one picks up one magnet from the clump.</source>
        <translation>小宝贝有幸运草。小宝贝吸成团的磁铁会放回盒子，不用收回。但如果手里只剩一两颗，或者玩的是加长局，就要从这一团里收回一颗。</translation>
    </message>
    <message>
        <source>The little one</source>
        <translation>小宝贝</translation>
    </message>
    <message>
        <source>Press and hold to lower your magnet, and let go to place it. To lift it again, right-click or slide it outside the string. The Flip button swaps its red and blue ends. Rotate it with the mouse wheel or two fingers. Hold Shift to move more slowly.

On a keyboard, the arrows move the magnet and Enter places it. You&apos;ll find all the keys under Help &gt; Keyboard.</source>
        <translation>按住鼠标键把磁铁放低，松手就放下。点右键或把它滑出绳圈，可以重新拿起。“掉头”按钮会对调红蓝两头。用鼠标滚轮或两根手指可以旋转。按住Shift会移得慢一些。

用键盘时，方向键移动，回车键放下。所有按键请看“帮助 &gt; 键盘”。</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>红和蓝</translation>
    </message>
    <message>
        <source>Every magnet has a red end and a blue end. Red and blue pull each other from far away. Ends of the same colour push apart. Magnets fit closer together side by side than end to end.</source>
        <translation>每颗磁铁都是一头红、一头蓝。红和蓝隔很远就会相吸，同色的两头会互相推开。比起头对头放，磁铁并排放能挨得更近。</translation>
    </message>
    <message numerus="yes">
        <source>Each player starts with %n magnets.</source>
        <translation>
            <numerusform>每人开局有%n颗磁铁。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n magnets.</source>
        <translation>
            <numerusform>磁铁堆里有%n颗磁铁。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If you take more than %n seconds, you lose your turn and pick up the last magnet placed.</source>
        <translation>
            <numerusform>超过%n秒，这回合就不能放了，还要收回桌上最后放的那颗磁铁。</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you place your magnet, you can drag the string into a new shape once. You can&apos;t drag the string over a magnet.</source>
        <translation>放磁铁之前，可以拉一次绳圈，但不能越过磁铁。</translation>
    </message>
    <message>
        <source>A player with a head start has fewer magnets.</source>
        <translation>领先起步的玩家，磁铁会少一些。</translation>
    </message>
    <message>
        <source>Place as many magnets as you can without a clump.</source>
        <translation>别吸成团，能放多少放多少。</translation>
    </message>
    <message>
        <source>Everybody has one giant magnet, which pulls from much further away.</source>
        <translation>每人有一颗巨型磁铁，它隔很远也能吸。</translation>
    </message>
    <message>
        <source>One clock runs for everybody. When time&apos;s up, whoever has the fewest magnets left wins. If it&apos;s a tie, you share the win. Place all your magnets before then, and you win straight away.</source>
        <translation>大家共用一个计时器。时间一到，谁剩的磁铁最少谁就赢，平局就一起赢。提前放完所有磁铁，就直接获胜。</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>限时赛</translation>
    </message>
    <message>
        <source>You can change the string&apos;s shape, mix magnet sizes or show the magnets&apos; pull. Three or more players can play a long game, where everybody gets the same number of turns. Players who tie get one more magnet each until somebody wins.</source>
        <translation>你可以改变绳圈形状、混用不同大小的磁铁，或显示磁力。三人及以上可以玩加长局，每人的回合数一样多。打平的玩家每人再加一颗磁铁，直到分出胜负。</translation>
    </message>
    <message>
        <source>With Steady hand, you steer your magnet between the others, close to the table.</source>
        <translation>开启“手要稳”后，要贴着桌面，让你的磁铁从别的磁铁中间穿过。</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>The title of a page of the rules.</extracomment>
        <translation>自定规则</translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a long string.</source>
        <translation>
            <numerusform>把%n颗磁铁放进长绳圈。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a shorter string.</source>
        <translation>
            <numerusform>把%n颗磁铁放进短一点的绳圈。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fit %n magnets inside a very short string.</source>
        <translation>
            <numerusform>把%n颗磁铁放进很短的绳圈。</numerusform>
        </translation>
    </message>
    <message>
        <source>String length</source>
        <extracomment>The string lies on the table in a loop.</extracomment>
        <translation>绳圈长度</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>A length of the string.</extracomment>
        <translation>短</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>A length of the string.</extracomment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>A length of the string.</extracomment>
        <translation>长</translation>
    </message>
    <message>
        <source>A long string is easier.</source>
        <translation>绳圈越长越简单。</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets.</source>
        <translation>抢先放完你的磁铁。</translation>
    </message>
    <message>
        <source>Work together to fit every magnet in.</source>
        <translation>合力放进所有磁铁。</translation>
    </message>
    <message>
        <source>Play with fewer magnets.</source>
        <translation>磁铁少一些。</translation>
    </message>
    <message>
        <source>Long game</source>
        <extracomment>A way to play.</extracomment>
        <translation>加长局</translation>
    </message>
    <message>
        <source>Play with more magnets and equal turns.</source>
        <translation>磁铁更多，回合数相同。</translation>
    </message>
    <message>
        <source>Have the fewest magnets when time&apos;s up.</source>
        <translation>时间到，剩得最少就赢。</translation>
    </message>
    <message>
        <source>Solo</source>
        <extracomment>A way to play, alone.</extracomment>
        <translation>单人</translation>
    </message>
    <message>
        <source>How many magnets can you place?</source>
        <translation>你能放多少颗？</translation>
    </message>
    <message>
        <source>A hint shows a good spot for your magnet.</source>
        <translation>提示会指出一个放磁铁的好位置。</translation>
    </message>
    <message numerus="yes">
        <source>{name} starts with %n magnets.</source>
        <translation>
            <numerusform>{name}开局有%n颗磁铁。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n seconds per turn.</source>
        <translation>
            <numerusform>每回合有%n秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock starts when you move your magnet, or after %n seconds.</source>
        <translation>
            <numerusform>你一移动磁铁就开始计时，不动的话，%n秒后开始。</numerusform>
        </translation>
    </message>
    <message>
        <source>With this much time per turn, beating the computer doesn&apos;t count as a win.</source>
        <translation>每回合时间这么长，赢了电脑也不计入获胜局数。</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets placed</source>
        <translation>
            <numerusform>已放%n颗磁铁</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: {count}</source>
        <extracomment>The most magnets that this player has ever placed.</extracomment>
        <translation>你的纪录：{count}</translation>
    </message>
    <message numerus="yes">
        <source>You placed %n magnets.</source>
        <extracomment>The result of a solo game.</extracomment>
        <translation>
            <numerusform>你放了%n颗磁铁。</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with hints or boosts don&apos;t count towards your best score.</source>
        <translation>用了提示或助力，就不算纪录。</translation>
    </message>
    <message>
        <source>Can you place more?</source>
        <translation>还能放更多吗？</translation>
    </message>
    <message>
        <source>Your best score is {best}.</source>
        <translation>你的纪录是{best}颗。</translation>
    </message>
    <message>
        <source>That&apos;s your best score yet!</source>
        <translation>你创下新纪录啦！</translation>
    </message>
    <message numerus="yes">
        <source>%n magnets left to place</source>
        <translation>
            <numerusform>还要放%n颗磁铁</numerusform>
        </translation>
    </message>
    <message>
        <source>The last candle is out.</source>
        <translation>最后一根蜡烛灭了。</translation>
    </message>
    <message numerus="yes">
        <source>%n candles are still burning.</source>
        <translation>
            <numerusform>还有%n根蜡烛亮着。</numerusform>
        </translation>
    </message>
    <message>
        <source>Magnets placed: {count} of {goal}</source>
        <translation>已放磁铁：{count}/{goal}</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>全都放进去啦！</translation>
    </message>
    <message numerus="yes">
        <source>You had just %n magnets to go.</source>
        <translation>
            <numerusform>你们只差%n颗磁铁就放完了。</numerusform>
        </translation>
    </message>
    <message>
        <source>So close!</source>
        <extracomment>A team has only just lost.</extracomment>
        <translation>就差一点！</translation>
    </message>
    <message numerus="yes">
        <source>You got as far as %n magnets out of {goal}.</source>
        <translation>
            <numerusform>一共{goal}颗磁铁，你们最多放进了%n颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Good try!</source>
        <extracomment>A team has lost.</extracomment>
        <translation>已经很棒啦！</translation>
    </message>
    <message>
        <source>{name} places a magnet.</source>
        <translation>{name}放了一颗磁铁。</translation>
    </message>
    <message>
        <source>{name} drags the string into a new shape.</source>
        <translation>{name}把绳圈拉成了新形状。</translation>
    </message>
    <message>
        <source>{name} moves a magnet too close to another magnet.</source>
        <translation>{name}的磁铁离另一颗太近了。</translation>
    </message>
    <message numerus="yes">
        <source>A candle goes out. You have %n candles left.</source>
        <translation>
            <numerusform>灭了一根蜡烛，还剩%n根。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up nothing.</source>
        <translation>幸运草！{name}一颗也不用收回。</translation>
    </message>
    <message>
        <source>Lucky clover! {name} picks up just one magnet.</source>
        <translation>幸运草！{name}只用收回一颗。</translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n magnets.</source>
        <translation>
            <numerusform>{name}收回%n颗磁铁。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} runs out of time.</source>
        <translation>{name}超时了。</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} get one more magnet each.</source>
        <translation>平局！{names}每人再加一颗磁铁。</translation>
    </message>
    <message>
        <source>That&apos;s in the middle.</source>
        <translation>位置在正中间。</translation>
    </message>
    <message>
        <source>That&apos;s {distance} mm from the middle, towards {hour} o&apos;clock.</source>
        <translation>位置在{hour}点钟方向，离中心{distance}毫米。</translation>
    </message>
    <message>
        <source>Its red end points to {hour} o&apos;clock.</source>
        <translation>红色那头指向{hour}点钟方向。</translation>
    </message>
    <message>
        <source>The nearest magnet is {distance} mm away, towards {hour} o&apos;clock.</source>
        <translation>最近的磁铁在{hour}点钟方向，相距{distance}毫米。</translation>
    </message>
    <message>
        <source>Clack! The magnet landed on another one.</source>
        <translation>啪！磁铁落到另一颗上了。</translation>
    </message>
    <message>
        <source>Too close! A magnet jumped up.</source>
        <translation>太近啦！有颗磁铁跳起来了。</translation>
    </message>
    <message>
        <source>A magnet was pushed over the string.</source>
        <translation>有颗磁铁被推出了绳圈。</translation>
    </message>
    <message>
        <source>Clack! The magnets snapped together.</source>
        <translation>啪！磁铁吸到一起了。</translation>
    </message>
    <message>
        <source>One magnet set off all the others.</source>
        <translation>一颗磁铁带动了其他所有磁铁。</translation>
    </message>
    <message>
        <source>Be the first to place all your magnets. If you make a clump, you pick it up!</source>
        <translation>抢先放完你的磁铁。吸成团，就得收回！</translation>
    </message>
    <message>
        <source>Fit the whole pile inside the string. Each clump puts out a candle.</source>
        <translation>把整堆磁铁都放进绳圈。每吸成团一次，就灭一根蜡烛。</translation>
    </message>
    <message>
        <source>Start near the string, and leave room for the other magnets.</source>
        <translation>从边上放起，给剩下的留地方。</translation>
    </message>
    <message>
        <source>Red pulls blue. Ends of the same colour push apart.</source>
        <translation>红和蓝会相吸，同色的两头会互相推开。</translation>
    </message>
    <message>
        <source>Right-click or press F to flip your magnet. Rotate it with the mouse wheel, or Q and E.</source>
        <translation>点右键或按F给磁铁掉头。用鼠标滚轮或Q、E键旋转。</translation>
    </message>
    <message>
        <source>A magnet that rattles is about to move.</source>
        <translation>磁铁一抖动，就说明它快要移动了。</translation>
    </message>
    <message>
        <source>Standard magnet</source>
        <extracomment>A size.</extracomment>
        <translation>标准磁铁</translation>
    </message>
    <message>
        <source>Giant magnet</source>
        <extracomment>A size.</extracomment>
        <translation>巨型磁铁</translation>
    </message>
    <message>
        <source>Small magnet</source>
        <extracomment>A size.</extracomment>
        <translation>小号磁铁</translation>
    </message>
    <message>
        <source>Large magnet</source>
        <extracomment>A size.</extracomment>
        <translation>大号磁铁</translation>
    </message>
    <message>
        <source>Use a small one</source>
        <translation>用小磁铁</translation>
    </message>
    <message>
        <source>Use the giant</source>
        <translation>用巨型磁铁</translation>
    </message>
    <message>
        <source>Fit every magnet in, together! {name}, you start.</source>
        <translation>一起把磁铁全放进去！{name}先来。</translation>
    </message>
    <message>
        <source>Lucky clover for {names}: a clump costs one magnet at most.</source>
        <translation>给{names}的幸运草：吸成团后最多收回一颗磁铁。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>{game} Rules</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>{game}规则</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>学玩{game}</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Take It Back</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>悔棋(&amp;T)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Show the Last Move Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>再看一遍上一步(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;y It Again</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>再说一遍(&amp;Y)</translation>
    </message>
    <message>
        <source>Say the S&amp;cores</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>读出比分(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Game Night</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>游戏之夜(&amp;G)</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>冒险之旅(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>每日谜题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Family</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>我们一家(&amp;F)</translation>
    </message>
    <message>
        <source>Ou&amp;r Games</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>游戏记录(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>主菜单(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>本游戏的规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>键盘(&amp;K)</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>打开日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Magic Dance</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>关于Magic Dance(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Save &amp;a Copy…</source>
        <extracomment>In the menu bar. The &amp; marks an access letter, which no other item of that menu may have.</extracomment>
        <translation>保存副本(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>Night</name>
    <message>
        <source>Hello, {name},
our champion!</source>
        <translation>你好，{name}，
我们的冠军！</translation>
    </message>
    <message>
        <source>Hello,
champions!</source>
        <extracomment>Greets the winners of the last game night.</extracomment>
        <translation>冠军们，
你们好！</translation>
    </message>
    <message>
        <source>Prize time!</source>
        <extracomment>The game night is over, and its prizes are waiting.</extracomment>
        <translation>颁奖啦！</translation>
    </message>
    <message>
        <source>Game night</source>
        <extracomment>An evening of several games with one champion.</extracomment>
        <translation>游戏之夜</translation>
    </message>
    <message>
        <source>Last game night: {names}</source>
        <extracomment>The names are those of its winners.</extracomment>
        <translation>上次游戏之夜的冠军：{names}</translation>
    </message>
    <message>
        <source>Our game nights</source>
        <translation>我们的游戏之夜</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>The book of past game nights.</extracomment>
        <translation>纪念册</translation>
    </message>
    <message>
        <source>Finish a game night, and you&apos;ll find it here.</source>
        <translation>玩完一次游戏之夜，就能在这里看到啦。</translation>
    </message>
    <message>
        <source>New game night</source>
        <translation>新的游戏之夜</translation>
    </message>
    <message>
        <source>And the champion is…</source>
        <translation>冠军就是……</translation>
    </message>
    <message>
        <source>Next prize</source>
        <extracomment>A button.</extracomment>
        <translation>下一个奖</translation>
    </message>
    <message>
        <source>There&apos;s a prize for everybody.</source>
        <translation>人人都有奖。</translation>
    </message>
    <message>
        <source>A prize for {name}!</source>
        <translation>这个奖颁给{name}！</translation>
    </message>
    <message>
        <source>Rank {number}</source>
        <extracomment>A rank: first, second and so on.</extracomment>
        <translation>第{number}名</translation>
    </message>
    <message numerus="yes">
        <source>A game night can have up to %n games.</source>
        <translation>
            <numerusform>一次游戏之夜最多玩%n局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Which game?</source>
        <extracomment>Asks which game to add to the night.</extracomment>
        <translation>玩哪个游戏？</translation>
    </message>
    <message>
        <source>Add {game}: {way}</source>
        <extracomment>The way is a way to play it, such as &quot;Classic&quot;.</extracomment>
        <translation>添加{game}：{way}</translation>
    </message>
    <message>
        <source>{name} is the champion!</source>
        <translation>{name}是冠军！</translation>
    </message>
    <message>
        <source>You&apos;re all champions!</source>
        <translation>你们都是冠军！</translation>
    </message>
    <message>
        <source>{names} are the champions!</source>
        <translation>{names}都是冠军！</translation>
    </message>
    <message>
        <source>You won together!</source>
        <translation>你们一起赢啦！</translation>
    </message>
    <message>
        <source>Start game night</source>
        <translation>开始游戏之夜</translation>
    </message>
    <message>
        <source>Add {game}</source>
        <extracomment>Adds a game to the night.</extracomment>
        <translation>添加{game}</translation>
    </message>
    <message>
        <source>Add a game</source>
        <translation>添加游戏</translation>
    </message>
    <message numerus="yes">
        <source>You get 1 point for every player you beat. The winner gets %n extra points.</source>
        <translation>
            <numerusform>每胜过一位玩家得1分，赢家再加%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove game {number}, {game}</source>
        <translation>去掉第{number}局：{game}</translation>
    </message>
    <message>
        <source>Tonight: about {length}</source>
        <extracomment>The length is such as &quot;45 min&quot;.</extracomment>
        <translation>今晚：约{length}</translation>
    </message>
    <message>
        <source>Pick tonight&apos;s games.</source>
        <translation>选一选今晚玩什么。</translation>
    </message>
    <message>
        <source>New players start with as many points as the player in last place. Players who leave keep their points.</source>
        <translation>新玩家的起始分数和最后一名相同。中途离开的玩家，分数也会保留。</translation>
    </message>
    <message>
        <source>Game {number} of {count} is next</source>
        <translation>接下来是第{number}局，共{count}局</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The blank is a game&apos;s title.</extracomment>
        <translation>玩{game}</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>结束游戏之夜</translation>
    </message>
    <message>
        <source>The points are a secret until the end!</source>
        <translation>分数保密，最后揭晓！</translation>
    </message>
    <message>
        <source>Play as a team! Everybody gets the same points.</source>
        <translation>一起合作吧！大家的得分都一样。</translation>
    </message>
    <message numerus="yes">
        <source>The winner of this game gets %n extra points.</source>
        <translation>
            <numerusform>这一局的赢家再加%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>It&apos;s neck and neck!</source>
        <translation>真是不相上下！</translation>
    </message>
    <message>
        <source>{name} can still win the night!</source>
        <translation>{name}还有机会夺冠！</translation>
    </message>
    <message>
        <source>{name} can still tie for first place!</source>
        <translation>{name}还有机会并列第一！</translation>
    </message>
    <message>
        <source>Change game {number}, {game}</source>
        <translation>更改第{number}局：{game}</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Plays another game in place of this one.</extracomment>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this game out.</extracomment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>下一局玩这个</translation>
    </message>
    <message>
        <source>This game stays saved. You can finish it another day.</source>
        <translation>这一局会保存好，改天可以接着玩。</translation>
    </message>
    <message>
        <source>End the night now, and see who won?</source>
        <translation>要现在结束游戏之夜，看看谁赢了吗？</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a game yet. End the night with no champion?</source>
        <translation>一局都还没玩完，选不出冠军。要结束游戏之夜吗？</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>后来居上</translation>
    </message>
    <message numerus="yes">
        <source>Climbed %n places.</source>
        <translation>
            <numerusform>名次上升了%n位。</numerusform>
        </translation>
    </message>
    <message>
        <source>Most wins</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>常胜将军</translation>
    </message>
    <message numerus="yes">
        <source>Won %n games.</source>
        <translation>
            <numerusform>赢了%n局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Big finish</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>完美收官</translation>
    </message>
    <message>
        <source>Won the last game.</source>
        <translation>赢了最后一局。</translation>
    </message>
    <message>
        <source>Flying start</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>开门红</translation>
    </message>
    <message>
        <source>Won the first game.</source>
        <translation>赢了第一局。</translation>
    </message>
    <message>
        <source>Star of {game}</source>
        <translation>{game}之星</translation>
    </message>
    <message>
        <source>Won a game of {game}.</source>
        <translation>赢了一局{game}。</translation>
    </message>
    <message>
        <source>So close</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>就差一点</translation>
    </message>
    <message numerus="yes">
        <source>Came second in %n games.</source>
        <translation>
            <numerusform>得了%n次第二名。</numerusform>
        </translation>
    </message>
    <message>
        <source>Double act</source>
        <extracomment>A prize&apos;s title, for two who shared a colour.</extracomment>
        <translation>黄金搭档</translation>
    </message>
    <message>
        <source>Played side by side with a partner.</source>
        <translation>和搭档并肩作战。</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>惊喜嘉宾</translation>
    </message>
    <message>
        <source>Arrived late and joined right in.</source>
        <translation>来得晚，却马上玩到了一起。</translation>
    </message>
    <message>
        <source>Team player</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>好队友</translation>
    </message>
    <message numerus="yes">
        <source>Played %n games with the whole team.</source>
        <translation>
            <numerusform>和全队一起玩了%n局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Night owl</source>
        <extracomment>A prize&apos;s title.</extracomment>
        <translation>小夜猫子</translation>
    </message>
    <message>
        <source>Played in every game.</source>
        <translation>每一局都参加了。</translation>
    </message>
    <message>
        <source>Made the night more fun.</source>
        <translation>让今晚更开心了。</translation>
    </message>
    <message>
        <source>The one and only {name}</source>
        <translation>独一无二的{name}</translation>
    </message>
    <message>
        <source>There&apos;s nobody else like you.</source>
        <translation>谁也代替不了你。</translation>
    </message>
    <message>
        <source>{game}: {deed}</source>
        <extracomment>A game&apos;s title, and what a player did in it.</extracomment>
        <translation>{game}：{deed}</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>第{number}局，共{count}局</translation>
    </message>
    <message>
        <source>Team game</source>
        <extracomment>Everybody wins or loses together.</extracomment>
        <translation>合作游戏</translation>
    </message>
    <message>
        <source>See the prizes</source>
        <translation>去领奖</translation>
    </message>
    <message>
        <source>In a team game, everybody gets the same points.</source>
        <translation>合作游戏里，大家得分一样。</translation>
    </message>
    <message>
        <source>Press a game to play it as a team, or in another way.</source>
        <translation>按一下游戏，可以换成合作或其他玩法。</translation>
    </message>
</context>
<context>
    <name>OwnColour</name>
    <message>
        <source>{name}, you&apos;re blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}，你用蓝色。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re light blue.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}，你用浅蓝色。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re red.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}，你用红色。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re green.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}，你用绿色。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re yellow.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}，你用黄色。</translation>
    </message>
    <message>
        <source>{name}, you&apos;re pink.</source>
        <extracomment>Tells a player which colour they play. It must fit a player of any gender.</extracomment>
        <translation>{name}，你用粉色。</translation>
    </message>
</context>
<context>
    <name>PageVoice</name>
    <message>
        <source>Pick a game!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>选个游戏吧！</translation>
    </message>
    <message>
        <source>Type your name, or just pick a picture. Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>输入名字，或者选张图片，再按橙色按钮。</translation>
    </message>
    <message>
        <source>Press {button} to add a computer player.</source>
        <extracomment>The blank is a controller&apos;s button. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>按{button}添加电脑玩家。</translation>
    </message>
    <message>
        <source>Press the plus to join in.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>按加号加入。</translation>
    </message>
    <message>
        <source>To add a computer player, press the animal by the plus.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>想和电脑玩，就按加号旁的小动物。</translation>
    </message>
    <message>
        <source>Press the big red button to start.</source>
        <extracomment>The Start button is a seal of red wax. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>按红色大按钮开始。</translation>
    </message>
    <message>
        <source>Press the lantern for a hint.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>按灯笼看提示。</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>{problem} You can keep playing, and the app will try to save again.</source>
        <translation>{problem}你可以接着玩，应用稍后会再试着保存。</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>还没玩过</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>A button that shows wins and records.</extracomment>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Merge…</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>Removes a player.</extracomment>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <extracomment>Restores a player who was removed.</extracomment>
        <translation>找回…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>想做什么？</translation>
    </message>
    <message>
        <source>Players who have been in a game together can&apos;t be merged.</source>
        <translation>在同一局里玩过的玩家不能合并。</translation>
    </message>
    <message>
        <source>Who is the same person as {name}?</source>
        <translation>哪位玩家和{name}是同一个人？</translation>
    </message>
    <message>
        <source>{one} and {other} have played together, so they can&apos;t be the same person.</source>
        <translation>{one}和{other}一起玩过，不会是同一个人。</translation>
    </message>
    <message>
        <source>{stays} gets all the games and stars that belong to {goes}. You can undo this later.</source>
        <translation>{goes}的记录和星星都会转给{stays}。以后可以撤销。</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>Makes one player of two entries for the same person.</extracomment>
        <translation>合并</translation>
    </message>
    <message>
        <source>Remove {name}? You can bring them back later, with all their games and stars.</source>
        <translation>要移除{name}吗？以后还能找回，记录和星星都不会丢。</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>Removes a player.</extracomment>
        <translation>移除</translation>
    </message>
    <message>
        <source>Who do you want to bring back?</source>
        <translation>想找回谁？</translation>
    </message>
    <message>
        <source>{goes} (merged with {stays})</source>
        <translation>{goes}（已并入{stays}）</translation>
    </message>
    <message>
        <source>There&apos;s another {name} now, so this player is called {new_name}.</source>
        <translation>现在已经有别人叫{name}了，所以这位玩家改叫{new_name}。</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>The title of the page of all players.</extracomment>
        <translation>我们一家</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>Changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>选一位玩家</translation>
    </message>
    <message>
        <source>Everybody</source>
        <extracomment>All players&apos; stats together.</extracomment>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Whose badges do you want to see?</source>
        <translation>想看谁的徽章？</translation>
    </message>
    <message>
        <source>Add a player, and their badges will appear here.</source>
        <translation>添加玩家后，就能在这里看到徽章。</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>A player&apos;s name.</extracomment>
        <translation>名字</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>输入你的名字</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>A button.</extracomment>
        <translation>改名</translation>
    </message>
    <message>
        <source>Boosts for every game</source>
        <translation>所有游戏的助力</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>Boosts</source>
        <extracomment>What makes the games easier for a younger player.</extracomment>
        <translation>助力</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <extracomment>Confirms a new player.</extracomment>
        <translation>就是我！</translation>
    </message>
    <message numerus="yes">
        <source>Earn %n stars to get this avatar. Play together, or solve puzzles.</source>
        <translation>
            <numerusform>集满%n颗星星就能得到这个头像。一起玩游戏或解谜题，都能得星星。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} likes this colour too. Whoever joins a game first gets the colour.</source>
        <translation>{name}也喜欢这个颜色，谁先加入就归谁。</translation>
    </message>
    <message>
        <source>Bring back {name}</source>
        <translation>找回{name}</translation>
    </message>
    <message>
        <source>There&apos;s already a player called {name}. Pick another name.</source>
        <translation>已经有人叫{name}了，换个名字吧。</translation>
    </message>
    <message>
        <source>Or just pick an avatar, and we&apos;ll call you {name}.</source>
        <translation>也可以只选个头像，我们就叫你{name}。</translation>
    </message>
    <message>
        <source>{name} keeps all their games and stars. If this is somebody else, add a new player instead.</source>
        <translation>{name}的记录和星星都会保留。如果是另一个人，请添加新玩家。</translation>
    </message>
    <message>
        <source>Your turns are read aloud, and every game is easier for you.</source>
        <translation>轮到你时，会把文字读给你听，每个游戏也会变简单。</translation>
    </message>
    <message>
        <source>Little one</source>
        <extracomment>A small child, for whom the games are made easier.</extracomment>
        <translation>小宝贝</translation>
    </message>
    <message>
        <source>Memory boost</source>
        <extracomment>Makes remembering easier for one player.</extracomment>
        <translation>记忆助力</translation>
    </message>
    <message>
        <source>You get reminders of your witches, and the cauldron&apos;s clues stay on the table.</source>
        <translation>提醒卡帮你认出自己的女巫，魔法锅的线索也会留在桌上。</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>A switch that lets this player ask for hints.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>On your turn, you can ask to see a good move.</source>
        <translation>轮到你时，可以看看怎么走比较好。</translation>
    </message>
    <message>
        <source>Head start</source>
        <extracomment>Starting with fewer magnets.</extracomment>
        <translation>领先起步</translation>
    </message>
    <message>
        <source>You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.</source>
        <translation>玩Magnetic Chess时，开局少拿几颗磁铁。小宝贝不少拿，而是得到幸运草。</translation>
    </message>
    <message>
        <source>Is somebody joining or leaving? Pick a player.</source>
        <translation>有人要加入或离开？选一位玩家。</translation>
    </message>
    <message>
        <source>Or pick somebody who&apos;s already playing:</source>
        <translation>也可以选一位正在玩的玩家：</translation>
    </message>
    <message>
        <source>Who&apos;s joining in?</source>
        <translation>谁要加入？</translation>
    </message>
    <message>
        <source>If {name} leaves, this game still counts for them.</source>
        <translation>就算{name}离开，这一局也会计入这位玩家的战绩。</translation>
    </message>
    <message>
        <source>Swap player</source>
        <extracomment>Somebody else plays on in this player&apos;s place.</extracomment>
        <translation>换人</translation>
    </message>
    <message>
        <source>Take over</source>
        <extracomment>A person plays on in this computer&apos;s place.</extracomment>
        <translation>我来接手</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>A button that takes a player out of this game.</extracomment>
        <translation>移除{name}</translation>
    </message>
    <message>
        <source>Who&apos;s sharing a colour with {name}?</source>
        <translation>谁和{name}共用一种颜色？</translation>
    </message>
    <message>
        <source>Who&apos;s playing instead of {name}?</source>
        <translation>谁来替{name}玩？</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>想让电脑有多厉害？</translation>
    </message>
    <message>
        <source>{name} leaves the game.</source>
        <translation>{name}离开了游戏。</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>On the tile that adds a new player.</extracomment>
        <translation>新建</translation>
    </message>
    <message>
        <source>New player</source>
        <extracomment>A button.</extracomment>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <extracomment>A button that changes a player&apos;s name, avatar or boosts.</extracomment>
        <translation>编辑{name}</translation>
    </message>
    <message>
        <source>{one} &amp; {other}</source>
        <comment>two players who share a colour</comment>
        <translation>{one}和{other}</translation>
    </message>
    <message>
        <source>Team {names}</source>
        <comment>a pair; it must take a verb in the singular</comment>
        <translation>{names}队</translation>
    </message>
    <message>
        <source>{name} takes over from {other}.</source>
        <translation>{name}接替了{other}。</translation>
    </message>
    <message>
        <source>{name} joins {other}.</source>
        <translation>{name}和{other}一起玩。</translation>
    </message>
    <message>
        <source>Two players with one colour play as one, and win together.</source>
        <translation>两个人共用一种颜色，一起玩，一起赢。</translation>
    </message>
</context>
<context>
    <name>Primers</name>
    <message>
        <source>Masks on</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>戴上面具</translation>
    </message>
    <message>
        <source>With their masks on, all witches look the same. Watch your own witches closely.</source>
        <translation>戴上面具，女巫就都一个样了。盯紧你的女巫哦。</translation>
    </message>
    <message>
        <source>The shove</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>撞一下</translation>
    </message>
    <message>
        <source>Land on another witch to shove her back 7 spaces. Is that space taken? She goes back 7 more spaces.</source>
        <translation>落到别的女巫那一格，就会把她撞退7格。如果那里也有女巫，她就再退7格。</translation>
    </message>
    <message>
        <source>The fog</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>The fog hides which witch moves. The rolls are used in order, and each roll moves one witch clockwise. No witch lands on another.</source>
        <translation>雾里看不见是谁在走。点数按顺序用，每个点数让一个女巫顺时针走一次。女巫不会落到别的女巫那一格。</translation>
    </message>
    <message>
        <source>Taking off</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>起飞</translation>
    </message>
    <message>
        <source>Witches move clockwise. If your witch would pass the brown arrow at your cliff, she can take off. The dice by the fire show the next rolls.</source>
        <translation>女巫顺时针走。只要点数够让你的女巫越过你山崖前的棕色箭头，她就能起飞。篝火旁的骰子是接下来的点数。</translation>
    </message>
    <message>
        <source>Move any witch</source>
        <translation>哪个女巫都能走</translation>
    </message>
    <message>
        <source>You can move any witch, not just yours. So can everybody else!</source>
        <translation>哪个女巫你都能走，别人的也行。大家都可以这样！</translation>
    </message>
    <message>
        <source>Neutral witches</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>中立女巫</translation>
    </message>
    <message>
        <source>Neutral witches belong to nobody. Take off with a neutral witch at her own cliff, and she counts for you. If a witch doesn&apos;t match the cliff, she counts for your rival.</source>
        <translation>中立女巫不属于任何人。让她从同色的山崖起飞，就算你的。要是在那里飞错了女巫，就算对手的。</translation>
    </message>
    <message>
        <source>Stop the takeoff</source>
        <translation>别让她起飞</translation>
    </message>
    <message>
        <source>Your rival can win with their own witch or a neutral one. Move or shove that witch so she can&apos;t reach her cliff.</source>
        <translation>对手靠自己的女巫或中立女巫都能赢。哪个快起飞了，就让她走过头，或者撞开她，让她到不了山崖。</translation>
    </message>
    <message>
        <source>Don&apos;t make a clump</source>
        <translation>别吸成团</translation>
    </message>
    <message>
        <source>Place your magnet inside the string. Magnets that get too close snap together. The closer they get, the harder they rattle.</source>
        <translation>把磁铁放进绳圈。磁铁靠得太近就会吸到一起。靠得越近，抖动得越厉害。</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <translation>红和蓝</translation>
    </message>
    <message>
        <source>Red pulls blue, so it matters which way your magnet points. Rotate it with the mouse wheel or the Q and E keys.</source>
        <translation>红和蓝会相吸，所以磁铁的方向很重要。用鼠标滚轮或Q、E键来旋转。</translation>
    </message>
    <message>
        <source>The giant</source>
        <extracomment>The title of a rule: a very large magnet.</extracomment>
        <translation>巨型磁铁</translation>
    </message>
    <message>
        <source>A giant magnet pulls from much further away. It pulls hardest at its two ends.</source>
        <translation>巨型磁铁隔很远也能吸，两头的吸力最大。</translation>
    </message>
    <message>
        <source>Beads and crosses</source>
        <translation>珠子和叉</translation>
    </message>
    <message>
        <source>Find the secret witches! Each row of beads holds at least one secret witch. Crossed-out witches can&apos;t be secret witches.</source>
        <translation>找出神秘女巫！每串珠子里至少有一个。打了叉的一定不是神秘女巫。</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>跳一跳，问一问</translation>
    </message>
    <message>
        <source>Your card jumps from the space with the green frame. If your card jumps over a secret witch, the cauldron roars WAZ! The witch your card lands on doesn&apos;t count. You pick up the card you jumped from.</source>
        <translation>你的牌从绿框那一格起跳。如果跳过了神秘女巫，魔法锅就会大喊WAZ！落脚处的那个女巫不算。起跳处的那张牌归你。</translation>
    </message>
    <message>
        <source>An extra question</source>
        <translation>额外提问</translation>
    </message>
    <message>
        <source>Start counts as a space. Land right on Start, and you get an extra question about one witch.</source>
        <translation>起点也算一格。正好落在上面，就能额外提问：选一个女巫问一问。</translation>
    </message>
    <message>
        <source>Clues with numbers</source>
        <translation>带数字的线索</translation>
    </message>
    <message>
        <source>The number on a row of beads says exactly how many secret witches are in that row.</source>
        <translation>一串珠子上的数字是几，里面就正好有几个神秘女巫。</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>悄悄话</translation>
    </message>
    <message>
        <source>Hush sees the same beads as you, and never makes a mistake. He asks about one witch, but you don&apos;t hear the answer. Then he says whether he knows both secret witches.</source>
        <translation>悄悄羊看到的珠子和你一样，而且他从不出错。他会问某个女巫是不是神秘女巫，但你听不到答案。然后他会说，两个神秘女巫他认全了没有。</translation>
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
        <translation>{one}，{other}</translation>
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
        <translation>一次就解开</translation>
    </message>
    <message>
        <source>Never take off with the wrong witch</source>
        <translation>起飞时一次也不认错女巫</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch past her cliff</source>
        <translation>让对手的女巫错过她的山崖</translation>
    </message>
    <message>
        <source>Lost in the fog</source>
        <translation>雾里找女巫</translation>
    </message>
    <message>
        <source>Pick a roll. Count back that many spaces from each witch. Do you reach a space where a witch started?</source>
        <translation>选一个点数，从每个女巫那里往回数这么多格。有女巫是从那一格出发的吗？</translation>
    </message>
    <message>
        <source>The witches have changed order. Use the rolls to count back to where each witch started.</source>
        <translation>女巫的前后顺序变了。照着点数往回数，看看她们各是从哪儿出发的。</translation>
    </message>
    <message>
        <source>Use the rolls in order. In this puzzle, a witch can&apos;t land on another witch.</source>
        <translation>按顺序用点数。这道题里，女巫不能落在别的女巫那一格。</translation>
    </message>
    <message>
        <source>One witch moved twice. Try adding two rolls together.</source>
        <translation>有个女巫走了两次。把两个点数加起来试试。</translation>
    </message>
    <message>
        <source>A witch is standing where your witch started. Is she yours, or a different witch?</source>
        <translation>有个女巫正站在你的女巫出发的地方。她真是你的吗？</translation>
    </message>
    <message>
        <source>Did your witch move at all? Maybe the other witches used all the rolls.</source>
        <translation>你的女巫真的动过吗？也许点数都被别的女巫用掉了。</translation>
    </message>
    <message>
        <source>The coloured spaces show where the witches start. Where does your witch end up?</source>
        <translation>女巫们从彩色格子出发。你的女巫最后停在哪儿？</translation>
    </message>
    <message>
        <source>Follow the witches</source>
        <translation>盯紧女巫</translation>
    </message>
    <message>
        <source>Point at your witch. Move your finger only when she moves.</source>
        <translation>用手指着你的女巫。她动，手指才动。</translation>
    </message>
    <message>
        <source>One of your witches never moves. Remember her space, and watch the other witches.</source>
        <translation>你有个女巫一直不动。记住她在哪一格，盯着其他的。</translation>
    </message>
    <message>
        <source>When one witch hops over another, they swap places in the row.</source>
        <translation>一个女巫跳过另一个，她俩的前后顺序就换了。</translation>
    </message>
    <message>
        <source>Your witch gets shoved back. Follow your witch, not the witch who shoved her.</source>
        <translation>你的女巫会被撞回去。盯住她，别把撞她的女巫当成你的。</translation>
    </message>
    <message>
        <source>The witch who shoves stays on the space. The other witch goes back.</source>
        <translation>撞人的女巫留在那一格，被撞的往后退。</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back again. Wait until she stops.</source>
        <translation>被撞的女巫退到有人的格子，还要再退。等她停下来再看。</translation>
    </message>
    <message>
        <source>The witches end up side by side. Count from the front of the row.</source>
        <translation>女巫们最后会挨在一起。从排头开始数吧。</translation>
    </message>
    <message>
        <source>One of your witches moves a long way. Don&apos;t forget where your other witches are.</source>
        <translation>你有个女巫会走很远。别忘了你的其他女巫在哪儿。</translation>
    </message>
    <message>
        <source>Two of your witches end up together. Remember them as a pair.</source>
        <translation>你有两个女巫最后会挨在一起。把她俩一起记住。</translation>
    </message>
    <message numerus="yes">
        <source>Follow your %n witches through the dance.</source>
        <translation>
            <numerusform>女巫跳舞时，盯紧你的那%n个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked %n witches of the wrong colour.</source>
        <translation>
            <numerusform>有%n个女巫选错了，颜色不对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <extracomment>Praise.</extracomment>
        <translation>好眼力！</translation>
    </message>
    <message>
        <source>Stop your rival</source>
        <translation>拦住对手</translation>
    </message>
    <message>
        <source>Which witch could take off next? Move her past her cliff.</source>
        <translation>哪个女巫马上能起飞？让她错过她的山崖。</translation>
    </message>
    <message>
        <source>Two witches could take off next. One move can stop them both.</source>
        <translation>有两个女巫马上能起飞。走一步就能把她俩都拦住。</translation>
    </message>
    <message>
        <source>Move your rival&apos;s witch closer to her cliff now. Then use your next roll to move her past the cliff.</source>
        <translation>先让对手的女巫靠近她的山崖，再用下一个点数让她走过头。</translation>
    </message>
    <message>
        <source>Shove your rival&apos;s witch, so that she can&apos;t reach her cliff.</source>
        <translation>撞开对手的女巫，让她到不了山崖。</translation>
    </message>
    <message>
        <source>Your rival needs just one more witch to win. Stop your rival taking off until the rolls run out.</source>
        <translation>对手再有一个女巫到家就赢了。别让对手起飞，撑到点数用完。</translation>
    </message>
    <message>
        <source>You stopped your rival!</source>
        <translation>你拦住对手啦！</translation>
    </message>
    <message>
        <source>Win the dance</source>
        <translation>赢下这一局</translation>
    </message>
    <message>
        <source>Count the spaces to your cliff, and look at your next roll.</source>
        <translation>数数离你的山崖还有几格，再看看下一个点数。</translation>
    </message>
    <message>
        <source>Two witches could take off. Which witch can wait until later?</source>
        <translation>有两个女巫能起飞。哪个可以先等等？</translation>
    </message>
    <message>
        <source>You could take off now, but you need to make another move first.</source>
        <translation>现在就能起飞，不过你得先走另外一步。</translation>
    </message>
    <message>
        <source>A shove sends a witch back 7 spaces. Look where she would land!</source>
        <translation>被撞的女巫要退7格。看看她会落在哪儿！</translation>
    </message>
    <message>
        <source>If a shoved witch lands on a taken space, she goes back 7 more spaces. Where would she stop?</source>
        <translation>被撞的女巫退到有人的格子，还要再退7格。她会停在哪儿？</translation>
    </message>
    <message>
        <source>A rival&apos;s witch is about to take off. Move her past her cliff first.</source>
        <translation>对手的女巫马上要起飞了。先让她错过她的山崖。</translation>
    </message>
    <message>
        <source>Somebody else&apos;s witch is in your way. Shove her back.</source>
        <translation>别人的女巫挡了你的路，把她撞回去。</translation>
    </message>
    <message>
        <source>Which witch could shove yours? Move that witch first.</source>
        <translation>哪个女巫可能撞到你的女巫？先把那个女巫挪开。</translation>
    </message>
    <message>
        <source>Sometimes the best move is the one that does no harm.</source>
        <translation>有时候，不添乱的一步就是最好的一步。</translation>
    </message>
    <message>
        <source>Taking off with the wrong witch helps your rival. But then that witch is out of your way!</source>
        <translation>让别人的女巫起飞会帮到对手，不过这样她就不挡你的路啦！</translation>
    </message>
    <message>
        <source>Remember the neutral witches. You can take off with them too.</source>
        <translation>别忘了中立女巫，你也能让她们起飞。</translation>
    </message>
    <message>
        <source>Nobody could stop you!</source>
        <translation>谁也拦不住你！</translation>
    </message>
    <message>
        <source>{name} gets a witch home first.</source>
        <translation>{name}抢先把一个女巫送到了家。</translation>
    </message>
    <message>
        <source>{name} shoves your witch back, and the rolls run out.</source>
        <translation>{name}把你的女巫撞了回去，点数也用完了。</translation>
    </message>
    <message>
        <source>{name} moves your witch past your cliff.</source>
        <translation>{name}让你的女巫错过了山崖。</translation>
    </message>
    <message>
        <source>The rolls ran out before your witches were home.</source>
        <translation>点数用完了，你的女巫还没全部到家。</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button that starts the dance.</extracomment>
        <translation>准备好了</translation>
    </message>
    <message>
        <source>Have a good look at the witches first.</source>
        <translation>先仔细看一看。</translation>
    </message>
    <message>
        <source>Masks off…</source>
        <extracomment>The witches are about to show their colours.</extracomment>
        <translation>要摘面具了……</translation>
    </message>
    <message>
        <source>Watch closely!</source>
        <extracomment>Said while the witches dance.</extracomment>
        <translation>仔细看！</translation>
    </message>
    <message>
        <source>Any witch with a mark is yours.</source>
        <translation>标出的女巫是你的。</translation>
    </message>
    <message>
        <source>Masks off!</source>
        <extracomment>A button that shows the colours of the picked witches.</extracomment>
        <translation>摘面具！</translation>
    </message>
    <message>
        <source>Fast dance</source>
        <extracomment>A button that starts the dance at double speed.</extracomment>
        <translation>快速舞步</translation>
    </message>
    <message numerus="yes">
        <source>Pick your %n witches.</source>
        <translation>
            <numerusform>选出你的%n个女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}.</source>
        <extracomment>First, second and so on, under a die.</extracomment>
        <translation>第{number}</translation>
    </message>
    <message>
        <source>The rolls were {rolls}. At the start: {witches}</source>
        <translation>掷出的点数：{rolls}。开始时：{witches}</translation>
    </message>
    <message>
        <source>Next rolls: {rolls}</source>
        <translation>接下来的点数：{rolls}</translation>
    </message>
    <message>
        <source>Pick up no more than three magnets</source>
        <translation>收回的磁铁不超过三颗</translation>
    </message>
    <message>
        <source>Place your giant magnet without a clump</source>
        <translation>放好巨型磁铁，不吸成团</translation>
    </message>
    <message>
        <source>Fit them in</source>
        <translation>见缝插针</translation>
    </message>
    <message>
        <source>Look for the spot that&apos;s furthest from all the magnets.</source>
        <translation>找找离所有磁铁最远的地方。</translation>
    </message>
    <message>
        <source>Try a spot next to the string. There are no magnets outside the string to pull your magnet.</source>
        <translation>试试靠着绳圈放，绳圈外面可没有磁铁来吸你的磁铁。</translation>
    </message>
    <message>
        <source>This time there&apos;s more room in the middle than at the edge.</source>
        <translation>这次中间比边上更空。</translation>
    </message>
    <message>
        <source>Magnets can lie close together when they&apos;re side by side. They need much more room end to end.</source>
        <translation>磁铁并排放，可以挨得很近。头对头放，就得隔远很多。</translation>
    </message>
    <message>
        <source>One gap has room for two magnets. Place your first magnet at the edge of that gap.</source>
        <translation>有个空位能放两颗磁铁。把第一颗放在这个空位的边上。</translation>
    </message>
    <message>
        <source>A giant magnet pulls from far away. Leave lots of room around it, and rotate your magnet to fit.</source>
        <translation>巨型磁铁隔很远也能吸。离它远点，再转一转你的磁铁。</translation>
    </message>
    <message>
        <source>Only one gap is big enough for your giant magnet. Keep that gap free!</source>
        <translation>只有一个空位放得下你的巨型磁铁，别先把那里占了！</translation>
    </message>
    <message>
        <source>A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet&apos;s side instead.</source>
        <translation>巨型磁铁两头的吸力最大。试试把你的磁铁放在它侧面。</translation>
    </message>
    <message numerus="yes">
        <source>Place %n magnets without a clump.</source>
        <translation>
            <numerusform>放好%n颗磁铁，别吸成团。</numerusform>
        </translation>
    </message>
    <message>
        <source>Don&apos;t push any other magnets</source>
        <translation>不推动其他磁铁</translation>
    </message>
    <message>
        <source>They all fit!</source>
        <translation>全都放进去啦！</translation>
    </message>
    <message>
        <source>Your magnet stayed still, but it pulled the other magnets together. The magnet marked 1 moved first.</source>
        <translation>你的磁铁没动，却把别的磁铁吸到了一起。标着1的那颗先动了。</translation>
    </message>
    <message>
        <source>Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet.</source>
        <translation>太近啦！标着1的那颗先动了。换个地方，或者转一转磁铁。</translation>
    </message>
    <message>
        <source>Narrow it down</source>
        <translation>缩小范围</translation>
    </message>
    <message>
        <source>The best card jumps over about half of the witches that aren&apos;t crossed out.</source>
        <translation>最好的牌，能跳过大约一半还没打叉的女巫。</translation>
    </message>
    <message>
        <source>A card doesn&apos;t ask about the witch it lands on. Jump over one possible secret witch, and land on another.</source>
        <translation>牌落在哪个女巫那儿，哪个就不算在线索里。跳过一个可疑的女巫，落在另一个可疑的女巫那儿。</translation>
    </message>
    <message>
        <source>Land right on Start, and you get an extra question.</source>
        <translation>正好落在起点，就能额外提问一次。</translation>
    </message>
    <message>
        <source>Plan your jumps so that a later card lands right on Start.</source>
        <translation>想好怎么跳，让后面的牌正好落在起点。</translation>
    </message>
    <message>
        <source>Your first card doesn&apos;t have to tell you anything. It just has to land in a good place.</source>
        <translation>第一张牌没有收获也没关系，落在好位置就行。</translation>
    </message>
    <message>
        <source>The card that tells you the most lands in a bad place. Plan your next card too.</source>
        <translation>收获最大的那张牌，落的位置不好。多想一步吧。</translation>
    </message>
    <message>
        <source>After your jump, you pick up the card in the green frame. You&apos;ll need that card later!</source>
        <translation>跳完以后，绿框里的牌就归你。你用得上它！</translation>
    </message>
    <message numerus="yes">
        <source>Find both secret witches. You can play up to %n cards.</source>
        <translation>
            <numerusform>最多出%n张牌，确定两个神秘女巫是谁。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use just %n cards</source>
        <translation>
            <numerusform>只用%n张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>You found the secret witches! No other pair fits the clues.</source>
        <translation>找到神秘女巫啦！只有这一对符合线索。</translation>
    </message>
    <message numerus="yes">
        <source>You&apos;re out of cards, and %n pairs of witches still fit the clues.</source>
        <translation>
            <numerusform>牌用完了，还有%n对女巫符合线索。</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the witches</source>
        <translation>数女巫</translation>
    </message>
    <message>
        <source>Start with the clue that has the biggest number.</source>
        <translation>从数字最大的线索入手。</translation>
    </message>
    <message>
        <source>Have you found all the secret witches in a row of beads? Then rule out that row&apos;s other witches.</source>
        <translation>一串珠子里的神秘女巫都找到了？那这一串里的其他女巫都能排除。</translation>
    </message>
    <message>
        <source>Two clues cover nearly the same witches, but have different numbers. Why?</source>
        <translation>两条线索里的女巫差不多，数字却不一样。为什么呢？</translation>
    </message>
    <message>
        <source>A secret witch doesn&apos;t have to be in a row of beads.</source>
        <translation>神秘女巫也可能不在任何一串珠子里。</translation>
    </message>
    <message>
        <source>The number on each row of beads says how many secret witches are in that row.</source>
        <translation>每串珠子上的数字，就是里面神秘女巫的个数。</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n of the lit-up witches are secret witches.</source>
        <translation>
            <numerusform>亮起的女巫里，正好有%n个神秘女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrong guesses</source>
        <translation>一次也不猜错</translation>
    </message>
    <message>
        <source>Land on Start and ask an extra question</source>
        <translation>落在起点，额外提问</translation>
    </message>
    <message>
        <source>Guess the witches</source>
        <translation>猜女巫</translation>
    </message>
    <message>
        <source>Look for a clue with all its witches crossed out except one.</source>
        <translation>找找哪条线索里只剩一个女巫没打叉。</translation>
    </message>
    <message>
        <source>There are more clues than secret witches. Look where two clues overlap.</source>
        <translation>线索比神秘女巫多。看看两条线索重叠的地方。</translation>
    </message>
    <message>
        <source>The secret witches could be next to each other.</source>
        <translation>神秘女巫也可能挨在一起。</translation>
    </message>
    <message>
        <source>One clue carries on past Start. Look on both sides of Start.</source>
        <translation>有条线索跨过了起点。起点两边都要看。</translation>
    </message>
    <message>
        <source>Each secret witch must be in two rows of beads at once.</source>
        <translation>每个神秘女巫都得同时在两串珠子里。</translation>
    </message>
    <message>
        <source>Start with the clue that has the fewest witches who aren&apos;t crossed out.</source>
        <translation>哪条线索里没打叉的女巫最少？就从那条入手。</translation>
    </message>
    <message>
        <source>Find rows of beads that share no witches. Each of those rows has its own secret witch.</source>
        <translation>找出互不重叠的几串珠子，每串里都各有一个神秘女巫。</translation>
    </message>
    <message>
        <source>The witch who&apos;s in the most clues may not be a secret witch. Start with clues that don&apos;t overlap.</source>
        <translation>在线索里出现最多的女巫，不一定就是神秘女巫。从不重叠的线索入手吧。</translation>
    </message>
    <message>
        <source>Every row of beads holds at least one secret witch.</source>
        <translation>每串珠子里至少有一个神秘女巫。</translation>
    </message>
    <message>
        <source>These witches fit every clue!</source>
        <translation>这几个女巫符合所有线索！</translation>
    </message>
    <message>
        <source>You didn&apos;t pick any of the lit-up witches. At least one is a secret witch.</source>
        <translation>亮起的女巫里有神秘女巫，可你一个也没选。</translation>
    </message>
    <message>
        <source>You picked a witch who&apos;s crossed out.</source>
        <translation>你选了一个打了叉的女巫。</translation>
    </message>
    <message>
        <source>The whisper</source>
        <extracomment>A kind of puzzle, in which Hush asks a question in secret.</extracomment>
        <translation>悄悄话</translation>
    </message>
    <message>
        <source>After a no, Hush still wouldn&apos;t know both secret witches. So the answer he heard was yes.</source>
        <translation>假如答案是“不是”，悄悄羊还是认不全两个神秘女巫。所以他听到的答案是“是”。</translation>
    </message>
    <message>
        <source>After a yes, Hush still wouldn&apos;t know both secret witches. So the answer he heard was no.</source>
        <translation>假如答案是“是”，悄悄羊还是认不全两个神秘女巫。所以他听到的答案是“不是”。</translation>
    </message>
    <message>
        <source>Did Hush hear yes or no each time? Try both answers, and see which fits what he says.</source>
        <translation>每次的答案是“是”还是“不是”？都试试，看哪个对得上悄悄羊的话。</translation>
    </message>
    <message>
        <source>The beads alone aren&apos;t enough. What do you learn from what Hush says?</source>
        <translation>光看珠子还不够。悄悄羊的话透露了什么？</translation>
    </message>
    <message>
        <source>These witches fit the beads, but they don&apos;t fit what Hush said.</source>
        <translation>这几个女巫对得上珠子，却对不上悄悄羊的话。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret witches.</source>
        <translation>
            <numerusform>一共有%n个神秘女巫。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick the %n witches that fit every clue.</source>
        <translation>
            <numerusform>选出符合所有线索的%n个女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “Now I know both secret witches!”</source>
        <translation>悄悄羊问是不是{witch}号，然后说：“两个神秘女巫我都知道啦！”</translation>
    </message>
    <message>
        <source>Hush asks about witch {witch}, and says: “I still don&apos;t know the whole pair.”</source>
        <translation>悄悄羊问是不是{witch}号，然后说：“两个神秘女巫我还没认全。”</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of witches fit the clues.</source>
        <translation>
            <numerusform>有%n对女巫符合线索。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards played: {count} of {most}</source>
        <translation>已出牌：{count}/{most}</translation>
    </message>
    <message numerus="yes">
        <source>Get %n more witches home before the rolls run out. Don&apos;t let a rival win first!</source>
        <translation>
            <numerusform>在骰子用完前，再送%n个女巫到家。别让对手先赢！</numerusform>
        </translation>
    </message>
    <message>
        <source>Try rotating your magnet. It needs less room when it points the right way.</source>
        <translation>试着转一转磁铁。方向对了，小空位也放得下。</translation>
    </message>
    <message>
        <source>The biggest gap isn&apos;t always best. Try the smaller gaps too. You may need to rotate your magnet.</source>
        <translation>最大的空位不一定最好。小一点的也试试，可能还要转一转磁铁。</translation>
    </message>
    <message>
        <source>Solve it first time, with Fast dance</source>
        <translation>用快速舞步一次就解开</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Watch!</source>
        <extracomment>Said just before a move is shown.</extracomment>
        <translation>看好啦！</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>正在回顾这一局…</translation>
    </message>
    <message>
        <source>The start</source>
        <extracomment>The beginning of the game.</extracomment>
        <translation>开局</translation>
    </message>
    <message>
        <source>Turn {turn} of {turns}</source>
        <translation>第{turn}回合，共{turns}回合</translation>
    </message>
    <message>
        <source>Press Play, or pick a moment below.</source>
        <translation>按“播放”，或在下面选一个关键时刻。</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A chance of winning.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>The team makes a mistake</source>
        <translation>大家失误了</translation>
    </message>
    <message>
        <source>{name} makes a mistake</source>
        <translation>{name}失误了</translation>
    </message>
    <message>
        <source>{name} finds a great move</source>
        <translation>{name}走了一步好棋</translation>
    </message>
    <message>
        <source>Nobody made a mistake!</source>
        <translation>谁都没有失误！</translation>
    </message>
    <message>
        <source>You made no mistakes!</source>
        <translation>你一次失误都没有！</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts the replay, as on a video player.</extracomment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Stops the replay, as on a video player.</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>上一回合</translation>
    </message>
    <message>
        <source>Next turn</source>
        <extracomment>A player&apos;s turn.</extracomment>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>上个关键时刻</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <extracomment>A marked mistake or best move.</extracomment>
        <translation>下个关键时刻</translation>
    </message>
    <message>
        <source>Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and down arrow keys skip one move. Page Up and Page Down jump to the marked moments.</source>
        <translation>按空格键播放或暂停。左右方向键一次跳一个回合，上下方向键一次跳一步。Page Up和Page Down跳到标出的关键时刻。</translation>
    </message>
    <message>
        <source>Best move</source>
        <extracomment>A label on a move.</extracomment>
        <translation>最佳走法</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>a label on the move that was made</comment>
        <translation>实际选择</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>a label on a move</comment>
        <translation>这样更好</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens a list of further buttons.</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show chances of winning</source>
        <translation>显示胜率</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>If you play from here, the new game won&apos;t count in the stats.</source>
        <translation>从这里开始玩，新的一局不计入战绩。</translation>
    </message>
    <message>
        <source>{chance} chance of winning</source>
        <extracomment>The chance is a percentage.</extracomment>
        <translation>胜率{chance}</translation>
    </message>
    <message>
        <source>Try this turn again</source>
        <translation>重试这一回合</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>The strip of a replay, as a screen reader names it.</extracomment>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button that shows the better move.</extracomment>
        <translation>看看答案</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>你能找到更好的走法吗？</translation>
    </message>
    <message>
        <source>That&apos;s the better move.</source>
        <translation>这样走更好。</translation>
    </message>
    <message>
        <source>Yes, that&apos;s a good move!</source>
        <translation>对，这一步真棒！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>这次没成功。</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <extracomment>The move was almost good enough.</extracomment>
        <translation>就差一点！</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button.</extracomment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>返回回放</translation>
    </message>
    <message>
        <source>Finish this game first. The replay would give away its secrets.</source>
        <translation>先玩完这一局吧，回放会泄露秘密的。</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Hoo! Was that me?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>咕！是我干的吗？</translation>
    </message>
    <message>
        <source>And without my spectacles!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我还没戴眼镜呢！</translation>
    </message>
    <message>
        <source>Hooray! What are we playing?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>好耶！咱们玩啥来着？</translation>
    </message>
    <message>
        <source>Oh, my feathers!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>哎哟，我的羽毛！</translation>
    </message>
    <message>
        <source>My spectacles were on backwards!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>眼镜戴反啦！</translation>
    </message>
    <message>
        <source>Oops. Isn&apos;t this bingo?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>咦，不是在下跳棋吗？</translation>
    </message>
    <message>
        <source>Hoo! Is it my birthday?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>咕！今天我过生日？</translation>
    </message>
    <message>
        <source>Want to borrow my spectacles?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>眼镜借你用用？</translation>
    </message>
    <message>
        <source>Never mind. I&apos;ve forgotten already!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>没事，我已经忘啦！</translation>
    </message>
    <message>
        <source>Caw! Just as I foretold.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>哇！果然不出我所料。</translation>
    </message>
    <message>
        <source>That goes in my book. Twice.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>记到书里，记两遍。</translation>
    </message>
    <message>
        <source>Behold my magnificent beak!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>瞧瞧我这神气的大嘴！</translation>
    </message>
    <message>
        <source>My crystal ball needs a wash.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>水晶球该洗洗了。</translation>
    </message>
    <message>
        <source>I shall eat that page.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我要把那页吃掉。</translation>
    </message>
    <message>
        <source>Caw! I sat in my ink!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>哇！一屁股坐墨水里了！</translation>
    </message>
    <message>
        <source>My porridge told me so.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我的粥早告诉我了。</translation>
    </message>
    <message>
        <source>I foresee an oops. Too late!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我算到要出错……哎呀，晚啦！</translation>
    </message>
    <message>
        <source>Ahem. How do you spell whoopsie?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>咳咳，“糗”字怎么写？</translation>
    </message>
    <message>
        <source>Clever nose! Have a biscuit.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>好鼻子！赏块饼干。</translation>
    </message>
    <message>
        <source>Quick, somebody tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>快去告诉兔子们！</translation>
    </message>
    <message>
        <source>Even my tail is clapping!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>连我的尾巴都在鼓掌！</translation>
    </message>
    <message>
        <source>Don&apos;t tell the rabbits!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>可别告诉兔子！</translation>
    </message>
    <message>
        <source>Achoo! My sniffer&apos;s not working!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>阿嚏！鼻子不灵啦！</translation>
    </message>
    <message>
        <source>That was my tail&apos;s idea.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>都是尾巴出的主意。</translation>
    </message>
    <message>
        <source>Sniff, sniff. I smell an oops!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>闻一闻，有人要出错喽！</translation>
    </message>
    <message>
        <source>Me? I&apos;m just brushing my tail.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我？我在梳尾巴呢。</translation>
    </message>
    <message>
        <source>Mmm! That smells better than sausages.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>嗯！比香肠还香。</translation>
    </message>
    <message>
        <source>Plop! That deserves a nap.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>扑通！奖励自己睡一觉。</translation>
    </message>
    <message>
        <source>Yay. Mud pies for everybody!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>耶。请大家吃泥巴饼！</translation>
    </message>
    <message>
        <source>So happy, I might burp.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>高兴得想打嗝。</translation>
    </message>
    <message>
        <source>Oh. Splat.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>哦。吧唧。</translation>
    </message>
    <message>
        <source>I want my mud blanket.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我要我的泥巴被子。</translation>
    </message>
    <message>
        <source>Oops. I was watching a fly.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>哎呀，光顾着看苍蝇了。</translation>
    </message>
    <message>
        <source>Ribbit. I didn&apos;t even move.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>呱。我动都没动。</translation>
    </message>
    <message>
        <source>Need a slimy hug?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>来个黏糊糊的抱抱？</translation>
    </message>
    <message>
        <source>Yawn. Did something go plop?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>好困。啥掉水里了？</translation>
    </message>
    <message>
        <source>Purr. You may stroke me now.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>呼噜。准你摸摸我。</translation>
    </message>
    <message>
        <source>Easy. I only used one paw.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>简单，一只爪子就搞定。</translation>
    </message>
    <message>
        <source>Bring me my fish!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>把本喵的鱼端上来！</translation>
    </message>
    <message>
        <source>Meow! I meant to do that.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>喵！我是故意的。</translation>
    </message>
    <message>
        <source>This is worse than bath time!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>这比洗澡还难受！</translation>
    </message>
    <message>
        <source>I&apos;ll be in my box.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我回纸箱里待着了。</translation>
    </message>
    <message>
        <source>Charming. Is there cream too?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>真不错。有奶油吗？</translation>
    </message>
    <message>
        <source>I&apos;m not smiling. It&apos;s my whiskers.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我没笑，是胡子翘了。</translation>
    </message>
    <message>
        <source>Purr. Even cats fall off sofas.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>呼噜。猫也会摔下沙发。</translation>
    </message>
    <message>
        <source>Eek! Again, again, again!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>吱！再来再来再来！</translation>
    </message>
    <message>
        <source>I did it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我倒挂着都行！</translation>
    </message>
    <message>
        <source>Flap, flap, flap! Wheee!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>扑棱扑棱！飞喽！</translation>
    </message>
    <message>
        <source>Eek! My ears are tangled!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>吱！耳朵打结啦！</translation>
    </message>
    <message>
        <source>Oops, oops, oopsie!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>哎呀，哎呀，哎呀呀！</translation>
    </message>
    <message>
        <source>Upside down, it looked great!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>倒着看明明很棒呀！</translation>
    </message>
    <message>
        <source>Heard it, heard it, heard it!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>听到啦，听到啦！</translation>
    </message>
    <message>
        <source>Hee hee! That tickled my ears!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>嘻嘻！耳朵好痒！</translation>
    </message>
    <message>
        <source>Try it upside down!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>倒过来试试！</translation>
    </message>
    <message>
        <source>Honk! Put that in the village paper!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>嘎！快登到村报上！</translation>
    </message>
    <message>
        <source>Well, I never! My bonnet!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>哎哟喂！我的帽子！</translation>
    </message>
    <message>
        <source>Tut, tut. Wait till the ducks hear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>啧啧，我要告诉鸭子去。</translation>
    </message>
    <message>
        <source>Tee-hee! Now you see me!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>嘻嘻！我在这儿呢！</translation>
    </message>
    <message>
        <source>Oh! My light nearly went out.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>呀！我的光差点灭了。</translation>
    </message>
    <message>
        <source>Lost, are we? Follow my light!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>迷路啦？跟着我的光！</translation>
    </message>
    <message>
        <source>That adds up nicely.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>算得刚刚好。</translation>
    </message>
    <message>
        <source>Bother. I forgot to carry the one.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>糟糕，忘记进位了。</translation>
    </message>
    <message>
        <source>I&apos;m counting. That makes one oops.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我数着呢，失误一次。</translation>
    </message>
    <message>
        <source>Struck silver!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>挖到银子啦！</translation>
    </message>
    <message>
        <source>Oof. Who put that there?</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>哎哟，谁放这儿的？</translation>
    </message>
    <message>
        <source>I heard that from underground.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我在地底下都听见了。</translation>
    </message>
    <message>
        <source>Shh. I&apos;m cheering inside.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>嘘，我在心里欢呼呢。</translation>
    </message>
    <message>
        <source>Baa! Oops. I mean, shh.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>咩！不对，我是说，嘘。</translation>
    </message>
    <message>
        <source>I won&apos;t tell a soul.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>我谁也不告诉。</translation>
    </message>
    <message>
        <source>Three hundred years, and still dancing!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>三百岁了，照样跳！</translation>
    </message>
    <message>
        <source>Bats and broomsticks!</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>哎呀，我的老扫帚哟！</translation>
    </message>
    <message>
        <source>Mind your feet, my dear.</source>
        <extracomment>A computer&apos;s joke in a tiny bubble. Keep it as short, and change the joke if you need to.</extracomment>
        <translation>留神脚下，孩子。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is already over.</source>
        <translation>这一局已经结束了。</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back.</source>
        <translation>这一步不能悔棋。</translation>
    </message>
    <message numerus="yes">
        <source>A game can have up to %n players, not {count}.</source>
        <translation>
            <numerusform>一局最多%n人，现在却有{count}人。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players have the same colour.</source>
        <translation>有两位玩家的颜色一样。</translation>
    </message>
    <message numerus="yes">
        <source>This game is for {fewest} to %n players, not {count}.</source>
        <translation>
            <numerusform>这个游戏要{fewest}到%n人玩，现在却有{count}人。</numerusform>
        </translation>
    </message>
    <message>
        <source>There&apos;s no move to take back.</source>
        <translation>现在没有棋可悔。</translation>
    </message>
    <message>
        <source>You can&apos;t take that move back, because it gave away a secret.</source>
        <translation>这一步揭开了秘密，不能悔棋。</translation>
    </message>
    <message>
        <source>The option &quot;{name}&quot; can&apos;t be used with the option &quot;together&quot;.</source>
        <translation>选项“{name}”不能和“together”同时使用。</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; names a colour that nobody plays: {colour}.</source>
        <translation>“little_ones”里有一种没人用的颜色：{colour}。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <extracomment>The title of the sheet, and its button.</extracomment>
        <translation>设置</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>A setting.</extracomment>
        <translation>语言</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The language of the computer.</extracomment>
        <translation>自动</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>About this app.</extracomment>
        <translation>关于</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A speed.</extracomment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A speed.</extracomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>A speed.</extracomment>
        <translation>快</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>A speed.</extracomment>
        <translation>很快</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds.</extracomment>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>Game speed</source>
        <extracomment>Of the animations.</extracomment>
        <translation>游戏速度</translation>
    </message>
    <message>
        <source>Computer players wait until you press Continue</source>
        <translation>电脑玩家等你按“继续”再走</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>A setting that stops most animation.</extracomment>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <extracomment>Of the sound effects.</extracomment>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <extracomment>Of the voice that reads aloud.</extracomment>
        <translation>语音音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>Switches all sound off.</extracomment>
        <translation>静音</translation>
    </message>
    <message>
        <source>Music volume</source>
        <extracomment>A setting.</extracomment>
        <translation>音乐音量</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>A setting.</extracomment>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>A setting.</extracomment>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Show secrets without holding the button</source>
        <translation>按一下就能看秘密，不用按住</translation>
    </message>
    <message>
        <source>Your screen reader&apos;s speed</source>
        <translation>屏幕阅读器的语速</translation>
    </message>
    <message>
        <source>How long a witch shows her colour</source>
        <translation>女巫亮出颜色的时长</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>A tab of the settings: speed and animation.</extracomment>
        <translation>动画</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>声音</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>A tab of the settings: language, text size and contrast.</extracomment>
        <translation>显示</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A tab of the settings.</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>A volume or a size.</extracomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Play a rising tone as the pull gets stronger</source>
        <translation>吸力越大，提示音的音调越高</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Rules</source>
        <extracomment>A button that opens the rule book.</extracomment>
        <translation>规则</translation>
    </message>
    <message>
        <source>How do you want to play?</source>
        <translation>想怎么玩？</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>House rules ({count})</source>
        <extracomment>How many are switched on.</extracomment>
        <translation>自定规则（{count}）</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>Optional changes to a game&apos;s rules.</extracomment>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translation>先添加一位玩家吧。</translation>
    </message>
    <message>
        <source>House rules are on. Press here to turn them off.</source>
        <translation>自定规则已开启，按这里可关闭。</translation>
    </message>
    <message>
        <source>Add another person or a computer player first.</source>
        <translation>再添加一位玩家吧，真人或电脑都行。</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <extracomment>To decide who goes first.</extracomment>
        <translation>抛硬币</translation>
    </message>
    <message>
        <source>Hints for everybody</source>
        <translation>人人可用提示</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Closes a sheet.</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>学一学</translation>
    </message>
    <message>
        <source>Share a colour</source>
        <extracomment>Two players play as one.</extracomment>
        <translation>共用颜色</translation>
    </message>
    <message>
        <source>Computer</source>
        <extracomment>A computer player.</extracomment>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Who else?</source>
        <extracomment>Asks for one more player.</extracomment>
        <translation>还有谁？</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Starts a game.</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Play without {name}</source>
        <translation>{name}这次不玩</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Join in</source>
        <extracomment>On an empty place at the table.</extracomment>
        <translation>加入</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>The heading over the players.</extracomment>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Shows the other players.</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>The game is full. Share a colour, or remove a player.</source>
        <translation>人满啦。可以共用颜色，或移除一位玩家。</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>正在玩：{names}</translation>
    </message>
    <message>
        <source>How well should {name} play?</source>
        <translation>想让{name}有多厉害？</translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <extracomment>Minutes.</extracomment>
        <translation>
            <numerusform>%n分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>本局规则</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The way to play that the printed rules give.</extracomment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Short game</source>
        <extracomment>A way to play.</extracomment>
        <translation>快速局</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>谁先来？</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>On</source>
        <extracomment>A switch.</extracomment>
        <translation>开</translation>
    </message>
    <message>
        <source>To add a voice, install the packages speech-dispatcher and espeak-ng.</source>
        <translation>要添加语音，请安装speech-dispatcher和espeak-ng软件包。</translation>
    </message>
    <message>
        <source>Add a voice under System Settings &gt; Accessibility &gt; Spoken Content.</source>
        <translation>请在“系统设置 &gt; 辅助功能 &gt; 朗读内容”中添加语音。</translation>
    </message>
    <message>
        <source>Add a voice in Windows, under Settings &gt; Time &amp; language &gt; Speech.</source>
        <translation>请在Windows的“设置 &gt; 时间和语言 &gt; 语音”中添加语音。</translation>
    </message>
    <message>
        <source>Press the orange button.</source>
        <translation>按橙色按钮。</translation>
    </message>
    <message>
        <source>This computer has no voice for this language, so it can&apos;t read aloud.</source>
        <translation>这台电脑没有这种语言的语音，所以不能朗读。</translation>
    </message>
    <message>
        <source>Hello! Point at anything, and I&apos;ll read it to you.</source>
        <translation>你好！你指哪里，我就读给你听。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Good try!</source>
        <extracomment>Said to players who have lost.</extracomment>
        <translation>已经很棒啦！</translation>
    </message>
    <message>
        <source>Games won: {tally}</source>
        <extracomment>The tally is a list, such as &quot;Mia: 2, Leo: 1&quot;.</extracomment>
        <translation>获胜局数：{tally}</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>跳到最后</translation>
    </message>
    <message>
        <source>This game was opened from a file, so it doesn&apos;t count in the stats.</source>
        <translation>这一局是从文件打开的，不计入战绩。</translation>
    </message>
    <message>
        <source>Take back your last move, {name}?</source>
        <translation>{name}，要悔一步棋吗？</translation>
    </message>
    <message>
        <source>Can {name} take back that move? Everybody has to agree.</source>
        <translation>让{name}悔一步棋吗？要大家都同意才行。</translation>
    </message>
    <message>
        <source>The game still counts, but it won&apos;t earn any stars.</source>
        <translation>这一局仍然算数，但得不到星星。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Who&apos;s playing?</source>
        <extracomment>Opens the sheet where players come and go.</extracomment>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Show again</source>
        <extracomment>Shows a computer&apos;s last move again.</extracomment>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>The end of a game, as a screen reader names it.</extracomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>A button that starts the clock.</extracomment>
        <translation>开始！</translation>
    </message>
    <message>
        <source>The clock is stopped. Ready, {name}?</source>
        <translation>计时暂停了。{name}，准备好了吗？</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name}正在想……</translation>
    </message>
    <message>
        <source>{name} is next. Ready to continue?</source>
        <translation>该{name}了。要继续吗？</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>该{name}了。</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button.</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>A hint is ready.</source>
        <translation>提示来啦。</translation>
    </message>
    <message>
        <source>Who goes first? Let&apos;s toss a coin!</source>
        <translation>谁先来？抛硬币决定吧！</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <extracomment>The result of a game.</extracomment>
        <translation>没有人获胜。</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <extracomment>The result of a game.</extracomment>
        <translation>{name}赢啦！</translation>
    </message>
    <message>
        <source>It&apos;s a tie! {names} win.</source>
        <translation>平局！{names}都赢啦。</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The game board, as a screen reader names it.</extracomment>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>{name} goes first!</source>
        <translation>{name}先来！</translation>
    </message>
    <message>
        <source>{name} ({colour}), {level}</source>
        <extracomment>A player, as a screen reader names them. The level is &quot;Person&quot; or such as &quot;Computer: easy&quot;.</extracomment>
        <translation>{name}（{colour}），{level}</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>Leapfrog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>跳山羊</translation>
    </message>
    <message>
        <source>The home stretch</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>最后冲刺</translation>
    </message>
    <message>
        <source>Make way!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>让一让！</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>别急着走！</translation>
    </message>
    <message>
        <source>Into the fog</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>走进迷雾</translation>
    </message>
    <message>
        <source>Sharp elbows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>挤呀挤</translation>
    </message>
    <message>
        <source>A friendly shove</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>好心撞一下</translation>
    </message>
    <message>
        <source>Ships in the night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>擦肩而过</translation>
    </message>
    <message>
        <source>Frogs in a row</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>青蛙排排坐</translation>
    </message>
    <message>
        <source>A borrowed broom</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>借来的扫帚</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>是你吗？</translation>
    </message>
    <message>
        <source>Out of my way</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>别挡道</translation>
    </message>
    <message>
        <source>Boing, boing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>蹦呀蹦</translation>
    </message>
    <message>
        <source>Light feet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>轻盈舞步</translation>
    </message>
    <message>
        <source>Over the roots</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>跨过树根</translation>
    </message>
    <message>
        <source>Down the shaft</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>下矿井</translation>
    </message>
    <message>
        <source>Two by two</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>成双成对</translation>
    </message>
    <message>
        <source>The long way round</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>绕个大圈</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>踮起脚尖</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>回声</translation>
    </message>
    <message>
        <source>Head in the clouds</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>云里雾里</translation>
    </message>
    <message>
        <source>Thin air</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>高处不胜寒</translation>
    </message>
    <message>
        <source>Oh no, you don&apos;t!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>想得美！</translation>
    </message>
    <message>
        <source>Bonfire smoke</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>篝火浓烟</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>午夜时分</translation>
    </message>
    <message>
        <source>The last waltz</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>最后一支舞</translation>
    </message>
    <message>
        <source>Walpurgis night</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>女巫之夜</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>再挤一颗</translation>
    </message>
    <message>
        <source>A little twist</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>轻轻一转</translation>
    </message>
    <message>
        <source>Too good to be true</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>哪有这好事</translation>
    </message>
    <message>
        <source>The wrong clearing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>走错了空地</translation>
    </message>
    <message>
        <source>The sleeping giant</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>沉睡的巨人</translation>
    </message>
    <message>
        <source>Among the boulders</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>乱石堆里</translation>
    </message>
    <message>
        <source>Your own giant magnet</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>你也有大家伙</translation>
    </message>
    <message>
        <source>Hold your breath</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>屏住呼吸</translation>
    </message>
    <message>
        <source>Last witch standing</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>就剩你啦</translation>
    </message>
    <message>
        <source>A near miss</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>差一点点</translation>
    </message>
    <message>
        <source>The busybody</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>哪儿都有她</translation>
    </message>
    <message>
        <source>Reeds and rushes</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>芦苇丛</translation>
    </message>
    <message>
        <source>Will-o&apos;-the-wisp</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>点点鬼火</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>踩石过河</translation>
    </message>
    <message>
        <source>Acorns</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>小橡果</translation>
    </message>
    <message>
        <source>Three in the dark</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>暗处有三个</translation>
    </message>
    <message>
        <source>Fool&apos;s gold</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>假金子</translation>
    </message>
    <message>
        <source>A tangle of twigs</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>乱树枝</translation>
    </message>
    <message>
        <source>Tally&apos;s favourite</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>算盘姐的最爱</translation>
    </message>
    <message>
        <source>The shiny card</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>闪亮的牌</translation>
    </message>
    <message>
        <source>Three nuggets</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>三块金子</translation>
    </message>
    <message>
        <source>Round the bend</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>拐个弯</translation>
    </message>
    <message>
        <source>Now I know!</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>我知道啦！</translation>
    </message>
    <message>
        <source>Look before you leap</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>看准了再跳</translation>
    </message>
    <message>
        <source>Hush knows</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>悄悄羊知道</translation>
    </message>
    <message>
        <source>Hardly any crosses</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>没几个叉</translation>
    </message>
    <message>
        <source>The tightrope</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>走钢丝</translation>
    </message>
    <message>
        <source>The long run-up</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>长长的助跑</translation>
    </message>
    <message>
        <source>I still don&apos;t know</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>还是不知道</translation>
    </message>
    <message>
        <source>The witches&apos; knot</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>女巫的结</translation>
    </message>
    <message>
        <source>The cauldron&apos;s last stand</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>魔法锅的绝招</translation>
    </message>
    <message>
        <source>The last secret</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>最后的秘密</translation>
    </message>
    <message>
        <source>The final count</source>
        <extracomment>The playful title of a puzzle.</extracomment>
        <translation>最后数一遍</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Next level: Medium</source>
        <translation>升级难度：中等</translation>
    </message>
    <message>
        <source>Next level: Hard</source>
        <translation>升级难度：困难</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>A button, after a team has lost.</extracomment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>A star for playing together</source>
        <translation>一起玩，奖一颗星星</translation>
    </message>
    <message>
        <source>Two stars for the win</source>
        <translation>赢了，奖两颗星星</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>How hard a team&apos;s game is.</extracomment>
        <translation>困难</translation>
    </message>
    <message>
        <source>How hard?</source>
        <extracomment>Asks for Easy, Medium or Hard.</extracomment>
        <translation>选哪种难度？</translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message>
        <source>Why not try this move?</source>
        <translation>试试这一步怎么样？</translation>
    </message>
    <message>
        <source>Random witches are the hardest to guess.</source>
        <translation>随机选的女巫最难猜。</translation>
    </message>
    <message>
        <source>This question tells you the most, and only you see the answer.</source>
        <translation>这样问收获最大，而且只有你能看到答案。</translation>
    </message>
    <message>
        <source>You have enough clues to know the secret witches.</source>
        <translation>线索够了，能知道谁是神秘女巫了。</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>只有这几个女巫符合所有线索。</translation>
    </message>
    <message>
        <source>These witches fit all the clues, but so do other witches. Take a chance!</source>
        <translation>这几个女巫符合所有线索，不过别的组合也符合。大胆猜吧！</translation>
    </message>
    <message>
        <source>You need more clues. A wrong guess helps the Master.</source>
        <translation>线索还不够。猜错了，魔法师会得分。</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>这张牌正好落在起点，你可以额外提问一次。</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>不管有没有WAZ，出这张牌收获都最大。</translation>
    </message>
    <message>
        <source>Another card would tell you more, but it would help your rivals too.</source>
        <translation>出另一张牌收获更大，但也会帮到对手。</translation>
    </message>
    <message>
        <source>No card tells you anything new. This card is the safest.</source>
        <translation>哪张牌都带不来新线索，出这张最稳妥。</translation>
    </message>
    <message>
        <source>This card lands on Start, so the team gets an extra question.</source>
        <translation>这张牌正好落在起点，大家可以额外提问一次。</translation>
    </message>
    <message>
        <source>This question tells the team the most.</source>
        <translation>这样问，大家的收获最大。</translation>
    </message>
    <message>
        <source>Another card would tell you more now, but playing this card will help you later.</source>
        <translation>出另一张牌眼下收获更大，但这张对后面更有利。</translation>
    </message>
    <message>
        <source>Every card would let the Master win. Guess now!</source>
        <translation>出哪张牌都会让魔法师赢。现在就猜吧！</translation>
    </message>
    <message>
        <source>Let the next player guess first.</source>
        <translation>可以让下一位玩家先猜。</translation>
    </message>
    <message>
        <source>It must be these witches!</source>
        <translation>一定是这几个女巫！</translation>
    </message>
    <message>
        <source>Last chance! Be brave!</source>
        <translation>最后的机会！大胆猜！</translation>
    </message>
    <message>
        <source>We know enough!</source>
        <translation>线索够啦！</translation>
    </message>
    <message>
        <source>Let&apos;s find out more!</source>
        <translation>再多找点线索吧！</translation>
    </message>
    <message>
        <source>Let&apos;s keep going!</source>
        <translation>接着玩吧！</translation>
    </message>
    <message>
        <source>We&apos;re not sure yet.</source>
        <translation>我们还拿不准。</translation>
    </message>
    <message>
        <source>Waz Baraz</source>
        <extracomment>The game&apos;s title. Keep it.</extracomment>
        <translation>Waz Baraz</translation>
    </message>
    <message>
        <source>Follow the clues, and find the Master&apos;s secret witches!</source>
        <translation>跟着线索，找出魔法师的神秘女巫！</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>牌发好了。</translation>
    </message>
    <message>
        <source>{name} picks the secret witches.</source>
        <translation>{name}选好了神秘女巫。</translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets a WAZ! %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name}出了一张{card}，有WAZ！还剩%n种可能。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} plays the {card}, and gets no WAZ. %n guesses still fit the clues.</source>
        <translation>
            <numerusform>{name}出了一张{card}，没有WAZ。还剩%n种可能。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} plays the {card}, and learns nothing new.</source>
        <translation>{name}出了一张{card}，没得到新线索。</translation>
    </message>
    <message>
        <source>{name} passes Start, so {master} wins!</source>
        <translation>{name}经过了起点，{master}赢啦！</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name}悄悄问是不是{witch}号女巫。</translation>
    </message>
    <message>
        <source>{name} skips the question.</source>
        <translation>{name}跳过了提问。</translation>
    </message>
    <message>
        <source>{name} guesses right, and gets 5 points.</source>
        <translation>{name}猜对了，得5分。</translation>
    </message>
    <message>
        <source>{name} guesses wrong, so {master} gets 2 points.</source>
        <translation>{name}猜错了，{master}得2分。</translation>
    </message>
    <message>
        <source>The guess is wrong, so {master} gets 2 points.</source>
        <translation>猜错了，{master}得2分。</translation>
    </message>
    <message>
        <source>The card reaches Start, so {master} wins!</source>
        <translation>牌到达了起点，{master}赢啦！</translation>
    </message>
    <message>
        <source>{name} doesn&apos;t guess.</source>
        <translation>{name}没有猜。</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is yes.</source>
        <translation>{name}问是不是{witch}号女巫。答案：是。</translation>
    </message>
    <message>
        <source>{name} asks about witch {witch}. The answer is no.</source>
        <translation>{name}问是不是{witch}号女巫。答案：不是。</translation>
    </message>
    <message>
        <source>{name} guesses right, and the team gets 5 points.</source>
        <translation>{name}猜对了，全队得5分。</translation>
    </message>
    <message>
        <source>{name} guesses right, but it&apos;s too early to win.</source>
        <translation>{name}猜对了，不过现在还不能获胜。</translation>
    </message>
    <message>
        <source>{name} gets 1 point for a WAZ, and wins the game!</source>
        <translation>{name}得到WAZ，靠这1分赢啦！</translation>
    </message>
    <message>
        <source>{name} has an idea, and lets the next player guess.</source>
        <translation>{name}提了个建议，让下一位玩家来猜。</translation>
    </message>
    <message>
        <source>With &quot;together&quot; at &quot;{level}&quot;, the option &quot;{name}&quot; can only be {value}.</source>
        <translation>“together”为“{level}”时，选项“{name}”只能是{value}。</translation>
    </message>
    <message>
        <source>The cards have to be dealt first.</source>
        <translation>要先发牌。</translation>
    </message>
    <message>
        <source>The Master has to pick the secret witches first.</source>
        <translation>要先等魔法师选好神秘女巫。</translation>
    </message>
    <message>
        <source>Play a card first.</source>
        <translation>先出一张牌吧。</translation>
    </message>
    <message>
        <source>Your card is on Start. Ask about a witch, or skip the question.</source>
        <translation>你的牌落在起点了。选一个女巫问一问，或者跳过提问。</translation>
    </message>
    <message>
        <source>You&apos;ve played your card. Guess, or end your turn.</source>
        <translation>你已经出过牌了。猜一猜，或者结束回合。</translation>
    </message>
    <message>
        <source>&quot;little_ones&quot; can&apos;t include a permanent Master, because the Master plays no cards.</source>
        <translation>“little_ones”不能包含固定的魔法师，因为魔法师不出牌。</translation>
    </message>
    <message numerus="yes">
        <source>The Master gets no cards, and every other player gets %n cards.</source>
        <translation>
            <numerusform>魔法师不拿牌，其他玩家每人%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many cards of the same number were dealt.</source>
        <translation>同一个数字的牌发得太多了。</translation>
    </message>
    <message numerus="yes">
        <source>Pick exactly %n different witches.</source>
        <translation>
            <numerusform>要正好选%n个不同的女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>You don&apos;t have that card.</source>
        <translation>你没有这张牌。</translation>
    </message>
    <message>
        <source>You can only guess once per turn.</source>
        <translation>每回合只能猜一次。</translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>要等有牌到达起点才能再猜。</translation>
    </message>
    <message>
        <source>Turns per right guess</source>
        <translation>平均几回合猜对</translation>
    </message>
</context>
<context>
    <name>WazCoach</name>
    <message>
        <source>Somebody had already tried this guess.</source>
        <translation>已经有人这样猜过了。</translation>
    </message>
    <message>
        <source>A clue had already ruled out one of these witches.</source>
        <translation>其中一个女巫已经被线索排除了。</translation>
    </message>
    <message>
        <source>These witches didn&apos;t fit all the clues.</source>
        <translation>这几个女巫跟有些线索对不上。</translation>
    </message>
    <message numerus="yes">
        <source>It was too early to guess. There were still %n possible guesses.</source>
        <translation>
            <numerusform>猜得太早了，当时还有%n种可能。</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess here would let the Master win.</source>
        <translation>这时候猜错，魔法师就赢了。</translation>
    </message>
    <message>
        <source>It was time to guess. Only one set of witches fitted the clues.</source>
        <translation>当时就该猜了，只剩一种可能符合线索。</translation>
    </message>
    <message>
        <source>This card reaches Start, so the Master wins.</source>
        <translation>这张牌会到达起点，魔法师就赢了。</translation>
    </message>
    <message>
        <source>This card couldn&apos;t tell you much that was new.</source>
        <translation>这张牌带不来多少新线索。</translation>
    </message>
    <message>
        <source>Another card would have told you more.</source>
        <translation>出另一张牌，本来收获更大。</translation>
    </message>
    <message>
        <source>An extra question would have told you something new.</source>
        <translation>额外提问一次，本来能得到新线索。</translation>
    </message>
    <message>
        <source>This question couldn&apos;t tell you much that was new.</source>
        <translation>这样问得不到多少新线索。</translation>
    </message>
    <message>
        <source>Only these witches fit all the clues.</source>
        <translation>只有这几个女巫符合所有线索。</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you the most.</source>
        <translation>不管有没有WAZ，出这张牌收获都最大。</translation>
    </message>
    <message>
        <source>Whatever the cauldron answers, this card tells you a lot.</source>
        <translation>不管有没有WAZ，出这张牌收获都不小。</translation>
    </message>
    <message>
        <source>This card lands on Start, so you get an extra question.</source>
        <translation>这张牌正好落在起点，你可以额外提问一次。</translation>
    </message>
    <message>
        <source>This question tells you the most.</source>
        <translation>这样问收获最大。</translation>
    </message>
</context>
<context>
    <name>WazLesson</name>
    <message>
        <source>It&apos;s too soon to guess. You need more clues. Press the button with the back arrow.</source>
        <translation>现在猜还太早，线索不够呢。按带返回箭头的按钮吧。</translation>
    </message>
    <message>
        <source>Hoo-hoo! Your colour is yellow. Here come your cards.</source>
        <translation>咕咕！你用黄色。你的牌来啦。</translation>
    </message>
    <message>
        <source>The fox is the Master. He&apos;s picked 2 secret witches out of these 20. Can you find them?</source>
        <translation>狐狸是魔法师。他从这20个女巫里选了2个神秘女巫。你能找到吗？</translation>
    </message>
    <message>
        <source>Cards jump round the circle, and ask: “Did I jump over a secret witch?” Play your 3.</source>
        <translation>牌会绕着圈跳，还会问：“我跳过的女巫里有神秘女巫吗？”出你的那张3吧。</translation>
    </message>
    <message>
        <source>Let&apos;s start with a small jump, over just two witches. Play your 3.</source>
        <translation>先小小地跳一下，只跳过两个女巫。出你的那张3吧。</translation>
    </message>
    <message>
        <source>WAZ means yes! You jumped over a secret witch. She&apos;s witch 1 or witch 2.</source>
        <translation>WAZ就是“有”！你跳过了神秘女巫，她是1号或者2号。</translation>
    </message>
    <message>
        <source>Now {rival} plays a card. It jumps from where your card landed. Listen to the cauldron!</source>
        <translation>{rival}的牌从你的牌那里接着跳。听听魔法锅怎么说！</translation>
    </message>
    <message>
        <source>No WAZ, just bubbles. So witches 4 to 10 aren&apos;t secret witches.</source>
        <translation>没有WAZ，只冒泡泡。所以4到10号都不是神秘女巫。</translation>
    </message>
    <message>
        <source>In the classic game, you only see the latest clue. You have to remember the others!</source>
        <translation>经典玩法里，桌上只留最新的线索。其他的要自己记住哦！</translation>
    </message>
    <message>
        <source>You get a treat for landing right on Start, the moon space. Which of your cards lands there?</source>
        <translation>画着月亮的那一格就是起点，正好落在上面有奖励。你的哪张牌能做到？</translation>
    </message>
    <message>
        <source>That card doesn&apos;t reach Start. Count the spaces from the last card played to Start.</source>
        <translation>那张牌到不了起点。数数上一张牌离起点有几格。</translation>
    </message>
    <message>
        <source>No WAZ, so witches 12 to 20 aren&apos;t secret witches. But reaching Start gives the Master a point!</source>
        <translation>没有WAZ，所以12到20号都不是神秘女巫。不过到了起点，魔法师就得1分！</translation>
    </message>
    <message>
        <source>Here&apos;s your treat: an extra question! Which is the secret witch, 1 or 2? Press witch 1.</source>
        <translation>奖励来啦：额外提问一次！是1号还是2号呢？按1号女巫。</translation>
    </message>
    <message>
        <source>The WAZ came from witch 1 or witch 2, so ask about one of them. Press witch 1.</source>
        <translation>那声WAZ来自1号或2号，问其中一个就行。按1号女巫。</translation>
    </message>
    <message>
        <source>It isn&apos;t witch 1. So the WAZ came from witch 2. She&apos;s a secret witch!</source>
        <translation>不是1号，那WAZ就来自2号。她就是神秘女巫！</translation>
    </message>
    <message>
        <source>Who&apos;s the other secret witch? No card has jumped over witch 3 yet.</source>
        <translation>另一个神秘女巫是谁？还没有牌跳过3号呢。</translation>
    </message>
    <message>
        <source>No card has jumped over witch 11, either. Witch 3 or 11 is a secret witch. Wait for another clue.</source>
        <translation>也没有牌跳过11号。所以不是3号就是11号。再等一条线索吧。</translation>
    </message>
    <message>
        <source>{rival} plays a card, and makes a guess…</source>
        <translation>{rival}出了一张牌，还要猜一猜……</translation>
    </message>
    <message>
        <source>Witches 2 and 3? Wrong! The Master gets 2 points. But wrong guesses are clues, too.</source>
        <translation>2号和3号？猜错啦！魔法师得2分。不过，猜错了也是线索哦。</translation>
    </message>
    <message>
        <source>Now you know enough to guess! Press the question mark at the bottom. Then pick both secret witches.</source>
        <translation>现在线索够了，可以猜啦！按下面的问号，再选出两个神秘女巫。</translation>
    </message>
    <message>
        <source>Think again. Witch 2 is a secret witch. The other is witch 3 or 11, and 3 was wrong.</source>
        <translation>再想想。一个神秘女巫是2号，另一个是3号或11号，可刚才猜3号没猜对。</translation>
    </message>
    <message>
        <source>You get 5 points, and your cone reaches the flag! In a real game, the flag is further away.</source>
        <translation>你得了5分，棋子走到小旗啦！正式玩时，小旗会更远。</translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>The title of a part.</extracomment>
        <translation>神秘女巫</translation>
    </message>
    <message>
        <source>Jump and ask</source>
        <translation>跳一跳，问一问</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The title of a part.</extracomment>
        <translation>没有WAZ</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a part.</extracomment>
        <translation>经过起点</translation>
    </message>
    <message>
        <source>The extra question</source>
        <extracomment>The title of a part.</extracomment>
        <translation>额外提问</translation>
    </message>
    <message>
        <source>The guess</source>
        <extracomment>The title of a part.</extracomment>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>You found both witches. You&apos;re ready for a real game!</source>
        <translation>两个女巫都找到了。可以正式玩一局啦！</translation>
    </message>
</context>
<context>
    <name>WazRules</name>
    <message>
        <source>Find the secret witches</source>
        <translation>找出神秘女巫</translation>
    </message>
    <message numerus="yes">
        <source>The Master picks %n secret witches out of 20. The other players take turns trying to find the secret witches. The Master gives clues instead of playing cards.</source>
        <translation>
            <numerusform>魔法师从20个女巫里选出%n个神秘女巫，其他玩家轮流来找。魔法师不出牌，只给线索。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>出一张牌</translation>
    </message>
    <message>
        <source>Your card&apos;s number says how far it jumps from the last card. It asks about the witches in between. So a 4 jumps from witch 4 to witch 8, and asks about 5, 6 and 7. Then you pick up the old card.</source>
        <translation>牌上的数字是几，就从上一张牌往前跳几格，问的是夹在中间的女巫。比如出一张4，从4号跳到8号，问的就是5、6、7号。然后把上一张牌拿到手里。</translation>
    </message>
    <message>
        <source>WAZ or no WAZ</source>
        <translation>有没有WAZ</translation>
    </message>
    <message>
        <source>If your card jumps over at least one secret witch, the cauldron roars WAZ! If not, it just bubbles.</source>
        <translation>只要你的牌跳过了至少一个神秘女巫，魔法锅就会大喊WAZ！不然，它只会冒泡泡。</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>小贴士</translation>
    </message>
    <message>
        <source>Passing Start</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>经过起点</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, the Master gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody hears the question, but only you see the answer.</source>
        <translation>每当有牌到达或经过起点，魔法师就得1分。如果你的牌正好落在起点，你还可以选一个女巫问一问。大家都能听到问题，但只有你能看到答案。</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>The title of a rule.</extracomment>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>You can guess once per turn, any time before the next player plays a card. Pick all the secret witches. If you&apos;re right, you get 5 points and a new round begins. If not, the Master gets 2 points, and doesn&apos;t say which witch was wrong.</source>
        <translation>每回合可以猜一次，下一位玩家出牌前都行。要选出所有神秘女巫。猜对了，你得5分，开始新的一轮。猜错了，魔法师得2分，而且不会告诉你错的是哪个。</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>怎样算赢</translation>
    </message>
    <message numerus="yes">
        <source>Your cone moves round the circle as you score. The first player to get %n points wins.</source>
        <translation>
            <numerusform>得了分，你的棋子就绕着圈往前走。最先得到%n分的人获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz is the Master, and you&apos;re all one team. You share one cone, and win or lose together. Talk it over! This way to play isn&apos;t in the printed rules.</source>
        <translation>老巴拉兹当魔法师，你们大家是一队。全队共用一枚棋子，一起赢，一起输。多商量商量吧！原版规则里没有这种玩法。</translation>
    </message>
    <message>
        <source>Whenever a card reaches or passes Start, Old Baraz gets 1 point. If your card lands right on Start, you get an extra question about one witch. Everybody sees the answer.</source>
        <translation>每当有牌到达或经过起点，老巴拉兹就得1分。如果你的牌正好落在起点，你还可以选一个女巫问一问。大家都能看到答案。</translation>
    </message>
    <message>
        <source>You get one guess per turn. Pick all the secret witches. If you&apos;re right, the team gets 5 points, and Old Baraz picks new witches. If not, he gets 2 points.</source>
        <translation>每回合可以猜一次，要选出所有神秘女巫。猜对了，全队得5分，老巴拉兹重新选女巫。猜错了，他得2分。</translation>
    </message>
    <message numerus="yes">
        <source>The flag is at %n points. If your team&apos;s cone gets there before Old Baraz does, you all win.</source>
        <translation>
            <numerusform>小旗在%n分的位置。你们的棋子比老巴拉兹的先到，大家就赢了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everybody but the Master holds %n cards.</source>
        <translation>
            <numerusform>除了魔法师，每人拿%n张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>A little one&apos;s cone has a star. Little ones get 1 point whenever their card gets a WAZ.</source>
        <translation>小宝贝的棋子上有颗星星。小宝贝出的牌每得到一次WAZ，就得1分。</translation>
    </message>
    <message>
        <source>A little one can&apos;t win until everybody else has had two turns.</source>
        <translation>其他人都玩过两个回合后，小宝贝才能获胜。</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>整局都由老巴拉兹当魔法师。抢在他前面到达小旗吧！</translation>
    </message>
    <message>
        <source>Each clue says exactly how many secret witches the card jumped over.</source>
        <translation>每条线索都会告诉你，牌正好跳过了几个神秘女巫。</translation>
    </message>
    <message>
        <source>Only the latest clue stays on the table, so remember the others!</source>
        <translation>桌上只留最新的线索，其他的要记住哦！</translation>
    </message>
    <message>
        <source>The witches go clockwise from 1 to 20.</source>
        <translation>女巫从1号到20号顺时针排列。</translation>
    </message>
    <message>
        <source>The cards go from 3 to 10. There are three 6s, three 7s, and two cards of every other number.</source>
        <translation>牌的数字从3到10。6和7各三张，其他各两张。</translation>
    </message>
    <message>
        <source>Everybody can see your cards, under your name.</source>
        <translation>你的牌就在名字下面，大家都看得见。</translation>
    </message>
    <message>
        <source>The answer to an extra question is yes or no.</source>
        <translation>额外提问的答案只有“是”或“不是”。</translation>
    </message>
    <message>
        <source>You can guess before or after you play your card. If you guess first and you&apos;re wrong, you still play your card.</source>
        <translation>出牌前后都可以猜。猜错时如果还没出牌，仍然要出。</translation>
    </message>
    <message>
        <source>Whoever guesses right is the new Master, and gives their cards to the old Master. The next player&apos;s card jumps from Start.</source>
        <translation>谁猜对，谁就当新魔法师，并把手里的牌交给上一位魔法师。下一位玩家的牌从起点开始跳。</translation>
    </message>
    <message>
        <source>After a right guess, the next card jumps from Start.</source>
        <translation>猜对以后，下一张牌从起点开始跳。</translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>A score.</extracomment>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>Secret witches</source>
        <extracomment>How many there are.</extracomment>
        <translation>神秘女巫</translation>
    </message>
    <message>
        <source>Two</source>
        <extracomment>Secret witches.</extracomment>
        <translation>两个</translation>
    </message>
    <message>
        <source>Three (hard)</source>
        <extracomment>Secret witches.</extracomment>
        <translation>三个（困难）</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>获胜分数</translation>
    </message>
    <message>
        <source>The flag shows how far your cone must go to win.</source>
        <translation>你的棋子走到小旗那里就赢了。</translation>
    </message>
    <message>
        <source>No wild guessing</source>
        <translation>不许乱猜</translation>
    </message>
    <message>
        <source>After a wrong guess, you can&apos;t guess until a card reaches Start.</source>
        <translation>猜错后，要等有牌到达起点才能再猜。</translation>
    </message>
    <message>
        <source>Show all clues</source>
        <translation>显示所有线索</translation>
    </message>
    <message>
        <source>Every clue stays on the table, and you can mark the witches.</source>
        <translation>所有线索都留在桌上，还能给女巫做记号。</translation>
    </message>
    <message>
        <source>All against Old Baraz</source>
        <translation>合力挑战老巴拉兹</translation>
    </message>
    <message>
        <source>Take turns as the Master.</source>
        <translation>轮流当魔法师。</translation>
    </message>
    <message>
        <source>Share one cone, and win or lose together.</source>
        <translation>共用一枚棋子，输赢都一起。</translation>
    </message>
    <message>
        <source>The first to 10 points wins.</source>
        <translation>先得10分就赢。</translation>
    </message>
    <message>
        <source>A hint uses all the clues to suggest a card or a guess.</source>
        <translation>提示会根据所有线索，帮你选牌或猜女巫。</translation>
    </message>
    <message>
        <source>Old Baraz</source>
        <extracomment>The old wizard who is the Master against a team.</extracomment>
        <translation>老巴拉兹</translation>
    </message>
    <message>
        <source>Who&apos;s the first Master?</source>
        <translation>谁先当魔法师？</translation>
    </message>
    <message>
        <source>Old Baraz is the Master for the whole game. Beat him to the flag!</source>
        <translation>整局都由老巴拉兹当魔法师。抢在他前面到达小旗吧！</translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message>
        <source>{witch}, picked</source>
        <extracomment>A witch whom the player has selected, as a screen reader names her.</extracomment>
        <translation>{witch}，已选</translation>
    </message>
    <message>
        <source>Reached Start!</source>
        <extracomment>A card has passed Start, so the Master scores.</extracomment>
        <translation>到起点啦！</translation>
    </message>
    <message>
        <source>Nobody found these witches!</source>
        <translation>谁也没找到这些女巫！</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>猜对啦！</translation>
    </message>
    <message>
        <source>Wrong!</source>
        <extracomment>Of a guess.</extracomment>
        <translation>猜错啦！</translation>
    </message>
    <message>
        <source>WAZ!</source>
        <extracomment>The cauldron&apos;s roar for yes. Keep it.</extracomment>
        <translation>WAZ！</translation>
    </message>
    <message>
        <source>No WAZ</source>
        <extracomment>The cauldron&apos;s no. Keep &quot;WAZ&quot;.</extracomment>
        <translation>没有WAZ</translation>
    </message>
    <message>
        <source>{count} WAZ!</source>
        <extracomment>The number of secret witches in a clue. Keep &quot;WAZ&quot;.</extracomment>
        <translation>{count}个WAZ！</translation>
    </message>
    <message>
        <source>See your secret witches</source>
        <translation>看你的神秘女巫</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <extracomment>Skips the computers&apos; turns.</extracomment>
        <translation>快进</translation>
    </message>
    <message>
        <source>Press the cauldron to answer.</source>
        <translation>按魔法锅来回答。</translation>
    </message>
    <message>
        <source>{name}, press the cauldron!</source>
        <translation>{name}，按一下魔法锅！</translation>
    </message>
    <message>
        <source>These are your secret witches.</source>
        <translation>这些就是你的神秘女巫。</translation>
    </message>
    <message>
        <source>Show all clues once</source>
        <translation>看一次所有线索</translation>
    </message>
    <message>
        <source>Beads mean WAZ. Crosses mean no WAZ.</source>
        <translation>珠子表示有WAZ，叉表示没有WAZ。</translation>
    </message>
    <message>
        <source>{witch}, marked with a star</source>
        <translation>{witch}，已标星</translation>
    </message>
    <message>
        <source>{witch}, marked with a cross</source>
        <translation>{witch}，已打叉</translation>
    </message>
    <message>
        <source>The Master is picking the secret witches.</source>
        <translation>魔法师正在选神秘女巫。</translation>
    </message>
    <message>
        <source>Pick in secret</source>
        <translation>悄悄选</translation>
    </message>
    <message>
        <source>Everybody can see! Press “Pick in secret” first.</source>
        <translation>大家都看得见！先按“悄悄选”。</translation>
    </message>
    <message numerus="yes">
        <source>{name}, you&apos;re the Master! Pick %n secret witches.</source>
        <translation>
            <numerusform>{name}，你是魔法师！选%n个神秘女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>帮我选</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n secret witches.</source>
        <translation>
            <numerusform>{name}，选%n个神秘女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Confirms the Master&apos;s secret witches.</extracomment>
        <translation>选好了</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n witches for your guess.</source>
        <translation>
            <numerusform>{name}，选出你要猜的%n个女巫。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n witches. Guess wrong, and you lose!</source>
        <translation>
            <numerusform>选%n个女巫。猜错就输了哦！</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that cancels a guess.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>That&apos;s my guess</source>
        <translation>就猜她们</translation>
    </message>
    <message>
        <source>Play the {number}.</source>
        <translation>出那张{number}。</translation>
    </message>
    <message>
        <source>Pick witches {witches}.</source>
        <translation>选这几号女巫：{witches}。</translation>
    </message>
    <message>
        <source>Ask about witch {witch}.</source>
        <translation>问问是不是{witch}号女巫。</translation>
    </message>
    <message>
        <source>Skip the question.</source>
        <translation>跳过提问。</translation>
    </message>
    <message>
        <source>Don&apos;t guess yet.</source>
        <translation>先别猜。</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Goes without the extra question.</extracomment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Ends the turn without a guess.</extracomment>
        <translation>下一位</translation>
    </message>
    <message>
        <source>Did the card jump over a secret witch?</source>
        <translation>这张牌跳过神秘女巫了吗？</translation>
    </message>
    <message>
        <source>Shuffling the cards…</source>
        <translation>正在洗牌……</translation>
    </message>
    <message>
        <source>To guess, press the question mark at the bottom.</source>
        <translation>想猜，就按下面的问号。</translation>
    </message>
    <message>
        <source>Last chance, {name}! Make a guess.</source>
        <translation>{name}，最后的机会！猜一猜吧。</translation>
    </message>
    <message>
        <source>{friend} has an idea. {name}, guess or play.</source>
        <translation>{friend}有个建议。{name}，猜一猜或出牌。</translation>
    </message>
    <message>
        <source>Show the idea</source>
        <translation>看看建议</translation>
    </message>
    <message>
        <source>{name}, ask about one witch in secret.</source>
        <translation>{name}，选一个女巫悄悄问。</translation>
    </message>
    <message>
        <source>{name}, ask about one witch.</source>
        <translation>{name}，选一个女巫问一问。</translation>
    </message>
    <message>
        <source>{name}, do you want to guess?</source>
        <translation>{name}，要猜一猜吗？</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>猜一猜</translation>
    </message>
    <message>
        <source>{name}: guess</source>
        <extracomment>A button: this player wants to guess.</extracomment>
        <translation>{name}来猜</translation>
    </message>
    <message>
        <source>Points: {score} of {goal}</source>
        <translation>得分：{score}/{goal}</translation>
    </message>
    <message>
        <source>+1 for a WAZ</source>
        <translation>有WAZ，+1</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The player who picks the secret witches.</extracomment>
        <translation>魔法师</translation>
    </message>
    <message>
        <source>Can&apos;t guess yet</source>
        <translation>还不能猜</translation>
    </message>
    <message>
        <source>Not yet</source>
        <extracomment>A button: the player doesn&apos;t want to guess yet.</extracomment>
        <translation>先不猜</translation>
    </message>
    <message numerus="yes">
        <source>Card {number}. You have %n of these.</source>
        <translation>
            <numerusform>数字{number}的牌，你有%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{space}. The last card played is here. Its number is {number}.</source>
        <translation>{space}。上一张牌在这里，数字是{number}。</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name}出了一张{card}。</translation>
    </message>
    <message>
        <source>{witch} ({number})</source>
        <extracomment>A witch&apos;s card, as a screen reader names it.</extracomment>
        <translation>{witch}（{number}号）</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The space where the circle begins.</extracomment>
        <translation>起点</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <extracomment>A label for a run of witches, by their numbers.</extracomment>
        <translation>{first}到{last}号</translation>
    </message>
    <message>
        <source>{first} round to {last}</source>
        <extracomment>A label for a run of witches that passes Start, such as 18, 19, 20, 1 and 2.</extracomment>
        <translation>{first}绕到{last}号</translation>
    </message>
    <message>
        <source>The card asks about witches {first} to {last}.</source>
        <translation>问的是{first}到{last}号女巫。</translation>
    </message>
    <message>
        <source>The card asks about witch {first}.</source>
        <translation>问的是{first}号女巫。</translation>
    </message>
    <message>
        <source>The card asks about witches {first} round to {last}.</source>
        <extracomment>The card passes Start, as from witch 18 to witch 2.</extracomment>
        <translation>问的是从{first}号绕过起点到{last}号的女巫。</translation>
    </message>
    <message numerus="yes">
        <source>WAZ! Exactly %n of these witches are secret witches.</source>
        <translation>
            <numerusform>WAZ！这里面正好有%n个神秘女巫。</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ! The card jumped over at least one secret witch.</source>
        <translation>WAZ！这里面有神秘女巫。</translation>
    </message>
    <message>
        <source>No WAZ. The card didn&apos;t jump over a secret witch.</source>
        <translation>没有WAZ。这里面没有神秘女巫。</translation>
    </message>
    <message>
        <source>{name}, play a card or guess.</source>
        <translation>{name}，出一张牌，或者猜一猜。</translation>
    </message>
    <message>
        <source>{name}, play a card.</source>
        <translation>{name}，出一张牌。</translation>
    </message>
    <message>
        <source>Is witch {witch} a secret witch?</source>
        <translation>{witch}号是神秘女巫吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>The answer to a question about one witch.</extracomment>
        <translation>不是</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master wins!</source>
        <translation>这张牌会到起点，魔法师就赢了！</translation>
    </message>
    <message>
        <source>It reaches Start, so the Master gets 1 point.</source>
        <translation>这张牌会到起点，魔法师得1分。</translation>
    </message>
    <message>
        <source>You land on Start, and get an extra question!</source>
        <translation>正好落在起点，可以额外提问一次！</translation>
    </message>
    <message>
        <source>If you&apos;re right, you get 5 points.</source>
        <translation>猜对的话，你得5分。</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master gets 2 points.</source>
        <translation>猜错的话，魔法师得2分。</translation>
    </message>
    <message>
        <source>If you&apos;re right, the team gets 5 points.</source>
        <translation>猜对的话，全队得5分。</translation>
    </message>
    <message>
        <source>If you&apos;re right, you win!</source>
        <translation>猜对就赢啦！</translation>
    </message>
    <message>
        <source>If you&apos;re wrong, the Master wins!</source>
        <translation>猜错的话，魔法师就赢了！</translation>
    </message>
    <message numerus="yes">
        <source>Only %n points from winning!</source>
        <translation>
            <numerusform>再得%n分就赢啦！</numerusform>
        </translation>
    </message>
    <message>
        <source>You can&apos;t guess again until a card reaches Start.</source>
        <translation>要等有牌到达起点才能再猜。</translation>
    </message>
    <message>
        <source>You&apos;ve already guessed this turn.</source>
        <translation>这回合你已经猜过了。</translation>
    </message>
    <message>
        <source>{name} gets 1 point for every WAZ.</source>
        <translation>{name}每得到一次WAZ，就得1分。</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz picks %n secret witches.</source>
        <translation>
            <numerusform>老巴拉兹会选%n个神秘女巫。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz starts %n points ahead.</source>
        <translation>
            <numerusform>老巴拉兹开局就领先%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues stay on the table.</source>
        <translation>线索会留在桌上。</translation>
    </message>
    <message>
        <source>You have to remember the clues.</source>
        <translation>线索要自己记住。</translation>
    </message>
    <message numerus="yes">
        <source>Old Baraz was %n points from the flag.</source>
        <translation>
            <numerusform>老巴拉兹离小旗还差%n分。</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat Old Baraz!</source>
        <translation>你们赢了老巴拉兹！</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n more right guesses.</source>
        <translation>
            <numerusform>本来再猜对%n次，你们就赢了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Old Baraz reached the flag first this time.</source>
        <translation>这次老巴拉兹先到了小旗。</translation>
    </message>
    <message numerus="yes">
        <source>Find the %n secret witches. Your card asks about the witches it jumps over.</source>
        <translation>
            <numerusform>找出%n个神秘女巫。你的牌跳过谁，问的就是谁。</numerusform>
        </translation>
    </message>
    <message>
        <source>WAZ means your card jumped over at least one secret witch.</source>
        <translation>WAZ表示你的牌至少跳过了一个神秘女巫。</translation>
    </message>
    <message>
        <source>Talk it over! Get your cone to the flag before Old Baraz.</source>
        <translation>一起商量吧！让你们的棋子抢在老巴拉兹前面到达小旗。</translation>
    </message>
    <message>
        <source>Each row of beads shows where a card got a WAZ. Press a witch to mark her with a star or a cross.</source>
        <translation>一串珠子表示有张牌在这里得到了WAZ。按一下女巫，可以给她标星或打叉。</translation>
    </message>
    <message>
        <source>Ruled out: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>已排除：{list}</translation>
    </message>
    <message>
        <source>Secret witches: {list}</source>
        <extracomment>The list is of witches&apos; numbers.</extracomment>
        <translation>神秘女巫：{list}</translation>
    </message>
    <message>
        <source>Wrong guesses: {list}</source>
        <extracomment>The list is such as &quot;2 &amp; 3, 5 &amp; 9&quot;.</extracomment>
        <translation>猜错过的：{list}</translation>
    </message>
    <message>
        <source>{name} guesses {witches}.</source>
        <extracomment>The witches are numbers, such as &quot;2 and 11&quot;.</extracomment>
        <translation>{name}猜是{witches}号。</translation>
    </message>
    <message>
        <source>The cards are dealt.</source>
        <translation>牌发好了。</translation>
    </message>
    <message>
        <source>The Master has picked the secret witches!</source>
        <translation>魔法师选好神秘女巫啦！</translation>
    </message>
    <message>
        <source>The card reaches Start.</source>
        <translation>牌到达了起点。</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>{name}得%n分，现在有{total}分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The team gets %n points, and now has {total}.</source>
        <translation>
            <numerusform>全队得%n分，现在有{total}分。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can&apos;t win until everybody else has had two turns.</source>
        <translation>其他人都玩过两个回合后，{name}才能获胜。</translation>
    </message>
    <message>
        <source>Yes! Witch {witch} is a secret witch.</source>
        <translation>是的！{witch}号是神秘女巫。</translation>
    </message>
    <message>
        <source>No, witch {witch} isn&apos;t a secret witch.</source>
        <translation>不，{witch}号不是神秘女巫。</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}.</source>
        <translation>{name}悄悄问是不是{witch}号女巫。</translation>
    </message>
    <message>
        <source>Right! The secret witches are {witches}.</source>
        <translation>猜对啦！神秘女巫是{witches}号。</translation>
    </message>
    <message>
        <source>No, {witches} is the wrong guess.</source>
        <translation>不对，不是{witches}号这一组。</translation>
    </message>
    <message>
        <source>{name} is the new Master, and hands their cards to {old}.</source>
        <translation>{name}当上了新魔法师，把牌交给{old}。</translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message>
        <source>{name} picks witches {witches}.</source>
        <translation>{name}选了这几号女巫：{witches}。</translation>
    </message>
    <message>
        <source>No question</source>
        <extracomment>The move of skipping the extra question.</extracomment>
        <translation>不提问</translation>
    </message>
    <message>
        <source>No guess</source>
        <extracomment>The move of ending a turn without a guess.</extracomment>
        <translation>不猜</translation>
    </message>
    <message>
        <source>{witch}, ruled out</source>
        <translation>{witch}，已排除</translation>
    </message>
    <message>
        <source>{witch}, a secret witch</source>
        <translation>{witch}，是神秘女巫</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is yes.</source>
        <translation>{name}悄悄问是不是{witch}号女巫。答案：是。</translation>
    </message>
    <message>
        <source>{name} asks in secret about witch {witch}. The answer is no.</source>
        <translation>{name}悄悄问是不是{witch}号女巫。答案：不是。</translation>
    </message>
    <message numerus="yes">
        <source>%n possible guesses</source>
        <translation>
            <numerusform>%n种可能</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazVoice</name>
    <message>
        <source>{name} scores!</source>
        <extracomment>They get points. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}得分！</translation>
    </message>
    <message>
        <source>Your team scores!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>你们队得分！</translation>
    </message>
    <message>
        <source>The hunt begins!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>开始找吧！</translation>
    </message>
    <message>
        <source>Is it witch {witch}?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>是{witch}号女巫吗？</translation>
    </message>
    <message>
        <source>{name} is the new Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}是新魔法师。</translation>
    </message>
    <message>
        <source>{name} is the Master.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}是魔法师。</translation>
    </message>
    <message>
        <source>Right guesses move your cone towards the flag. Wrong guesses move the Master&apos;s cone.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>猜对了，你的棋子往小旗走。猜错了，魔法师的棋子往前走。</translation>
    </message>
    <message>
        <source>Witch {number}</source>
        <extracomment>Said when a witch&apos;s card is pointed at. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{number}号女巫</translation>
    </message>
    <message>
        <source>Press one of your cards in the middle.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>你的牌在中间，选一张按一下。</translation>
    </message>
    <message>
        <source>Pick a card, and press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>选一张牌，再按{button}。</translation>
    </message>
    <message>
        <source>{name}, play or guess.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}，出牌或猜一猜。</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{name}，该你啦。</translation>
    </message>
    <message>
        <source>Want to guess?</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>要猜吗？</translation>
    </message>
    <message>
        <source>Then press the orange button.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>再按橙色按钮。</translation>
    </message>
    <message>
        <source>Then press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>再按{button}。</translation>
    </message>
    <message>
        <source>To guess, press {button}.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>想猜就按{button}。</translation>
    </message>
    <message>
        <source>Witch {first}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first}号女巫……WAZ！</translation>
    </message>
    <message>
        <source>Witch {first}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first}号女巫……没有WAZ。</translation>
    </message>
    <message>
        <source>{first} to {last}… WAZ!</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first}到{last}号……WAZ！</translation>
    </message>
    <message>
        <source>{first} to {last}… no WAZ.</source>
        <extracomment>Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>{first}到{last}号……没有WAZ。</translation>
    </message>
    <message numerus="yes">
        <source>That&apos;s %n secret witches.</source>
        <extracomment>How many are in the clue that has just been said. Only spoken, to a child who can&apos;t read. Use as few words as you can.</extracomment>
        <translation>
            <numerusform>有%n个神秘女巫。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Back</source>
        <extracomment>A button that goes to the page before.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A button, and a verb.</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Main menu</source>
        <extracomment>A button.</extracomment>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Every move is saved. Take your time.</source>
        <translation>每一步都保存好了，不用着急。</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that suggests a move.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>看回放</translation>
    </message>
    <message>
        <source>The last moves couldn&apos;t be saved: {cause}.</source>
        <translation>最后几步没能保存：{cause}。</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>存到别处…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>不保存就退出</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>A button that goes back to the game.</extracomment>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A button that starts another game.</extracomment>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes a sheet.</extracomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>A file is being opened.</extracomment>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>That game is open in another window, or has been deleted.</source>
        <translation>这一局已在别的窗口打开，或已被删除。</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened.</source>
        <translation>无法打开{file}。</translation>
    </message>
    <message numerus="yes">
        <source>Load the first %n moves</source>
        <translation>
            <numerusform>加载前%n步</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>The title of the pause menu.</extracomment>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开存档</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be saved: {cause}.</source>
        <translation>无法保存{file}：{cause}。</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file}已存在，要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>Overwrites a file.</extracomment>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>保存这一局的副本</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>游戏存档</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>A filter in a file dialog.</extracomment>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Sorry, something went wrong. You&apos;ll find the details under Help &gt; Open the Log.</source>
        <translation>抱歉，出了点问题。详情请看“帮助 &gt; 打开日志”。</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>Goes back to the game after a pause.</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>If you quit now, you&apos;ll lose the latest changes to players and stars.</source>
        <translation>现在退出，玩家和星星的最新变动就会丢失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>A button.</extracomment>
        <translation>仍要退出</translation>
    </message>
    <message>
        <source>The log couldn&apos;t be opened. You&apos;ll find it at {path}</source>
        <translation>无法打开日志。它的位置是：{path}</translation>
    </message>
    <message>
        <source>The settings couldn&apos;t be saved: {cause}.</source>
        <translation>无法保存设置：{cause}。</translation>
    </message>
    <message>
        <source>This game can&apos;t be saved: {cause}. You can keep playing, or pause and save a copy somewhere else.</source>
        <translation>无法保存这一局：{cause}。你可以接着玩，也可以先暂停，在别处保存副本。</translation>
    </message>
</context>
<context>
    <name>WitchColours</name>
    <message>
        <source>She&apos;s blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是蓝色的。</translation>
    </message>
    <message>
        <source>She&apos;s light blue.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是浅蓝色的。</translation>
    </message>
    <message>
        <source>She&apos;s red.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是红色的。</translation>
    </message>
    <message>
        <source>She&apos;s green.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是绿色的。</translation>
    </message>
    <message>
        <source>She&apos;s yellow.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是黄色的。</translation>
    </message>
    <message>
        <source>She&apos;s pink.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是粉色的。</translation>
    </message>
    <message>
        <source>Is she blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是蓝色的吗？</translation>
    </message>
    <message>
        <source>Is she light blue?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是浅蓝色的吗？</translation>
    </message>
    <message>
        <source>Is she red?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是红色的吗？</translation>
    </message>
    <message>
        <source>Is she green?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是绿色的吗？</translation>
    </message>
    <message>
        <source>Is she yellow?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是黄色的吗？</translation>
    </message>
    <message>
        <source>Is she pink?</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>她是粉色的吗？</translation>
    </message>
    <message>
        <source>Bring in a blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>让一个蓝色女巫上场。</translation>
    </message>
    <message>
        <source>Bring in a light blue witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>让一个浅蓝色女巫上场。</translation>
    </message>
    <message>
        <source>Bring in a red witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>让一个红色女巫上场。</translation>
    </message>
    <message>
        <source>Bring in a green witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>让一个绿色女巫上场。</translation>
    </message>
    <message>
        <source>Bring in a yellow witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>让一个黄色女巫上场。</translation>
    </message>
    <message>
        <source>Bring in a pink witch.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>让一个粉色女巫上场。</translation>
    </message>
    <message>
        <source>a blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>一个蓝色女巫</translation>
    </message>
    <message>
        <source>a light blue witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>一个浅蓝色女巫</translation>
    </message>
    <message>
        <source>a red witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>一个红色女巫</translation>
    </message>
    <message>
        <source>a green witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>一个绿色女巫</translation>
    </message>
    <message>
        <source>a yellow witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>一个黄色女巫</translation>
    </message>
    <message>
        <source>a pink witch</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>一个粉色女巫</translation>
    </message>
    <message>
        <source>blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>蓝色女巫从这里上场</translation>
    </message>
    <message>
        <source>light blue witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>浅蓝色女巫从这里上场</translation>
    </message>
    <message>
        <source>red witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>红色女巫从这里上场</translation>
    </message>
    <message>
        <source>green witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>绿色女巫从这里上场</translation>
    </message>
    <message>
        <source>yellow witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>黄色女巫从这里上场</translation>
    </message>
    <message>
        <source>pink witches come in here</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>粉色女巫从这里上场</translation>
    </message>
    <message>
        <source>the blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>蓝色山崖</translation>
    </message>
    <message>
        <source>the light blue cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>浅蓝色山崖</translation>
    </message>
    <message>
        <source>the red cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>红色山崖</translation>
    </message>
    <message>
        <source>the green cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>绿色山崖</translation>
    </message>
    <message>
        <source>the yellow cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>黄色山崖</translation>
    </message>
    <message>
        <source>the pink cliff</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>粉色山崖</translation>
    </message>
    <message>
        <source>This is the blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>这里是蓝色地毯。</translation>
    </message>
    <message>
        <source>This is the light blue rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>这里是浅蓝色地毯。</translation>
    </message>
    <message>
        <source>This is the red rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>这里是红色地毯。</translation>
    </message>
    <message>
        <source>This is the green rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>这里是绿色地毯。</translation>
    </message>
    <message>
        <source>This is the yellow rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>这里是黄色地毯。</translation>
    </message>
    <message>
        <source>This is the pink rug.</source>
        <extracomment>The same text for each colour of witch. Those in lower case are items of a list.</extracomment>
        <translation>这里是粉色地毯。</translation>
    </message>
</context>
</TS>
