"""A real SMTP server on loopback."""

import email
import email.policy
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.processes import free_port

HOST = "127.0.0.1"
CREDENTIALS = "hall%40example.org:p%40ss"


def write_certificate(path):
    """A key and its self-signed certificate, in one file."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, HOST)])
    valid = (now - timedelta(days=1), now + timedelta(days=1))
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(HOST))]), False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(private + certificate.public_bytes(pem))


class MailServer:
    """`scheme` is `smtp`, `smtp+tls` or `smtp+ssl`. It keeps what it accepts in `messages`."""

    def __init__(self, scheme, folder):
        self.messages, self.certificate = [], folder / "mail.pem"
        self.refusal = None
        """The answer to each recipient, such as `451 Try later`."""
        self.on_message = lambda: None
        """Called on the server's thread, while the sender waits for its answer."""
        write_certificate(self.certificate)
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.certificate)
        security = {
            "smtp": {},
            "smtp+tls": {"tls_context": context, "require_starttls": True},
            "smtp+ssl": {"ssl_context": context},
        }
        port = free_port()
        self.url = f"{scheme}://{CREDENTIALS}@{HOST}:{port}"
        self.controller = Controller(
            self,
            HOST,
            port,
            server_hostname="localhost",
            ready_timeout=20,
            authenticator=self._authenticate,
            auth_require_tls=False,
            **security[scheme],
        )

    @staticmethod
    def _authenticate(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (b"hall@example.org", b"p@ss"), handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusal or ("250 OK" if session.authenticated else "530 Sign in first")

    async def handle_DATA(self, server, session, envelope):
        self.on_message()
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.SMTP))
        return "250 OK"
