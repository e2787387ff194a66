stage-guardian = Custodia { $act }
stage-rises-again = Se alza de nuevo

stage-blocked = Bloqueado
stage-no-damage = Sin daño
stage-parry = Parada
stage-delayed = Retrasado
stage-hastened = Apresurado
stage-stopped = Detiene { $damage }
stage-summoned = Invocado
stage-resisted = Resistes { $name }
stage-cleansed = Purificación
stage-broken = Roto
stage-level = Nivel { $level }
stage-carved = Cara tallada: { $value }
stage-new-material = Nuevo material

stage-step-chips =
    { $amount ->
        [one] { $amount } ficha
       *[other] { $amount } fichas
    }
stage-step-mult = { $amount } multi
stage-step-block = { $amount } bloqueo
stage-step-cap = máx. { $amount }
stage-step-crown =
    { $amount ->
        [one] pasa { $amount }
       *[other] pasan { $amount }
    }
stage-step-pierce = perfora
stage-step-cost = −{ $amount } PV
