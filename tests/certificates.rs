//! A model's server behind https is trusted exactly when the system trusts it.
// Elsewhere the system's certificates can't be chosen for one process.
#![cfg(target_os = "linux")]

use std::io::{self, Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

const REPLY: &str = r#"{"choices": [{"message": {"content": "Good luck."}}]}"#;

/// Both are self-signed for 127.0.0.1, from 2020 to 2120.
const SERVER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/certificates/server.pem");
const STRANGER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/certificates/stranger.pem");
/// PKCS #8 for an Ed25519 key. The server's is this and 32 bytes of 1.
const KEY_HEADER: &[u8] = b"\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";

/// Answers one request, at the URL returned.
fn serve() -> String {
    let key = PrivateKeyDer::Pkcs8([KEY_HEADER, &[1; 32]].concat().into());
    let chain = vec![CertificateDer::from_pem_file(SERVER).unwrap()];
    let builder = ServerConfig::builder_with_provider(Arc::new(rustls::crypto::aws_lc_rs::default_provider()));
    let config =
        builder.with_safe_default_protocol_versions().unwrap().with_no_client_auth().with_single_cert(chain, key);
    let connection = ServerConnection::new(Arc::new(config.unwrap())).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    thread::spawn(move || -> io::Result<u64> {
        let mut stream = StreamOwned::new(connection, listener.accept()?.0);
        stream.read_exact(&mut [0])?;
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{REPLY}", REPLY.len())?;
        io::copy(&mut stream, &mut io::sink())
    });
    url
}

fn small_talk(trusted: &str) -> String {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_chessbot"));
    command.args(["--no-save", "--json", "--side", "white", "--llm", &serve()]).env("SSL_CERT_FILE", trusted);
    String::from_utf8(command.write_stdin("tell me a joke\n").output().unwrap().stdout).unwrap()
}

#[test]
fn a_certificate_is_trusted_if_the_system_has_it_and_otherwise_named_as_the_fault() {
    let said = small_talk(SERVER);
    assert!(said.contains("Good luck."), "{said}");
    let said = small_talk(STRANGER);
    assert!(said.contains("certificate") && !said.contains("Good luck."), "{said}");
}
