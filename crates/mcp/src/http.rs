//! MCP over Streamable HTTP, for this computer alone.
//!
//! Nothing here asks who is calling. So it listens on loopback only, and turns away what a web page from
//! elsewhere could make a browser send.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
};

use axum::{
    Router,
    extract::Request,
    http::{
        HeaderMap, StatusCode, Uri,
        header::{HOST, ORIGIN},
        uri::Authority,
    },
    middleware::{self, Next},
    response::{IntoResponse, Response},
    serve::ListenerExt,
};
use rmcp::transport::streamable_http_server::{
    StreamableHttpServerConfig, StreamableHttpService, session::local::LocalSessionManager,
};
use tokio::net::TcpListener;

use crate::{Server, answer::quote};

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("{0} is not an address and a port. Write one like 127.0.0.1:8765.")]
    Malformed(String),
    #[error(
        "{0} is not a loopback address. There is no password, so anyone who could reach it could play your \
         campaign. Use 127.0.0.1:{port}.",
        port = .0.port()
    )]
    NotLoopback(SocketAddr),
    #[error("Cannot listen on {0}: {1}. Try another port, or port 0 for any free one.")]
    Unavailable(SocketAddr, io::Error),
}

/// Listens on `127.0.0.1:PORT`, `[::1]:PORT`, `localhost:PORT` or a bare `PORT`.
pub async fn listen(address: &str) -> Result<TcpListener, ListenError> {
    let address = loopback_address(address)?;
    TcpListener::bind(address).await.map_err(|error| ListenError::Unavailable(address, error))
}

/// The server's tools at `/mcp`, for clients with sessions and without.
pub fn router(server: Server) -> Router {
    // The guard judges Host, for this route as for any other.
    let config = StreamableHttpServerConfig::default().disable_allowed_hosts();
    let mut sessions = LocalSessionManager::default();
    // A player may think for longer than the default five minutes.
    sessions.session_config.keep_alive = Some(std::time::Duration::from_hours(24));
    let service = StreamableHttpService::new(move || Ok(server.clone()), Arc::new(sessions), config);
    Router::new().route_service("/mcp", service)
}

/// Serves routes behind the guard, for as long as the process lives.
pub async fn serve(listener: TcpListener, routes: Router) -> io::Result<()> {
    // An event stream is written in small pieces, each of which would otherwise wait 40 ms for an ACK.
    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    axum::serve(listener, routes.layer(middleware::from_fn(guard))).await
}

async fn guard(request: Request, next: Next) -> Response {
    match foreign_header(request.headers()) {
        Some(header) => {
            (StatusCode::FORBIDDEN, format!("The {header} header must name this computer.\n")).into_response()
        }
        None => next.run(request).await,
    }
}

/// A foreign Host betrays DNS rebinding, and a foreign Origin a request from another site's page.
fn foreign_header(headers: &HeaderMap) -> Option<&'static str> {
    let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_local_origin =
        |origin: &[u8]| Uri::try_from(origin).is_ok_and(|uri| uri.host().is_some_and(is_local));
    if !host.is_some_and(|host| is_local(host.host())) {
        Some("Host")
    } else if !headers.get_all(ORIGIN).iter().all(|origin| is_local_origin(origin.as_bytes())) {
        Some("Origin")
    } else {
        None
    }
}

fn is_local(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost")
        || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

fn loopback_address(written: &str) -> Result<SocketAddr, ListenError> {
    let text = written.trim().to_ascii_lowercase();
    let address: SocketAddr = match text.strip_prefix("localhost:").unwrap_or(&text).parse() {
        Ok(port) => SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port),
        Err(_) => text.parse().map_err(|_| ListenError::Malformed(quote(written)))?,
    };
    if address.ip().is_loopback() { Ok(address) } else { Err(ListenError::NotLoopback(address)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(host: &str, origin: Option<&str>) -> Option<&'static str> {
        let mut headers = HeaderMap::new();
        headers.insert(HOST, host.parse().unwrap());
        headers.extend(origin.map(|origin| (ORIGIN, origin.parse().unwrap())));
        foreign_header(&headers)
    }

    #[test]
    fn only_loopback_addresses_are_listened_on() {
        for address in ["127.0.0.1:80", "[::1]:80", "LocalHost:80", " 80 "] {
            assert_eq!(loopback_address(address).unwrap().port(), 80, "{address}");
        }
        for address in ["0.0.0.0:80", "[::]:80", "192.0.2.1:80"] {
            assert!(matches!(loopback_address(address), Err(ListenError::NotLoopback(_))), "{address}");
        }
        for address in ["", "127.0.0.1", "example.com:80", "127.0.0.1:99999"] {
            assert!(matches!(loopback_address(address), Err(ListenError::Malformed(_))), "{address}");
        }
    }

    #[test]
    fn requests_from_this_computer_pass_the_guard() {
        assert_eq!(verdict("127.0.0.1:8765", None), None);
        assert_eq!(verdict("localhost:8765", Some("http://localhost:6274")), None);
        assert_eq!(verdict("[::1]:8765", Some("http://[::1]:8765")), None);
    }

    #[test]
    fn a_name_that_only_looks_local_is_foreign() {
        for host in
            ["evil.example", "localhost.evil.example", "127.0.0.1.evil.example", "localhost@evil.example"]
        {
            assert_eq!(verdict(host, None), Some("Host"), "{host}");
            assert_eq!(verdict("localhost", Some(&format!("http://{host}"))), Some("Origin"), "{host}");
        }
        assert_eq!(verdict("localhost", Some("null")), Some("Origin"));
        assert_eq!(foreign_header(&HeaderMap::new()), Some("Host"));
    }
}
