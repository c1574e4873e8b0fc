from playwright.async_api import expect


async def log_in_with(visitor, password):
    await visitor.fill("Your name", "sam")
    await visitor.page.get_by_label("Password", exact=True).fill(password)
    await visitor.click("Enter the hall")


async def test_a_password_brings_the_record_to_another_device_until_it_is_deleted(start_hall, visit):
    server = await start_hall(top_ten=True)
    sam = await (await visit(server.url)).log_in("Sam")
    await sam.click("Begin the quest")
    for list_id in ("colors", "pets", "cities"):
        await sam.win_door(list_id)
    await sam.click("Quit")
    await sam.go_to("Record")
    await expect(sam.page.get_by_role("region", name="Quest")).to_contain_text("100.0%")
    await sam.check_screen()
    await sam.fill("Password", "correct horse")
    await sam.click("Add password")
    await sam.fill("Present password", "correct horse")
    await sam.fill("New password", "battery staple")
    await sam.click("Change password")
    await sam.sees("Password changed.")
    await sam.check_screen()
    await sam.click("Log out")
    await sam.sees("Your name")

    phone = await visit(server.url)
    await phone.click("I have a password")
    await log_in_with(phone, "correct horse")
    await phone.sees("don't match an account")
    await phone.check_screen()
    await log_in_with(phone, "battery staple")
    await expect(phone.page.locator(".standings")).to_contain_text("Sam1 quest")
    await phone.go_to("Record")
    await phone.sees("Quest · Won")
    await phone.fill("Your password", "battery staple")
    await phone.click("Delete everything")
    await phone.click("Delete")
    await phone.sees("Your data has been deleted.")


async def test_a_short_password_gets_a_plain_sentence(sam):
    await sam.go_to("Record")
    await sam.fill("Password", "🐴🐴🐴🐴")  # eight units to the browser, and four characters to the server
    await sam.click("Add password")
    await expect(sam.page.get_by_role("alert").first).to_have_text("A password needs 8 to 256 characters.")
