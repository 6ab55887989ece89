//! The runner's side of the protocol in package harness. It starts a test program anew for each test.
//!
//! Its arguments are the crate's folder, and then each program with its modules, as PREFIX=FILE.
//! The FILE of a student's module is empty, and the tests in it do not count.
use std::collections::hash_map::RandomState;
use std::fs::File;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::io::{AsRawFd, FromRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

const ORDERS: i32 = 3;
const EVENTS: i32 = 4;
const WITNESS: i32 = 5;

extern "C" {
    fn dup2(from: i32, to: i32) -> i32;
    fn close(descriptor: i32) -> i32;
}

struct Channel {
    orders: BufReader<File>,
    events: File,
    key: String,
    wanted: Vec<String>,
}

impl Channel {
    fn open() -> io::Result<Channel> {
        let (mut orders, events) = unsafe { (BufReader::new(File::from_raw_fd(ORDERS)), File::from_raw_fd(EVENTS)) };
        let mut wanted: Vec<String> = (&mut orders).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        Ok(Channel { key: wanted.remove(0), orders, events, wanted })
    }

    fn send(&mut self, word: &str, json: &str) -> io::Result<()> {
        io::stdout().flush()?;
        self.events.write_all(format!("{} {} {}\n", self.key, word, json).as_bytes())?;
        self.orders.read_exact(&mut [0])
    }
}

fn quoted(text: &str) -> String {
    let escape = |c: char| if c < ' ' || c == '"' || c == '\\' { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

struct Test<'a> {
    program: &'a str,
    name: String,
    id: String,
    is_ignored: bool,
}

/// Starts a test program, which gets the token on the returned socket.
fn start(program: &str, args: &[&str], token: u64) -> io::Result<(Child, UnixStream)> {
    let (mut ours, theirs) = UnixStream::pair()?;
    ours.write_all(&token.to_ne_bytes())?;
    let descriptor = theirs.as_raw_fd(); // above WITNESS, which is at least ours
    let mut command = Command::new(program);
    unsafe {
        command.pre_exec(move || {
            close(ORDERS);
            close(EVENTS);
            dup2(descriptor, WITNESS);
            Ok(())
        });
    }
    Ok((command.args(args).stdout(Stdio::piped()).spawn()?, ours))
}

fn list(program: &str, only: &str) -> io::Result<Vec<String>> {
    let (child, _witness) = start(program, &["--list", only], 0)?;
    let output = child.wait_with_output()?.stdout;
    Ok(String::from_utf8_lossy(&output).lines().filter_map(|line| line.strip_suffix(": test")).map(String::from).collect())
}

/// Passes the test's own prints on as they come, and returns the harness's report, which follows them.
fn relay(mut from: impl Read, name: &str) -> io::Result<String> {
    let (opening, closing) = (b"\nrunning 1 test\n", format!("test {} ", name).into_bytes());
    let (mut held, mut chunk, mut to_drop) = (Vec::new(), [0; 1 << 16], opening.len());
    loop {
        let count = from.read(&mut chunk)?;
        let dropped = count.min(to_drop);
        to_drop -= dropped;
        held.extend(&chunk[dropped..count]);
        let starts_report = |&at: &usize| count > 0 && held[at..].iter().zip(&closing).all(|(a, b)| a == b);
        let own = (0..held.len()).find(starts_report).unwrap_or(held.len());
        io::stdout().write_all(held.drain(..own).as_slice())?;
        io::stdout().flush()?;
        if count == 0 || held.len() >= closing.len() {
            from.read_to_end(&mut held)?;
            return Ok(String::from_utf8_lossy(&held).into_owned());
        }
    }
}

/// Returns a status and a message.
fn run(test: &Test) -> io::Result<(&'static str, String)> {
    let token = RandomState::new().build_hasher().finish();
    // With two threads, the test's name is printed after its own prints.
    let (mut child, mut witness) = start(test.program, &["--exact", &test.name, "--include-ignored", "--nocapture", "--test-threads=2"], token)?;
    let report = child.stdout.take().map_or(Ok(String::new()), |output| relay(output, &test.name))?;
    let end = child.wait()?;
    let mut answer = [0; 8];
    witness.set_nonblocking(true)?;
    Ok(match (witness.read_exact(&mut answer).is_ok() && answer == token.to_ne_bytes(), end.code()) {
        (true, _) => ("passed", String::new()),
        (_, Some(101)) if report.contains("FAILED") => ("failed", report.lines().find_map(|line| line.strip_prefix("note: ")).unwrap_or("").into()),
        (_, Some(code)) => ("errored", format!("The program exited with code {} before the test had ended.", code)),
        (_, None) => ("errored", format!("The program was ended by signal {}.", end.signal().unwrap_or(0))),
    })
}

fn main() -> io::Result<()> {
    let mut channel = Channel::open()?;
    let args: Vec<String> = std::env::args().collect();
    std::env::set_current_dir(&args[1]).ok(); // a project without files has no such folder
    let mut tests = Vec::new();
    for (at, program) in args.iter().enumerate().skip(2).filter(|(_, arg)| !arg.contains('=')) {
        let modules: Vec<(&str, &str)> = args[at + 1..].iter().map_while(|arg| arg.split_once('=')).collect();
        let ignored = list(program, "--ignored")?;
        for name in list(program, "--include-ignored")? {
            let innermost = modules.iter().filter(|(prefix, _)| name.starts_with(prefix)).max_by_key(|(prefix, _)| prefix.len());
            if let Some((prefix, file)) = innermost.filter(|(_, file)| !file.is_empty()) {
                let id = format!("{}::{}", file, &name[prefix.len()..]);
                // Several programs may share a module.
                if tests.iter().all(|test: &Test| test.id != id) {
                    tests.push(Test { program, id, is_ignored: ignored.contains(&name), name });
                }
            }
        }
    }
    let found: Vec<String> = tests.iter().map(|test| format!("{{\"id\":{}}}", quoted(&test.id))).collect();
    channel.send("found", &format!("[{}]", found.join(",")))?;
    tests.retain(|test| channel.wanted.is_empty() || channel.wanted.contains(&test.id));
    let runs_skipped = std::env::var_os("GAVEL_RUN_SKIPPED").is_some();
    for test in &tests {
        channel.send("start", &quoted(&test.id))?;
        let (status, message) = if test.is_ignored && !runs_skipped { ("skipped", String::new()) } else { run(test)? };
        channel.send("end", &format!("{{\"id\":{},\"status\":\"{}\",\"message\":{}}}", quoted(&test.id), status, quoted(&message)))?;
    }
    channel.send("done", "null")
}
