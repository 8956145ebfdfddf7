//! What open pages add to the cost of an order, and what a whole view costs.

use std::fs;
use std::net::SocketAddr;
use std::thread::{self, JoinHandle};

use tokio::io::AsyncReadExt;
use tokio::sync::oneshot;

use super::support::{DEITY, DEITY_PASSWORD, Page, wait_until};
use super::{Bench, percentile, report, time};

const PAGES: usize = 200;
/// The most that one country can have, beside the session that gives the orders.
const MOST_ON_ONE: usize = 99;
/// An unoptimised build only shows that the benchmark works.
const ROUNDS: usize = if cfg!(debug_assertions) { 1 } else { 5 };
/// So many round trips span several of the pauses in which changes are gathered.
const TRIPS: usize = if cfg!(debug_assertions) { 100 } else { 4000 };

/// Pages that take whatever they are sent, on one thread.
struct Crowd {
    stop: oneshot::Sender<()>,
    reader: JoinHandle<()>,
}

impl Crowd {
    fn open(address: SocketAddr, countries: &[usize]) -> Crowd {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
        for name in countries.iter().map(usize::to_string) {
            let mut page = Page::login(address, &name, &name);
            page.expect("view");
            runtime.spawn(drain(page.socket.into_inner()));
        }
        let (stop, stopped) = oneshot::channel();
        Crowd { stop, reader: thread::spawn(move || runtime.block_on(stopped).unwrap()) }
    }

    fn close(self) {
        self.stop.send(()).unwrap();
        self.reader.join().unwrap();
    }
}

async fn drain(socket: std::net::TcpStream) {
    socket.set_nonblocking(true).unwrap();
    let (mut socket, mut buffer) = (tokio::net::TcpStream::from_std(socket).unwrap(), vec![0; 1 << 16]);
    while socket.read(&mut buffer).await.is_ok_and(|count| count > 0) {}
}

/// Lets a country have many pages, whose sessions end with their sockets.
fn make_room(bench: &mut Bench) {
    let file = bench.folder.path().join("config.toml");
    let config = fs::read_to_string(&file).unwrap();
    fs::write(file, format!("{config}\nplayers = {{ max_sessions = 100, web_seat_time = 0 }}")).unwrap();
    bench.deity.script("reload");
}

/// Orders with no page open, with pages spread over all countries, and with all that fit on the ordering one, by turns.
pub fn orders(bench: &mut Bench) {
    make_room(bench);
    let count = bench.players.len();
    let spread: Vec<usize> = (0..PAGES).map(|page| 1 + page % count).collect();
    let massed = (0..PAGES).map(|page| if page < MOST_ON_ONE { 1 } else { 2 + page % (count - 1) }).collect();
    let crowds = [("no pages", Vec::new()), ("spread", spread), ("massed", massed)];
    let mut samples = [(); 3].map(|()| [Vec::new(), Vec::new()]);
    let sessions = bench.deity.run("players").lines().count();
    for _ in 0..ROUNDS {
        for ((_, countries), [trips, marches]) in crowds.iter().zip(&mut samples) {
            let crowd = Crowd::open(bench.server.web_address(), countries);
            // Three types in turn, so that nearly every pause ends with something to send.
            let mut designate =
                |trip: usize| bench.players[0].run(&format!("designate 2,2 {}", ["m", "k", "o"][trip % 3]));
            trips.push(time(|| (0..TRIPS).for_each(|trip| drop(designate(trip)))) / TRIPS as u32);
            for _ in 0..ROUNDS {
                bench.deity.run("edit u * ?owner>0 M 127");
                marches.push(bench.all_at_once(|country| format!("march {country} jh\nmarch {country} gh"), 24));
            }
            crowd.close();
            wait_until(|| bench.deity.run("players").lines().count() == sessions);
        }
    }
    for (index, order) in ["round trip", "march"].into_iter().enumerate() {
        let costs = samples.each_ref().map(|samples| 1e6 * percentile(samples[index].clone(), 0.5));
        for ((name, countries), cost) in crowds.iter().zip(costs) {
            report(&format!("{order}, {name}, µs"), cost);
            if !countries.is_empty() {
                report(&format!("{order}, {name}, cost, %"), 100.0 * (cost / costs[0] - 1.0));
            }
        }
    }
}

/// The whole view of a usual country, of one that has taken its neighbours' land, and of the deity.
pub fn views(bench: &mut Bench) {
    make_room(bench);
    view(bench, "1,750 sectors", "2", "2");
    bench.deity.script("edit l 0:819,0:49 ?owner>1 o 1 O 1");
    view(bench, "17,500 sectors", "1", "1");
    view(bench, "deity", DEITY, DEITY_PASSWORD);
}

fn view(bench: &mut Bench, label: &str, name: &'static str, password: &'static str) {
    let address = bench.server.web_address();
    let loading = thread::spawn(move || {
        let mut page = Page::connect(address);
        page.enter(serde_json::json!({"type": "login", "country": name, "password": password})).unwrap();
        let took = time(|| page.expect("view"));
        (took, page.frames.iter().map(String::len).max().unwrap())
    });
    let bystander = bench.players.last_mut().unwrap();
    let waits = std::iter::from_fn(|| (!loading.is_finished()).then(|| time(|| bystander.run("nation")))).collect();
    let (took, bytes) = loading.join().unwrap();
    report(&format!("{label}, KB"), bytes as f64 / 1e3);
    report(&format!("{label}, ms"), 1e3 * took.as_secs_f64());
    report(&format!("{label}, longest wait, ms"), 1e3 * percentile(waits, 1.0));
}
