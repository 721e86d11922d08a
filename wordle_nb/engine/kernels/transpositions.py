"""Step 6, the transposition table: a hash table from positions to what is known of their cost.

A hash alone would not be a proof, so whole keys are compared. They are short all the same. Clues
only ever say which letters can stand where, and how often, so a group is exactly the answers that
have no such fact that all its members lack: the union of its members' facts names it.
With its size, that also names a group whose light words were left out.

Entries come in pairs. The first keeps the larger set, which took more work, and the second the
newer one. The table starts small, since fresh memory is slow, and doubles until it is all in use.
"""

from .compiled import njit_inner, njit_noalloc
from .layout import Bits, Members, Numbers, TranspositionTable

# An entry is these numbers, followed by its key. An empty one has a size of 0.
_SIZE, _COST, _LOST, _NOTE, HEAD = range(5)
_USED, _REACH = range(2)
_NOT_FOUND = -1


@njit_inner
def set_key(known: TranspositionTable, members: Members, setting: int, legal: Bits) -> None:
    """Make this position the current one. Only strict mode's keys have room for `legal`."""
    key, facts = known.key, known.facts
    key[0] = len(members) << 32 | setting
    for word in range(facts.shape[0]):
        joined = 0
        for member in members:
            joined |= facts[word, member]
        key[1 + word] = joined
    for block in range(len(key) - 1 - facts.shape[0]):
        key[1 + facts.shape[0] + block] = legal[block]


@njit_inner
def _pair_for(key: Numbers, reach: int) -> int:
    mixed = 0
    for word in key:
        mixed = (mixed ^ word) * 0x2545F4914F6CDD1D
        mixed ^= (mixed >> 32) & 0xFFFFFFFF
    return (mixed >> 3) & (reach - 2)


@njit_inner
def _find(known: TranspositionTable) -> int:
    """The entry of the current position."""
    entries, key = known.entries, known.key
    first = _pair_for(key, known.fill[_REACH])
    for entry in range(first, first + 2):
        if entries[entry, _SIZE] == 0:
            break
        word = 0
        while word < len(key) and entries[entry, HEAD + word] == key[word]:
            word += 1
        if word == len(key):
            return entry
    return _NOT_FOUND


@njit_inner
def probe(known: TranspositionTable) -> tuple[int, int, int]:
    """The cost, the weight lost and the note for the current position, or zeros."""
    entries, entry = known.entries, _find(known)
    if entry == _NOT_FOUND:
        return 0, 0, 0
    return entries[entry, _COST], entries[entry, _LOST], entries[entry, _NOTE]


@njit_inner
def _move(entries: Numbers, source: int, target: int) -> None:
    for field in range(entries.shape[1]):
        entries[target, field] = entries[source, field]
    entries[source, _SIZE] = 0


@njit_noalloc
def store(known: TranspositionTable, size: int, cost: int, lost: int, note: int) -> None:
    """Store what is known of the current position."""
    entries, key, fill = known.entries, known.key, known.fill
    if 4 * fill[_USED] > fill[_REACH] and fill[_REACH] < len(entries):
        fill[_REACH] *= 2
        for old in range(fill[_REACH] // 2):
            if entries[old, _SIZE]:
                new = _pair_for(entries[old, HEAD:], fill[_REACH])
                new += new != old and entries[new, _SIZE] > 0
                if new != old:
                    _move(entries, old, new)
    entry = _find(known)
    if entry == _NOT_FOUND:
        entry = _pair_for(key, fill[_REACH])
        fill[_USED] += 1
        if size < entries[entry, _SIZE]:
            entry += 1
        elif entries[entry, _SIZE]:
            _move(entries, entry, entry + 1)
        for word in range(len(key)):
            entries[entry, HEAD + word] = key[word]
    entries[entry, _SIZE], entries[entry, _NOTE] = size, note
    entries[entry, _COST], entries[entry, _LOST] = cost, lost
