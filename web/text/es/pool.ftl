pool-title = Tus dados
pool-title-material = Convertir un dado en { $material }
pool-title-carve =
    { $count ->
        [one] Tallar { $count } cara
       *[other] Tallar { $count } caras
    }
pool-material-lost = El dado deja de ser de { $material }.
pool-pick-face = Elige una cara. Pasará a ser
pool-new-value = El nuevo valor
pool-key-next-value = Siguiente valor
pool-key-pick = Elegir un dado o su siguiente cara
pool-carved-count = Caras talladas: { $carved } de { $cap }.
pool-carve-again = Esas aún se pueden volver a tallar.
pool-set-aside = Dados apartados
pool-set-aside-die = Un dado apartado
pool-set-aside-note = Quedan apartados hasta que vuelva a haber sitio en tu reserva.
pool-commit =
    { $kind ->
        [material] Cambiar
       *[carving] Tallar
    }
pool-commit-for-gold =
    { $kind ->
        [material] Cambiar: { $price } de oro
       *[carving] Tallar: { $price } de oro
    }

pool-die = Dado { $number }
pool-die-face = { $die }, cara { $number }: { $value }
pool-die-of-material = { $die }: { $faces }, { $material }
pool-die-of-no-material = { $die }: { $faces }, sin material
pool-material-name = { $material }.
pool-no-material = Sin material
pool-charges =
    { $count ->
        [one] { $count } carga.
       *[other] { $count } cargas.
    }

pool-prospects = Perspectivas
pool-mean-hand = Mano media
pool-becomes = pasa a
pool-prospects-note =
    { $estimated ->
        [yes] Estimación para un turno; cada probabilidad supone que buscas esa mano.
       *[no] Para un turno; cada probabilidad supone que buscas esa mano.
    }
pool-prospects-left-out = No se cuentan el bloqueo, los combos ni los elementos al azar.
