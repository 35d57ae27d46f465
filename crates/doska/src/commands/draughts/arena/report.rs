//! The standing of a match, in words.

use doska_app::{Language, arena, text, tr, wording};
use doska_arena::contest::{Elo, Entrant, Hypothesis, Pace, ScoreRule, Summary};

/// How many forfeits are listed one by one; the files have them all.
const FORFEITS_SHOWN: usize = 20;

pub(super) fn game_line(
    lang: Language,
    number: u32,
    [white, black]: [&str; 2],
    result: &str,
    why: &str,
) -> String {
    tr!(lang, "match-game", number = number, white = white, black = black, result = result, why = why)
}

/// `+5 =3 -2, Elo +108 (-50…+340), LLR 1.20`: the same in every language.
pub(super) fn brief(standing: &Summary) -> String {
    let mut text = format!("+{} ={} -{}", standing.wins, standing.draws, standing.losses);
    if let Some([estimate, low, high]) = elo_texts(standing) {
        text += &format!(", Elo {estimate} ({low}…{high})");
    }
    if let Some(sprt) = standing.sprt {
        text += &format!(", LLR {:.2}", sprt.llr);
    }
    text
}

pub(super) fn full(lang: Language, standing: &Summary) -> String {
    let Summary { games, wins, draws, losses, names: [first, second], .. } = standing;
    if *games == 0 {
        return tr!(lang, "match-no-games");
    }
    let score = format!("{:.1}", (f64::from(*wins) + f64::from(*draws) / 2.0) * 100.0 / f64::from(*games));
    let mut lines = vec![
        tr!(
            lang,
            "match-title",
            first = first,
            second = second,
            variant = wording::variant(lang, standing.plan.variant)
        ),
        tr!(lang, "match-score", games = games, wins = wins, draws = draws, losses = losses, score = score),
    ];
    if let Some([elo, low, high]) = elo_texts(standing) {
        lines.push(tr!(lang, "match-elo", elo = elo, low = low, high = high));
        lines.push(tr!(
            lang,
            "match-pairs",
            counts = standing.pairs.0.map(|count| count.to_string()).join(", ")
        ));
    }
    lines.extend(sprt(lang, standing));
    lines.extend((0..2).map(|engine| time(lang, standing, engine)));
    lines.extend(adjudication(lang, standing));
    lines.extend(forfeits(lang, standing));
    lines.join("\n")
}

/// The estimate and the ends of its interval.
fn elo_texts(standing: &Summary) -> Option<[String; 3]> {
    let Elo { estimate, low, high } = standing.elo?;
    let [lost, _, _, _, won] = standing.pairs.0;
    let ends = [(estimate, won > lost), (low, false), (high, true)];
    Some(ends.map(|(elo, above)| match elo {
        Some(elo) => format!("{:+}", elo.round() as i32),
        None => (if above { "+∞" } else { "-∞" }).to_owned(),
    }))
}

fn sprt(lang: Language, standing: &Summary) -> Option<String> {
    let state = standing.sprt?;
    let verdict = match state.accepted {
        Some(Hypothesis::H0) => "h0",
        Some(Hypothesis::H1) => "h1",
        None => "none",
    };
    let (llr, bound) = (format!("{:.2}", state.llr), format!("{:.2}", state.bound));
    Some(tr!(
        lang,
        "match-sprt",
        elo0 = state.test.elo0,
        elo1 = state.test.elo1,
        llr = llr,
        bound = bound,
        verdict = verdict
    ))
}

fn time(lang: Language, standing: &Summary, engine: usize) -> String {
    let (Entrant { pace, params, .. }, used) = (&standing.plan.entrants[engine], standing.time[engine]);
    let seconds = |ms: u64| ms as f64 / 1000.0;
    let mut terms = vec![match *pace {
        Pace::MoveTime { ms } => tr!(lang, "match-pace-time", seconds = seconds(ms)),
        Pace::Clock { ms, increment_ms } => {
            tr!(lang, "match-pace-clock", seconds = seconds(ms), increment = seconds(increment_ms))
        }
        Pace::Nodes(nodes) => tr!(lang, "match-pace-nodes", nodes = nodes),
        Pace::Depth(plies) => tr!(lang, "match-pace-depth", plies = plies),
    }];
    terms.extend(params.iter().map(|(name, value)| text::sanitize(&format!("{name}={value}"))));
    let tenths = |micros: u64, unit: f64| format!("{:.1}", micros as f64 / unit);
    let (total, longest) = (tenths(used.total_us, 1e6), tenths(used.longest_us, 1e3));
    let mean = tenths(used.total_us / u64::from(used.moves.max(1)), 1e3);
    let name = &standing.names[engine];
    tr!(
        lang,
        "match-time",
        name = name,
        terms = terms.join(", "),
        total = total,
        moves = used.moves,
        mean = mean,
        longest = longest
    )
}

fn adjudication(lang: Language, standing: &Summary) -> Vec<String> {
    let rules = standing.plan.adjudication;
    let by_scores = |kind: &str, rule: Option<ScoreRule>| {
        let ScoreRule { lead, moves, from_move } = rule?;
        Some(tr!(
            lang,
            "match-score-rule",
            kind = kind,
            lead = f64::from(lead) / 100.0,
            moves = moves,
            from = from_move
        ))
    };
    let by_scores: Vec<_> =
        [by_scores("win", rules.win), by_scores("draw", rules.draw)].into_iter().flatten().collect();
    let mut lines = Vec::new();
    if rules.endgames {
        lines.push(tr!(lang, "match-by-endgames", games = standing.adjudicated_by_endgames));
    }
    if !by_scores.is_empty() {
        lines.push(tr!(
            lang,
            "match-by-scores",
            games = standing.adjudicated_by_scores,
            rules = by_scores.join("; ")
        ));
    }
    if lines.is_empty() {
        lines.push(tr!(lang, "match-no-adjudication"));
    }
    lines
}

fn forfeits(lang: Language, standing: &Summary) -> Vec<String> {
    let count = |engine| standing.forfeits.iter().filter(|forfeit| forfeit.engine == engine).count();
    let [first, second] = &standing.names;
    let total = match standing.forfeits.len() {
        0 => tr!(lang, "match-no-forfeits"),
        _ => {
            tr!(lang, "match-forfeits", first = first, count1 = count(0), second = second, count2 = count(1))
        }
    };
    let listed = standing.forfeits.iter().take(FORFEITS_SHOWN).map(|forfeit| {
        let why = arena::fault(lang, &standing.names[forfeit.engine], &forfeit.fault);
        format!("  {}", tr!(lang, "match-forfeit", number = forfeit.game, why = why))
    });
    let more = (standing.forfeits.len() > FORFEITS_SHOWN).then(|| "  …".to_owned());
    [total].into_iter().chain(listed).chain(more).collect()
}
