## Why a move is refused. $thing and $reason are in phrases.ftl. $field and $hand are ids.

refusal-run-over = 本局已结束。
refusal-not-now = 当前没有{ $thing }。
refusal-no-such = 没有编号为{ $position }的{ $thing }。
refusal-unreachable = 从这里没有通往{ $node }号节点的路。
refusal-no-rerolls = 没有重掷次数了。
refusal-locked = { $die }号骰子已被锁定：无需保留也会留下。
refusal-hold-limit = 最多只能保留{ $limit }颗。
refusal-nothing-to-roll = 那样就没有骰子可掷了。
refusal-hand-missing = 骰子无法组成`{ $hand }`。
refusal-hand-forbidden = 本回合不能打出`{ $hand }`。
refusal-dead = { $enemy }号敌人已死亡。
refusal-guarded = 有其他敌人挡在前面。
refusal-no-parries = 没有招架次数了。
refusal-passive = 该遗物会自动生效。
refusal-silenced = 该遗物已被沉默。
refusal-used-up = 它的使用次数暂时用完了。
refusal-unmet = 未满足它的条件。
refusal-cannot-pay = 你付不起它的代价。
refusal-missing = 此操作需要`{ $field }`。
refusal-unwanted = 此操作不接受`{ $field }`。
refusal-wrong-die = 它对{ $die }号骰子无效。
refusal-relics-full = 遗物栏位已满：请用`{ $field }`指定要放弃的一件。
refusal-consumables-full = 消耗品栏位已满。
refusal-cannot-temper = 该遗物无法淬炼。
refusal-relics-waiting = 请先选择一件遗物，或者跳过。
refusal-sold = 该商品已售出。
refusal-too-dear = 需要{ $price }金币。
refusal-unhurt = 你毫发无伤。
refusal-parries-full = 你的招架次数已满。
refusal-choice-waiting = 请先选择一个选项。
refusal-futile = 这样做没有效果：{ $reason }。
refusal-mastered = 该遗物已达精通。
refusal-levels-full = 你的骰型等级已达当前上限（共{ $cap }级）。
refusal-too-many-alike = 每颗骰子最多只能有三个相同的骰面。
refusal-carving-full = 雕刻的骰面已达当前上限，但这些骰面仍可重新雕刻。
refusal-in-fight = 战斗中无法移动遗物。
refusal-not-in-rules = 本局的规则中没有{ $thing }。

## Why a run cannot begin

refusal-archetype-unknown = 没有`{ $id }`这个职业；可选的有：{ $known }。
refusal-difficulty-unknown = 没有难度{ $level }；当前规则的难度为0至{ $top }。
refusal-difficulty-closed = 难度{ $level }尚未解锁：请先以{ $archetype }在难度{ $open }下获胜。
refusal-challenge-unknown = 没有`{ $id }`这项挑战；可在图鉴中查看所有挑战。
refusal-challenge-difficulty = 挑战不接受`difficulty`。
refusal-seed-long = 种子最多{ $most }个字符。
refusal-dice-never-change = 当前规则下骰子无法改动。
refusal-sandbox-full = 沙盒中最多只能有{ $most }{ $things ->
       *[relics] 件遗物
        [dice] 颗骰子
        [enemies] 个敌人
        [slots] 种不同的遗物（含职业专属遗物）
    }。
refusal-sandbox-unknown = 没有`{ $id }`{ $kind ->
       *[relic] 这件遗物
        [enemy] 这个敌人
        [material] 这种材质
    }。

## Skills

refusal-skill-unknown = 没有`{ $id }`这个技能。
refusal-skill-repeated = 已经学会“{ $skill }”。
refusal-skill-unreached = 需要先学会一个通往“{ $skill }”的技能。
refusal-skill-unlearned = 尚未学会`{ $skill }`。
refusal-skills-exclude = “{ $one }”与“{ $other }”互斥。
refusal-skills-costly = 这需要{ $cost }技能点，但只有{ $available }点可用。

## Other requests

refusal-no-run = 没有进行中的一局。
refusal-stale = 游戏状态已更新：当前修订号为{ $current }，而非{ $stale }。
refusal-save-failed = 保存失败，一切保持不变：{ $cause }。
refusal-no-such-enemy = 没有这个可对战的敌人。
refusal-no-die-fits = 它对这些骰子都无效。
refusal-run-on = 有一局正在进行：请先完成或放弃。
refusal-run-unknown = 已结束的旅程中没有第{ $id }局。
refusal-ruleset-unknown = 当前游戏没有规则集 { $fingerprint }。
refusal-nothing-to-move = 没有按旧规则进行中的一局。
refusal-duel-build = 只有你曾获胜的构筑才能用于对决。
refusal-duel-before-win = 请先赢得一局：对决需要使用获胜的构筑。
refusal-echo-unknown = 殿堂中没有编号为{ $id }的回响。
refusal-echo-archetype = 当前规则中没有该回响的职业。
refusal-cosmetic-unknown = 该类别中没有`{ $id }`。
refusal-cosmetic-locked = “{ $name }”尚未解锁。
refusal-name-length = 名字须为1至{ $most }个字符。
refusal-pack-given = 该扩展包是启动游戏时通过`--pack`加载的。
refusal-packs-full = 一份档案最多保存{ $most }个扩展包，请先移除一个。
refusal-pack-position = 扩展包的位置须为0至{ $last }。
refusal-pack-unknown = 档案中没有使用该标识的扩展包。
refusal-no-name = 请先取个名字：它会显示在排行榜上。
refusal-outbox-full = 已有{ $most }局在等待发送。
refusal-no-board = 请先设置排行榜地址。
refusal-not-waiting = 第{ $run }局不在待发送之列。
refusal-address-long = 排行榜地址最多{ $most }个字符。
refusal-profile-closed = 该档案已关闭，请重新选择其文件。
refusal-profile-unknown = 被替换的档案中没有{ $number }号。
refusal-profile-invalid = 无法导入该档案。{ $fault }
refusal-replay-invalid = 无法读取该回放。{ $fault }
refusal-replay-closed = 该回放未打开，或无法逐步播放。
refusal-address-wrong = 排行榜地址{ $fault ->
       *[form] 须为网址
        [scheme] 须以 http:// 或 https:// 开头
        [extras] 不能包含密码、`?`或`#`
        [host] 须包含主机名，且端口不能大于65535
    }，例如 https://board.example.org。

