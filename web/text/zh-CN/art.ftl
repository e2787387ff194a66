art-figure =
    { $posture ->
       *[standing] { $name }，站立
        [seated] { $name }，端坐
        [kneeling] { $name }，跪地
    }
art-dice = { $label }{ $faces }
art-dice-example = 例如{ $faces }
