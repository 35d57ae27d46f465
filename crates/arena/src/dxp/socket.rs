//! Addresses as users write them, and TCP connections to and from them.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use crate::Fault;
use crate::fault::quote;
use crate::wire::GLANCE;

const DEFAULT_PORT: u16 = 27531;
pub(super) const NETWORK_TIMEOUT: Duration = Duration::from_secs(10);

/// The address with its missing host or port filled in.
fn complete(address: &str) -> String {
    let address =
        address.trim().strip_prefix(':').filter(|port| !port.contains(':')).unwrap_or(address.trim());
    match address.parse::<std::net::IpAddr>() {
        Ok(host) => SocketAddr::new(host, DEFAULT_PORT).to_string(),
        _ if address.is_empty() => format!("{}:{DEFAULT_PORT}", Ipv4Addr::LOCALHOST),
        _ if address.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("{}:{address}", Ipv4Addr::LOCALHOST)
        }
        _ if address.contains(':') => address.to_owned(),
        _ => format!("{address}:{DEFAULT_PORT}"),
    }
}

fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    complete(address).to_socket_addrs().map(Iterator::collect).map_err(|_| ErrorKind::AddrNotAvailable.into())
}

pub(super) fn connect(address: &str) -> Result<TcpStream, Fault> {
    let connect = || {
        let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
        for one in resolve(address)? {
            outcome = outcome.or_else(|_| TcpStream::connect_timeout(&one, NETWORK_TIMEOUT));
        }
        outcome
    };
    connect().map_err(|error: io::Error| Fault::CannotConnect {
        address: quote(&complete(address)),
        cause: error.kind(),
    })
}

pub(super) fn bind(address: &str) -> Result<(TcpListener, SocketAddr), Fault> {
    let bind = || {
        let listener = TcpListener::bind(&*resolve(address)?)?;
        listener.set_nonblocking(true)?;
        listener.local_addr().map(|bound| (listener, bound))
    };
    bind().map_err(|error: io::Error| Fault::CannotListen {
        address: quote(&complete(address)),
        cause: error.kind(),
    })
}

/// Waits for a connection, until `check` fails.
pub(super) fn accept(
    listener: &TcpListener,
    check: impl Fn() -> Result<(), Fault>,
) -> Result<TcpStream, Fault> {
    loop {
        if let Ok((stream, _)) = listener.accept() {
            return Ok(stream);
        }
        check()?;
        thread::sleep(GLANCE);
    }
}

#[cfg(test)]
mod tests {
    use super::complete;

    #[test]
    fn an_address_without_a_host_is_this_machine_alone() {
        let given = ["", "4000", ":4000", "localhost", "localhost:1", "::1", "[::1]:2"];
        let meant = [
            "127.0.0.1:27531",
            "127.0.0.1:4000",
            "127.0.0.1:4000",
            "localhost:27531",
            "localhost:1",
            "[::1]:27531",
            "[::1]:2",
        ];
        assert_eq!(given.map(complete), meant);
    }
}
