"""Django's sessions in the database, read by a prepared query, since every page reads one."""

from datetime import datetime

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from games.models.prepared import prepared


@prepared
def _unexpired(key: str, now: datetime) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key, expire_date__gt=now)


class SessionStore(db.SessionStore):
    """Its name is part of what signs a session, so it must stay the same as Django's."""

    def _get_session_from_db(self) -> Session | None:
        for session in _unexpired(self.session_key or "", timezone.now()):
            return session
        self._session_key = None
        return None