## Why a run is not ranked

unranked-chosen-seed = 自选种子的一局不计排名。
unranked-other-player = 这一局的种子是为另一位玩家生成的。
unranked-challenge = 挑战不计排名。
unranked-mixed-rules = 中途改用其他规则的一局不计排名。
unranked-not-own = 只有你自己的旅程才计排名，对决不计。
unranked-day-closed = { $day } 的每日挑战已截止。
unranked-too-long = 超过{ $most }条指令的一局不计排名。

## Why a replay cannot be watched

watch-mixed-rules = 这一局中途改用了与开局时不同的规则。
watch-other-data = 这一局使用了其他规则数据，其指纹为 { $theirs }，而非 { $ours }。
watch-other-version = 这一局使用的规则版本为{ $theirs }，而非{ $ours }。
watch-packs-changed = { $reason }它的扩展包与你的同名，可见扩展包或游戏已有变动。
watch-packs-needed = { $reason }它需要按顺序启用这些扩展包：{ $packs }。

## Why a file cannot be read. Names in backticks are not translated.

file-wrong-kind = 这是{ $found }，不是{ $wanted }。{ $advice }
file-echo = 回响
file-echo-use = 请在回响殿堂中导入。
file-profile = 导出的档案
file-profile-use = 请在设置中导入。
file-replay = 回放
file-replay-use = 请在“历史”中观看。
file-rules = 规则文件
file-rules-use = 请将其所在文件夹传给`--rules`。
file-submission = 已签名的提交记录
file-submission-use = 请将它发送到公共排行榜。
file-not-text = 第{ $line }行既不是 UTF-8，也不是带字节顺序标记的 UTF-16。请将文件保存为 UTF-8。
file-newer = `version`为{ $version }，比当前游戏的{ $ours }更新。
file-too-many-parts = 内容过多：到第{ $line }行已有超过{ $most }个值，而此处本应只有少量。
file-empty = 内容为空，因此不是 JSON 对象。
file-not-object = 这不是 JSON 对象：第{ $line }行不以`{ "{" }`开头。
file-not-profile = 这不是导出的档案：档案的`format`应为`{ $format }`。
file-profile-large = 文件超过了档案的大小上限（{ $limit } MiB）。
file-replay-large = 文件超过了回放的大小上限（8 MiB）。
file-replay-long = 其中有{ $count }条指令，而上限为{ $most }条。
file-not-json = 这不是 JSON：{ $cause }。
file-incomplete = 内容不完整或有误：{ $cause }。
file-field-wrong = `{ $field }`有误：{ $cause }。

## What is wrong with an echo

echo-refused = 无法使用该回响。{ $faults }
echo-neither = 这既不是回响的 JSON，也不是分享码。分享码的开头是`{ $prefix }`
echo-code-cut-off = 分享码不完整。请完整复制，或请对方以文件形式发送回响。
echo-code-garbled = 分享码不完整或有误，请重新复制。
echo-several-codes = 这里有多个分享码，已读取第一个。
echo-field-respelt = 已将`{ $written }`视为`{ $field }`。
echo-field-ignored = `{ $field }`不是回响的字段，已忽略。
echo-field-missing = 缺少`{ $field }`。
echo-field-not-whole = `{ $field }`须为{ $least }至{ $most }的整数，不能是{ $value }。
echo-field-not-list = `{ $field }`须为列表，不能是{ $value }。
echo-unknown-id = `{ $field }`中有未知的{ $kind ->
       *[relic] 遗物
        [keystone] 基石
    }{ $value }。
echo-unknown-archetype = `archetype_id`是未知的职业{ $value }。
echo-made-with = 它是使用这些扩展包创建的：{ $packs }。
echo-conflicting-keystones = 回响中有互斥的基石：[{ $keystones }]。将使用数组中的第一个。
echo-large = 文件超过1 MiB，不可能是回响。
echo-more-faults = 另有{ $rest }处错误。
echo-version-not-number = `version`须为数字，不能是{ $value }。
