"""The reader's messages that name what is being listed. Each is whole, for each kind of list."""

from sockgame.sheets.lists.model import ITEMS, PLAYERS, TEAMS
from sockgame.text import tr

IS_EMPTY = {
    ITEMS: tr("it has no items. Write one on each line or row"),
    TEAMS: tr("it has no teams. Write one on each line or row"),
    PLAYERS: tr("it has no players. Write one on each line or row"),
}
NO_COLUMN = {
    ITEMS: tr("no column holds the items. Choose one"),
    TEAMS: tr("no column holds the teams. Choose one"),
    PLAYERS: tr("no column holds the players. Choose one"),
}
SEVERAL_SHEETS = {
    ITEMS: tr("more than one of its sheets could be the items"),
    TEAMS: tr("more than one of its sheets could be the teams"),
    PLAYERS: tr("more than one of its sheets could be the players"),
}
SEVERAL_HEADED = {
    ITEMS: tr("more than one column is headed as the items"),
    TEAMS: tr("more than one column is headed as the teams"),
    PLAYERS: tr("more than one column is headed as the players"),
}
NONE_HEADED = {
    ITEMS: tr("several columns could be the items, and none is headed “Item”"),
    TEAMS: tr("several columns could be the teams, and none is headed “Team”"),
    PLAYERS: tr("several columns could be the players, and none is headed “Player”"),
}
ONE_OR_TWO = {
    ITEMS: tr("{name} could be one item or two"),
    TEAMS: tr("{name} could be one team or two"),
    PLAYERS: tr("{name} could be one player or two"),
}
