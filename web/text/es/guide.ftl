guide-label =
    { $kind ->
        [lesson] Lección: { $title }
       *[tip] Consejo: { $title }
    }
guide-skip = Saltar
guide-dismiss = Entendido

guide-hold = Retén dados
guide-hold-text =
    { $matches ->
        [yes] Las caras iguales o consecutivas forman <hand>manos</hand>. La mejor por ahora es { $hand }. Elige los dados que quieras conservar, hasta { $limit }.
       *[no] Las caras iguales o consecutivas forman <hand>manos</hand>. Aún no coincide nada. Elige los dados que quieras conservar, hasta { $limit }.
    }
guide-odds = Mira las probabilidades
guide-odds-text = Cada porcentaje es tu probabilidad de lograr esa <hand>mano</hand> este turno si <reroll>relanzas</reroll> los dados que no retienes. Si retienes otros, cambian.
guide-reroll = Relanza
guide-reroll-text =
    { $count ->
        [one] Retén los que quieras conservar y vuelve a tirar el resto. Tienes { $count } <reroll>relanzamiento</reroll> este turno.
       *[other] Retén los que quieras conservar y vuelve a tirar el resto. Tienes { $count } <reroll>relanzamientos</reroll> este turno.
    }
guide-hand = Elige una mano
guide-hand-text = En cada turno juegas una <hand>mano</hand>. { $hand } tiene { $sum } e inflige { $damage }: el daño se redondea hacia abajo.
guide-hand-product = <chips>{ $chips } fichas</chips> × <mult>{ $mult } de multi</mult>
guide-hand-task = Elige una de la lista.
guide-spare = Los sobrantes bloquean
guide-spare-text = Los dados que quedan fuera de la <hand>mano</hand> se convierten en <block>bloqueo</block>, que detiene daño este turno.
guide-spare-example = { $hand } da { $block }.
guide-spare-examples = { $hand } da { $block }, y { $weaker }, más débil, da { $more }.
guide-intent = Observa al enemigo
guide-intent-text = Los enemigos muestran lo que harán después de tu <hand>mano</hand>. { $enemy }: { $deeds }
guide-intent-waiting = Su <countdown>cuenta atrás</countdown> indica que ataca en { $turns } turnos, contando este.
guide-intent-countdown = Entre ataques, una <countdown>cuenta atrás</countdown> muestra los turnos que faltan.
guide-strike = Ataca
guide-strike-text = Juega la <hand>mano</hand> elegida. Luego actúan los enemigos y vuelves a tirar. Derrótalos a todos para ganar.
guide-parry = Parada
guide-parry-text = Vas a perder { $hp } PV. Como <parry>Parada</parry>, { $hand } solo inflige { $damage }, pero <block>bloquea</block> { $block }. Tienes { $parries } para este acto: prepara una y ataca.

guide-tip-curse = La Maldición
guide-tip-curse-text = Tira y juega manos como tú, con el <build>equipo</build> del último vencedor, y ataca casi todos los turnos. Si ganas, tu <build>equipo</build> ocupará su lugar.
guide-tip-crown = La corona
guide-tip-crown-text = Solo deja pasar cierto daño por turno. Parte de lo que detiene vuelve a ti como <block>bloqueo</block>, así que una <hand>mano</hand> mayor es tu escudo.
guide-tip-enrage = Furia
guide-tip-enrage-text = El combate se ha alargado demasiado: ahora los enemigos golpean más fuerte cada turno.
guide-tip-elite = Un enemigo de élite
guide-tip-elite-text = Un combate más duro, con una reliquia como premio. Buen momento para una <parry>Parada</parry>.
guide-tip-boss = Un jefe
guide-tip-boss-text = No te guardes nada: los consumibles son para esto, y cada acto nuevo repone tus Paradas.
guide-tip-knack = Tu don: { $name }
guide-tip-target = Elige un objetivo
guide-tip-target-text = Una <hand>mano</hand> golpea a un solo enemigo. Elige a cuál: el que muere no ataca.
guide-tip-combo = Un combo
guide-tip-combo-text = Tus elementos forman { $combo }. Se activa con cualquier <hand>mano</hand> que juegues.
guide-tip-element = Elementos
guide-tip-element-text = Este dado tiene un elemento y lo conserva mientras lo retengas. Dos o más forman un <combo>combo</combo>.
guide-tip-material = Un dado a tu medida
guide-tip-material-text = Su <material>material</material> solo afecta a este dado, así que importa cuál de dos dados iguales retienes. Señálalo para ver su regla y sus caras.
guide-tip-consumable = Consumibles
guide-tip-consumable-text = Cada uno sirve una vez, y usarlo no gasta tu turno.
guide-tip-references = Consulta tus dudas
guide-tip-references-text = La tabla de <hand>manos</hand>, el registro de combate, el glosario y los ajustes están en el menú.

guide-tip-map = Elige un camino
guide-tip-map-text = Elige una sala iluminada. Solo puedes avanzar siguiendo las líneas, y todos los caminos acaban en el jefe.
guide-tip-elite-ahead = Élite a la vista
guide-tip-elite-ahead-text = Los enemigos de élite pegan fuerte y siempre dejan una reliquia. Evítalos si tienes pocos PV.
guide-tip-relics = Tus reliquias
guide-tip-relics-text = Duran toda la partida y se activan de izquierda a derecha. Señala una para leerla o abre «Tu <build>equipo</build>».
guide-tip-reward = Elige una reliquia
guide-tip-reward-text = Las reliquias que favorecen las mismas <hand>manos</hand> forman un <build>estilo</build>. Si eliges una que ya tienes, la <temper>templas</temper>.
guide-tip-upgrade = Elige una mejora
guide-tip-upgrade-text = Un <hand_level>nivel de mano</hand_level> refuerza toda una familia de <hand>manos</hand>. Son limitados, así que ponlos donde apunten tus reliquias.
guide-tip-carving = Tallado
guide-tip-carving-text = Cambia tus dados para toda la partida. Tallar el mismo valor una y otra vez hace mucho más probables los <set>grupos</set> y los <house>fulls</house>. Verás las nuevas probabilidades antes de confirmar.
guide-tip-shop = Una tienda
guide-tip-shop-text = Compra todo lo que puedas pagar. El oro se conserva para otras tiendas, pero no para otras partidas.
guide-tip-temper = Descansa o templa
guide-tip-temper-text = Aquí solo puedes hacer una cosa. Templar refuerza una reliquia durante el resto de la partida.
guide-tip-event = Un evento
guide-tip-event-text = Cada opción muestra su precio, y cada apuesta, sus probabilidades.
guide-tip-endless = Modo Infinito
guide-tip-endless-text = Conservas tu <build>equipo</build>, y cada <cycle>Ciclo</cycle> es más difícil. Tu victoria está a salvo pase lo que pase.
guide-tip-skills = Puntos de Habilidad
guide-tip-skills-text = Ganes o pierdas, cada partida da puntos. Gástalos en el árbol de habilidades para empezar con más fuerza.
