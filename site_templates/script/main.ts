import "./controls";
import "./house";
import "./preview";
import "./qr";
import "./table";
import "./widget";
