//! A TLS tunnel, through which the plain clients reach the TLS port.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::Arc;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::runtime::Runtime;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, RootCertStore, crypto};

/// A plain socket whose bytes go through TLS to `address`. The error is the handshake's, which trusts only the
/// certificate in that file.
#[allow(deprecated, reason = "the server is built with ring too")]
pub fn connect_tls(address: SocketAddr, certificate: &Path) -> std::io::Result<TcpStream> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(certificate).unwrap()).unwrap();
    let builder = ClientConfig::builder_with_provider(Arc::new(crypto::ring::default_provider()));
    let config =
        builder.with_safe_default_protocol_versions().unwrap().with_root_certificates(roots).with_no_client_auth();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let encrypted = runtime.block_on(async {
        let stream = tokio::net::TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        TlsConnector::from(Arc::new(config)).connect("localhost".try_into().unwrap(), stream).await
    })?;
    tunnel(runtime, encrypted)
}

/// A plain socket whose bytes go to and from `stream`, for as long as both are open.
pub fn tunnel(
    runtime: Runtime,
    mut stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
) -> std::io::Result<TcpStream> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let near_end = TcpStream::connect(listener.local_addr()?)?;
    let (far_end, _) = listener.accept()?;
    far_end.set_nodelay(true).and(far_end.set_nonblocking(true))?;
    std::thread::spawn(move || {
        runtime.block_on(async move {
            tokio::io::copy_bidirectional(&mut tokio::net::TcpStream::from_std(far_end)?, &mut stream).await
        })
    });
    Ok(near_end)
}
