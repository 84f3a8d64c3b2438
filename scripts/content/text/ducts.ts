export const DUCTS_TEXT = {
  "energatives.guide.machines.ducts": [
    "Пневмотруба соединяет машины и сундуки в любом направлении, даже вверх. Машины сами берут из неё сырьё и отдают в неё продукцию. Нажмите на трубу с жёлтым вентилем, чтобы настроить фильтр сундука.",
    "A duct joins machines and chests in any direction, even upwards. Machines take what they need through it, and send their products. Use a duct with a yellow valve to set the chest's filter.",
  ],
  "energatives.duct.hint": [
    "Пневмотруба сама переносит предметы между машинами и сундуками. У сундука на ней появляется жёлтый вентиль: нажмите на него пустой рукой, чтобы настроить фильтр.",
    "A duct carries items between machines and chests by itself. Beside a chest it gets a yellow valve: use that with an empty hand to set a filter.",
  ],
  "energatives.duct.rules": [
    "Пневмотруба подаёт в машины сырьё и забирает продукцию, с любой стороны. Сначала по очереди получают машины, затем хранилища с фильтром, затем остальные. Из одного хранилища в другое предметы идут только по фильтру. Неостывший Риценит идёт только в криостат.",
    "A duct feeds machines and takes their products, on any side. Machines are served first, in turn, then containers with a filter, then the others. Only a filter draws items from one container to another. Live Ricenite goes only to a cryostat.",
  ],
  "energatives.duct.joins": ["Машин в этой сети: %s. Хранилищ: %s.", "Machines on this network: %s. Containers: %s."],
  "energatives.duct.no_container": [
    "Фильтр настраивается на трубе, которая касается сундука, бочки или воронки. У такой трубы жёлтый вентиль.",
    "To set a filter, use a duct that touches a chest, a barrel or a hopper. Such a duct has a yellow valve.",
  ],
  "energatives.duct.choose": ["Чей фильтр настроить?", "Whose filter do you want to set?"],
  "energatives.duct.no_filter": [
    "фильтра нет, принимает любую продукцию машин.",
    "no filter, so it accepts any product of the machines.",
  ],
  "energatives.duct.collects": ["собирает из всей сети только:", "from the whole network, it collects only:"],
  "energatives.duct.only_gives": [
    "направлена в трубу, поэтому только отдаёт предметы.",
    "it points into the duct, so it only gives items.",
  ],
  "energatives.duct.choices": [
    "Если нужного предмета нет в списке, положите его в инвентарь.",
    "If an item is not listed, put one in your inventory.",
  ],
  "energatives.duct.everything": ["всё подряд", "everything"],
  "energatives.duct.add": ["Собирать: %s", "Collect: %s"],
  "energatives.duct.remove": ["Убрать из фильтра: %s", "Stop collecting: %s"],
  "energatives.duct.done": ["Готово", "Done"],
  "energatives.duct.down": ["снизу", "below"],
  "energatives.duct.up": ["сверху", "above"],
  "energatives.duct.north": ["с севера", "to the north"],
  "energatives.duct.south": ["с юга", "to the south"],
  "energatives.duct.west": ["с запада", "to the west"],
  "energatives.duct.east": ["с востока", "to the east"],
} as const;
