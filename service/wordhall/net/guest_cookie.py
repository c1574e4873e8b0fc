"""The cookie in which a browser keeps its guests' logins.

Safari erases whatever a script has stored after a week without a visit, but not a cookie that the server
set. So the page sends its text in a header, and gets it back when its own storage is empty. The server
never looks into it. No other site can send that header, or read the answer.
"""

import re

from websockets.http11 import Request

from wordhall.net.access import header

PATH = "/guests/kept"  # a cookie without a path belongs to its folder, so no other request carries it
HEADER = "Wordhall-Guests"
KEPT_SECONDS = 400 * 86_400  # the most that browsers allow
_TEXT = re.compile(r"[\w.%~!*'()-]{1,4000}", re.ASCII)


def exchange(request: Request) -> tuple[str, dict[str, str]]:
    """What the cookie holds, and the headers that make it hold what the page has sent."""
    # Cookies are shared among a host's ports, where two servers may be running.
    name = "wordhall-guests-" + "".join(re.findall(r":([0-9]{1,5})$", header(request, "Host")))
    cookies = dict(each.strip().partition("=")[::2] for each in re.split("[;,]", header(request, "Cookie")))
    kept, sent = cookies.get(name, ""), header(request, HEADER)
    if not _TEXT.fullmatch(sent):
        return kept if sent == "?" else "", {}
    secure = "; Secure" if request.path.endswith("?https") else ""
    return "", {"Set-Cookie": f"{name}={sent}; Max-Age={KEPT_SECONDS}; HttpOnly; SameSite=Strict{secure}"}
