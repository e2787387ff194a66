guide-label =
    { $kind ->
        [lesson] 教程：{ $title }
       *[tip] 贴士：{ $title }
    }
guide-skip = 跳过教程
guide-dismiss = 知道了

guide-hold = 保留骰子
guide-hold-text =
    { $matches ->
        [yes] 相同或相连的骰面能组成<hand>骰型</hand>。目前最好的是{ $hand }。选出值得保留的骰子，最多{ $limit }颗。
       *[no] 相同或相连的骰面能组成<hand>骰型</hand>。目前还没有凑成。选出值得保留的骰子，最多{ $limit }颗。
    }
guide-odds = 查看概率
guide-odds-text = 每个百分比是你<reroll>重掷</reroll>未保留的骰子后，本回合凑成该<hand>骰型</hand>的概率。保留的骰子不同，概率也会变化。
guide-reroll = 重掷
guide-reroll-text = 保留想要的骰子，再掷其余的。本回合你有{ $count }次<reroll>重掷</reroll>。
guide-hand = 选择骰型
guide-hand-text = 每回合打出一个<hand>骰型</hand>。{ $hand }为{ $sum }，造成{ $damage }点伤害（向下取整）。
guide-hand-product = <chips>{ $chips }筹码</chips> × <mult>{ $mult }倍率</mult>
guide-hand-task = 从列表中选一个。
guide-spare = 闲置骰可格挡
guide-spare-text = 未计入<hand>骰型</hand>的骰子会化为<block>格挡</block>，抵挡本回合的伤害。
guide-spare-example = { $hand }提供{ $block }点。
guide-spare-examples = { $hand }提供{ $block }点，较弱的{ $weaker }则提供{ $more }点。
guide-intent = 观察敌人
guide-intent-text = 敌人会预示在你打出<hand>骰型</hand>后的行动。{ $enemy }：{ $deeds }
guide-intent-waiting = <countdown>倒计时</countdown>显示它将在{ $turns }回合后攻击（含本回合）。
guide-intent-countdown = 两次攻击之间，<countdown>倒计时</countdown>会显示剩余回合数。
guide-strike = 出击
guide-strike-text = 打出所选<hand>骰型</hand>。随后敌人行动，你再重新掷骰。击倒所有敌人即可获胜。
guide-parry = 招架
guide-parry-text = 你即将失去{ $hp }点生命。用于<parry>招架</parry>时，{ $hand }只造成{ $damage }点伤害，但能<block>格挡</block>{ $block }点。本幕你还能招架{ $parries }次：先架起招架，再出击。

guide-tip-curse = 诅咒
guide-tip-curse-text = 它带着上一位胜者的<build>构筑</build>，像你一样掷骰计分，且多数回合都会出击。获胜后，你的<build>构筑</build>将取而代之。
guide-tip-crown = 王冠
guide-tip-crown-text = 它每回合只放过一定量的伤害。被挡下的伤害有一部分会化为你的<block>格挡</block>，所以更大的<hand>骰型</hand>就是你的盾。
guide-tip-enrage = 狂怒
guide-tip-enrage-text = 战斗拖得太久了：敌人的攻击会一回合比一回合重。
guide-tip-elite = 精英
guide-tip-elite-text = 更艰难的战斗，奖励是一件遗物。正是使用<parry>招架</parry>的好时机。
guide-tip-boss = 首领
guide-tip-boss-text = 全力以赴吧：消耗品就是为此准备的，而且进入新的一幕会恢复招架次数。
guide-tip-knack = 你的绝技：{ $name }
guide-tip-target = 选择目标
guide-tip-target-text = 一个<hand>骰型</hand>只攻击一名敌人。选好目标：被击杀的敌人不会攻击。
guide-tip-combo = 连携
guide-tip-combo-text = 你的元素组成了{ $combo }。打出任意<hand>骰型</hand>都会触发。
guide-tip-element = 元素
guide-tip-element-text = 这颗骰子带有元素，保留期间不会失去。两颗或更多即可组成<combo>连携</combo>。
guide-tip-material = 专属骰子
guide-tip-material-text = <material>材质</material>只对这颗骰子生效，所以点数相同时，保留哪一颗也有讲究。指向它可查看规则和骰面。
guide-tip-consumable = 消耗品
guide-tip-consumable-text = 每件只能用一次，使用时不消耗回合。
guide-tip-references = 随时查阅
guide-tip-references-text = <hand>骰型</hand>表、战斗记录、术语表和设置都在菜单里。

guide-tip-map = 选择路线
guide-tip-map-text = 选择一个亮起的房间。你只能沿着连线前进，每条路的尽头都是首领。
guide-tip-elite-ahead = 前方有精英
guide-tip-elite-ahead-text = 精英出手很重，但必定掉落遗物。生命不多时就绕开吧。
guide-tip-relics = 你的遗物
guide-tip-relics-text = 遗物整局有效，从左到右依次触发。指向一件即可查看，也可以打开“你的<build>构筑</build>”。
guide-tip-reward = 选择遗物
guide-tip-reward-text = 偏好相同<hand>骰型</hand>的遗物能组成<build>流派</build>。选择已拥有的遗物会将其<temper>淬炼</temper>。
guide-tip-upgrade = 选择强化
guide-tip-upgrade-text = <hand_level>骰型等级</hand_level>会增强整个系列的<hand>骰型</hand>。可获得的等级有限，请配合你的遗物来分配。
guide-tip-carving = 雕刻
guide-tip-carving-text = 雕刻会改变你的骰子，整局有效。反复雕刻同一点数，能大幅提高<set>同点</set>和<house>葫芦</house>的概率。确认前可以先查看新的概率。
guide-tip-shop = 商店
guide-tip-shop-text = 只要付得起，想买多少都行。金币可以留到之后的商店，但不会带入下一局。
guide-tip-temper = 休息或淬炼
guide-tip-temper-text = 在这里只能做一件事。淬炼能让一件遗物在本局余下的旅程中变得更强。
guide-tip-event = 事件
guide-tip-event-text = 每个选项都会标明代价，碰运气的选项还会标明概率。
guide-tip-endless = 无尽模式
guide-tip-endless-text = 你的<build>构筑</build>会延续下去，每个<cycle>轮回</cycle>都更艰难。无论之后如何，你的胜利都已记下。
guide-tip-skills = 技能点
guide-tip-skills-text = 无论胜负，每局都会获得技能点。在技能树中使用它们，让开局更强。
