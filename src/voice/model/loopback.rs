//! A server on the loopback interface that behaves as a test tells it to.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde_json::{Value, json};

use super::ModelServer;

#[derive(Clone)]
pub enum Behaviour {
    Reply(u16, String),
    /// Refuses with this status any field but these, as hosted services do.
    Strict(u16, &'static [&'static str]),
    /// Sends these events, and then says nothing more until the client leaves.
    Stream(Vec<String>),
    Redirect,
    HangUp,
    /// Says nothing until the client leaves, as Ollama does while it loads a model.
    Stall,
    StallInBody,
}

pub fn saying(content: &str) -> Behaviour {
    Behaviour::Reply(200, json!({ "choices": [{ "message": { "content": content } }] }).to_string())
}

/// Three letters at a time, and then `ending` as the last event if there is one.
pub fn streaming(content: &str, ending: Option<&str>) -> Behaviour {
    let letters: Vec<char> = content.chars().collect();
    let event =
        |piece: &[char]| json!({ "choices": [{ "delta": { "content": String::from_iter(piece) } }] }).to_string();
    Behaviour::Stream(letters.chunks(3).map(event).chain(ending.map(str::to_owned)).collect())
}

pub struct Received {
    pub head: String,
    pub body: Value,
}

pub struct Loopback {
    address: SocketAddr,
    requests: Receiver<Received>,
}

impl Loopback {
    /// Serves one request with each behaviour, in order.
    pub fn start(script: Vec<Behaviour>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || {
            for behaviour in script {
                let (stream, _) = listener.accept().unwrap();
                // Errors mean that the test or its client has left, which several do on purpose.
                if let Ok(request) = receive(&stream) {
                    let body = request.body.clone();
                    let _ = sender.send(request);
                    let _ = respond(stream, behaviour, &body);
                }
            }
        });
        Self { address, requests }
    }

    pub fn server(&self) -> ModelServer {
        ModelServer::new(&self.address.to_string()).unwrap()
    }

    /// The oldest request that has been answered and not yet looked at.
    pub fn next_request(&self) -> Received {
        self.requests.try_recv().unwrap()
    }

    /// All of those.
    pub fn requests(&self) -> Vec<Received> {
        self.requests.try_iter().collect()
    }
}

fn receive(stream: &TcpStream) -> io::Result<Received> {
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while reader.read_line(&mut head)? > "\r\n".len() {}
    let length = head.to_lowercase().lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let body = serde_json::from_reader(reader.take(length.unwrap_or(0)))?;
    Ok(Received { head, body })
}

fn respond(mut stream: TcpStream, behaviour: Behaviour, request: &Value) -> io::Result<()> {
    match behaviour {
        Behaviour::Strict(status, known) => {
            let unknown = request.as_object().unwrap().keys().find(|field| !known.contains(&field.as_str()));
            let answer =
                unknown.map_or_else(|| saying("Hi."), |_| Behaviour::Reply(status, "unknown field".to_owned()));
            return respond(stream, answer, request);
        }
        Behaviour::Reply(status, body) => {
            write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}", body.len())?;
        }
        Behaviour::Stream(events) => {
            write!(stream, "HTTP/1.1 200 X\r\nContent-Type: text/event-stream; charset=utf-8\r\n\r\n: ping\n\n")?;
            events.iter().try_for_each(|event| write!(stream, "data: {event}\r\n\r\n"))?;
        }
        Behaviour::Redirect => write!(stream, "HTTP/1.1 302 X\r\nLocation: /other\r\nContent-Length: 0\r\n\r\n")?,
        Behaviour::StallInBody => write!(stream, "HTTP/1.1 200 X\r\nContent-Length: 99\r\n\r\n{{")?,
        Behaviour::Stall => {}
        Behaviour::HangUp => return Ok(()),
    }
    io::copy(&mut stream, &mut io::sink()).map(drop)
}
