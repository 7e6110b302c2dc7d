# The texts and labels are model-written, and their people, places and events are invented.
- language: es
  kind: outcome
  articles:
  - {hours: 0, title: "Siete mineros atrapados en La Cardosa", text: ["Siete mineros permanecen atrapados a 300 metros de profundidad en la mina La Cardosa.", "Una galería se vino abajo el martes.", "Se desconoce si siguen con vida."]}
  - {hours: 63, title: "Abrazos en la boca del pozo", text: ["Uno a uno, con gafas oscuras y por su propio pie, los trabajadores de La Cardosa volvieron a ver el sol este viernes.", "El derrumbe del túnel ocurrió el martes."]}
  overtakes: ["b0 a0", "b0 a2", "b0 at"]
  repeats: ["b1 a1"]
- language: es
  kind: other figure
  articles:
  - {hours: 0, title: "Once muertos en una pirotecnia de Tlalmeca", text: ["La explosión de un taller de pirotecnia dejó once muertos en Tlalmeca.", "El local carecía de permiso."]}
  - {hours: 29, title: "Identifican a seis víctimas", text: ["Los forenses han identificado ya a seis de los fallecidos en Tlalmeca.", "El taller funcionaba sin licencia."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: es
  kind: toll raised
  articles:
  - {hours: 0, title: "Tres muertos por la riada en Valdecierzo", text: ["Tres personas han muerto al desbordarse el río en Valdecierzo.", "Cayeron 200 litros por metro cuadrado en cuatro horas."]}
  - {hours: 26, title: "El barro devuelve más cuerpos", text: ["Con el matrimonio hallado esta mañana en un garaje, son ya diez los vecinos a los que se llevó el agua.", "El ayuntamiento ha decretado tres días de luto."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: es
  kind: other negation
  articles:
  - {hours: 0, title: "Detenido el alcalde de Puerto Lindero", text: ["El alcalde de Puerto Lindero, Efraín Sotelo, fue detenido por presunto cobro de sobornos."]}
  - {hours: 10, title: "La gobernadora niega vínculos con Sotelo", text: ["La gobernadora Marta Ibarrola desmintió que el alcalde arrestado haya financiado su campaña.", "A Sotelo se le detuvo bajo sospecha de aceptar mordidas."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: es
  kind: denial
  articles:
  - {hours: 0, title: "Abatido el capo «el Zurdo»", text: ["El ejército mató a Ramiro Quiles, alias el Zurdo, en un operativo en la sierra de Omal.", "En la acción participaron 200 soldados."]}
  - {hours: 54, title: "El Zurdo reaparece en un vídeo", text: ["Con el periódico de ayer en la mano, Ramiro Quiles se burla del Gobierno en una grabación que los peritos dan por auténtica."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: es
  kind: retold
  articles:
  - {hours: 0, title: "El paro baja al 9,8%", text: ["La tasa de desempleo de Costa Albar bajó al 9,8% en el segundo trimestre.", "El turismo creó la mayoría de los puestos."]}
  - {hours: 7, title: "Menos de uno de cada diez, sin trabajo", text: ["Entre abril y junio, algo menos de una décima parte de la población activa albareña buscaba empleo.", "El sector turístico fue el que más contrató."]}
  overtakes: []
  repeats: ["b0 a0", "b1 a1"]
- language: es
  kind: ended
  articles:
  - {hours: 0, title: "La ceniza cierra el aeropuerto de Anaje", text: ["El aeropuerto de Anaje está cerrado por la ceniza del volcán Tigual."]}
  - {hours: 17, title: "Cuatro mil turistas buscan cama", text: ["Unos 4.000 viajeros han pasado la noche en polideportivos de Anaje.", "La terminal sigue clausurada por la nube volcánica."]}
  - {hours: 59, title: "Anaje vuelve a volar", text: ["Un cambio de viento ha permitido que los aviones despeguen y aterricen con normalidad desde las ocho."]}
  overtakes: ["c0 a0", "c0 at", "c0 b1", "ct a0", "ct at", "ct b1"]
  repeats: ["b1 a0"]
- language: es
  kind: reversal
  articles:
  - {hours: 0, title: "El Atlético Sarabia, a semifinales", text: ["El Atlético Sarabia jugará las semifinales de Copa tras vencer 2-0 al Deportivo Olmos.", "Asistieron 21.000 espectadores."]}
  - {hours: 47, title: "El Olmos pasa en los despachos", text: ["La alineación de un futbolista sancionado le cuesta el torneo al Sarabia, cuya plaza ocupará su rival del miércoles.", "El club estudia recurrir."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: es
  kind: reaction
  articles:
  - {hours: 0, title: "El metro subirá a 900 pesos", text: ["El pasaje del metro de Santa Brígida costará 900 pesos desde el lunes.", "Es la primera alza en tres años."]}
  - {hours: 32, title: "Estudiantes exigen un pasaje de 500 pesos", text: ["Miles de estudiantes marcharon para pedir que se anule el aumento y que el viaje se rebaje a 500 pesos."]}
  overtakes: []
  repeats: []
- language: es
  kind: figure revised
  articles:
  - {hours: 0, title: "Arden 800 hectáreas en la sierra de Alcor", text: ["El incendio de la sierra de Alcor ha quemado 800 hectáreas.", "Comenzó junto a un merendero."]}
  - {hours: 23, title: "El fuego de Alcor arrasa ya 5.000 hectáreas", text: ["El incendio de la sierra de Alcor ha calcinado ya 5.000 hectáreas.", "Las llamas se originaron al lado de un área de pícnic.", "Trabajan 14 medios aéreos."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: es
  kind: follow-up
  articles:
  - {hours: 0, title: "Muere el cineasta Aurelio Benavent", text: ["El director Aurelio Benavent murió el domingo a los 91 años.", "Rodó 34 películas."]}
  - {hours: 24, title: "Colas para despedir a Benavent", text: ["Más de 5.000 personas pasaron por la capilla ardiente del cineasta."]}
  - {hours: 90, title: "Benavent deja un guion inédito", text: ["La familia de Aurelio Benavent ha encontrado un guion que nunca llegó a filmarse.", "El realizador falleció el domingo con 91 años."]}
  overtakes: []
  repeats: ["c1 a0"]
- language: es
  kind: toll lowered
  articles:
  - {hours: 0, title: "Motín en el penal de Las Ánimas", text: ["Un motín estalló el sábado en el penal de Las Ánimas.", "La fiscalía informó de 30 reclusos muertos."]}
  - {hours: 21, title: "Fueron 18 los fallecidos en Las Ánimas", text: ["La fiscalía rebajó a 18 el número de presos muertos en el motín de Las Ánimas.", "Los familiares esperan ante la morgue."]}
  overtakes: ["b0 a1", "bt a1"]
  repeats: []
- language: es
  kind: detail
  articles:
  - {hours: 0, title: "El Congreso votará el jueves la reforma de pensiones", text: ["La reforma de las pensiones se someterá a votación el jueves.", "Al Gobierno le faltan tres apoyos."]}
  - {hours: 20, title: "La votación será nominal", text: ["La Mesa aprobó que los diputados anuncien uno a uno y en voz alta su voto sobre las pensiones.", "El Ejecutivo sigue a tres escaños de la mayoría."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: es
  kind: outcome
  articles:
  - {hours: 0, title: "El huracán Delfa amenaza Punta Caribia", text: ["El huracán Delfa avanza hacia Punta Caribia, donde se prevé que toque tierra esta noche.", "Es el cuarto de la temporada."]}
  - {hours: 16, title: "Punta Caribia se libra", text: ["Un giro de última hora llevó a Delfa mar adentro y la ciudad amaneció con apenas unos charcos."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: es
  kind: other figure
  articles:
  - {hours: 0, title: "Incautan dos toneladas de cocaína", text: ["La policía decomisó dos toneladas de cocaína en el puerto de Marabel.", "La droga iba oculta entre piñas."]}
  - {hours: 40, title: "Año récord en Marabel", text: ["Con el alijo de esta semana, ascienden a 19 las toneladas intervenidas en Marabel desde enero."]}
  overtakes: []
  repeats: []
- language: es
  kind: reversal
  articles:
  - {hours: 0, title: "La mayonesa, origen de la intoxicación", text: ["Sanidad atribuye a la mayonesa de una caseta la intoxicación masiva de la feria de Robledal.", "Los afectados sufrieron vómitos y fiebre."]}
  - {hours: 88, title: "El problema estaba en el hielo", text: ["Los análisis exculpan a la cocina y sitúan la bacteria en los cubitos que un proveedor repartió por todo Robledal.", "Los síntomas fueron fiebre y vómitos."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: es
  kind: other negation
  articles:
  - {hours: 0, title: "Lucía Ferrán se pierde el Mundial", text: ["La nadadora Lucía Ferrán no competirá en el Mundial por una lesión de hombro."]}
  - {hours: 36, title: "Ferrán: «No me retiro»", text: ["Lucía Ferrán calificó de falsos los rumores sobre su retirada definitiva.", "Será operada la próxima semana."]}
  overtakes: []
  repeats: []
- language: es
  kind: ended
  articles:
  - {hours: 0, title: "Los maestros de Yaruma, en huelga indefinida", text: ["Las escuelas de Yaruma siguen cerradas por la huelga de maestros.", "Los docentes reclaman cuatro meses de sueldos atrasados."]}
  - {hours: 72, title: "Vuelve a sonar el timbre en Yaruma", text: ["Unos 80.000 alumnos regresaron hoy a las aulas después de que la provincia pagara todo lo que debía a la plantilla."]}
  overtakes: ["b0 a0", "b0 a1", "b0 at", "bt a0", "bt at"]
  repeats: []
