language-name = 简体中文
language-credit = 由语言模型翻译。
language-setting = 语言
language-of-browser = 跟随浏览器
language-unavailable = 无法下载{ $name }。请检查网络后重新选择。
sentence-separator = { "" }
series-separator = ，

date-unknown = 日期不详
time-seconds = { $minutes }分{ $seconds }秒
time-minutes = { $minutes }分钟
time-hours = { $hours }小时{ $minutes }分
place-floor = 第{ $floor }层
place-in-cycle = 第{ $cycle }轮回，第{ $floor }层

labelled = { $label }：{ $value }
rarity-name =
    { $rarity ->
       *[common] 普通
        [uncommon] 罕见
        [rare] 稀有
    }
element-name =
    { $element ->
       *[fire] 火
        [ice] 冰
        [lightning] 雷
        [wind] 风
    }
button-back = 返回
button-cancel = 取消
button-close = 关闭
button-done = 完成
