use crate::support::*;

on_both_databases!(
    a_name_is_only_ever_text,
    every_link_of_the_pages_leads_somewhere,
    a_page_that_cannot_be_shown_says_why,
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
        ("/?order=%3Cb%3E", 400, "&lt;b&gt;"),
    ] {
        let page = board.get(path);
        assert_eq!(page.status, status);
        assert!(page.header("content-type").starts_with("text/html"));
        assert!(page.text().contains(text), "{path}");
    }
}
