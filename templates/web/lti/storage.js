// Where a frame gets no cookie at all, Canvas keeps the login's secret in its place: LTI's Platform Storage.
// It is put there before the login goes on, and is fetched again for the launch.
function useSiteStorage({ frame, key, secret, onward }, origin) {
  const message = { subject: secret ? "lti.put_data" : "lti.get_data", message_id: key, key, value: secret };
  addEventListener("message", ({ origin: sender, data }) => {
    if (sender !== origin || data?.subject !== `${message.subject}.response` || data.message_id !== key || data.error) return;
    if (secret) return location.replace(onward);
    document.forms[0].elements.secret.value = data.value;
    document.forms[0].submit();
  });
  try {
    (frame === "_parent" ? parent : parent.frames[frame]).postMessage(message, origin);
    // The offer of a new window shows only if the site does not answer.
    document.body.hidden = true;
    setTimeout(() => (document.body.hidden = false), 2000);
  } catch {} // The site has no such frame.
}
