use crate::support::*;

on_both_databases!(
    a_name_is_only_ever_text,
    every_link_of_the_pages_leads_somewhere,
    a_page_that_cannot_be_shown_says_why,
    a_refusal_is_a_page_unless_a_program_is_asking,
    a_page_is_in_the_language_of_its_address_or_else_of_the_browser,
);

fn a_name_is_only_ever_text(storage: &Storage) {
    let board = Board::start(storage);
    let name = "<script>\"'); DROP--&";
    let id = board.enter(&Player::new(1, name), ENDLESS);
    assert_eq!(board.standings(""), json!([[1, name, 2]]));
    for path in ["/", "/echoes", &format!("/runs/{id}")] {
        let page = board.get(path);
        assert!(page.text().contains("&lt;script&gt;&quot;'); DROP--&amp;"), "{path}");
        assert!(!page.text().contains("<script"), "{path}");
        assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
    }
}

fn every_link_of_the_pages_leads_somewhere(storage: &Storage) {
    let board = Board::start(storage);
    board.enter(&bo(), 1);
    let id = board.enter(&ada(), ENDLESS);
    let mut followed = Vec::new();
    for (path, query) in [("/", "?per_page=1"), ("/echoes", ""), (&format!("/runs/{id}"), "")] {
        let page = board.get(&format!("{path}{query}"));
        for rest in page.text().split("href=\"").skip(1) {
            let link = rest.split('"').next().unwrap().replace("&amp;", "&");
            let target = match link.starts_with('?') {
                true => format!("{path}{link}"),
                false => format!("/{}", link.trim_start_matches(['.', '/'])),
            };
            assert_eq!(board.get(&target).status, 200, "{link} on {path}");
            followed.push(target);
        }
    }
    for expected in ["/?page=1&per_page=1", &format!("/v1/entries/{id}/replay"), "/style.css"] {
        assert!(followed.iter().any(|target| target == expected), "{expected}");
    }
}

fn a_page_that_cannot_be_shown_says_why(storage: &Storage) {
    let board = Board::start(storage);
    for (path, status, text) in [
        ("/", 200, "No run stands here yet."),
        ("/runs/0", 404, "There is no such entry."),
        ("/rankings", 404, "There is no such page."),
        ("/runs/0/more", 404, "href=\"../../style.css\""),
        ("/?order=%3Cb%3E", 400, "&lt;b&gt;"),
    ] {
        let page = board.get(path);
        assert_eq!(page.status, status);
        assert!(page.header("content-type").starts_with("text/html"));
        assert!(page.text().contains(text), "{path}");
    }
}

fn a_refusal_is_a_page_unless_a_program_is_asking(storage: &Storage) {
    let board = Board::start(storage);
    for path in ["/v1/nothing", "/v1", "/echoes/v1/board"] {
        board.get(path).refused(404, "not_found");
    }
    let posted = board.send("POST /echoes", &[], "").unwrap();
    assert_eq!(posted.status, 405);
    assert!(posted.header("content-type").starts_with("text/html"));

    let limited = Board::start_with(storage, easy(), |it| it.reads_per_minute = 1.try_into().ok());
    limited.get("/");
    let page = limited.get("/");
    assert_eq!(page.status, 429);
    assert!(page.header("content-type").starts_with("text/html"));
    assert!(page.header("retry-after").parse::<u32>().is_ok());
    limited.get("/v1/board").refused(429, "rate_limited");
}

fn a_page_is_in_the_language_of_its_address_or_else_of_the_browser(storage: &Storage) {
    let board = Board::start(storage);
    let id = board.enter(&Player::new(1, "阿达"), ENDLESS);
    let get = |path: &str, wishes| {
        let page = board.send(&format!("GET {path}"), &[("accept-language", wishes)], "");
        page.unwrap().text().to_owned()
    };
    assert!(get("/", "de, es-MX;q=0.8, en;q=0.5").contains("<html lang=\"es\">"));
    assert!(get("/?lang=de", "de").contains("<html lang=\"en\">"));
    assert!(get("/?lang=zh_CN", "es").contains("<html lang=\"zh-CN\">"));

    for path in ["/", "/echoes", &format!("/runs/{id}"), "/runs/0"] {
        let page = get(&format!("{path}?lang=zh-CN"), "es");
        assert!(page.contains("echoes?lang=zh-CN\""), "{path}");

        let (_, main) = page.split_once("<main>").unwrap();
        let (main, _) = main.split_once("</main>").unwrap();
        let texts = main.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
        for text in texts.filter(|text| !text.starts_with("BC1.")) {
            let words = text.replace(&id, "");
            assert!(!words.contains(|it: char| it.is_ascii_alphabetic()), "{path}: {text}");
        }
    }

    let english = board.get(&format!("/v1/entries/{id}")).ok();
    let spanish = board.get(&format!("/v1/entries/{id}?lang=es")).ok();
    assert_eq!([&english["lang"], &spanish["lang"]], ["en", "es"]);
    assert_eq!(board.get(&format!("/v1/entries/{id}?lang=zh_CN")).ok()["lang"], "zh-CN");
    assert_eq!(spanish["entry"]["archetype"]["name"], "Errante");
    assert_eq!(spanish["echo"]["share_code"], english["echo"]["share_code"]);
}
