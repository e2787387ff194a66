# For screen readers. $name is an archetype.
art-figure =
    { $posture ->
       *[standing] { $name }, standing
        [seated] { $name }, seated
        [kneeling] { $name }, kneeling
    }
# For screen readers. $label ends in a colon, and $faces is a list of numbers.
art-dice = { $label } { $faces }
art-dice-example = Such as { $faces }
