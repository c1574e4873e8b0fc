"""Finding a class for one of its teachers."""

from wordhall.hub.codes import id_in
from wordhall.sentences import say
from wordhall.store import classes
from wordhall.store.database import Transaction
from wordhall_protocol.errors import Code, Refusal


async def taught(tx: Transaction, class_id: str, player: int) -> int:
    """Another's class gets the same answer as one that doesn't exist."""
    found = id_in(class_id)
    if found == player or not await classes.acts_for(tx, player, found):
        raise Refusal(Code.NOT_HOST, say("classError.notYours"))
    return found
