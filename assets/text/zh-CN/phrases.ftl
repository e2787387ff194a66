## What there is none of, after "There is no" (`refusal-not-now`)

text-path-to-choose-now = 可选的路线
text-consumable-to-take = 可拿取的消耗品
text-rest-site-here = 可用的休息处
text-endless-prompt-to-answer = 待回应的无尽模式提示
text-modifier-to-choose-now = 可选的变数
text-cycle-complete-screen-to-end-the-e38e = 可供结束本局的“轮回完成”画面
text-fight-on = 进行中的战斗
text-reward-shop-or-event-to-leave = 可离开的奖励、商店或事件
text-boon-on-offer = 可选的恩赐
text-event-to-answer = 待回应的事件
text-choice-of-relics-on-offer = 可选的遗物
text-shop-here = 可光顾的商店
text-shopkeeper-here = 可交易的店主
text-upgrade-on-offer = 可选的强化

## What has no such position (`refusal-no-such`)

text-node = 节点
text-consumable = 消耗品
text-choice = 选项
text-die-in-play-at = 在场骰子
text-enemy = 敌人
text-die = 骰子
text-face = 骰面
text-relic = 遗物
text-option = 选项
text-item = 物品

## What the rules lack, after "have no" (`refusal-not-in-rules`)

text-such-material = 这种材质
text-knack-for-this-archetype = 该职业的绝技
text-levels-for-these-hands = 这些骰型的等级
text-moving-of-relics = 移动遗物的机制
text-carving = 雕刻
text-selling-of-relics = 出售遗物的机制
text-restocking = 补货

## Why a move would do nothing (`refusal-futile`)

text-there-is-nothing-to-heal = 没有需要恢复的生命
text-none-of-your-relics-can-be-593f = 你没有可以淬炼的遗物
text-you-have-all-the-hand-levels-073f = 你的骰型等级已达当前上限
text-none-of-your-dice-can-take-dfc9 = 你没有适用的骰子
text-the-dice-would-stay-as-they-d710 = 骰子不会发生变化
text-there-is-no-room-for-another-5cea = 已容不下更多骰子
text-no-countdown-can-be-delayed = 没有可以延缓的倒计时
text-there-is-no-interference-to-end = 没有可以解除的干扰
text-there-is-no-block-to-break = 没有可以移除的格挡
text-the-status-would-not-take-hold = 该状态无法生效
text-it-is-already-so = 已经是这样了
text-nothing-would-change = 一切都不会改变
text-that-face-already-has-that-value = 该骰面已经是这个点数
text-the-die-is-already-made-of-ca4c = 该骰子已经是这种材质
text-it-is-already-there = 它已经在那个位置
text-it-is-no-gold = 没有金币可拿

## Why the odds are an estimate

text-elements-can-change-what-a-hand-31f6 = 元素可能改变骰型的伤害，未计入。
text-an-effect-counts-the-dice-that-a2f5 = 有效果取决于保留的骰子，未计入。
text-an-effect-counts-the-marked-dice-aabc = 有效果取决于被标记的骰子，未计入。
text-an-effect-fires-on-each-reroll-217b = 有效果在每次重掷时触发，未计入。
text-a-corrupted-die-is-counted-as-a140 = 被腐化的骰子按被锁定计算。
text-so-many-of-your-dice-differ-f0f3 = 你互不相同的骰子太多，因此概率是按固定种子抽样估算的。

## Interference

text-lock = 锁定
text-steal = 窃取
text-jam = 卡滞
text-hex = 邪咒
text-crack = 裂纹
text-douse = 熄灭
text-chaos = 混乱
text-chain-lock = 连锁
text-corrupt = 腐化
text-seal = 封印
text-silence = 沉默

## Names and warnings

text-echo-save-may-be-corrupted-fighting-5345 = 回响存档可能已损坏。将与默认挑战者战斗。
text-your-echo-needs-a-pack-that-55c6 = 你的回响需要一个未开启的扩展包。将与默认挑战者战斗。
text-nameless = 无名者
text-wait = 等待
text-roll-and-score = 掷骰出击
text-it-is-not-a-zip-or-c131 = 这不是zip文件，或文件不完整。扩展包是含有pack.json的zip文件。
text-it-has-no-pack-json-which-47a5 = 缺少pack.json，每个扩展包都需要它。
