from hosting import press, rb
from playwright.sync_api import expect


def test_the_chart_and_the_tray_show_a_test_of_the_total(phone, marsh_url):
    phone.goto(f"{marsh_url}dice/?dice=3d6%3C%3D12%0Ad20")
    expect(phone.locator(".rb-chart-out")).to_contain_text("74.1% 20/27")
    press(phone, "Dice")
    for notation, faces, shown in [
        ("3d6<=12", "6 6 1", "≤ 12: Failure"),
        ("2d10>=8", "1 2", "dice counted"),
    ]:
        phone.get_by_label("Dice I threw").last.fill(faces)
        phone.get_by_label("Dice to roll").fill(notation)
        phone.get_by_label("Dice to roll").press("Enter")
        expect(rb(phone, "result").last).to_contain_text(shown)
