"""The shape of each route's answer, for the routes that declare no `response` themselves."""

from config.openapi import lobby_shapes as lobby
from config.openapi import match_shapes as match

ANSWERS: dict[str, type[match.Shape]] = {
    "GET games": match.Games,
    "POST games/{name}/options": match.ImportedOptions,
    "POST games/{name}/sides": match.Sides,
    "GET matches": match.Matches,
    "GET matches/{match_id}": match.MatchFacts,
    "POST matches/{match_id}/leave": match.Done,
    "POST matches/{match_id}/seats/{number}/bot": match.Done,
    "POST matches/{match_id}/seats/{number}/close": match.Done,
    "GET matches/{match_id}/events": match.Events,
    "GET matches/{match_id}/frames": match.Frames,
    "GET matches/{match_id}/preview": match.Preview,
    "GET matches/{match_id}/record": match.MatchRecord,
    "GET matches/{match_id}/analysis": match.Chart,
    "POST matches/{match_id}/hint": match.Hint,
    "GET matches/{match_id}/invite": lobby.Invite,
    "GET matches/{match_id}/ratings": lobby.SeatRatings,
    "GET matches/{match_id}/chat": lobby.Chat,
    "POST matches/{match_id}/chat": lobby.ChatMessage,
    "GET lobby/yours": lobby.OwnMatches,
    "GET lobby/online": lobby.Online,
    "GET challenges": lobby.Challenges,
    "POST challenges/{match_id}/decline": match.Done,
    "POST challenges/{match_id}/cancel": match.Done,
    "GET blocks": lobby.Blocks,
    "POST blocks": lobby.Blocked,
    "POST blocks/{block_id}/remove": match.Done,
    "POST reports": lobby.Reported,
    "GET leaderboard/{game}": lobby.Leaderboard,
    "GET players/{username}": lobby.Profile,
    "GET history": lobby.History,
    "POST records": lobby.Uploaded,
}
