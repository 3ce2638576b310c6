import "./controls";
import "./house";
import "./preview";
import "./qr";
import "./screen";
import "./table";
import "./widget";
