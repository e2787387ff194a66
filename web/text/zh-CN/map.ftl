map-act =
    { $act ->
        [1] 第一幕
        [2] 第二幕
        [3] 第三幕
       *[other] 第{ $act }幕
    }
map-of-act = { $act }地图
map-legend = 图例
map-room-name =
    { $room ->
       *[fight] 战斗
        [elite] 精英
        [event] 事件
        [shop] 商店
        [rest] 休息处
        [treasure] 宝藏
        [boss] 首领
        [curse] 诅咒
    }
map-room-text =
    { $room ->
       *[fight] 敌人、金币，偶尔还有遗物。
        [elite] 战斗更艰难，奖励也更丰厚。
        [event] 陌生人、神龛，或是一场赌局。
        [shop] 花金币购买遗物和消耗品。
        [rest] 恢复生命、<temper>淬炼</temper>遗物或恢复一次<parry>招架</parry>。
        [treasure] 无需战斗的奖励。
        [boss] 条条道路都通向这里。
        [curse] 上一位胜者占据着王座。
    }
map-leads-to = 通往：{ $rooms }。
map-enter-a-room = 进入房间
map-enter = 进入：{ $name }
map-standing =
    { $standing ->
       *[visited] { $name }，已到访
        [here] { $name }，当前位置
        [open] { $name }，可进入
        [ahead] { $name }，在前方
        [missed] { $name }，已错过
    }
