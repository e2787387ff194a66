## What there is none of, after "There is no" (`refusal-not-now`)

text-path-to-choose-now = ningún camino que elegir ahora
text-consumable-to-take = ningún consumible que tomar
text-rest-site-here = ninguna hoguera aquí
text-endless-prompt-to-answer = ninguna invitación al Modo Infinito que responder
text-modifier-to-choose-now = ningún modificador que elegir ahora
text-cycle-complete-screen-to-end-the-e38e = ninguna pantalla de Ciclo completado desde la que terminar la partida
text-fight-on = ningún combate en curso
text-reward-shop-or-event-to-leave = recompensa, tienda ni evento de donde salir
text-boon-on-offer = ninguna bendición disponible
text-event-to-answer = ningún evento al que responder
text-choice-of-relics-on-offer = reliquias que elegir
text-shop-here = ninguna tienda aquí
text-shopkeeper-here = ningún vendedor aquí
text-upgrade-on-offer = ninguna mejora disponible

## What has no such position (`refusal-no-such`)

text-node = ningún nodo
text-consumable = ningún consumible
text-choice = ninguna opción
text-die-in-play-at = ningún dado en juego
text-enemy = ningún enemigo
text-die = ningún dado
text-face = ninguna cara
text-relic = ninguna reliquia
text-option = ninguna opción
text-item = ningún artículo

## What the rules lack, after "have no" (`refusal-not-in-rules`)

text-such-material = ese material
text-knack-for-this-archetype = un don para este arquetipo
text-levels-for-these-hands = niveles para estas manos
text-moving-of-relics = mover reliquias
text-carving = tallar caras
text-selling-of-relics = vender reliquias
text-restocking = reponer la tienda

## Why a move would do nothing (`refusal-futile`)

text-there-is-nothing-to-heal = no hay nada que curar
text-none-of-your-relics-can-be-593f = no puedes templar ninguna de tus reliquias
text-you-have-all-the-hand-levels-073f = ya tienes todos los niveles de mano posibles por ahora
text-none-of-your-dice-can-take-dfc9 = ninguno de tus dados lo admite
text-the-dice-would-stay-as-they-d710 = los dados se quedarían igual
text-there-is-no-room-for-another-5cea = no hay sitio para otro dado
text-no-countdown-can-be-delayed = no se puede retrasar ninguna cuenta atrás
text-there-is-no-interference-to-end = no hay interferencias que eliminar
text-there-is-no-block-to-break = no hay bloqueo que quitar
text-the-status-would-not-take-hold = el estado no surtiría efecto
text-it-is-already-so = ya es así
text-nothing-would-change = todo seguiría igual
text-that-face-already-has-that-value = esa cara ya tiene ese valor
text-the-die-is-already-made-of-ca4c = el dado ya es de ese material
text-it-is-already-there = ya está ahí
text-it-is-no-gold = no da oro

## Why the odds are an estimate

text-elements-can-change-what-a-hand-31f6 = Los elementos pueden cambiar el daño de una mano, y no se cuentan.
text-an-effect-counts-the-dice-that-a2f5 = No se incluye un efecto que cuenta los dados retenidos.
text-an-effect-counts-the-marked-dice-aabc = No se incluye un efecto que cuenta los dados marcados.
text-an-effect-fires-on-each-reroll-217b = No se incluye un efecto que se activa con cada relanzamiento.
text-a-corrupted-die-is-counted-as-a140 = Un dado corrompido se cuenta como si estuviera trabado.
text-so-many-of-your-dice-differ-f0f3 = Tienes tantos dados distintos que las probabilidades salen de muestras con semilla fija.

## Interference

text-lock = Traba
text-steal = Robo
text-jam = Atasco
text-hex = Maleficio
text-crack = Grieta
text-douse = Apagón
text-chaos = Caos
text-chain-lock = Cadena
text-corrupt = Corrupción
text-seal = Sello
text-silence = Silencio

## Names and warnings

text-echo-save-may-be-corrupted-fighting-5345 = El eco guardado puede estar dañado. Lucharás contra un rival predeterminado.
text-your-echo-needs-a-pack-that-55c6 = Tu eco necesita un paquete que no está activado. Lucharás contra un rival predeterminado.
text-nameless = Sin nombre
text-wait = Esperar
text-roll-and-score = Tirar y jugar
text-it-is-not-a-zip-or-c131 = No es un zip, o está incompleto. Un paquete es un zip con un pack.json.
text-it-has-no-pack-json-which-47a5 = No tiene pack.json, que todo paquete necesita.
