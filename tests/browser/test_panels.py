from playwright.sync_api import expect


def lit(screen, line):
    expect(screen["#listing [aria-current]"]).to_have_text(line)


def stack(screen, *frames):
    expect(screen["#stack li"]).to_have_text(frames)


def test_the_code_and_the_stack_follow_steps_forward_and_back(screen):
    screen.open("/?algo=recursive&step=2").click("Code")
    lit(screen, "result[col] = row")
    stack(screen, "solve(col=1) row = 1")
    screen.press("ArrowRight", 4)
    lit(screen, "return False")
    stack(screen, "safe(col=2, row=2) c = 1, r = 1", "solve(col=2) row = 2", "solve(col=1) row = 1")
    screen.says("|2 − 1| = |2 − 1|")
    screen.press("ArrowLeft")
    lit(screen, "if safe(col, row):")
    stack(screen, "solve(col=2) row = 2", "solve(col=1) row = 1")
    screen.click("C++")
    lit(screen, "if (safe(col, row)) {")


def test_the_iterative_program_shows_its_array_and_index(screen):
    screen.open("/?algo=iterative&step=8&panel=code")
    lit(screen, "col += 1")
    stack(screen, "result[3] = 0 ← col", "result[2] = 3", "result[1] = 1")


def test_a_deep_link_has_its_line_its_stack_and_its_tree(screen):
    rows = [10, 5, 7, 14, 1, 13, 6, 8, 3, 12, 4, 2]
    screen.open("/?n=14&step=100000000&panel=code")
    lit(screen, "mark(col, row, 0, 1)")
    stack(screen, *reversed([f"solve(col={c}) row = {r}" for c, r in enumerate(rows, 1)]))
    screen.click("Search tree")
    path = screen["#tree .node.path text:not(.outcome)"]
    expect(path).to_have_text([str(row) for row in rows])
    screen.press("ArrowLeft", 4)
    expect(path).to_have_count(11)
    first = screen["#tree .node.tried"].first
    expect(first).to_contain_text("M★")  # millions of placements, folded
    first.click()
    screen.shows(1)


def test_a_small_tree_shows_whole(screen):
    screen.open("/?step=36&panel=tree")
    expect(screen["#tree .node"]).to_have_count(16)
    for state, count in {"path": 4, "tried": 4, "untried": 8, "dead": 2, "solution": 1}.items():
        expect(screen[f"#tree .node.{state}"]).to_have_count(count)
    screen['#tree [data-placed="5"]'].click()
    screen.shows(5)
    expect(screen["#tree .node.path"]).to_have_count(2)
    screen.click("Close the panel")
    expect(screen["#tree"]).to_have_count(0)


def test_the_log_links_to_the_steps_around(screen):
    screen.open("/?n=8&step=5000&panel=log")
    screen["#log a"].filter(has_text="4,997").click()
    screen.shows(4997)
    expect(screen["#log [aria-current]"]).to_contain_text("4,997")
