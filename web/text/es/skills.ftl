skills-learned = Aprendida
skills-cost = Cuesta { $cost }
skills-tree = Habilidades
skills-zoom-in = Acercar
skills-zoom-out = Alejar
skills-show-all = Mostrar todo el árbol
skills-all = Todo
skills-as-curse = Como La Maldición
skills-refund = Al olvidarla recuperas sus puntos y los de todas las que le siguen.
skills-forget = Olvidar
skills-learn = Aprender por { $cost }
skills-points = Puntos de Habilidad
skills-to-spend = { $count } por gastar
skills-spent = Gastados, del máximo
skills-respec = Reasignar
skills-help = Has ganado { $earned } con pisos, jefes y logros; puedes gastar { $cap } como máximo. Las flechas recorren el árbol, e Intro aprende u olvida.
skills-respec-title = ¿Olvidar todas las habilidades?
skills-respec-text =
    { $count ->
        [one] Es gratis: recuperas { $count } Punto de Habilidad.
       *[other] Es gratis: recuperas { $count } Puntos de Habilidad.
    }
skills-forget-all = Olvidar todas
