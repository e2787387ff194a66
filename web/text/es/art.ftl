art-figure =
    { $posture ->
       *[standing] { $name }, de pie
        [seated] { $name }, en su asiento
        [kneeling] { $name }, de rodillas
    }
art-dice = { $label } { $faces }
art-dice-example = Por ejemplo, { $faces }
